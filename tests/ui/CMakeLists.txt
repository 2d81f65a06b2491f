find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt defines the paths of each test's folders, which would keep them from sharing a compiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(eigenface_ui_test_support STATIC)
eigenface_add_folders(eigenface_ui_test_support support)
target_link_libraries(eigenface_ui_test_support PUBLIC eigenface_ui eigenface_test_support Qt6::Test)
target_precompile_headers(eigenface_ui_test_support PRIVATE
  ${EIGENFACE_COMMON_HEADERS} <gmock/gmock.h> <QtWidgets>)
set(precompiled_by eigenface_ui_test_support)

# Each folder NAME becomes the program ui_NAME_tests, unless its own CMakeLists.txt says otherwise.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders CMakeLists.txt support)
foreach(folder IN LISTS folders)
  file(GLOB own_settings CONFIGURE_DEPENDS ${folder}/CMakeLists.txt)
  if(own_settings)
    add_subdirectory(${folder})
  else()
    eigenface_add_tests(ui_${folder}_tests eigenface_ui_test_support)
    eigenface_add_folders(ui_${folder}_tests ${folder})
  endif()
endforeach()

# The program as a process, with no display.
function(eigenface_check_window_output name expected)
  add_test(NAME WindowProgram.${name} COMMAND eigenface-lab ${ARGN})
  set_tests_properties(WindowProgram.${name} PROPERTIES
    ENVIRONMENT "DISPLAY=;WAYLAND_DISPLAY=;QT_QPA_PLATFORM=" PASS_REGULAR_EXPRESSION ${expected})
endfunction()
eigenface_check_window_output(HelpNeedsNoDisplay "--language.*--preset" --help)
eigenface_check_window_output(NamesItsLanguages "en,zh_CN" --language xx)
eigenface_check_window_output(SaysThatThereIsNoDisplay "no display" builtin)
