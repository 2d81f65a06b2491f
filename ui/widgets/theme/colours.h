#pragma once

#include <QColor>
#include <functional>

namespace eigenface::ui {

/// The colours of data, from Okabe and Ito's set, which colour-blind readers can tell apart.
enum class Ink { Blue, Orange, Green, Red, Purple, Sky, Yellow, Grey, Text };

struct Colours {
  bool dark = false;
  QColor window;   ///< Behind the cards.
  QColor surface;  ///< Cards, lists and plots.
  QColor sunken;   ///< Tracks, hovered rows and empty picture frames.
  QColor border;
  QColor text;
  QColor muted;  ///< Captions and hints.
  QColor accent;
  QColor accent_soft;  ///< Behind what is selected.
  QColor on_accent;

  QColor ink(Ink ink) const;
  /// One of many, for colouring by person. The first seven are the inks.
  QColor category(int index) const;
};

const Colours& light_colours();
const Colours& dark_colours();
/// Those of the theme in use. Ask for them when painting, so that a new theme takes effect.
const Colours& colours();
/// While `paint` runs, `colours()` are those of paper, whatever the theme.
void with_light_colours(const std::function<void()>& paint);

}  // namespace eigenface::ui
