#include "ui/pages/learn/course/presentation.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScreen>
#include <QShortcut>
#include <algorithm>
#include <functional>

#include "ui/pages/learn/course/lesson_player.h"
#include "ui/pages/learn/parts/formula_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {

/// The sizes are those for 1280x720, and grow with the screen.
QString sizes_for(double zoom) {
  const auto pixels = [zoom](double size) { return QString::number(qRound(size * zoom)); };
  return QString(R"(
      QWidget { font-size: %1pt; }
      #slide_title { font-size: %2pt; }
      #sentence { font-size: %3pt; }
      #keys_or_place { font-size: %4pt; }
      #blank { background: black; }
      QCheckBox::indicator { width: %5px; height: %5px; })")
      .arg(pixels(16), pixels(20), pixels(24), pixels(13), pixels(20));
}

}  // namespace

Presentation::Presentation(LessonPlayer& player, QWidget* parent)
    : QWidget(parent, Qt::Window),
      player_(player),
      title_(named("slide_title", make_label({}, TextRole::Heading))),
      place_(named("keys_or_place", make_label({}, TextRole::Muted))),
      formula_(named("slide_formula", new FormulaView)),
      sentence_(named("sentence", make_paragraph())),
      blank_(named("blank", new QWidget(this))) {
  setObjectName("presentation_window");
  setWindowTitle(tr("Presentation"));
  setAttribute(Qt::WA_QuitOnClose, false);
  sentence_->setTextFormat(Qt::MarkdownText);
  sentence_->setAlignment(Qt::AlignCenter);
  place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  blank_->setCursor(Qt::BlankCursor);
  blank_->hide();

  auto* heading = new QHBoxLayout;
  heading->addWidget(title_);
  heading->addWidget(place_, 1);
  auto* column = new QVBoxLayout(this);
  column->setSizeConstraint(QLayout::SetNoConstraint);
  column->addLayout(heading);
  column->addWidget(&player, 1);
  column->addWidget(formula_);
  column->addWidget(sentence_);
  add_keys();
  connect(&player, &LessonPlayer::words_changed, this, &Presentation::show_words);
  show_words();
  setFocus();
  setGeometry(parent->screen()->geometry());
}

void Presentation::add_keys() {
  // As shortcuts they work wherever the last click left the focus.
  const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys(keys);
    connect(shortcut, &QShortcut::activated, this, [this, act] {
      is_new_ = false;
      if (blank_->isVisible()) return blank_->hide();
      act();
      show_words();
    });
  };
  add({Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space}, [this] { player_.turn(1); });
  add({Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up, Qt::Key_Backspace}, [this] { player_.turn(-1); });
  add({QKeySequence("Ctrl+Right")}, [this] { player_.go_to(player_.lesson_index() + 1, 0); });
  add({QKeySequence("Ctrl+Left")}, [this] { player_.go_to(player_.lesson_index() - 1, 0); });
  add({Qt::Key_Home}, [this] { player_.go_to(0, 0); });
  add({Qt::Key_Plus, Qt::Key_Equal}, [this] { player_.lesson().nudge(1); });
  add({Qt::Key_Minus}, [this] { player_.lesson().nudge(-1); });
  add({Qt::Key_F}, [this] { shows_formulas_ = formula_->isHidden(); });
  add({Qt::Key_B, Qt::Key_Period}, [this] {
    blank_->raise();
    blank_->show();
  });
  add({Qt::Key_Escape, Qt::Key_F5}, [this] { close(); });
  for (int i = 0; i < 4; ++i) add({Qt::Key_1 + i}, [this, i] { player_.choose(i); });
}

void Presentation::show_words() {
  const StepText words = player_.words();
  title_->setText(words.title);
  place_->setText(is_new_ ? tr("→ next    + − slider    F formula    B blank    Esc leave")
                          : QString("%1   %2 / %3")
                                .arg(player_.text_of(player_.lesson_index()).title)
                                .arg(player_.slide() + 1)
                                .arg(player_.slide_count(player_.lesson_index())));
  sentence_->setText(words.sentence);
  sentence_->setHidden(words.sentence.isEmpty());
  // A sentence that needs two lines gets two of about one length, and no lone last word.
  const int room = width() - 2 * layout()->contentsMargins().left();
  const int length =
      sentence_->fontMetrics().horizontalAdvance(QString(words.sentence).remove('*'));
  const int margin = length > 0.97 * room ? std::max(0, (room - length * 3 / 5) / 2) : 0;
  sentence_->setContentsMargins(margin, 0, margin, 0);
  const bool shows_formula =
      !words.formula.isEmpty() && shows_formulas_.value_or(words.presents_formula);
  if (shows_formula) formula_->set_source(words.formula);
  formula_->setHidden(!shows_formula);
  update(0, height() - 5, width(), 5);
}

void Presentation::resizeEvent(QResizeEvent*) {
  const double zoom = std::max(0.6, std::min(width() / 1280.0, height() / 720.0));
  if (const QString sizes = sizes_for(zoom); sizes != styleSheet()) setStyleSheet(sizes);
  layout()->setContentsMargins(QMargins(32, 14, 32, 14) * zoom);
  // Always two lines, so that the picture keeps still while a number changes.
  sentence_->ensurePolished();
  sentence_->setFixedHeight(qRound(2.4 * sentence_->fontMetrics().height()));
  blank_->setGeometry(rect());
  show_words();
}

void Presentation::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), colours().surface);
  painter.fillRect(QRectF(0, height() - 5, player_.progress() * width(), 5), colours().accent);
}

void Presentation::closeEvent(QCloseEvent*) { emit ended(); }

}  // namespace eigenface::ui
