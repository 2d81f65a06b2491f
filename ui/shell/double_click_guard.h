#pragma once

#include <QObject>
#include <QPointer>

namespace eigenface::ui {

/// The first click of a double-click can turn the page, close a dialog or move the layout. This
/// keeps the second from a button that was not under the first, and from every bin.
class DoubleClickGuard : public QObject {
 public:
  explicit DoubleClickGuard(QObject* parent);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QPointer<QObject> pressed_;
};

}  // namespace eigenface::ui
