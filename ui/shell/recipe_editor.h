#pragma once

#include <QDialog>
#include <functional>
#include <vector>

#include "core/recognition/model.h"

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace eigenface::ui {

/// Every option of a recipe. Each starts as "as the preset says".
class RecipeEditor : public QDialog {
  Q_OBJECT

 public:
  /// `model`, if there is one, supplies the line that says what is in use now.
  RecipeEditor(const RecipeOptions& options, const Model* model, QWidget* parent);

  const RecipeOptions& options() const { return options_; }

 private:
  template <typename Choice>
  void add_choice(const char* name, const QString& label, const QString& help,
                  std::optional<Choice>& option, const std::vector<Choice>& values);
  /// Its lowest value, one step under `least`, stands for the preset's choice.
  QDoubleSpinBox* add_number(const char* name, const QString& label, const QString& help,
                             double least, double most, int decimals, std::optional<double> value,
                             const std::function<void(std::optional<double>)>& store);
  void add_matching();
  void add_size();
  void add_amounts();
  void add_row(const char* name, const QString& label, const QString& help, QWidget* field);
  void check();

  RecipeOptions options_;
  QString size_text_;
  QFormLayout* form_;
  QLabel* verdict_;
  QPushButton* apply_ = nullptr;
};

}  // namespace eigenface::ui
