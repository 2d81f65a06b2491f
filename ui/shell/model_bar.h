#pragma once

#include <QComboBox>
#include <QSlider>
#include <QSpinBox>

#include "ui/document/document.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

/// The bar above every page: the preset, the recipe, k, and "Recognize my friends".
class ModelBar : public QFrame {
  Q_OBJECT

 public:
  explicit ModelBar(Document& document);
  void set_k_shown(bool shown) { k_controls_->setVisible(shown); }

 signals:
  void friends_requested();

 private:
  void refresh();
  void edit_recipe();

  Document& document_;
  QComboBox* preset_ = named("preset", tr("Preset"), new QComboBox);
  QPushButton* recipe_ = make_button("edit_recipe", tr("Recipe…"), "recipe");
  QWidget* k_controls_ = new QWidget;
  QSlider* slider_ = named("k_slider", new QSlider(Qt::Horizontal));
  QSpinBox* count_ = named("k_count", new QSpinBox);
  QLabel* share_ = named("variance_share", make_label({}, TextRole::Muted));
};

}  // namespace eigenface::ui
