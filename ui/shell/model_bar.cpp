#include "ui/shell/model_bar.h"

#include "ui/document/text.h"
#include "ui/shell/recipe_editor.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/recipe_words.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

/// k and the false-accept rate have controls of their own.
bool departs_from_preset(RecipeOptions options) {
  options.components.reset();
  options.variance.reset();
  options.false_accept.reset();
  return options != RecipeOptions{.preset = options.preset};
}

}  // namespace

ModelBar::ModelBar(Document& document) : document_(document) {
  setObjectName("model_bar");
  for (const Preset preset : {Preset::Textbook, Preset::Photos, Preset::Lighting, Preset::Auto}) {
    preset_->addItem(RecipeWords::name(preset));
    preset_->setItemData(preset_->count() - 1, RecipeWords::purpose(preset), Qt::ToolTipRole);
  }
  count_->setKeyboardTracking(false);
  count_->setMinimumWidth(64);
  QLabel* k_label = make_label(tr("Eigenfaces used, k"));
  for (QWidget* control : std::initializer_list<QWidget*>{k_label, slider_, count_}) {
    control->setAccessibleName(tr("Components, k"));
    explain(control, tr("k is how many eigenfaces describe a face. More of them keep more detail. "
                        "Every page follows at once."));
  }
  explain(share_, tr("How much of the training faces' variation these k eigenfaces hold."));
  QPushButton* friends = make_primary_button("friends", tr("Recognize my friends"), "camera");
  explain(friends, tr("Start an empty project, and enrol people by camera or from photos."));

  k_controls_->setLayout(make_row({k_label, {slider_, 1}, count_, share_}));
  k_controls_->layout()->setContentsMargins(kGap, 0, kGap, 0);
  QLabel* preset_label = make_label(tr("Preset"), TextRole::Muted);
  setLayout(make_row({preset_label, preset_, recipe_, {k_controls_, 1}, Stretch{}, friends}, 8));
  layout()->setContentsMargins(kGap, 8, kGap, 9);

  connect(preset_, &QComboBox::activated, this,
          [this](int index) { document_.set_options({.preset = static_cast<Preset>(index)}); });
  on_click(recipe_, this, &ModelBar::edit_recipe);
  connect(slider_, &QSlider::valueChanged, &document, &Document::set_components);
  connect(count_, &QSpinBox::valueChanged, &document, &Document::set_components);
  on_click(friends, this, &ModelBar::friends_requested);
  connect(&document, &Document::changed, this, &ModelBar::refresh);
  refresh();
}

void ModelBar::refresh() {
  const Preset preset = document_.edited().options.preset;
  preset_->setCurrentIndex(static_cast<int>(preset));
  const bool changed = departs_from_preset(document_.edited().options);
  for (int i = 0; i < preset_->count(); ++i) {
    const bool is_marked = changed && i == preset_->currentIndex();
    preset_->setItemText(i, RecipeWords::name(static_cast<Preset>(i)) + (is_marked ? "*" : ""));
  }
  explain(preset_, changed ? tr("The recipe departs from this preset. Choose it again to go back.")
                           : RecipeWords::purpose(preset));
  preset_->setDisabled(document_.edited().imported);
  recipe_->setDisabled(document_.edited().imported);

  const int most = document_.max_components();
  const auto follow = [&](auto* control) {
    const QSignalBlocker quiet(control);
    control->setRange(std::min(1, most), most);
    control->setValue(document_.components());
    control->setEnabled(most > 1);
  };
  follow(slider_);
  follow(count_);

  const QString sentence = tr("%1 of variance");
  // Room for the widest share keeps the slider still under the pointer.
  share_->setMinimumWidth(share_->fontMetrics().horizontalAdvance(sentence.arg("000.0%")));
  const Model* model = document_.model();
  if (most < 1) return share_->clear();
  const double share = variance_share(*model->basis, model->recipe.span()) -
                       variance_share(*model->basis, model->recipe.drop);
  share_->setText(sentence.arg(percent(share)));
}

void ModelBar::edit_recipe() {
  RecipeEditor editor(
      {document_.edited().faces, document_.edited().options, document_.project().model}, this);
  if (editor.exec() == QDialog::Accepted) document_.set_options(editor.options());
}

}  // namespace eigenface::ui
