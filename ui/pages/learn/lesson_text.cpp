#include "ui/pages/learn/lesson_text.h"

#include <QFile>
#include <QRegularExpression>

namespace eigenface::ui {

namespace {

QString with_values(QString text, const LiveValues& values, const QString& form) {
  static const QRegularExpression slot(R"(\[\[(\w+)\]\])");
  for (auto found = slot.match(text); found.hasMatch(); found = slot.match(text)) {
    text.replace(found.captured(), form.arg(values.value(found.captured(1), "…")));
  }
  return text;
}

}  // namespace

StepText StepText::filled(const LiveValues& values) const {
  return {title, with_values(prose, values, "%1"), with_values(formula, values, "\\live{%1}")};
}

LessonText read_lesson(const QString& name, const QString& language) {
  QFile file(QString(":/lessons/%1/%2.md").arg(language, name));
  if (!file.exists()) file.setFileName(QString(":/lessons/en/%1.md").arg(name));
  file.open(QIODevice::ReadOnly | QIODevice::Text);
  LessonText lesson;
  for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
    if (line.startsWith("# ")) {
      lesson.title = line.mid(2);
    } else if (line.startsWith("## ")) {
      lesson.steps.push_back({line.mid(3)});
    } else if (line.startsWith("$$ ")) {
      lesson.steps.back().formula = line.mid(3);
    } else if (!lesson.steps.empty()) {
      lesson.steps.back().prose += line + '\n';
    }
  }
  return lesson;
}

}  // namespace eigenface::ui
