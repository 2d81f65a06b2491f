#include <cstdlib>

#include "core/images/transform.h"
#include "core/sources/source.h"
#include "tests/ui/recognize/camera_test.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface {
namespace {

/// Every fourth picture is a probe, and the rest are frames to enrol from.
struct Actor {
  explicit Actor(const std::vector<Image>& pictures) {
    for (std::size_t i = 0; i < pictures.size(); ++i)
      (i % 4 ? frames : probes).push_back(pictures[i]);
  }

  std::vector<Image> frames;
  std::vector<Image> probes;
};

class Story : public test::CameraTest {
 protected:
  void enrol_from_video(const QString& name, const Actor& actor) {
    type(find("person_name"), name);
    answer_file(video("enrol.avi", actor.frames, 1));
    click_and_wait("use_video");
    EXPECT_GE(find<ui::ThumbnailView>("shots")->count(), 5);
    click_and_wait("enrol_person");
    ASSERT_EQ(banner("warnings"), "");
  }

  /// The names on the last live frame. All frames are alike, so dropped ones change nothing.
  QStringList names_in(const Image& scene) {
    QStringList names;
    const QObject listener;
    QObject::connect(feed(), &ui::LiveFeed::frame_shown, &listener, [&] { names = labels(); });
    give({video("scene.avi", std::vector(2, scene), 30)});
    return names;
  }

  /// What each actor is mostly called. Eigenfaces err on single pictures, and say how often.
  QStringList answers(const std::vector<Actor>& actors) {
    QStringList usual;
    for (const Actor& actor : actors) {
      QStringList names;
      for (const Image& probe : actor.probes) {
        names << names_in(probe).join('+');
        if (2 * names.count(names.back()) > std::ssize(actor.probes)) break;
      }
      usual << std::ranges::max(names, {}, [&](const QString& name) { return names.count(name); });
    }
    return usual;
  }

  void tell(const std::vector<Actor>& actors) {
    ASSERT_NO_FATAL_FAILURE(enrol_from_video("<b>First</b>", actors[0]));
    ASSERT_NO_FATAL_FAILURE(enrol_from_video("O'Second", actors[1]));
    click_and_wait("try_recognition");
    const QStringList both{"<b>First</b>", "O'Second", "Unknown"};
    EXPECT_EQ(answers(actors), both);
    const std::string explanation = text_of("explanation");

    trigger("undo");
    wait_until_idle();
    EXPECT_EQ(answers(actors), (QStringList{"<b>First</b>", "Unknown", "Unknown"}));
    trigger("redo");
    wait_until_idle();

    answer_file(file("friends.eflab"));
    trigger("save");
    wait_until_idle();
    restart();
    give({file("friends.eflab")});
    show_page("recognize");
    EXPECT_EQ(answers(actors), both);
    EXPECT_EQ(text_of("explanation"), explanation);
  }
};

TEST_F(Story, TwoFriendsAreNamedAndAStrangerIsNot) {
  std::vector<Actor> actors;
  const auto people = test::cast(6, 12);
  // Generated faces are more alike than real ones, so these are three who look different.
  for (const int person : {0, 4, 5}) {
    std::vector<Image> pictures;
    for (const Image& picture : people[person])
      pictures.push_back(test::staged({picture}, {176, 208}));
    actors.emplace_back(pictures);
  }
  click_and_wait("friends");
  // Beside the crowd's photos, all drawings have the same patches. Equalised, they are
  // also more alike than real faces, so this is the textbook on aligned faces.
  answer_dialog([](QWidget* editor) {
    for (const char* step : {"features", "light", "method", "distance"})
      choose(editor->findChild<QWidget*>(step), 1);
    click(editor->findChild<QWidget*>("apply_recipe"));
  });
  click_and_wait("edit_recipe");
  tell(actors);
}

using StoryOnRealData = Story;

TEST_F(StoryOnRealData, TwoFriendsAreNamedAndAStrangerIsNot) {
  const char* data = std::getenv("EIGENFACE_TEST_DATA");
  if (!data) GTEST_SKIP() << "EIGENFACE_TEST_DATA is not set.";
  std::vector<Actor> actors;
  for (const std::string person : {"person_01", "person_02", "person_04"}) {
    std::vector<Image> frames;
    for (const FaceImage& image : load_faces(data + ("/faces/photos/" + person)).images) {
      frames.push_back(cover(*image.original, {560, 416}));
    }
    actors.emplace_back(frames);
  }
  click_and_wait("friends");
  tell(actors);
}

}  // namespace
}  // namespace eigenface
