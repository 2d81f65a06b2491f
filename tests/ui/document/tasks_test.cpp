#include "ui/document/tasks.h"

#include <semaphore>

#include "core/base/error.h"
#include "tests/ui/document/document_test.h"

namespace eigenface::test {

using testing::ElementsAre;

class TasksTest : public DocumentTest {
 protected:
  void finish() {
    run_until([this] { return tasks.is_idle(); });
  }

  /// Reports half way, and ends only when it is stopped.
  static int wait_for_stop(const Job& job) {
    job.report(Message("Half"), 0.5);
    std::binary_semaphore stopped(0);
    const std::stop_callback wake(job.stop, [&] { stopped.release(); });
    stopped.acquire();
    throw Cancelled();
  }

  ui::Tasks tasks;
  ui::Task task{tasks};
  std::vector<int> results;
  std::function<void(int)> keep = [this](int result) { results.push_back(result); };
};

TEST_F(TasksTest, DeliversOnlyTheNewestResult) {
  for (int number : {1, 2, 3})
    task.start(
        "Counting", [number](const Job&) { return number; }, keep);
  EXPECT_TRUE(task.is_running());
  finish();
  EXPECT_THAT(results, ElementsAre(3));
  EXPECT_FALSE(task.is_running());
}

TEST_F(TasksTest, DropsTheResultOfADestroyedTask) {
  ui::Task(tasks).start(
      "Counting", [](const Job&) { return 1; }, keep);
  finish();
  EXPECT_THAT(results, testing::IsEmpty());
}

TEST_F(TasksTest, ShowsProgressAndCancels) {
  task.on_stopped = [this] { results.push_back(-1); };
  task.start("Waiting", wait_for_stop, keep);
  run_until([this] { return tasks.status()->fraction == 0.5; });
  EXPECT_EQ(tasks.status()->text.toStdString(), "Waiting: Half");
  tasks.cancel();
  finish();
  EXPECT_THAT(results, ElementsAre(-1));
  EXPECT_FALSE(tasks.status());
}

TEST_F(TasksTest, CancelLeavesUntitledWorkAlone) {
  ui::Task delayed(tasks, std::chrono::milliseconds(20));
  delayed.start(
      {}, [](const Job&) { return 7; }, keep);
  tasks.cancel();
  finish();
  EXPECT_THAT(results, ElementsAre(7));
}

TEST_F(TasksTest, ExplainsAFailure) {
  QString explanation;
  QObject::connect(&tasks, &ui::Tasks::failed, [&](const QString& text) { explanation = text; });
  task.start(
      "Reading",
      [](const Job&) -> int { throw Error(ErrorKind::Damaged, "a.png", Message("Cut short.")); },
      keep);
  finish();
  EXPECT_EQ(explanation.toStdString(), "a.png: Cut short.");
}

}  // namespace eigenface::test
