#include "ui/widgets/drawing/figure.h"

#include <QBuffer>
#include <QFontMetrics>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <algorithm>

#include "core/base/error.h"
#include "core/output/output.h"
#include "ui/document/text.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {

constexpr int kPageMargin = 14;
constexpr int kTextGap = 8;
constexpr int kWrapped = Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip;
constexpr double kMostDoubledPixels = 8e6;
constexpr auto kSoftware = "Eigenface Lab";

QFont title_font() { return figure_font(16, QFont::DemiBold); }
QFont credit_font() { return figure_font(9); }

int height_of(const QString& text, const QFont& font, int width) {
  if (text.isEmpty()) return 0;
  return QFontMetrics(font).boundingRect({0, 0, width, 0}, kWrapped, text).height() + kTextGap;
}

QRect area_of(const Figure& figure) {
  const int width = figure.size.width();
  int height = figure.size.height();
  const int above = height_of(figure.title, title_font(), width);
  const int below = height_of(figure.credit, credit_font(), width);
  if (figure.is_chart) height = std::max(height / 2, height - above - below);
  return {kPageMargin, kPageMargin + above, width, height};
}

QSize page_size(const Figure& figure) {
  const QRect area = area_of(figure);
  const int below = height_of(figure.credit, credit_font(), area.width());
  return area.size() + QSize(2 * kPageMargin, area.top() + below + kPageMargin);
}

void paint_page(const Figure& figure, QPaintDevice& device) {
  const QRectF area = area_of(figure);
  QPainter painter(&device);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                         QPainter::LosslessImageRendering);
  painter.fillRect(QRect({}, page_size(figure)), Qt::white);
  const auto write = [&](const QString& text, const QFont& font, const QColor& colour, double top) {
    const int height = height_of(text, font, figure.size.width()) - kTextGap;
    painter.setPen(colour);
    painter.setFont(font);
    painter.drawText(QRectF(area.left(), top, area.width(), height), kWrapped, text);
  };
  write(figure.title, title_font(), light_colours().text, kPageMargin);
  write(figure.credit, credit_font(), light_colours().muted, area.bottom() + kTextGap);
  painter.setFont(figure_font(13));
  figure.paint(painter, area);
}

void write_png_to(QBuffer& file, const Figure& figure) {
  QImage image = figure_image(figure);
  image.setText("Software", kSoftware);
  if (!figure.command.isEmpty()) image.setText("Description", figure.command);
  image.save(&file, "PNG");
}

void write_pdf_to(QBuffer& file, const Figure& figure) {
  QPdfWriter writer(&file);
  writer.setResolution(72);
  writer.setPageLayout(
      {QPageSize(page_size(figure), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
  writer.setTitle(figure.title);
  writer.setCreator(figure.command.isEmpty() ? QString(kSoftware) : figure.command);
  paint_page(figure, writer);
}

void write_svg_to(QBuffer& file, const Figure& figure) {
  QSvgGenerator writer;
  writer.setOutputDevice(&file);
  writer.setResolution(72);
  writer.setSize(page_size(figure));
  writer.setViewBox(QRect({}, page_size(figure)));
  // Only some versions of Qt escape these two, so the users' text goes in afterwards.
  writer.setTitle("title");
  writer.setDescription("command");
  paint_page(figure, writer);
  file.buffer()
      .replace("<title>title<", "<title>" + figure.title.toHtmlEscaped().toUtf8() + '<')
      .replace("<desc>command<", "<desc>" + figure.command.toHtmlEscaped().toUtf8() + '<');
}

}  // namespace

QFont figure_font(int pixels, QFont::Weight weight) {
  QFont font = QGuiApplication::font();
  font.setPixelSize(pixels);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  // Shaping swaps signs such as "(" for forms that a PDF cannot map back to text.
  font.setStyleStrategy(QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
  return font;
}

QImage figure_image(const Figure& figure) {
  const QSize page = page_size(figure);
  const int ratio = 1.0 * page.width() * page.height() > kMostDoubledPixels ? 1 : 2;
  QImage image(page * ratio, QImage::Format_RGB32);
  if (image.isNull()) throw std::bad_alloc();
  image.setDevicePixelRatio(ratio);
  paint_page(figure, image);
  image.setDevicePixelRatio(1);
  return image;
}

std::string encode_figure(const Figure& figure, const std::filesystem::path& path) {
  if (to_qstring(path.extension()).toLower() == ".csv") {
    if (figure.numbers) return to_csv(*figure.numbers);
    throw Error(ErrorKind::Unsupported, path, Message::tr("This figure has no numbers to write."));
  }
  const std::string ending = required_ending(path, {".png", ".pdf", ".svg"});
  const auto write = ending == ".png"   ? write_png_to
                     : ending == ".pdf" ? write_pdf_to
                                        : write_svg_to;
  QBuffer file;
  file.open(QIODevice::WriteOnly);
  write(file, figure);
  return file.data().toStdString();
}

ReportItem to_report_item(const Figure& figure) {
  const std::string title = (figure.title.isEmpty() ? figure.name : figure.title).toStdString();
  ReportItem item{.kind = figure.table.empty() ? ReportItem::Kind::Figure : ReportItem::Kind::Table,
                  .text = title,
                  .title = title,
                  .command = figure.command.toStdString()};
  if (!figure.caption.isEmpty()) item.text += ". " + figure.caption.toStdString();
  if (figure.table.empty()) {
    const std::string png = encode_figure(figure, "figure.png");
    item.png = std::make_shared<std::vector<std::uint8_t>>(png.begin(), png.end());
    item.shows_people = !figure.is_chart;
    return item;
  }
  for (const QStringList& line : figure.table)
    std::ranges::transform(line, std::back_inserter(item.rows.emplace_back()),
                           &QString::toStdString);
  item.small_print = figure.credit.toStdString();
  item.shows_people = figure.numbers->columns.front() == "person";
  return item;
}

}  // namespace eigenface::ui
