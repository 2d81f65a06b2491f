eigenface_add_folders(eigenface_core ../sources)
eigenface_add_folders(eigenface_core ../sources/generator)
