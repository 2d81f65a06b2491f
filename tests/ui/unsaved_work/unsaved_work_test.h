#pragma once

#include <QMessageBox>

#include "tests/ui/document/document_test.h"
#include "tests/ui/support/gui_test.h"
#include "ui/shell/notices.h"

namespace eigenface::test {

namespace fs = std::filesystem;

/// The window on generated faces that have no file yet.
class UnsavedWork : public WindowTest {
 protected:
  UnsavedWork() { open_faces(); }

  void remove(const std::string& person) {
    document().edit("Remove", without_person(document().edited(), person));
    wait_until_idle();
  }

  void crash() {
    crash_and([this] { restart(); });
  }

  void restore() {
    find<ui::Notices>()->greet();
    click("restore");
    wait_until_idle();
  }

  void open_the_file() {
    window->storage().open(file("class.eflab"));
    wait_until_idle();
  }

  void quit() {
    window->close();
    wait_until([this] { return !window->isVisible(); });
  }

  Project saved() const { return open_project(project).project; }
  std::size_t saved_people() const { return people_of(saved()).size(); }

  const fs::path project = scratch / "class.eflab";
  const fs::path recovery = recovery_root();
};

/// The same with a file.
class SavedWork : public UnsavedWork {
 protected:
  SavedWork() {
    window->storage().save(file("class.eflab"), ui::Storage::IfChanged::Refuse);
    wait_until_idle();
  }

  void change_elsewhere() {
    save_project({generate_faces({2, 2, {23, 28}})}, project);
    wait_until([this] { return !notice().empty(); });
  }
};

}  // namespace eigenface::test
