#include <matio.h>

#include <array>
#include <memory>

#include "core/base/files.h"
#include "core/base/unicode.h"
#include "core/exchange/data_matrix.h"

namespace eigenface {
namespace {

matvar_t* matlab_numbers(const char* name, std::size_t rows, std::vector<double>& by_column) {
  std::array shape{rows, by_column.size() / rows};
  return Mat_VarCreate(name, MAT_C_DOUBLE, MAT_T_DOUBLE, 2, shape.data(), by_column.data(),
                       MAT_F_DONT_COPY_DATA);
}

matvar_t* matlab_texts(const char* name, const std::vector<std::string>& texts) {
  std::array<std::size_t, 2> column{texts.size(), 1};
  matvar_t* cells = Mat_VarCreate(name, MAT_C_CELL, MAT_T_CELL, 2, column.data(), nullptr, 0);
  for (int i = 0; i < std::ssize(texts); ++i) {
    std::string text = to_utf8(texts[i]);
    std::array<std::size_t, 2> row{1, std::filesystem::path(text).u32string().size()};
    Mat_VarSetCell(cells, i,
                   Mat_VarCreate(nullptr, MAT_C_CHAR, MAT_T_UTF8, 2, row.data(), text.data(), 0));
  }
  return cells;
}

std::vector<double> in_matlab_order(const DataMatrix& data) {
  const auto [width, height] = data.size;
  std::vector<double> levels;
  levels.reserve(std::size_t{1} * data.faces.rows() * data.faces.columns());
  for (int plane = 0; plane < data.faces.columns(); plane += width * height) {
    for (int x = 0; x < width; ++x) {
      for (int y = 0; y < height; ++y) {
        for (int r = 0; r < data.faces.rows(); ++r)
          levels.push_back(data.faces.row(r)[plane + y * width + x]);
      }
    }
  }
  return levels;
}

}  // namespace

void write_matlab(const DataMatrix& data, const std::filesystem::path& path) {
  std::vector<double> levels = in_matlab_order(data);
  std::vector<double> shape{1.0 * data.size.height, 1.0 * data.size.width};
  if (data.faces.columns() > data.size.area()) shape.push_back(3);
  std::unique_ptr<mat_t, int (*)(mat_t*)> file(
      Mat_CreateVer(path.string().c_str(), "MATLAB 5.0 MAT-file, by Eigenface Lab", MAT_FT_MAT5),
      Mat_Close);
  bool failed = !file;
  for (matvar_t* variable :
       {matlab_numbers("data", data.faces.rows(), levels), matlab_texts("labels", data.people),
        matlab_texts("image_names", data.images), matlab_texts("split", data.parts),
        matlab_numbers("image_shape", 1, shape)}) {
    failed = failed || Mat_VarWrite(file.get(), variable, MAT_COMPRESSION_NONE) != 0;
    Mat_VarFree(variable);
  }
  // matio does not report a full disk, so the last variable is read back.
  file.reset();
  file.reset(Mat_Open(path.string().c_str(), MAT_ACC_RDONLY));
  matvar_t* last = file ? Mat_VarRead(file.get(), "image_shape") : nullptr;
  failed = failed || !last;
  Mat_VarFree(last);
  if (failed) require_written(path, std::make_error_code(std::errc::io_error));
}

}  // namespace eigenface
