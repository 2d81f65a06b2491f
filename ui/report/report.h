#pragma once

#include <QCoreApplication>
#include <QString>

#include "ui/charts/figures/figure.h"
#include "ui/report/study.h"

namespace eigenface::ui {

/// One HTML page that needs no other file.
class Report {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::Report)

 public:
  void add(const Figure& figure);
  /// `command` makes it again, after whatever `advice` says to do first.
  std::string html(const Study& study, const QString& command, const QString& advice) const;

 private:
  static QString facts(const Study& study);

  QString figures_;
  int count_ = 0;
};

}  // namespace eigenface::ui
