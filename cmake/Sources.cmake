# Adds every source file of the named folders to a target. With CMAKE_UNITY_BUILD the folders of one
# call compile as one unit, so that Qt, OpenCV and Eigen are parsed once for all of them.
function(eigenface_add_folders target first)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  string(MAKE_C_IDENTIFIER ${first} group)
  foreach(folder ${first} ${ARGN})
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${files})
    set_source_files_properties(${files} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Optimises the unit that begins with each named folder only lightly, which halves its build time,
# and under a sanitizer not at all. It is for code that mostly waits for files and libraries.
function(eigenface_optimise_lightly target)
  set(level $<$<CONFIG:Release>:-O1>)
  if(EIGENFACE_SANITIZERS)
    set(level -O0)
  endif()
  foreach(folder IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx)
    # A precompiled header fits only one level of optimising.
    set_source_files_properties(${unit} PROPERTIES
      COMPILE_OPTIONS ${level} SKIP_PRECOMPILE_HEADERS ON)
  endforeach()
endfunction()
