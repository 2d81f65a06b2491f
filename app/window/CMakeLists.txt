add_executable(eigenface-lab)
eigenface_add_folders(eigenface-lab .)
target_link_libraries(eigenface-lab PRIVATE eigenface_ui eigenface_arguments)
# Parsing arguments takes no time, but optimising CLI11 does.
target_compile_options(eigenface-lab PRIVATE -O0)
