// The part of the main window that fills its Edit, View and Help menus.

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>

#include "core/base/files.h"
#include "ui/document/language.h"
#include "ui/document/text.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/manual/manual.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

struct MenuChoice {
  QString name;
  QString text;
  QVariant value;
};

/// Choosing one stores its value under `setting`, and then calls `apply`.
void add_choices(QMenu& menu, const QString& setting, const QVariant& current,
                 const std::vector<MenuChoice>& offered, const std::function<void()>& apply) {
  auto* group = new QActionGroup(&menu);
  for (const MenuChoice& choice : offered) {
    QAction* action = add_action(menu, setting + '_' + choice.name, choice.text, {}, [=] {
      QSettings().setValue(setting, choice.value);
      apply();
    });
    group->addAction(action)->setCheckable(true);
    action->setChecked(choice.value == current);
  }
}

/// Where the manual tells of it: in a page of its own, or else in the tour under its id.
QString manual_topic(const Page& page) {
  const QMap<QString, QString> own_pages{{"learn", "lesson-plan.md"},
                                         {"enrol", "enrolment.md"},
                                         {"evaluate", "evaluation.md"},
                                         {"figures", "figures.md"}};
  return own_pages.value(page.id(), "tour.md#" + page.id().replace('_', '-'));
}

}  // namespace

void MainWindow::fill_edit_menu(QMenu& menu) {
  QUndoStack* history = &document_.history();
  QAction* undo = add_action(menu, "undo", {}, QKeySequence::Undo, [history] { history->undo(); });
  QAction* redo = add_action(menu, "redo", {}, {}, [history] { history->redo(); });
  redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
  const auto describe = [=] {
    undo->setEnabled(history->canUndo());
    redo->setEnabled(history->canRedo());
    undo->setText(history->canUndo() ? tr("&Undo: %1").arg(plain_menu_text(history->undoText()))
                                     : tr("&Undo"));
    redo->setText(history->canRedo() ? tr("&Redo: %1").arg(plain_menu_text(history->redoText()))
                                     : tr("&Redo"));
  };
  describe();
  connect(history, &QUndoStack::indexChanged, &menu, describe);
  menu.addSeparator();
  add_action(menu, "paste", tr("&Paste a picture"), QKeySequence::Paste, [this] {
    const QMimeData nothing;
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    take(copied ? *copied : nothing);
  });
  add_action(menu, "try_picture", tr("&Try a picture from a file…"), QKeySequence("Ctrl+T"),
             [this] {
               const QString path =
                   Dialogs::open_file(this, tr("Try a picture"), Dialogs::picture_filter());
               if (!path.isEmpty()) document_.open_picture(path);
             });
  menu.addSeparator();
  add_action(menu, "enrol_someone", tr("&Enrol someone…"), {}, [this] { enrol({}); });
  add_action(menu, "recognize_friends", tr("Recognize my friends"), {},
             [this] { recognize_friends(); });
}

void MainWindow::fill_view_menu(QMenu& menu) {
  int number = 0;
  for (const Page* page : pages_) {
    const QString id = page->id();
    const QKeySequence keys(QString("Ctrl+%1").arg(number++));
    add_action(menu, "view_" + id, page->title(), keys, [this, id] {
      show_page(id);
    })->setIcon(icon(id));
  }
  menu.addSeparator();
  add_action(menu, "more_components", tr("One component &more"), QKeySequence("Ctrl+]"),
             [this] { document_.set_components(document_.components() + 1); });
  add_action(menu, "fewer_components", tr("One component f&ewer"), QKeySequence("Ctrl+["),
             [this] { document_.set_components(document_.components() - 1); });
  menu.addSeparator();
  add_action(menu, "present", tr("&Present the lessons"), Qt::Key_F5,
             [this] { findChild<LearnPage*>()->begin_presentation(); });
  QAction* large = add_action(menu, "presentation", tr("Larger &text"), {"Ctrl+F5"}, [] {
    QSettings().setValue("presentation", !saved_theme().presentation);
    apply_theme(saved_theme());
  });
  large->setCheckable(true);
  large->setChecked(saved_theme().presentation);
  add_action(menu, "full_screen", tr("&Full screen"), Qt::Key_F11,
             [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
  add_choices(*menu.addMenu(tr("&Colours")), "scheme", static_cast<int>(saved_theme().scheme),
              {{"system", tr("Follow the &system"), static_cast<int>(Scheme::System)},
               {"light", tr("&Light"), static_cast<int>(Scheme::Light)},
               {"dark", tr("&Dark"), static_cast<int>(Scheme::Dark)}},
              [] { apply_theme(saved_theme()); });
  add_choices(*menu.addMenu(tr("&Language")), "language", current_language(),
              {{"en", "English", "en"}, {"zh_CN", "简体中文", "zh_CN"}},
              [this] { switch_language(preferred_language()); });
}

void MainWindow::fill_help_menu(QMenu& menu) {
  add_action(menu, "help", tr("&Help on this page"), Qt::Key_F1,
             [this] { show_manual(this, manual_topic(*current_page())); });
  add_action(menu, "tour", tr("A &tour of the window"), {},
             [this] { show_manual(this, "tour.md"); });
  add_action(menu, "mathematics", tr("The &mathematics"), {},
             [this] { show_manual(this, "mathematics.md"); });
  menu.addSeparator();
  add_action(menu, "about", tr("&About Eigenface Lab"), {}, [this] { show_about(); });
}

void MainWindow::show_about() {
  const QString purpose =
      tr("See how PCA and eigenfaces work, on real faces. This is a teaching tool, not access "
         "control.");
  const QString privacy =
      tr("Faces stay on this computer: in the projects that you save, and in %1 for downloads and "
         "unsaved work.");
  const QStringList credits{
      "Qt (LGPL 3), OpenCV (Apache 2.0), Eigen (MPL 2.0), dlib (Boost 1.0), SQLite (public "
      "domain), libarchive (BSD), libmatio (BSD), HDF5 (BSD), libcurl (curl), OpenSSL (Apache "
      "2.0), ICU (Unicode), Expat (MIT), libpng (libpng), libjpeg-turbo (IJG, BSD), libtiff "
      "(libtiff), libwebp (BSD), giflib (MIT), libexif (LGPL 2.1), libheif (LGPL 3), zlib (zlib), "
      "fmt (MIT), CLI11 (BSD), nlohmann-json (MIT).",
      tr("The author of dlib's landmark model says that it is not for commercial products. The "
         "AT&T faces are by AT&T Laboratories Cambridge. The Chinese translation was made by a "
         "language model."),
      tr("Patches use statistics of Labeled Faces in the Wild (Huang, Ramesh, Berg and "
         "Learned-Miller) and of FairFace (Kärkkäinen and Joo, CC BY 4.0).")};
  const QString page =
      "<h2>Eigenface Lab " EIGENFACE_VERSION "</h2><p>%1</p><p>%2</p><h4>%3</h4><p>%4</p>";
  const QString folder = to_qstring(user_data_folder()).toHtmlEscaped();
  QMessageBox::about(
      this, tr("About Eigenface Lab"),
      page.arg(purpose, privacy.arg(folder), tr("Licences"), credits.join("</p><p>")));
}

}  // namespace eigenface::ui
