#include "tests/ui/language/catalogue.h"

#include <QDir>
#include <QRegularExpression>

#include "tests/ui/report/shell.h"
#include "tests/ui/support/gui_test.h"

namespace eigenface::test {
namespace {

/// Runs once for each file in resources/translations.
class Catalogue : public testing::TestWithParam<QString> {
 protected:
  static std::filesystem::path path() {
    return ui::to_path(EIGENFACE_TRANSLATIONS "/" + GetParam());
  }

  /// Each translation holds the same matches of `pattern` as its source, in any order.
  static void expect_kept(const QString& pattern) {
    const QRegularExpression expression(pattern);
    const auto matches = [&](const QString& text) {
      QStringList found;
      for (const auto& match : expression.globalMatch(text)) found << match.captured().toLower();
      found.sort();
      return found.join(' ');
    };
    const auto entries = read_catalogue(path());
    ASSERT_FALSE(entries.empty());
    for (const CatalogueEntry& entry : entries) {
      if (!entry.finished) continue;
      EXPECT_EQ(matches(entry.translation), matches(entry.source)) << entry.source.toStdString();
    }
  }
};

TEST_P(Catalogue, TranslatesEveryTextOfTheSources) {
  const ScratchFolder scratch;
  const auto copy = scratch.write("copy.ts", read_file(path()));
  const ShellRun ended =
      run_in_shell("LUPDATE='" EIGENFACE_LUPDATE "' '" EIGENFACE_TRANSLATIONS "/update' copy.ts",
                   scratch.path());
  ASSERT_EQ(ended.code, 0) << ended.err;
  EXPECT_EQ(ended.err, "") << "A text may be filed where the window does not look for it.";
  const auto entries = read_catalogue(copy);
  ASSERT_FALSE(entries.empty());
  for (const CatalogueEntry& entry : entries) {
    EXPECT_TRUE(entry.finished && !entry.translation.isEmpty())
        << "Translate \"" << entry.source.toStdString() << "\"; see docs/translating.md.";
    EXPECT_TRUE(entry.context == "eigenface::Message" ||
                entry.context.startsWith("eigenface::ui::"))
        << entry.context.toStdString();
  }
}

// A stray brace counts too, since the core could not format the sentence.
TEST_P(Catalogue, KeepsPlaceholders) { expect_kept(R"(\{\d+\}|[{}]|%L?(\d+|n))"); }

TEST_P(Catalogue, KeepsMnemonics) { expect_kept(R"(&&|&\w)"); }

TEST_P(Catalogue, KeepsFlagsAndFilePatterns) { expect_kept(R"(--[a-z-]+|\*\.\w+|\(\*\)|;;)"); }

INSTANTIATE_TEST_SUITE_P(Languages, Catalogue,
                         testing::ValuesIn(QDir(EIGENFACE_TRANSLATIONS).entryList({"*.ts"})));

}  // namespace
}  // namespace eigenface::test
