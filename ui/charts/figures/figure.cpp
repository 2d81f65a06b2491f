#include "ui/charts/figures/figure.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>

#include "core/base/files.h"
#include "ui/charts/plot.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/save_and_copy.h"

namespace eigenface::ui {

namespace {

constexpr int kPageMargin = 14;
constexpr int kTitleHeight = 42;
constexpr int kCreditFlags = Qt::AlignCenter | Qt::TextWordWrap;

/// In pixels, so that a picture and a PDF get the same layout.
QFont figure_font(int pixels, QFont::Weight weight = QFont::Normal) {
  QFont font = QGuiApplication::font();
  font.setPixelSize(pixels);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

QSize page_size(const Drawing& drawing) {
  const QRect credit =
      QFontMetrics(figure_font(9)).boundingRect({{}, drawing.size}, kCreditFlags, drawing.credit);
  return drawing.size + QSize(2 * kPageMargin, kTitleHeight + credit.height() + kPageMargin);
}

void paint_page(const Drawing& drawing, QPaintDevice& device) {
  const QRect page({}, page_size(drawing));
  const QRect area({kPageMargin, kTitleHeight}, drawing.size);
  QPainter painter(&device);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                         QPainter::LosslessImageRendering);
  painter.fillRect(page, Qt::white);
  painter.setPen(light_colours().text);
  painter.setFont(figure_font(16, QFont::DemiBold));
  painter.drawText(QRect(0, 0, page.width(), kTitleHeight), Qt::AlignCenter, drawing.title);
  painter.setPen(light_colours().muted);
  painter.setFont(figure_font(9));
  painter.drawText(QRect(area.bottomLeft(), QPoint(area.right(), page.bottom())), kCreditFlags,
                   drawing.credit);
  painter.setFont(figure_font(13));
  drawing.paint(painter, area);
}

std::string drawing_pdf(const Drawing& drawing) {
  QBuffer pdf;
  pdf.open(QIODevice::WriteOnly);
  QPdfWriter writer(&pdf);
  writer.setResolution(72);
  writer.setPageLayout(
      {QPageSize(page_size(drawing), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
  writer.setTitle(drawing.title);
  paint_page(drawing, writer);
  return pdf.data().toStdString();
}

}  // namespace

QString Figure::title() const {
  return std::visit([](const auto& shown) { return shown.title; }, content);
}

void Figure::set_credit(const QString& credit) {
  std::visit([&](auto& shown) { shown.credit = credit; }, content);
}

QImage figure_image(const Figure& figure) {
  const auto* drawing = std::get_if<Drawing>(&figure.content);
  if (!drawing) return chart_image(std::get<Chart>(figure.content));
  QImage image(page_size(*drawing) * 2, QImage::Format_RGB32);
  image.setDevicePixelRatio(2);
  paint_page(*drawing, image);
  image.setDevicePixelRatio(1);
  return image;
}

void save_figure(const Figure& figure, const std::filesystem::path& path) {
  const QString extension = to_qstring(path.extension()).toLower();
  if (extension == ".csv" && figure.numbers) return write_file(path, to_csv(*figure.numbers));
  if (const auto* chart = std::get_if<Chart>(&figure.content)) return save_chart(*chart, path);
  if (extension == ".pdf") return write_file(path, drawing_pdf(std::get<Drawing>(figure.content)));
  write_png(figure_image(figure), path);
}

void offer_save_and_copy(QWidget* widget, const std::function<std::optional<Figure>()>& figure) {
  const auto image = [figure] {
    const std::optional<Figure> shown = figure();
    return shown ? figure_image(*shown) : QImage();
  };
  new SaveAndCopy(widget, image, [widget, figure] {
    const std::optional<Figure> shown = figure();
    if (!shown) return;
    Dialogs::save_with(widget, shown->title(),
                       Plot::tr("PNG picture (*.png);;PDF figure (*.pdf);;CSV numbers (*.csv)"),
                       [&](const std::filesystem::path& path) { save_figure(*shown, path); });
  });
}

}  // namespace eigenface::ui
