// The split's marks and the report. Formats 1 and 2 have neither.

#include "core/project/file/tables.h"
#include "core/recognition/samples.h"

namespace eigenface::project_format {

using Png = std::optional<std::vector<std::uint8_t>>;

void write_split_and_report(Database& database, const Project& project) {
  const std::vector<int> marked = images_where(project.faces, &FaceImage::marked_for_test);
  if (!marked.empty()) database.set_property("split.marked", marked);

  Statement insert(database, "INSERT INTO report VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
  Statement insert_cell(database, "INSERT INTO report_cells VALUES (NULL, ?, ?, ?)");
  for (int id = 0; id < std::ssize(project.report.items); ++id) {
    const ReportItem& item = project.report.items[id];
    insert.run(id, static_cast<int>(item.kind), item.text, item.title, item.small_print,
               item.command, item.shows_people, item.png ? Png(*item.png) : Png());
    for (int line = 0; line < std::ssize(item.rows); ++line) {
      for (const std::string& cell : item.rows[line]) insert_cell.run(id, line, cell);
    }
  }
}

void read_split_and_report(Database& database, Project& project) {
  const auto marked = database.property<std::optional<std::vector<int>>>("split.marked");
  for (const int image : marked.value_or(std::vector<int>{})) {
    database.require(image >= 0 && image < project.faces.size(), "split.marked");
    project.faces.images[image].marked_for_test = true;
  }

  std::vector<ReportItem>& items = project.report.items;
  Statement row(database,
                "SELECT kind, text, title, small_print, command, shows_people, png "
                "FROM report ORDER BY id");
  ReportItem item;
  Png png;
  for (int kind = 0; row.next(kind, item.text, item.title, item.small_print, item.command,
                              item.shows_people, png);) {
    database.require(kind >= 0 && kind <= static_cast<int>(ReportItem::Kind::Table), "report");
    item.kind = static_cast<ReportItem::Kind>(kind);
    item.png = png ? std::make_shared<Png::value_type>(*png) : nullptr;
    items.push_back(item);
  }

  Statement cell(database, "SELECT item, line, text FROM report_cells ORDER BY id");
  std::string text;
  for (int table = 0, line = 0; cell.next(table, line, text);) {
    database.require(table >= 0 && table < std::ssize(items), "report_cells");
    auto& rows = items[table].rows;
    if (line == std::ssize(rows)) rows.emplace_back();
    database.require(line >= 0 && line + 1 == std::ssize(rows), "report_cells");
    rows.back().push_back(text);
  }
}

}  // namespace eigenface::project_format
