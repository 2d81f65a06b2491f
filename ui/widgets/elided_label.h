#pragma once

#include <QLabel>

namespace eigenface::ui {

/// One line of muted plain text that takes the room it is given, and ends in "…" if that is short.
class ElidedLabel : public QLabel {
 public:
  ElidedLabel();

 protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace eigenface::ui
