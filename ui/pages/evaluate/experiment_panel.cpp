#include "ui/pages/evaluate/experiment_panel.h"

#include <QDir>
#include <algorithm>

#include "core/base/error.h"
#include "core/exchange/opening.h"
#include "core/project/split.h"
#include "ui/document/text.h"
#include "ui/figures/figure_spec.h"
#include "ui/figures/scores/evaluation_charts.h"
#include "ui/figures/scores/table_figure.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

ExperimentPanel::ExperimentPanel(Document& document) : document_(document) {
  across_.setting->insertItem(0, tr("Nothing: one curve"), "");
  QPushButton* start = make_primary_button("run_experiment", tr("Run"));
  form_->add({non_faces_button_, on_click(start, this, &ExperimentPanel::run), Stretch{}});
  auto* chart = new Card(tr("Accuracy"), plot_);
  status_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
  chart->add({status_});
  auto* table = new Card(tr("Accuracy, time and memory"), table_);
  explain(adopt_, tr("The test images took part in the choice, so expect less on new images."));
  table->add_to_header(on_click(adopt_, this, &ExperimentPanel::adopt_best));
  setLayout(make_column({{squeezable(chart), 3}, {squeezable(table), 2}}, kGap));

  on_click(non_faces_button_, this,
           [this] { set_non_faces(Dialogs::folder(this, tr("Pictures that show no face"))); });
  task_.on_failure = [this](const QString& explanation) { status_->setText(explanation); };
  across_.setting->setCurrentIndex(0);
  along_.setting->setCurrentIndex(along_.setting->findData("k"));
  along_.values->setText(QString::fromStdString(setting_named("k").usual));
  show_choices();
  clear();
}

ExperimentPanel::AxisChoice ExperimentPanel::add_axis(const QString& name, const QString& label) {
  const AxisChoice axis{named(name, label, new QComboBox),
                        named(name + "_values", tr("Values"), new QLineEdit)};
  axis.setting->setMaxVisibleItems(static_cast<int>(settings().size()) + 1);
  for (const Setting& setting : settings())
    axis.setting->addItem(translated(setting.label), QString::fromStdString(setting.word));
  explain(axis.values, tr("With commas between them. 10-100:10 goes in steps of ten."));
  form_->add({make_label(label, TextRole::Muted), axis.setting, axis.values});
  connect(axis.setting, &QComboBox::activated, this, [this, axis] {
    const std::string word = axis.setting->currentData().toString().toStdString();
    axis.values->setText(word.empty() ? QString()
                                      : QString::fromStdString(setting_named(word).usual));
    show_choices();
  });
  connect(axis.values, &QLineEdit::returnPressed, this, &ExperimentPanel::run);
  return axis;
}

void ExperimentPanel::set_non_faces(const QString& folder) {
  if (!folder.isEmpty()) non_faces_ = folder;
  show_choices();
}

void ExperimentPanel::show_choices() {
  across_.values->setVisible(across_.setting->currentIndex() > 0);
  non_faces_button_->setVisible(along_.setting->currentData() == "non-faces" ||
                                across_.setting->currentData() == "non-faces");
  non_faces_button_->setText(non_faces_.isEmpty() ? tr("Choose the non-faces…")
                                                  : plain_menu_text(QDir(non_faces_).dirName()));
}

void ExperimentPanel::run() try {
  clear();
  std::vector<SweepAxis> axes;
  for (const AxisChoice& axis : {across_, along_}) {
    const QString word = axis.setting->currentData().toString();
    if (!word.isEmpty()) axes.push_back(parse_axis(plain_list(word + '=' + axis.values->text())));
  }
  const std::string others =
      non_faces_button_->isHidden() ? std::string() : non_faces_.toStdString();
  task_.start(
      tr("Running the experiment"),
      [project = document_.project(), axes, others, finder = document_.finder()](const Job& job) {
        return std::make_shared<const Sweep>(
            evaluate_sweep(project.faces, {project.options, protocol_of(project)}, axes, *finder,
                           job, others.empty() ? FaceSet() : open_pictures(others, false, job)));
      },
      [this](std::shared_ptr<const Sweep> sweep) { show_result(std::move(sweep)); });
} catch (const Error& error) {
  status_->setText(explained(error));
}

void ExperimentPanel::clear() {
  task_.cancel();
  show_result({});
}

void ExperimentPanel::show_result(std::shared_ptr<const Sweep> result) {
  result_ = std::move(result);
  const auto is_about_recipe = [this](const SweepRow& row) {
    return row.experiment.conditions == Conditions() &&
           row.experiment.protocol == result_->rows[0].experiment.protocol;
  };
  adopt_->setVisible(result_ && std::ranges::all_of(result_->rows, is_about_recipe));
  status_->setVisible(!result_ || !result_->notes.empty());
  plot_->setVisible(result_ != nullptr);
  status_->setAlignment(result_ ? Qt::AlignLeft : Qt::AlignCenter);
  if (!result_) {
    status_->setText(tr("Choose a setting and its values, then press Run."));
    plot_->set_chart({});
    return table_->set_table({});
  }
  if (!result_->notes.empty()) status_->setText(translated(result_->notes.back()));
  plot_->set_chart(EvaluationCharts::experiment(*result_, document_.project().faces));
  table_->set_table(table_figure(sweep_table(*result_), plot_->chart().credit));
}

bool ExperimentPanel::varies_k() const {
  const auto is_k = [](const SweepAxis& axis) {
    return axis.setting == "k" || axis.setting == "variance";
  };
  return result_ && std::ranges::any_of(result_->axes, is_k);
}

void ExperimentPanel::adopt_best() {
  const SweepRow& best = *std::ranges::max_element(result_->rows, {}, &SweepRow::accuracy);
  RecipeOptions options = best.experiment.options;
  if (best.recipe.fisher_axes > 0) options.fisher_axes = best.recipe.fisher_axes;
  document_.set_options(options);
}

}  // namespace eigenface::ui
