#include "ui/document/document.h"

#include <QFileInfo>
#include <algorithm>

#include "core/images/codec.h"
#include "ui/document/steps.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

/// Few, since each step keeps a model.
constexpr int kUndoSteps = 25;

/// The same picture if it is still there, otherwise the first honest probe.
int follow_selection(const FaceImage* selected, const std::vector<FaceImage>& images) {
  if (images.empty()) return -1;
  auto found =
      selected ? std::ranges::find(images, selected->original, &FaceImage::original) : images.end();
  if (found == images.end()) found = std::ranges::find(images, true, &FaceImage::held_out);
  return found == images.end() ? 0 : static_cast<int>(found - images.begin());
}

void truncate(Draft& draft, int components) {
  draft.project.options.components = components;
  draft.project.options.variance.reset();
  if (draft.stage == Draft::Stage::Untrained) return;
  Model& model = *draft.project.model;
  if (model.recipe.components == components) return;
  model = with_components(std::move(model), components);
  model.manual_thresholds.reset();
  draft.stage = Draft::Stage::Untuned;
}

}  // namespace

Document::Document(int threads) : tasks_(threads) {
  history_.setUndoLimit(kUndoSteps);
  training_.on_stopped = [this] { show_untrained(); };
  // Nobody asked for spares, and the slider works without them.
  sparing_.on_failure = [this](const QString&) { draft_->has_spares = true; };
}

std::shared_ptr<const Recognizer> Document::recognizer() const {
  if (!recognizer_ && model()) {
    // The deleter keeps the finder alive for as long as any thread holds the recognizer.
    recognizer_.reset(new Recognizer(*model(), *finder_),
                      [finder = finder_](const Recognizer* unused) { delete unused; });
  }
  return recognizer_;
}

bool Document::needs_training() const {
  return draft_->stage == Draft::Stage::Untrained && !is_training() && edited().faces.size() > 0;
}

void Document::set_opening(bool opening) {
  opening_ = opening;
  emit changed({});
}

void Document::reset(Project project) {
  opening_ = false;
  for (Task* task : {&training_, &tuning_, &sparing_, &reading_}) task->cancel();
  history_.clear();
  picture_.reset();
  selection_ = -1;
  const bool ready = project.model || project.faces.images.empty();
  draft_ = std::make_shared<Draft>(
      Draft{std::move(project), ready ? Draft::Stage::Ready : Draft::Stage::Untrained});
  if (ready) return show(*draft_, Change::Opened);
  train();
  show_untrained(Change::Opened);
}

void Document::edit(const QString& text, Project project, Space space) {
  push(text, {.project = std::move(project), .space = space, .has_edits = true});
}

void Document::adjust(const QString& text, Project project) {
  push(text, {.project = std::move(project), .has_edits = draft_->has_edits});
}

void Document::set_options(const RecipeOptions& options) {
  if (options == edited().options) return;
  Project project = edited();
  project.options = options;
  adjust(tr("Change the recipe"), std::move(project));
}

void Document::push(const QString& text, Draft draft) {
  // A retraining that is still owed, as after a removal, is not cancelled by a later edit.
  if (draft_->stage == Draft::Stage::Untrained && draft_->space == Space::Retrain) {
    draft.space = Space::Retrain;
  }
  history_.push(new Step(text, *this, std::make_shared<Draft>(std::move(draft))));
}

void Document::go_to(std::shared_ptr<Draft> draft) {
  for (Task* task : {&training_, &tuning_, &sparing_}) task->cancel();
  draft_ = std::move(draft);
  if (draft_->stage == Draft::Stage::Untrained) return train();
  show(*draft_);
}

void Document::train() {
  training_.start(
      tr("Training"),
      [draft = *draft_, finder = finder_](const Job& job) {
        return made_ready(draft, *finder, job);
      },
      [this](Draft trained) { adopt(std::move(trained)); });
  emit changed(Change::Edited);
}

void Document::adopt(Draft trained) {
  const std::optional<int> wanted = edited().options.components;
  const bool slider_moved = wanted && wanted != trained.project.options.components;
  if (slider_moved && trained.project.model) truncate(trained, *wanted);
  *draft_ = std::move(trained);
  show(*draft_);
}

void Document::show(Draft draft, Changes also) {
  selection_ = follow_selection(selected_image(), draft.project.faces.images);
  shown_ = std::move(draft);
  recognizer_.reset();
  finish_in_background();
  emit changed(kNewProject | also);
}

void Document::show_untrained(Changes also) {
  Draft faces_only = *draft_;
  faces_only.project.model.reset();
  show(std::move(faces_only), also);
}

void Document::finish_in_background() {
  if (!model() || is_training()) return;
  if (draft_->stage == Draft::Stage::Untuned) {
    tuning_.start(
        {},
        [draft = *draft_, finder = finder_](const Job& job) {
          return made_ready(draft, *finder, job);
        },
        [this](const Draft& tuned) {
          change_model(
              [&](Draft& draft) {
                const auto manual = draft.project.model->manual_thresholds;
                draft.project.model = tuned.project.model;
                draft.project.model->manual_thresholds = manual;
                draft.stage = Draft::Stage::Ready;
              },
              Change::Tuning | Change::Thresholds);
        });
  }
  if (draft_->has_spares || sparing_.is_running()) return;
  sparing_.start(
      {},
      [project = edited(), finder = finder_](const Job& job) {
        return with_spares(project, *finder, job);
      },
      [this](std::optional<Model> larger) {
        draft_->has_spares = true;
        if (!larger) return;
        tuning_.cancel();
        const bool same_k = larger->recipe.components == components();
        larger->manual_thresholds = model()->manual_thresholds;
        draft_->project.model = with_components(std::move(*larger), components());
        draft_->stage = same_k ? Draft::Stage::Ready : Draft::Stage::Untuned;
        show(*draft_);
      });
}

void Document::change_model(const std::function<void(Draft&)>& change, Changes changes) {
  change(shown_);
  if (draft_->project.model) change(*draft_);
  recognizer_.reset();
  emit changed(changes);
}

int Document::max_components() const {
  return model() ? model()->basis->count() - model()->recipe.drop : 0;
}

void Document::set_components(int components) {
  if (max_components() < 1) return;
  components = std::clamp(components, 1, max_components());
  if (components == this->components()) return;
  change_model([&](Draft& draft) { truncate(draft, components); }, Change::Components);
  finish_in_background();
}

void Document::set_manual_thresholds(const std::optional<Thresholds>& thresholds) {
  if (!model() || model()->manual_thresholds == thresholds) return;
  history_.push(new ThresholdStep(
      thresholds ? tr("Move the thresholds") : tr("Reset the thresholds"), *this, thresholds));
}

const FaceImage* Document::selected_image() const {
  return selection_ < 0 ? nullptr : &project().faces.images[selection_];
}

void Document::select(int image) {
  if (image < 0 || image >= project().faces.size() || (image == selection_ && !picture_)) return;
  selection_ = image;
  picture_.reset();
  emit changed(Change::Selection);
}

void Document::set_picture(OutsidePicture picture) {
  picture_ = std::move(picture);
  emit changed(Change::Selection);
}

void Document::open_picture(const QString& path) {
  reading_.start(
      tr("Reading the picture"),
      [file = to_path(path)](const Job&) {
        return make_face_image({}, {}, read_image(file)).original;
      },
      [this, path](std::shared_ptr<const GreyImage> image) {
        set_picture({QFileInfo(path).fileName(), std::move(image)});
      });
}

}  // namespace eigenface::ui
