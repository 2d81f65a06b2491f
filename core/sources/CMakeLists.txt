eigenface_add_folders(eigenface_core ../sources)
eigenface_add_folders(eigenface_core ../sources/generator)
eigenface_add_folders(eigenface_core ../sources/listing ../sources/spreadsheet)

find_package(CURL 7.85 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(SourceReaders REQUIRED IMPORTED_TARGET GLOBAL icu-uc libzip)
target_link_libraries(eigenface_core PRIVATE
  CURL::libcurl OpenSSL::Crypto ${CSV_LIBRARY} PkgConfig::SourceReaders)
