#include "ui/widgets/labelled_slider.h"

#include <QEvent>
#include <QVariant>

#include "ui/widgets/layouts.h"

namespace eigenface::ui {

LabelledSlider::LabelledSlider(const QString& label, double minimum, double maximum, double step,
                               Format format)
    : step_(step),
      format_(format ? std::move(format) : [](double value) { return QString::number(value); }),
      label_(make_label(label)) {
  setLayout(make_row({label_, {slider_, 1}, value_}, 8));
  label_->setHidden(label.isEmpty());
  slider_->setAccessibleName(label);
  value_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  slider_->setProperty("centred", minimum < 0);
  setFocusProxy(slider_);
  set_range(minimum, maximum);
  connect(slider_, &QSlider::valueChanged, this, [this] {
    show_value();
    emit moved(value());
  });
}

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
