pkg_check_modules(DLIB REQUIRED IMPORTED_TARGET GLOBAL dlib-1)
if(OpenCV_VERSION_MAJOR GREATER_EQUAL 5)
  set(cascade_module xobjdetect)
else()
  set(cascade_module objdetect)
endif()
find_path(EIGENFACE_CASCADE_FOLDER haarcascade_frontalface_alt2.xml REQUIRED
          HINTS ${OpenCV_INSTALL_PATH}
          PATH_SUFFIXES share/opencv${OpenCV_VERSION_MAJOR}/haarcascades etc/haarcascades
          DOC "The folder of OpenCV's Haar cascades")

# conda-forge has the model in a Python package. Debian's may be installed after the build.
set(landmarks shape_predictor_68_face_landmarks.dat)
set(in_python site-packages/face_recognition_models/models/${landmarks})
file(TO_CMAKE_PATH "$ENV{CONDA_PREFIX}" conda)
file(GLOB places ${conda}/lib/python3.*/${in_python} ${conda}/Lib/${in_python})
list(APPEND places /usr/share/dlib/${landmarks})
list(GET places 0 place)
set(EIGENFACE_LANDMARK_FILE ${place}
    CACHE FILEPATH "dlib's 68-point model. Without it, faces are aligned by their boxes")

eigenface_add_folders(eigenface_core ../detection)
target_compile_definitions(eigenface_core PRIVATE
  EIGENFACE_CASCADE_FOLDER="${EIGENFACE_CASCADE_FOLDER}"
  EIGENFACE_LANDMARK_FILE="${EIGENFACE_LANDMARK_FILE}"
  EIGENFACE_PACKAGED_MODELS="$<IF:$<PLATFORM_ID:Darwin>,../Resources/models,../share/eigenface-lab/models>")
target_link_libraries(eigenface_core PRIVATE opencv_${cascade_module} PkgConfig::DLIB)

# dlib's templates call these, which Debian 13's dlib does not pass on.
foreach(library lapack blas)
  find_library(EIGENFACE_${library} ${library})
  if(EIGENFACE_${library})
    target_link_libraries(eigenface_core PRIVATE ${EIGENFACE_${library}})
  endif()
endforeach()

# dlib's templates take long to compile, and crawl unless they are optimised.
set_source_files_properties(hog.cpp landmark_file.cpp TARGET_DIRECTORY eigenface_core PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O2;-fno-sanitize=all")
