#pragma once

#include <QString>

namespace eigenface::ui {

/// Installs the translators for "en" or "zh_CN". Widgets that exist keep their old texts.
void install_language(const QString& code);

/// The one in use.
QString current_language();

/// The one chosen in the menu, or else the locale's if we have it, or else English.
QString preferred_language();

}  // namespace eigenface::ui
