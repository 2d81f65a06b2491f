find_package(nlohmann_json REQUIRED)

function(eigenface_has_numpy result python)
  execute_process(COMMAND ${python} -c "import numpy" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(EIGENFACE_NUMPY_PYTHON python3 HINTS /usr/bin VALIDATOR eigenface_has_numpy REQUIRED
             DOC "A Python that has NumPy, to check the npz export with")

eigenface_add_tests(app_tests nlohmann_json::nlohmann_json)
add_dependencies(app_tests eigenface)
target_compile_definitions(app_tests PRIVATE
  EIGENFACE_PROGRAM="$<TARGET_FILE:eigenface>"
  EIGENFACE_RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/released"
  EIGENFACE_NUMPY_PYTHON="${EIGENFACE_NUMPY_PYTHON}"
  EIGENFACE_NPZ_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/npz_to_json.py")

# The example is built as a user would build it, and so cannot load a sanitized library.
if(NOT EIGENFACE_SANITIZERS)
  add_test(NAME Install.ProgramsAndExampleWorkOutsideTheTree
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR}
                   ${PROJECT_SOURCE_DIR}/examples $<TARGET_EXISTS:eigenface-lab>)
endif()
