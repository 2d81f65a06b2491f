eigenface_add_folders(eigenface_core ../formats)

find_package(GIF 5 REQUIRED)
pkg_check_modules(Codecs REQUIRED IMPORTED_TARGET GLOBAL
  libexif libjpeg libpng libtiff-4>=4.5 libwebpdemux libwebp)
target_link_libraries(eigenface_core PRIVATE GIF::GIF PkgConfig::Codecs)

option(EIGENFACE_USE_HEIF "Read HEIC and AVIF pictures, if libheif is installed" ON)
if(EIGENFACE_USE_HEIF)
  pkg_check_modules(Heif IMPORTED_TARGET GLOBAL libheif>=1.15)
endif()
if(TARGET PkgConfig::Heif)
  target_link_libraries(eigenface_core PRIVATE PkgConfig::Heif)
else()
  message(NOTICE "Building without libheif 1.15 or later: HEIC and AVIF pictures will be refused.")
  set_source_files_properties(heif.cpp TARGET_DIRECTORY eigenface_core PROPERTIES
    COMPILE_DEFINITIONS EIGENFACE_WITHOUT_HEIF)
endif()
