#include "core/project/exchange/output.h"

#include <fstream>
#include <string>
#include <system_error>

#include "core/base/error.h"
#include "core/base/files.h"

namespace eigenface {
namespace {

std::string beginning_of(const std::filesystem::path& path) {
  std::string bytes(4096, '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(bytes.data(), std::ssize(bytes));
  bytes.resize(file.gcount());
  return bytes;
}

std::string first_line_of(const std::filesystem::path& path) {
  std::string line;
  std::ifstream file(path, std::ios::binary);
  std::getline(file, line);
  return line;
}

/// Whether the header's last column is PC and a number. PC1 itself may have been dropped.
bool ends_with_component(std::string_view header) {
  const std::string_view column = header.substr(header.rfind(',') + 1);
  return column.starts_with("PC") && column.find_first_of("123456789") == 2;
}

bool is_of_kind(const std::filesystem::path& path, OutputKind kind) {
  const std::string start = beginning_of(path);
  const auto holds = [&](std::string_view text) { return start.find(text) != std::string::npos; };
  switch (kind) {
    case OutputKind::Png:
      return start.starts_with("\x89PNG");
    case OutputKind::Npz:
      return start.starts_with("PK") && holds(".npy");
    case OutputKind::OpenCvModel:
      return holds("opencv_eigenfaces") || (holds("num_components") && holds("opencv-matrix"));
    case OutputKind::Csv:
      return !holds({"\0", 1}) && !start.starts_with("P2") && !start.starts_with("P5");
    case OutputKind::Scores:
      return !holds({"\0", 1}) && ends_with_component(first_line_of(path));
  }
  return false;
}

}  // namespace

std::vector<std::filesystem::path> inputs_of(const FaceSet& faces) {
  const std::filesystem::path source = faces.source;
  std::vector<std::filesystem::path> inputs{source};
  for (const FaceImage& image : faces.images) {
    inputs.insert(inputs.end(),
                  {source / image.name, source.parent_path() / image.name, image.name});
  }
  return inputs;
}

void refuse_input_as_output(const std::filesystem::path& path,
                            const std::vector<std::filesystem::path>& inputs) {
  for (const std::filesystem::path& input : inputs) {
    std::error_code absent;
    if (std::filesystem::equivalent(path, input, absent)) {
      throw Error(ErrorKind::Unsupported, path,
                  Message::tr("It is an input, so it is not replaced."),
                  Message::tr("Choose another name for the output."));
    }
  }
}

void refuse_other_kind(const std::filesystem::path& path, OutputKind kind) {
  std::error_code unreachable;
  if (!std::filesystem::exists(path, unreachable) || is_empty_file(path)) return;
  if (std::filesystem::is_regular_file(path, unreachable) && is_of_kind(path, kind)) return;
  throw Error(ErrorKind::Unsupported, path,
              Message::tr("Something of another kind is there, so it is not replaced."),
              Message::tr("Choose another name for the output."));
}

std::filesystem::path link_target(const std::filesystem::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code no_link;
  std::filesystem::path target = std::filesystem::absolute(path, no_link);
  for (int links = 0; links < kMostLinks; ++links) {
    const std::filesystem::path next = std::filesystem::read_symlink(target, no_link);
    if (no_link) return target;
    target = target.parent_path() / next;
  }
  throw Error(ErrorKind::Storage, path, Message::tr("Its symbolic links form a loop."));
}

bool is_empty_file(const std::filesystem::path& path) {
  std::error_code no_file;
  return std::filesystem::file_size(path, no_file) == 0;
}

void create_folder(const std::filesystem::path& path) {
  std::error_code failure;
  std::filesystem::create_directories(path, failure);
  if (failure) {
    throw Error(ErrorKind::Storage, path,
                Message::tr("No folder can be made there ({0}).").with(failure.message()));
  }
}

void write_output(const std::filesystem::path& path, OutputKind kind, std::string_view bytes) {
  refuse_other_kind(path, kind);
  write_file(link_target(path), bytes);
}

}  // namespace eigenface
