#include "ui/pages/learn/lesson_text.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextCursor>
#include <QTextDocument>
#include <algorithm>

namespace eigenface::ui {

namespace {

QString with_values(QString text, const LiveValues& values, const QString& form = "%1") {
  static const QRegularExpression slot(R"(\[\[(\w+)\]\])");
  for (auto found = slot.match(text); found.hasMatch(); found = slot.match(text)) {
    text.replace(found.captured(), form.arg(values.value(found.captured(1), "…")));
  }
  return text;
}

void add_line(StepText& step, const QString& line) {
  const QString mark = line.section(' ', 0, 0);
  const QString rest = line.section(' ', 1);
  if (mark == "?") {
    step.ask = rest;
  } else if (mark == ">") {
    step.sentence = rest;
  } else if (mark.startsWith("$$")) {
    step.formula = rest;
    step.presents_formula = mark.endsWith('!');
  } else {
    step.prose += line + '\n';
  }
}

void add_line(Question& question, const QString& line) {
  if (line.isEmpty()) return;
  question.choices.push_back(
      {line.mid(2).section(" | ", 0, 0), line.section(" | ", 1), line.startsWith('+')});
}

}  // namespace

StepText StepText::filled(const LiveValues& values) const {
  return {title,
          with_values(prose, values),
          with_values(formula, values, "\\live{%1}"),
          with_values(sentence, values),
          with_values(ask, values),
          presents_formula};
}

int Question::answer() const {
  return static_cast<int>(std::ranges::find_if(choices, &Choice::right) - choices.begin());
}

LessonText read_lesson(const QString& name, const QString& language) {
  QFile file(QString(":/lessons/%1/%2.md").arg(language, name));
  if (!file.exists()) file.setFileName(QString(":/lessons/en/%1.md").arg(name));
  LessonText lesson;
  if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) return lesson;
  for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
    if (line.startsWith("# ")) {
      lesson.title = line.mid(2);
    } else if (line.startsWith("## ")) {
      lesson.steps.push_back({line.mid(3)});
    } else if (line.startsWith("### ")) {
      lesson.questions.push_back({line.mid(4)});
    } else if (!lesson.questions.empty()) {
      add_line(lesson.questions.back(), line);
    } else if (!lesson.steps.empty()) {
      add_line(lesson.steps.back(), line);
    }
  }
  return lesson;
}

QString prose_html(const QString& markdown, double points) {
  QTextDocument document;
  document.setMarkdown(markdown);
  QTextBlockFormat spacing;
  spacing.setLineHeight(108, QTextBlockFormat::ProportionalHeight);
  spacing.setTopMargin(0);
  spacing.setBottomMargin(0.85 * points);
  QTextCursor everything(&document);
  everything.select(QTextCursor::Document);
  everything.mergeBlockFormat(spacing);
  QTextCharFormat size;
  size.setFontPointSize(points);
  everything.mergeCharFormat(size);
  return document.toHtml();
}

}  // namespace eigenface::ui
