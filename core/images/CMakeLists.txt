eigenface_add_folders(eigenface_core ../images)
add_subdirectory(formats)
add_subdirectory(detection)
