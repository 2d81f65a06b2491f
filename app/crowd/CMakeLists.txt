# Rebuilds core/features/crowd.bin. It is for developers, and is not installed.
add_executable(eigenface-crowd main.cpp)
target_link_libraries(eigenface-crowd PRIVATE eigenface::core)
