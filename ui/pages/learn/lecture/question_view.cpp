#include "ui/pages/learn/lecture/question_view.h"

#include <QPainter>
#include <optional>
#include <utility>

#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

QString enlarged(const QString& html) {
  return "<span style='font-size:x-large'>" + html + "</span>";
}

}  // namespace

/// Unlike a push button, it wraps its text and can be marked right or wrong.
class QuestionView::ChoiceButton : public QAbstractButton {
 public:
  ChoiceButton(int number, const QString& words) : number_(number) {
    setObjectName(QString("choice_%1").arg(number));
    setText(words);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
  }

  void mark(bool right) {
    right_ = right;
    update();
  }
  QSize sizeHint() const override { return {200, qRound(3.2 * fontMetrics().height())}; }

 private:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor edge = underMouse() || hasFocus() ? colours().accent : colours().border;
    if (right_) edge = colours().ink(*right_ ? Ink::Green : Ink::Red);
    QColor fill = edge;
    fill.setAlpha(right_ ? 45 : 20);
    painter.setPen(QPen(edge, 2));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 10, 10);

    QFont large = font();
    large.setPointSizeF(1.35 * large.pointSizeF());
    painter.setFont(large);
    painter.setPen(right_ ? edge : colours().muted);
    const QString sign = right_ ? QString(*right_ ? "✓" : "✗") : QString::number(number_);
    painter.drawText(QRect(0, 0, height(), height()), Qt::AlignCenter, sign);
    painter.setPen(colours().text);
    painter.drawText(rect().adjusted(height(), 0, -kGap, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                     text());
  }

  int number_;
  std::optional<bool> right_;
};

QuestionView::QuestionView() {
  for (QLabel* label : {text_, explanation_}) label->setTextFormat(Qt::RichText);
  explanation_->setAlignment(Qt::AlignTop);
  setLayout(make_column({{text_, 1}, list_, {explanation_, 1}}, kGap));
  setContentsMargins(2 * kGap, 0, 2 * kGap, 0);
}

void QuestionView::set_question(Question question) {
  question_ = std::move(question);
  chosen_ = -1;
  text_->setText(enlarged("<b>" + question_.text.toHtmlEscaped() + "</b>"));
  explanation_->clear();
  qDeleteAll(std::exchange(buttons_, {}));
  for (int i = 0; i < std::ssize(question_.choices); ++i) {
    buttons_ << new ChoiceButton(i + 1, question_.choices[i].text);
    list_->addWidget(on_click(buttons_.back(), this, [this, i] { choose(i); }));
  }
}

void QuestionView::choose(int index) {
  if (index < 0 || index >= std::ssize(buttons_)) return;
  mark(index, question_.choices[index].right ? tr("Right.") : tr("Not quite."));
}

void QuestionView::mark(int index, const QString& verdict) {
  chosen_ = index;
  const Question::Choice& choice = question_.choices[index];
  buttons_[index]->mark(choice.right);
  explanation_->setText(
      enlarged(QString("<b>%1</b> %2").arg(verdict, choice.explanation.toHtmlEscaped())));
  emit answered();
}

}  // namespace eigenface::ui
