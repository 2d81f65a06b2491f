#include "ui/pages/reconstruct/reconstruct_page.h"

#include <algorithm>
#include <cmath>

#include "core/recognition/preparation.h"
#include "core/reconstruction/series.h"
#include "ui/document/text.h"
#include "ui/figures/basis/basis_charts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drawing/save_strip.h"
#include "ui/widgets/face_chooser.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

/// Up to `steps` round numbers that grow about evenly in ratio, and end at `most`.
std::vector<int> growing_counts(int steps, int most) {
  std::vector<int> counts;
  for (int step = 0; step < steps; ++step) {
    int count = qRound(std::pow(most, std::pow(step / (steps - 1.0), 0.75)));
    if (count > 10 && count < most) count -= count % (count > 50 ? 10 : 5);
    count = std::max(count, counts.empty() ? 1 : counts.back() + 1);
    if (count <= most) counts.push_back(count);
  }
  return counts;
}

}  // namespace

ReconstructPage::ReconstructPage(Document& document)
    : Page(document, "reconstruct", tr("Reconstruct")) {
  lay_out();
  add_face_buttons();
  offer_save_strip(comparison_);
  keep(
      Kept::WithTheFaces, [this] { return comparison_->damage(); },
      [this](const Damage& damage) { comparison_->set_damage(damage); });
  keep_controls({"show_sum", "show_damage", "repair"});

  const auto use_span = [this, &document](int span) {
    document.set_components(span - model_.recipe.drop);
    // The line goes back if k cannot follow it.
    if (model_.recipe.span() != span) show_span(model_.recipe.span());
  };
  connect(plot_, &Plot::count_picked, this, use_span);
  for (int step = 0; step < kGrowthSteps; ++step) {
    growth_->view(step)->setCursor(Qt::PointingHandCursor);
    connect(growth_->view(step), &PictureView::clicked, this,
            [this, use_span, step] { use_span(counts_[step]); });
  }
  connect(comparison_, &ComparisonCard::damage_changed, this, &ReconstructPage::analyse);
  connect(wants_sum_, &QPushButton::toggled, this, [this] { show_span(model_.recipe.span()); });

  build_up_.setStartValue(0.0);
  build_up_.setEndValue(1.0);
  build_up_.setDuration(6000);
  connect(play_, &QPushButton::toggled, this, [this](bool playing) {
    play_->setIcon(icon(playing ? "pause" : "play"));
    if (playing) return build_up_.start();
    build_up_.stop();
    show_span(model_.recipe.span());
  });
  connect(&build_up_, &QVariantAnimation::finished, this, [this] { play_->setChecked(false); });
  connect(&build_up_, &QVariantAnimation::valueChanged, this, [this](const QVariant& done) {
    // Evenly in ratio, since the first few eigenfaces change the most.
    show_span(qRound(std::pow(model_.recipe.span() + 1, done.toDouble())) - 1);
  });
}

void ReconstructPage::lay_out() {
  explain(play_, tr("Starts from the mean face, and adds the eigenfaces up to k."));
  auto* errors = new Card(tr("Error against k"), plot_);
  errors->add({explain(storage_, tr("A face is stored as its k weights. The whole set also needs "
                                    "the mean face and the k eigenfaces, once."))});
  growth_->set_note(tr("click one to use that k"));
  content()->setLayout(make_column(
      {{make_row({{comparison_, 66}, {errors, 34}}), 69}, {growth_, 31}, {sum_, 31}}, kGap));
  sum_->hide();
}

void ReconstructPage::add_face_buttons() {
  const auto add = [this](const char* name, const QString& text, const char* icon_name,
                          const std::function<void()>& act) {
    comparison_->add_to_header(on_click(make_tool_button(name, text, icon_name), this, act));
  };
  const auto step = [this](int by) {
    const int count = document().project().faces.size();
    if (count > 0) document().select((document().selection() + by + count) % count);
  };
  add("previous_face", tr("Previous image"), "previous", [step] { step(-1); });
  add("next_face", tr("Next image"), "next", [step] { step(1); });
  add("choose_face", tr("Choose among all the images"), "faces", [this] {
    choose_face(findChild<QWidget*>("choose_face"), document().project().faces,
                document().selection(), [this](int image) {
                  if (image < document().project().faces.size()) document().select(image);
                });
  });
  add("open_picture", tr("Try any picture. You can also drop or paste one."), "picture",
      [this] { choose_picture(); });
}

void ReconstructPage::choose_picture() {
  const QString path = Dialogs::open_file(this, tr("Try a picture"), Dialogs::picture_filter());
  if (!path.isEmpty()) document().open_picture(path);
}

std::optional<EmptyState> ReconstructPage::empty_state() {
  if (auto untrained = Page::empty_state()) return untrained;
  if (document().selected_image() || document().picture()) return {};
  return EmptyState{tr("No face to rebuild"),
                    tr("This model came without images. Drop or paste any picture here."),
                    tr("Open a picture…"), [this] { choose_picture(); }};
}

void ReconstructPage::refresh(Changes changes) {
  model_ = *document().model();
  if (changes & Change::Faces) {
    const QSignalBlocker quiet(comparison_);
    if (changes & Change::Opened || face_.size != model_.recipe.size) comparison_->set_damage({});
    clean_ = {};
    face_ = {};
    curves_ = {};
    own_curve_.clear();
    draw_errors();
    measuring_.start(
        tr("Measuring the errors"),
        [project = document().project()](const Job& job) {
          return error_curves(*project.model, project.faces, job);
        },
        [this](ErrorCurves curves) {
          curves_ = std::move(curves);
          draw_errors();
        });
  }
  if (changes & Change::Selection) fetch_face();
  if (changes & Change::Components) {
    play_->setChecked(false);
    show_span(model_.recipe.span());
  }
}

void ReconstructPage::fetch_face() {
  finding_.cancel();
  if (const std::optional<OutsidePicture>& picture = document().picture()) {
    comparison_->set_note(picture->name);
    return finding_.start(
        tr("Finding the face"),
        [given = *picture, recognizer = document().recognizer(),
         own = document().project().faces](const Job& job) {
          if (given.location)
            return FramedPicture{{}, recognizer->recognize_at(*given.image, *given.location).face};
          const FaceImage image{{}, {}, given.image, {}, false, given.colour};
          return frame_pictures({{image}}, *recognizer, own, job).front();
        },
        [this](FramedPicture framed) {
          clean_ = std::move(framed);
          analyse();
        });
  }
  const FaceImage& image = *document().selected_image();
  comparison_->set_note(QString::fromStdString(image.name));
  clean_ = {.name = {},
            .face = prepare_face(image, model_.recipe).value_or(Image()),
            .familiarity = image.held_out ? Familiarity::UnseenFace : Familiarity::Trained,
            .is_own = true};
  analyse();
}

void ReconstructPage::analyse() {
  face_ = comparison_->damage().done_to(clean_.face);
  comparison_->show_face(face_, face_.empty() ? QString()
                                : clean_.familiarity == Familiarity::Trained
                                    ? tr("used in training")
                                : clean_.is_own ? tr("held out: never seen")
                                                : tr("not in the project"));
  own_curve_.clear();
  if (!face_.empty()) {
    const Basis& basis = *model_.basis;
    const ByteRows alone(face_.pixels);
    projected_ = project(basis, alone, basis.count(), Job{}.serial());
    own_curve_ = error_curve(basis, projected_, alone, Job{}.serial());
    counts_ = growing_counts(kGrowthSteps, basis.count());
    growth_->show_strip(
        captioned(reconstruction_strip(basis, {{}, face_, clean_.familiarity}, counts_, "mse")), 1);
  }
  draw_errors();
  show_span(model_.recipe.span());
}

void ReconstructPage::draw_errors() {
  plot_->set_chart(BasisCharts::errors(curves_, model_.recipe, own_curve_));
}

void ReconstructPage::show_span(int span) {
  const Marker marker = cut_off(model_.recipe.drop, span);
  plot_->move_marker(0, marker.value, marker.label);
  const int pixels = model_.basis->dimensions();
  const double images = std::max(1, model_.basis->samples);
  const double stored = (span + 1.0) * pixels + images * span;
  storage_->setText(tr("One face: %L1 numbers in place of %L2.\nThe whole set: %3 of the numbers.")
                        .arg(span)
                        .arg(pixels)
                        .arg(percent(stored / (images * pixels), 0)));
  repairing_.cancel();
  growth_->setHidden(face_.empty() || wants_sum_->isChecked());
  sum_->setHidden(face_.empty() || !wants_sum_->isChecked());
  if (face_.empty()) return;

  for (int step = 0; step < std::ssize(counts_); ++step)
    growth_->view(step)->set_highlighted(counts_[step] == span);
  const Reconstruction rebuilt =
      reconstruct_face(*model_.basis, face_, span, projected_.weights.row(0));
  if (wants_sum_->isChecked()) sum_->show_sum(*model_.basis, face_.size, rebuilt);
  if (!comparison_->is_repairing()) return comparison_->show_rebuilt(face_, clean_.face, rebuilt);
  repairing_.start(
      {},
      [basis = model_.basis, face = face_, covers = comparison_->damage().covers,
       span](const Job&) {
        return std::pair(repaired(*basis, face, covers, span), repaired(*basis, face, covers, 0));
      },
      [this, span](const auto& guesses) {
        comparison_->show_repaired(clean_.face, guesses.first, guesses.second, span);
      });
}

}  // namespace eigenface::ui
