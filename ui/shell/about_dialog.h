#pragma once

#include <QDialog>

namespace eigenface::ui {

/// What the program is for, where it keeps faces, and the licences of what it is built on.
class AboutDialog : public QDialog {
  Q_OBJECT

 public:
  explicit AboutDialog(QWidget* parent);
};

}  // namespace eigenface::ui
