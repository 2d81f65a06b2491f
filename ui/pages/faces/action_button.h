#pragma once

#include <QAction>
#include <QToolButton>
#include <functional>

namespace eigenface::ui {

/// A button, and the same action in the context menu of `view`, where `keys` trigger it too.
QToolButton* make_action_button(QWidget* view, const QString& name, const QString& text,
                                const QString& icon_name, const QKeySequence& keys,
                                std::function<void()> act);

}  // namespace eigenface::ui
