#include "core/base/text.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/sheet.h"
#include "tests/support/property.h"

namespace eigenface {

TEST(NaturalOrder, ComparesNumbersByValue) {
  std::vector<std::string> names = {"s10/1", "s2/10", "s2/2",
                                    "s02/2", "s",     "a99999999999999999999"};
  std::ranges::sort(names, natural_less);
  const std::vector<std::string> sorted = {
      "a99999999999999999999", "s", "s02/2", "s2/2", "s2/10", "s10/1"};
  EXPECT_EQ(names, sorted);
}

TEST(NaturalOrder, IsAStrictTotalOrder) {
  test::check_property(
      [] {
        const auto name =
            rc::gen::container<std::string>(rc::gen::element('0', '1', '9', 'a', '/'));
        const std::string a = *name;
        const std::string b = *name;
        const std::string c = *name;
        RC_ASSERT(natural_less(a, b) + natural_less(b, a) == (a != b));
        if (natural_less(a, b) && natural_less(b, c)) RC_ASSERT(natural_less(a, c));
      },
      300);
}

TEST(SafeFileName, CannotLeaveItsFolder) {
  EXPECT_EQ(safe_file_name("../x"), "___x");
  EXPECT_EQ(safe_file_name("Zoë O'Brien"), "Zoë O'Brien");
  EXPECT_EQ(safe_file_name(""), "_");
}

TEST(Csv, KeepsTextAsTextAndNumbersAsNumbers) {
  const Sheet sheet{{"who", "w"}, {{"=1+1", -1.5}, {"a,\"b\"", 2.0}}};
  EXPECT_EQ(to_csv(sheet), "who,w\n\"'=1+1\",-1.5\n\"a,\"\"b\"\"\",2\n");
}

TEST(Message, TranslatesPatternsButNeverValues) {
  const Message message = Message::tr("{0} has {1}.").with(std::string("{1}"), 3);
  EXPECT_EQ(message.text(), "{1} has 3.");
  EXPECT_EQ(message.text([](const std::string&) { return "{1}: {0}"; }), "3: {1}");
}

TEST(Error, NamesFileCauseAndWayOut) {
  const Error error(ErrorKind::Damaged, "a.jpg", Message("It is cut short."), Message("Copy it."));
  EXPECT_STREQ(error.what(), "a.jpg: It is cut short. Copy it.");
}

}  // namespace eigenface
