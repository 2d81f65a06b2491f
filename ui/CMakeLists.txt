# Otherwise moc, and so all of the window, would wait for the core to be linked.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
add_library(eigenface_ui STATIC)
set_target_properties(eigenface_ui PROPERTIES AUTOMOC ON)
target_link_libraries(eigenface_ui PUBLIC eigenface::core Qt6::Widgets PRIVATE Qt6::Svg)
target_compile_definitions(eigenface_ui PRIVATE EIGENFACE_VERSION="${PROJECT_VERSION}")
# The heavy loops are in the core, so optimising harder here would only slow the build.
target_compile_options(eigenface_ui PRIVATE $<$<CONFIG:Release>:-O1>)

target_precompile_headers(eigenface_ui PRIVATE ${EIGENFACE_COMMON_HEADERS} <QtWidgets>)
# The document links no widgets.
add_library(eigenface_document STATIC)
set_target_properties(eigenface_document PROPERTIES AUTOMOC ON)
eigenface_add_folders(eigenface_document document)
target_link_libraries(eigenface_document PUBLIC eigenface::core Qt6::Gui)
target_compile_options(eigenface_document PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(eigenface_ui PUBLIC eigenface_document)

# Every other folder is compiled. One that needs more libraries links them in its own CMakeLists.txt.
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
list(REMOVE_ITEM folders document)
# Each layer and each page is one unit, with the folders in it.
list(TRANSFORM folders REPLACE "^((pages/)?[^/]+).*" "\\1" OUTPUT_VARIABLE units)
list(REMOVE_DUPLICATES units)
foreach(unit IN LISTS units)
  set(members ${folders})
  list(FILTER members INCLUDE REGEX "^${unit}(/|$)")
  eigenface_add_folders(eigenface_ui ${members})
endforeach()
file(GLOB_RECURSE folder_settings CONFIGURE_DEPENDS CMakeLists.txt)
list(REMOVE_ITEM folder_settings ${CMAKE_CURRENT_LIST_FILE})
foreach(settings IN LISTS folder_settings)
  include(${settings})
endforeach()

# resources/icons/open.svg becomes :/icons/open.svg, and likewise for the other folders.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resources}/*)
list(FILTER embedded EXCLUDE REGEX "/resources/(translations|desktop)/")
qt_add_resources(eigenface_ui resources PREFIX / BASE ${resources} FILES ${embedded})

file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.ts)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
qt_add_lrelease(eigenface_ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(eigenface_ui translations
  PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
