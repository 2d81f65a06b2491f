#include "ui/figures/figure_data.h"

#include <gmock/gmock.h>

#include "core/generator/generator.h"
#include "core/project/split.h"
#include "ui/report/usual_report.h"
#include "ui/widgets/drawing/contact_sheet.h"

namespace eigenface::test {
namespace {

Project split_by(FaceSet faces, const Protocol& protocol = {}) {
  return with_protocol({.faces = std::move(faces)}, protocol);
}

ui::FigureData data_of(FaceSet faces, const Protocol& protocol = {}) {
  return {split_by(std::move(faces), protocol), FaceFinder()};
}

TEST(FigureData, TheBasisNeverSeesATestImage) {
  FaceSet faces = generate_faces({3, 4, {23, 28}});
  const ui::FigureData before = data_of(faces);
  for (const Trial& trial : before.evaluation->trials) {
    faces.images[trial.probe].original = std::make_shared<GreyImage>(Size{23, 28}, 200);
  }
  const ui::FigureData after = data_of(faces);
  EXPECT_TRUE(*after.model().basis == *before.model().basis);
  EXPECT_EQ(after.errors.training, before.errors.training);
  EXPECT_NE(after.errors.held_out, before.errors.held_out);
}

TEST(FigureData, AFullBasisRebuildsItsOwnImagesButNotTheHeldOutOnes) {
  for (const char* protocol : {"half", "first:3", "last:1"}) {
    const ui::FigureData data = data_of(generate_faces({3, 4, {23, 28}}), parse_protocol(protocol));
    EXPECT_LT(data.errors.training.back(), 0.1) << protocol;
    EXPECT_GT(data.errors.held_out.back(), 5) << protocol;
  }
}

TEST(FigureData, TheSmallestSetsGetWhatIsPossible) {
  const auto names = [](int images) {
    FaceSet faces = generate_faces({1, images, {23, 28}});
    for (FaceImage& image : faces.images) image.person.clear();
    const ui::UsualReport usual(split_by(faces), FaceFinder(), {});
    std::vector<std::string> found;
    for (const ui::Figure& figure : usual.figures()) found.push_back(figure.name.toStdString());
    return found;
  };
  EXPECT_THAT(names(1), testing::ElementsAre("mean_face"));
  EXPECT_EQ(names(2).back(), "error_by_k");
  EXPECT_EQ(names(3).back(), "scatter");
}

TEST(ContactSheet, RowsAreEvenAndHoldUpToEightUntilTheSheetIsSquare) {
  for (const auto& [pictures, columns] :
       {std::pair{1, 1}, {8, 8}, {9, 5}, {16, 8}, {40, 8}, {400, 20}})
    EXPECT_EQ(ui::usual_columns(pictures), columns) << pictures;
}

}  // namespace
}  // namespace eigenface::test
