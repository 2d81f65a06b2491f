#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>
#include <algorithm>
#include <memory>
#include <utility>

#include "ui/pages/learn/lecture/lecture.h"
#include "ui/pages/learn/parts/formula.h"
#include "ui/pages/learn/parts/sketch.h"
#include "ui/widgets/drawing/figure.h"

namespace eigenface::ui {

namespace {

QString paper_heading(const QString& text, int pixels, const QColor& colour) {
  return QString("<div style='font-size: %1px; font-weight: 600; color: %2'>%3</div>")
      .arg(QString::number(pixels), colour.name(), text.toHtmlEscaped());
}

/// Fills pages from the top down. Lengths are in pixels, at 96 to the inch.
class HandoutPages {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::HandoutPages)

 public:
  explicit HandoutPages(const Lecture& lecture) : credit_(lecture.credit) {
    file_.open(QIODevice::WriteOnly);
    writer_.setTitle(lecture.title);
    writer_.setCreator("Eigenface Lab");
    writer_.setResolution(96);
    writer_.setPageSize(QPageSize(QPageSize::A4));
    writer_.setPageMargins({16, 16, 16, 10}, QPageLayout::Millimeter);
    painter_.begin(&writer_);
    add_block(paper_heading(lecture.title, 28, ink_.text));
  }

  void add_slide(const Slide& slide, const QString& notes) {
    QString head;
    if (std::exchange(section_, slide.section) != slide.section && !section_.isEmpty())
      head = paper_heading(section_, 20, ink_.accent);
    const QString number = QString::number(++number_) + ". ";
    head += paper_heading(number + slide.heading(), 14, ink_.text);
    if (slide.quiz) {
      for (int i = 0; const Question::Choice& choice : slide.quiz->choices) {
        head += QString("<div>&emsp;(%1) ").arg(++i) + choice.text.toHtmlEscaped() + "</div>";
      }
      const int answer = slide.quiz->answer();
      answers_ << QString("<b>%1(%2)</b> ").arg(number).arg(answer + 1) +
                      slide.quiz->choices[answer].explanation.toHtmlEscaped();
    }
    add_block(head, slide.prose + own_html(slide.notice), slide.picture, slide.formula);
    if (notes.isEmpty()) return;
    add_block("<div style='background-color: " + ink_.accent_soft.name() + "'>" +
              notes.toHtmlEscaped().replace('\n', "<br>") + "</div>");
  }

  QByteArray finish(bool with_answers) {
    if (with_answers && !answers_.isEmpty()) {
      turn_page();
      add_block(paper_heading(tr("Answers"), 20, ink_.accent));
      for (const QString& answer : answers_) add_block(answer);
    }
    write_footer();
    painter_.end();
    return file_.data();
  }

 private:
  static constexpr double kFooterHeight = 30;
  static constexpr double kSpace = 7;
  static constexpr double kPictureShare = 0.62;  // Of the width.

  std::unique_ptr<QTextDocument> laid_out(const QString& html, double width) {
    auto text = std::make_unique<QTextDocument>();
    text->documentLayout()->setPaintDevice(&writer_);
    text->setDefaultFont(figure_font(12));
    text->setDocumentMargin(0);
    text->setHtml(html);
    text->setTextWidth(width);
    return text;
  }

  /// A head, over a picture with prose to its right, over a formula.
  void add_block(const QString& head, const QString& html = {}, const QImage& picture = {},
                 const QString& source = {}) {
    const double width = writer_.width();
    const QSizeF shown =
        picture.isNull()
            ? QSizeF(0, 0)
            : QSizeF(picture.size()).scaled(kPictureShare * width, width / 2, Qt::KeepAspectRatio);
    const double left = picture.isNull() ? 0 : shown.width() + 2 * kSpace;
    const auto above = laid_out(head, width);
    const auto prose = laid_out(airy(html, 8), width - left);
    const Formula formula = typeset(source, 16);
    const double squeeze = std::min(1.0, width / std::max(1.0, formula.width));
    const double body = std::max(shown.height(), html.isEmpty() ? 0 : prose->size().height());
    const double height =
        above->size().height() + body + squeeze * (formula.ascent + formula.descent) + 2 * kSpace;
    const double room = writer_.height() - kFooterHeight;
    if (top_ + height > room) turn_page();
    const double scale = std::min(1.0, room / height);  // A teacher's text may be of any length.

    painter_.save();
    painter_.translate(0, top_);
    painter_.scale(scale, scale);
    paint_text(painter_, *above, ink_.text);
    painter_.translate(0, above->size().height() + kSpace);
    painter_.drawImage(QRectF({}, shown), picture);
    painter_.translate(left, 0);
    paint_text(painter_, *prose, ink_.text);
    painter_.translate((width - squeeze * formula.width) / 2 - left, body + kSpace);
    painter_.scale(squeeze, squeeze);
    formula.paint(painter_, {0, formula.ascent}, ink_);
    painter_.restore();
    top_ += scale * height + (body > 0 ? 2 * kSpace : 0);
  }

  void turn_page() {
    write_footer();
    writer_.newPage();
    top_ = 0;
  }

  void write_footer() {
    const QRectF foot(0, 0, writer_.width(), writer_.height());
    painter_.setFont(figure_font(9));
    painter_.setPen(ink_.muted);
    painter_.drawText(foot.adjusted(0, 0, -30, 0), Qt::AlignBottom | Qt::TextWordWrap, credit_);
    painter_.drawText(foot, Qt::AlignBottom | Qt::AlignRight, QString::number(++page_));
  }

  const Colours& ink_ = light_colours();
  QString credit_;
  QBuffer file_;
  QPdfWriter writer_{&file_};
  QPainter painter_;
  double top_ = 0;  ///< Of the free part of the page.
  int page_ = 0;
  int number_ = 0;
  QString section_;
  QStringList answers_;
};

}  // namespace

QByteArray handout_pdf(const Lecture& lecture, bool answers, const QStringList& notes) {
  HandoutPages pages(lecture);
  for (int i = 0; const Slide& slide : lecture.slides) pages.add_slide(slide, notes.value(i++));
  return pages.finish(answers);
}

}  // namespace eigenface::ui
