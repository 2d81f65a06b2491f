#include "ui/pages/recognize/threshold_card.h"

#include <algorithm>
#include <limits>
#include <set>

#include "core/recognition/preparation.h"
#include "ui/document/text.h"
#include "ui/pages/recognize/verdict_card.h"

namespace eigenface::ui {

ThresholdCard::ThresholdCard(Document& document) : Card(tr("Thresholds")), document_(document) {
  explain(plot_, tr("Across: how far the face is from the closest person. Up: how much of it the "
                    "eigenfaces cannot rebuild. The large dot is the probe. Small dots are "
                    "held-out faces, and crosses those that lie nearest to the wrong person.\n"
                    "Drag a line, or use the arrow keys, to move its threshold."));
  false_accept_->setPlaceholderText(tr("Set by hand"));
  false_accept_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  explain(false_accept_, tr("The false-accept rate: the share of strangers that the calibrated "
                            "threshold may give a name. A lower one also misses more friends."));
  add_to_header(false_accept_);
  add_to_header(explain(reset_, tr("Goes back to the calibrated thresholds.")));
  add({{plot_, 1}, rates_});

  connect(plot_, &Plot::marker_moved, this, &ThresholdCard::move_threshold);
  on_click(reset_, this, [this] { document_.set_manual_thresholds({}); });
  connect(false_accept_, &QComboBox::activated, this, [this] {
    RecipeOptions options = document_.edited().options;
    options.false_accept = false_accept_->currentData().toDouble();
    document_.set_manual_thresholds({});
    document_.set_options(options);
  });
}

std::vector<Series> ThresholdCard::measure(const Recognizer& recognizer, const FaceSet& faces,
                                           const Job& job) {
  constexpr int kMostPoints = 150;
  const Model& model = recognizer.model();
  const auto count = std::ranges::count(faces.images, true, &FaceImage::held_out);
  const auto stride = 1 + count / kMostPoints;
  Series right{tr("Held out"), {}, {}, Series::Style::Points, Ink::Blue, 5, 0.55};
  Series wrong{tr("Mismatched"), {}, {}, Series::Style::Crosses, Ink::Red, 6, 0.9};
  int seen = 0;
  for (const FaceImage& image : faces.images) {
    job.throw_if_stopped();
    if (!image.held_out || seen++ % stride != 0) continue;
    const std::optional<Image> face = prepare_face(image, model.recipe);
    if (!face) continue;
    const Recognition result =
        model.recipe.crop == Crop::Face
            ? recognizer.recognize_at(with_any_colour(image), *image.location, 1)
            : recognizer.recognize_prepared(*face, 1);
    if (result.scores.empty()) continue;
    Series& series = result.scores[0].person == image.person ? right : wrong;
    series.x.push_back(result.match);
    series.y.push_back(result.residual);
  }
  return {right, wrong};
}

void ThresholdCard::refresh(Changes changes, const std::shared_ptr<const FaceSet>& faces) {
  if (changes & Change::Faces) held_out_.clear();
  if (changes & (Change::Components | Change::Tuning)) {
    reach_.clear();
    measuring_.start(
        {},
        [recognizer = document_.recognizer(), faces](const Job& job) {
          return measure(*recognizer, *faces, job);
        },
        [this](std::vector<Series> held_out) {
          held_out_ = std::move(held_out);
          draw();
        });
  }
  show_rates();
  draw();
}

void ThresholdCard::show_probe(const Recognition* probe, bool moving) {
  const bool has_point = probe && !probe->face.empty();
  if (!has_point && !probe_) return;
  probe_.reset();
  if (!moving) reach_.clear();
  if (has_point) {
    reach_ << probe_.emplace(probe->match, probe->residual);
    const QRectF seen = reach_.boundingRect();
    reach_ = {seen.topLeft(), seen.bottomRight()};
  }
  draw();
}

void ThresholdCard::show_rates() {
  const Model& model = *document_.model();
  const double wanted = document_.edited().options.false_accept.value_or(model.recipe.false_accept);
  if (false_accept_->findData(wanted) < 0) {
    false_accept_->clear();
    for (const double rate : std::set{0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, wanted}) {
      false_accept_->addItem(tr("Allow %1% of strangers").arg(100 * rate), rate);
    }
  }
  false_accept_->setCurrentIndex(model.manual_thresholds ? -1 : false_accept_->findData(wanted));
  reset_->setEnabled(model.manual_thresholds.has_value());
  QString rates = translated(describe(expected_rates(model.calibration, model.thresholds().match)));
  const double no_limit = std::numeric_limits<float>::max();
  if (const auto unlimited = expected_rates(model.calibration, no_limit).enrolled_named) {
    rates = tr("%1 With no threshold, which is how Evaluate counts accuracy, %2% would be named "
               "rightly, but every stranger would get a name.")
                .arg(rates, QString::number(qRound(100 * *unlimited)));
  }
  rates_->setText(rates);
  rates_->setEnabled(document_.is_tuned());
}

QRectF ThresholdCard::axis_range() const {
  const Model& model = *document_.model();
  const Thresholds& calibrated = model.calibration.thresholds;
  QPolygonF shown = reach_;
  for (const Series& series : held_out_) {
    for (std::size_t i = 0; i < series.x.size(); ++i) shown << QPointF(series.x[i], series.y[i]);
  }
  shown << QPointF(0.8 * calibrated.match, 0)
        << QPointF(1.1 * calibrated.match, 1.25 * calibrated.residual)
        << QPointF(model.thresholds().match, model.thresholds().residual);
  const QRectF range = shown.boundingRect();
  const double across = 0.1 * range.width() + 1e-3;
  const double up = 0.04 * range.height() + 1e-3;
  return range.adjusted(-across, -up, across, 2 * up);
}

void ThresholdCard::draw() {
  if (!document_.model()) return;
  const Model& model = *document_.model();
  const auto [match, residual] = model.thresholds();
  const QRectF range = axis_range();
  Chart chart{.title = tr("Match distance against residual"),
              .x = {tr("Match distance to the closest person"), Axis::Scale::Linear, range.left(),
                    range.right()},
              .y = {tr("Residual"), Axis::Scale::Linear, range.top(), range.bottom()},
              .series = held_out_,
              .credit = credit_of(document_.project().faces)};
  chart.regions = {
      {.label = tr("Known"), .ink = ink_of(Verdict::Known), .right = match, .top = residual},
      {.label = tr("Unknown"), .ink = ink_of(Verdict::Unknown), .left = match, .top = residual},
      {.label = tr("Not a face"), .ink = ink_of(Verdict::NotAFace), .bottom = residual}};
  chart.markers = {{Qt::Vertical, match, {}, true}, {Qt::Horizontal, residual, {}, true}};
  if (probe_)
    chart.series.push_back(
        {tr("Probe"), {probe_->x()}, {probe_->y()}, Series::Style::Points, Ink::Text, 12});
  std::erase_if(chart.series, [](const Series& series) { return series.x.empty(); });
  plot_->set_chart(std::move(chart));
}

void ThresholdCard::move_threshold(int marker, double value) {
  Thresholds thresholds = document_.model()->thresholds();
  (marker == 0 ? thresholds.match : thresholds.residual) = std::max(0.0, value);
  document_.set_manual_thresholds(thresholds);
}

}  // namespace eigenface::ui
