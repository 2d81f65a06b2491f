eigenface_add_tests(sources_tests PkgConfig::SourceReaders)

add_subdirectory(../../fuzz fuzz)
