#include "ui/pages/learn/learn_page.h"

#include <QAction>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QShortcut>
#include <algorithm>

#include "ui/pages/learn/course/course_dialog.h"
#include "ui/pages/learn/course/handout_writer.h"
#include "ui/pages/learn/course/lesson_list.h"
#include "ui/pages/learn/course/presentation.h"
#include "ui/pages/learn/parts/formula_view.h"
#include "ui/pages/learn/parts/tables.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

LearnPage::LearnPage(Document& document)
    : Page(document, "learn", tr("Learn")),
      player_(new LessonPlayer(document, saved_course())),
      open_table_(
          named("open_table_of_numbers", new QAction(tr("Open a table of numbers…"), this))),
      save_handout_(named("save_handout", new QAction(tr("Save the lessons as a handout…"), this))),
      lessons_(named("lessons", new QComboBox)),
      stage_(new Card({}, player_)),
      formula_(named("formula", new FormulaView)) {
  auto* grid = new QGridLayout(content());
  grid->setSpacing(8);
  grid->addLayout(make_top_row(), 0, 0, 1, 2);
  grid->addWidget(stage_, 1, 0);
  grid->addWidget(make_text_card(), 1, 1);
  grid->addWidget(new Card({}, formula_), 2, 0, 1, 2);
  grid->setRowStretch(1, 1);
  grid->setColumnStretch(0, 7);
  grid->setColumnStretch(1, 3);

  setFocusPolicy(Qt::ClickFocus);
  connect(player_, &LessonPlayer::course_changed, this, &LearnPage::list_lessons);
  connect(player_, &LessonPlayer::words_changed, this, &LearnPage::show_words);
  connect(save_handout_, &QAction::triggered, this, &LearnPage::save_handout);
  connect(open_table_, &QAction::triggered, this, [this] {
    if (const QString path = SheetView::ask_for_table(this); !path.isEmpty()) open_table(path);
  });
  // A presenter's remote control sends these, wherever the focus is.
  new QShortcut(Qt::Key_PageUp, this, [this] { player_->turn(-1); });
  new QShortcut(Qt::Key_PageDown, this, [this] { player_->turn(1); });
  keep(
      Kept::AtOnce, [this] { return player_->state(); },
      [this](const QVariantMap& state) { player_->restore(state); });
  list_lessons();
  show_words();
}

LearnPage::~LearnPage() = default;

QLayout* LearnPage::make_top_row() {
  lessons_->setAccessibleName(tr("Lessons"));
  lessons_->setMaxVisibleItems(20);
  lessons_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  lessons_->setFocusPolicy(Qt::TabFocus);
  connect(lessons_, &QComboBox::activated, this, [this](int lesson) { player_->go_to(lesson, 0); });
  auto* row = new QHBoxLayout;
  row->addWidget(lessons_);
  const auto add = [&](QPushButton* button, const QString& explanation, auto act) {
    button->setFocusPolicy(Qt::TabFocus);
    explain(button, explanation);
    connect(button, &QPushButton::clicked, this, act);
    row->addWidget(button);
  };
  add(make_button("choose_lessons", tr("Choose lessons…")),
      tr("Pick the lessons to give, and their order."), &LearnPage::choose_lessons);
  row->addStretch();
  handout_button_ = make_button("handout", tr("Handout…"), "save");
  add(handout_button_, tr("Save the chosen lessons as a PDF file."),
      [this] { handout_ ? end_handout(tr("Cancelled.")) : save_handout(); });
  add(make_primary_button("start_presentation", tr("Present"), "play"),
      tr("Full screen, with one picture and one sentence (F5)."), &LearnPage::begin_presentation);
  return row;
}

QWidget* LearnPage::make_text_card() {
  heading_ = make_paragraph({}, TextRole::Title);
  heading_->setObjectName("step_title");
  prose_ = make_paragraph();
  prose_->setObjectName("step_text");
  prose_->setTextFormat(Qt::RichText);
  prose_->setAlignment(Qt::AlignTop);
  auto* scroll = new QScrollArea;
  scroll->setWidget(prose_);
  scroll->setWidgetResizable(true);
  scroll->setFocusPolicy(Qt::TabFocus);
  scroll->setAccessibleName(tr("Lesson text"));
  scroll->viewport()->setAutoFillBackground(false);
  prose_->setAutoFillBackground(false);

  back_ = make_button("back", tr("Back"));
  next_ = make_primary_button("next", tr("Next"));
  position_ = make_label({}, TextRole::Muted);
  for (QPushButton* button : {back_, next_}) {
    button->setFocusPolicy(Qt::TabFocus);
    explain(button, tr("The Left and Right keys turn the steps; Up and Down change the lesson."));
    connect(button, &QPushButton::clicked, this,
            [this, button] { player_->turn(button == next_ ? 1 : -1); });
  }
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(back_);
  buttons->addWidget(position_, 1, Qt::AlignCenter);
  buttons->addWidget(next_);

  auto* card = new Card;
  card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  card->body()->addWidget(heading_);
  card->body()->addWidget(scroll, 1);
  card->body()->addLayout(buttons);
  return card;
}

void LearnPage::list_lessons() {
  lessons_->clear();
  for (int i = 0; i < player_->course().size(); ++i) {
    lessons_->addItem(QString("%1  %2").arg(i + 1).arg(player_->text_of(i).title));
  }
}

void LearnPage::show_words() {
  if (presentation_) return;
  const StepText words = player_->words();
  lessons_->setCurrentIndex(player_->lesson_index());
  heading_->setText(words.title);
  prose_->setText(prose_html(words.prose, std::max(11.5, QGuiApplication::font().pointSizeF())));
  formula_->set_source(words.formula);
  position_->setText(tr("Step %1 of %2")
                         .arg(player_->slide() + 1)
                         .arg(player_->slide_count(player_->lesson_index())));
  next_->setText(player_->is_asking() ? tr("Reveal") : tr("Next"));
  back_->setEnabled(player_->can_turn(-1));
  next_->setEnabled(player_->can_turn(1));
}

void LearnPage::choose_lessons() {
  CourseDialog dialog(player_->course(), this);
  if (dialog.exec() != QDialog::Accepted) return;
  save_course(dialog.course());
  player_->set_course(dialog.course());
}

bool LearnPage::begin_presentation() {
  emit page_requested(id());
  if (!presentation_) {
    auto* presentation = new Presentation(*player_, this);
    presentation_ = presentation;
    connect(presentation, &Presentation::ended, this, [this] {
      if (!presentation_) return;
      std::exchange(presentation_, nullptr)->deleteLater();
      stage_->body()->addWidget(player_, 1);
      player_->show();
      show_words();
      activateWindow();
      setFocus();
    });
  }
  presentation_->showFullScreen();
  presentation_->activateWindow();
  return true;
}

void LearnPage::save_handout() {
  if (handout_) return;
  const QString path =
      Dialogs::save_file(this, tr("Save a handout"), tr("PCA handout"), tr("PDF document (*.pdf)"));
  if (path.isEmpty()) return;
  handout_ = std::make_unique<HandoutWriter>(document(), player_->state(), path);
  handout_button_->setText(tr("Cancel the handout"));
  connect(handout_.get(), &HandoutWriter::progressed, this, [this](int lesson, int lessons) {
    emit announced(tr("Making the handout: lesson %1 of %2").arg(lesson).arg(lessons));
  });
  // Queued, since it deletes the writer.
  connect(
      handout_.get(), &HandoutWriter::finished, this,
      [this, path](const QString& problem) {
        if (!problem.isEmpty()) emit document().tasks().failed(problem);
        end_handout(problem.isEmpty() ? tr("Saved %1").arg(path) : QString());
      },
      Qt::QueuedConnection);
}

void LearnPage::end_handout(const QString& news) {
  handout_.reset();
  handout_button_->setText(tr("Handout…"));
  emit announced(news);
}

bool LearnPage::open_table(const QString& path) {
  const QString table = "table";
  emit page_requested(id());
  if (!player_->course().contains(table)) player_->set_course(player_->course() + QList{table});
  player_->go_to(static_cast<int>(player_->course().indexOf(table)), 0);
  return player_->lesson().take_file(path);
}

bool LearnPage::take_files(const QStringList& paths) {
  return paths.size() == 1 && player_->lesson().take_file(paths.front());
}

void LearnPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  if (!event->spontaneous()) setFocus();
}

void LearnPage::changeEvent(QEvent* event) {
  Page::changeEvent(event);
  if (event->type() == QEvent::StyleChange && next_) show_words();
}

void LearnPage::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_Left || key == Qt::Key_Right) {
    player_->turn(key == Qt::Key_Right ? 1 : -1);
  } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
    player_->go_to(player_->lesson_index() + (key == Qt::Key_Down ? 1 : -1), 0);
  } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
    player_->choose(key - Qt::Key_1);
  } else {
    Page::keyPressEvent(event);
  }
}

}  // namespace eigenface::ui
