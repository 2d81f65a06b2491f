#pragma once

#include <QCoreApplication>
#include <QVariantMap>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/lessons/sample.h"
#include "ui/charts/plot.h"
#include "ui/document/document.h"
#include "ui/document/text.h"
#include "ui/pages/learn/lecture/lecture.h"
#include "ui/pages/learn/parts/diagrams.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"
#include "ui/widgets/labelled_slider.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

/// The part of a lesson that is handled: a row of pictures over a row of controls. A step shows
/// those that `present` asks for, from left to right. The words are in the lesson's file.
class Lesson : public QWidget {
  Q_OBJECT

 public:
  /// The `lasting` controls stay as they are from step to step. The others go back to their start.
  explicit Lesson(Document& document, QStringList lasting = {});

  /// While `asking`, the step hides its answer, and its first slider takes a guess.
  void show_step(int step, bool asking = false);
  const LiveValues& values() const { return values_; }
  /// As `Page::take_files`.
  virtual bool take_file(const QString& /*path*/) { return false; }
  /// Moves the slider that has the focus, or else the step's first, or else flips its switch.
  void nudge(int direction);

  /// What stands in place of the pictures; empty when they are shown.
  QString notice() const { return notice_->text(); }
  /// The pictures without the controls, at twice their size.
  QImage picture() const;
  /// The same as points and a line, if that is all they show.
  virtual std::optional<SlideCloud> cloud() const { return {}; }

  /// How the user has set its controls, and its pictures that have a `state` property.
  QVariantMap state() const;
  /// Takes effect once the step has its pictures, since their making would undo it.
  void restore(const QVariantMap& state);

 signals:
  void values_changed();

 protected:
  /// Of a slider, which opens at `start` so that the step shows its point untouched.
  struct Range {
    double low = 1;
    double high = 1;
    double step = 1;
    LabelledSlider::Format format{};
    double start = 0;
  };
  using Moved = std::function<void(double to)>;

  /// What else the user has chosen, which is given back at once.
  virtual QVariant own_state() const { return {}; }
  virtual void set_own_state(const QVariant& /*state*/) {}
  virtual void enter_step() {}
  /// Shows the step's controls and pictures, and returns its numbers. It follows any use of them.
  virtual LiveValues present() = 0;
  void redraw();
  void restart_step();

  Document& document() const { return document_; }
  int step() const { return step_; }
  bool asking() const { return asking_; }
  /// Where the first slider stood when this step was revealed, if it has been asked.
  std::optional<double> guess() const;

  // For `present`: each shows the next control, with `name` as its object name, and says how it is
  // set.

  /// `moved` hears of the user's moves before its `setting` changes.
  double slider(const QString& name, const QString& label, const Range& range,
                const Moved& moved = {});
  int whole_slider(const QString& name, const QString& label, int low, int high, int start) {
    return qRound(slider(name, label, {1.0 * low, 1.0 * high, 1, {}, 1.0 * start}));
  }
  /// One of `count` things, from 0. The slider counts from 1.
  int choose(const QString& name, const QString& label, int count, const Moved& moved = {});
  bool toggle(const QString& name, const QString& text, bool start);
  void button(const QString& name, const QString& text, const std::function<void()>& act);
  void place_control(int share, QWidget* control) {
    placed_.push_back({control, control_line_, share});
  }
  /// Later controls go below the earlier ones.
  void next_control_row() { control_line_ = lower_controls_; }
  /// Of a slider, for the lesson itself to move it.
  double& setting(const QString& name) { return settings_[name]; }

  // For `present`: each shows the next picture. `share` is its part of the width.

  template <typename Widget>
  Widget* place(int share, Widget* picture) {
    placed_.push_back({picture, picture_line_, share});
    return picture;
  }
  Sketch* sketch(int share, const QString& title = {});
  void show_chart(int share, Chart chart) {
    next_picture<Plot>("plot", share)->set_chart(std::move(chart));
  }
  /// Without a `caption`, the title is written below it.
  void show_image(int share, const QString& title, const QImage& image,
                  const QString& caption = {});
  /// Later pictures go one above the other.
  void stack(int share) {
    picture_line_ = qobject_cast<QBoxLayout*>(place(share, stack_)->layout());
  }

  // For members that are listened to, or hold the user's work. They are hidden until placed.
  template <typename Widget>
  Widget* add_picture(const QString& name, Widget* picture) {
    if constexpr (requires { &Widget::handled; })
      connect(picture, &Widget::handled, this, &Lesson::redraw);
    add_part(name, squeezable(picture));
    return picture;
  }
  template <typename Widget>
  Widget* add_control(const QString& name, Widget* control) {
    // A click leaves the focus where it is, so the arrow keys go on turning the steps.
    control->setFocusPolicy(Qt::TabFocus);
    add_part(name, control);
    return control;
  }

  /// For `present`: the result of `work(job)`, which runs in the background when it is first
  /// needed, and again for other faces. For other `inputs` the old result stays meanwhile, so a
  /// dragged control is smooth. While there is none, the lesson says that it is working, or why it
  /// cannot. Work that is not `announced` has no progress bar.
  template <typename Work>
  auto need(const QString& name, Work work, const QVariantList& inputs = {},
            bool announced = true) {
    using Result = const decltype(work(Job{}));
    const auto share = [work](const Job& job) { return std::make_shared<Result>(work(job)); };
    return std::static_pointer_cast<Result>(result_of(name, share, inputs, announced));
  }
  /// The same for `work(faces, job)`, on a sample of the project's faces.
  template <typename Work>
  auto study(const QString& name, lessons::SampleLimits limits, Work work,
             const QVariantList& inputs = {}) {
    const auto sample = sampler(limits);
    return need(
        name, [sample, work](const Job& job) { return work(sample(job), job); }, inputs);
  }
  /// True once for each result, for work that need not be done again.
  bool take_fresh(const QString& name) {
    return std::exchange(computations_.at(name).fresh, false);
  }
  /// The old result must not be seen again.
  void forget(const QString& name) { computations_.erase(name); }

 private:
  using Outcome = std::shared_ptr<const void>;

  struct Computation {
    explicit Computation(Tasks& tasks) : task(tasks) {}

    Task task;
    std::optional<QVariantList> inputs;  ///< Of the latest run.
    Outcome result;
    QString problem;
    bool fresh = false;
  };

  struct Placed {
    QWidget* part;
    QBoxLayout* line;
    int share;

    bool operator==(const Placed&) const = default;
  };

  /// Makes one the first time that this kind is wanted at this place in a step.
  template <typename Widget>
  Widget* next_picture(const QString& kind, int share) {
    const QString name = kind + QString::number(placed_.size());
    if (!parts_.contains(name)) add_picture(name, new Widget);
    return place(share, static_cast<Widget*>(parts_[name]));
  }
  void add_part(const QString& name, QWidget* widget);
  void rearrange(const std::vector<Placed>& before);
  QList<LabelledSlider*> placed_sliders() const;
  Outcome result_of(const QString& name, const std::function<Outcome(const Job&)>& work,
                    const QVariantList& inputs, bool announced);
  std::function<FaceSet(const Job&)> sampler(lessons::SampleLimits limits);
  void set_controls(const QVariantMap& state);

  Document& document_;
  int step_ = -1;
  bool asking_ = false;
  QMap<int, double> guesses_;  ///< By step.
  QStringList lasting_;
  QMap<QString, double> settings_;
  QVariantMap unrestored_;
  LiveValues values_;
  std::shared_ptr<const FaceSet> faces_;  ///< Copied once, and not for each move of a slider.
  std::map<QString, Computation> computations_;
  std::map<QString, QWidget*> parts_;
  std::vector<Placed> placed_;

  QLabel* notice_ = named("notice", make_paragraph({}, TextRole::Muted));
  QPushButton* retry_ = make_button("retry", tr("Try again"));
  QWidget* waiting_ = make_panel(make_column({Stretch{}, notice_, retry_, Stretch{}}));
  QBoxLayout* columns_ = make_row({}, kGap);
  QWidget* pictures_ = squeezable(make_panel(columns_));
  QWidget* stack_ = add_picture("stack", make_panel(make_column({})));
  QBoxLayout* controls_ = make_row({Stretch{}}, 2 * kGap);
  QBoxLayout* lower_controls_ = make_row({Stretch{}}, 2 * kGap);
  QBoxLayout* picture_line_ = nullptr;  ///< Where the next one goes.
  QBoxLayout* control_line_ = nullptr;
};

}  // namespace eigenface::ui
