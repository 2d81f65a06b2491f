find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
# No version is named, because Eigen 5 and OpenCV 5 refuse a request for an earlier one.
find_package(Eigen3 REQUIRED NO_MODULE)
# Components are named because highgui would load Qt 5.
find_package(OpenCV REQUIRED COMPONENTS core imgproc)

# All of the core, for our own programs and tests.
add_library(eigenface_core STATIC)
add_library(eigenface::core ALIAS eigenface_core)
set_target_properties(eigenface_core PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_include_directories(eigenface_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(eigenface_core PRIVATE
  Threads::Threads fmt::fmt Eigen3::Eigen opencv_core opencv_imgproc)
target_precompile_headers(eigenface_core PRIVATE ${EIGENFACE_COMMON_HEADERS} <fmt/format.h>)
# Unoptimised, a precompiled fmt 9 leaves GCC 12 with __OPTIMIZE__ defined, which breaks Eigen.
target_compile_options(eigenface_core PRIVATE $<$<CONFIG:Debug>:-Og>)
# Under a sanitizer only the core is worth the time that optimising takes.
if(EIGENFACE_SANITIZERS)
  target_compile_options(eigenface_core PRIVATE -O1)
endif()

# Each folder may include only from those before it.
foreach(folder base linalg decomposition images features output generator sources tables
               reconstruction recognition evaluation project exchange lessons)
  add_subdirectory(${folder})
endforeach()
eigenface_optimise_lightly(eigenface_core
  ../output ../sources ../tables ../project ../exchange ../lessons)
if(EIGENFACE_SANITIZERS)
  eigenface_optimise_lightly(eigenface_core arrays ../evaluation)
endif()
if(EIGENFACE_BUILD_WINDOW)
  add_subdirectory(live)
endif()

# The same code as it is installed, exporting only what eigenface.h names. It is shared, so that a
# program built on it needs none of the libraries behind it to compile.
add_library(eigenface_library SHARED $<TARGET_OBJECTS:eigenface_core>)
target_link_libraries(eigenface_library PRIVATE eigenface_core)
target_compile_features(eigenface_library PUBLIC cxx_std_20)
set_target_properties(eigenface_library PROPERTIES
  OUTPUT_NAME eigenface EXPORT_NAME core WINDOWS_EXPORT_ALL_SYMBOLS ON
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
