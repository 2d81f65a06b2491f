# All but `main` is a library, since the tests would spend half of their time starting the program.
file(GLOB commands CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER commands EXCLUDE REGEX "/main\\.cpp$")
add_library(eigenface_lab_commands STATIC ${commands})
target_link_libraries(eigenface_lab_commands PUBLIC eigenface_ui eigenface_arguments)

add_executable(eigenface-lab main.cpp)
target_link_libraries(eigenface-lab PRIVATE eigenface_lab_commands)
