#include "ui/document/tasks.h"

#include <QDeadlineTimer>
#include <algorithm>
#include <future>
#include <mutex>

#include "core/base/time_left.h"
#include "ui/document/text.h"

namespace eigenface::ui {

struct Tasks::Run {
  Task* owner = nullptr;       ///< Null once its result is no longer wanted.
  const void* line = nullptr;  ///< The task that started it, to compare with only.
  QString title;
  Work work;
  QDeadlineTimer due;
  std::stop_source stop;

  mutable std::mutex mutex;  ///< Guards the three fields below, which the worker writes.
  Message stage;
  Message left;
  double fraction = -1;

  std::future<Delivery> result;  ///< Last, so that it waits for the work before the rest goes.

  Delivery execute(int threads) {
    TimeLeft time_left;
    const auto report = [this, &time_left](const Message& new_stage, double new_fraction) {
      const std::scoped_lock lock(mutex);
      stage = new_stage;
      fraction = new_fraction;
      left = time_left.update(stage, fraction);
    };
    return work(Job{stop.get_token(), report, threads});
  }

  bool is_over() const {
    if (!result.valid()) return stop.stop_requested();
    return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
};

Tasks::Tasks(int threads) : threads_(threads) {
  // Asking twice a frame limits the rate of progress reports, and keeps Qt off the workers.
  timer_.setInterval(8);
  connect(&timer_, &QTimer::timeout, this, &Tasks::poll);
}

Tasks::~Tasks() {
  for (const auto& run : runs_) run->stop.request_stop();
}

std::optional<Tasks::Status> Tasks::status() const {
  const auto newest = std::find_if(runs_.rbegin(), runs_.rend(), [](const auto& run) {
    return run->owner && !run->title.isEmpty();
  });
  if (newest == runs_.rend()) return {};
  const Run& run = **newest;
  const std::scoped_lock lock(run.mutex);
  if (run.stage.empty()) return Status{run.title};
  const QString text = tr("%1: %2").arg(run.title, translated(run.stage));
  return Status{run.left.empty() ? text : text + " · " + translated(run.left), run.fraction};
}

bool Tasks::is_writing() const {
  return std::ranges::any_of(
      runs_, [](const auto& run) { return run->owner && run->owner->writes_files; });
}

void Tasks::cancel() {
  for (const auto& run : runs_) {
    if (!run->title.isEmpty()) run->stop.request_stop();
  }
}

void Tasks::add(Task& owner, const QString& title, Work work) {
  abandon(owner);
  const auto run = std::make_shared<Run>();
  run->owner = &owner;
  run->line = &owner;
  run->title = title;
  run->work = std::move(work);
  run->due.setRemainingTime(owner.delay_);
  owner.running_ = true;
  runs_.push_back(run);
  launch_if_due(*run);
  if (!timer_.isActive()) timer_.start();
}

void Tasks::abandon(const Task& owner) {
  for (const auto& run : runs_) {
    if (run->owner != &owner) continue;
    std::exchange(run->owner, nullptr)->running_ = false;
    run->stop.request_stop();
  }
}

void Tasks::launch_if_due(Run& run) {
  if (run.result.valid() || run.stop.stop_requested() || !run.due.hasExpired()) return;
  // Waiting for the superseded run keeps a dragged control from piling up threads.
  const bool line_is_busy = std::ranges::any_of(
      runs_, [&](const auto& other) { return other->line == run.line && other->result.valid(); });
  if (!line_is_busy) run.result = std::async(std::launch::async, &Run::execute, &run, threads_);
}

void Tasks::poll() {
  // A delivery may start or abandon other work, so each search begins afresh.
  while (true) {
    const auto over = std::ranges::find_if(runs_, [](const auto& run) { return run->is_over(); });
    if (over == runs_.end()) break;
    const std::shared_ptr<Run> run = std::move(*over);
    runs_.erase(over);
    if (run->owner) deliver(*run);
  }
  for (const auto& run : runs_) launch_if_due(*run);
  if (runs_.empty()) timer_.stop();
  emit status_changed();
}

void Tasks::deliver(Run& run) {
  Task& owner = *run.owner;
  owner.running_ = false;
  Delivery delivery;
  try {
    if (run.result.valid()) delivery = run.result.get();
  } catch (const Cancelled&) {
    // The user asked for it, so there is nothing to explain.
  } catch (const std::exception& failure) {
    if (owner.on_failure) {
      owner.on_failure(explained(failure));
    } else {
      emit failed(explained(failure));
    }
  }
  if (delivery) return delivery();
  if (owner.on_stopped) owner.on_stopped();
}

}  // namespace eigenface::ui
