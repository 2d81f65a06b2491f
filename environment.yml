# Everything that ./run and ./run test need, without root. See docs/install.md.
name: eigenface-lab
channels: [conda-forge]
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - ccache
  - pkg-config
  - qt6-main >=6.4
  - eigen
  - libopencv
  - dlib-cpp
  - face_recognition_models # Holds the landmark model.
  - libsvm
  - giflib
  - libjpeg-turbo
  - libpng
  - libtiff
  - libwebp-base
  - libexif
  - libheif
  - libmatio
  - libsqlite
  - libarchive
  - zlib
  - expat
  - icu
  - libcurl
  - openssl
  - cli11
  - fmt
  - nlohmann_json
  - sel(linux): libgl-devel
  - sel(win): clangxx # The kernels use GCC's vector types, which Microsoft's compiler lacks.
  # For the tests.
  - gtest
  - gmock
  - rapidcheck
  - numpy
