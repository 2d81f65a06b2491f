#include "core/live/tracker.h"

#include <gmock/gmock.h>

namespace eigenface {
namespace {

/// No name is a stranger.
Recognition seen(const std::string& person, int x = 100) {
  Recognition result;
  result.verdict = person.empty() ? Verdict::Unknown : Verdict::Known;
  result.person = person;
  result.location = FaceLocation{{x, 50, 100, 100}};
  return result;
}

/// A letter for each frame of one face, and `?` for a stranger: in, and as it is shown.
std::string shown_for(const std::string& frames) {
  Tracker tracker;
  std::string shown;
  for (const char letter : frames) {
    const std::string name =
        tracker.follow({seen(letter == '?' ? "" : std::string(1, letter))}).at(0).steady.person;
    shown += name.empty() ? "?" : name;
  }
  return shown;
}

TEST(Tracker, HoldsANameThroughOddFrames) {
  EXPECT_EQ(shown_for("AAA?AAB??AA?A?A?A"), "AAAAAAAAAAAAAAAAA");
  EXPECT_EQ(shown_for("???A????A??"), "???????????");
}

TEST(Tracker, SomeoneElseInTheSamePlaceSoonLosesTheName) {
  const std::string known(30, 'A');
  EXPECT_EQ(shown_for(known + "BBBBBBB"), known + "AAAABBB");
  EXPECT_EQ(shown_for(known + "?B?C??A?"), known + "AAAA????");
}

TEST(Tracker, ANameThatIsSeldomRightIsNotKeptAliveByLuck) {
  EXPECT_THAT(shown_for("A???A???A???"), testing::EndsWith("????"));
}

TEST(Tracker, NamesFollowTheirFacesInAnyOrder) {
  Tracker tracker;
  tracker.follow({seen("A", 0), seen("B", 300)});
  const auto faces = tracker.follow({seen("", 280), seen("", 20)});
  ASSERT_EQ(faces.size(), 2);
  EXPECT_EQ(faces[0].steady.person, "A");
  EXPECT_EQ(faces[0].box.x, 20);
  EXPECT_EQ(faces[1].steady.person, "B");
  EXPECT_EQ(faces[1].latest.verdict, Verdict::Unknown);
}

TEST(Tracker, TwoFacesNeverShareATrack) {
  Tracker tracker;
  tracker.follow({seen("A", 100)});
  const auto faces = tracker.follow({seen("A", 90), seen("", 150)});
  ASSERT_EQ(faces.size(), 2);
  EXPECT_EQ(faces[1].steady.verdict, Verdict::Unknown);
}

TEST(Tracker, BridgesAShortGapButForgetsAfterALongOne) {
  Tracker tracker;
  tracker.follow({seen("A")});
  for (int i = 0; i < Tracker::kFramesToLose; ++i) EXPECT_EQ(tracker.follow({}).size(), 1);
  EXPECT_TRUE(tracker.follow({}).empty());
  EXPECT_EQ(tracker.follow({seen("")}).at(0).steady.person, "");
}

TEST(Tracker, AJumpLeavesNoBoxBehindAndJitterIsDamped) {
  Tracker tracker;
  tracker.follow({seen("A", 0)});
  EXPECT_EQ(tracker.follow({seen("A", 300)}).size(), 1);
  EXPECT_EQ(tracker.follow({seen("A", 305)}).at(0).box.x, 302);
}

}  // namespace
}  // namespace eigenface
