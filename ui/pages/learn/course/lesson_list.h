#pragma once

#include <QStringList>

namespace eigenface::ui {

class Document;
class Lesson;

/// The plans of docs/lesson-plan.md. Each holds the lessons of those before it.
enum class LessonPlan { Short, Long, Everything };

/// The names of its lessons, in order.
QStringList lessons_of(LessonPlan plan);

/// Without a parent. `name` is one of those above.
Lesson* make_lesson(const QString& name, Document& document);

/// The lessons that the teacher picked, in their order: all of them until some are saved.
QStringList saved_course();
void save_course(const QStringList& names);

}  // namespace eigenface::ui
