#pragma once

#include <QCoreApplication>
#include <vector>

#include "ui/report/destinations.h"
#include "ui/report/report.h"
#include "ui/report/study.h"
#include "ui/report/study_request.h"

namespace eigenface::ui {

/// Writes an assignment's figures and report. Any thread may make one, which does the slow work
/// and checks the destinations; the window's thread then draws, a figure at a time.
class FigureWriter {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FigureWriter)

 public:
  /// `project` is what `request` opens. The `further` figures follow its own.
  FigureWriter(const Project& project, const StudyRequest& request, Destinations destinations,
               const FaceFinder& finder, const Job& job = {},
               const std::vector<Figure>& further = {});

  /// Something to do before the report's command works.
  void set_advice(const QString& advice) { advice_ = advice; }
  /// Writes one figure, and the report after the last. Throws `Error`.
  void write_next();
  bool is_done() const { return written_ == figures_.size(); }
  double progress() const {
    return static_cast<double>(written_) / static_cast<double>(figures_.size());
  }

  const QStringList& notes() const { return study_.notes; }
  /// What went where, a sentence for each destination.
  QStringList outcome() const;

 private:
  Study study_;
  std::vector<Figure> figures_;
  Destinations destinations_;
  QString command_;
  QString advice_;
  Report report_;
  std::size_t written_ = 0;
};

}  // namespace eigenface::ui
