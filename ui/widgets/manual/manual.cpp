#include "ui/widgets/manual/manual.h"

#include <QDialog>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

namespace {

constexpr int kManualPictureWidth = 720;

/// Qt's Markdown gives headings no anchors, and leaves everything cramped.
class ManualView : public QTextBrowser {
 public:
  QVariant loadResource(int type, const QUrl& name) override {
    if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
    QImage picture(":/docs/images/" + name.fileName());
    const int width = std::min(picture.width(), kManualPictureWidth);
    picture = picture.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
  }

 protected:
  void doSetSource(const QUrl& page, QTextDocument::ResourceType type) override {
    QTextBrowser::doSetSource(page, type);
    QTextCursor at_once(document());  // Else each change would lay the whole page out again.
    at_once.beginEditBlock();
    document()->setDocumentMargin(20);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
      if (block.blockFormat().headingLevel() > 0) anchor(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
      if (auto* table = qobject_cast<QTextTable*>(frame)) rule(*table);
    }
    at_once.endEditBlock();
    scrollToAnchor(page.fragment());
  }

 private:
  /// Named as GitHub names it.
  static void anchor(const QTextBlock& heading) {
    QTextCharFormat link;
    link.setAnchor(true);
    link.setAnchorNames(
        {heading.text().toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-')});
    QTextBlockFormat room;
    room.setTopMargin(18);
    room.setBottomMargin(8);
    QTextCursor cursor(heading);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(link);
    cursor.mergeBlockFormat(room);
  }

  static void rule(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(colours().border);
    format.setCellPadding(5);
    table.setFormat(format);
  }
};

}  // namespace

void show_manual(QWidget* parent, const QString& topic) {
  delete parent->findChild<QDialog*>("manual_window");
  auto* window = named("manual_window", new QDialog(parent));
  window->setWindowTitle(Dialogs::tr("Manual"));
  window->setAttribute(Qt::WA_DeleteOnClose);
  auto* view = named({}, window->windowTitle(), new ManualView);
  view->setOpenExternalLinks(true);
  QPushButton* back = make_button("manual_back", Dialogs::tr("Back"), "previous");
  back->setEnabled(false);
  back->setAutoDefault(false);
  on_click(back, view, &QTextBrowser::backward);
  QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
  add_all(new QVBoxLayout(window), {make_row({back, Stretch{}}), view});
  window->resize(kManualPictureWidth + 100, 640);
  // First, so that the heading is scrolled to at the text's final width.
  window->show();
  view->setSource(QUrl("qrc:/docs/" + topic));
}

void offer_manual(QWidget* dialog, const QString& topic) {
  new QShortcut(Qt::Key_F1, dialog, [dialog, topic] { show_manual(dialog, topic); });
}

}  // namespace eigenface::ui
