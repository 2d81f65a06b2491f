#pragma once

#include <QComboBox>
#include <QPolygonF>

#include "ui/charts/plot.h"
#include "ui/document/document.h"
#include "ui/widgets/card.h"

namespace eigenface::ui {

/// Match distance against residual, cut into the three verdicts by thresholds that can be dragged,
/// and the error rates that those thresholds lead to.
class ThresholdCard : public Card {
  Q_OBJECT

 public:
  explicit ThresholdCard(Document& document);

  void refresh(Changes changes, const std::shared_ptr<const FaceSet>& faces);
  /// Marks the probe, or nothing. While it is `moving`, the axes only grow.
  void show_probe(const Recognition* probe, bool moving = false);

 private:
  /// The held-out faces, by whether their nearest neighbour is the right person.
  static std::vector<Series> measure(const Recognizer& recognizer, const FaceSet& faces,
                                     const Job& job);
  void show_rates();
  void draw();
  QRectF axis_range() const;
  void move_threshold(int marker, double value);

  Document& document_;
  Plot* plot_ = named("verdict_plot", new Plot);
  QComboBox* false_accept_ = named("false_accept_rate", tr("False-accept rate"), new QComboBox);
  QPushButton* reset_ = make_button("reset_thresholds", tr("Reset"));
  QLabel* rates_ = named("expected_rates", make_paragraph({}, TextRole::Muted));
  std::vector<Series> held_out_;
  std::optional<QPointF> probe_;
  QPolygonF reach_;  ///< The corners of where the moving probe has been.
  Task measuring_{document_.tasks(), std::chrono::milliseconds(60)};
};

}  // namespace eigenface::ui
