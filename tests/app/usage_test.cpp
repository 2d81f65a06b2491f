#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "core/evaluation/settings.h"
#include "tests/app/command_line.h"

namespace eigenface::test {
namespace {

TEST_F(CommandLine, EveryCommandHasHelpWithAnExample) {
  const std::string overview = run({"--help"}).out;
  for (const std::string command :
       {"train", "info", "recognize", "reconstruct", "enroll", "forget", "evaluate", "export",
        "import", "pca", "generate", "download"}) {
    EXPECT_THAT(overview, HasSubstr("\n  " + command + " "));
    const Ended help = run({command, "--help"});
    EXPECT_EQ(help.code, 0);
    EXPECT_THAT(help.out, HasSubstr("\n  eigenface " + command + " "));
  }
}

TEST_F(CommandLine, HelpAndRefusalsListEveryWordThatIsTaken) {
  const std::string help = run({"evaluate", "--help"}).out;
  EXPECT_THAT(help, HasSubstr("--method eigenfaces|fisherfaces|lda,..."));
  for (const Setting& setting : settings()) EXPECT_THAT(help, HasSubstr("  " + setting.word + '='));
  expect_failure({"evaluate", "faces", "--method", "pca"}, 2, "eigenfaces, fisherfaces, lda");
  EXPECT_THAT(run({"decompose", "--help"}).out, HasSubstr("--light none|equalize|tan-triggs"));
}

TEST_F(CommandLine, PrintsItsVersion) {
  EXPECT_EQ(run({"--version", "train"}).out, run({"--version"}).out);
  EXPECT_THAT(run({"--version"}).out,
              testing::MatchesRegex("eigenface [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(CommandLine, BadUsageExitsWithTwo) {
  expect_failure({}, 2, "eigenface --help");
  expect_failure({"generate", ""}, 2, "empty");
  expect_failure({"trian", "faces"}, 2, "\"trian\" is not a command");
  expect_failure({"train", "faces"}, 2, "eigenface train --help");
  expect_failure({"evaluate", "faces"}, 2, "--protocol or --test");
  expect_failure({"evaluate", "faces", "--protocol", "loo", "--test", "faces"}, 2, "excludes");
  expect_failure({"evaluate", "faces", "--protocol", "first"}, 2, "first:N");
  expect_failure({"export", "p.eflab", "--format", "jpeg", "-o", "x"}, 2, "jpeg");
  expect_failure({"enroll", "p.eflab", "--name", " ", picture}, 2, "--name");
}

TEST_F(CommandLine, NumbersAreNeverMisread) {
  EXPECT_EQ(train({"--components", "010"})["components"], 10);
  for (const Words& flag : std::vector<Words>{{"--components", "0x10"},
                                              {"--components", "-1"},
                                              {"--components", "1.5"},
                                              {"--components", "4294967298"},
                                              {"--variance", "nan"},
                                              {"--variance", "0,95"},
                                              {"--variance", "95"},
                                              {"--false-accept", "2%"},
                                              {"--size", "0x10"},
                                              {"--threads", "two"}}) {
    expect_failure({"train", "faces", "-o", "q.eflab", flag[0], flag[1]}, 2, flag[0]);
  }
}

TEST_F(CommandLine, ErrorsAreJsonWhenAskedBeforeOrAfterTheCommand) {
  const json missing = run_json({"info", "absent.eflab"}, 1)["error"];
  EXPECT_EQ(missing["kind"], "not_found");
  EXPECT_EQ(missing["file"], "absent.eflab");
  const Ended misused = run({"--json", "--threads", "1", "train", "--nonsense"});
  EXPECT_EQ(misused.code, 2);
  EXPECT_EQ(json::parse(misused.out)["error"]["kind"], "usage");
}

TEST_F(CommandLine, NamesStayHarmlessText) {
  const std::string name = "<b>{0}\x1b[2J\nx";
  std::filesystem::rename(folder / "faces/person01", folder / "faces" / name);
  EXPECT_THAT(train()["names"], testing::Contains(name));
  const std::string text = run({"recognize", "p.eflab", "faces/" + name + "/01.png"}).out;
  EXPECT_THAT(text, HasSubstr("<b>{0}\\x1b[2J\\x0ax"));
  EXPECT_THAT(text, testing::Not(HasSubstr("\x1b")));
  EXPECT_EQ(run_json({"info", "latin\xE9"}, 1)["error"]["file"], "latin\uFFFD");
}

TEST_F(CommandLine, ATerminalShowsProgressAndCtrlCStopsCleanly) {
  train();
  const json before = run_json({"info", "p.eflab"});
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  ASSERT_EQ(grantpt(terminal) + unlockpt(terminal), 0);
  const Process process =
      start({"train", "builtin", "-o", "p.eflab", "--preset", "auto", "--json"}, ptsname(terminal));
  char shown = 0;
  while (read(terminal, &shown, 1) == 1 && shown != '%') continue;
  process.send(SIGINT);
  const Ended ended = process.wait();
  close(terminal);
  EXPECT_EQ(shown, '%');
  EXPECT_EQ(ended.code, 128 + SIGINT);
  EXPECT_EQ(json::parse(ended.out)["error"]["kind"], "cancelled");
  EXPECT_EQ(run_json({"info", "p.eflab"}), before);
}

}  // namespace
}  // namespace eigenface::test
