// The part of the main window that fills its Edit, View and Help menus.

#include <QActionGroup>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

#include "core/base/files.h"
#include "ui/document/language.h"
#include "ui/document/text.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/manual/manual.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

void change_theme(const QString& setting, const QVariant& value) {
  QSettings().setValue(setting, value);
  apply_theme(saved_theme());
}

/// Without a `group` it is switched on and off by itself.
void make_choice(QAction* action, bool chosen, QActionGroup* group = nullptr) {
  action->setCheckable(true);
  action->setChecked(chosen);
  action->setActionGroup(group);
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
  const auto enlarge = [] { change_theme("presentation", !saved_theme().presentation); };
  make_choice(
      add_action(menu, "presentation", tr("Larger &text"), QKeySequence("Ctrl+F5"), enlarge),
      saved_theme().presentation);
  add_action(menu, "full_screen", tr("&Full screen"), Qt::Key_F11,
             [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
  fill_colours_menu(*menu.addMenu(tr("&Colours")));
  fill_language_menu(*menu.addMenu(tr("&Language")));
}

void MainWindow::fill_colours_menu(QMenu& menu) {
  auto* group = new QActionGroup(&menu);
  const auto add = [&](const char* name, const QString& text, Scheme scheme) {
    const auto choose = [scheme] { change_theme("scheme", static_cast<int>(scheme)); };
    make_choice(add_action(menu, name, text, {}, choose), saved_theme().scheme == scheme, group);
  };
  add("scheme_system", tr("Follow the &system"), Scheme::System);
  add("scheme_light", tr("&Light"), Scheme::Light);
  add("scheme_dark", tr("&Dark"), Scheme::Dark);
}

void MainWindow::fill_language_menu(QMenu& menu) {
  auto* group = new QActionGroup(&menu);
  const auto add = [&](const QString& code, const QString& own_name) {
    const auto choose = [this, code] {
      QSettings().setValue("language", code);
      switch_language(code);
    };
    make_choice(add_action(menu, "language_" + code, own_name, {}, choose),
                current_language() == code, group);
  };
  add("en", "English");
  add("zh_CN", "简体中文");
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
  QDialog about(this);
  about.setWindowTitle(tr("About Eigenface Lab"));
  QLabel* logo = make_label();
  logo->setPixmap(windowIcon().pixmap({56, 56}, devicePixelRatioF()));
  QLabel* name = make_label("Eigenface Lab " EIGENFACE_VERSION, TextRole::Title);
  const QString purpose =
      tr("See how PCA and eigenfaces work, on real faces. This is a teaching tool, not access "
         "control.");
  const QString privacy =
      tr("Faces stay on this computer: in the projects that you save, and in %1 for downloads and "
         "unsaved work.");
  QBoxLayout* column = make_column({make_row({logo, {name, 1}}), make_paragraph(purpose),
                                    make_paragraph(privacy.arg(to_qstring(user_data_folder()))),
                                    make_label(tr("Licences"), TextRole::Heading)},
                                   kGap);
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
  for (const QString& credit : credits) column->addWidget(make_paragraph(credit, TextRole::Muted));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  connect(buttons, &QDialogButtonBox::rejected, &about, &QDialog::reject);
  column->addWidget(buttons);
  column->setContentsMargins(20, 16, 20, 16);
  about.setLayout(column);
  const int wide = 34 * fontMetrics().height();
  about.resize(wide, about.heightForWidth(wide));
  about.exec();
}

}  // namespace eigenface::ui
