#include "ui/pages/eigenfaces/eigenfaces_page.h"

#include <algorithm>

#include "ui/document/text.h"
#include "ui/figures/basis/basis_charts.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

EigenfacesPage::EigenfacesPage(Document& document)
    : Page(document, "eigenfaces", tr("Eigenfaces")) {
  lay_out();
  keep_controls({"colour_map", "swing"});
  keep(
      Kept::WithTheFaces, [this] { return component_; },
      [this](int component) { pick_eigenface(component); });

  connect(map_, &QComboBox::currentIndexChanged, this, [this] {
    show_eigenfaces();
    show_fisherfaces();
  });
  connect(eigenfaces_, &ThumbnailView::picked, this, &EigenfacesPage::pick_eigenface);
  connect(fisherfaces_, &ThumbnailView::picked, this, &EigenfacesPage::pick_fisherface);
  for (Plot* plot : {spectrum_, cumulative_}) {
    connect(plot, &Plot::count_picked, this, [this, &document](int span) {
      document.set_components(span - recipe_.drop);
      show_cut_off();
    });
  }
}

void EigenfacesPage::lay_out() {
  explain(mean_, tr("The average of the training faces, pixel by pixel."));
  map_->addItems({tr("Grey"), tr("Blue to red")});
  eigenfaces_card_->add_to_header(
      explain(map_, tr("Black or blue is negative; white or red is positive.")));
  auto* spectrum = new Card(tr("Eigenvalue spectrum"), spectrum_);
  spectrum->set_note(tr("the variance along each eigenface"));
  auto* cumulative = new Card(tr("Cumulative variance"), cumulative_);
  cumulative->set_note(tr("drag the line to choose k"));
  QLayout* grids = make_row({{eigenfaces_card_, 3}, {fisherfaces_card_, 2}});
  QLayout* pictures = make_row({{mean_card_, 23}, {grids, 54}, {swing_, 23}});
  QLayout* plots = make_row({{spectrum, 1}, {cumulative, 1}});
  content()->setLayout(make_column({{pictures, 62}, {plots, 38}}, kGap));
}

void EigenfacesPage::refresh(Changes changes) {
  const Model& model = *document().model();
  recipe_ = model.recipe;
  if (changes & Change::Opened) component_ = 0;
  if (changes & Change::Faces) {
    mean_->set_image(levels_image(model.basis->mean, recipe_.size));
    mean_card_->set_note(tr("of %L1 images").arg(model.basis->samples));
    map_->setVisible(!recipe_.color);
    show_eigenfaces();
    spectrum_->set_chart(BasisCharts::spectrum(model));
    cumulative_->set_chart(BasisCharts::cumulative(model));
  }
  if (changes & Change::Components) show_cut_off();
  if (changes & Change::Tuning) show_fisherfaces();
}

void EigenfacesPage::show_eigenfaces() {
  const std::shared_ptr<const Basis> basis = document().model()->basis;
  const auto picture = [basis, size = recipe_.size, map = colour_map()](int row) {
    return signed_image(basis->components.row(row), size, map);
  };
  const auto text = [this, basis](int row) {
    const double share = basis->eigenvalues[row] / basis->total_variance;
    const QString held = percent(share, share < 0.01 ? 2 : 1);
    const bool dropped = row < recipe_.drop;
    return ThumbnailText{QString("%1 · %2").arg(row + 1).arg(held),
                         tr("Eigenface %1 holds %2 of the variance.").arg(row + 1).arg(held),
                         dropped ? tr("dropped") : QString(), row >= recipe_.span()};
  };
  eigenfaces_->set_thumbnails(
      {basis->count(), picture, text, {recipe_.size.width, recipe_.size.height}});
  pick_eigenface(std::min(component_, basis->count() - 1));
}

void EigenfacesPage::show_fisherfaces() {
  const Model& model = *document().model();
  const int count = static_cast<int>(model.fisher.separations.size());
  const bool was_picked = fisherfaces_->current_row() >= 0;
  const int axis = std::min(fisherfaces_->current_row(), count - 1);
  const auto picture = [model, map = colour_map()](int row) {
    return signed_image(fisherface(model, row), model.recipe.size, map);
  };
  const auto text = [separations = model.fisher.separations](int row) {
    const QString ratio = QString::number(separations[row], 'f', 1);
    return ThumbnailText{
        QString("%1 · %2×").arg(row + 1).arg(ratio),
        tr("Along Fisherface %1, people differ %2 times as much as each one's own images do.")
            .arg(row + 1)
            .arg(ratio)};
  };
  fisherfaces_card_->setVisible(count > 0);
  fisherfaces_->set_thumbnails({count, picture, text, {recipe_.size.width, recipe_.size.height}});
  if (was_picked) axis >= 0 ? pick_fisherface(axis) : pick_eigenface(component_);
}

void EigenfacesPage::show_cut_off() {
  const Marker marker = cut_off(recipe_.drop, recipe_.span());
  spectrum_->move_marker(0, marker.value, marker.label);
  cumulative_->move_marker(
      0, marker.value,
      marker.label + ": " + percent(variance_share(*document().model()->basis, recipe_.span())));
  eigenfaces_card_->set_note(tr("%1 in use").arg(recipe_.components));
  eigenfaces_->viewport()->update();
}

void EigenfacesPage::pick_eigenface(int component) {
  component_ = component;
  eigenfaces_->set_current_row(component);
  fisherfaces_->set_current_row(-1);
  std::vector<float> direction(component + 1);
  direction.back() = 1;
  swing_->show_direction(*document().model(), tr("eigenface %1").arg(component + 1),
                         std::move(direction));
}

void EigenfacesPage::pick_fisherface(int axis) {
  const Model& model = *document().model();
  fisherfaces_->set_current_row(axis);
  eigenfaces_->set_current_row(-1);
  std::vector<float> direction(recipe_.drop);
  std::ranges::copy(model.fisher.axes.row(axis), std::back_inserter(direction));
  swing_->show_direction(model, tr("Fisherface %1").arg(axis + 1), std::move(direction));
}

}  // namespace eigenface::ui
