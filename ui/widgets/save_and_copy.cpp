#include "ui/widgets/save_and_copy.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QFocusEvent>
#include <QGuiApplication>

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

/// Long enough for the pointer to cross over from the picture.
constexpr int kLingerMilliseconds = 350;

/// Where the window's controls are, which the buttons must not cover either.
QRegion controls_around(const QWidget& target) {
  QRegion controls;
  for (const QWidget* widget : target.window()->findChildren<QWidget*>()) {
    const bool is_control = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                            widget->inherits("QSlider") || widget->inherits("QAbstractSpinBox");
    if (is_control && widget->isVisible())
      controls += QRect(widget->mapTo(target.window(), QPoint()), widget->size());
  }
  return controls;
}

}  // namespace

SaveAndCopy::SaveAndCopy(QWidget* target, std::function<QImage()> image, std::function<void()> save)
    : QObject(target), target_(target) {
  // What saves itself is drawn on demand, which is too slow to do just to ask.
  is_empty_ = [image, is_drawn = save != nullptr] { return !is_drawn && image().isNull(); };
  add("copy", tr("Copy picture"), QKeySequence::Copy, [image] {
    if (const QImage shown = image(); !shown.isNull())
      QGuiApplication::clipboard()->setImage(shown);
  });
  add("save", tr("Save picture…"), QKeySequence("Ctrl+E"), [target, image, save = std::move(save)] {
    if (save) return save();
    const QImage shown = image();
    if (!shown.isNull()) Dialogs::save_image(target, target->accessibleName(), shown);
  });
  target->setContextMenuPolicy(Qt::ActionsContextMenu);
  target->setFocusPolicy(Qt::StrongFocus);
  target->installEventFilter(this);
  leaving_.setInterval(kLingerMilliseconds);
  leaving_.callOnTimeout([this] {
    if (buttons_ && (buttons_->underMouse() || target_->underMouse())) return;
    leaving_.stop();
    if (buttons_) buttons_->deleteLater();
  });
}

SaveAndCopy::~SaveAndCopy() { delete buttons_; }

void SaveAndCopy::add(const QString& name, const QString& text, const QKeySequence& keys,
                      const std::function<void()>& act) {
  auto* action = new QAction(icon(name), text, this);
  action->setObjectName(name + "_picture");
  action->setShortcut(keys);
  action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
  if (!keys.isEmpty())
    action->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
  connect(action, &QAction::triggered, this, act);
  target_->addAction(action);
  actions_ << action;
}

bool SaveAndCopy::enable_actions() {
  const bool has_picture = !is_empty_();
  // Those that were added later may need no current picture.
  for (QAction* action : actions_.first(2)) action->setEnabled(has_picture);
  return has_picture || actions_.size() > 2;
}

void SaveAndCopy::show_buttons() {
  // Only one picture has its buttons at a time.
  QWidget* window = target_->window();
  for (QWidget* earlier :
       window->findChildren<QWidget*>("save_and_copy", Qt::FindDirectChildrenOnly)) {
    earlier->hide();
    earlier->deleteLater();
  }
  leaving_.stop();
  // A class should see the picture alone.
  if (window->objectName() == "presentation_window" || !enable_actions()) return;
  buttons_ = new QWidget(window);
  buttons_->setObjectName("save_and_copy");
  auto* row = new QHBoxLayout(buttons_);
  row->setContentsMargins(2, 0, 0, 2);
  row->setSpacing(2);
  for (QAction* action : actions_) {
    QToolButton* button = make_tool_button({}, action->toolTip(), {});
    button->setIcon(action->icon());
    button->setEnabled(action->isEnabled());
    button->setIconSize({16, 16});
    button->setProperty("role", "floating");
    button->setFocusPolicy(Qt::NoFocus);
    // Queued, since the buttons go away while a dialog is open.
    connect(button, &QToolButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
    row->addWidget(button);
  }
  place_buttons();
  buttons_->show();
}

void SaveAndCopy::place_buttons() {
  const auto* view = qobject_cast<const PictureView*>(target_);
  QRect picture = view ? view->picture_rect().toRect() : target_->rect();
  picture.moveTopLeft(target_->mapTo(target_->window(), picture.topLeft()));
  QRect place({}, buttons_->sizeHint());
  place.moveBottomRight({picture.right(), std::max(picture.top(), place.height()) - 1});
  const QRegion controls = controls_around(*target_);
  QRect free = place;
  while (controls.intersects(free) && free.right() > picture.left()) free.translate(-4, 0);
  if (controls.intersects(free)) free.moveTopRight(picture.bottomRight() + QPoint(0, 2));
  buttons_->setGeometry(free);
}

bool SaveAndCopy::eventFilter(QObject*, QEvent* event) {
  const QEvent::Type type = event->type();
  const auto by_keyboard = [event] {
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    return reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
  };
  if (type == QEvent::Enter || (type == QEvent::FocusIn && by_keyboard())) {
    show_buttons();
  } else if (type == QEvent::Leave || type == QEvent::FocusOut) {
    leaving_.start();
  } else if (type == QEvent::ContextMenu) {
    enable_actions();
  } else if (type == QEvent::ShortcutOverride) {
    for (QAction* action : actions_) action->setEnabled(true);
  } else if (buttons_ && (type == QEvent::Hide || type == QEvent::Resize || type == QEvent::Move)) {
    buttons_->hide();
  }
  return false;
}

}  // namespace eigenface::ui
