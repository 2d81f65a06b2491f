#include "core/project/enrolment.h"

#include "core/generator/generator.h"
#include "core/images/codec.h"
#include "core/images/planes.h"
#include "core/project/heads.h"
#include "core/project/image_names.h"
#include "core/recognition/preparation.h"
#include "core/recognition/recognizer.h"
#include "core/sources/source.h"
#include "tests/support/errors.h"
#include "tests/support/made_up_faces.h"
#include "tests/support/scratch_folder.h"

namespace eigenface {

using testing::HasSubstr;

class Enrolment : public testing::Test {
 protected:
  Update add(const Project& project, const std::string& name, const std::vector<FaceImage>& images,
             Space space = Space::Retrain) const {
    return enroll(project, name, images, space, finder);
  }

  std::string name_in(const Project& project, const FaceImage& image) const {
    return Recognizer(*project.model, finder).recognize(*image.original)[0].person;
  }

  FaceImage with_main_face(FaceImage photo) const {
    photo.location = finder.find(*photo.original).at(0);
    return photo;
  }

  static std::string warnings_of(const Update& update) {
    std::string text;
    for (const Message& note : update.summary.notes) text += note.text();
    return text;
  }

  const FaceFinder finder;
  const FaceSet everyone = test::small_faces(8, 4);
  const std::string last = everyone.images.back().person;
  const std::vector<FaceImage> theirs = test::images_of(everyone, last);
  const Project seven = retrain({test::small_faces(7, 4)}, finder).project;
};

TEST_F(Enrolment, EqualsAFreshTraining) {
  const Model enrolled = *add(seven, last, theirs).project.model;
  const Model fresh = *retrain({everyone}, finder).project.model;
  EXPECT_EQ(*enrolled.basis, *fresh.basis);
  EXPECT_EQ(*enrolled.gallery, *fresh.gallery);
  EXPECT_EQ(enrolled.calibration, fresh.calibration);
}

TEST_F(Enrolment, KeepingTheSpaceOnlyProjects) {
  const Project project = add(seven, last, theirs, Space::Keep).project;
  EXPECT_EQ(*project.model->basis, *seven.model->basis);
  EXPECT_EQ(name_in(project, theirs[0]), last);
}

TEST_F(Enrolment, ForgettingLeavesWhatThereWasBefore) {
  Project project = add(seven, last, theirs).project;
  project.faces.skipped = {{last + "/notes.txt", {}}, {"README", {}}};
  project = forget(project, last, finder).project;
  EXPECT_EQ(*project.model->basis, *seven.model->basis);
  EXPECT_EQ(people_of(project), people_of(seven));
  ASSERT_EQ(project.faces.skipped.size(), 1);
  EXPECT_THAT([&] { forget(project, last, finder); }, test::refuses(ErrorKind::NotFound, last));
}

TEST_F(Enrolment, ForgettingTakesTheNameOutOfEveryPath) {
  Project project = add(seven, "Ann", theirs).project;
  project.faces.source = "sets/ann";
  project.faces.images[0].name = "BobAndAnn_ann2.jpg";
  project.faces.images[1].name = "Joanna/annual.jpg";
  project.faces.skipped = {{"ANN-3.txt", {}}, {"Anne/notes.txt", {}}};
  project = forget(project, "Ann", finder).project;
  EXPECT_EQ(project.faces.source, "sets/_");
  EXPECT_EQ(project.model->gallery->entries[0].name, "BobAnd___2.jpg");
  EXPECT_EQ(project.faces.images[1].name, "Joanna/annual.jpg");
  ASSERT_EQ(project.faces.skipped.size(), 1);
  EXPECT_EQ(project.faces.skipped[0].path, "Anne/notes.txt");
}

TEST_F(Enrolment, ForgettingLeavesNoTwoImagesWithOneName) {
  Project project = seven;
  project.faces.images[0].name = "Bob/Ann.jpg";
  project.faces.images[1].name = "Bob/Cy.jpg";
  project = without_person(without_person(project, "Ann"), "Cy");
  EXPECT_EQ(project.faces.images[0].name, "Bob/_.jpg");
  EXPECT_EQ(project.faces.images[1].name, "Bob/_ (2).jpg");
}

TEST_F(Enrolment, ForgettingKnowsOtherSpellingsOfTheName) {
  Project project = add(seven, "Person Ö", theirs).project;
  project.faces.source = "sets/person_ö/PERSON-Ö.zip";
  EXPECT_EQ(forget(project, "Person Ö", finder).project.faces.source, "sets/_/_.zip");
  for (const char* name : {"Ann_Lee", "Ann Lee", "AnnLee"}) {
    EXPECT_EQ(with_name_replaced("AnnLee-Cy/ann.lee/ANN__LEE/AnnLeeds/Ann", name, "_"),
              "_-Cy/_/_/AnnLeeds/Ann");
  }
  EXPECT_EQ(with_name_replaced("1-2/12.png", "1_2", "_"), "_/12.png");
}

TEST_F(Enrolment, SkipsABlankPictureUnderAnyRecipe) {
  const Update update =
      add(seven, last, {theirs[0], make_face_image("wall.png", "", Image({60, 60}))});
  EXPECT_EQ(update.project.faces.size(), seven.faces.size() + 1);
  ASSERT_EQ(update.summary.skipped.size(), 1);
  EXPECT_EQ(update.summary.skipped[0].path, "wall.png");
}

TEST_F(Enrolment, ForgettingANumberLeavesOtherNamesAlone) {
  const Project project = forget(add(seven, "01", theirs).project, "01", finder).project;
  EXPECT_EQ(*project.model->gallery, *seven.model->gallery);
}

TEST_F(Enrolment, ForgettingTakesAStudentNumberOutOfPathsChoicesAndReasons) {
  Project project = add(seven, "20417", theirs).project;
  project.faces.images[0].name = "Bob/with_20417.jpg";
  project.faces.import_choices = {{"person", "(20417|Bob)"}, {"transpose", "yes"}};
  project.faces.skipped = {{"copy.png", Message("The same as 20417/1.png")}};
  project.report.items = {{ReportItem::Kind::Figure, "20417, rebuilt"}};
  project = forget(project, "20417", finder).project;
  const FaceSet& rest = project.faces;
  EXPECT_EQ(project.report.items[0].text, "_, rebuilt");
  EXPECT_EQ(rest.images[0].name, "Bob/with__.jpg");
  EXPECT_THAT(rest.import_choices, testing::ElementsAre(testing::Key("transpose")));
  EXPECT_EQ(rest.skipped.at(0).reason.text(), "The same as _/1.png");
}

TEST_F(Enrolment, ARenameSharesTheEigenfaces) {
  EXPECT_EQ(
      retrain(with_person_renamed(seven, people_of(seven)[0], "Ann"), finder).project.model->basis,
      seven.model->basis);
}

TEST_F(Enrolment, LargePhotosGetAWorkingSizeAndAreStillKnown) {
  const auto two_of = [](Size size) {
    return FaceSet{
        {make_face_image("a", "A", Image(size, 10)), make_face_image("b", "B", Image(size, 90))}};
  };
  const FaceSet large = two_of({1280, 960});
  const Project project = retrain({large}, finder).project;
  EXPECT_EQ(project.model->recipe.size, (Size{160, 120}));
  EXPECT_EQ(project.faces.images[1].original->size, (Size{864, 648}));
  EXPECT_EQ(find_twin(project.faces, large.images[1]), &project.faces.images[1]);
  EXPECT_EQ(retrain({two_of({896, 592})}, finder).project.model->recipe.size, (Size{896, 592}));
  // Those of an earlier release stay as they were saved.
  EXPECT_EQ(retrain({large, {}, project.model}, finder).project.faces.images[0].original,
            large.images[0].original);
}

TEST_F(Enrolment, ForgetsEvenIfNoFaceIsLeft) {
  const FaceImage wall = make_face_image("wall.png", "Wall", Image({60, 60}));
  const Project project{{{wall, theirs[0]}}, {.preset = Preset::Photos}};
  const Project rest = forget(project, last, finder).project;
  EXPECT_THAT(people_of(rest), testing::ElementsAre("Wall"));
  EXPECT_FALSE(rest.model);
}

TEST_F(Enrolment, AThresholdSetByHandEndsWithItsMeasure) {
  Project five = retrain({test::small_faces(5, 4)}, finder).project;
  five.model->manual_thresholds = Thresholds{0.5, 1e6};
  EXPECT_TRUE(add(five, people_of(five)[0], theirs, Space::Keep).project.model->manual_thresholds);
  EXPECT_FALSE(add(five, last, theirs, Space::Keep).project.model->manual_thresholds);
}

TEST_F(Enrolment, StartsFromNothingAndCanReturnThere) {
  const Project one = add({}, " O'Brien ", {theirs[0]}).project;
  EXPECT_EQ(name_in(one, theirs[0]), "O'Brien");
  const Project none = forget(one, "O'Brien", finder).project;
  EXPECT_FALSE(none.model);
  EXPECT_EQ(none.faces.size(), 0);
}

TEST_F(Enrolment, WarnsOfADuplicateAndALookalikeAndGoesOn) {
  const Update update = add(seven, "Twin", {seven.faces.images[0]});
  EXPECT_THAT(warnings_of(update), HasSubstr("duplicate"));
  EXPECT_THAT(warnings_of(update), HasSubstr("Twin looks like " + seven.faces.images[0].person));
  EXPECT_EQ(people_of(update.project).size(), 8);
}

TEST_F(Enrolment, WarnsOfAnotherFaceUnderAnEnrolledName) {
  const FaceImage& first = seven.faces.images[0];
  const auto mismatch = HasSubstr("does not match");
  EXPECT_THAT(warnings_of(add(seven, first.person, {seven.faces.images.back()})), mismatch);
  EXPECT_THAT(warnings_of(add(seven, first.person, {first})), testing::Not(mismatch));
  EXPECT_THAT(warnings_of(add(seven, "New", theirs)), testing::Not(mismatch));
}

TEST_F(Enrolment, RenamingOntoANameMerges) {
  const std::vector<std::string> people = people_of(seven);
  const Project merged = retrain(with_person_renamed(seven, people[0], people[1]), finder).project;
  EXPECT_EQ(people_of(*merged.model->gallery).size(), 6);
  EXPECT_EQ(name_in(merged, seven.faces.images[0]), people[1]);
}

TEST_F(Enrolment, ImageNamesFollowARenamedPerson) {
  Project project = add(seven, "Ann", theirs).project;
  const std::vector<std::string> names{"Ann/1.png", "trip/ann_2.jpg", "Ann/Ann.png", "Joanna.jpg"};
  const auto images = std::span(project.faces.images).last(4);
  for (std::size_t i = 0; i < images.size(); ++i) images[i].name = names[i];
  project.faces.images[0].name = "Ann Lee/1.png";
  std::vector<std::string> renamed;
  for (const FaceImage& image :
       test::images_of(with_person_renamed(project, "Ann", "Ann Lee").faces, "Ann Lee")) {
    renamed.push_back(image.name);
  }
  EXPECT_THAT(renamed, testing::ElementsAre("Ann Lee/1 (2).png", "trip/Ann Lee_2.jpg",
                                            "Ann Lee/Ann Lee.png", "Joanna.jpg"));
}

TEST_F(Enrolment, KeepsOnlyTheChosenHeadAndStillKnowsItsPhoto) {
  const FaceSet heads = test::portrait_faces(2, 1);
  FaceImage photo = make_face_image("two.png", "",
                                    test::photo_of({{*heads.images[0].original, {20, 60}},
                                                    {*heads.images[1].original, {380, 90}}}));
  const std::vector<FaceLocation> faces = finder.find(*photo.original);
  ASSERT_EQ(faces.size(), 2);
  photo.location = faces[1];
  photo.location->box.x += 7;  // As if moved by hand.
  const FaceSet kept = add({{}, {.preset = Preset::Photos}}, "B", {photo}).project.faces;
  EXPECT_LT(kept.images[0].original->size.width, photo.original->size.width / 2);
  photo.location = faces[1];
  EXPECT_EQ(find_twin(kept, photo), kept.images.data());
  photo.location = faces[0];
  EXPECT_EQ(find_twin(kept, photo), nullptr);
}

TEST_F(Enrolment, AutoGoesOnCroppingOnceOnlyHeadsAreLeft) {
  const Project photos{test::as_photos(test::portrait_faces(1, 2)), {.preset = Preset::Auto}};
  EXPECT_EQ(retrain(photos, finder).project.options.crop, Crop::Face);
  EXPECT_EQ(retrain({photos.faces}, finder).project.faces.images[0].original,
            photos.faces.images[0].original);
}

TEST_F(Enrolment, HeadsGetTheirColoursBackOrNoneDoes) {
  const test::ScratchFolder folder;
  for (const FaceImage& photo : test::as_photos(test::portrait_faces(1, 2)).images) {
    ColourImage tinted = to_colour(*photo.original);
    for (std::size_t blue = 2; blue < tinted.pixels.size(); blue += 3) tinted.pixels[blue] /= 2;
    folder.write(photo.name, encode_png(tinted));
  }
  Project heads = retrain({load_faces(folder.path()), {.crop = Crop::Face}}, finder).project;
  heads.options.color = true;
  const Project coloured = retrain(heads, finder).project;
  for (const FaceImage& head : coloured.faces.images) {
    ASSERT_TRUE(head.colour);
    EXPECT_EQ(head.colour->size, head.original->size);
  }
  std::filesystem::remove(folder / heads.faces.images[0].name);
  EXPECT_THAT([&] { retrain(heads, finder); },
              test::refuses(ErrorKind::Unsupported, "only in grey"));
}

TEST(Heads, KeepNothingOfANeighboursFaceEvenAtTheEdge) {
  Image picture({200, 100}, 10);
  for (int y = 0; y < 60; ++y) std::fill_n(&picture.at(60, y), 60, 255);
  const std::vector<Box> faces{{60, 0, 60, 60}, {-10, -10, 70, 70}};
  FaceImage photo = make_face_image({}, {}, picture, FaceLocation{faces[1]});
  ColourImage colour{picture.size, {}};
  for (const std::uint8_t level : picture.pixels)
    colour.pixels.insert(colour.pixels.end(), 3, level);
  photo.colour = std::make_shared<ColourImage>(colour);
  const FaceImage head = cut_out_head(photo, faces);
  EXPECT_THAT(head.original->pixels, testing::Not(testing::Contains(255)));
  EXPECT_THAT(head.colour->pixels, testing::Not(testing::Contains(255)));
  EXPECT_EQ(head.colour->size, head.original->size);
  EXPECT_EQ(head.original->at(59, 30), 10);
  EXPECT_EQ(head.location, photo.location);
}

TEST_F(Enrolment, AHeadAlignsAsItsWholePhotoDoes) {
  const FaceImage photo = with_main_face(test::as_photos(test::portrait_faces(1, 1)).images[0]);
  const FaceImage head = cut_out_head(photo, {});
  const Recipe recipe{.size = {80, 96}, .crop = Crop::Face};
  EXPECT_LT(head.original->size.area(), photo.original->size.area() / 3);
  EXPECT_TRUE(std::ranges::equal(prepare_face(head, recipe)->pixels,
                                 prepare_face(photo, recipe)->pixels,
                                 [](int a, int b) { return std::abs(a - b) <= 2; }));
}

TEST(RecipeFlags, ChangeWhatTheyNameAndKeepTheRest) {
  const RecipeOptions saved{.preset = Preset::Photos, .variance = 0.9, .mirror = false};
  EXPECT_EQ(overridden(saved, {.components = 20}, false),
            (RecipeOptions{.preset = Preset::Photos, .components = 20, .mirror = false}));
  EXPECT_EQ(overridden(saved, {}, true), RecipeOptions{});
}

TEST_F(Enrolment, AnImportedBasisStaysAsItIs) {
  Project imported{{}, {}, seven.model, true};
  auto gallery = std::make_shared<Gallery>(*seven.model->gallery);
  for (GalleryEntry& entry : gallery->entries) entry.image = -1;
  imported.model->gallery = gallery;

  const Project more = add(imported, last, theirs).project;
  EXPECT_EQ(*more.model->basis, *seven.model->basis);
  EXPECT_EQ(name_in(more, theirs[1]), last);
  const Update fewer = forget(more, people_of(seven)[0], finder);
  EXPECT_EQ(people_of(*fewer.project.model->gallery).size(), 7);
  EXPECT_THAT(warnings_of(fewer), HasSubstr("cannot be retrained"));
}

TEST_F(Enrolment, RefusesASizeBeyondTheMemoryBeforeScalingAnyPicture) {
  const Project huge{{std::vector(100'000, theirs[0])}, {.size = Size{4096, 4096}}};
  EXPECT_THAT([&] { retrain(huge, finder); }, test::refuses(ErrorKind::TooLarge, "would fit"));
}

TEST_F(Enrolment, RefusesPhotosWithNoFace) {
  const Project friends{{}, {.preset = Preset::Photos}};
  const FaceImage wall = make_face_image("wall.png", "", test::photo_of({}));
  EXPECT_THAT([&] { add(friends, "A", {wall}); },
              test::refuses(ErrorKind::TooFewImages, "No face"));
}

TEST_F(Enrolment, ANewRecipeDecidesHowThePicturesAreTaken) {
  Project project = retrain({generate_faces({.people = 2, .images = 2})}, finder).project;
  const FaceImage photo = test::as_photos(test::portrait_faces(1, 1)).images.back();
  Image edge({60, 60});
  std::fill_n(edge.pixels.begin(), 1800, 200);
  const FaceImage wall = make_face_image("wall.png", "", edge);
  project.options = {.preset = Preset::Photos};
  project = add(project, "Visitor", {photo, wall}).project;
  ASSERT_EQ(project.faces.size(), 5);
  EXPECT_EQ(find_twin(project.faces, with_main_face(photo)), &project.faces.images.back());
  project.options.crop = Crop::None;
  EXPECT_EQ(add(project, "Wall", {wall}).project.faces.size(), 6);
}

TEST_F(Enrolment, FramesAPhotoForAModelOfCroppedFaces) {
  const Project cropped = retrain({generate_faces({.people = 3, .images = 4})}, finder).project;
  const FaceImage photo = test::as_photos(test::portrait_faces(4, 1)).images.back();
  const Project project = add(cropped, "Visitor", {photo}).project;
  EXPECT_EQ(project.faces.images.back().original->size, (Size{92, 112}));
  EXPECT_EQ(name_in(project, photo), "Visitor");
}

}  // namespace eigenface
