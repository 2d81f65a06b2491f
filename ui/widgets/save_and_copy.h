#pragma once

#include <QImage>
#include <QWidget>
#include <functional>

namespace eigenface::ui {

/// Gives a picture or a plot its Save and Copy: as buttons while the pointer or the focus is on
/// it, in its context menu, and as Ctrl+E and Ctrl+C. The target owns it.
class SaveAndCopy : public QWidget {
  Q_OBJECT

 public:
  /// Copies `image()`, and saves it as a PNG named after the target's accessible name, unless
  /// there is a `save` that does better. A null image means that there is nothing yet.
  SaveAndCopy(QWidget* target, std::function<QImage()> image, std::function<void()> save = {});

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void add(const QString& name, const QString& text, const QKeySequence& keys,
           const std::function<void()>& act);
  void move_to_corner();
};

}  // namespace eigenface::ui
