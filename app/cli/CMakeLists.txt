find_package(nlohmann_json REQUIRED)
find_package(OpenCV REQUIRED COMPONENTS core)

add_executable(eigenface)
eigenface_add_folders(eigenface ../cli commands)
target_link_libraries(eigenface PRIVATE
  eigenface_arguments fmt::fmt nlohmann_json::nlohmann_json opencv_core)
