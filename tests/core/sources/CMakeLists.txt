find_package(LibArchive REQUIRED)
eigenface_add_tests(sources_tests LibArchive::LibArchive)
if(EIGENFACE_USE_MATIO AND TARGET PkgConfig::Matio)
  eigenface_add_folders(sources_tests matlab)
  target_link_libraries(sources_tests PRIVATE PkgConfig::Matio)
endif()

add_subdirectory(../../fuzz fuzz)
