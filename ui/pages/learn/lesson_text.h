#pragma once

#include <QMap>
#include <QString>
#include <vector>

namespace eigenface::ui {

/// The numbers that a step shows, by the names that its text gives them.
using LiveValues = QMap<QString, QString>;

struct StepText {
  QString title;
  QString prose{};    ///< Markdown.
  QString formula{};  ///< In the notation of `typeset`.

  /// Each `[[name]]` becomes its value, or "…" until there is one.
  StepText filled(const LiveValues& values) const;
};

struct LessonText {
  QString title;
  std::vector<StepText> steps;
};

/// Reads `resources/lessons/LANGUAGE/NAME.md`: a `# Title`, and for each step a `## Title`, its
/// paragraphs, and its formula on a line that begins with `$$`. English stands in for a missing
/// translation.
LessonText read_lesson(const QString& name, const QString& language);

}  // namespace eigenface::ui
