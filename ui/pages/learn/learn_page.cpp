#include "ui/pages/learn/learn_page.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QStatusBar>
#include <algorithm>

#include "core/output/output.h"
#include "ui/document/text.h"
#include "ui/pages/learn/lecture/lesson_list.h"
#include "ui/pages/learn/parts/tables.h"
#include "ui/pages/learn/planning/plan_dialog.h"
#include "ui/pages/learn/presenting/presentation.h"
#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

namespace {

/// Every step if the chosen plan cannot be read, which the window's banner then explains.
LecturePlan first_plan(Tasks& tasks) {
  try {
    return chosen_plan();
  } catch (const std::exception& failure) {
    QTimer::singleShot(0, &tasks, [&tasks, why = explained(failure)] { emit tasks.failed(why); });
    return plan_of_lessons(lesson_names());
  }
}

}  // namespace

LearnPage::LearnPage(Document& document)
    : Page(document, "learn", tr("Learn")),
      player_(new LessonPlayer(document, first_plan(document.tasks()))) {
  QLayout* middle = make_row({{stage_, 7}, {make_text_card(), 3}});
  content()->setLayout(make_column({make_top_row(), {middle, 1}, new Card({}, formula_)}, 8));
  setFocusPolicy(Qt::ClickFocus);
  connect(player_, &LessonPlayer::plan_changed, this, &LearnPage::list_sections);
  connect(player_, &LessonPlayer::words_changed, this, &LearnPage::show_words);
  writing_.writes_files = true;
  connect(open_table_, &QAction::triggered, this, [this] {
    if (const QString path = SheetView::ask_for_table(this); !path.isEmpty()) open_table(path);
  });
  // A presenter's remote control sends these, wherever the focus is.
  new QShortcut(Qt::Key_PageUp, this, [this] { player_->turn(-1); });
  new QShortcut(Qt::Key_PageDown, this, [this] { player_->turn(1); });
  keep(
      Kept::AtOnce, [this] { return player_->state(); },
      [this](const QVariantMap& state) { player_->restore(state); });
  list_sections();
  show_words();
}

QLayout* LearnPage::make_top_row() {
  lessons_->setMaxVisibleItems(20);
  lessons_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  lessons_->setMinimumContentsLength(22);
  connect(lessons_, &QComboBox::activated, this,
          [this] { player_->go_to(lessons_->currentData().toInt()); });
  auto* menu = new QMenu(this);
  const auto offer = [&](const QString& name, const QString& text, Handout kind) {
    add_action(*menu, name, text, {}, [this, kind] { save_handout(kind); });
  };
  offer("handout_plain", tr("Without answers…"), Handout::Questions);
  offer("handout_answers", tr("With answers…"), Handout::Answers);
  offer("handout_notes", tr("For the presenter, with notes…"), Handout::Notes);
  save_handout_->setMenu(menu);
  explain(handout_, tr("Save the lecture as a PDF file."))->setMenu(menu);
  on_click(cancel_handout_, this, [this] {
    set_recorder(nullptr);
    emit announced(tr("Cancelled."));
  });
  cancel_handout_->hide();
  auto* plan = make_button("plan_lecture", tr("Plan the lecture…"));
  explain(plan, tr("Choose and order the steps, and add slides and notes of your own."));
  on_click(plan, this, [this] { edit_plan(); });
  auto* present = make_primary_button("start_presentation", tr("Present"), "play");
  explain(present, tr("Full screen, with one picture and one sentence (F5)."));
  on_click(present, this, &LearnPage::begin_presentation);
  // A click leaves the focus where it is, so the arrow keys go on turning the steps.
  for (QWidget* control :
       QWidgetList{lessons_, plan, handout_, cancel_handout_, present, back_, next_})
    control->setFocusPolicy(Qt::TabFocus);
  return make_row({lessons_, plan, Stretch{}, handout_, cancel_handout_, present});
}

QWidget* LearnPage::make_text_card() {
  prose_->setTextFormat(Qt::RichText);
  prose_->setAlignment(Qt::AlignTop);
  auto* scroll = named("lesson_text", tr("Lesson text"), new QScrollArea);
  scroll->setWidget(prose_);
  scroll->setWidgetResizable(true);
  scroll->setFocusPolicy(Qt::TabFocus);
  scroll->viewport()->setAutoFillBackground(false);
  prose_->setAutoFillBackground(false);
  position_->setAlignment(Qt::AlignCenter);
  const QString keys = tr("The Left and Right keys turn the steps; Up and Down change the lesson.");
  on_click(explain(back_, keys), this, [this] { player_->turn(-1); });
  on_click(explain(next_, keys), this, [this] { player_->turn(1); });
  auto* card = squeezable(new Card);
  card->add({heading_, {scroll, 1}, make_row({back_, {position_, 1}, next_})});
  return card;
}

void LearnPage::list_sections() {
  lessons_->clear();
  for (const int slide : player_->section_starts()) {
    const StepText& text = player_->text_of(slide);
    const QString title = text.section.isEmpty() ? text.title : text.section;
    lessons_->addItem(QString("%1  ").arg(lessons_->count() + 1) + title, slide);
  }
}

void LearnPage::show_words() {
  if (presentation_) return;
  const StepText words = player_->words();
  QString prose = player_->lesson() ? words.prose + words.task : QString();
  if (words.quiz)
    prose =
        own_html(tr("Click an answer, or press its number. Each wrong one says why it is wrong."));
  const int slide = player_->slide();
  lessons_->setCurrentIndex(player_->section());
  heading_->setText(words.quiz ? tr("Check yourself") : words.title);
  prose_->setText(airy(prose, std::max(11.5, QGuiApplication::font().pointSizeF())));
  formula_->set_source(words.formula);
  formula_->parentWidget()->setVisible(player_->lesson() != nullptr);
  position_->setText(QString("%1 / %2").arg(slide + 1).arg(player_->slide_count()));
  next_->setText(player_->is_asking() ? tr("Reveal") : tr("Next"));
  back_->setEnabled(slide > 0);
  next_->setEnabled(slide + 1 < player_->slide_count());
}

void LearnPage::edit_plan(const QString& path) {
  PlanDialog dialog(player_->plan(), this);
  if (!path.isEmpty()) dialog.open_plan(path);
  if (dialog.exec() == QDialog::Accepted) player_->set_plan(dialog.plan());
}

void LearnPage::begin_presentation() {
  emit page_requested(id());
  if (way_back_) way_back_->deleteLater();
  if (!presentation_) {
    auto* presentation = new Presentation(*player_, this);
    presentation_ = presentation;
    connect(presentation, &Presentation::demo_requested, this, &LearnPage::show_demo);
    connect(presentation, &Presentation::ended, this, [this] {
      if (!presentation_) return;
      std::exchange(presentation_, nullptr)->deleteLater();
      stage_->body()->addWidget(player_, 1);
      player_->show();
      show_words();
      activateWindow();
      if (isVisible()) setFocus();
    });
  }
  presentation_->activateWindow();
}

void LearnPage::show_demo() {
  auto* frame = qobject_cast<QMainWindow*>(window());
  if (const QScreen* projector = presentation_->screen(); projector != frame->screen()) {
    frame->showNormal();
    frame->move(projector->availableGeometry().topLeft());
    frame->showMaximized();
  }
  way_back_ = make_primary_button("back_to_lecture", tr("Back to the lecture (F5)"), "play");
  frame->statusBar()->addPermanentWidget(
      on_click(way_back_.get(), this, &LearnPage::begin_presentation));
  emit page_requested(demo_page_of(player_->text_of(player_->slide()).lesson()));
}

void LearnPage::save_handout(Handout kind) {
  const QString path =
      Dialogs::save_file(this, tr("Save a handout"),
                         kind == Handout::Notes ? tr("Presenter's notes") : tr("PCA handout"),
                         tr("PDF document (*.pdf)"));
  if (path.isEmpty()) return;
  QStringList notes;
  for (const PlanItem& item : player_->plan().items) {
    if (kind == Handout::Notes) notes << item.notes;
  }
  // Of all that the teacher has touched, only their table is printed: each step shows its point.
  const QVariantMap table{{"table", player_->state().value("table")}};
  set_recorder(std::make_unique<LectureRecorder>(player_->plan(), document().project(), table));
  connect(recorder_.get(), &LectureRecorder::progressed, this, [this](int done, int slides) {
    emit announced(tr("Making the handout: slide %1 of %2").arg(done).arg(slides));
  });
  const auto write = [this, path, kind, notes](const Lecture& lecture) {
    set_recorder(nullptr);
    const auto print = [=](const Job& job) {
      const QByteArray pdf = handout_pdf(lecture, kind != Handout::Questions, notes);
      job.throw_if_stopped();
      write_chosen_file(to_path(path), pdf.toStdString());
      return path;
    };
    writing_.start(tr("Saving the handout"), print,
                   [this](const QString& saved) { emit announced(tr("Saved %1").arg(saved)); });
  };
  // Queued, since it deletes the recorder.
  connect(recorder_.get(), &LectureRecorder::finished, this, write, Qt::QueuedConnection);
}

void LearnPage::set_recorder(std::unique_ptr<LectureRecorder> recorder) {
  recorder_ = std::move(recorder);
  save_handout_->setEnabled(!recorder_);
  handout_->setVisible(!recorder_);
  cancel_handout_->setHidden(!recorder_);
}

QString LearnPage::unfinished_work() const {
  return recorder_ ? tr("The handout is still being made. Discard it?") : QString();
}

bool LearnPage::open_table(const QString& path) {
  const QString step = "table/columns";
  emit page_requested(id());
  if (player_->slide_of(step) < 0) {
    LecturePlan longer = player_->plan();
    longer.add_lesson("table");
    player_->set_plan(longer);
  }
  player_->go_to(player_->slide_of(step));
  return player_->lesson()->take_file(path);
}

bool LearnPage::take_files(const QStringList& paths) {
  if (paths.size() != 1) return false;
  const QString& path = paths.front();
  if (!path.endsWith(".eflecture", Qt::CaseInsensitive))
    return player_->lesson() && player_->lesson()->take_file(path);
  // The program that the file was dragged from waits until the drop returns.
  QTimer::singleShot(0, this, [this, path] { edit_plan(path); });
  return true;
}

void LearnPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  if (!event->spontaneous()) setFocus();
}

void LearnPage::changeEvent(QEvent* event) {
  Page::changeEvent(event);
  if (event->type() == QEvent::StyleChange) show_words();
}

void LearnPage::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_Left || key == Qt::Key_Right) {
    player_->turn(key == Qt::Key_Right ? 1 : -1);
  } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
    player_->turn_section(key == Qt::Key_Down ? 1 : -1);
  } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
    player_->choose(key - Qt::Key_1);
  } else {
    Page::keyPressEvent(event);
  }
}

}  // namespace eigenface::ui
