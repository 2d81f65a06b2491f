#include "ui/pages/learn/parts/formula.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QRegularExpression>
#include <algorithm>
#include <utility>

namespace eigenface::ui {

namespace {

struct TypeStyle {
  double size;
  Formula::Role role = Formula::Role::Symbol;
  bool tight = false;  ///< In an index, operators get no space around them.

  TypeStyle index() const { return {size * 0.68, role, true}; }
};

Formula tagged(Formula formula, const QString& tag, const QString& content) {
  formula.mathml = '<' + tag + '>' + content + "</" + tag.section(' ', 0, 0) + '>';
  return formula;
}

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
  fraction.rules.push_back({{QPointF(gap, axis), QPointF(fraction.width - gap, axis)}, style.role});
  return tagged(fraction, "mfrac", top.mathml + bottom.mathml);
}

Formula set_under(const Formula& term, const Formula& note, TypeStyle style) {
  const double tick = 0.14 * style.size;
  const double y = term.descent + 1.7 * tick;
  Formula whole{.width = std::max(term.width, note.width)};
  const double left = (whole.width - term.width) / 2;
  const double right = left + term.width;
  whole.place(term, {left, 0});
  whole.place(note, {(whole.width - note.width) / 2, y + 1.5 * tick + note.ascent});
  const QPolygonF bracket{{left, y - tick}, {left, y}, {right, y}, {right, y - tick}};
  whole.rules.push_back({bracket, Formula::Role::Note});
  return tagged(whole, "munder", term.mathml + "<mrow class=\"note\">" + note.mathml + "</mrow>");
}

Formula set_root(const Formula& term, TypeStyle style) {
  const double step = 0.2 * style.size;
  const double top = -term.ascent - step / 3;
  Formula root{.ascent = -top};
  root.place(term, {3 * step, 0});
  const QPolygonF sign{{0, -1.5 * step}, {step, step / 2}, {2.5 * step, top}, {root.width, top}};
  root.rules.push_back({sign, style.role});
  return tagged(root, "msqrt", term.mathml);
}

Formula set_hat(Formula term, TypeStyle style) {
  const QPointF peak(0.6 * term.width, -0.76 * style.size);
  const double arm = 0.15 * style.size;
  term.rules.push_back({{peak + QPointF(-arm, arm), peak, peak + QPointF(arm, arm)}, style.role});
  return tagged(term, "mover accent=\"true\"", term.mathml + "<mo>^</mo>");
}

/// Reads the source from left to right.
class Typesetter {
 public:
  explicit Typesetter(QString source) : source_(std::move(source)) {}

  /// Up to a closing brace or the end.
  Formula row(TypeStyle style) {
    Formula line;
    QString parts;
    while (at_ < source_.size() && !take("}")) {
      if (take(" ")) continue;
      const Formula part = with_indices(atom(style), style);
      line.place(part, {line.width, 0});
      parts += part.mathml;
    }
    return tagged(line, "mrow", parts);
  }

 private:
  bool take(const QString& word) {
    if (!QStringView(source_).mid(at_).startsWith(word)) return false;
    at_ += word.size();
    return true;
  }

  /// An index and an exponent stand one above the other.
  Formula with_indices(const Formula& base, TypeStyle style) {
    const Formula low = take("_") ? atom(style.index()) : Formula{};
    Formula high = take("^") ? atom(style.index()) : Formula{};
    if (take("\\T")) high = set_text("T", style.index());
    Formula whole = base;
    QString tag = "m";
    if (low.width > 0) {
      whole.place(low, {base.width, 0.22 * style.size});
      tag += "sub";
    }
    if (high.width > 0) {
      whole.place(high, {base.width, -0.42 * style.size});
      tag += "sup";
    }
    return tag == "m" ? base : tagged(whole, tag, base.mathml + low.mathml + high.mathml);
  }

  static Formula set_text(const QString& text, TypeStyle style, const QString& tag = "mtext") {
    return tagged(set_glyphs(text, style), tag, text.toHtmlEscaped().replace(' ', QChar::Nbsp));
  }

  QString words() {
    const QString text = source_.mid(at_).section('}', 0, 0);
    at_ += text.size() + 1;
    return text;
  }

  Formula atom(TypeStyle style) {
    if (take("{")) return row(style);
    if (take("\\text{")) return set_text(words(), style);
    if (take("\\live{")) {
      const QString tag = "mn data-value=\"" + words().toHtmlEscaped() + '"';
      take("{");
      return set_text(words(), {style.size, Formula::Role::Live}, tag);
    }
    if (take("\\quad")) return tagged({.width = 2 * style.size}, "mspace width=\"2em\"", {});
    if (take("\\;")) return tagged({.width = 0.25 * style.size}, "mspace width=\"0.25em\"", {});
    if (take("\\hat")) return set_hat(atom(style), style);
    if (take("\\sqrt")) return set_root(atom(style), style);
    if (take("\\sum"))
      return padded(set_text("Σ", {1.25 * style.size, style.role}), 2, 0.08 * style.size);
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
    const bool letter = !sign.isEmpty() && sign[0].isLetter();
    const bool spaced = QString("⇒⇔=≈∝≤≥<→←+−×").contains(sign) && !style.tight;
    const char* tag = letter ? "mi" : spaced || sign == "," ? "mo" : "mn";
    Formula set = tagged(set_glyphs(sign, style, letter), tag, sign.toHtmlEscaped());
    if (sign == ",") set.width += 0.2 * style.size;
    if (!spaced) return set;
    return padded(set, (QString("⇒⇔").contains(sign) ? 0.9 : 0.26) * style.size);
  }

  static Formula padded(const Formula& part, double space, double drop = 0) {
    Formula whole{.width = part.width + 2 * space, .mathml = part.mathml};
    whole.place(part, {space, drop});
    return whole;
  }

  QString source_;
  qsizetype at_ = 0;
};

QColor colour_of(Formula::Role role, const Colours& scheme) {
  if (role == Formula::Role::Live) return scheme.accent;
  return role == Formula::Role::Note ? scheme.muted : scheme.text;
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

void Formula::paint(QPainter& painter, QPointF at, const Colours& scheme) const {
  painter.save();
  painter.translate(at);
  for (const Glyphs& run : glyphs) {
    painter.setFont(run.font);
    painter.setPen(colour_of(run.role, scheme));
    painter.drawText(run.at, run.text);
  }
  const double weight = glyphs.empty() ? 1 : std::max(1.1, glyphs[0].font.pixelSize() / 18.0);
  for (const Rule& rule : rules) {
    painter.setPen(QPen(colour_of(rule.role, scheme), weight));
    painter.drawPolyline(rule.line);
  }
  painter.restore();
}

QString Formula::plain_text() const {
  QStringList parts;
  for (const Glyphs& run : glyphs) parts << run.text.trimmed();
  return parts.join(' ');
}

Formula typeset(const QString& source, double size) { return Typesetter(source).row({size}); }

QString formula_mathml(const QString& source) {
  QString all;
  for (const QString& part :
       source.split(QRegularExpression(R"(\\quad|(?=[⇒⇔]))"), Qt::SkipEmptyParts))
    all += "<math displaystyle=\"true\">" + typeset(part, 16).mathml + "</math>";
  return all;
}

}  // namespace eigenface::ui
