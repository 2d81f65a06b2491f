find_package(CLI11 REQUIRED)

add_library(eigenface_arguments STATIC)
eigenface_add_folders(eigenface_arguments arguments)
target_link_libraries(eigenface_arguments PUBLIC eigenface::core CLI11::CLI11)
target_compile_definitions(eigenface_arguments PUBLIC EIGENFACE_VERSION="${PROJECT_VERSION}")
# Parsing arguments takes no time, but optimising CLI11 does.
target_compile_options(eigenface_arguments PRIVATE -O0)

add_subdirectory(cli)
if(EIGENFACE_BUILD_TESTS)
  add_subdirectory(crowd)
endif()
if(EIGENFACE_BUILD_WINDOW)
  add_subdirectory(window)
endif()
