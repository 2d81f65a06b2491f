#include "ui/pages/learn/learn_page.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QShortcut>
#include <QTabBar>
#include <QTextCursor>
#include <QTextDocument>
#include <algorithm>

#include "ui/document/language.h"
#include "ui/pages/learn/lessons/lessons.h"
#include "ui/pages/learn/parts/formula_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/filling_stack.h"

namespace eigenface::ui {

namespace {

/// Larger and airier than the window's labels, since it is read at length.
QString to_html(const QString& markdown) {
  QTextDocument document;
  document.setMarkdown(markdown);
  QTextBlockFormat spacing;
  spacing.setLineHeight(108, QTextBlockFormat::ProportionalHeight);
  spacing.setTopMargin(0);
  spacing.setBottomMargin(10);
  QTextCursor everything(&document);
  everything.select(QTextCursor::Document);
  everything.mergeBlockFormat(spacing);
  QTextCharFormat size;
  size.setFontPointSize(std::max(11.5, QGuiApplication::font().pointSizeF()));
  everything.mergeCharFormat(size);
  return document.toHtml();
}

}  // namespace

LearnPage::LearnPage(Document& document)
    : Page(document, "learn", tr("Learn")),
      tabs_(new QTabBar),
      stage_(new FillingStack),
      formula_(new FormulaView) {
  for (const auto make : {direction_lesson, rules_lesson, units_lesson, eigenfaces_lesson,
                          trick_lesson, recognising_lesson, failures_lesson}) {
    Lesson* lesson = lessons_.emplace_back(make(document));
    texts_.push_back(read_lesson(lesson->objectName(), current_language()));
    tabs_->addTab(QString("%1  %2").arg(lessons_.size()).arg(texts_.back().title));
    stage_->addWidget(lesson);
    connect(lesson, &Lesson::values_changed, this, &LearnPage::show_text);
  }
  tabs_->setObjectName("lessons");
  tabs_->setAccessibleName(tr("Lessons"));
  tabs_->setDrawBase(false);
  formula_->setObjectName("formula");

  auto* grid = new QGridLayout(content());
  grid->setSpacing(8);
  grid->addWidget(tabs_, 0, 0, 1, 2);
  grid->addWidget(new Card({}, stage_), 1, 0);
  grid->addWidget(make_text_card(), 1, 1);
  grid->addWidget(new Card({}, formula_), 2, 0, 1, 2);
  grid->setRowStretch(1, 1);
  grid->setColumnStretch(0, 7);
  grid->setColumnStretch(1, 3);

  setFocusPolicy(Qt::ClickFocus);
  connect(tabs_, &QTabBar::currentChanged, this, [this](int lesson) {
    if (lesson != lesson_) go_to(lesson, 0);
  });
  // A presenter's remote control sends these, wherever the focus is.
  new QShortcut(Qt::Key_PageUp, this, [this] { turn(-1); });
  new QShortcut(Qt::Key_PageDown, this, [this] { turn(1); });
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
            [this, button] { turn(button == next_ ? 1 : -1); });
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

int LearnPage::step_count(int lesson) const {
  return static_cast<int>(texts_[lesson].steps.size());
}

void LearnPage::go_to(int lesson, int step) {
  if (lesson < 0 || lesson >= tabs_->count()) return;
  // A control that is about to be hidden would hand the focus to another.
  if (stage_->isAncestorOf(window()->focusWidget())) setFocus();
  lesson_ = lesson;
  step_ = step;
  tabs_->setCurrentIndex(lesson);
  stage_->setCurrentIndex(lesson);
  lessons_[lesson]->show_step(step);
}

void LearnPage::turn(int direction) {
  const int step = step_ + direction;
  if (step >= step_count(lesson_)) return go_to(lesson_ + 1, 0);
  if (step >= 0) return go_to(lesson_, step);
  if (lesson_ > 0) go_to(lesson_ - 1, step_count(lesson_ - 1) - 1);
}

void LearnPage::show_text() {
  const StepText text = texts_[lesson_].steps[step_].filled(lessons_[lesson_]->values());
  heading_->setText(text.title);
  prose_->setText(to_html(text.prose));
  formula_->set_source(text.formula);
  position_->setText(tr("Step %1 of %2").arg(step_ + 1).arg(step_count(lesson_)));
  back_->setEnabled(lesson_ > 0 || step_ > 0);
  next_->setEnabled(lesson_ + 1 < tabs_->count() || step_ + 1 < step_count(lesson_));
}

void LearnPage::refresh(Changes changes) {
  for (Lesson* lesson : lessons_) lesson->note(changes);
  lessons_[lesson_]->show_step(step_);
}

bool LearnPage::take_files(const QStringList& paths) {
  return paths.size() == 1 && lessons_[lesson_]->take_file(paths.front());
}

void LearnPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  if (!event->spontaneous()) setFocus();
}

void LearnPage::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Left:
      return turn(-1);
    case Qt::Key_Right:
      return turn(1);
    case Qt::Key_Up:
      return go_to(lesson_ - 1, 0);
    case Qt::Key_Down:
      return go_to(lesson_ + 1, 0);
    default:
      Page::keyPressEvent(event);
  }
}

}  // namespace eigenface::ui
