file(GLOB teaching_tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/datasets/*.csv)
qt_add_resources(eigenface_ui teaching_tables
  PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${teaching_tables})
