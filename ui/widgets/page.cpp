#include "ui/widgets/page.h"

#include <QBoxLayout>
#include <QEvent>
#include <QStackedLayout>

#include "ui/widgets/control_state.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

Page::Page(Document& document, const QString& id, const QString& title)
    : document_(document), stack_(new QStackedLayout(this)), content_(new QWidget) {
  setObjectName(id);
  setAccessibleName(title);
  stack_->addWidget(content_);
  stack_->addWidget(make_empty_view());
  connect(&document, &Document::changed, this, &Page::catch_up);
}

QWidget* Page::make_empty_view() {
  auto* view = new QWidget;
  auto* column = new QVBoxLayout(view);
  QLabel* symbol = make_label();
  symbol->setPixmap(QIcon(":/icons/eigenface-lab.svg").pixmap({72, 72}, devicePixelRatioF()));
  empty_title_ = make_paragraph({}, TextRole::Title);
  empty_title_->setObjectName("empty_title");
  empty_advice_ = make_paragraph({}, TextRole::Muted);
  empty_advice_->setObjectName("empty_advice");
  empty_button_ = make_primary_button("empty_action", {});
  column->setContentsMargins(160, 0, 160, 0);
  column->setSpacing(kGap);
  column->addStretch(2);
  for (QLabel* label : {symbol, empty_title_, empty_advice_}) {
    label->setAlignment(Qt::AlignCenter);
    column->addWidget(label);
  }
  column->addWidget(empty_button_, 0, Qt::AlignCenter);
  column->addStretch(3);
  // Acting may replace the empty state, and the function with it.
  connect(empty_button_, &QPushButton::clicked, this, [this] {
    const auto act = empty_act_;
    act();
  });
  return view;
}

std::optional<EmptyState> Page::empty_state() {
  if (document_.components() > 0) return {};
  if (document_.is_training()) {
    return EmptyState{tr("Training…"), tr("This page fills in as soon as the model is ready.")};
  }
  if (document_.needs_training()) {
    return EmptyState{tr("These faces are not trained"),
                      tr("Train them, change the recipe, or undo the last change."), tr("Train"),
                      [this] { document_.train(); }};
  }
  return EmptyState{
      document_.project().faces.images.empty() ? tr("No faces yet") : tr("Too few faces"),
      tr("Eigenfaces need at least two different pictures to train on. Drop a folder or a zip of "
         "faces here, or enrol someone."),
      tr("Enrol someone"), [this] { emit enrolment_requested({}); }};
}

void Page::keep_controls(const QStringList& names) {
  for (const QString& name : names) {
    keep(
        Kept::AfterRefresh, [this, name] { return state_of(findChild<QWidget*>(name)); },
        [this, name](const QVariant& state) { set_state(findChild<QWidget*>(name), state); });
  }
}

void Page::take_over(const Page& earlier) {
  for (std::size_t i = 0; i < kept_.size(); ++i) {
    const KeptValue& old = earlier.kept_.at(i);
    if (old.when == Kept::AtOnce) {
      kept_[i].set(old.get());
    } else {
      kept_[i].waiting = earlier.was_refreshed_ ? old.get() : old.waiting;
    }
  }
  if (earlier.was_refreshed_) drop_stale_values(earlier.pending_);
}

void Page::drop_stale_values(Changes changes) {
  for (KeptValue& value : kept_) {
    if (value.when == Kept::WithTheFaces && changes & Change::Faces) value.waiting.reset();
  }
}

void Page::catch_up(Changes changes) {
  pending_ |= changes;
  drop_stale_values(changes);
  if (!isVisible()) return;
  std::optional<EmptyState> empty = empty_state();
  if (empty && document_.is_opening()) empty = EmptyState{tr("Opening…"), {}};
  stack_->setCurrentIndex(empty ? 1 : 0);
  if (empty) {
    empty_title_->setText(empty->title);
    empty_advice_->setText(empty->advice);
    empty_button_->setText(empty->action);
    empty_button_->setHidden(empty->action.isEmpty());
    empty_act_ = empty->act;
  } else if (pending_) {
    refresh(std::exchange(pending_, {}));
    was_refreshed_ = true;
    for (KeptValue& value : kept_) {
      if (value.waiting.has_value()) value.set(std::exchange(value.waiting, {}));
    }
  }
}

void Page::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  catch_up({});
}

void Page::changeEvent(QEvent* event) {
  QWidget::changeEvent(event);
  if (event->type() == QEvent::StyleChange) catch_up(Change::Appearance);
}

}  // namespace eigenface::ui
