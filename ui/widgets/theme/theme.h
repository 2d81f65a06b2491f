#pragma once

#include <QIcon>
#include <QString>

namespace eigenface::ui {

enum class Scheme { System, Light, Dark };

struct Theme {
  Scheme scheme = Scheme::System;
  bool presentation = false;  ///< Larger text, for a projector.
};

/// The one last chosen in the View menu.
Theme saved_theme();

/// Sets the application's palette and font, and then its style sheet.
void apply_theme(const Theme& theme);
/// The two halves. Widgets are built faster between them: under a style sheet, Qt restyles each
/// one whenever it or anything round it gets a parent.
void apply_palette_and_font(const Theme& theme);
void apply_style_sheet();

/// The line drawing `resources/icons/NAME.svg`, in the colour of the text around it.
QIcon icon(const QString& name);
/// The same in the colour of a primary button's text.
QIcon icon_on_accent(const QString& name);

/// The gap between cards, and their padding.
constexpr int kGap = 12;

}  // namespace eigenface::ui
