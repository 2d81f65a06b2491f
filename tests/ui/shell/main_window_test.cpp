#include <QMessageBox>
#include <QPointer>
#include <QScrollBar>
#include <QSettings>
#include <QTextBrowser>

#include "tests/ui/support/gui_test.h"
#include "ui/document/text.h"
#include "ui/shell/launch.h"
#include "ui/widgets/page.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::test {

using testing::HasSubstr;

using MainWindowTest = WindowTest;

TEST_F(MainWindowTest, FirstLaunchShowsTheBuiltInFacesTrainedWithProbes) {
  ui::launch(*window, {}, {.size = Size{23, 28}});
  EXPECT_EQ(window->current_page()->id(), "start");
  EXPECT_FALSE(find("k_slider")->isVisible());
  wait_until_idle();
  EXPECT_EQ(document().model()->basis->samples, 160);
  EXPECT_TRUE(document().selected_image()->held_out);
  EXPECT_THAT(text_of("summary"), HasSubstr("Generated"));
  EXPECT_THAT(notice(), HasSubstr("AT&T"));
}

TEST_F(MainWindowTest, AProjectThatTheSystemHandsOverIsOpened) {
  open_faces();
  save_project(document().project(), file("class.eflab").toStdString());
  QFileOpenEvent double_click(file("class.eflab"));
  QCoreApplication::sendEvent(QCoreApplication::instance(), &double_click);
  wait_until_idle();
  EXPECT_THAT(window->windowTitle().toStdString(), HasSubstr("class"));
}

TEST_F(MainWindowTest, TheNextLaunchOpensTheLastProjectAtTheLastSize) {
  open_faces();
  answer_file(file("class.eflab"));
  trigger("save_as");
  wait_until_idle();
  window->resize(1400, 800);
  window->close();
  restart();
  ui::launch(*window);
  EXPECT_EQ(text_of("empty_title"), "Opening…");
  wait_until_idle();
  EXPECT_EQ(window->storage().name(), "class.eflab");
  EXPECT_EQ(window->current_page()->id(), "eigenfaces");
  EXPECT_EQ(window->size(), QSize(1400, 800));
}

TEST_F(MainWindowTest, ADamagedLastProjectIsNamedOverTheBuiltInFaces) {
  QSettings().setValue("recent", QStringList{ui::to_qstring(scratch.write("a.eflab", "junk"))});
  ui::launch(*window);
  wait_until([this] { return document().edited().faces.generated; });
  EXPECT_THAT(notice(), HasSubstr("a.eflab"));
}

TEST_F(MainWindowTest, TheSliderSetsKAndShowsItsShare) {
  open_faces();
  press(find("k_slider"), Qt::Key_End);
  EXPECT_EQ(document().components(), 15);
  EXPECT_EQ(text_of("variance_share"), "100.0% of variance");
  EXPECT_FALSE(document().is_training());
}

TEST_F(MainWindowTest, ThePresetRetrainsAndCanBeUndone) {
  open_faces();
  choose(find("preset"), static_cast<int>(Preset::Lighting));
  wait_until_idle();
  EXPECT_EQ(document().model()->recipe.light, Light::TanTriggs);
  trigger("undo");
  EXPECT_EQ(find("preset")->property("currentText"), "Textbook");
}

TEST_F(MainWindowTest, TheRecipeEditorRefusesNonsenseAndAppliesTheRest) {
  open_faces();
  answer_dialog([](QWidget* editor) {
    const auto field = [editor](const char* name) { return editor->findChild<QWidget*>(name); };
    type(field("size"), "large");
    EXPECT_FALSE(field("apply_recipe")->isEnabled());
    type(field("size"), "16 × 20");
    for (const auto& [name, number] : {std::pair("variance", "80"), {"components", "4"}}) {
      type(field(name), number);
      press(field(name), Qt::Key_Tab);
    }
    choose(field("mirror"), 1);
    choose(field("distance"), 2);
    click(field("apply_recipe"));
  });
  click("edit_recipe");
  wait_until_idle();
  EXPECT_EQ(
      to_flags(document().project().options),
      to_flags(
          {.components = 4, .size = Size{16, 20}, .mirror = true, .distance = Distance::Cosine}));
}

TEST_F(MainWindowTest, TheRecipeEditorShowsValuesAndMarksOnlyWhatDepartsFromThePreset) {
  open_faces();
  document().set_options({.preset = Preset::Lighting, .drop = 2, .second_look = true});
  wait_until_idle();
  answer_dialog([](QWidget* editor) {
    const auto field = [editor](const char* name) { return editor->findChild<QWidget*>(name); };
    EXPECT_EQ(field("size")->property("text"), "23x28");
    EXPECT_EQ(field("light")->property("currentText"), "Tan-Triggs");
    EXPECT_FALSE(field("reset_light")->isVisible());
    choose(field("light"), 0);
    EXPECT_TRUE(field("reset_light")->isVisible());
    choose(field("light"), 2);
    click(field("reset_second_look"));
    click(field("reset_drop"));
    EXPECT_EQ(field("drop")->property("value"), 0);
    click(field("apply_recipe"));
  });
  click("edit_recipe");
  EXPECT_EQ(document().edited().options, RecipeOptions{Preset::Lighting});
}

TEST_F(MainWindowTest, TheStartPageHasFourWaysIn) {
  open_faces();
  save_project(document().project(), file("class.eflab").toStdString());
  answer_file(file("class.eflab"));
  for (const auto& [way, page] : {std::pair("view_learn", "learn"),
                                  {"view_figures", "figures"},
                                  {"open", "faces"},
                                  {"recognize_friends", "enrol"}}) {
    show_page("start");
    click(QString("start_") + way);
    wait_until_idle();
    EXPECT_EQ(window->current_page()->id(), page);
  }
}

TEST_F(MainWindowTest, HelpOpensTheManualAtEachPage) {
  for (const ui::Page* page : window->pages()) {
    show_page(page->id());
    trigger("help");
    const auto* manual = find("manual_window")->findChild<QTextBrowser*>();
    const QString heading = manual->source().fragment();
    EXPECT_GT(manual->toPlainText().size(), 1000) << page->id().toStdString();
    if (heading.isEmpty()) continue;
    EXPECT_THAT(manual->toHtml().toStdString(),
                HasSubstr("<a name=\"" + heading.toStdString() + '"'));
    EXPECT_GT(manual->verticalScrollBar()->value(), 0) << heading.toStdString();
  }
}

TEST_F(MainWindowTest, CancelStopsWorkFromTheStatusBar) {
  ui::Task task(document().tasks(), std::chrono::hours(1));
  task.start(
      "Waiting", [](const Job&) { return 0; }, [](int) { ADD_FAILURE(); });
  wait_until([this] { return find("status_area")->isVisible(); });
  click(find("status_area")->findChild<QWidget*>("cancel"));
  wait_until_idle();
  EXPECT_FALSE(find("status_area")->isVisible());
}

TEST_F(MainWindowTest, RecognizeMyFriendsAsksBeforeStartingAnEmptyPhotosProject) {
  open_faces();
  document().edit("Remove", without_person(document().edited(), "person01"));
  answer_question(QMessageBox::Discard);
  click(find("model_bar")->findChild<QWidget*>("friends"));
  EXPECT_EQ(document().edited().faces.size(), 0);
  EXPECT_EQ(document().edited().options.preset, Preset::Photos);
}

TEST_F(MainWindowTest, ExportsAnOpenCvModelAndImportsItAgain) {
  open_faces();
  const int components = document().components();
  answer_file(file("model.yml"));
  trigger("export_opencv");
  wait_until_idle();
  answer_file(file("model.yml"));
  answer_text("23x28");
  trigger("import_opencv");
  wait_until_idle();
  EXPECT_TRUE(document().project().imported);
  EXPECT_EQ(document().components(), components);
  EXPECT_FALSE(find("preset")->isEnabled());
  show_page("reconstruct");
  EXPECT_EQ(text_of("empty_title"), "No face to rebuild");
}

TEST_F(MainWindowTest, AnExportThatOpenCvCannotExpressSaysWhy) {
  open_faces();
  document().set_options({.distance = Distance::Cosine});
  wait_until_idle();
  trigger("export_opencv");
  EXPECT_THAT(notice(), HasSubstr("OpenCV"));
}

TEST_F(MainWindowTest, EveryPageFitsAProjectorInPresentationMode) {
  open_faces();
  const double points = find("k_count")->font().pointSizeF();
  EXPECT_EQ(find("k_count")->font(), QApplication::font());
  trigger("presentation");
  trigger("scheme_dark");
  EXPECT_GT(find("k_count")->font().pointSizeF(), 1.2 * points);
  EXPECT_TRUE(ui::colours().dark);
  for (const ui::Page* page : window->pages()) {
    show_page(page->id());
    EXPECT_EQ(window->size(), QSize(1280, 720));
    EXPECT_LE(page->minimumSizeHint().width(), page->width()) << page->id().toStdString();
    EXPECT_LE(page->minimumSizeHint().height(), page->height()) << page->id().toStdString();
    for (const QLabel* label : page->findChildren<QLabel*>()) {
      if (!label->isVisible() || label->wordWrap() || label->property("role") != "heading")
        continue;
      EXPECT_GE(label->width(), label->sizeHint().width()) << label->text().toStdString();
    }
  }
}

TEST_F(MainWindowTest, ALanguageTakesEffectAtOnceAroundTheSameDocument) {
  open_faces();
  show_page("eigenfaces");
  const auto basis = document().model()->basis;
  const QPointer<QWidget> old_page = window->current_page();
  trigger("language_zh_CN");
  wait_until([&] { return old_page.isNull(); });
  EXPECT_EQ(window->current_page()->id(), "eigenfaces");
  EXPECT_EQ(document().model()->basis, basis);
  EXPECT_TRUE(find<QAction>("language_zh_CN")->isChecked());
  EXPECT_EQ(QSettings().value("language"), "zh_CN");
}

}  // namespace eigenface::test
