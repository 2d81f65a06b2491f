#include "ui/report/table_text.h"

#include <QRegularExpression>
#include <QStringList>
#include <map>

namespace eigenface::ui {

namespace {

QString latex_text(const QString& text) {
  static const std::map<QChar, QString> spelled{{'\\', "\\textbackslash{}"},
                                                {'~', "\\textasciitilde{}"},
                                                {'^', "\\textasciicircum{}"},
                                                {'<', "\\textless{}"},
                                                {'>', "\\textgreater{}"},
                                                {'|', "\\textbar{}"},
                                                {'[', "{[}"},
                                                {'*', "{*}"},
                                                {u'σ', "$\\sigma$"}};
  QString escaped;
  for (const QChar sign : text) {
    if (QString("&%$#_{}").contains(sign)) escaped += '\\';
    escaped += spelled.contains(sign) ? spelled.at(sign) : QString(sign);
  }
  return escaped;
}

QString markdown_text(const QString& text) {
  static const QRegularExpression markup(R"(([\\`*_\[\]<>|&~$!#]))");
  return QString(text).replace(markup, R"(\\1)");
}

QStringList joined_rows(const ReportItem& table, QString (*escape)(const QString&),
                        const QString& between) {
  QStringList lines;
  for (const std::vector<std::string>& row : table.rows) {
    QStringList cells;
    for (const std::string& cell : row) cells << escape(QString::fromStdString(cell).simplified());
    lines << cells.join(between);
  }
  return lines;
}

}  // namespace

QString to_html(const ReportItem& table) {
  QString html = "<table align=\"center\" cellspacing=\"0\">\n";
  for (const std::vector<std::string>& row : table.rows) {
    const QString cell_html = &row == table.rows.data() ? "<th>%1</th>\n" : "<td>%1</td>\n";
    html += "<tr>";
    for (const std::string& cell : row)
      html += cell_html.arg(QString::fromStdString(cell).toHtmlEscaped());
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

QString to_latex(const ReportItem& table) {
  if (table.rows.empty()) return {};
  QStringList lines = joined_rows(table, latex_text, " & ");
  for (QString& line : lines) line += " \\\\";
  lines.insert(1, "\\hline");
  return "\\begin{tabular}{l" + QString(std::ssize(table.rows[0]) - 1, 'r') + "}\n\\hline\n" +
         lines.join('\n') + "\n\\hline\n\\end{tabular}\n";
}

QString to_markdown(const ReportItem& table) {
  if (table.rows.empty()) return {};
  QStringList lines = joined_rows(table, markdown_text, " | ");
  lines.insert(1, "---" + QString(" | ---:").repeated(std::ssize(table.rows[0]) - 1));
  return "| " + lines.join(" |\n| ") + " |\n";
}

}  // namespace eigenface::ui
