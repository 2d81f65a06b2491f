eigenface_add_folders(eigenface_core ../features)

find_package(ZLIB REQUIRED)
target_link_libraries(eigenface_core PRIVATE ZLIB::ZLIB)

# The crowd is built into the library, so that no installation can lose it.
set(crowd ${CMAKE_CURRENT_SOURCE_DIR}/crowd.bin)
set_source_files_properties(crowd_file.cpp TARGET_DIRECTORY eigenface_core PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON OBJECT_DEPENDS ${crowd}
  COMPILE_DEFINITIONS EIGENFACE_CROWD_FILE="${crowd}")
