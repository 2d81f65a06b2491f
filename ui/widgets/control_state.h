#pragma once

#include <QVariant>

class QWidget;

namespace eigenface::ui {

/// What the user has chosen in a standard control, in a form that no language changes.
QVariant state_of(const QWidget* control);

/// Chooses it again as the user would, so that the control's signals fire.
void set_state(QWidget* control, const QVariant& state);

}  // namespace eigenface::ui
