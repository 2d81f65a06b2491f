#include "ui/widgets/banner.h"

#include <QStyle>
#include <QVariant>
#include <array>

namespace eigenface::ui {

void set_tone(QFrame* frame, Tone tone) {
  static constexpr std::array kTones = {"info", "success", "warning", "error"};
  const QString name = kTones[static_cast<int>(tone)];
  if (frame->property("tone") == name) return;
  frame->setProperty("tone", name);
  frame->style()->unpolish(frame);
  frame->style()->polish(frame);
  frame->update();
}

Banner::Banner() {
  setLayout(make_row({{text_, 1}, actions_, close_}));
  layout()->setContentsMargins(12, 6, 6, 6);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  on_click(close_, this, &QWidget::hide);
  hide();
}

void Banner::show_notice(Tone tone, const QString& text) {
  while (const QLayoutItem* item = actions_->takeAt(0)) {
    item->widget()->hide();
    item->widget()->deleteLater();
    delete item;
  }
  set_tone(this, tone);
  text_->setText(text);
  setAccessibleName(text);
  explain(this, {});
  disconnect(closing_);
  show();
}

void Banner::show_notes(Tone tone, QStringList notes) {
  constexpr int kMostShown = 3;
  const QString all = notes.join('\n');
  if (const auto more = notes.size() - kMostShown; more > 0)
    notes = notes.first(kMostShown) << tr("Point here for %1 more.").arg(more);
  show_notice(tone, notes.join('\n'));
  explain(this, all);
}

void Banner::add_undo(const QString& name, QUndoStack& history) {
  add_action(name, tr("Undo"), [&history] { history.undo(); });
  closing_ = connect(&history, &QUndoStack::indexChanged, this, &QWidget::hide);
}

void Banner::add_action(const QString& name, const QString& text, std::function<void()> act) {
  QPushButton* button = make_button(name, text);
  actions_->addWidget(button);
  button->show();
  on_click(button, this, [this, act = std::move(act)] {
    hide();
    act();
  });
}

}  // namespace eigenface::ui
