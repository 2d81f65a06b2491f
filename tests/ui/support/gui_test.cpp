#include "tests/ui/support/gui_test.h"

#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <QtCore/qtestsupport_core.h>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QRegularExpression>
#include <QSettings>

#include "ui/document/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/page.h"

namespace eigenface::test {

GuiTest::GuiTest() {
  const auto screens = scratch.write(
      "screens.json",
      R"({"screens": [{"name": "test", "x": 0, "y": 0, "width": 1920, "height": 1080, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}]})");
  qputenv("QT_QPA_PLATFORM", ("offscreen:configfile=" + screens.string()).c_str());
  qputenv("QT_QPA_PLATFORMTHEME", "");
  qputenv("XDG_DATA_HOME", file("data").toUtf8());
  qputenv("XDG_CONFIG_HOME", file("config").toUtf8());
  qputenv("XDG_RUNTIME_DIR", file({}).toUtf8());
  static int argc = 1;
  static char name[] = "test";
  static char* argv[] = {name, nullptr};
  application_ = std::make_unique<QApplication>(argc, argv);
  QApplication::setOrganizationName("test");
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, file("config"));
  watchman_ = std::make_unique<QTimer>();
  watchman_->callOnTimeout([this] { answer_open_dialog(); });
  watchman_->start(5);
}

GuiTest::~GuiTest() {
  EXPECT_TRUE(answers_.empty()) << "An expected dialog never opened.";
  // Qt would keep it for the next application.
  application_->setStyleSheet({});
}

void GuiTest::answer_open_dialog() {
  auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
  if (!dialog) return;
  if (answers_.empty()) {
    ADD_FAILURE() << "Unexpected dialog: " << dialog->windowTitle().toStdString();
    return dialog->reject();
  }
  const auto answer = std::move(answers_.front());
  answers_.erase(answers_.begin());
  answer(dialog);
}

void GuiTest::answer_dialog(std::function<void(QWidget*)> answer) {
  answers_.push_back(std::move(answer));
}

void GuiTest::answer_file(const QString& path) {
  answer_dialog([path](QWidget* dialog) {
    auto& chooser = dynamic_cast<QFileDialog&>(*dialog);
    chooser.setOption(QFileDialog::DontConfirmOverwrite);
    chooser.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(chooser).accept();
  });
}

void GuiTest::answer_text(const QString& text) {
  answer_dialog([text](QWidget* dialog) {
    auto& question = dynamic_cast<QInputDialog&>(*dialog);
    question.setTextValue(text);
    question.accept();
  });
}

void GuiTest::answer_question(int button) {
  answer_dialog([button](QWidget* dialog) {
    click(dynamic_cast<QMessageBox&>(*dialog).button(
        static_cast<QMessageBox::StandardButton>(button)));
  });
}

QString GuiTest::file(const QString& name) const {
  return ui::to_qstring(scratch / ui::to_path(name));
}

void GuiTest::wait_until(const std::function<bool()>& condition) {
  // Only a guard against a hang: a busy machine under a sanitizer must never reach it.
  const QDeadlineTimer deadline(600'000);
  do {
    if (deadline.hasExpired()) throw std::runtime_error("Waited in vain.");
    QTest::qWait(2);
  } while (!condition());
}

void GuiTest::click(QWidget* widget) {
  QApplication::processEvents();
  const auto* button = qobject_cast<QAbstractButton*>(widget);
  // A check box answers only on its box and its text.
  click(widget, button ? QPoint(8, widget->height() / 2) : widget->rect().center());
}

void GuiTest::click(QWidget* widget, QPoint at) {
  EXPECT_TRUE(widget->isVisible() && widget->isEnabled()) << widget->objectName().toStdString();
  QTest::mouseClick(widget, Qt::LeftButton, {}, at);
}

void GuiTest::drag(QWidget* widget, QPoint from, QPoint to) {
  QTest::mousePress(widget, Qt::LeftButton, {}, from);
  for (const QPoint at : {(from + to) / 2, to}) {
    QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, Qt::LeftButton,
                     {});
    QApplication::sendEvent(widget, &move);
  }
  QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void GuiTest::press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers) {
  widget->activateWindow();
  widget->setFocus();
  QApplication::processEvents();
  QTest::keyClick(widget, key, modifiers);
}

void GuiTest::type(QWidget* field, const QString& text) {
  press(field, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClick(field, Qt::Key_Backspace);
  for (const QChar letter : text)
    QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(letter), {});
}

void GuiTest::choose(QWidget* combo_box, int index) {
  auto& box = dynamic_cast<QComboBox&>(*combo_box);
  click(&box);
  box.view()->setCurrentIndex(box.model()->index(index, 0));
  QTest::keyClick(box.view(), Qt::Key_Return);
}

void GuiTest::click_row(QWidget* item_view, int row, Qt::KeyboardModifiers modifiers) {
  auto& view = dynamic_cast<QAbstractItemView&>(*item_view);
  QApplication::processEvents();
  const QModelIndex index = view.model()->index(row, 0);
  view.scrollTo(index);
  QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
}

void GuiTest::drop(QWidget* widget, const QStringList& paths) {
  QMimeData data;
  data.setUrls(QUrl::fromStringList(
      QStringList(paths).replaceInStrings(QRegularExpression("^"), "file://")));
  QDragEnterEvent enter(widget->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(widget, &enter);
  QDropEvent event(widget->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(widget, &event);
}

WindowTest::WindowTest() { restart(); }

void WindowTest::restart() {
  window.reset();
  window = std::make_unique<ui::MainWindow>();
  window->show();
  wait_until([this] { return window->isActiveWindow(); });
}

void WindowTest::open_faces(const GeneratorOptions& options, int held_out) {
  document().reset({.faces = hold_out_last(generate_faces(options), held_out)});
  wait_until_idle();
}

void WindowTest::wait_until_idle() {
  // Twice, since a result may queue the start of more work.
  for (int round = 0; round < 2; ++round)
    wait_until([this] { return document().tasks().is_idle(); });
}

void WindowTest::show_page(const QString& id) {
  click("show_" + id);
  wait_until_idle();
}

void WindowTest::switch_language(const QString& code) {
  const QPointer<QWidget> old_page = current_page();
  trigger("language_" + code);
  wait_until([&] { return old_page.isNull(); });
  wait_until_idle();
}

void WindowTest::trigger(const QString& name) {
  auto* action = find<QAction>(name);
  EXPECT_TRUE(action->isEnabled()) << name.toStdString();
  action->trigger();
}

std::string WindowTest::notice() const { return window->banner().text().toStdString(); }

QWidget* WindowTest::current_page() const { return window->current_page(); }

}  // namespace eigenface::test
