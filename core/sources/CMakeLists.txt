eigenface_add_folders(eigenface_core ../sources forms listing packed)
# These loop over every number of a large file, so they are optimised apart.
eigenface_add_folders(eigenface_core arrays spreadsheet)

find_package(CURL 7.85 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(EXPAT REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(eigenface_core PRIVATE
  CURL::libcurl OpenSSL::Crypto EXPAT::EXPAT LibArchive::LibArchive ZLIB::ZLIB)

option(EIGENFACE_USE_MATIO "Read MATLAB files, if libmatio is installed" ON)
if(EIGENFACE_USE_MATIO)
  pkg_check_modules(Matio IMPORTED_TARGET GLOBAL matio)
endif()
if(EIGENFACE_USE_MATIO AND Matio_FOUND)
  # libmatio stands on HDF5, so whatever installs the one installs the other.
  find_package(HDF5 REQUIRED COMPONENTS C)
  target_link_libraries(eigenface_core PRIVATE PkgConfig::Matio ${HDF5_LIBRARIES})
  set_source_files_properties(matlab/datasets.cpp TARGET_DIRECTORY eigenface_core PROPERTIES
    INCLUDE_DIRECTORIES "${HDF5_INCLUDE_DIRS}")
  eigenface_add_folders(eigenface_core ../sources/matlab)
else()
  message(STATUS "Without libmatio, MATLAB files are refused")
  eigenface_add_folders(eigenface_core ../sources/matlab/absent)
endif()
