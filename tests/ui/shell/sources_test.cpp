#include "core/base/files.h"
#include "tests/support/loopback_server.h"
#include "tests/support/test_data.h"
#include "tests/ui/support/gui_test.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/launch.h"

namespace eigenface::test {

using testing::HasSubstr;

class SourcesTest : public WindowTest {
 protected:
  void download_from(const LoopbackServer& server) {
    Download download = att_download();
    download.url = server.url();
    window->file_menu().set_att_download(download);
    trigger("open_att");
    wait_until_idle();
  }
};

class SourcesOnRealData : public SourcesTest {
 protected:
  void SetUp() override {
    if (qEnvironmentVariableIsEmpty("EIGENFACE_TEST_DATA"))
      GTEST_SKIP() << "Set EIGENFACE_TEST_DATA to test on real faces.";
  }

  /// A fixture can have only one base that is a test.
  struct Shared : WithTestData {
    using WithTestData::data;
  };
};

TEST_F(SourcesTest, AFailedDownloadExplainsAndKeepsTheProject) {
  open_faces();
  download_from(LoopbackServer({}, LoopbackServer::Reply::Offline));
  EXPECT_THAT(notice(), HasSubstr("att_faces.zip"));
  EXPECT_EQ(document().project().faces.size(), 20);
}

TEST_F(SourcesTest, AMissingSourceIsNamedAndKeepsTheProject) {
  open_faces();
  window->file_menu().open(file("nowhere"));
  wait_until_idle();
  EXPECT_THAT(notice(), HasSubstr("nowhere"));
  EXPECT_EQ(document().project().faces.size(), 20);
}

TEST_F(SourcesOnRealData, OneClickDownloadsAndOpensTheAttFacesForGood) {
  const LoopbackServer server(read_file(Shared::data("faces/att_faces.zip")));
  download_from(server);
  EXPECT_EQ(document().model()->basis->samples, 320);
  EXPECT_THAT(text_of("summary"), HasSubstr("AT&T Laboratories"));
  restart();
  ui::launch(*window);
  wait_until([this] { return document().project().faces.size() == 400; });
  EXPECT_EQ(server.requests(), 1);
}

TEST_F(SourcesOnRealData, UncroppedPhotosBringAnOfferOfThePhotosPreset) {
  std::vector<std::filesystem::path> photos;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(Shared::data("faces/photos"))) {
    if (entry.is_regular_file() && photos.size() < 4) photos.push_back(entry.path());
  }
  for (const auto& photo : photos) scratch.write("set/a" / photo.filename(), read_file(photo));
  window->storage().open(file("set"), {.size = Size{64, 42}});
  wait_until_idle();
  click("use_photos");
  wait_until_idle();
  EXPECT_EQ(document().model()->recipe.crop, Crop::Face);
}

}  // namespace eigenface::test
