#include <QMessageBox>

#include "tests/ui/document/random_session.h"
#include "tests/ui/support/gui_test.h"
#include "ui/document/language.h"

namespace eigenface::test {

class SessionInWindow : public WindowTest, public RandomSession {
  ui::Document& now() override { return document(); }
  ui::Storage& files() override { return window->storage(); }
  void relaunch() override { restart(); }
  void change_language() override {
    switch_language(ui::current_language() == "en" ? "zh_CN" : "en");
  }

  void save_and_close() override {
    if (files().is_saving() || files().path().isEmpty()) return RandomSession::save_and_close();
    if (files().has_unsaved_work()) answer_question(QMessageBox::Save);
    window->close();
    wait_until([this] { return !window->isVisible(); });
  }
};

TEST_F(SessionInWindow, AsksBeforeDroppingAnyWork) {
  for (const int seed : {1, 2}) play(seed);
}

}  // namespace eigenface::test
