#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QStyle>
#include <QVariant>
#include <array>

#include "ui/widgets/controls.h"

namespace eigenface::ui {

Banner::Banner(QWidget* parent)
    : QFrame(parent),
      text_(make_paragraph()),
      actions_(new QHBoxLayout),
      close_(make_tool_button("close_notice", tr("Close this notice"), "close")) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(12, 6, 6, 6);
  row->addWidget(text_, 1);
  row->addLayout(actions_);
  row->addWidget(close_);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  connect(close_, &QToolButton::clicked, this, &QWidget::hide);
  hide();
}

void Banner::show_notice(Tone tone, const QString& text) {
  static constexpr std::array kTones = {"info", "success", "warning", "error"};
  while (const QLayoutItem* item = actions_->takeAt(0)) {
    item->widget()->hide();
    item->widget()->deleteLater();
    delete item;
  }
  if (const QString name = kTones[static_cast<int>(tone)]; property("tone") != name) {
    setProperty("tone", name);
    style()->unpolish(this);
    style()->polish(this);
    update();
  }
  text_->setText(text);
  setAccessibleName(text);
  show();
}

void Banner::add_action(const QString& name, const QString& text, std::function<void()> act) {
  QPushButton* button = make_button(name, text);
  actions_->addWidget(button);
  button->show();
  connect(button, &QPushButton::clicked, this, [this, act = std::move(act)] {
    hide();
    act();
  });
}

void Banner::set_closable(bool closable) { close_->setVisible(closable); }

QString Banner::text() const { return isHidden() ? QString() : text_->text(); }

}  // namespace eigenface::ui
