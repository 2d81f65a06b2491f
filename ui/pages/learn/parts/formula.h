#pragma once

#include <QFont>
#include <QPolygonF>
#include <QRectF>
#include <QString>
#include <vector>

#include "ui/widgets/theme/colours.h"

class QPainter;

namespace eigenface::ui {

/// A typeset formula. Positions are from the left end of its baseline.
struct Formula {
  enum class Role { Symbol, Note, Live };

  struct Glyphs {
    QString text;
    QFont font;
    QPointF at;
    Role role;
  };
  struct Rule {
    QPolygonF line;
    Role role;
  };

  double width = 0;
  double ascent = 0;
  double descent = 0;
  std::vector<Glyphs> glyphs{};
  std::vector<Rule> rules{};
  QString mathml{};  ///< The same as one element.

  /// Puts another formula with its baseline starting at `at`, and grows to hold it.
  void place(const Formula& part, QPointF at);
  /// The room that it takes with its baseline starting at `at`.
  QRectF box(QPointF at = {}) const { return {at.x(), at.y() - ascent, width, ascent + descent}; }
  void paint(QPainter& painter, QPointF at, const Colours& scheme = colours()) const;
  /// The symbols in reading order, for screen readers.
  QString plain_text() const;
};

/// Sets a small part of TeX at `size` pixels: letters in italics, `_`, `^`, braces, `\frac{}{}`,
/// `\sqrt{}`, `\hat{}`, `\sum`, `\text{}`, `\quad` and `\;`. Other symbols are typed as they are.
/// It adds `\T` (transposed), `\under{term}{note}` and `\live{name}{number}`.
Formula typeset(const QString& source, double size);

/// One `<math>` element for each part between `\quad`s and before each arrow, so that a narrow page
/// can wrap them. A live number is `<mn data-value="NAME">`, and a note has the class "note".
QString formula_mathml(const QString& source);

}  // namespace eigenface::ui
