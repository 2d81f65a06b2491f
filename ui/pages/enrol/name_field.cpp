#include "ui/pages/enrol/name_field.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>

namespace eigenface::ui {

namespace {

bool clipboard_has_pictures() {
  const QMimeData* offer = QGuiApplication::clipboard()->mimeData();
  return offer && (offer->hasImage() || offer->hasUrls());
}

}  // namespace

bool NameField::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) {
    const auto& keys = *static_cast<QKeyEvent*>(event);
    if ((keys.matches(QKeySequence::Undo) && !isUndoAvailable()) ||
        (keys.matches(QKeySequence::Redo) && !isRedoAvailable()) ||
        (keys.matches(QKeySequence::Paste) && clipboard_has_pictures())) {
      return false;
    }
  }
  return QLineEdit::event(event);
}

}  // namespace eigenface::ui
