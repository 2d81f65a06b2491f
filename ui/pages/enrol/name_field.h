#pragma once

#include <QLineEdit>

namespace eigenface::ui {

/// A field that has the focus most of the time, and so leaves to the window the Undo, Redo and
/// Paste that it has no use for.
class NameField : public QLineEdit {
 protected:
  bool event(QEvent* event) override;
};

}  // namespace eigenface::ui
