eigenface_add_folders(eigenface_core ../recognition fitting matching patches)
add_subdirectory(classifiers)
