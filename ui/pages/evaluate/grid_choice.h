#pragma once

#include <QStringList>
#include <QWidget>

#include "core/evaluation/grid.h"

class QLineEdit;
class QMenu;
class QPushButton;

namespace eigenface::ui {

/// Chooses a grid: values of k, and the classifiers, distances and methods to compare.
class GridChoice : public QWidget {
  Q_OBJECT

 public:
  GridChoice();

  /// Throws `Error` if the values of k cannot be read.
  GridAxes axes() const;
  /// The text for k, then the word of each value that is ticked.
  QStringList state() const;
  void set_state(const QStringList& state);

 signals:
  void submitted();

 private:
  QMenu* add_menu(const QString& name, const QString& title);
  void name_buttons();

  QLineEdit* components_;
  QMenu* classifiers_ = nullptr;
  QMenu* distances_ = nullptr;
  QMenu* methods_ = nullptr;
};

}  // namespace eigenface::ui
