eigenface_add_tests(project_file_tests PkgConfig::SQLite)
target_compile_definitions(project_file_tests PRIVATE
  EIGENFACE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
