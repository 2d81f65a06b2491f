#include "ui/pages/face_space/face_space_page.h"

#include <QComboBox>
#include <QGridLayout>
#include <cmath>

#include "ui/pages/face_space/morph_card.h"
#include "ui/pages/face_space/scatter_card.h"
#include "ui/pages/face_space/weights_card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing/save_strip.h"
#include "ui/widgets/images.h"
#include "ui/widgets/labelled_slider.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

FaceSpacePage::FaceSpacePage(Document& document)
    : Page(document, "face_space", tr("Face space")),
      scatter_(new ScatterCard),
      morph_(new MorphCard),
      sliders_(new WeightsCard),
      faces_(new Card(tr("Rebuilt from weights"))),
      pointed_(new PictureView(tr("Under the pointer"))),
      built_(new PictureView(tr("Built face"))),
      placing_(document.tasks()),
      fitting_(document.tasks()) {
  pointed_->setObjectName("pointed_face");
  explain(pointed_, tr("The most ordinary face at the pointer's place: the mean face, moved along "
                       "these two axes alone."));
  built_->setObjectName("built_face");
  explain(built_,
          tr("The mean face plus k weighted eigenfaces. The ring on the plot is its place."));
  auto* pictures = new QHBoxLayout;
  pictures->addWidget(pointed_);
  pictures->addWidget(built_);
  faces_->body()->addLayout(pictures, 1);
  offer_save_strip(faces_);

  auto* left = new QVBoxLayout;
  left->addWidget(scatter_, 1);
  left->addWidget(morph_);
  auto* right = new QVBoxLayout;
  right->addWidget(faces_, 1);
  right->addWidget(sliders_);
  auto* columns = new QHBoxLayout(content());
  columns->setSpacing(kGap);
  columns->addLayout(left, 13);
  columns->addLayout(right, 7);
  connect_controls();
  keep(
      Kept::WithTheFaces, [this] { return choices(); },
      [this](const Choices& earlier) { waiting_ = earlier; });
}

FaceSpacePage::Choices FaceSpacePage::choices() const {
  if (waiting_) return *waiting_;
  Choices now{{}, morph_->share(), weights_, is_morph_};
  for (const QComboBox* list : findChildren<QComboBox*>())
    now.lists.push_back(list->currentIndex());
  return now;
}

void FaceSpacePage::restore(const Choices& earlier) {
  if (earlier.weights.empty()) return;
  const std::vector<float> selected = weights_;
  for (std::size_t i = 0; QComboBox * list : findChildren<QComboBox*>()) {
    list->setCurrentIndex(std::min(earlier.lists[i++], list->count() - 1));
    emit list->activated(list->currentIndex());
  }
  morph_->findChild<LabelledSlider*>()->set_value(earlier.morph);
  if (earlier.weights == selected) return build_selection();
  build(earlier.weights, earlier.is_morph ? morph_->caption() : tr("Your own mix\nNobody real"),
        earlier.is_morph);
}

void FaceSpacePage::connect_controls() {
  const ScatterView* view = scatter_->view();
  connect(scatter_, &ScatterCard::plane_changed, this, &FaceSpacePage::show_plane);
  connect(view, &ScatterView::pointed, this, &FaceSpacePage::show_pointed);
  connect(view, &ScatterView::face_picked, this, [this](int member) {
    document().select(cloud_->members[member].entry.image);
    build_member(member);
  });
  connect(view, &ScatterView::place_picked, this, [this, view](QPointF place) {
    build(view->scatter()->plane().weights_at(place, *cloud_->model.basis),
          tr("The spot you picked\nNobody real"));
  });
  connect(morph_, &MorphCard::moved, this,
          [this] { build(morph_->weights_at(morph_->share()), morph_->caption(), true); });
  connect(sliders_, &WeightsCard::moved, this, [this](int component, double sigmas) {
    weights_[component] =
        static_cast<float>(sigmas * std::sqrt(cloud_->model.basis->eigenvalues[component]));
    build(weights_, tr("Your own mix\nNobody real"));
  });
  connect(sliders_, &WeightsCard::mean_requested, this,
          [this] { build({}, tr("The mean face\nEvery weight is zero")); });
  connect(sliders_, &WeightsCard::random_requested, this, &FaceSpacePage::build_random);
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
  scatter_->set_cloud({}, {});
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

void FaceSpacePage::show_plane() {
  scatter_->view()->set_selected(cloud_->member_of(document().selection()));
  show_pointed({});
  show_built();
}

void FaceSpacePage::show_pointed(QPointF place) {
  const Plane& plane = scatter_->view()->scatter()->plane();
  pointed_->set_image(face_of(plane.weights_at(place, *cloud_->model.basis)));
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
  scatter_->view()->set_selected(member);
  if (member < 0) return build({}, tr("The mean face\nEvery weight is zero"));
  const FaceCloud::Member& face = cloud_->members[member];
  const std::span<const float> weights = cloud_->weights.row(member);
  build({weights.begin(), weights.end()}, QString::fromStdString(face.entry.name) + '\n' +
                                              (face.held_out ? tr("Held out") : tr("Trained on")));
}

void FaceSpacePage::build_selection() { build_member(cloud_->member_of(document().selection())); }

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
  sliders_->show_weights(weights_, *cloud_->model.basis, used);
  faces_->set_note(QString("k = %1").arg(document().components()));
  const Plane& plane = scatter_->view()->scatter()->plane();
  std::optional<QLineF> path;
  if (is_morph_)
    path.emplace(plane.place_of(morph_->weights_at(0)), plane.place_of(morph_->weights_at(1)));
  scatter_->view()->set_mark(plane.place_of(weights_), path);
}

QImage FaceSpacePage::face_of(std::span<const float> weights) const {
  return levels_image(reconstruct(*cloud_->model.basis, weights), cloud_->model.recipe.size);
}

}  // namespace eigenface::ui
