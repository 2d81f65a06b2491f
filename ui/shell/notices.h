#pragma once

#include <QObject>

#include "ui/document/document.h"

namespace eigenface::ui {

class MainWindow;

/// Decides what the window's banner says: failures, a file that changed, and offers of help.
class Notices : public QObject {
  Q_OBJECT

 public:
  Notices(MainWindow& window, QObject* parent);

  /// Offers the work that a crash left behind, or else real faces to a first-time user.
  void greet();

 private:
  void follow(Changes changes);
  void offer_photos_preset();
  void report_changed_file();
  bool offer_recovery();

  MainWindow& window_;
  Task inspecting_;
  bool showing_failure_ = false;
};

}  // namespace eigenface::ui
