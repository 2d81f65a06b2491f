# A package for Windows or macOS, which carries its libraries and models.

set(models ${EIGENFACE_CASCADE_FOLDER}/haarcascade_frontalface_alt2.xml
           ${EIGENFACE_CASCADE_FOLDER}/haarcascade_frontalface_default.xml ${EIGENFACE_LANDMARK_FILE})
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)

if(APPLE)
  set(program eigenface-lab.app)
  set(contents ${program}/Contents)
  set_target_properties(eigenface-lab PROPERTIES
    MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${desktop}/Info.plist)
  set_target_properties(eigenface eigenface-lab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS eigenface-lab eigenface BUNDLE DESTINATION . RUNTIME DESTINATION ${contents}/MacOS)
  install(FILES ${models} DESTINATION ${contents}/Resources/models OPTIONAL)
  install(DIRECTORY docs DESTINATION ${contents}/Resources)
  set(other_programs "ADDITIONAL_EXECUTABLES ${contents}/MacOS/eigenface")
else()
  set(program bin/eigenface-lab.exe)
  install(TARGETS eigenface-lab eigenface RUNTIME_DEPENDENCIES
          DIRECTORIES ${CMAKE_PREFIX_PATH}/bin $ENV{CONDA_PREFIX}
          PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32"
          RUNTIME DESTINATION bin)
  install(FILES ${models} DESTINATION share/eigenface-lab/models OPTIONAL)
  install(DIRECTORY docs DESTINATION .)
  # For the installer, which needs NSIS.
  set(CPACK_PACKAGE_EXECUTABLES eigenface-lab "Eigenface Lab")
  set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr HKCR '.eflab' '' 'EigenfaceLab.Project'
    WriteRegStr HKCR 'EigenfaceLab.Project\shell\open\command' '' '"$INSTDIR\bin\eigenface-lab.exe" "%1"']])
  set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey HKCR '.eflab'
    DeleteRegKey HKCR 'EigenfaceLab.Project']])
endif()

# Qt's own tool adds its plug-ins, and on macOS every library.
install(CODE "include([[${QT_DEPLOY_SUPPORT}]])
              qt_deploy_runtime_dependencies(EXECUTABLE ${program} ${other_programs} GENERATE_QT_CONF)")

set(CPACK_PACKAGE_NAME "Eigenface Lab")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
