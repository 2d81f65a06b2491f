#include "core/output/output.h"

#include <algorithm>
#include <map>
#include <set>
#include <system_error>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/platform/file_system.h"
#include "core/output/draft.h"
#include "core/output/record.h"

namespace eigenface {
namespace {

namespace fs = std::filesystem;

void refuse_all_but_files(const fs::path& file) {
  if (!is_there(file) || is_file(file)) return;
  throw Error(ErrorKind::Unsupported, file,
              Message::tr("It is a folder, a pipe or a device, and only files are written."),
              Message::tr("Choose another name for the output."));
}

/// The rule of the gate, for the files of one folder. Other writers there wait while it exists.
struct Gate {
  const Output& output;
  fs::path folder;
  std::string command = output.command;
  Job job{};
  Draft turn{folder / OutputRecord::kFileName, job};
  OutputRecord record{folder};
  std::multimap<std::uintmax_t, const fs::path*> inputs_by_size{};

  /// `file` is what the user said, and `name` what that leads to in the folder.
  void check(const fs::path& file, const std::string& name) {
    if (!is_there(file)) return;
    if (is_input(file)) {
      throw Error(ErrorKind::Unsupported, file,
                  Message::tr("It is an input, so it is not replaced."),
                  Message::tr("Choose another name for the output."));
    }
    refuse_all_but_files(file);
    if (!output.force && !is_empty_file(file) && record.writer_of(name) != command) {
      throw Error(
          ErrorKind::Unsupported, file,
          Message::tr(
              "This command did not write it, or it has changed since, so it is not replaced."),
          Message::tr("Choose another name. On the command line, --force replaces it."));
    }
    require_written(file, write_refusal(file));
  }

  bool is_input(const fs::path& file) {
    std::error_code absent;
    if (inputs_by_size.empty()) {
      for (const fs::path& input : output.inputs)
        inputs_by_size.emplace(fs::file_size(input, absent), &input);
    }
    const auto [first, last] = inputs_by_size.equal_range(fs::file_size(file, absent));
    return std::any_of(first, last, [&](const auto& input) {
      return fs::equivalent(file, *input.second, absent);
    });
  }

  /// Before the file is replaced.
  void put_on_record(const fs::path& file, Checksum checksum) {
    record.add(file.filename().string(), command, checksum);
    record.save();
  }
};

/// Throws unless files can be put into the folder, once it has been made if `may_make`.
void require_folder(fs::path folder, bool may_make, const fs::path& named) {
  std::error_code failure;
  while (may_make && !fs::exists(folder, failure) && folder.has_relative_path())
    folder = folder.parent_path();
  if (!fs::is_directory(folder, failure) && !failure)
    failure = std::make_error_code(std::errc::not_a_directory);
  require_written(named, failure ? failure : write_refusal(folder));
}

void remove_file(const fs::path& file) {
  std::error_code failure;
  fs::remove(file, failure);
  require_written(file, failure);
}

/// The file that `file` leads to. Throws unless one can be put there.
fs::path target_of(const Output& output, const fs::path& file) {
  refuse_all_but_files(file);
  fs::path target = link_target(file);
  require_folder(target.parent_path(), output.makes_folders, file);
  return target;
}

/// Calls `replace` with the file that `file` leads to, once the gate has let it through.
void pass_gate(const Output& output, const fs::path& file,
               const std::function<void(const fs::path& target, Gate& gate)>& replace) {
  const fs::path target = target_of(output, file);
  create_folder(target.parent_path());
  Gate gate{output, target.parent_path()};
  gate.check(file, target.filename().string());
  replace(target, gate);
}

}  // namespace

void Output::protect(const FaceSet& faces) {
  const fs::path source = faces.source;
  inputs.push_back(source);
  for (const FaceImage& image : faces.images)
    inputs.insert(inputs.end(),
                  {source / image.name, source.parent_path() / image.name, image.name});
}

void Output::check(const fs::path& file, const std::vector<std::string>& endings) const {
  const fs::path target = target_of(*this, file);
  if (is_there(target)) Gate{*this, target.parent_path()}.check(file, target.filename().string());
  if (!endings.empty()) refuse_other_name(file, endings);
}

void Output::check_folder(const fs::path& folder, const std::vector<std::string>& names) const {
  require_folder(link_target(folder), true, folder);
  if (!is_there(folder)) return;
  Gate gate{*this, folder, command + '/'};
  for (const std::string& name : names) gate.check(folder / name, name);
}

void Output::write(const fs::path& file, std::string_view bytes) const {
  pass_gate(*this, file, [&](const fs::path& target, Gate& gate) {
    gate.put_on_record(target, Checksum::of(bytes));
    write_file(target, bytes);
  });
}

void Output::update(const fs::path& file,
                    const std::function<std::string(const std::string&)>& change) const {
  pass_gate(*this, file, [&](const fs::path& target, Gate& gate) {
    const std::string after = change(fs::exists(target) ? read_file(target) : "");
    if (after.empty()) return remove_file(target);
    gate.put_on_record(target, Checksum::of(after));
    write_file(target, after);
  });
}

void Output::replace(const fs::path& file, Draft& draft) const {
  const Checksum checksum = Checksum::of_file(draft.path());
  pass_gate(*this, file, [&](const fs::path& target, Gate& gate) {
    gate.put_on_record(target, checksum);
    draft.commit();
  });
}

void Output::write_folder(const fs::path& folder, const std::vector<OutputFile>& files,
                          const Job& job) const {
  require_folder(link_target(folder), true, folder);
  create_folder(folder);
  // The slash keeps a single file of the same command from being taken for a leftover.
  const std::string writer = command + '/';
  Gate gate{*this, folder, writer, job};
  OutputRecord& record = gate.record;
  std::set<std::string> written;
  for (const auto& [name, bytes] : files) {
    gate.check(folder / name, name);
    record.add(name, writer, Checksum::of(bytes));
    written.insert(name);
  }
  record.save();
  parallel_for(
      static_cast<int>(files.size()), job,
      [&](int i) { write_file(link_target(folder / files[i].name), files[i].bytes); },
      Message::tr("Writing files"));
  for (const std::string& name : record.names()) {
    if (!written.contains(name) && record.writer_of(name) == writer &&
        !gate.is_input(folder / name))
      remove_file(folder / name);
  }
}

void write_chosen_file(const fs::path& file, std::string_view bytes) {
  Output{.command = "window", .force = true}.write(file, bytes);
}

}  // namespace eigenface
