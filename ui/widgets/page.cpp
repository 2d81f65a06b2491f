#include "ui/widgets/page.h"

#include "ui/widgets/control_state.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

Page::Page(Document& document, const QString& id, const QString& title) : document_(document) {
  named(id, title, this);
  QLabel* symbol = make_label();
  symbol->setPixmap(QIcon(":/icons/eigenface-lab.svg").pixmap({72, 72}, devicePixelRatioF()));
  for (QLabel* label : {symbol, empty_title_, empty_advice_}) label->setAlignment(Qt::AlignCenter);
  QBoxLayout* empty_view = make_column(
      {Stretch{2}, symbol, empty_title_, empty_advice_, empty_button_, Stretch{3}}, kGap);
  empty_view->setContentsMargins(160, 0, 160, 0);
  empty_view->setAlignment(empty_button_, Qt::AlignCenter);
  stack_->addWidget(content_);
  stack_->addWidget(make_panel(empty_view));

  on_click(empty_button_, this, [this] {
    if (const auto empty = empty_state(); empty && empty->act) empty->act();
  });
  connect(&document, &Document::changed, this, &Page::catch_up);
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

}  // namespace eigenface::ui
