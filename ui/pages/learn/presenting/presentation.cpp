#include "ui/pages/learn/presenting/presentation.h"

#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QScreen>
#include <QShortcut>
#include <QTextDocumentFragment>
#include <algorithm>
#include <functional>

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

/// Null if there is none. A screen that mirrors this one does not count.
const QScreen* screen_apart_from(const QScreen* screen) {
  for (const QScreen* other : QGuiApplication::screens()) {
    if (!other->geometry().intersects(screen->geometry())) return other;
  }
  return nullptr;
}

}  // namespace

Presentation::Presentation(LessonPlayer& player, QWidget* parent)
    : QWidget(parent, Qt::Window), player_(player) {
  setObjectName("presentation_window");
  setWindowTitle(tr("Presentation"));
  setAttribute(Qt::WA_QuitOnClose, false);
  sentence_->setTextFormat(Qt::RichText);
  sentence_->setAlignment(Qt::AlignCenter);
  place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  blank_->setCursor(Qt::BlankCursor);
  blank_->hide();

  setLayout(make_column({make_row({{title_, 1}, place_}), {&player, 1}, formula_, sentence_}));
  layout()->setSizeConstraint(QLayout::SetNoConstraint);
  add_keys(this);
  add_keys(notes_);
  connect(&player, &LessonPlayer::words_changed, this, &Presentation::show_words);
  show_words();
  setFocus();
  const QScreen* primary = QGuiApplication::primaryScreen();
  const QScreen* second = parent->screen() == primary ? screen_apart_from(primary) : nullptr;
  take_screen(second ? second : parent->screen());
}

QWidget* Presentation::make_notes() {
  auto* window = named("presenter_notes", new QWidget(this, Qt::Window));
  window->setWindowTitle(tr("Presenter's notes"));
  window->setAttribute(Qt::WA_QuitOnClose, false);
  window->setAttribute(Qt::WA_ShowWithoutActivating);
  QLabel* title = make_paragraph({}, TextRole::Heading);
  QLabel* time = named("planned_time", make_paragraph({}, TextRole::Muted));
  QLabel* next = named("coming", make_paragraph({}, TextRole::Muted));
  auto* notes = named("slide_notes", window->windowTitle(), new QPlainTextEdit);
  notes->setReadOnly(true);
  notes->setFocusPolicy(Qt::NoFocus);
  notes->setPlaceholderText(tr("This slide has no notes."));
  add_all(new QVBoxLayout(window), {title, time, notes, next});

  const auto follow = [=, this] {
    const LecturePlan& plan = player_.plan();
    const int slide = player_.slide();
    title->setText(player_.text_of(slide).heading());
    time->setText(tr("Minutes %1 to %2 of %3")
                      .arg(plan.start_of(slide))
                      .arg(plan.start_of(slide + 1))
                      .arg(plan.start_of(plan.items.size())));
    if (notes->toPlainText() != plan.items[slide].notes)
      notes->setPlainText(plan.items[slide].notes);
    const bool is_last = slide + 1 == player_.slide_count();
    next->setText(is_last ? "" : tr("Next: %1").arg(player_.text_of(slide + 1).heading()));
  };
  connect(&player_, &LessonPlayer::words_changed, window, follow);
  follow();
  return window;
}

void Presentation::take_screen(const QScreen* projector) {
  notes_->hide();
  setWindowState(Qt::WindowNoState);
  setGeometry(projector->geometry());
  showFullScreen();
  const QScreen* desk = screen_apart_from(projector);
  const QRect room = (desk ? desk : projector)->availableGeometry();
  notes_->setGeometry(room -
                      QMargins(room.width(), room.height(), room.width(), room.height()) / 6);
  notes_->setVisible(desk != nullptr);
}

void Presentation::add_keys(QWidget* window) {
  // As shortcuts they work wherever the last click left the focus.
  const auto add = [&](const QList<QKeySequence>& keys, const std::function<void()>& act) {
    auto* shortcut = new QShortcut(window);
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
  add({QKeySequence("Ctrl+Right")}, [this] { player_.turn_section(1); });
  add({QKeySequence("Ctrl+Left")}, [this] { player_.turn_section(-1); });
  add({Qt::Key_Home}, [this] { player_.go_to(0); });
  add({Qt::Key_End}, [this] { player_.go_to(player_.slide_count() - 1); });
  const auto nudge = [this](int direction) {
    if (Lesson* lesson = player_.lesson()) lesson->nudge(direction);
  };
  add({Qt::Key_Plus, Qt::Key_Equal}, [nudge] { nudge(1); });
  add({Qt::Key_Minus}, [nudge] { nudge(-1); });
  add({Qt::Key_N}, [this] { notes_->setVisible(notes_->isHidden()); });
  add({Qt::Key_S}, [this] {
    if (const QScreen* other = screen_apart_from(screen())) take_screen(other);
  });
  add({Qt::Key_D}, [this] {
    emit demo_requested();
    close();
  });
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
  title_->setText(words.quiz ? tr("Check yourself") : words.title);
  place_->setText(is_new_ ? tr("→ next   + − slider   F formula   D demo   N notes   Esc leave")
                          : QString("%1   %2 / %3")
                                .arg(player_.text_of(player_.slide()).section)
                                .arg(player_.slide() + 1)
                                .arg(player_.slide_count()));
  sentence_->setText(words.sentence);
  sentence_->setHidden(words.sentence.isEmpty());
  // A sentence that needs two lines gets two of about one length, and no lone last word.
  const int room = width() - 2 * layout()->contentsMargins().left();
  const int length = sentence_->fontMetrics().horizontalAdvance(
      QTextDocumentFragment::fromHtml(words.sentence).toPlainText());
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
  const double shown = (player_.slide() + 1.0) / player_.slide_count();
  painter.fillRect(QRectF(0, height() - 5, shown * width(), 5), colours().accent);
}

void Presentation::closeEvent(QCloseEvent*) {
  notes_->hide();
  emit ended();
}

}  // namespace eigenface::ui
