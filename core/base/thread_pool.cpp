#include "core/base/thread_pool.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace eigenface {
namespace {

class ThreadPool {
 public:
  void run(int helpers, const std::function<void()>& own, const std::function<void()>& shared) {
    Offer offer{shared};
    std::unique_lock lock(mutex_);
    for (; threads_ < helpers; ++threads_) std::thread(&ThreadPool::help, this).detach();
    offers_.insert(offers_.end(), helpers, &offer);
    announce(lock);
    own();
    lock.lock();
    std::erase(offers_, &offer);
    while (offer.running > 0) wait_for_change(lock);
  }

 private:
  struct Offer {
    const std::function<void()>& work;
    int running = 0;
  };

  [[noreturn]] void help() {
    for (;;) {
      std::unique_lock lock(mutex_);
      while (offers_.empty()) wait_for_change(lock);
      Offer& offer = *offers_.front();
      offers_.pop_front();
      ++offer.running;
      lock.unlock();
      offer.work();
      lock.lock();
      --offer.running;
      announce(lock);
    }
  }

  void announce(std::unique_lock<std::mutex>& lock) {
    ++changes_;
    lock.unlock();
    changed_.notify_all();
  }

  /// It watches for a moment before it sleeps: the next loop often comes sooner than a thread
  /// wakes.
  void wait_for_change(std::unique_lock<std::mutex>& lock) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point until = Clock::now() + std::chrono::microseconds(200);
    const auto has_changed = [this, seen = changes_.load()] { return changes_ != seen; };
    lock.unlock();
    while (!has_changed() && Clock::now() < until) std::this_thread::yield();
    lock.lock();
    changed_.wait(lock, has_changed);
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<unsigned> changes_ = 0;
  std::deque<Offer*> offers_;
  int threads_ = 0;
};

}  // namespace

void run_with_helpers(int helpers, const std::function<void()>& own,
                      const std::function<void()>& shared) {
  if (helpers <= 0) return own();
  // Never destroyed, since its threads wait until the process ends.
  static ThreadPool& pool = *new ThreadPool;
  pool.run(helpers, own, shared);
}

}  // namespace eigenface
