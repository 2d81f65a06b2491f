pkg_check_modules(DLIB REQUIRED IMPORTED_TARGET GLOBAL dlib-1)
find_path(EIGENFACE_CASCADE_FOLDER haarcascade_frontalface_alt2.xml REQUIRED
          PATHS ${OpenCV_INSTALL_PATH} PATH_SUFFIXES share/opencv4/haarcascades
          DOC "The folder of OpenCV's Haar cascades")
set(EIGENFACE_LANDMARK_FILE /usr/share/dlib/shape_predictor_68_face_landmarks.dat
    CACHE FILEPATH "dlib's 68-point model. Without it, faces are aligned by their boxes")

eigenface_add_folders(eigenface_core ../detection)
target_compile_definitions(eigenface_core PRIVATE
  EIGENFACE_CASCADE_FOLDER="${EIGENFACE_CASCADE_FOLDER}"
  EIGENFACE_LANDMARK_FILE="${EIGENFACE_LANDMARK_FILE}")
target_link_libraries(eigenface_core PRIVATE opencv_objdetect PkgConfig::DLIB)

# dlib's templates take long to compile, and crawl unless they are optimised.
set_source_files_properties(hog.cpp TARGET_DIRECTORY eigenface_core PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-fno-sanitize=all")
