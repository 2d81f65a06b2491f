#include "core/project/project_file.h"

#include <fmt/format.h>

#include <random>
#include <system_error>

#include "core/base/files.h"
#include "core/base/platform/file_system.h"
#include "core/output/draft.h"
#include "core/output/output.h"
#include "core/project/file/header.h"
#include "core/project/file/tables.h"
#include "core/project/recovery_copies.h"

namespace eigenface {
namespace {

Revision write_draft(Project project, const Draft& draft, const std::filesystem::path& path,
                     const Job& job) {
  // After `with_components` the Fisher axes are those of the old k, until they are fitted anew.
  std::optional<Model>& model = project.model;
  if (model && !model->fisher.axes.empty() &&
      model->fisher.axes.columns() != model->recipe.components) {
    model = retune(*model, project.faces, job);
  }
  if (const auto part = project_format::find_inconsistency(project)) {
    // The caller's mistake, but it must not cost the user the file that they have.
    throw Error(ErrorKind::Unsupported, path,
                Message::tr("The model is out of date ({0}), so nothing was saved.").with(*part),
                Message::tr("Train again, then save."));
  }
  std::random_device entropy;
  Revision revision =
      fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
  Job flushing = job;
  flushing.progress = [&](const Message& stage, double fraction) {
    draft.start_flushing();
    job.report(stage, fraction);
  };
  project_format::Database database(path, draft.path());
  project_format::write_tables(database, project, revision, flushing);
  job.throw_if_stopped();
  return revision;
}

}  // namespace

OpenedProject open_project(const std::filesystem::path& path, const Job& job) {
  project_format::check_header(path);
  project_format::Database database(path);
  try {
    OpenedProject opened{project_format::read_tables(database, job),
                         database.property<Revision>("revision")};
    validate(opened.project.options);
    return opened;
  } catch (const Error& error) {
    if (error.file() == path) throw;
    // A word or a picture inside the project was refused.
    throw project_format::damaged(path, error.cause());
  }
}

void check_can_save(const std::filesystem::path& path) {
  const std::filesystem::path target = link_target(path);
  const bool taken = is_there(target);
  if (!taken) refuse_other_name(path, {".eflab"});
  if (taken && !is_empty_file(target)) project_format::check_header(path);
  std::error_code refusal = write_refusal(target.parent_path());
  if (taken && !refusal) refusal = write_refusal(target);
  if (refusal) throw project_format::not_saved(path, refusal.message());
}

Revision save_project(const Project& project, const std::filesystem::path& path,
                      const std::optional<Revision>& expected, const Job& job) {
  Draft draft(path, job);
  check_can_save(path);
  if (expected && revision_of(path) != *expected) {
    throw Error(ErrorKind::Conflict, path,
                Message::tr("Another program changed it meanwhile, so nothing was saved."),
                Message::tr("Open it again, or save under another name."));
  }
  Revision revision = write_draft(project, draft, path, job);
  draft.commit();
  forget_in_recovery_copies(project, path);
  return revision;
}

void save_new_project(const Project& project, const std::filesystem::path& path,
                      const Output& output, const Job& job) {
  Draft draft(path, job);
  write_draft(project, draft, path, job);
  output.replace(path, draft);
}

Revision revision_of(const std::filesystem::path& path) try {
  project_format::check_header(path);
  return project_format::Database(path).property<Revision>("revision");
} catch (const Error&) {
  return {};
}

bool is_project_file(const std::filesystem::path& path) {
  return project_format::has_signature(path) || (path.extension() == ".eflab" && !is_folder(path));
}

}  // namespace eigenface
