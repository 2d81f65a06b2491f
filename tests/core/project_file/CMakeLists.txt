find_package(SQLite3 REQUIRED)

eigenface_add_tests(project_file_tests SQLite::SQLite3)
target_compile_definitions(project_file_tests PRIVATE
  EIGENFACE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
