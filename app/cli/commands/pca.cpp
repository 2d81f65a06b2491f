#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/base/error.h"
#include "core/base/sheet.h"
#include "core/decomposition/pca/table_pca.h"
#include "core/tables/table.h"

namespace eigenface::cli {
namespace {

std::string component_name(int index) { return fmt::format("PC{}", index + 1); }

Json pca_json(const Table& table, const TablePca& pca, int count) {
  Json json{{"rows", table.values.rows()}, {"incomplete_rows", table.incomplete_rows},
            {"columns", table.columns},    {"label_columns", table.label_columns},
            {"components", count},         {"eigenvalues", pca.eigenvalues}};
  for (const double eigenvalue : pca.eigenvalues)
    json["explained_variance_ratio"].push_back(share_of(eigenvalue, pca.total_variance));
  for (int c = 0; c < count; ++c) json["loadings"].push_back(pca.loadings.row(c));
  json["mean"] = pca.mean;
  if (!pca.scale.empty()) json["scale"] = pca.scale;
  return json;
}

std::string pca_text(const Table& table, const TablePca& pca, int count) {
  constexpr int kMostShown = 8;
  Rows loadings{{"Loadings"}};
  for (const std::string& column : table.columns) loadings.push_back({column});
  for (int c = 0; c < std::min(count, kMostShown); ++c) {
    loadings[0].push_back(' ' + component_name(c));
    for (int d = 0; d < pca.loadings.columns(); ++d) {
      loadings[d + 1].push_back(fmt::format("{: .4f}", pca.loadings(c, d)));
    }
  }
  return fmt::format("{} rows, {} columns\n{}\n{}", table.values.rows(), table.columns.size(),
                     spectrum_table(pca.eigenvalues, pca.total_variance, 0, "PC"),
                     tabulate(loadings));
}

Sheet scores_sheet(const Table& table, const TablePca& pca, int count) {
  Sheet sheet{table.label_columns};
  for (int c = 0; c < count; ++c) sheet.columns.push_back(component_name(c));
  for (int r = 0; r < pca.scores.rows(); ++r) {
    auto& row = sheet.rows.emplace_back(table.labels[r].begin(), table.labels[r].end());
    for (const double score : pca.scores.row(r).first(count)) row.emplace_back(score);
  }
  return sheet;
}

TablePca fit_naming_file(const Table& table, bool standardize, const std::string& file) try {
  return fit_table_pca(table.values, standardize);
} catch (const Error& error) {
  throw Error(error.kind(), file, error.cause(), error.remedy());
}

}  // namespace

void run_pca(Parser& parser, Run& run) {
  std::string file, path;
  TableOptions reading;
  std::optional<int> components;
  bool standardize = false;
  parser.add("TABLE", "", file, not_empty, "A CSV file or an Excel workbook (*.xlsx)")->required();
  parser.add_list("--columns", "A,B,...", reading.columns, "Analyse these columns only");
  parser.add_list("--label", "COLUMN", reading.labels,
                  "Take it as a label, not as a measurement; may be repeated");
  parser.add("--encoding", "NAME", reading.encoding, std::identity(),
             "Of a file that is not Unicode, such as gbk");
  parser.add("--components", "K", components, count_from(1),
             "Give loadings and scores for the first K only");
  parser.add_flag("--standardize", standardize,
                  "Divide each column by its deviation, for columns in different units");
  add_output_options(parser, run, "SCORES_CSV", path, "Save each row's labels and scores");
  parse(parser, run,
        R"(Text columns become labels, and so do numbers that plainly are, such as "class".
A column goes by its heading or its number. Rows with a missing number are left out.

Examples:
  eigenface pca cars.csv --standardize --components 2 -o scores.csv
  eigenface pca wine.xlsx --label quality --columns 1-4,alcohol)");

  if (!path.empty()) run.output.check(path, {".csv", ".txt"});
  const Table table = read_table(file, reading);
  run.console.warn(table.notes);
  if (table.incomplete_rows > 0) {
    run.console.warn(fmt::format("Rows with a missing number are left out: {} of {}.",
                                 table.incomplete_rows,
                                 table.incomplete_rows + table.values.rows()));
  }
  const TablePca pca = fit_naming_file(table, standardize, file);
  const int count = std::min(components.value_or(pca.loadings.rows()), pca.loadings.rows());
  if (components > count) {
    run.console.warn(fmt::format("The table has only {} components.", count));
  }
  if (!path.empty()) run.output.write(path, to_csv(scores_sheet(table, pca, count)));
  run.json = pca_json(table, pca, count);
  run.text = pca_text(table, pca, count);
}

}  // namespace eigenface::cli
