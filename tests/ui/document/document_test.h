#pragma once

#include <gmock/gmock.h>

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>
#include <stdexcept>

#include "core/generator/generator.h"
#include "tests/support/scratch_folder.h"
#include "ui/document/storage.h"
#include "ui/document/text.h"

namespace eigenface::test {

/// Runs the event loop until it holds. Throws after ten minutes.
inline void run_until(const std::function<bool()>& condition) {
  const QDeadlineTimer deadline(600'000);
  do {
    if (deadline.hasExpired()) throw std::runtime_error("Waited in vain.");
    QThread::msleep(1);
    QCoreApplication::processEvents();
  } while (!condition());
}

/// Leaves the recovery folder as a killed process would: present, and not locked.
inline void crash_and(const std::function<void()>& restart) {
  namespace fs = std::filesystem;
  const ScratchFolder left;
  fs::create_directories(recovery_root());
  fs::copy(recovery_root(), left / "copies", fs::copy_options::recursive);
  restart();
  fs::remove_all(recovery_root());
  fs::rename(left / "copies", recovery_root());
  for (const auto& folder : fs::directory_iterator(recovery_root()))
    fs::remove(folder.path() / "lock");
}

/// A document and its storage with no window, and with a data folder of the test's own.
class DocumentTest : public testing::Test {
 protected:
  DocumentTest() {
    qputenv("XDG_DATA_HOME", file("data").toUtf8());
    restart();
  }

  ui::Document& document() { return program_->document; }
  ui::Storage& storage() { return program_->storage; }
  QString file(const char* name) const { return ui::to_qstring(scratch / name); }

  void restart() {
    program_.reset();
    program_ = std::make_unique<Program>();
  }

  /// Four people, with the last of their five images held out.
  void open_faces() {
    document().reset({.faces = hold_out_last(generate_faces({4, 5, {23, 28}}), 1)});
    wait_until_idle();
  }

  void wait_until_idle() {
    run_until([this] { return document().tasks().is_idle(); });
  }

  const ScratchFolder scratch;

 private:
  struct Program {
    ui::Document document{1};
    ui::Storage storage{document};
    ~Program() { document.history().disconnect(); }
  };

  int argc_ = 0;
  QCoreApplication application_{argc_, nullptr};
  std::unique_ptr<Program> program_;
};

}  // namespace eigenface::test
