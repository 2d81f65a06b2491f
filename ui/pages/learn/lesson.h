#pragma once

#include <QCheckBox>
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
#include "ui/pages/learn/parts/bar_list.h"
#include "ui/pages/learn/parts/face_sheet.h"
#include "ui/pages/learn/parts/numbers.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/images.h"
#include "ui/widgets/labelled_slider.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

/// The part of a lesson that is handled: a row of pictures over a row of controls. A lesson
/// declares them as its members, from left to right, each with the steps that show it. The words
/// are in the lesson's file.
class Lesson : public QWidget {
  Q_OBJECT

 public:
  explicit Lesson(Document& document);

  /// While `asking`, the step takes a guess and hides its answer.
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

  /// How the user has set its named controls, and its parts that have a `state` property.
  QVariantMap state() const;
  /// Takes effect once the step has its pictures, since they decide the controls' ranges.
  void restore(const QVariantMap& state);

 signals:
  void values_changed();

 protected:
  using Steps = std::vector<int>;
  static constexpr std::initializer_list<int> kEveryStep{};

  /// Of a slider. One whose range depends on the faces gets it in `present`.
  struct Range {
    double low = 1;
    double high = 1;
    double step = 1;
    LabelledSlider::Format format{};
    double start = 0;
  };

  /// What else the user has chosen, which is given back at once.
  virtual QVariant own_state() const { return {}; }
  virtual void set_own_state(const QVariant& /*state*/) {}
  /// Sets the controls so that the step shows its point untouched, or else hides it while `asking`.
  virtual void enter_step() {}
  /// Brings the step's pictures up to date, and returns its numbers. It follows any use of a
  /// control or a picture.
  virtual LiveValues present() = 0;
  void redraw();
  /// For `present`: shows these words in place of the pictures.
  void say(const QString& words);

  Document& document() const { return document_; }
  int step() const { return step_; }
  bool asking() const { return asking_; }
  /// Where the slider that takes guesses stood when this step was revealed, if it has been asked.
  std::optional<double> guess() const;
  LabelledSlider* taking_guesses(LabelledSlider* slider) { return guess_slider_ = slider; }

  /// `share` is its part of the width.
  template <typename Widget>
  Widget* add_picture(const Steps& steps, int share, Widget* widget) {
    columns_->addWidget(squeezable(widget), share);
    parts_.emplace_back(widget, steps);
    if constexpr (requires { &Widget::handled; })
      connect(widget, &Widget::handled, this, &Lesson::redraw);
    return widget;
  }
  /// One above the other, as one picture. The lower one is shown in `lower_steps` only.
  void add_pictures(const Steps& steps, int share, QWidget* upper, const Steps& lower_steps,
                    QWidget* lower);
  /// `name` is the object name. `moved` hears of the user's moves before `present` does.
  LabelledSlider* add_slider(const QString& name, const Steps& steps, const QString& label,
                             const Range& range, const std::function<void(double)>& moved = {});
  QCheckBox* add_switch(const QString& name, const Steps& steps, const QString& text, bool on);
  void add_button(const QString& name, const Steps& steps, const QString& text,
                  const std::function<void()>& act);
  void add_control(const Steps& steps, QWidget* control, int share = 0);
  /// Later controls go below the earlier ones.
  void add_control_row();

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
  /// True once for each result, for fitting the controls to it.
  bool take_fresh(const QString& name) { return std::exchange(studies_.at(name).fresh, false); }
  /// The old result must not be seen again.
  void forget(const QString& name) { studies_.erase(name); }

 private:
  using Outcome = std::shared_ptr<const void>;

  struct Study {
    explicit Study(Tasks& tasks) : task(tasks) {}

    Task task;
    std::optional<QVariantList> inputs;  ///< Of the latest run.
    Outcome result;
    QString problem;
    bool fresh = false;
  };

  Outcome result_of(const QString& name, const std::function<Outcome(const Job&)>& work,
                    const QVariantList& inputs, bool announced);
  std::function<FaceSet(const Job&)> sampler(lessons::SampleLimits limits) const;
  void set_controls(const QVariantMap& state);

  Document& document_;
  int step_ = -1;
  bool asking_ = false;
  LabelledSlider* guess_slider_ = nullptr;
  int guessed_step_ = -1;
  double guess_ = 0;
  QVariantMap unrestored_;
  LiveValues values_;
  std::map<QString, Study> studies_;
  std::vector<std::pair<QWidget*, Steps>> parts_;

  QLabel* notice_ = named("notice", make_paragraph({}, TextRole::Muted));
  QPushButton* retry_ = make_button("retry", tr("Try again"));
  QWidget* waiting_ = make_panel(make_column({Stretch{}, notice_, retry_, Stretch{}}));
  QBoxLayout* columns_ = make_row({}, kGap);
  QWidget* pictures_ = squeezable(make_panel(columns_));
  QBoxLayout* rows_ = make_column({{pictures_, 1}, {waiting_, 1}});
  QBoxLayout* controls_ = nullptr;
};

}  // namespace eigenface::ui
