#pragma once

#include <QVariantMap>
#include <QWidget>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/lessons/sample.h"
#include "ui/document/document.h"
#include "ui/pages/learn/lecture/lecture.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labelled_slider.h"

class QBoxLayout;
class QCheckBox;
class QLabel;
class QPushButton;

namespace eigenface::ui {

/// A result that is worked out in the background when a step first needs it, and anew for other
/// faces.
template <typename Value>
class Lazy {
 public:
  explicit Lazy(Document& document) : task_(document.tasks()) {}

  /// It will be worked out again. Until then the old result stays, so a dragged control is smooth.
  void expire() { expired_ = true; }
  /// The same, but the old result must not be seen again.
  void forget() {
    task_.cancel();
    value_.reset();
    expire();
  }
  /// True once for each result, for fitting the controls to it.
  bool take_fresh() { return std::exchange(fresh_, false); }

 private:
  friend class Lesson;
  Task task_;
  std::shared_ptr<const Value> value_;
  QString problem_;
  int faces_ = 0;  ///< The lesson's count of changes to the faces, when the work began.
  QVariantList inputs_;
  bool expired_ = true;
  bool fresh_ = false;
};

/// The part of a lesson that is handled: a row of pictures over a row of controls. Each of them
/// belongs to some of the steps. The words are in the lesson's file.
class Lesson : public QWidget {
  Q_OBJECT

 public:
  /// `name` is the object name, and the name of the file of texts.
  Lesson(Document& document, const QString& name);

  /// Keeps the changes until it is next drawn.
  void note(Changes changes) { pending_ |= changes; }
  /// While `asking`, the step takes a guess and hides its answer.
  void show_step(int step, bool asking = false);
  const LiveValues& values() const { return values_; }
  /// As `Page::take_files`.
  virtual bool take_file(const QString& /*path*/) { return false; }
  /// Moves the slider that has the focus, or else the step's first, or else flips its switch.
  void nudge(int direction);

  /// What stands in place of the pictures; empty when they are shown.
  QString notice() const;
  /// The pictures without the controls, at twice their size.
  QImage picture() const;
  /// The same as points and a line, if that is all they show.
  virtual std::optional<SlideCloud> cloud() const { return {}; }

  /// How the user has set its named controls, and its parts that have a `state` property.
  virtual QVariantMap state() const;
  /// Takes effect once the step has its pictures, since they decide the controls' ranges.
  virtual void restore(const QVariantMap& state) { unrestored_ = state; }

 signals:
  void values_changed();

 protected:
  using Steps = std::vector<int>;
  using Sampler = std::function<FaceSet(const Job&)>;

  /// Hears what has changed since it was last drawn.
  virtual void react(Changes /*changes*/) {}
  /// Sets the controls so that the step shows its point untouched, or else hides it while `asking`.
  virtual void enter_step() {}
  /// The step has just been asked, and now shows its answer.
  virtual void reveal() {}
  /// Brings the step's pictures up to date, and returns its numbers.
  virtual LiveValues present() = 0;
  void redraw();
  /// For `present`: shows these words in place of the pictures.
  void say(const QString& words);

  Document& document() const { return document_; }
  int step() const { return step_; }
  bool asking() const { return asking_; }
  /// Where the slider that takes guesses stood when this step was revealed, if it has been asked.
  std::optional<double> guess() const;
  void take_guesses_from(const LabelledSlider* slider) { guess_slider_ = slider; }
  /// For background work: makes a sample of the project's faces, or of those that it trains on.
  Sampler all_faces(lessons::SampleLimits limits) const;
  Sampler training_faces(lessons::SampleLimits limits) const;

  /// Shows the widget in these steps only.
  template <typename Widget>
  Widget* in_steps(Steps steps, Widget* widget) {
    parts_.push_back({widget, std::move(steps)});
    return widget;
  }
  /// These narrow down when a column or a control is shown.
  void only_while_asking(const QWidget* widget);
  void hide_while_asking(const QWidget* widget);
  /// Puts the widgets one above the other, to the right of the earlier columns.
  QWidget* add_column(Steps steps, int stretch, const std::vector<QWidget*>& widgets);
  /// These redraw the lesson when they are used. `name` is the object name.
  LabelledSlider* add_slider(const QString& name, Steps steps, LabelledSlider* slider);
  QCheckBox* add_switch(const QString& name, Steps steps, const QString& text, bool on);
  void add_button(const QString& name, Steps steps, const QString& text, std::function<void()> act);
  void add_control(Steps steps, QWidget* control, int stretch = 0);
  /// The document's k, which a presentation would otherwise put out of reach.
  LabelledSlider* add_k_slider(Steps steps);
  /// Later controls go below the earlier ones.
  void add_control_row();

  /// For `present`. Starts `work(job)` if the result has expired, or was for other `inputs`. While
  /// there is none, the lesson says that it is working, or why it cannot. Work that is not
  /// `announced` has no progress bar.
  template <typename Value, typename Work>
  std::shared_ptr<const Value> need(Lazy<Value>& lazy, Work work, const QVariantList& inputs = {},
                                    bool announced = true) {
    if (std::exchange(lazy.faces_, faces_) != faces_) lazy.forget();
    if (std::exchange(lazy.inputs_, inputs) != inputs) lazy.expire();
    if (lazy.expired_ && !lazy.task_.is_running()) {
      lazy.expired_ = false;
      lazy.problem_.clear();
      lazy.task_.on_failure = [&lazy](const QString& why) { lazy.problem_ = why; };
      lazy.task_.on_stopped = [this, &lazy] {
        lazy.value_.reset();
        redraw();
      };
      lazy.task_.start(announced ? tr("Preparing the lesson") : QString(), std::move(work),
                       [this, &lazy](Value value) {
                         lazy.value_ = std::make_shared<const Value>(std::move(value));
                         lazy.fresh_ = true;
                         redraw();
                       });
    }
    if (!lazy.value_) wait_for(lazy.task_, lazy.problem_, lazy.expired_);
    return lazy.value_;
  }
  /// The same for `work(faces, job)`, on a sample.
  template <typename Value, typename Work>
  std::shared_ptr<const Value> study(Lazy<Value>& lazy, Sampler sample, Work work,
                                     const QVariantList& inputs = {}) {
    return need(
        lazy, [sample, work](const Job& job) { return work(sample(job), job); }, inputs);
  }

 private:
  struct Part {
    QWidget* widget;
    Steps steps;
    bool when_asking = true;
    bool otherwise = true;
  };

  void set_controls(const QVariantMap& state);
  void wait_for(const Task& task, const QString& problem, bool& expired);
  Sampler sampler(FaceSet faces, lessons::SampleLimits limits) const;

  Document& document_;
  Changes pending_;
  int faces_ = 0;  ///< How often they have changed.
  int step_ = -1;
  bool asking_ = false;
  const LabelledSlider* guess_slider_ = nullptr;
  int guessed_step_ = -1;
  double guess_ = 0;
  QVariantMap unrestored_;
  LiveValues values_;
  std::vector<Part> parts_;
  LabelledSlider* k_ = nullptr;
  QWidget* pictures_;
  QBoxLayout* columns_;
  QBoxLayout* rows_;
  QBoxLayout* controls_ = nullptr;
  QWidget* waiting_;
  QLabel* notice_;
  QPushButton* retry_;
  bool* cancelled_ = nullptr;  ///< The flag that makes cancelled work start again.
};

}  // namespace eigenface::ui
