# A library of its own, so that a program without a window never loads the video codecs.
find_package(OpenCV REQUIRED COMPONENTS core imgproc videoio)

add_library(eigenface_live STATIC)
eigenface_add_folders(eigenface_live ../live)
target_link_libraries(eigenface_live
  PUBLIC eigenface::core PRIVATE Threads::Threads opencv_core opencv_imgproc opencv_videoio)
