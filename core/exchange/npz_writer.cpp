// NumPy's format: https://numpy.org/doc/stable/reference/generated/numpy.lib.format.html

#include "core/exchange/npz_writer.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "core/base/unicode.h"
#include "core/images/planes.h"

namespace eigenface {

NpzWriter::NpzWriter() : zip_(archive_write_new(), archive_write_free) {
  archive_write_set_format_zip(zip_.get());
  archive_write_zip_set_compression_store(zip_.get());
  archive_write_set_bytes_per_block(zip_.get(), 0);
  const auto append = [](archive*, void* bytes, const void* data, std::size_t size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_open(zip_.get(), &bytes_, nullptr, append, nullptr));
}

void NpzWriter::add(const std::string& name, const Matrix<float>& matrix) {
  add(name, "<f4", {matrix.rows(), matrix.columns()}, std::as_bytes(matrix.values()));
}

void NpzWriter::add(const std::string& name, const std::vector<double>& values) {
  add(name, "<f8", {std::ssize(values)}, std::as_bytes(std::span(values)));
}

void NpzWriter::add(const std::string& name, const std::vector<std::string>& texts) {
  std::vector<std::u32string> rows;
  std::size_t width = 1;
  for (const std::string& text : texts) {
    rows.push_back(std::filesystem::path(to_utf8(text)).u32string());
    width = std::max(width, rows.back().size());
  }
  std::u32string cells;
  for (const std::u32string& row : rows) cells.append(row).append(width - row.size(), U'\0');
  add(name, fmt::format("<U{}", width), {std::ssize(texts)}, std::as_bytes(std::span(cells)));
}

void NpzWriter::add_pictures(const std::string& name, Matrix<float> pictures, Size size) {
  std::vector<std::int64_t> shape{size.height, size.width};
  if (pictures.columns() > size.area()) {
    shape.push_back(kColourPlanes);
    for (int k = 0; k < pictures.rows(); ++k)
      pictures.set_row(k, interleaved<float>(pictures.row(k), size));
  }
  add(name, pictures);
  add("image_shape", "<i8", {std::ssize(shape)}, std::as_bytes(std::span(shape)));
}

std::string NpzWriter::finish() {
  check(archive_write_close(zip_.get()));
  return std::move(bytes_);
}

void NpzWriter::add(const std::string& name, const std::string& type,
                    const std::vector<std::int64_t>& shape, std::span<const std::byte> data) {
  // The signature, version 1.0 and a length of 118, which puts the data at byte 128.
  const std::string header =
      std::string("\x93NUMPY\x01\x00\x76\x00", 10) +
      fmt::format("{:<117}\n",
                  fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({},), }}", type,
                              fmt::join(shape, ", ")));
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  archive_entry_set_pathname(entry.get(), (name + ".npy").c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
  archive_entry_set_size(entry.get(), std::ssize(header) + std::ssize(data));
  check(archive_write_header(zip_.get(), entry.get()));
  check(archive_write_data(zip_.get(), header.data(), header.size()));
  // libarchive takes at most 2 GB at a time.
  while (!data.empty()) {
    data = data.subspan(check(archive_write_data(zip_.get(), data.data(), data.size())));
  }
}

std::int64_t NpzWriter::check(std::int64_t status) const {
  if (status < ARCHIVE_OK) throw std::runtime_error(archive_error_string(zip_.get()));
  return status;
}

}  // namespace eigenface
