#include "ui/pages/learn/parts/formula.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <algorithm>
#include <utility>

#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {

struct TypeStyle {
  double size;
  Formula::Role role = Formula::Role::Symbol;
  bool tight = false;  ///< In an index, operators get no space around them.

  TypeStyle index() const { return {size * 0.68, role, true}; }
};

Formula set_glyphs(const QString& text, TypeStyle style, bool italic = false) {
  QFont font = QGuiApplication::font();
  if (style.role != Formula::Role::Note || italic) {
    font.setFamilies({"STIX Two Text", "Cambria", "P052", "Palatino", "DejaVu Serif"});
    font.setStyleHint(QFont::Serif);
  }
  font.setPixelSize(std::max(1, qRound(style.size)));
  font.setItalic(italic);
  const double slant = italic ? 0.06 * style.size : 0;
  return {QFontMetricsF(font).horizontalAdvance(text) + slant,
          0.76 * style.size,
          0.26 * style.size,
          {{text, font, {}, style.role}}};
}

Formula set_fraction(const Formula& top, const Formula& bottom, TypeStyle style) {
  const double axis = -0.28 * style.size;
  const double gap = 0.1 * style.size;
  Formula fraction{.width = std::max(top.width, bottom.width) + 4 * gap};
  fraction.place(top, {(fraction.width - top.width) / 2, axis - gap - top.descent});
  fraction.place(bottom, {(fraction.width - bottom.width) / 2, axis + 1.5 * gap + bottom.ascent});
  fraction.rules.push_back({{gap, axis, fraction.width - gap, axis}, style.role});
  return fraction;
}

Formula set_under(const Formula& term, const Formula& note, TypeStyle style) {
  const double tick = 0.14 * style.size;
  const double y = term.descent + 1.7 * tick;
  Formula whole{.width = std::max(term.width, note.width)};
  const double left = (whole.width - term.width) / 2;
  const double right = left + term.width;
  whole.place(term, {left, 0});
  whole.place(note, {(whole.width - note.width) / 2, y + 1.5 * tick + note.ascent});
  for (const QLineF& line : {QLineF(left, y - tick, left, y), QLineF(left, y, right, y),
                             QLineF(right, y, right, y - tick)}) {
    whole.rules.push_back({line, Formula::Role::Note});
  }
  return whole;
}

Formula set_root(const Formula& term, TypeStyle style) {
  const double step = 0.2 * style.size;
  const double top = -term.ascent - step / 3;
  Formula root{.ascent = -top};
  root.place(term, {3 * step, 0});
  for (const QLineF& line :
       {QLineF(0, -1.5 * step, step, step / 2), QLineF(step, step / 2, 2.5 * step, top),
        QLineF(2.5 * step, top, root.width, top)}) {
    root.rules.push_back({line, style.role});
  }
  return root;
}

Formula set_hat(Formula term, TypeStyle style) {
  const QPointF peak(0.6 * term.width, -0.76 * style.size);
  for (const double side : {-0.15, 0.15}) {
    term.rules.push_back({{peak, peak + QPointF(side, 0.15) * style.size}, style.role});
  }
  return term;
}

/// Reads the source from left to right.
class Typesetter {
 public:
  explicit Typesetter(QString source) : source_(std::move(source)) {}

  /// Up to a closing brace or the end.
  Formula row(TypeStyle style) {
    Formula line;
    double indices_at = 0;  // An index and an exponent stand one above the other.
    while (at_ < source_.size() && !take("}")) {
      if (take("_")) {
        line.place(atom(style.index()), {indices_at, 0.22 * style.size});
      } else if (take("^")) {
        line.place(atom(style.index()), {indices_at, -0.42 * style.size});
      } else if (take("\\T")) {
        line.place(set_glyphs("T", style.index()), {indices_at, -0.42 * style.size});
      } else if (!take(" ")) {
        line.place(atom(style), {line.width, 0});
        indices_at = line.width;
      }
    }
    return line;
  }

 private:
  bool take(const QString& word) {
    if (!QStringView(source_).mid(at_).startsWith(word)) return false;
    at_ += word.size();
    return true;
  }

  QString words() {
    const QString text = source_.mid(at_).section('}', 0, 0);
    at_ += text.size() + 1;
    return text;
  }

  Formula atom(TypeStyle style) {
    if (take("{")) return row(style);
    if (take("\\text{")) return set_glyphs(words(), style);
    if (take("\\live{")) return set_glyphs(words(), {style.size, Formula::Role::Live});
    if (take("\\quad")) return {.width = 2 * style.size};
    if (take("\\;")) return {.width = 0.25 * style.size};
    if (take("\\hat")) return set_hat(atom(style), style);
    if (take("\\sqrt")) return set_root(atom(style), style);
    if (take("\\sum"))
      return padded(set_glyphs("Σ", {1.25 * style.size, style.role}), 2, 0.08 * style.size);
    if (take("\\frac")) {
      const TypeStyle smaller{0.88 * style.size, style.role};
      const Formula top = atom(smaller);
      return set_fraction(top, atom(smaller), style);
    }
    if (take("\\under")) {
      const Formula term = atom(style);
      return set_under(term, atom({0.68 * style.size, Formula::Role::Note}), style);
    }
    return symbol(source_.mid(at_++, 1), style);
  }

  static Formula symbol(const QString& sign, TypeStyle style) {
    Formula set = set_glyphs(sign, style, !sign.isEmpty() && sign[0].isLetter());
    if (sign == ",") set.width += 0.2 * style.size;
    if (style.tight) return set;
    if (QString("⇒⇔").contains(sign)) return padded(set, 0.9 * style.size);
    return QString("=≤→←+−×").contains(sign) ? padded(set, 0.26 * style.size) : set;
  }

  static Formula padded(const Formula& part, double space, double drop = 0) {
    Formula whole{.width = part.width + 2 * space};
    whole.place(part, {space, drop});
    return whole;
  }

  QString source_;
  qsizetype at_ = 0;
};

QColor colour_of(Formula::Role role) {
  if (role == Formula::Role::Live) return colours().accent;
  return role == Formula::Role::Note ? colours().muted : colours().text;
}

}  // namespace

void Formula::place(const Formula& part, QPointF at) {
  for (Glyphs moved : part.glyphs) {
    moved.at += at;
    glyphs.push_back(std::move(moved));
  }
  for (const Rule& rule : part.rules) rules.push_back({rule.line.translated(at), rule.role});
  width = std::max(width, at.x() + part.width);
  ascent = std::max(ascent, part.ascent - at.y());
  descent = std::max(descent, part.descent + at.y());
}

void Formula::paint(QPainter& painter) const {
  for (const Glyphs& run : glyphs) {
    painter.setFont(run.font);
    painter.setPen(colour_of(run.role));
    painter.drawText(run.at, run.text);
  }
  const double weight = glyphs.empty() ? 1 : std::max(1.1, glyphs[0].font.pixelSize() / 18.0);
  for (const Rule& rule : rules) {
    painter.setPen(QPen(colour_of(rule.role), weight));
    painter.drawLine(rule.line);
  }
}

QString Formula::plain_text() const {
  QStringList parts;
  for (const Glyphs& run : glyphs) parts << run.text.trimmed();
  return parts.join(' ');
}

Formula typeset(const QString& source, double size) { return Typesetter(source).row({size}); }

}  // namespace eigenface::ui
