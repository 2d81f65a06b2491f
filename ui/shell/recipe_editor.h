#pragma once

#include <QDialog>
#include <QFormLayout>
#include <functional>
#include <vector>

#include "core/project/project.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

/// Every option of a recipe, with its value. One that departs from the preset is marked, and has a
/// button that puts it back.
class RecipeEditor : public QDialog {
  Q_OBJECT

 public:
  /// The project's faces decide the usual size, and its model what `auto` has chosen.
  RecipeEditor(Project project, QWidget* parent);

  const RecipeOptions& options() const { return project_.options; }

 private:
  template <typename Value>
  using Option = std::optional<Value> RecipeOptions::*;

  struct Words {
    const char* name;
    QString label;
    QString help;
  };
  struct Range {
    double least;
    double most;
    QString if_unused{};                 ///< Stands in for the value while the recipe has none.
    std::function<void()> drop_rival{};  ///< Unsets the other way to say the same thing.
  };

  /// The options with all filled in that can be known before training.
  RecipeOptions settled(const RecipeOptions& asked) const;
  template <typename Value>
  void set(Option<Value> option, const std::optional<Value>& value);
  template <typename Value, typename Show>
  void add_field(const Words& words, Option<Value> option, QWidget* field, Show show);
  template <typename Value>
  void add_choice(const Words& words, Option<Value> option, const std::vector<Value>& values);
  /// A `double` is a share, and is shown in per cent.
  template <typename Value>
  void add_number(const Words& words, Option<Value> option, const Range& range);
  void add_size();
  void add_preparation();
  void add_amounts();
  void add_matching();
  void show_values();
  void check();

  Project project_;
  RecipeOptions trained_with_ = project_.options;
  QString size_text_;  ///< While it is being typed.
  std::vector<std::function<void(const RecipeOptions& values)>> fields_;
  QFormLayout* form_ = new QFormLayout(this);
  QLabel* verdict_ = named("recipe_verdict", make_paragraph({}, TextRole::Muted));
  QPushButton* apply_ = make_primary_button("apply_recipe", tr("Train"));
};

}  // namespace eigenface::ui
