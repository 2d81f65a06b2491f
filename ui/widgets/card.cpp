#include "ui/widgets/card.h"

#include <QVariant>

#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

Card::Card(const QString& title, QWidget* content)
    : title_(make_label({}, TextRole::Heading)),
      note_(new ElidedLabel),
      header_(new QHBoxLayout),
      body_(new QVBoxLayout(this)) {
  setProperty("role", "card");
  body_->setContentsMargins(kGap, 8, kGap, 8);
  body_->setSpacing(6);
  body_->addLayout(header_);
  title_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  // As tall as a control, so that headings line up whether or not they have one.
  title_->setContentsMargins(0, 4, 0, 4);
  header_->addWidget(title_);
  header_->addWidget(note_, 1);
  set_title(title);
  if (content) body_->addWidget(content, 1);
}

void Card::set_title(const QString& title) {
  title_->setText(title);
  setAccessibleName(title);
  title_->setHidden(title.isEmpty());
  note_->setHidden(title.isEmpty());
}

void Card::set_note(const QString& note) {
  note_->setText(note);
  note_->setToolTip(plain_tooltip(note));
}

void Card::add_to_header(QWidget* widget) { header_->addWidget(widget); }

}  // namespace eigenface::ui
