#pragma once

#include <QProgressBar>
#include <QStatusBar>

#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"

namespace eigenface::ui {

/// What is open, how it was trained and whose faces they are; and what runs in the background.
class StatusBar : public QStatusBar {
  Q_OBJECT

 public:
  explicit StatusBar(Document& document);

 private:
  void show_project(const Project& project);
  void show_work(const std::optional<Tasks::Status>& status);

  QLabel* summary_ = named("summary", new ElidedLabel);
  QWidget* work_ = named("status_area", new QWidget);
  QLabel* work_text_ = make_label();
  QProgressBar* progress_ = named({}, tr("Progress"), new QProgressBar);
};

}  // namespace eigenface::ui
