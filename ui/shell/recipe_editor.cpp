#include "ui/shell/recipe_editor.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <algorithm>
#include <type_traits>

#include "core/base/error.h"
#include "core/recognition/pixels/classifiers/kinds.h"
#include "core/recognition/plan.h"
#include "core/recognition/samples.h"
#include "ui/document/text.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/manual/manual.h"
#include "ui/widgets/recipe_words.h"

namespace eigenface::ui {

RecipeEditor::RecipeEditor(Project project, QWidget* parent)
    : QDialog(parent), project_(std::move(project)) {
  setWindowTitle(tr("Recipe"));
  offer_manual(this, "recognition.md");
  setMinimumWidth(34 * fontMetrics().height());
  form_->setContentsMargins(18, 10, 18, 10);
  form_->setHorizontalSpacing(18);
  form_->setVerticalSpacing(3);
  form_->addRow(
      make_label(tr("Preset: %1").arg(RecipeWords::name(options().preset)), TextRole::Heading),
      make_label(tr("What you changed is in blue."), TextRole::Muted));
  add_preparation();
  add_amounts();
  add_matching();

  QWidget* buttons = make_dialog_buttons(this, on_click(apply_, this, &QDialog::accept));
  verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  verdict_->setMinimumHeight(2 * fontMetrics().height());
  form_->addRow(verdict_);
  form_->addRow(buttons);
  show_values();
}

RecipeOptions RecipeEditor::settled(const RecipeOptions& asked) const {
  std::vector<Message> notes;
  const Plan plan = make_plan(asked, project_.faces, consecutive(0, project_.faces.size()), notes);
  const bool is_chosen = asked.preset == Preset::Auto && project_.model;
  RecipeOptions values = to_options(is_chosen ? project_.model->recipe : plan.recipe);
  if (plan.span.count) return values;
  values.variance = plan.span.variance;
  values.components.reset();
  if (project_.model && asked == trained_with_)
    values.components = project_.model->recipe.components;
  return values;
}

template <typename Value>
void RecipeEditor::set(Option<Value> option, const std::optional<Value>& value) {
  RecipeOptions& asked = project_.options;
  (asked.*option).reset();
  // `auto` might choose otherwise the next time.
  if (asked.preset == Preset::Auto || settled(asked).*option != value) asked.*option = value;
  show_values();
}

template <typename Value, typename Show>
void RecipeEditor::add_field(const Words& words, Option<Value> option, QWidget* field, Show show) {
  explain(named(words.name, words.label, field), words.help);
  QLabel* label = make_label(words.label);
  QToolButton* reset = make_tool_button(QString("reset_") + words.name,
                                        tr("Back to the preset: %1").arg(words.label), "undo");
  QSizePolicy keeps_its_place;
  keeps_its_place.setRetainSizeWhenHidden(true);
  reset->setSizePolicy(keeps_its_place);
  form_->addRow(label, make_row({{field, 1}, reset}));
  on_click(reset, this, [this, option] {
    (project_.options.*option).reset();
    show_values();
  });
  fields_.push_back([this, option, field, label, reset, show](const RecipeOptions& values) {
    const bool is_changed = (options().*option).has_value();
    const QSignalBlocker quiet(field);
    show(is_changed ? options().*option : values.*option);
    label->setForegroundRole(is_changed ? QPalette::Link : QPalette::WindowText);
    reset->setVisible(is_changed);
  });
}

template <typename Value>
void RecipeEditor::add_choice(const Words& words, Option<Value> option,
                              const std::vector<Value>& values) {
  auto* box = new QComboBox;
  for (const Value& value : values) box->addItem(RecipeWords::name(value));
  connect(box, &QComboBox::activated, this,
          [this, option, values](int index) { set<Value>(option, values[index]); });
  add_field(words, option, box, [box](const std::optional<Value>& value) {
    box->setCurrentText(RecipeWords::name(value.value()));
  });
}

template <typename Value>
void RecipeEditor::add_number(const Words& words, Option<Value> option, const Range& range) {
  constexpr bool kIsShare = std::is_floating_point_v<Value>;
  constexpr double kFactor = kIsShare ? 100 : 1;
  auto* box = new QDoubleSpinBox;
  box->setDecimals(kIsShare ? 1 : 0);
  box->setSuffix(kIsShare ? "%" : "");
  box->setRange(range.least, range.most);
  box->setSpecialValueText(range.if_unused);
  box->setKeyboardTracking(false);
  connect(box, &QDoubleSpinBox::valueChanged, this, [this, option, range](double number) {
    if (range.drop_rival) range.drop_rival();
    const bool is_unused = number == range.least && !range.if_unused.isEmpty();
    set<Value>(option, is_unused ? std::optional<Value>() : static_cast<Value>(number / kFactor));
  });
  add_field(words, option, box, [box](const std::optional<Value>& value) {
    box->setValue(kFactor * value.value_or(0));
  });
}

void RecipeEditor::add_size() {
  auto* field = new QLineEdit;
  field->setPlaceholderText(tr("That of the pictures"));
  connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
    size_text_ = text.toLower().remove(' ').replace(u'×', 'x');
    project_.options.size.reset();
    check();
  });
  connect(field, &QLineEdit::editingFinished, this, [this] {
    if (apply_->isEnabled()) show_values();
  });
  add_field(
      {"size", tr("Size"), tr("The width and height, in pixels, that every face is brought to.")},
      &RecipeOptions::size, field, [this, field](const std::optional<Size>& size) {
        size_text_.clear();
        field->setText(size->area() > 0 ? QString::fromStdString(to_string(*size)) : "");
      });
}

void RecipeEditor::add_preparation() {
  add_choice({"crop", tr("Crop"),
              tr("Aligning by the eyes makes the same pixel mean the same part of every face.")},
             &RecipeOptions::crop, {Crop::None, Crop::Face});
  add_size();
  add_choice({"color", tr("Colour"), tr("Keeps red, green and blue, if the pictures have them.")},
             &RecipeOptions::color, {false, true});
  add_choice({"light", tr("Light"),
              tr("Equalising evens out the exposure; Tan-Triggs also removes shadows.")},
             &RecipeOptions::light, {Light::None, Light::Equalize, Light::TanTriggs});
  add_choice({"mirror", tr("Mirrored copies"), tr("Also trains on each face's mirror image.")},
             &RecipeOptions::mirror, {false, true});
  add_choice(
      {"standardize", tr("Standardise"), tr("Divides each pixel by its standard deviation.")},
      &RecipeOptions::standardize, {false, true});
}

void RecipeEditor::add_amounts() {
  add_number({"components", tr("Components, k"), tr("How many eigenfaces to keep.")},
             &RecipeOptions::components, {0, 100000, tr("Enough for the variance below"), [this] {
                                            project_.options.variance.reset();
                                          }});
  add_number({"variance", tr("Or variance to keep"),
              tr("Keeps the fewest eigenfaces that hold this share of the variance.")},
             &RecipeOptions::variance, {0, 100, tr("What k eigenfaces hold"), [this] {
                                          project_.options.components.reset();
                                        }});
  add_number({"drop", tr("Leading components to drop"),
              tr("The first few eigenfaces often hold the lighting, not the person.")},
             &RecipeOptions::drop, {0, 100});
}

void RecipeEditor::add_matching() {
  add_choice({"features", tr("Match by"),
              tr("Patches recognise people on another day. Pixels match by eigenface weights, with "
                 "the method and the distance below.")},
             &RecipeOptions::features, {Features::Pixels, Features::Patches});
  add_choice({"second_look", tr("Second look"),
              tr("If patches of a whole picture name nobody, its face is tried aligned.")},
             &RecipeOptions::second_look, {false, true});
  add_choice({"method", tr("Method"),
              tr("Fisherfaces use the names to find the directions that tell people apart.")},
             &RecipeOptions::method, {Method::Eigenfaces, Method::Fisherfaces});
  add_number({"fisher_axes", tr("Plain LDA axes"),
              tr("Matches on just this many of Fisher's axes, as textbooks do.")},
             &RecipeOptions::fisher_axes, {0, 100000, tr("Off")});
  std::vector<Distance> distances;
  for (const auto& [word, distance] : choices<Distance>()) distances.push_back(distance);
  add_choice({"distance", tr("Distance"), tr("How two faces' weights are compared.")},
             &RecipeOptions::distance, distances);
  std::vector<std::string> words;
  for (const ClassifierChoice& choice : usual_classifiers()) words.push_back(choice.word());
  if (options().classifier && std::ranges::count(words, *options().classifier) == 0)
    words.push_back(*options().classifier);
  add_choice({"classifier", tr("Classifier"), tr("How the person is chosen.")},
             &RecipeOptions::classifier, words);
  add_number({"false_accept", tr("Strangers named"),
              tr("The share of strangers that the match threshold may let through.")},
             &RecipeOptions::false_accept, {0.1, 50});
}

void RecipeEditor::show_values() {
  const RecipeOptions values = settled(options());
  for (const auto& show : fields_) show(values);
  check();
}

void RecipeEditor::check() {
  try {
    if (!size_text_.isEmpty()) project_.options.size = parse_size(size_text_.toStdString());
    validate(options());
    const QString flags = QString::fromStdString(to_flags(options()));
    verdict_->setText(flags.isEmpty() ? QString() : tr("On the command line: %1").arg(flags));
    apply_->setEnabled(true);
  } catch (const Error& error) {
    verdict_->setText(explained(error));
    apply_->setEnabled(false);
  }
}

}  // namespace eigenface::ui
