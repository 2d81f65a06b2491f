#include <QAbstractItemView>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>

#include "core/images/codec.h"
#include "tests/ui/language/catalogue.h"
#include "tests/ui/support/gui_test.h"
#include "ui/document/language.h"
#include "ui/widgets/page.h"

namespace eigenface::test {
namespace {

class ChineseWindow : public WindowTest {
 protected:
  ChineseWindow() { choose_language("zh_CN"); }

  void choose_language(const QString& code) {
    const QPointer<QWidget> old_page = window->current_page();
    trigger("language_" + code);
    wait_until([&] { return old_page.isNull(); });
  }

  /// What the window's widgets and actions say, shown or not.
  QSet<QString> texts() const {
    QSet<QString> found;
    for (const QObject* object : window->findChildren<QObject*>()) {
      for (const char* name : {"text", "title", "toolTip", "accessibleName", "currentText"})
        found << object->property(name).toString();
    }
    return found;
  }
};

TEST_F(ChineseWindow, TheMenuSwitchesThereAndBackAndIsRemembered) {
  EXPECT_EQ(window->menuBar()->actions().front()->text(), "文件(&F)");
  EXPECT_EQ(ui::preferred_language(), "zh_CN");
  choose_language("en");
  EXPECT_EQ(window->menuBar()->actions().front()->text(), "&File");
  EXPECT_EQ(ui::preferred_language(), "en");
}

TEST_F(ChineseWindow, MnemonicsOpenTheMenus) {
  press(window.get(), Qt::Key_V, Qt::AltModifier);
  auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
  ASSERT_NE(menu, nullptr);
  EXPECT_EQ(menu->title(), "视图(&V)");
}

TEST_F(ChineseWindow, GivesTheCoresVerdict) {
  open_faces();
  show_page("recognize");
  click_row(find("probes"), 0);
  wait_until_idle();
  EXPECT_THAT(text_of("explanation"), testing::HasSubstr("给出名字要求不超过"));
}

TEST_F(ChineseWindow, SaysWhyAFileWasSkipped) {
  for (const FaceImage& image : generate_faces({2, 2, {23, 28}}).images)
    scratch.write("set/" + image.name, encode_png(*image.original));
  scratch.write("set/person01/03.png", "%PDF-1.7");
  drop(window.get(), {file("set")});
  wait_until_idle();
  EXPECT_THAT(find("notes")->property("plainText").toString().toStdString(),
              testing::HasSubstr("已跳过 person01/03.png：这是 PDF 文档，不是图片。"));
}

TEST_F(ChineseWindow, EveryPageFitsASmallScreenAndLeavesNoTextInEnglish) {
  open_faces();
  for (const ui::Page* page : window->pages()) {
    show_page(page->id());
    EXPECT_EQ(window->size(), QSize(1280, 720));
    EXPECT_LE(page->minimumSizeHint().width(), page->width()) << page->id().toStdString();
    EXPECT_LE(page->minimumSizeHint().height(), page->height()) << page->id().toStdString();
  }
  const QSet<QString> shown = texts();
  EXPECT_TRUE(shown.contains("平均脸"));
  for (const CatalogueEntry& entry : read_catalogue(EIGENFACE_TRANSLATIONS "/eigenface_zh_CN.ts")) {
    if (!entry.finished || entry.translation == entry.source) continue;
    EXPECT_FALSE(shown.contains(entry.source)) << entry.source.toStdString();
  }
}

}  // namespace
}  // namespace eigenface::test
