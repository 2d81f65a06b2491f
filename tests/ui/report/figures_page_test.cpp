#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/base/random.h"
#include "core/evaluation/settings.h"
#include "core/exchange/face_folder.h"
#include "core/exchange/opening.h"
#include "core/project/split.h"
#include "tests/ui/report/shell.h"
#include "tests/ui/support/gui_test.h"
#include "ui/charts/plot.h"
#include "ui/figures/figure_spec.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::test {
namespace {

using testing::HasSubstr;

class FiguresPage : public WindowTest {
 protected:
  FiguresPage() {
    generate_face_folder(scratch / "faces", {3, 4, {23, 28}});
    document().reset(with_protocol(open_source(scratch / "faces"), parse_protocol("last:1")));
    wait_until_idle();
    show_page("figures");
  }

  void choose_kind(const QString& word) {
    choose(find("figure_kind"), find<QComboBox>("figure_kind")->findData(word));
  }
  void train_on_all() {
    choose(find("protocol"),
           find<QComboBox>("protocol")->findData(static_cast<int>(Protocol::Kind::KFold)));
    wait_until_idle();
  }
  QString command() {
    wait_until_idle();
    return find<QPlainTextEdit>("figure_command")->toPlainText();
  }
  std::string notes() { return find<ui::Banner>("figure_notes")->text().toStdString(); }

  void expect_that_the_command_makes_what_is_shown(const QString& kind) {
    const QString shown = command();
    ASSERT_TRUE(shown.contains("--figure " + kind)) << notes();
    ASSERT_EQ(run_in_shell(shown, scratch.path()).code, 0) << shown.toStdString();
    EXPECT_TRUE(QImage(file(kind + ".png")) == find<ui::PictureView>("figure_preview")->image())
        << shown.toStdString();
  }
};

TEST_F(FiguresPage, EachKindIsDrawnAndItsCommandMakesWhatIsShown) {
  document().set_options({.components = 4, .method = Method::Fisherfaces});
  wait_until_idle();
  for (const ui::FigureKind& kind : ui::figure_kinds()) {
    if (kind.word == "comparison") continue;
    choose_kind(kind.word);
    EXPECT_TRUE(command().contains("--figure " + kind.word)) << notes();
    // One for each kind of data that a figure can need.
    if (QStringList{"fisherfaces", "error_by_k", "matches"}.contains(kind.word))
      expect_that_the_command_makes_what_is_shown(kind.word);
  }
}

TEST_F(FiguresPage, TheCommandNamesTheSplitWhereItMatters) {
  EXPECT_TRUE(command().contains("--protocol last:1"));
  train_on_all();
  EXPECT_FALSE(command().contains("--protocol"));
  choose_kind("matches");
  EXPECT_TRUE(command().contains("--protocol kfold:5"));
}

TEST_F(FiguresPage, WhatIsEnteredReachesTheFigureItsFileAndItsCommand) {
  choose_kind("reconstructions");
  train_on_all();
  type(find("figure_k"), "2, 11");
  choose(find("figure_captions"), 1);
  trigger("add_face");
  click_row(find("face_chooser"), 3);
  EXPECT_TRUE(command().endsWith(
      "--faces person01/04.png --k '2, 11' --captions mse -o reconstructions.png"));
  expect_that_the_command_makes_what_is_shown("reconstructions");
  answer_file(file("numbers.csv"));
  click("save_figure");
  // With all twelve images trained on, eleven components are exact.
  EXPECT_THAT(read_file(scratch / "numbers.csv"), HasSubstr("person01/04.png,training,11,0,0,\n"));
}

TEST_F(FiguresPage, AMistakeIsExplainedAndLeavesNothingToSave) {
  type(find("figure_pcs"), "1-x");
  EXPECT_EQ(command(), "");
  EXPECT_THAT(notes(), HasSubstr("\"1-x\""));
  EXPECT_FALSE(find("save_figure")->isEnabled() || find("add_to_report")->isEnabled());
  type(find("figure_pcs"), "1-20");
  EXPECT_NE(command(), "");
  EXPECT_THAT(notes(), HasSubstr("only 8 components"));
}

TEST_F(FiguresPage, TheUsualFiguresAreThoseOfTheirCommand) {
  press(find("k_slider"), Qt::Key_Left);
  std::filesystem::create_directory(scratch / "mine");
  answer_file(file("mine"));
  trigger("export_figures");
  wait_until_idle();
  find<QAbstractButton>("add_usual_figures")->click();
  wait_until_idle();
  QString usual = QString::fromStdString(document().edited().report.items.at(0).command);
  ASSERT_EQ(run_in_shell(usual.remove(" --report report.html"), scratch.path()).code, 0);
  for (const char* name : {"spectrum.csv", "error_by_k.csv", "roc.csv", "scatter.csv"})
    EXPECT_EQ(read_file(scratch / "figures" / name), read_file(scratch / "mine" / name)) << name;
}

TEST_F(FiguresPage, TheWindowAndTheCommandLineAgreeForRandomRecipesAndSplits) {
  auto pick = [random = Random(25)](const QStringList& words) mutable {
    return words[random.below(static_cast<int>(words.size()))].toStdString();
  };
  show_page("evaluate");
  for (int round = 0; round < 8; ++round) {
    Experiment asked{{},
                     parse_protocol(pick({"first:2", "last:1", "images:1,3", "half", "random:3",
                                          "kfold:2", "loo"}))};
    asked.protocol.seed = round;
    for (const std::string& text :
         {pick({"variance=0.6", "variance=0.9", "k=3", "size=12x14"}),
          pick({"drop=0", "drop=1", "light=equalize"}),
          pick({"method=eigenfaces", "method=fisherfaces", "distance=cosine"}),
          pick({"neighbors=1", "neighbors=3", "classifier=mean"})}) {
      const SweepAxis axis = parse_axis(text);
      setting_named(axis.setting).apply(asked, axis.values[0]);
    }
    Project project = with_protocol(document().edited(), asked.protocol);
    project.options = asked.options;
    document().edit("Try", project);
    wait_until_idle();

    const std::string flags = to_flags(asked.options) + " --protocol " + to_string(asked.protocol) +
                              " --seed " + std::to_string(round);
    SCOPED_TRACE(flags);
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(
        run_in_shell("eigenface evaluate faces --json " + QString::fromStdString(flags),
                     scratch.path())
            .out));
    const auto numbers = [](const QJsonValue& array) {
      std::vector<double> values;
      for (const auto& value : array.toArray()) values.push_back(value.toDouble());
      return values;
    };
    const auto series = [&](const char* plot) {
      return find<ui::Plot>(plot)->chart().series.at(0);
    };
    EXPECT_EQ(text_of("score"), ui::percent(json["accuracy"].toDouble()).toStdString());
    EXPECT_EQ(series("accuracy_plot").x, numbers(json["curves"]["accuracy_by_k"]["components"]));
    EXPECT_EQ(series("accuracy_plot").y, numbers(json["curves"]["accuracy_by_k"]["accuracy"]));
    EXPECT_EQ(series("rank_plot").y, numbers(json["cmc"]));
    EXPECT_EQ(series("roc_plot").x, numbers(json["curves"]["roc"]["false_accept"]));
    EXPECT_EQ(series("distances_plot").x, numbers(json["curves"]["distances"]["distance"]));
    // The model that every page shows was fitted to the same images.
    if (json["folds"].toArray().size() == 1) {
      EXPECT_EQ(document().components(), json["recipe"]["components"].toInt());
    }
  }
}

TEST_F(FiguresPage, EditedFacesAreMadeAgainFromTheSavedProject) {
  Project project = document().edited();
  project.faces.images.erase(project.faces.images.begin());
  document().edit("Remove", project);
  wait_until_idle();
  EXPECT_EQ(command(), "");
  window->storage().save(file("mine.eflab"), ui::Storage::IfChanged::Refuse);
  EXPECT_TRUE(command().contains("mine.eflab"));
  expect_that_the_command_makes_what_is_shown("eigenfaces");
}

TEST_F(FiguresPage, AnotherLanguageKeepsTheChoices) {
  choose_kind("scatter");
  type(find("figure_pcs"), "2,3");
  train_on_all();
  const QString before = command();
  switch_language("zh_CN");
  EXPECT_EQ(command(), before);
}

TEST_F(FiguresPage, AGridOnAnotherPageIsSavedWhole) {
  show_page("eigenfaces");
  answer_file(file("grid.svg"));
  find("eigenface_grid")->findChild<QAction*>("save-all_picture")->trigger();
  const QString svg = QString::fromStdString(read_file(scratch / "grid.svg"));
  EXPECT_EQ(svg.count("<image "), 8);
  EXPECT_TRUE(svg.contains(">8 · ") && svg.contains("faces · 23×28"));
  find("eigenface_grid")->findChild<QAction*>("report_picture")->trigger();
  EXPECT_NE(document().edited().report.items.at(0).png, nullptr);
}

}  // namespace
}  // namespace eigenface::test
