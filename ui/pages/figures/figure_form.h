#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <map>

#include "ui/document/document.h"
#include "ui/figures/figure_spec.h"
#include "ui/widgets/card.h"

namespace eigenface::ui {

/// Asks for the kind of figure, and whatever that kind takes.
class FigureForm : public Card {
  Q_OBJECT

 public:
  /// All that was entered, in no language.
  struct State {
    QString kind;
    std::map<QString, FigureSpec> specs;  ///< For each kind, so that going back loses nothing.
  };

  explicit FigureForm(Document& document);

  FigureSpec spec() const;

  State state() const { return {spec().kind, specs_}; }
  void set_state(const State& state);

 signals:
  void changed();

 private:
  void add_row(const FieldWords& words);
  QWidget* make_pictures_button();
  void offer_face_chooser(QLineEdit* names);
  void show_kind();
  void set_value(Field field, const QString& text);

  Document& document_;
  QFormLayout* rows_ = new QFormLayout;
  QComboBox* kind_ = named("figure_kind", tr("Kind of figure"), new QComboBox);
  std::map<Field, QWidget*> editors_;
  std::map<QString, FigureSpec> specs_;
};

}  // namespace eigenface::ui
