#include "ui/shell/double_click_guard.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QEvent>
#include <QVariant>

namespace eigenface::ui {

DoubleClickGuard::DoubleClickGuard(QObject* parent) : QObject(parent) {
  QCoreApplication::instance()->installEventFilter(this);
}

bool DoubleClickGuard::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) pressed_ = watched;
  return event->type() == QEvent::MouseButtonDblClick && qobject_cast<QAbstractButton*>(watched) &&
         (watched != pressed_ || watched->property("is_bin").toBool());
}

}  // namespace eigenface::ui
