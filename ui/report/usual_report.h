#pragma once

#include <QCoreApplication>
#include <filesystem>
#include <vector>

#include "core/output/output.h"
#include "core/project/report.h"
#include "ui/figures/figure_data.h"
#include "ui/widgets/drawing/figure.h"

namespace eigenface::ui {

/// The figures that most assignments ask for, all at once. Any thread may make and write them.
class UsualReport {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::UsualReport)

 public:
  UsualReport(const Project& project, const FaceFinder& finder, const Job& job);

  /// Every file that `write_folder` may write.
  static std::vector<std::string> file_names();

  const std::vector<Figure>& figures() const { return figures_; }
  const QStringList& notes() const { return data_.notes; }
  /// A table of the set, the recipe and the score, with the `command`, and then the figures.
  Report report(const QString& command) const;
  /// Each figure as PNG, PDF and SVG, and its numbers as CSV.
  void write_folder(const std::filesystem::path& folder, const Output& output,
                    const Job& job) const;

 private:
  ReportItem facts() const;

  FigureData data_;
  std::vector<Figure> figures_;
};

}  // namespace eigenface::ui
