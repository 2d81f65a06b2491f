eigenface_add_folders(eigenface_core ../recognition fitting matching)
