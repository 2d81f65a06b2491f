#pragma once

#include <QObject>
#include <QString>
#include <QUndoStack>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "core/recognition/recognizer.h"
#include "ui/document/snapshot.h"
#include "ui/document/tasks.h"

namespace eigenface::ui {

/// What differs since a page last looked.
enum class Change {
  Faces = 1,       ///< `project()` is another one: new faces, basis or gallery.
  Components = 2,  ///< k.
  Tuning = 4,      ///< The Fisher axes and the calibration.
  Thresholds = 8,  ///< `model()->thresholds()`.
  Selection = 16,  ///< `selection()` or `picture()`.
  Edited = 32,     ///< `edited()`, or whether it is being trained.
  Opened = 64,     ///< Another project altogether: forget what belonged to the last.
};
Q_DECLARE_FLAGS(Changes, Change)
Q_DECLARE_OPERATORS_FOR_FLAGS(Changes)

/// A new `project()` also changes everything that is derived from it.
constexpr Changes kNewProject = Change::Faces | Change::Components | Change::Tuning |
                                Change::Thresholds | Change::Selection | Change::Edited;

/// A dropped or pasted probe that is no part of the project.
struct OutsidePicture {
  QString name;
  std::shared_ptr<const GreyImage> image;
  std::optional<FaceLocation> location{};       ///< The face that the user picked or adjusted.
  std::shared_ptr<const ColourImage> colour{};  ///< Of the same size; null if it is grey.
};

/// The one project that every page shows, with its history. Use it on the window's thread only;
/// background work takes copies, which are cheap.
class Document : public QObject {
  Q_OBJECT

 public:
  explicit Document(int threads = 0);

  Tasks& tasks() { return tasks_; }
  QUndoStack& history() { return history_; }
  const std::shared_ptr<const FaceFinder>& finder() const { return finder_; }

  /// What pages show. Its model, if it has one, was trained on exactly its faces.
  const Project& project() const { return shown_.project; }
  const Model* model() const { return project().model ? &*project().model : nullptr; }
  const TrainingSummary& summary() const { return shown_.summary; }
  /// For `model()`, or null. Any of the document's tasks may keep and use it.
  std::shared_ptr<const Recognizer> recognizer() const;

  /// The project with every edit so far. It is ahead of `project()` while training runs, so base
  /// each new edit on it.
  const Project& edited() const { return current_.project; }
  const Snapshot& snapshot() const { return current_; }
  bool is_training() const { return training_.is_running(); }
  /// Training failed or was cancelled, and `train` would try again.
  bool needs_training() const;
  /// The Fisher axes and thresholds have caught up with k.
  bool is_tuned() const { return shown_.stage == Snapshot::Stage::Ready; }

  /// Another project is being read, to take this one's place.
  bool is_opening() const { return opening_; }
  void set_opening(bool opening);

  /// The project's file, as `Storage` last opened or saved it. Empty if there is none.
  const QString& file() const { return file_; }
  void set_file(const QString& file);

  /// Starts afresh, with no history. A project without a model is trained.
  void reset(Project project);
  /// An undoable change to the faces, followed by training in the background.
  void edit(const QString& text, Project project, Space space = Space::Retrain);
  /// The same for a change that the model does not depend on, which trains nothing. Steps in a
  /// row with the same `merge_id`, unless that is -1, merge into one.
  void amend(const QString& text, Project project, int merge_id = -1);
  /// Makes a newcomer of some pictures, on another thread.
  using Examination = std::function<Newcomer(const Project&, const FaceFinder&, const Job&)>;
  /// Examines pictures in the background once those before them are enrolled, enrols them, and
  /// emits `enrolled`. They are unsaved work from now on.
  void enrol_later(Examination examine);
  bool is_examining() const { return !arrivals_.empty(); }
  /// `enrol_later` for the face at `location`.
  void enrol_picture(const QString& person, const std::shared_ptr<const GreyImage>& picture,
                     const std::optional<FaceLocation>& location);
  /// Undoable, but too quick to repeat to be worth a prompt when the project has no file.
  void set_options(const RecipeOptions& options);
  void train();

  /// k, and how far it can go without retraining. Both are 0 without a model.
  int components() const { return model() ? model()->recipe.components : 0; }
  int max_components() const;
  /// Truncates at once, and retunes when k has rested. A new revision, but no step to undo.
  void set_components(int components);
  /// Undoable. Without a value, the calibrated thresholds apply again.
  void set_manual_thresholds(const std::optional<Thresholds>& thresholds);

  /// A position in `project().faces.images`; -1 only when there are none.
  int selection() const { return selection_; }
  const FaceImage* selected_image() const;
  /// Also puts the outside picture away.
  void select(int image);
  /// The same for a picture of another snapshot, where its position may differ.
  void select_same(const FaceImage& image);
  /// While there is one, it is the probe in place of the selected image.
  const std::optional<OutsidePicture>& picture() const { return picture_; }
  void set_picture(OutsidePicture picture);
  /// Reads the file in the background.
  void open_picture(const QString& path);

 signals:
  void changed(eigenface::ui::Changes changes);
  void file_changed();
  void examining_changed();
  /// The newcomer has no image if every picture was skipped.
  void enrolled(const eigenface::Newcomer& newcomer);

 private:
  class Step;
  struct Arrival {
    Examination examine;
    std::size_t forgotten_before;  ///< Whoever is forgotten after that must not come back by it.
  };

  void push(const QString& text, Project project, Space space, int faces_revision);
  void go_to(Snapshot snapshot);
  void examine_next();
  void show(Changes changes);
  void announce(Changes changes);
  void tune();
  void add_spares();

  std::shared_ptr<const FaceFinder> finder_ = std::make_shared<FaceFinder>();
  Tasks tasks_;  ///< After the finder, so that their work has ended before that goes.
  QUndoStack history_;
  std::deque<Arrival> arrivals_;
  /// For each picture that training has cut or reduced, what it was: another recipe may need that.
  std::map<std::shared_ptr<const GreyImage>, FaceImage> photos_;
  int last_revision_ = 0;
  Snapshot current_;
  Snapshot shown_;  ///< The same, except while the current one is untrained.
  mutable std::shared_ptr<const Recognizer> recognizer_;
  bool opening_ = false;
  QString file_;
  int selection_ = -1;
  std::optional<OutsidePicture> picture_;

  Task training_{tasks_};
  Task tuning_{tasks_, std::chrono::milliseconds(100)};
  Task sparing_{tasks_};
  Task reading_{tasks_};
  Task examining_{tasks_};
};

}  // namespace eigenface::ui
