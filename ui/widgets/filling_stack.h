#pragma once

#include <QStackedWidget>

namespace eigenface::ui {

/// A stack that takes the room it is given. A plain one asks all its pages what they would like,
/// and so measures the hidden pages' text again whenever a number changes on the visible one.
class FillingStack : public QStackedWidget {
 public:
  FillingStack() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); }

  QSize sizeHint() const override { return {}; }
  QSize minimumSizeHint() const override { return {}; }
  bool hasHeightForWidth() const override { return false; }
};

}  // namespace eigenface::ui
