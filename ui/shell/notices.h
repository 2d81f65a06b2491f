#pragma once

#include "ui/shell/main_window.h"

namespace eigenface::ui {

/// Decides what the window's banner says: failures, a file that changed, and offers of help.
class Notices : public QObject {
  Q_OBJECT

 public:
  explicit Notices(MainWindow& window);

  /// Offers the work that a crash left behind, or else real faces to a first-time user.
  void greet();
  /// If the notice that was `shown` before a change of language is ours, says it in the new one.
  void repeat(const QString& shown);

 private:
  /// `write` fills the banner, and may be called again in another language.
  void say(std::function<void(Banner&)> write);
  void follow(Changes changes);
  void offer_photos_preset();
  void offer_lighter_size();
  void offer_patches();
  void offer_trimming();
  void trim_photos();
  void report_enrolment(const Newcomer& newcomer);
  void report_changed_file();
  bool offer_recovery();

  MainWindow& window_;
  Document& document_ = window_.document();
  Task inspecting_{document_.tasks()};
  Task trimming_{document_.tasks()};
  QString failure_;  ///< The notice that the next edit outdates.
  std::function<void(Banner&)> write_;
  QString said_;
};

}  // namespace eigenface::ui
