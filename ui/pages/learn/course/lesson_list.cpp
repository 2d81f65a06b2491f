#include "ui/pages/learn/course/lesson_list.h"

#include <QSettings>
#include <algorithm>
#include <array>

namespace eigenface::ui {

// Each is defined at the end of its lesson's file.
using MakeLesson = Lesson*(Document&);
MakeLesson direction_lesson, covariance_lesson, rules_lesson, space_lesson, units_lesson,
    pixels_lesson, eigenfaces_lesson, trick_lesson, iteration_lesson, recognising_lesson,
    failures_lesson, patches_lesson, filling_lesson, beyond_lesson, table_lesson;

namespace {

struct ListedLesson {
  const char* name;  ///< Also of its texts in resources/lessons.
  MakeLesson* make;
  LessonPlan plan;  ///< The shortest that has room for it.
};

constexpr auto kLessons = std::to_array<ListedLesson>({
    {"direction", direction_lesson, LessonPlan::Short},
    {"covariance", covariance_lesson, LessonPlan::Long},
    {"rules", rules_lesson, LessonPlan::Long},
    {"space", space_lesson, LessonPlan::Long},
    {"units", units_lesson, LessonPlan::Long},
    {"pixels", pixels_lesson, LessonPlan::Short},
    {"eigenfaces", eigenfaces_lesson, LessonPlan::Short},
    {"trick", trick_lesson, LessonPlan::Short},
    {"iteration", iteration_lesson, LessonPlan::Long},
    {"recognising", recognising_lesson, LessonPlan::Short},
    {"failures", failures_lesson, LessonPlan::Short},
    {"patches", patches_lesson, LessonPlan::Everything},
    {"filling", filling_lesson, LessonPlan::Long},
    {"beyond", beyond_lesson, LessonPlan::Everything},
    {"table", table_lesson, LessonPlan::Everything},
});

}  // namespace

QStringList lessons_of(LessonPlan plan) {
  QStringList names;
  for (const ListedLesson& lesson : kLessons) {
    if (lesson.plan <= plan) names << lesson.name;
  }
  return names;
}

Lesson* make_lesson(const QString& name, Document& document) {
  const auto has_name = [&](const ListedLesson& lesson) { return name == lesson.name; };
  return std::ranges::find_if(kLessons, has_name)->make(document);
}

QStringList saved_course() {
  const QStringList all = lessons_of(LessonPlan::Everything);
  QStringList names = QSettings().value("lessons").toStringList();
  names.removeIf([&](const QString& name) { return !all.contains(name); });
  names.removeDuplicates();
  return names.isEmpty() ? all : names;
}

void save_course(const QStringList& names) {
  // Whoever keeps them all also gets the lessons of a later release.
  const bool all = names == lessons_of(LessonPlan::Everything);
  QSettings().setValue("lessons", all ? QStringList() : names);
}

}  // namespace eigenface::ui
