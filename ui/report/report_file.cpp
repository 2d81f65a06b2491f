#include "ui/report/report_file.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QCryptographicHash>
#include <QImageReader>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QThread>
#include <future>
#include <map>

#include "ui/report/table_text.h"
#include "ui/widgets/drawing/figure.h"

namespace eigenface::ui {

namespace {

constexpr auto kReportStyle = R"(
body { max-width: 860px; margin: 2em auto; padding: 0 1em; background: #fff; color: #1b2230;
       font: 16px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
table { margin: 0 auto; border-collapse: collapse; }
th, td { padding: .15em .8em; text-align: left; vertical-align: top; overflow-wrap: normal; }
th { border-bottom: 1px solid #5c6677; }
p, pre { white-space: pre-wrap; }
pre { padding: .8em 1em; border-radius: 8px; background: #f3f4f7; font-size: 12px; }
figure { margin: 2.5em 0; break-inside: avoid; }
img { max-width: 100%; height: auto; }
.caption, footer { color: #5c6677; font-size: 14px; }
)";
constexpr auto kPrintStyle = R"(
p, pre { white-space: pre-wrap; }
pre { font-size: 9px; color: #5c6677; }
th, td { padding: 1px 8px; text-align: left; font-size: 11px; }
table { margin-top: 16px; }
th { background: #e6e9ef; }
.caption { font-size: 11px; color: #3d4654; margin-bottom: 14px; }
)";
constexpr int kWebWidth = 860;
constexpr int kWebHeight = 100'000;

/// With its text escaped. None if that is empty.
QString html_element(const QString& tag, const QString& text) {
  if (text.isEmpty()) return {};
  return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString html_element(const QString& tag, const std::string& text) {
  return html_element(tag, QString::fromStdString(text));
}

QString picture_html(const ReportItem& item, double widest, double tallest) {
  QByteArray png(reinterpret_cast<const char*>(item.png->data()), std::ssize(*item.png));
  QBuffer file(&png);
  // It was drawn at twice its size.
  QSizeF size = QSizeF(QImageReader(&file, "png").size()) / 2;
  size = size.scaled(size.boundedTo({widest, tallest}), Qt::KeepAspectRatio);
  return QString(
             R"(<p align="center"><img alt="%1" width="%2" height="%3" src="data:image/png;base64,%4"></p>)")
             .arg(QString::fromStdString(item.title).toHtmlEscaped(),
                  QString::number(qRound(size.width())), QString::number(qRound(size.height())),
                  QString::fromLatin1(png.toBase64())) +
         '\n';
}

const QRegularExpression& number_pattern() {
  static const QRegularExpression pattern(R"re(<span class="(figure|table)-number">\K\d+)re");
  return pattern;
}

QString numbered(const QString& html) {
  QString result;
  std::map<QString, int> counts;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : number_pattern().globalMatch(html)) {
    result +=
        html.mid(done, match.capturedStart() - done) + QString::number(++counts[match.captured(1)]);
    done = match.capturedEnd();
  }
  return result + html.mid(done);
}

/// Whatever numbers its figures have.
QString digest_of(QString text) {
  const QByteArray bytes = text.remove(number_pattern()).toUtf8();
  return QString::fromLatin1(
      QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12));
}

/// Moves a picture to the next page if its caption would start there.
void keep_captions_with_pictures(QTextDocument& document) {
  const auto page_of = [&](const QTextBlock& block, bool at_end) {
    const QRectF box = document.documentLayout()->blockBoundingRect(block);
    return static_cast<int>((at_end ? box.bottom() - 1 : box.top()) / document.pageSize().height());
  };
  for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
    if (!block.text().startsWith(QChar::ObjectReplacementCharacter) ||
        page_of(block, true) == page_of(block.next(), true))
      continue;
    QTextBlockFormat on_new_page;
    on_new_page.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    QTextCursor(block).mergeBlockFormat(on_new_page);
  }
}

}  // namespace

QString ReportFile::item_html(const ReportItem& item, double widest, double tallest) {
  if (item.kind == ReportItem::Kind::Text)
    return html_element("h2", item.title) + html_element("p", item.text);
  const bool is_table = item.kind == ReportItem::Kind::Table;
  const QString content =
      item.png ? picture_html(item, widest, tallest)
      : item.rows.empty()
          ? html_element("p",
                         tr("This was removed, since it showed someone who has been forgotten."))
          : to_html(item);
  const QString number =
      QString(R"(<span class="%1-number">0</span>)").arg(is_table ? "table" : "figure");
  const QString words = QString::fromStdString(item.text + '\n' + item.small_print).trimmed();
  return "<figure>\n" + content + R"(<p class="caption" align="center">)" +
         (is_table ? tr("Table %1. %2") : tr("Figure %1. %2")).arg(number, words.toHtmlEscaped()) +
         "</p>\n" + html_element("pre", item.command) + "</figure>\n";
}

QString ReportFile::page(const Report& report, const QString& body) {
  const QStringList parts{
      "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n",
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
      html_element("title", report.title.empty() ? tr("Report").toStdString() : report.title),
      QString("<style>%1</style>\n</head>\n<body>\n").arg(kReportStyle),
      html_element("h1", report.title),
      html_element("p", report.author),
      body,
      html_element("footer", tr("Made with Eigenface Lab %1.").arg(EIGENFACE_VERSION)),
      "</body>\n</html>\n"};
  return parts.join(QString());
}

std::string ReportFile::html(const Report& report) {
  QString body;
  for (const ReportItem& item : report.items) body += item_html(item, kWebWidth, kWebHeight);
  return numbered(page(report, body)).toStdString();
}

std::string ReportFile::pdf(const Report& report) {
  // A text layout starts timers, which only a QThread can have.
  std::packaged_task<std::string()> print([&report] { return printed(report); });
  const std::unique_ptr<QThread> thread(QThread::create([&print] { print(); }));
  thread->start();
  thread->wait();
  return print.get_future().get();
}

std::string ReportFile::printed(const Report& report) {
  QBuffer file;
  file.open(QIODevice::WriteOnly);
  QPdfWriter writer(&file);
  writer.setResolution(96);
  writer.setPageLayout(
      {QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 18, 18, 18}, QPageLayout::Millimeter});
  writer.setTitle(QString::fromStdString(report.title));
  writer.setCreator("Eigenface Lab");
  constexpr int kFooter = 24;
  const QSizeF room(writer.width(), writer.height() - kFooter);

  QString body = html_element("h1", report.title) + html_element("p", report.author);
  for (const ReportItem& item : report.items)
    body += item_html(item, 0.9 * room.width(), 0.75 * room.height());
  QTextDocument document;
  document.documentLayout()->setPaintDevice(&writer);
  document.setDefaultFont(figure_font(13));
  document.setDefaultStyleSheet(kPrintStyle);
  document.setHtml(numbered(body).remove("<figure>").remove("</figure>"));
  document.setPageSize(room);
  keep_captions_with_pictures(document);

  QPainter painter(&writer);
  painter.setRenderHint(QPainter::LosslessImageRendering);
  for (int sheet = 0; sheet < document.pageCount(); ++sheet) {
    if (sheet > 0) writer.newPage();
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = {{0, sheet * room.height()}, room};
    context.palette.setColor(QPalette::Text, Qt::black);
    painter.save();
    painter.translate(-context.clip.topLeft());
    painter.setClipRect(context.clip);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
    painter.setFont(figure_font(10));
    painter.drawText(QRectF(0, room.height(), room.width(), kFooter),
                     Qt::AlignHCenter | Qt::AlignBottom, QString::number(sheet + 1));
  }
  painter.end();
  return file.data().toStdString();
}

std::string ReportFile::html_with(const std::string& earlier, const QString& key,
                                  const Report& part) {
  QString html = QString::fromStdString(earlier);
  if (!html.mid(html.lastIndexOf("<footer>")).contains("Eigenface Lab") ||
      !html.contains("<footer>"))
    html = page(part, {});
  QString body;
  for (const ReportItem& item : part.items) body += item_html(item, kWebWidth, kWebHeight);
  const QString end = "</section>\n";
  const auto opening = [&](const QString& content) {
    return QString(R"(<section data-key="%1" data-sum="%2">)")
        .arg(digest_of(key), digest_of(content));
  };
  qsizetype start = html.lastIndexOf("<footer>");
  qsizetype length = 0;
  if (const qsizetype same = html.lastIndexOf("<section data-key=\"" + digest_of(key)); same >= 0) {
    const qsizetype inside = html.indexOf('>', same) + 1;
    const QString content = html.mid(inside, html.indexOf(end, inside) - inside);
    if (html.mid(same, inside - same) == opening(content)) {
      start = same;
      length = inside - same + content.size() + end.size();
    }
  }
  return numbered(html.replace(start, length, opening(body) + body + end)).toStdString();
}

}  // namespace eigenface::ui
