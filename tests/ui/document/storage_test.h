#pragma once

#include <QMessageBox>

#include "core/project/recovery_copies.h"
#include "tests/ui/support/gui_test.h"
#include "ui/shell/notices.h"

namespace eigenface::test {

namespace fs = std::filesystem;

/// The window on generated faces that have no file yet.
class UnsavedWork : public WindowTest {
 protected:
  UnsavedWork() { open_faces(); }

  void save_for_the_first_time() {
    answer_file(file("class"));
    trigger("save");
  }

  void remove(const std::string& person) {
    document().edit("Remove", without_person(document().edited(), person));
    wait_until_idle();
  }

  /// Leaves the recovery folder as a killed process would: present, and not locked.
  void crash() {
    fs::create_directories(recovery);
    fs::copy(recovery, scratch / "left", fs::copy_options::recursive);
    restart();
    fs::remove_all(recovery);
    fs::rename(scratch / "left", recovery);
    for (const auto& folder : fs::directory_iterator(recovery)) fs::remove(folder.path() / "lock");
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
class StorageTest : public UnsavedWork {
 protected:
  StorageTest() {
    save_for_the_first_time();
    wait_until_idle();
  }

  void change_elsewhere() {
    save_project({generate_faces({2, 2, {23, 28}})}, project);
    wait_until([this] { return !notice().empty(); });
  }
};

}  // namespace eigenface::test
