#include "core/base/number_list.h"
#include "tests/ui/document/random_session.h"

namespace eigenface::test {

class SessionWithoutWindow : public DocumentTest, public RandomSession {
  ui::Document& now() override { return document(); }
  ui::Storage& files() override { return storage(); }
  void relaunch() override { restart(); }
};

// EIGENFACE_SESSIONS=1-2000 plays those seeds.
TEST_F(SessionWithoutWindow, LosesNoWorkAndKeepsNobodyWhoWasForgotten) {
  for (const int seed :
       parse_numbers(qEnvironmentVariable("EIGENFACE_SESSIONS", "1-4,865").toStdString(), 0))
    play(seed);
}

}  // namespace eigenface::test
