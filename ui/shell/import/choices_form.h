#pragma once

#include <QWidget>
#include <map>
#include <string>

#include "core/sources/import.h"

class QComboBox;
class QFormLayout;

namespace eigenface::ui {

/// A control for each option that bears on a source.
class ChoicesForm : public QWidget {
  Q_OBJECT

 public:
  explicit ChoicesForm(const SourceOptions& options);

  /// Shows the controls that apply, and in those left on automatic what was assumed.
  void show_import(const Import& import);
  /// The core advises flags. This puts the labels of their controls in their place.
  QString naming_controls(QString note) const;
  void choose(const std::string& option, const QString& value);
  /// As `with_choices` takes them.
  const std::map<std::string, std::string>& choices() const { return choices_; }

 signals:
  void changed();

 private:
  void add_row(const std::string& option, const QString& label, QWidget* control,
               const QString& help);
  QComboBox* make_list(const std::string& option);
  QWidget* make_field(const std::string& option, const QString& example);
  QWidget* make_grid();
  QWidget* make_per_person();
  QWidget* make_transpose();
  QWidget* make_encoding();
  void fill_list(const std::string& option, const Import& import);

  QFormLayout* form_;
  std::map<std::string, QWidget*> controls_;
  std::map<std::string, std::string> choices_;
  /// They stay when a choice leaves the reader nothing to list.
  std::map<std::string, std::vector<Reading>> offered_;
};

}  // namespace eigenface::ui
