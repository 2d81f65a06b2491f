#pragma once

#include <QSlider>
#include <memory>
#include <typeinfo>

#include "tests/ui/support/gui_test.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/learn/lecture/lesson_player.h"

namespace eigenface::test {

/// The Learn page by itself, which is several times quicker to make than the whole window. It is
/// used as `WindowTest` is.
class PageAlone : public GuiTest {
 protected:
  PageAlone() {
    ui::apply_theme({ui::Scheme::Light});
    restart();
  }

  void restart() {
    window = std::make_unique<ui::LearnPage>(document_);
    window->resize(1000, 560);
    window->show();
    wait_until([this] { return window->isActiveWindow(); });
  }

  void open_faces(const GeneratorOptions& options = {4, 5, {23, 28}}, int held_out = 1) {
    document_.reset({.faces = hold_out_last(generate_faces(options), held_out)});
    wait_until_idle();
  }

  void wait_until_idle() {
    for (int round = 0; round < 2; ++round)
      wait_until([this] { return document_.tasks().is_idle(); });
  }

  template <typename T = QWidget>
  T* find(const QString& name) const {
    if (T* found = window->findChild<T*>(name)) return found;
    throw std::runtime_error("Nothing is called " + name.toStdString());
  }

  using GuiTest::click;
  void click(const QString& name) { click(find(name)); }
  std::string text_of(const QString& name) const {
    return find<QLabel>(name)->text().toStdString();
  }
  ui::Document& document() { return document_; }
  ui::LearnPage* page() const { return window.get(); }

 private:
  ui::Document document_;

 protected:
  std::unique_ptr<ui::LearnPage> window;
};

/// For what the page does together with the menus and the other pages.
class PageInWindow : public WindowTest {
 protected:
  PageInWindow() { show_page("learn"); }

  ui::LearnPage* page() const { return find<ui::LearnPage>("learn"); }
};

template <typename Surroundings>
class Learning : public Surroundings {
 protected:
  using Surroundings::click;
  using Surroundings::page;
  using Surroundings::wait_until_idle;

  /// One that asks first is left asking.
  void open_step(const QString& name) {
    ASSERT_GE(player().slide_of(name), 0) << name.toStdString();
    player().go_to(player().slide_of(name));
    wait_until_idle();
  }

  QWidget* present() {
    click("start_presentation");
    return presentation();
  }

  QWidget* presentation() {
    QWidget* screen = this->find("presentation_window");
    this->wait_until([screen] { return screen->isActiveWindow(); });
    return screen;
  }

  void next() {
    click("next");
    wait_until_idle();
  }

  ui::LessonPlayer& player() const { return page()->player(); }

  /// In the lesson that is showing.
  template <typename T = QWidget>
  T* part(const QString& name) const {
    if (T* found = lesson()->template findChild<T*>(name)) return found;
    throw std::runtime_error("The lesson has no " + name.toStdString());
  }

  /// The step's only picture of this kind, or the one with this title.
  template <typename T>
  T* shown(const QString& title = {}) const {
    for (QWidget* widget : lesson()->template findChildren<QWidget*>()) {
      const bool fits = title.isEmpty() || widget->accessibleName() == title;
      if (typeid(*widget) == typeid(T) && widget->isVisible() && fits)
        return static_cast<T*>(widget);
    }
    return nullptr;
  }

  void slide(const QString& name, Qt::Key key) {
    this->press(part<ui::LabelledSlider>(name)->slider(), key);
    wait_until_idle();
  }

  void slide_to(const QString& name, int position) {
    part<ui::LabelledSlider>(name)->slider()->setValue(position);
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
  std::string lesson_notice() const { return lesson()->notice().toStdString(); }

  ui::Lesson* lesson() const { return player().lesson(); }
};

using LearnTest = Learning<PageAlone>;
using LearnInWindow = Learning<PageInWindow>;

}  // namespace eigenface::test
