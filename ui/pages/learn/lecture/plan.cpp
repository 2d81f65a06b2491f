#include "ui/pages/learn/lecture/plan.h"

#include <QCoreApplication>
#include <numeric>

#include "core/images/codec.h"
#include "ui/document/language.h"
#include "ui/pages/learn/lecture/lesson_list.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

namespace {
constexpr int kMostSlidePixels = 1600 * 1000;
}  // namespace

void LecturePlan::add_lesson(const QString& name) {
  for (const StepText& step : read_lesson(name, "en").steps) add({step.name, step.minutes});
}

int LecturePlan::start_of(std::size_t item) const {
  return std::accumulate(items.data(), items.data() + item, 0,
                         [](int sum, const PlanItem& earlier) { return sum + earlier.minutes; });
}

LecturePlan plan_of_lessons(const QStringList& names) {
  LecturePlan plan;
  for (const QString& name : names) plan.add_lesson(name);
  return plan;
}

std::vector<StepText> texts_of(const LecturePlan& plan) {
  QMap<QString, StepText> steps;
  QMap<QString, QString> summaries;
  for (const QString& name : lesson_names()) {
    const LessonText lesson = read_lesson(name, current_language());
    summaries[name] = "<li>" + lesson.summary + "</li>";
    for (const StepText& step : lesson.steps) steps[step.name] = step;
  }
  std::vector<StepText> texts;
  QString taught;
  for (const PlanItem& item : plan.items) {
    if (item.is_summary()) {
      texts.push_back({.title = QCoreApplication::translate("eigenface::ui::LearnPage", "Summary"),
                       .prose = "<ul>" + taught + "</ul>" + own_html(item.text)});
    } else if (item.is_own()) {
      texts.push_back({.title = item.title, .prose = own_html(item.text)});
    } else {
      taught += summaries.take(texts.emplace_back(steps.value(item.step)).lesson());
    }
  }
  return texts;
}

QByteArray read_slide_picture(const std::filesystem::path& path) {
  return QByteArray::fromStdString(encode_png(read_colour_image(path, kMostSlidePixels)));
}

QImage slide_picture(const PlanItem& item) {
  if (item.picture.isEmpty()) return {};
  return to_qimage(decode_colour_image(item.picture.toStdString(), {}, kMostSlidePixels));
}

}  // namespace eigenface::ui
