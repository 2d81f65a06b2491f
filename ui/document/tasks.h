#pragma once

#include <QObject>
#include <QString>
#include <QTimer>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/job.h"

namespace eigenface::ui {

class Task;

/// All the background work of one document. The status bar shows it and can cancel it.
class Tasks : public QObject {
  Q_OBJECT

 public:
  struct Status {
    QString text;
    double fraction = -1;  ///< Negative until the work reports its progress.
  };

  /// `threads` limits each piece of work; 0 means one for each core.
  explicit Tasks(int threads = 0);
  /// Stops the work and waits for it.
  ~Tasks() override;

  int threads() const { return threads_; }
  /// Nothing is running, waiting to run, or waiting to deliver its result.
  bool is_idle() const { return runs_.empty(); }
  /// Of the newest work that has a title.
  std::optional<Status> status() const;
  /// Some work is writing the user's files, which stopping would leave unfinished.
  bool is_writing() const;
  /// Cancels all work that has a title.
  void cancel();

 signals:
  void status_changed();
  void failed(const QString& explanation);

 private:
  friend class Task;
  struct Run;
  using Delivery = std::function<void()>;
  using Work = std::function<Delivery(const Job&)>;

  void add(Task& owner, const QString& title, Work work);
  void abandon(const Task& owner);
  void poll();
  void launch_if_due(Run& run);
  void deliver(Run& run);

  int threads_;
  std::vector<std::shared_ptr<Run>> runs_;
  QTimer timer_;
};

/// One line of background work, kept as a member. Starting it again or destroying it stops the
/// earlier work and drops that result, so nothing stale is ever delivered.
///
///     task_.start(tr("Measuring"), [basis, faces](const Job& job) { return curve(...); },
///                 [this](std::vector<double> curve) { show(curve); });
class Task {
 public:
  /// With a `delay`, work begins only once `start` has not been called for that long.
  explicit Task(Tasks& tasks, std::chrono::milliseconds delay = {})
      : tasks_(tasks), delay_(delay) {}
  ~Task() { cancel(); }
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;

  /// Runs `work(job)` on another thread, then `done(result)` on this one. `work` may outlive the
  /// task, so it must capture by value. Work with an empty title shows no progress.
  template <typename Work, typename Done>
  void start(const QString& title, Work work, Done done) {
    tasks_.add(*this, title, [work = std::move(work), done = std::move(done)](const Job& job) {
      auto result = std::make_shared<decltype(work(job))>(work(job));
      return Tasks::Delivery([done, result] { done(std::move(*result)); });
    });
  }

  void cancel() { tasks_.abandon(*this); }
  bool is_running() const { return running_; }

  /// Whether quitting must ask before it stops this work.
  bool writes_files = false;
  /// Called in place of `done` when the user cancels or the work throws.
  std::function<void()> on_stopped;
  /// If set, it gets the explanation of a failure, which otherwise goes to the window's banner.
  std::function<void(const QString& explanation)> on_failure;

 private:
  friend class Tasks;
  Tasks& tasks_;
  std::chrono::milliseconds delay_;
  bool running_ = false;
};

}  // namespace eigenface::ui
