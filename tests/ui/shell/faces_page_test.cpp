#include <QtTest/qtestmouse.h>

#include <QAbstractItemView>
#include <QComboBox>
#include <QPushButton>
#include <span>

#include "core/images/codec.h"
#include "tests/ui/support/gui_test.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::test {

using testing::ElementsAre;
using testing::HasSubstr;

class FacesPageTest : public WindowTest {
 protected:
  void SetUp() override { open_faces({3, 4, {23, 28}}); }

  std::vector<std::string> trained_people() {
    wait_until_idle();
    return people_of(*document().model()->gallery);
  }

  QStringList new_pictures() {
    const FaceSet faces = generate_faces({1, 2, {23, 28}, 9});
    scratch.write("a.png", encode_png(*faces.images[0].original));
    scratch.write("b.png", encode_png(*faces.images[1].original));
    return {file("a.png"), file("b.png")};
  }
};

TEST_F(FacesPageTest, AClickSelectsAFaceEverywhere) {
  click_row(find("people"), 2);
  EXPECT_EQ(find<ui::ThumbnailView>("images")->count(), 4);
  click_row(find("images"), 1);
  EXPECT_EQ(document().selected_image()->name, "person02/02.png");
  EXPECT_EQ(text_of("role"), "The model was trained on it.");
  press(find("images"), Qt::Key_End);
  EXPECT_THAT(text_of("role"), HasSubstr("Held out"));
}

TEST_F(FacesPageTest, RenamesWithMarkupLeftAsText) {
  click_row(find("people"), 1);
  answer_text("<b>x</b> & y");
  click("rename_person");
  EXPECT_THAT(trained_people(), testing::Contains("<b>x</b> & y"));
  const QModelIndex current = find<QAbstractItemView>("people")->currentIndex().siblingAtColumn(0);
  EXPECT_THAT(current.data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("&lt;b&gt;x"));
  EXPECT_EQ(find<QAction>("undo")->text(), "&Undo: Rename person01 to <b>x</b> && y");
}

TEST_F(FacesPageTest, MergesRemovesUndoesAndRedoes) {
  click_row(find("people"), 1);
  answer_text("person03");
  click("merge_person");
  EXPECT_THAT(trained_people(), ElementsAre("person02", "person03"));
  EXPECT_EQ(find<ui::ThumbnailView>("images")->count(), 8);
  press(find("people"), Qt::Key_Delete);
  EXPECT_THAT(trained_people(), ElementsAre("person02"));
  press(window.get(), Qt::Key_Z, Qt::ControlModifier);
  press(window.get(), Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(trained_people().size(), 3U);
  trigger("redo");
  EXPECT_EQ(trained_people().size(), 2U);
}

TEST_F(FacesPageTest, MovesAndRemovesSeveralImages) {
  click_row(find("images"), 0);
  click_row(find("images"), 1, Qt::ControlModifier);
  answer_text("Zoë");
  click("move_images");
  EXPECT_THAT(trained_people(), testing::Contains("Zoë"));
  click_row(find("images"), 0);
  click_row(find("images"), 1, Qt::ShiftModifier);
  click("remove_images");
  EXPECT_THAT(trained_people(), ElementsAre("person01", "person02", "person03"));
  EXPECT_EQ(document().project().faces.size(), 10);
}

TEST_F(FacesPageTest, NoDoubleClickLandsOnABin) {
  const auto double_click = [this](const QWidget* widget) {
    QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {},
                       widget->mapTo(window.get(), widget->rect().center()));
    wait_until_idle();
  };
  click_row(find("images"), 0);
  QWidget* bin = find("remove_images");
  // A button whose first click gives way to the bin, as one that turns the page does.
  QPushButton above(window.get());
  above.setGeometry({bin->mapTo(window.get(), QPoint()), bin->size()});
  above.show();
  QObject::connect(&above, &QPushButton::clicked, &above, &QWidget::hide);
  double_click(&above);
  EXPECT_TRUE(above.isHidden());
  EXPECT_EQ(document().project().faces.size(), 12);

  double_click(bin);
  EXPECT_EQ(document().project().faces.size(), 11);
  EXPECT_EQ(find<ui::Banner>("faces_banner")->text(), "Images removed: 1.");
  click("undo_removal");
  EXPECT_EQ(document().project().faces.size(), 12);
}

TEST_F(FacesPageTest, AnotherLanguageKeepsItsChoicesEvenWhileItIsHidden) {
  click_row(find("people"), 2);
  choose(find("image_look"), 1);
  show_page("enrol");
  switch_language("zh_CN");
  switch_language("en");
  show_page("faces");
  EXPECT_EQ(find<ui::ThumbnailView>("images")->count(), 4);
  EXPECT_EQ(find<QComboBox>("image_look")->currentIndex(), 1);
}

TEST_F(FacesPageTest, HoldsOutByCountAndOneByOne) {
  choose(find("protocol"), 1);
  wait_until_idle();
  EXPECT_EQ(document().model()->basis->samples, 6);
  click_row(find("images"), 3);
  click("hold_out_images");
  wait_until_idle();
  EXPECT_THAT(text_of("split_meaning"), testing::EndsWith("7 to train on, 5 held out."));
  EXPECT_EQ(document().model()->basis->samples, 7);
  EXPECT_TRUE(window->isWindowModified());
}

TEST_F(FacesPageTest, DroppedPicturesBecomeAPersonAndBadOnesAreNamed) {
  scratch.write("broken.png", "not a picture");
  answer_text("New");
  drop(window.get(), new_pictures() << file("broken.png"));
  EXPECT_THAT(trained_people(), testing::Contains("New"));
  EXPECT_EQ(document().project().faces.size(), 14);
  EXPECT_THAT(notice(), HasSubstr("Skipped broken.png"));
  click("undo_picture");
  EXPECT_EQ(document().project().faces.size(), 12);
}

TEST_F(FacesPageTest, AddedPicturesNeverShareAName) {
  const QStringList pictures = new_pictures();
  scratch.write("other/a.png", encode_png(*generate_faces({1, 1, {23, 28}, 5}).images[0].original));
  click_row(find("people"), 1);
  drop(window.get(), {pictures[0], file("other/a.png")});
  drop(window.get(), {pictures[0]});
  wait_until_idle();
  std::vector<std::string> names;
  for (const FaceImage& image : std::span(document().project().faces.images).subspan(12))
    names.push_back(image.name);
  EXPECT_THAT(names, ElementsAre("person01/a.png", "person01/a (2).png", "person01/a (3).png"));
}

TEST_F(FacesPageTest, RemovingEveryoneLeavesAdviceAndCanBeUndone) {
  press(find("images"), Qt::Key_A, Qt::ControlModifier);
  press(find("images"), Qt::Key_Delete);
  wait_until_idle();
  EXPECT_EQ(text_of("empty_title"), "No faces yet");
  trigger("undo");
  EXPECT_EQ(find<ui::ThumbnailView>("images")->count(), 12);
}

TEST_F(FacesPageTest, ADroppedFolderOpensAndListsWhatWasSkipped) {
  for (const FaceImage& image : generate_faces({2, 2, {23, 28}}).images) {
    scratch.write("set/" + image.name, encode_png(*image.original));
  }
  scratch.write("set/person01/03.png", "\x89PNG\r\n\x1a\n");
  drop(window.get(), {file("set")});
  EXPECT_EQ(trained_people().size(), 2U);
  EXPECT_THAT(find("notes")->property("plainText").toString().toStdString(),
              HasSubstr("Skipped person01/03.png"));
}

}  // namespace eigenface::test
