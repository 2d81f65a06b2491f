#pragma once

#include <QSlider>

#include "tests/ui/support/gui_test.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/learn/lesson.h"

namespace eigenface::test {

class LearnTest : public WindowTest {
 protected:
  /// Both count from 1, as on the screen.
  void open_lesson(int number, int step = 1) {
    show_page("learn");
    for (int i = 0; i < 7; ++i) press(page(), Qt::Key_Up);
    for (int i = 1; i < number; ++i) press(page(), Qt::Key_Down);
    for (int i = 1; i < step; ++i) press(page(), Qt::Key_Right);
    wait_until_idle();
  }

  ui::LearnPage* page() const { return find<ui::LearnPage>("learn"); }

  /// In the lesson that is showing.
  template <typename T = QWidget>
  T* part(const QString& name) const {
    if (T* found = lesson()->findChild<T*>(name)) return found;
    throw std::runtime_error("The lesson has no " + name.toStdString());
  }

  void slide(const QString& name, Qt::Key key) {
    press(part<ui::LabelledSlider>(name)->slider(), key);
    wait_until_idle();
  }

  void use(const QString& name) {
    click(part(name));
    wait_until_idle();
  }

  /// A number that the step shows.
  double live(const QString& name) const {
    QString text = lesson()->values().value(name);
    return std::stod(text.remove(',').replace("−", "-").toStdString());
  }

  /// What stands in place of the pictures, if anything.
  std::string lesson_notice() const { return part<QLabel>("notice")->text().toStdString(); }

  ui::Lesson* lesson() const {
    for (ui::Lesson* candidate : page()->findChildren<ui::Lesson*>()) {
      if (candidate->isVisible()) return candidate;
    }
    throw std::runtime_error("No lesson is showing");
  }
};

}  // namespace eigenface::test
