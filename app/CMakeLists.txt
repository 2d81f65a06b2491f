find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
# The work is in the core. With no optimising at all, though, the linker would give the core this
# folder's slow copies of std::string's functions.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_library(eigenface_arguments STATIC)
eigenface_add_folders(eigenface_arguments arguments)
target_link_libraries(eigenface_arguments PUBLIC eigenface::core CLI11::CLI11 PRIVATE fmt::fmt)
target_compile_definitions(eigenface_arguments PUBLIC EIGENFACE_VERSION="${PROJECT_VERSION}")

add_subdirectory(cli)
if(EIGENFACE_BUILD_TESTS)
  add_subdirectory(crowd)
endif()
if(EIGENFACE_BUILD_WINDOW)
  add_subdirectory(window)
endif()
