#pragma once

#include <QFont>
#include <QLineF>
#include <QString>
#include <vector>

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
    QLineF line;
    Role role;
  };

  double width = 0;
  double ascent = 0;
  double descent = 0;
  std::vector<Glyphs> glyphs{};
  std::vector<Rule> rules{};

  /// Puts another formula with its baseline starting at `at`, and grows to hold it.
  void place(const Formula& part, QPointF at);
  void paint(QPainter& painter) const;
  /// The symbols in reading order, for screen readers.
  QString plain_text() const;
};

/// Sets a small part of TeX at `size` pixels: letters in italics, `_`, `^`, braces, `\frac{}{}`,
/// `\sqrt{}`, `\hat{}`, `\sum`, `\text{}`, `\quad` and `\;`. Other symbols are typed as they are.
/// It adds `\T` (transposed), `\under{term}{note}` and `\live{number}`.
Formula typeset(const QString& source, double size);

}  // namespace eigenface::ui
