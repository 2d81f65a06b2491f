#pragma once

#include <QMap>
#include <QString>
#include <optional>
#include <vector>

namespace eigenface::ui {

/// The numbers that a step shows, by the names that its text gives them.
using LiveValues = QMap<QString, QString>;

/// In plain text.
struct Question {
  struct Choice {
    QString text;
    QString explanation;
    bool right = false;
  };

  QString text;
  std::vector<Choice> choices{};

  int answer() const;
};

/// The words of a step or a quiz. The titles are plain text, and the rest but the formula is HTML.
struct StepText {
  QString title{};
  QString name{};     ///< "LESSON/STEP", as a plan calls it.
  QString section{};  ///< Its lesson's title.
  int number = 0;     ///< In its lesson, from 0.
  int minutes = 1;
  QString prose{};
  QString task{};      ///< What to try, which is shown only beside the live pictures.
  QString formula{};   ///< In the notation of `typeset`.
  QString sentence{};  ///< What a presentation shows in place of the prose.
  QString ask{};       ///< Put to the class before the step is revealed.
  bool presents_formula = false;
  std::optional<Question> quiz{};

  QString lesson() const { return name.section('/', 0, 0); }
  QString heading() const { return quiz ? quiz->text : title; }
  /// Each `[[name]]` becomes its value, or "…" until there is one.
  StepText filled(const LiveValues& values) const;
};

struct LessonText {
  QString title;
  QString summary;              ///< One sentence of HTML.
  std::vector<StepText> steps;  ///< The quizzes come last.
};

/// Reads `resources/lessons/LANGUAGE/NAME.md`; English stands in for a missing translation. Of
/// Markdown it knows **bold** and *italics*.
///
///     # The lesson's title
///     = What a lecture's summary says of it
///     ## A step's title
///     @ its-name its-minutes
///     ? What the class is asked first, if anything
///     > The sentence for a presentation
///     Paragraphs, one on a line. They are also printed, so they ask for no dragging.
///     ! What to try
///     $$ The formula. With $$! a presentation shows it too
///     ### A closing question
///     + The right answer | Why it is right
///     - A wrong answer | Why it is wrong
LessonText read_lesson(const QString& name, const QString& language);

/// A teacher's text as HTML: a paragraph for each line, or a bullet if it starts with a dash.
QString own_html(const QString& text);

/// For reading at length, with airy paragraphs.
QString airy(const QString& html, double points);

}  // namespace eigenface::ui
