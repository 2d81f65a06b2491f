#include "ui/widgets/theme/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QResource>
#include <QSettings>
#include <QStyle>
#include <QSvgRenderer>

#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {

/// Colours the drawing as it is painted, so that icons follow the theme and stay sharp.
class LineIcon : public QIconEngine {
 public:
  LineIcon(const QString& name, QColor Colours::*colour)
      : drawing_(QResource(":/icons/" + name + ".svg").uncompressedData()), colour_(colour) {}

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    const QColor colour = mode == QIcon::Disabled ? colours().text
                          : state == QIcon::On    ? colours().accent
                                                  : colours().*colour_;
    QSvgRenderer renderer(QByteArray(drawing_).replace("currentColor", colour.name().toLatin1()));
    painter->save();
    if (mode == QIcon::Disabled) painter->setOpacity(0.35);
    // A wide rectangle leaves a gap before a button's text.
    const int side = std::min(rect.width(), rect.height());
    renderer.render(painter, QRect(rect.topLeft(), QSize(side, side)));
    painter->restore();
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap result(size);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    paint(&painter, result.rect(), mode, state);
    return result;
  }

  QIconEngine* clone() const override { return new LineIcon(*this); }

 private:
  QByteArray drawing_;
  QColor Colours::*colour_;
};

QPalette palette_of(const Colours& scheme) {
  QPalette palette(scheme.surface, scheme.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                          QPalette::ToolTipText, QPalette::HighlightedText}) {
    palette.setColor(role, scheme.text);
    palette.setColor(QPalette::Disabled, role, scheme.muted);
  }
  palette.setColor(QPalette::Base, scheme.surface);
  palette.setColor(QPalette::AlternateBase, scheme.window);
  palette.setColor(QPalette::ToolTipBase, scheme.surface);
  palette.setColor(QPalette::PlaceholderText, scheme.muted);
  palette.setColor(QPalette::Highlight, scheme.accent);
  palette.setColor(QPalette::HighlightedText, scheme.on_accent);
  palette.setColor(QPalette::Link, scheme.accent);
  palette.setColor(QPalette::Mid, scheme.border);
  return palette;
}

}  // namespace

Theme saved_theme() {
  const QSettings settings;
  return {static_cast<Scheme>(settings.value("scheme").toInt()),
          settings.value("presentation").toBool()};
}

void apply_theme(const Theme& theme) {
  apply_palette_and_font(theme);
  apply_style_sheet();
}

void apply_palette_and_font(const Theme& theme) {
  // What the desktop chose can be read only before it is replaced.
  static const bool system_is_dark = colours().dark;
  static const double system_points = std::max(QApplication::font().pointSizeF(), 10.0);

  const bool dark = theme.scheme == Scheme::System ? system_is_dark : theme.scheme == Scheme::Dark;
  if (qApp->styleSheet().isEmpty()) QApplication::setStyle("Fusion");
  QFont font = QApplication::font();
  if (!font.families().contains("Inter")) font.setFamilies({"Inter", font.family()});
  font.setPointSizeF(system_points * (theme.presentation ? 1.25 : 1));
  QApplication::setFont(font);
  QApplication::setPalette(palette_of(dark ? dark_colours() : light_colours()));
}

void apply_style_sheet() {
  const Colours& scheme = colours();
  const auto tint = [&](Ink ink) {
    QColor colour = scheme.ink(ink);
    colour.setAlpha(40);
    return colour.name(QColor::HexArgb);
  };
  const std::initializer_list<std::pair<const char*, QString>> values = {
      {"@window", scheme.window.name()},
      {"@surface", scheme.surface.name()},
      {"@sunken", scheme.sunken.name()},
      {"@border", scheme.border.name()},
      {"@text", scheme.text.name()},
      {"@muted", scheme.muted.name()},
      {"@accent", scheme.accent.name()},
      {"@soft", scheme.accent_soft.name()},
      {"@on-accent", scheme.on_accent.name()},
      {"@warning", tint(Ink::Orange)},
      {"@error", tint(Ink::Red)},
      {"@success", tint(Ink::Green)},
      {"@title-size", QString::number(1.4 * QApplication::font().pointSizeF()) + "pt"}};
  QString sheet = QResource(":/theme/style.qss").uncompressedData();
  for (const auto& [name, value] : values) sheet.replace(name, value);
  qApp->setStyleSheet(sheet);
}

QIcon icon(const QString& name) { return QIcon(new LineIcon(name, &Colours::text)); }

QIcon icon_on_accent(const QString& name) { return QIcon(new LineIcon(name, &Colours::on_accent)); }

}  // namespace eigenface::ui
