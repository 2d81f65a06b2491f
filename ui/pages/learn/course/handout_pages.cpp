#include "ui/pages/learn/course/handout_pages.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QTextDocument>
#include <algorithm>
#include <memory>
#include <utility>

#include "ui/pages/learn/parts/formula.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {

// In pixels, at 96 to the inch.
constexpr double kFooterHeight = 30;
constexpr double kHeadingHeight = 46;
constexpr double kStepTitleHeight = 26;
constexpr double kPictureShare = 0.62;  // Of the width.

QFont paper_font(int pixels, QFont::Weight weight = QFont::Normal) {
  QFont font = QGuiApplication::font();
  font.setPixelSize(pixels);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

std::unique_ptr<QTextDocument> laid_out(const QString& html, double width, QPaintDevice& paper) {
  auto document = std::make_unique<QTextDocument>();
  document->documentLayout()->setPaintDevice(&paper);
  document->setDefaultFont(paper_font(12));
  document->setDocumentMargin(0);
  document->setHtml(html);
  document->setTextWidth(width);
  return document;
}

void paint_at(QPainter& painter, QPointF corner, QTextDocument& document) {
  painter.save();
  painter.translate(corner);
  document.drawContents(&painter);
  painter.restore();
}

}  // namespace

HandoutPages::HandoutPages(QString credit) : credit_(std::move(credit)) {
  file_.open(QIODevice::WriteOnly);
  writer_.setTitle(tr("Principal component analysis"));
  writer_.setCreator("Eigenface Lab");
  writer_.setResolution(96);
  writer_.setPageSize(QPageSize(QPageSize::A4));
  writer_.setPageMargins({16, 16, 16, 10}, QPageLayout::Millimeter);
  painter_.begin(&writer_);
  painter_.setFont(paper_font(28, QFont::DemiBold));
  painter_.setPen(colours().text);
  painter_.drawText(QPointF(0, 28), writer_.title());
  top_ = 44;
}

void HandoutPages::begin_lesson(const QString& title) {
  heading_ = QString("%1  %2").arg(++lesson_).arg(title);
  item_ = 0;
}

void HandoutPages::make_room(double height) {
  if (!heading_.isEmpty()) height += kHeadingHeight;
  if (top_ + height > writer_.height() - kFooterHeight) {
    write_footer();
    writer_.newPage();
    ++page_;
    top_ = 0;
  }
  if (heading_.isEmpty()) return;
  top_ += kHeadingHeight;
  painter_.setFont(paper_font(20, QFont::DemiBold));
  painter_.setPen(colours().accent);
  painter_.drawText(QPointF(0, top_ - 14), std::exchange(heading_, {}));
}

void HandoutPages::add_step(const StepText& text, const QImage& picture, const QString& notice) {
  const double width = writer_.width();
  const double picture_width = kPictureShare * width;
  const QSizeF shown = picture.isNull() ? QSizeF(picture_width, 60)
                                        : picture.size() * (picture_width / picture.width());
  const double prose_left = picture_width + 14;
  const auto prose = laid_out(prose_html(text.prose, 8), width - prose_left, writer_);
  const double body = std::max(shown.height(), prose->size().height());
  const Formula formula = typeset(text.formula, 16);
  const double scale = std::min(1.0, width / std::max(1.0, formula.width));
  const double height = kStepTitleHeight + body + scale * (formula.ascent + formula.descent) + 22;
  make_room(height);

  painter_.setFont(paper_font(14, QFont::DemiBold));
  painter_.setPen(colours().text);
  painter_.drawText(QPointF(0, top_ + 16),
                    QString("%1.%2  %3").arg(lesson_).arg(++item_).arg(text.title));
  const QRectF frame(QPointF(0, top_ + kStepTitleHeight), shown);
  if (picture.isNull()) {
    painter_.setFont(paper_font(11));
    painter_.drawText(frame, Qt::AlignCenter | Qt::TextWordWrap, notice);
  } else {
    painter_.drawImage(frame, picture);
  }
  paint_at(painter_, {prose_left, frame.top()}, *prose);
  painter_.save();
  painter_.translate((width - scale * formula.width) / 2, frame.top() + body + 6);
  painter_.scale(scale, scale);
  painter_.translate(0, formula.ascent);
  formula.paint(painter_);
  painter_.restore();
  top_ += height;
}

void HandoutPages::add_questions(const std::vector<Question>& questions) {
  for (const Question& question : questions) {
    const QString number = QString("%1.%2").arg(lesson_).arg(++item_);
    QString html = QString("<b>%1&nbsp; %2</b>").arg(number, question.text.toHtmlEscaped());
    for (int i = 0; const Question::Choice& choice : question.choices) {
      html += QString("<br>&emsp;(%1) ").arg(++i) + choice.text.toHtmlEscaped();
    }
    write(html);
    answers_ << QString("<b>%1&nbsp; (%2)</b> ").arg(number).arg(question.answer() + 1) +
                    question.choices[question.answer()].explanation.toHtmlEscaped();
  }
}

void HandoutPages::write(const QString& html) {
  const auto text = laid_out(html, writer_.width(), writer_);
  make_room(text->size().height());
  paint_at(painter_, {0, top_}, *text);
  top_ += text->size().height() + 8;
}

void HandoutPages::write_footer() {
  const QRectF foot(0, 0, writer_.width(), writer_.height());
  painter_.setFont(paper_font(9));
  painter_.setPen(colours().muted);
  painter_.drawText(foot.adjusted(0, 0, -30, 0), Qt::AlignBottom | Qt::TextWordWrap, credit_);
  painter_.drawText(foot, Qt::AlignBottom | Qt::AlignRight, QString::number(page_));
}

QByteArray HandoutPages::finish() {
  // On a page of their own, which a teacher can hold back.
  top_ = writer_.height();
  heading_ = tr("Answers");
  for (const QString& answer : answers_) write(answer);
  write_footer();
  painter_.end();
  return file_.data();
}

}  // namespace eigenface::ui
