#include "ui/widgets/labelled_slider.h"

#include <QBoxLayout>
#include <QEvent>
#include <QSlider>
#include <QVariant>

#include "ui/widgets/controls.h"

namespace eigenface::ui {

LabelledSlider::LabelledSlider(const QString& label, double minimum, double maximum, double step,
                               Format format)
    : step_(step),
      format_(format ? std::move(format) : [](double value) { return QString::number(value); }),
      label_(make_label()),
      slider_(new QSlider(Qt::Horizontal)),
      value_(make_label({}, TextRole::Muted)) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(8);
  row->addWidget(label_);
  row->addWidget(slider_, 1);
  row->addWidget(value_);
  value_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  slider_->setProperty("centred", minimum < 0);
  setFocusProxy(slider_);
  set_label(label);
  set_range(minimum, maximum);
  connect(slider_, &QSlider::valueChanged, this, [this] {
    show_value();
    emit moved(value());
  });
}

double LabelledSlider::value() const { return slider_->value() * step_; }

void LabelledSlider::set_value(double value) {
  const QSignalBlocker quiet(slider_);
  slider_->setValue(qRound(value / step_));
  show_value();
}

void LabelledSlider::set_range(double minimum, double maximum) {
  const QSignalBlocker quiet(slider_);
  slider_->setRange(qRound(minimum / step_), qRound(maximum / step_));
  slider_->setPageStep(std::max(1, (slider_->maximum() - slider_->minimum()) / 12));
  show_value();
}

void LabelledSlider::set_label(const QString& label) {
  label_->setText(label);
  label_->setHidden(label.isEmpty());
  slider_->setAccessibleName(label);
}

void LabelledSlider::set_label_width(int width) { label_->setMinimumWidth(width); }

void LabelledSlider::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) show_value();
  QWidget::changeEvent(event);
}

void LabelledSlider::show_value() {
  // Room for the widest value keeps the slider still under the pointer.
  const auto width_at = [this](int position) {
    return fontMetrics().horizontalAdvance(format_(position * step_) + '0');
  };
  value_->setFixedWidth(std::max(width_at(slider_->minimum()), width_at(slider_->maximum())));
  value_->setText(format_(value()));
}

}  // namespace eigenface::ui
