#include "core/base/files.h"
#include "tests/app/command_line.h"
#include "tests/support/loopback_server.h"

namespace eigenface::test {
namespace {

TEST_F(CommandLine, AFailedDownloadSaysWhyAndKeepsNothing) {
  const LoopbackServer offline("", LoopbackServer::Reply::Offline);
  expect_failure({"download", "att", "--url", offline.url()}, 1, "offline");
  const LoopbackServer other("not the archive");
  expect_failure({"download", "att", "--url", other.url()}, 1, "checksum");
  expect_failure({"download", "yale", "--url", other.url()}, 2, "yale");
  expect_failure({"train", "att", "-o", "p.eflab"}, 1, "download");
}

TEST_F(CommandLineOnRealData, ADownloadBecomesTheSourceAtt) {
  const LoopbackServer server(read_file(data("faces/att_faces.zip")));
  EXPECT_THAT(run({"download", "att", "--url", server.url()}).out, HasSubstr("AT&T Laboratories"));
  const json trained = run_json({"train", "att", "-o", "p.eflab"});
  EXPECT_EQ(trained["images"], 400);
  EXPECT_EQ(trained["components"], 190);
}

}  // namespace
}  // namespace eigenface::test
