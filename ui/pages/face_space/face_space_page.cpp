#include "ui/pages/face_space/face_space_page.h"

#include <QSlider>
#include <cmath>

#include "ui/widgets/control_state.h"
#include "ui/widgets/drawing/save_strip.h"
#include "ui/widgets/images.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

FaceSpacePage::FaceSpacePage(Document& document) : Page(document, "face_space", tr("Face space")) {
  explain(pointed_, tr("The most ordinary face at the pointer's place: the mean face, moved along "
                       "these two axes alone."));
  explain(built_,
          tr("The mean face plus k weighted eigenfaces. The ring on the plot is its place."));
  faces_->add({{make_row({pointed_, built_}), 1}});
  offer_save_strip(faces_);
  QLayout* left = make_column({{scatter_, 1}, morph_});
  QLayout* right = make_column({{faces_, 1}, make_weights_card()});
  content()->setLayout(make_row({{left, 13}, {right, 7}}, kGap));

  connect(scatter_, &ScatterCard::plane_changed, this, [this, &document] {
    view_->set_selected(cloud_->member_of(document.selection()));
    show_pointed({});
    show_built();
  });
  connect(view_, &ScatterView::pointed, this, &FaceSpacePage::show_pointed);
  connect(view_, &ScatterView::face_picked, this, [this, &document](int member) {
    document.select(cloud_->members[member].entry.image);
    build_member(member);
  });
  connect(view_, &ScatterView::place_picked, this, [this](QPointF place) {
    build(plane().weights_at(place, *cloud_->model.basis), tr("The spot you picked\nNobody real"));
  });
  connect(morph_, &MorphCard::moved, this,
          [this] { build(morph_->weights_at(morph_->share()), morph_->caption(), true); });
  keep(
      Kept::WithTheFaces, [this] { return choices(); },
      [this](const Choices& earlier) { waiting_ = earlier; });
}

Card* FaceSpacePage::make_weights_card() {
  constexpr int kSliders = 8;
  auto* card = new Card(tr("Weights"));
  QPushButton* mean = on_click(make_button("mean_face", tr("Mean")), this,
                               [this] { build({}, tr("The mean face\nEvery weight is zero")); });
  QPushButton* random = on_click(make_button("random_face", tr("Random"), "random"), this,
                                 &FaceSpacePage::build_random);
  card->add_to_header(explain(mean, tr("Set every weight to zero, which leaves the mean face.")));
  card->add_to_header(explain(
      random, tr("Draw all k weights at random, each with the spread of the training faces.")));
  card->body()->setSpacing(5);
  for (int i = 0; i < kSliders; ++i) {
    auto* slider = new LabelledSlider(QString("z") + QChar(u'₁' + i), -4, 4, 0.05, in_sigmas);
    slider->set_label_width(28);
    slider->slider()->setAccessibleName(tr("Weight %1").arg(i + 1));
    explain(slider, tr("How much of eigenface %1 is added to the mean. One σ is the standard "
                       "deviation of this weight over the training faces.")
                        .arg(i + 1));
    connect(slider, &LabelledSlider::moved, this, [this, i](double sigmas) {
      weights_[i] = static_cast<float>(sigmas * std::sqrt(cloud_->model.basis->eigenvalues[i]));
      build(weights_, tr("Your own mix\nNobody real"));
    });
    card->add({named(QString("weight_%1").arg(i + 1), slider)});
    sliders_.push_back(slider);
  }
  return card;
}

FaceSpacePage::Choices FaceSpacePage::choices() const {
  if (waiting_) return *waiting_;
  Choices now{{}, weights_, is_morph_};
  for (const char* name :
       {"axis_kind", "axis_across", "axis_up", "morph_from", "morph_to", "morph"})
    now.controls.emplace_back(name, state_of(findChild<QWidget*>(name)));
  return now;
}

void FaceSpacePage::restore(const Choices& earlier) {
  if (earlier.weights.empty()) return;
  const std::vector<float> selected = weights_;
  for (const auto& [name, state] : earlier.controls) set_state(findChild<QWidget*>(name), state);
  if (earlier.weights == selected) return build_selection();
  build(earlier.weights, earlier.is_morph ? morph_->caption() : tr("Your own mix\nNobody real"),
        earlier.is_morph);
}

std::optional<EmptyState> FaceSpacePage::empty_state() {
  if (auto empty = Page::empty_state()) return empty;
  const Model& model = *document().model();
  if (model.basis->count() < 2 || model.gallery->entries.empty()) {
    return EmptyState{tr("Too few faces for a map"),
                      tr("Two axes need at least three different pictures to train on."),
                      tr("Add faces"), [this] { emit page_requested("faces"); }};
  }
  return {};
}

void FaceSpacePage::refresh(Changes changes) {
  if (changes & Change::Faces) return place_faces();
  if (!cloud_) return;
  if (changes & Change::Tuning) refit_fisher_axes();
  if (changes & Change::Selection) build_selection();
  if (changes & Change::Components) show_built();
}

void FaceSpacePage::place_faces() {
  fitting_.cancel();
  cloud_.reset();
  waiting_.reset();
  content()->setEnabled(false);
  view_->set_scatter({}, {});
  // It has no title, and so no Cancel, since that would leave the page blank.
  placing_.start(
      {},
      [project = document().project()](const Job& job) {
        auto cloud =
            std::make_shared<const FaceCloud>(make_cloud(*project.model, project.faces, job));
        return std::pair(cloud, Plane::fisher_axes(*cloud, project.model->recipe.components, job));
      },
      [this](auto placed) {
        cloud_ = placed.first;
        weights_.assign(cloud_->weights.columns(), 0);
        is_morph_ = false;
        content()->setEnabled(true);
        morph_->set_cloud(cloud_);
        scatter_->set_cloud(cloud_, std::move(placed.second));
        build_selection();
        if (const std::optional<Choices> earlier = std::exchange(waiting_, {})) restore(*earlier);
        if (cloud_->model.recipe.components != document().components()) refit_fisher_axes();
      });
}

void FaceSpacePage::refit_fisher_axes() {
  fitting_.start(
      {},
      [cloud = cloud_, k = document().components()](const Job& job) {
        return Plane::fisher_axes(*cloud, k, job);
      },
      [this](std::vector<SpaceAxis> axes) { scatter_->set_fisher_axes(std::move(axes)); });
}

void FaceSpacePage::show_pointed(QPointF place) {
  pointed_->set_image(face_of(plane().weights_at(place, *cloud_->model.basis)));
  pointed_->set_caption(
      tr("Under the pointer\n%1, %2").arg(in_sigmas(place.x()), in_sigmas(place.y())));
}

void FaceSpacePage::build(std::vector<float> weights, const QString& caption, bool is_morph) {
  weights.resize(cloud_->weights.columns());
  weights_ = std::move(weights);
  is_morph_ = is_morph;
  built_->set_caption(caption);
  show_built();
}

void FaceSpacePage::build_member(int member) {
  view_->set_selected(member);
  if (member < 0) return build({}, tr("The mean face\nEvery weight is zero"));
  const FaceCloud::Member& face = cloud_->members[member];
  const std::span<const float> weights = cloud_->weights.row(member);
  build({weights.begin(), weights.end()}, QString::fromStdString(face.entry.name) + '\n' +
                                              (face.held_out ? tr("Held out") : tr("Trained on")));
}

void FaceSpacePage::build_random() {
  std::vector<float> weights;
  for (const double variance : cloud_->model.basis->eigenvalues) {
    weights.push_back(static_cast<float>(random_.normal() * std::sqrt(variance)));
  }
  build(std::move(weights), tr("A random face\nNobody real"));
}

void FaceSpacePage::show_built() {
  const int used =
      std::min(cloud_->model.recipe.drop + document().components(), cloud_->weights.columns());
  built_->set_image(face_of(std::span(weights_).first(used)));
  const std::vector<double>& variances = cloud_->model.basis->eigenvalues;
  for (int i = 0; i < std::ssize(sliders_); ++i) {
    sliders_[i]->setVisible(i < std::ssize(variances));
    sliders_[i]->setEnabled(i < used);
    sliders_[i]->set_value(i < used ? weights_[i] / std::sqrt(variances[i]) : 0);
  }
  faces_->set_note(QString("k = %1").arg(document().components()));
  std::optional<QLineF> path;
  if (is_morph_)
    path.emplace(plane().place_of(morph_->weights_at(0)), plane().place_of(morph_->weights_at(1)));
  view_->set_mark(plane().place_of(weights_), path);
}

QImage FaceSpacePage::face_of(std::span<const float> weights) const {
  return levels_image(reconstruct(*cloud_->model.basis, weights), cloud_->model.recipe.size);
}

}  // namespace eigenface::ui
