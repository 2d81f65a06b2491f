#include "ui/document/document.h"

#include <QFileInfo>
#include <QUndoCommand>
#include <algorithm>

#include "core/project/heads.h"
#include "core/project/recovery_copies.h"
#include "core/recognition/plan.h"
#include "core/sources/pictures.h"
#include "ui/document/text.h"

namespace eigenface::ui {

namespace {

constexpr int kUndoSteps = 25;

/// The same picture if it is still there, otherwise the first honest probe.
int follow_selection(const FaceImage* selected, const std::vector<FaceImage>& images) {
  if (images.empty()) return -1;
  auto found =
      selected ? std::ranges::find(images, selected->original, &FaceImage::original) : images.end();
  if (found == images.end()) found = std::ranges::find(images, true, &FaceImage::held_out);
  return found == images.end() ? 0 : static_cast<int>(found - images.begin());
}

bool share_their_training(const Snapshot& a, const Snapshot& b) {
  const std::optional<Model>& first = a.project.model;
  const std::optional<Model>& second = b.project.model;
  return a.stage == b.stage && a.stage != Snapshot::Stage::Untrained && first && second &&
         first->gallery == second->gallery && first->recipe == second->recipe;
}

bool frames_differently(const RecipeOptions& a, const RecipeOptions& b) {
  return with_preset_applied(a).crop != with_preset_applied(b).crop ||
         (a.preset == Preset::Auto) != (b.preset == Preset::Auto);
}

}  // namespace

/// Holds the snapshot on its other side.
class Document::Step : public QUndoCommand {
 public:
  /// Steps in a row with the same `drag`, unless that is -1, merge into one.
  Step(const QString& text, Document& document, Snapshot after, int drag = -1)
      : QUndoCommand(text), document_(document), other_(std::move(after)), drag_(drag) {}

  void redo() override {
    document_.go_to(std::exchange(other_, document_.current_));
    // One step back is instant. Further ones keep their pictures, which all share, and train again.
    for (int i = 0; i < document_.history_.count(); ++i)
      static_cast<const Step*>(document_.history_.command(i))->lighten(other_.project.model);
  }
  void undo() override { redo(); }
  int id() const override { return drag_; }
  bool mergeWith(const QUndoCommand*) override { return true; }

 private:
  void lighten(const std::optional<Model>& kept) const {
    std::optional<Model>& model = other_.project.model;
    if (!model || !can_train_again(other_) || (kept && model->gallery == kept->gallery)) return;
    model.reset();
    other_.stage = Snapshot::Stage::Untrained;
    other_.gave_up_model = true;
  }

  Document& document_;
  mutable Snapshot other_;  ///< The stack shows its steps only as constants.
  int drag_;
};

Document::Document(int threads) : tasks_(threads) {
  history_.setUndoLimit(kUndoSteps);
  training_.on_stopped = [this] { show(kNewProject); };
  examining_.on_stopped = [this] {
    arrivals_.pop_front();
    examine_next();
  };
  // Nobody asked for spares, and the slider works without them.
  sparing_.on_failure = [this](const QString&) { current_.has_spares = true; };
}

std::shared_ptr<const Recognizer> Document::recognizer() const {
  if (!recognizer_ && model()) recognizer_ = std::make_shared<Recognizer>(*model(), *finder_);
  return recognizer_;
}

bool Document::needs_training() const {
  return current_.stage == Snapshot::Stage::Untrained && !is_training() &&
         edited().faces.size() > 0;
}

void Document::set_opening(bool opening) {
  opening_ = opening;
  emit changed({});
}

void Document::set_file(const QString& file) {
  file_ = file;
  emit file_changed();
}

void Document::reset(Project project) {
  opening_ = false;
  for (Task* task : {&training_, &tuning_, &sparing_, &reading_, &examining_}) task->cancel();
  arrivals_.clear();
  photos_.clear();
  picture_.reset();
  selection_ = -1;
  const int revision = ++last_revision_;
  current_ = {std::move(project), revision, revision};
  if (edited().model) current_.space = Space::Keep;
  if (edited().model || edited().faces.images.empty()) {
    current_.stage = Snapshot::Stage::Ready;
  } else {
    train();
  }
  show(kNewProject | Change::Opened);
  history_.clear();
}

void Document::edit(const QString& text, Project project, Space space) {
  push(text, std::move(project), space, last_revision_ + 1);
}

void Document::amend(const QString& text, Project project, int merge_id) {
  Snapshot amended = current_;
  amended.project = std::move(project);
  amended.revision = amended.faces_revision = ++last_revision_;
  history_.push(new Step(text, *this, std::move(amended), merge_id));
}

void Document::enrol_later(Examination examine) {
  arrivals_.push_back({std::move(examine), edited().forgotten.size()});
  if (arrivals_.size() == 1) examine_next();
}

void Document::examine_next() {
  if (is_examining()) {
    examining_.start(
        tr("Checking the pictures"),
        [examine = arrivals_.front().examine, project = edited(),
         finder = finder_](const Job& job) { return examine(project, *finder, job); },
        [this](const Newcomer& newcomer) {
          const std::span<const std::size_t> gone = edited().forgotten;
          const auto since =
              gone.subspan(std::min(arrivals_.front().forgotten_before, gone.size()));
          if (newcomer.images.empty()) {
            emit enrolled(newcomer);
          } else if (std::ranges::count(since, fingerprint(newcomer.images[0].person)) == 0) {
            edit(tr("Enrol %1").arg(QString::fromStdString(newcomer.images[0].person)),
                 with_newcomer(edited(), newcomer));
            emit enrolled(newcomer);
          }
          arrivals_.pop_front();
          examine_next();
        });
  }
  emit examining_changed();
}

void Document::enrol_picture(const QString& person, const std::shared_ptr<const GreyImage>& picture,
                             const std::optional<FaceLocation>& location) {
  enrol_later([=](const Project& host, const FaceFinder& face_finder, const Job& job) {
    Newcomer newcomer =
        examine_newcomer(host, person.toStdString(), {make_face_image({}, {}, *picture, location)},
                         face_finder, job);
    newcomer.warnings.clear();  // Whom it looks like is what the user has just corrected.
    return newcomer;
  });
}

void Document::set_options(const RecipeOptions& options) {
  if (options == edited().options) return;
  Project project = edited();
  if (frames_differently(std::exchange(project.options, options), options)) {
    for (FaceImage& image : project.faces.images) {
      const auto photo = photos_.find(image.original);
      if (photo != photos_.end()) take_picture(image, photo->second);
    }
  }
  push(tr("Change the recipe"), std::move(project), Space::Retrain, current_.faces_revision);
}

void Document::push(const QString& text, Project project, Space space, int faces_revision) {
  // A retraining that is still owed, as after a removal, is not cancelled by a later edit.
  if (current_.stage == Snapshot::Stage::Untrained && current_.space == Space::Retrain)
    space = Space::Retrain;
  history_.push(new Step(
      text, *this,
      {std::move(project), ++last_revision_, faces_revision, Snapshot::Stage::Untrained, space}));
}

void Document::go_to(Snapshot snapshot) {
  // Training goes faster from a model that is nearly right.
  if (std::exchange(snapshot.gave_up_model, false) && edited().model) {
    snapshot.project.model = edited().model;
    snapshot.project.model->manual_thresholds.reset();
  }
  const bool is_slight = share_their_training(current_, snapshot);
  const bool is_amended = snapshot.faces_revision != current_.faces_revision;
  current_ = std::move(snapshot);
  if (is_slight) return show(is_amended ? Change::Thresholds | Change::Edited : Change::Thresholds);
  for (Task* task : {&training_, &tuning_, &sparing_}) task->cancel();
  if (current_.stage == Snapshot::Stage::Untrained) return train();
  show(kNewProject);
}

void Document::train() {
  training_.start(
      tr("Training"),
      [snapshot = current_, finder = finder_](const Job& job) {
        return made_ready(snapshot, *finder, job);
      },
      [this](Snapshot trained) {
        // Only k can have moved meanwhile: every other change starts the training again.
        if (std::exchange(trained.revision, current_.revision) != current_.revision) {
          if (trained.project.model) trained.project.model->manual_thresholds.reset();
          trained = at_components(std::move(trained), *edited().options.components);
        }
        for (int i = 0; const FaceImage& kept : trained.project.faces.images) {
          const FaceImage& before = edited().faces.images[i++];
          if (kept.original != before.original) photos_[kept.original] = before;
        }
        current_ = std::move(trained);
        show(kNewProject);
      });
  emit changed(Change::Edited);
}

void Document::show(Changes changes) {
  if (changes & Change::Faces)
    selection_ = follow_selection(selected_image(), edited().faces.images);
  shown_ = current_;
  if (shown_.stage == Snapshot::Stage::Untrained) shown_.project.model.reset();
  announce(changes);
}

void Document::announce(Changes changes) {
  recognizer_.reset();
  if (model() && !is_training()) {
    // Even the copy of a large project, which tuning needs, is too slow for every step of a drag.
    const auto rest = [](const Job&) { return true; };
    if (!is_tuned()) tuning_.start({}, rest, [this](bool) { tune(); });
    if (!current_.has_spares && !sparing_.is_running()) add_spares();
  }
  emit changed(changes);
}

void Document::tune() {
  tuning_.start(
      {},
      [snapshot = current_, finder = finder_](const Job& job) {
        return made_ready(snapshot, *finder, job);
      },
      [this](Snapshot tuned) {
        tuned.has_spares = current_.has_spares;
        current_ = std::move(tuned);
        show(Change::Tuning | Change::Thresholds);
      });
}

void Document::add_spares() {
  sparing_.start(
      {},
      [project = edited(), finder = finder_](const Job& job) {
        return with_spares(project, *finder, job);
      },
      [this](std::optional<Model> larger) {
        current_.has_spares = true;
        if (!larger) return;
        tuning_.cancel();
        const bool same_k = larger->recipe.components == components();
        larger->manual_thresholds = model()->manual_thresholds;
        current_.project.model = with_components(std::move(*larger), components());
        current_.stage = same_k ? Snapshot::Stage::Ready : Snapshot::Stage::Untuned;
        show(kNewProject);
      });
}

int Document::max_components() const {
  return model() ? model()->basis->count() - model()->recipe.drop : 0;
}

void Document::set_components(int components) {
  if (max_components() < 1) return;
  components = std::clamp(components, 1, max_components());
  if (components == this->components()) return;
  shown_ = at_components(std::move(shown_), components);
  current_ = at_components(std::move(current_), components);
  current_.revision = ++last_revision_;
  announce(Change::Components);
}

void Document::set_manual_thresholds(const std::optional<Thresholds>& thresholds) {
  if (!model() || !edited().model || edited().model->manual_thresholds == thresholds) return;
  Snapshot moved = current_;
  moved.project.model->manual_thresholds = thresholds;
  moved.revision = ++last_revision_;
  history_.push(thresholds ? new Step(tr("Move the thresholds"), *this, moved, -2 - components())
                           : new Step(tr("Reset the thresholds"), *this, moved));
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

void Document::select_same(const FaceImage& image) {
  const std::vector<FaceImage>& images = project().faces.images;
  const auto same = std::ranges::find(images, image.original, &FaceImage::original);
  select(static_cast<int>(same - images.begin()));
}

void Document::set_picture(OutsidePicture picture) {
  picture_ = std::move(picture);
  emit changed(Change::Selection);
}

void Document::open_picture(const QString& path) {
  reading_.start(
      tr("Reading the picture"),
      [file = to_path(path)](const Job&) { return read_face(file, true); },
      [this, path](const FaceImage& image) {
        set_picture({QFileInfo(path).fileName(), image.original, {}, image.colour});
      });
}

}  // namespace eigenface::ui
