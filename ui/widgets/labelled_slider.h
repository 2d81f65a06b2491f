#pragma once

#include <QSlider>
#include <functional>

#include "ui/widgets/controls.h"

namespace eigenface::ui {

/// A name, a slider over real numbers, and its value with a unit, in one row.
class LabelledSlider : public QWidget {
  Q_OBJECT

 public:
  using Format = std::function<QString(double value)>;

  LabelledSlider(const QString& label, double minimum, double maximum, double step,
                 Format format = {});

  double value() const { return slider_->value() * step_; }
  /// Does not emit `moved`.
  void set_value(double value);
  void set_range(double minimum, double maximum);
  /// For lining up several sliders.
  void set_label_width(int width) { label_->setMinimumWidth(width); }
  QSlider* slider() const { return slider_; }

 signals:
  /// By the user.
  void moved(double value);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void show_value();

  double step_;
  Format format_;
  QLabel* label_;
  QSlider* slider_ = new QSlider(Qt::Horizontal);
  QLabel* value_ = make_label({}, TextRole::Muted);
};

}  // namespace eigenface::ui
