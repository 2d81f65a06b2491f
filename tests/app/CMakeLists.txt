find_package(nlohmann_json REQUIRED)

function(eigenface_has_numpy result python)
  execute_process(COMMAND ${python} -c "import numpy" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(EIGENFACE_NUMPY_PYTHON python3 HINTS /usr/bin VALIDATOR eigenface_has_numpy REQUIRED
             DOC "A Python that has NumPy, to check the npz export with")

set(program $<TARGET_FILE:eigenface>)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  file(GENERATE OUTPUT eigenface CONTENT "#!/bin/sh\nexec ${emulator} '${program}' \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(program ${CMAKE_CURRENT_BINARY_DIR}/eigenface)
endif()

eigenface_add_tests(app_tests nlohmann_json::nlohmann_json)
add_dependencies(app_tests eigenface)
target_compile_definitions(app_tests PRIVATE
  EIGENFACE_PROGRAM="${program}"
  EIGENFACE_RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/released"
  EIGENFACE_NUMPY_PYTHON="${EIGENFACE_NUMPY_PYTHON}"
  EIGENFACE_NPZ_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/npz_to_json.py")

# The example is built as a user would build it, and so cannot load a sanitized library.
if(NOT EIGENFACE_SANITIZERS AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME Install.ProgramsAndExampleWorkOutsideTheTree
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR}
                   ${PROJECT_SOURCE_DIR}/examples $<TARGET_EXISTS:eigenface-lab>)
endif()
