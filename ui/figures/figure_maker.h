#pragma once

#include <QCoreApplication>
#include <vector>

#include "core/evaluation/reconstruction_groups.h"
#include "ui/charts/chart.h"
#include "ui/figures/figure_data.h"
#include "ui/figures/figure_spec.h"
#include "ui/widgets/drawing/contact_sheet.h"

namespace eigenface::ui {

struct MadeFigure {
  Figure figure;
  QStringList notes;
  std::shared_ptr<const FigureData> data;
};

/// On any thread. The `earlier` data of the same project is used again if it serves. Throws
/// `Error`.
MadeFigure make_figure(const Project& project, const FigureSpec& spec, const FaceFinder& finder,
                       const Job& job, std::shared_ptr<const FigureData> earlier = {});

/// Makes one figure from the data. `kinds` says how each kind is made.
class FigureMaker {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FigureMaker)

 public:
  /// The data, the finder and the job must outlive it.
  FigureMaker(const FigureData& data, FigureSpec spec, const FaceFinder& finder, const Job& job)
      : data_(data), spec_(std::move(spec)), finder_(finder), job_(job) {}

  /// With its name, caption and small print. Throws `Error` if the data does not allow it.
  Figure make();
  /// Where the figure differs from what was asked, and why.
  const QStringList& notes() const { return notes_; }

  static std::vector<FigureKind> kinds();

 private:
  // basis_figures.cpp
  Figure faces();
  Figure mean_face();
  Figure eigenfaces();
  Figure fisherfaces();
  Figure spectrum();
  Figure cumulative_variance();
  Figure scatter();
  /// The chosen ones of `rank` directions, as `picture_of` shows each, and perhaps the mean face.
  std::vector<CaptionedPicture> directions(
      int rank, const std::function<CaptionedPicture(int number)>& picture_of);
  // reconstruction_figures.cpp
  Figure reconstructions();
  Figure error_by_k();
  std::vector<FramedPicture> faces_to_rebuild();
  std::vector<FramedPicture> framed(const QString& source);
  // test_figures.cpp
  Figure matches();
  Figure mistakes();
  Figure comparison();
  /// With the numbers that `curves_of` has under this name.
  Figure curve(Chart (*chart_of)(const Evaluation&), const std::string& name) const;

  const FaceCloud& cloud() const { return *data_.cloud; }
  const Model& model() const { return data_.model(); }
  const Basis& basis() const { return *model().basis; }
  const Evaluation& evaluation() const { return *data_.evaluation; }
  /// The faces asked for, each once and in that order. Throws `Error` for a name that fits none.
  std::vector<int> chosen_members() const;
  /// Those asked for, of the `rank` that there are.
  std::vector<int> chosen_components(int rank);
  /// The values of k, each once, as far as the basis allows.
  std::vector<int> chosen_counts();
  /// In the columns that were asked for, or else in `columns`, or else in the usual ones.
  Figure sheet(const QString& title, const std::vector<CaptionedPicture>& pictures,
               std::optional<Sheet> numbers, const QString& caption, int columns = 0) const;
  /// Keeps the points at these values of x, which all the series have. With none, it keeps all.
  static void keep_points(Chart& chart, std::vector<int> places);
  static void check_room(std::size_t pictures);

  const FigureData& data_;
  const FigureSpec spec_;
  const FaceFinder& finder_;
  const Job& job_;
  QStringList notes_;
};

}  // namespace eigenface::ui
