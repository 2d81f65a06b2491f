#include "core/sources/download.h"

#include <algorithm>

#include "core/base/files.h"
#include "tests/support/errors.h"
#include "tests/support/loopback_server.h"
#include "tests/support/scratch_folder.h"

namespace eigenface {
namespace {

using test::LoopbackServer;
using test::refuses;
using Reply = LoopbackServer::Reply;

class Fetch : public testing::Test {
 protected:
  Download from(const std::string& url) const {
    return {url, archive.size(), sha256_of(archive), "", destination};
  }

  void expect_refusal(const LoopbackServer& server, ErrorKind kind, const std::string& words) {
    folder.write("new/faces.zip", "an earlier copy");
    EXPECT_THAT([&] { fetch(from(server.url())); }, refuses(kind, words));
    EXPECT_EQ(read_file(destination), "an earlier copy");
  }

  const std::string archive = std::string(300'000, 'x');
  const test::ScratchFolder folder;
  const std::filesystem::path destination = folder / "new/faces.zip";
};

TEST(Sha256, EqualsThePublishedExample) {
  EXPECT_EQ(sha256_of("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST_F(Fetch, SavesTheArchiveAndReportsProgress) {
  const LoopbackServer server(archive);
  std::vector<double> fractions;
  fetch(from(server.url()),
        {.progress = [&](const Message&, double done) { fractions.push_back(done); }});
  EXPECT_EQ(read_file(destination), archive);
  EXPECT_TRUE(std::ranges::is_sorted(fractions));
  EXPECT_EQ(fractions.front(), 0);
  EXPECT_EQ(fractions.back(), 1);
  EXPECT_EQ(server.requests(), 1);
}

TEST_F(Fetch, FollowsARedirect) {
  const LoopbackServer mirror(archive, Reply::Unsized);
  const LoopbackServer server(mirror.url(), Reply::Redirect);
  fetch(from(server.url()));
  EXPECT_EQ(read_file(destination), archive);
}

TEST_F(Fetch, OfflineSaysSoAndHowToOpenACopy) {
  const LoopbackServer server("", Reply::Offline);
  expect_refusal(server, ErrorKind::Network, "you may be offline");
  expect_refusal(server, ErrorKind::Network,
                 "open it like any zip, or save it as " + destination.string());
}

TEST_F(Fetch, RefusesAnotherFile) {
  expect_refusal(LoopbackServer("<html>Sign in</html>"), ErrorKind::Damaged, "checksum");
}

TEST_F(Fetch, StopsAtTheExpectedSize) {
  expect_refusal(LoopbackServer(archive + "x", Reply::Unsized), ErrorKind::Network, "larger");
}

TEST_F(Fetch, NamesAServerError) {
  expect_refusal(LoopbackServer("", Reply::NotFound), ErrorKind::Network, "error 404");
}

TEST_F(Fetch, RefusesHalfAFile) {
  expect_refusal(LoopbackServer(archive, Reply::CutShort), ErrorKind::Network, "partial file");
}

TEST_F(Fetch, TakesOnlyWebAddresses) {
  const std::string url = "file://" + folder.write("copy.zip", archive).string();
  EXPECT_THAT([&] { fetch(from(url)); }, refuses(ErrorKind::Network, "not an http or https"));
}

TEST_F(Fetch, CanBeCancelledWhileTheServerIsSilent) {
  const LoopbackServer server(archive, Reply::Stalled);
  std::stop_source stop;
  const auto stop_halfway = [&](const Message&, double done) {
    if (done >= 0.5) stop.request_stop();
  };
  EXPECT_THROW(fetch(from(server.url()), {stop.get_token(), stop_halfway}), Cancelled);
  EXPECT_FALSE(std::filesystem::exists(destination));
}

}  // namespace
}  // namespace eigenface
