#include "ui/shell/main_window.h"

#include <QApplication>
#include <QButtonGroup>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <algorithm>

#include "core/images/planes.h"
#include "core/sources/pictures.h"
#include "ui/document/language.h"
#include "ui/pages/eigenfaces/eigenfaces_page.h"
#include "ui/pages/enrol/enrol_page.h"
#include "ui/pages/evaluate/evaluate_page.h"
#include "ui/pages/face_space/face_space_page.h"
#include "ui/pages/faces/faces_page.h"
#include "ui/pages/figures/figures_page.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/recognize/recognize_page.h"
#include "ui/pages/reconstruct/reconstruct_page.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/import/import_dialog.h"
#include "ui/shell/model_bar.h"
#include "ui/shell/notices.h"
#include "ui/shell/start_page.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/filling_stack.h"
#include "ui/widgets/images.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

QStringList local_files(const QMimeData& offer) {
  QStringList paths;
  for (const QUrl& url : offer.urls()) {
    if (url.isLocalFile()) paths << url.toLocalFile();
  }
  return paths;
}

/// In the order of the sidebar.
std::vector<Page*> make_pages(Document& document) {
  return {
      new StartPage(document),      new LearnPage(document),       new FacesPage(document),
      new EigenfacesPage(document), new ReconstructPage(document), new FaceSpacePage(document),
      new RecognizePage(document),  new EnrolPage(document),       new EvaluatePage(document),
      new FiguresPage(document),
  };
}

}  // namespace

MainWindow::MainWindow(int threads) : document_(threads), storage_(document_) {
  apply_palette_and_font(saved_theme());
  // The window itself is older than these, and would hand the former ones down.
  setFont({});
  setPalette({});
  setWindowIcon(QIcon(":/icons/eigenface-lab.svg"));
  setAcceptDrops(true);
  rebuild();
  apply_style_sheet();
  notices_ = std::make_unique<Notices>(*this);
  qApp->installEventFilter(this);
  if (!restoreGeometry(QSettings().value("geometry").toByteArray())) resize(1280, 720);
  connect(&storage_, &Storage::state_changed, this, &MainWindow::show_title);
  connect(&storage_, &Storage::ready_to_replace, this,
          [this](const std::function<void()>& replace) { FileMenu::ask_later(*this, replace); });
  connect(&storage_, &Storage::table_found, this,
          [this](const QString& path) { findChild<LearnPage*>()->open_table(path); });
  storage_.preview = [this](Import& import, const std::function<void(FaceSet)>& accept) {
    auto* dialog = new ImportDialog(this, document_.tasks().threads(), std::move(import));
    connect(dialog, &QDialog::accepted, this, [dialog, accept] { accept(dialog->faces()); });
    dialog->open();
  };
  switching_.setInterval(20);
  switching_.callOnTimeout([this] { try_to_switch_language(); });
  connect(&document_, &Document::changed, this, [this](Changes changes) {
    if (changes == Change::Selection && document_.picture() && !current_page()->shows_picture())
      show_page("recognize");
    fit_bar_to_page();
  });
  connect(&storage_, &Storage::opened, this, [this](const QString& source) {
    if (current_page()->id() == "start" && !is_demo(source)) show_page("faces");
  });
}

MainWindow::~MainWindow() {
  // The pages use the document, so they must go first; and its history reports its own end.
  delete centralWidget();
  delete statusBar();
  document_.history().disconnect();
}

void MainWindow::switch_language(const QString& code) {
  wanted_language_ = code;
  switching_.start();
}

void MainWindow::try_to_switch_language() {
  // The pages' tasks and dialogs would end with the pages.
  if (document_.tasks().status() || QApplication::activeModalWidget() ||
      QApplication::activePopupWidget()) {
    return statusBar()->showMessage(tr("The language changes when this work has ended."), 500);
  }
  switching_.stop();
  const QString notice = banner_->text();
  install_language(wanted_language_);
  rebuild();
  notices_->repeat(notice);
}

void MainWindow::rebuild() {
  const QString shown = stack_ ? current_page()->id() : QString("faces");
  const std::vector<Page*> earlier = std::exchange(pages_, make_pages(document_));
  for (std::size_t i = 0; i < earlier.size(); ++i) pages_[i]->take_over(*earlier[i]);
  delete centralWidget();
  setMenuBar(new QMenuBar);
  bar_ = new ModelBar(document_);
  banner_ = named("banner", new Banner);
  stack_ = new FillingStack;
  stack_->setMinimumSize(860, 420);
  QLayout* below_bar = make_column({banner_, {stack_, 1}}, kGap);
  below_bar->setContentsMargins(kGap, kGap, kGap, kGap);
  setCentralWidget(
      make_panel(make_row({make_sidebar(), {make_column({bar_, {below_bar, 1}}), 1}}, 0)));
  // Last, since a page is restyled each time that something round it gets a parent.
  for (Page* page : pages_) add_page(page);
  delete statusBar();
  statusBar()->addWidget(make_summary(), 1);
  statusBar()->addPermanentWidget(make_work_area());
  statusBar()->setSizeGripEnabled(false);
  statusBar()->setFixedHeight(30);

  file_menu_ = new FileMenu(*this, centralWidget());
  fill_edit_menu(*menuBar()->addMenu(tr("&Edit")));
  fill_view_menu(*menuBar()->addMenu(tr("&View")));
  fill_help_menu(*menuBar()->addMenu(tr("&Help")));
  connect(bar_, &ModelBar::friends_requested, this, &MainWindow::recognize_friends);
  show_page(shown);
  show_title();
  stack_->setFocus();
}

void MainWindow::add_page(Page* page) {
  stack_->addWidget(page);
  connect(page, &Page::page_requested, this, &MainWindow::show_page);
  connect(page, &Page::enrolment_requested, this, &MainWindow::enrol);
  connect(page, &Page::face_offered, this,
          [this](const OutsidePicture& face) { findChild<EnrolPage*>()->enrol_face(face); });
  connect(page, &Page::friends_requested, this, &MainWindow::start_friends);
  connect(page, &Page::announced, this,
          [this](const QString& text) { statusBar()->showMessage(text, 8000); });
}

QWidget* MainWindow::make_sidebar() {
  auto* frame = named("sidebar", tr("Pages"), new QFrame);
  auto* column = new QVBoxLayout(frame);
  column->setContentsMargins(6, 8, 7, 8);
  column->setSpacing(1);
  sidebar_ = new QButtonGroup(frame);
  for (const Page* page : pages_) {
    QToolButton* button = make_tool_button("show_" + page->id(), page->title(), page->id());
    button->setText(page->title());
    button->setToolTip({});
    button->setCheckable(true);
    button->setIconSize({24, 24});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    sidebar_->addButton(button, column->count());
    column->addWidget(button);
  }
  column->addStretch();
  connect(sidebar_, &QButtonGroup::idToggled, this, [this] {
    stack_->setCurrentIndex(sidebar_->checkedId());
    fit_bar_to_page();
  });
  return frame;
}

void MainWindow::fit_bar_to_page() {
  // Presets and recipes mean nothing yet to someone who has just arrived.
  bar_->setHidden(current_page()->id() == "start");
  bar_->set_k_shown(current_page()->uses_k());
}

void MainWindow::show_title() {
  setWindowTitle(storage_.name().simplified().replace("[*]", "[*][*]") + "[*] – Eigenface Lab");
  setWindowModified(storage_.has_unsaved_work());
}

Page* MainWindow::current_page() const { return pages_[stack_->currentIndex()]; }

void MainWindow::show_page(const QString& id) {
  for (Page* page : pages_) {
    if (page->id() == id) sidebar_->button(stack_->indexOf(page))->setChecked(true);
  }
}

void MainWindow::enrol(const QString& person) { findChild<EnrolPage*>()->begin_enrolment(person); }

void MainWindow::recognize_friends() {
  const FaceSet& faces = document_.edited().faces;
  const bool were_enrolled = faces.source.empty() && !faces.images.empty();
  if (!were_enrolled) return start_friends();
  show_page("recognize");
  banner_->show_notice(Tone::Info, tr("Your friends are enrolled in this project already."));
  banner_->add_action("start_again", tr("Start an empty project"), [this] { start_friends(); });
}

void MainWindow::start_friends() {
  file_menu_->after_saving_work([this] {
    storage_.start_empty(Preset::Photos);
    enrol({});
  });
}

void MainWindow::take(const QMimeData& offer) {
  const QStringList paths = local_files(offer);
  if (paths.isEmpty()) {
    const auto image = offer.imageData().value<QImage>();
    if (image.isNull()) return statusBar()->showMessage(tr("There is no picture to paste."), 5000);
    const FaceImage pasted = face_of(to_planes(to_rgb(image)), true);
    document_.set_picture({tr("Pasted picture"), pasted.original, {}, pasted.colour});
  } else if (current_page()->take_files(paths)) {
    return;
  } else if (names_a_source(paths.front())) {
    file_menu_->open(paths.front());
  } else {
    document_.open_picture(paths.front());
  }
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
  // macOS tells of a double-clicked file by an event, not by an argument.
  if (event->type() == QEvent::FileOpen)
    file_menu_->open(static_cast<QFileOpenEvent*>(event)->file());
  // The first click of a double-click can turn the page, close a dialog or move the layout. Keep
  // the second from a button that was not under the first, and from every bin.
  if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) pressed_ = watched;
  return event->type() == QEvent::MouseButtonDblClick && qobject_cast<QAbstractButton*>(watched) &&
         (watched != pressed_ || watched->property("is_bin").toBool());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (local_files(*event->mimeData()).isEmpty() && !event->mimeData()->hasImage()) return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  take(*event->mimeData());
}

bool MainWindow::may_drop_unfinished_work() {
  if (document().tasks().is_writing() &&
      QMessageBox::question(this, tr("Quit"), tr("Files are still being written. Quit anyway?"),
                            QMessageBox::Yes | QMessageBox::Cancel,
                            QMessageBox::Cancel) != QMessageBox::Yes) {
    return false;
  }
  return std::ranges::all_of(pages_, [this](const Page* page) {
    if (page->unfinished_work().isEmpty()) return true;
    show_page(page->id());
    return QMessageBox::question(this, page->title(), page->unfinished_work(),
                                 QMessageBox::Discard | QMessageBox::Cancel,
                                 QMessageBox::Cancel) == QMessageBox::Discard;
  });
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!may_close_ && !may_drop_unfinished_work()) return event->ignore();
  if ((storage_.has_unsaved_work() || storage_.is_saving()) && !may_close_) {
    event->ignore();
    file_menu_->after_saving_work([this] {
      may_close_ = true;
      QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
    return;
  }
  QSettings().setValue("geometry", saveGeometry());
}

}  // namespace eigenface::ui
