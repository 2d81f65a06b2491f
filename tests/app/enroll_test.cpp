#include "core/base/files.h"
#include "core/images/codec.h"
#include "core/project/enrolment.h"
#include "core/project/recovery_copies.h"
#include "tests/app/command_line.h"
#include "tests/support/made_up_faces.h"

namespace eigenface::test {
namespace {

TEST_F(CommandLine, EnrollStartsAProjectFromOneImage) {
  const json first =
      run_json({"enroll", "p.eflab", "--name", "O'Brien", picture, "--crop", "none"});
  EXPECT_EQ(first["images"], 1);
  EXPECT_EQ(first["recipe"]["preset"], "photos");
  const json second =
      run_json({"enroll", "p.eflab", "--name", "../x", "faces/person02/01.png", "absent.png"});
  EXPECT_EQ(second["names"], json::array({"../x", "O'Brien"}));
  EXPECT_EQ(second["recipe"]["crop"], "none");
  EXPECT_EQ(second["skipped"][0]["path"], "absent.png");
}

TEST_F(CommandLine, EnrollingEqualsTrainingAndForgettingUndoesIt) {
  const json all = train({"--exclude", "person06/0[34].png"});
  const json fewer = train({"--exclude", "person06/*"});
  const json enrolled = run_json({"enroll", "p.eflab", "--name", "person06",
                                  "faces/person06/01.png", "faces/person06/02.png"});
  EXPECT_EQ(enrolled["eigenvalues"], all["eigenvalues"]);
  EXPECT_EQ(run_json({"forget", "p.eflab", "--name", "person06"})["eigenvalues"],
            fewer["eigenvalues"]);
  EXPECT_EQ(read_file(folder / "p.eflab").find("person06"), std::string::npos);
  expect_failure({"forget", "p.eflab", "--name", "person06"}, 1, "person06");
}

TEST_F(CommandLine, KeepSpaceLeavesTheEigenfaces) {
  const json before = train({"--exclude", "person01/*"});
  Words command{"enroll", "p.eflab", "--name", "New", picture, "--keep-space"};
  EXPECT_EQ(run_json(command)["eigenvalues"], before["eigenvalues"]);
  EXPECT_EQ(run_json({"recognize", "p.eflab", picture})["results"][0]["neighbors"][0]["person"],
            "New");
  command.push_back("--mirror");
  expect_failure(command, 2, "--keep-space");
}

TEST_F(CommandLine, ForgettingTheLastPersonLeavesAValidProject) {
  run_json({"enroll", "p.eflab", "--name", "A", picture, "--preset", "textbook"});
  EXPECT_EQ(run_json({"forget", "p.eflab", "--name", "A"})["images"], 0);
  EXPECT_EQ(run_json({"info", "p.eflab"})["names"], json::array());
  expect_failure({"recognize", "p.eflab", picture}, 1, "eigenface enroll");
}

TEST_F(CommandLine, OnlyHeadsAreStoredAndTheirPhotosAreStillTrainingImages) {
  const FaceSet photos = as_photos(portrait_faces(1, 4));
  for (int i = 0; i < 4; ++i)
    folder.write("photos/A/" + std::to_string(i) + ".png", encode_png(*photos.images[i].original));
  run_json({"train", "photos", "-o", "p.eflab", "--crop", "face", "--exclude", "A/[23].png"});
  run_json({"enroll", "p.eflab", "--name", "A", "photos/A/2.png"});
  const json results = run_json(
      {"recognize", "p.eflab", "photos/A/0.png", "photos/A/2.png", "photos/A/3.png"})["results"];
  EXPECT_EQ(results.at(0)["training_image"], true);
  EXPECT_EQ(results.at(1)["training_image"], true);
  EXPECT_EQ(results.at(2)["training_image"], false);
  for (const FaceImage& image : open_project(folder / "p.eflab").project.faces.images)
    EXPECT_LT(image.original->size.area(), photos.images[0].original->size.area() / 3);
}

TEST_F(CommandLine, ForgettingReachesRecoveryCopiesAndLeavesTheirOtherWork) {
  const auto copy_of = [this](const std::string& name, const std::filesystem::path& origin,
                              const Project& project) {
    const auto copy = folder.write("eigenface-lab/recovery/" + name + "/project.eflab", "");
    write_copy(copy.parent_path(), project, {origin, "1"});
    return copy;
  };
  train();
  const Project namesakes{generate_faces({.people = 6, .images = 1, .size = {12, 14}})};
  const std::vector unrelated{copy_of("a", folder.write("q.eflab", ""), namesakes),
                              copy_of("b", folder / "gone.eflab", namesakes),
                              copy_of("c", {}, namesakes)};
  const std::vector related{copy_of("same file", folder / "p.eflab", namesakes),
                            copy_of("file renamed", folder / "gone.eflab", {faces}),
                            copy_of("never saved", {}, {faces}),
                            copy_of("person renamed", folder / "q.eflab",
                                    with_person_renamed({faces}, "person01", "Ann"))};
  run_json({"forget", "p.eflab", "--name", "person01"});
  for (const auto& copy : related) {
    EXPECT_EQ(people_of(open_project(copy).project).size(), 5) << copy;
    EXPECT_EQ(read_file(copy).find("person01"), std::string::npos) << copy;
  }
  for (const auto& copy : unrelated)
    EXPECT_EQ(people_of(open_project(copy).project).size(), 6) << copy;
}

TEST_F(CommandLine, AnAccentIsOneNameHoweverItIsTyped) {
  std::filesystem::rename(folder / "faces/person06", folder / "faces/Zoe\u0308");
  train();
  EXPECT_EQ(run_json({"forget", "p.eflab", "--name", "Zoe\u0308"})["people"], 5);
}

TEST_F(CommandLine, EnrolmentsAtTheSameTimeAllArrive) {
  const auto enrol = [&](const std::string& name) {
    return start(
        {"enroll", "p.eflab", "--preset", "textbook", "--name", name, "faces/" + name + "/01.png"});
  };
  const Process enrolments[] = {enrol("person01"), enrol("person02"), enrol("person03"),
                                enrol("person04")};
  for (const Process& enrolment : enrolments) EXPECT_EQ(enrolment.wait().code, 0);
  EXPECT_EQ(run_json({"info", "p.eflab"})["people"], 4);
}

TEST_F(CommandLine, AFullDiskLosesNothing) {
  train();
  const std::string before = read_file(folder / "p.eflab");
  for (const std::string command :
       {"enroll p.eflab --name A faces/person01/01.png", "export p.eflab --format npz -o p.npz"}) {
    const Ended ended =
        Process({"sh", "-c", "ulimit -f 8; exec \"$0\" " + command, EIGENFACE_PROGRAM},
                folder.path())
            .wait();
    EXPECT_EQ(ended.code, 1);
    EXPECT_THAT(ended.err, HasSubstr("File too large"));
  }
  EXPECT_TRUE(read_file(folder / "p.eflab") == before);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3)
      << "The faces, the project and the record of outputs";
}

}  // namespace
}  // namespace eigenface::test
