eigenface_add_folders(eigenface_core ../formats)

find_package(GIF 5 REQUIRED)
pkg_check_modules(Codecs REQUIRED IMPORTED_TARGET GLOBAL
  libexif libheif>=1.15 libjpeg libpng libtiff-4>=4.5 libwebpdemux libwebp)
target_link_libraries(eigenface_core PRIVATE GIF::GIF PkgConfig::Codecs)
