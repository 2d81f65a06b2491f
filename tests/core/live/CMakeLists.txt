if(TARGET eigenface_live)
  find_package(OpenCV REQUIRED COMPONENTS core imgproc videoio)
  eigenface_add_tests(live_tests eigenface_live opencv_core opencv_imgproc opencv_videoio)
endif()
