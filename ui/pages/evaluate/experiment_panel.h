#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <memory>

#include "core/evaluation/sweep.h"
#include "ui/charts/plot.h"
#include "ui/document/document.h"
#include "ui/pages/evaluate/score_table_view.h"
#include "ui/widgets/card.h"

namespace eigenface::ui {

/// Scores the project with one setting along the axis, and perhaps another across the curves.
class ExperimentPanel : public QWidget {
  Q_OBJECT

 public:
  explicit ExperimentPanel(Document& document);

  /// The controls, for the page to place.
  Card* form() const { return form_; }
  /// The folder of pictures that show no face.
  const QString& non_faces() const { return non_faces_; }
  void set_non_faces(const QString& folder);

  const std::shared_ptr<const Sweep>& result() const { return result_; }
  void show_result(std::shared_ptr<const Sweep> result);
  /// Whether the result holds whatever the slider says.
  bool varies_k() const;
  /// Drops the result, and any that is on its way.
  void clear();

 private:
  struct AxisChoice {
    QComboBox* setting = nullptr;
    QLineEdit* values = nullptr;
  };

  AxisChoice add_axis(const QString& name, const QString& label);
  void show_choices();
  void run();
  void adopt_best();

  Document& document_;
  Card* form_ = new Card;
  AxisChoice along_ = add_axis("along", tr("Along the axis"));
  AxisChoice across_ = add_axis("across", tr("A curve for each"));
  QPushButton* non_faces_button_ = make_button("non_faces", {}, "open");
  QString non_faces_;
  QPushButton* adopt_ = make_button("adopt", tr("Adopt the best"));
  QLabel* status_ = named("experiment_status", make_paragraph({}, TextRole::Muted));
  Plot* plot_ = named("experiment_plot", new Plot);
  ScoreTableView* table_ = new ScoreTableView("experiment_table");
  std::shared_ptr<const Sweep> result_;
  Task task_{document_.tasks()};
};

}  // namespace eigenface::ui
