#include "ui/report/usual_report.h"

#include <algorithm>
#include <array>

#include "ui/document/text.h"
#include "ui/figures/figure_maker.h"
#include "ui/figures/scores/evaluation_words.h"
#include "ui/widgets/drawing/small_print.h"
#include "ui/widgets/recipe_words.h"
#include "ui/widgets/split_card.h"

namespace eigenface::ui {

namespace {

constexpr std::array kFigureEndings{".png", ".pdf", ".svg", ".csv"};

/// Those that the data allows; all of them without any.
std::vector<FigureSpec> usual_specs(const FigureData* data) {
  const int rank = data ? data->model().basis->count() : 2;
  const bool tested = !data || (data->evaluation && rank > 0);
  const auto has_image = [](const FaceCloud::Member& member) { return member.entry.image >= 0; };
  std::vector<FigureSpec> specs{{"mean_face"}};
  const auto add = [&](bool possible, std::initializer_list<FigureSpec> more) {
    if (possible) specs.insert(specs.end(), more);
  };
  add(rank > 0, {{"eigenfaces", {{Field::Pcs, "1-24"}}}, {"spectrum"}, {"cumulative_variance"}});
  add(!data || (rank > 0 && std::ranges::any_of(data->cloud->members, has_image)),
      {{"reconstructions"}});
  add(!data || !data->errors.training.empty(), {{"error_by_k"}});
  add(!data || (rank > 1 && data->cloud->size() > 0), {{"scatter"}});
  add(tested, {{"accuracy_by_k"}, {"rank_curve"}});
  add(!data || (tested && !data->evaluation->roc.empty()), {{"distances"}, {"roc"}});
  add(tested, {{"confusion_matrix"}, {"mistakes"}});
  return specs;
}

}  // namespace

UsualReport::UsualReport(const Project& project, const FaceFinder& finder, const Job& job)
    : data_(project, finder, job) {
  for (const FigureSpec& spec : usual_specs(&data_))
    figures_.push_back(FigureMaker(data_, spec, finder, job).make());
}

std::vector<std::string> UsualReport::file_names() {
  std::vector<std::string> names;
  for (const FigureSpec& spec : usual_specs(nullptr)) {
    for (const char* ending : kFigureEndings) names.push_back(spec.kind.toStdString() + ending);
  }
  return names;
}

void UsualReport::write_folder(const std::filesystem::path& folder, const Output& output,
                               const Job& job) const {
  std::vector<OutputFile> files;
  for (std::size_t i = 0; i < figures_.size(); ++i) {
    job.report(Message::tr("Drawing the figures"),
               static_cast<double>(i) / static_cast<double>(figures_.size()));
    for (const std::string ending : kFigureEndings) {
      const std::string name = figures_[i].name.toStdString() + ending;
      if (figures_[i].numbers || ending != ".csv")
        files.push_back({name, encode_figure(figures_[i], name)});
    }
  }
  output.write_folder(folder, files, job);
}

Report UsualReport::report(const QString& command) const {
  const QString set = set_name(data_.faces());
  Report report{(set.isEmpty() ? tr("Eigenfaces") : tr("Eigenfaces of %1").arg(set)).toStdString(),
                {},
                {facts()}};
  report.items.front().command = command.toStdString();
  for (const Figure& figure : figures_) report.items.push_back(to_report_item(figure));
  return report;
}

ReportItem UsualReport::facts() const {
  const std::string title = tr("The faces, the recipe and the score").toStdString();
  ReportItem table{ReportItem::Kind::Table, title, title};
  const auto add_row = [&](const QString& name, const QString& value) {
    if (!value.isEmpty()) table.rows.push_back({name.toStdString(), value.toStdString()});
  };
  const Model& model = data_.model();
  add_row(
      tr("Faces"),
      tr("Images: %1. People: %2.").arg(data_.faces().size()).arg(people_of(data_.faces()).size()));
  add_row(tr("Credit"), credit_of(data_.faces()));
  add_row(tr("Recipe"), RecipeWords::summary(model.recipe));
  const double share = variance_share(*model.basis, model.recipe.span()) -
                       variance_share(*model.basis, model.recipe.drop);
  add_row(tr("Basis"), tr("Training images: %1. k = %2 holds %3 of their variance.")
                           .arg(model.basis->samples)
                           .arg(model.recipe.components)
                           .arg(percent(share)));
  if (const auto& evaluation = data_.evaluation) {
    add_row(tr("Split"), SplitCard::describe(data_.protocol) + " (" +
                             EvaluationWords::setting(data_.protocol) + ')');
    add_row(tr("Accuracy"),
            EvaluationWords::score(*evaluation) + ": " + EvaluationWords::tally(*evaluation));
    if (!evaluation->roc.empty())
      add_row(tr("Equal error rate"), percent(evaluation->equal_error_rate));
  }
  for (const QString& note : data_.notes) add_row(tr("Note"), note);
  // A note may name an image.
  table.shows_people = !data_.notes.isEmpty();
  return table;
}

}  // namespace eigenface::ui
