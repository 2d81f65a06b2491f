#include "ui/pages/learn/lecture/lesson_list.h"

#include <array>

#include "ui/pages/learn/lesson.h"

namespace eigenface::ui {

// Each is defined at the end of its lesson's file.
using MakeLesson = Lesson*(Document&);
MakeLesson direction_lesson, covariance_lesson, rules_lesson, space_lesson, units_lesson,
    pixels_lesson, eigenfaces_lesson, trick_lesson, iteration_lesson, recognising_lesson,
    failures_lesson, fisher_lesson, patches_lesson, filling_lesson, beyond_lesson, table_lesson;

namespace {

constexpr const char* kUsualDemo = "eigenfaces";

struct ListedLesson {
  const char* name;  ///< Also of its texts in resources/lessons.
  MakeLesson* make;
  const char* demo = kUsualDemo;
};

constexpr auto kLessons = std::to_array<ListedLesson>({
    {"direction", direction_lesson},
    {"covariance", covariance_lesson},
    {"rules", rules_lesson},
    {"space", space_lesson},
    {"units", units_lesson},
    {"pixels", pixels_lesson, "face_space"},
    {"eigenfaces", eigenfaces_lesson, "reconstruct"},
    {"trick", trick_lesson},
    {"iteration", iteration_lesson},
    {"recognising", recognising_lesson, "recognize"},
    {"failures", failures_lesson, "recognize"},
    {"fisher", fisher_lesson, "recognize"},
    {"patches", patches_lesson, "recognize"},
    {"filling", filling_lesson, "reconstruct"},
    {"beyond", beyond_lesson},
    {"table", table_lesson},
});

}  // namespace

QStringList lesson_names() {
  QStringList names;
  for (const ListedLesson& lesson : kLessons) names << lesson.name;
  return names;
}

Lesson* make_lesson(const QString& name, Document& document) {
  return named(name, kLessons.at(lesson_names().indexOf(name)).make(document));
}

QString demo_page_of(const QString& name) {
  const qsizetype place = lesson_names().indexOf(name);
  return place < 0 ? kUsualDemo : kLessons.at(place).demo;
}

}  // namespace eigenface::ui
