eigenface_add_folders(eigenface_core ../sources)
eigenface_add_folders(eigenface_core ../sources/generator)

find_package(CURL 7.85 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
target_link_libraries(eigenface_core PRIVATE CURL::libcurl OpenSSL::Crypto)
