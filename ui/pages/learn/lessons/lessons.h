#pragma once

#include "ui/pages/learn/lesson.h"

namespace eigenface::ui {

// The seven lessons, in order. Each is made without a parent.
Lesson* direction_lesson(Document& document);
Lesson* rules_lesson(Document& document);
Lesson* units_lesson(Document& document);
Lesson* eigenfaces_lesson(Document& document);
Lesson* trick_lesson(Document& document);
Lesson* recognising_lesson(Document& document);
Lesson* failures_lesson(Document& document);

/// Gives a widget the object name that tests look for.
template <typename Widget>
Widget* named(const QString& name, Widget* widget) {
  widget->setObjectName(name);
  return widget;
}

}  // namespace eigenface::ui
