#pragma once

#include <QImage>
#include <QPointer>
#include <QTimer>
#include <QWidget>
#include <functional>

namespace eigenface::ui {

/// Gives a picture or a plot its Save and Copy: as buttons just above it while the pointer or the
/// focus is on it, in its context menu, and as Ctrl+E and Ctrl+C. The target owns it.
class SaveAndCopy : public QObject {
  Q_OBJECT

 public:
  /// Copies `image()`, and saves it as a PNG named after the target's accessible name, unless
  /// there is a `save` that does better. A null image means that there is nothing yet.
  SaveAndCopy(QWidget* target, std::function<QImage()> image, std::function<void()> save = {});
  ~SaveAndCopy() override;

  /// One more button. `name` is that of its icon.
  void add(const QString& name, const QString& text, const QKeySequence& keys,
           const std::function<void()>& act);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  bool enable_actions();
  void show_buttons();
  void place_buttons();

  QWidget* target_;
  std::function<bool()> is_empty_;
  QList<QAction*> actions_;
  QPointer<QWidget> buttons_;  ///< A child of the window, so that it can lie outside the target.
  QTimer leaving_;
};

}  // namespace eigenface::ui
