cmake_minimum_required(VERSION 3.25)
project(NearestFace LANGUAGES CXX)

find_package(eigenface 1 REQUIRED)
add_executable(nearest_face nearest_face.cpp)
target_link_libraries(nearest_face PRIVATE eigenface::core)
