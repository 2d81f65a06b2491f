find_package(SQLite3 3.37 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)

eigenface_add_folders(eigenface_core ../project file exchange)
target_link_libraries(eigenface_core PRIVATE SQLite::SQLite3 ZLIB::ZLIB LibArchive::LibArchive)
