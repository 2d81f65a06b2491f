#include <algorithm>
#include <span>

#include "core/base/unicode.h"
#include "core/sources/spreadsheet/rows.h"
#include "core/sources/words.h"

namespace eigenface::spreadsheet {
namespace {

constexpr std::string_view kSummaryWords[] = {"total",
                                              "totals",
                                              "grand total",
                                              "subtotal",
                                              "sum",
                                              "average",
                                              "avg",
                                              "mean",
                                              "median",
                                              "std",
                                              "stdev",
                                              "std dev",
                                              "standard deviation",
                                              "variance",
                                              "minimum",
                                              "maximum",
                                              "summe",
                                              "gesamt",
                                              "合计",
                                              "总计",
                                              "小计",
                                              "平均"};
/// These may as well name a person or a state, unless they follow another summary.
constexpr std::string_view kDoubtfulWords[] = {"sd", "min", "max", "count"};

const std::string& label_of(const Row& row) {
  return *std::ranges::find_if_not(row.cells, &std::string::empty);
}

bool is_labelled(const Row& row, std::span<const std::string_view> words) {
  std::string label = ascii_lower_case(label_of(row));
  if (label.ends_with(':')) label.pop_back();
  return is_one_of(label, words);
}

}  // namespace

void drop_summaries(std::vector<Row>& rows, std::vector<Message>& notes) {
  constexpr int kMostNamed = 10;
  std::vector<Row> kept;
  int named = 0;
  int unnamed = 0;
  bool is_summary = false;
  for (Row& row : rows) {
    const bool is_doubtful = is_labelled(row, kDoubtfulWords);
    is_summary = is_labelled(row, kSummaryWords) || (is_summary && is_doubtful);
    if ((is_summary || is_doubtful) && named++ < kMostNamed) {
      notes.push_back(
          (is_summary
               ? Message::tr("Line {0}, “{1}”, is left out as a summary.")
               : Message::tr(
                     "Line {0}, “{1}”, is read as measurements. If it is a summary, remove it."))
              .with(row.line, label_of(row)));
    } else if (is_summary) {
      ++unnamed;
    }
    if (!is_summary) kept.push_back(std::move(row));
  }
  if (unnamed > 0) notes.push_back(Message::tr("Further summaries left out: {0}.").with(unnamed));
  rows = std::move(kept);
}

}  // namespace eigenface::spreadsheet
