#include <QDir>
#include <QMessageBox>

#include "core/base/files.h"
#include "tests/ui/support/gui_test.h"
#include "ui/shell/notices.h"

namespace eigenface::test {

namespace fs = std::filesystem;

class StorageTest : public WindowTest {
 protected:
  void SetUp() override {
    open_faces();
    answer_file(file("class"));
    trigger("save");
    wait_until_idle();
  }

  void remove(const std::string& person) {
    document().edit("Remove", without_person(document().edited(), person));
    wait_until_idle();
  }

  void change_elsewhere() {
    save_project({generate_faces({2, 2, {23, 28}})}, project);
    wait_until([this] { return !notice().empty(); });
  }

  /// Leaves the recovery folder as a killed process would: present, and not locked.
  void crash() {
    fs::copy(recovery, scratch / "left", fs::copy_options::recursive);
    restart();
    fs::copy(scratch / "left", recovery, fs::copy_options::recursive);
    for (const auto& folder : fs::directory_iterator(recovery)) fs::remove(folder.path() / "lock");
  }

  std::size_t saved_people() const { return people_of(open_project(project).project).size(); }

  const fs::path project = scratch / "class.eflab";
  const fs::path recovery = user_data_folder() / "recovery";
};

TEST_F(StorageTest, IsCleanOnlyAfterAGoodSave) {
  remove("person01");
  EXPECT_TRUE(window->isWindowModified());
  window->storage().save(file("missing/a.eflab"), ui::Storage::IfChanged::Refuse);
  wait_until_idle();
  EXPECT_THAT(notice(), testing::HasSubstr("a.eflab"));
  EXPECT_TRUE(window->isWindowModified());
  trigger("save");
  wait_until_idle();
  EXPECT_FALSE(window->isWindowModified());
  EXPECT_EQ(saved_people(), 3U);
  EXPECT_EQ(notice(), "");
}

TEST_F(StorageTest, AnEditDuringASaveStaysUnsaved) {
  trigger("save");
  remove("person01");
  EXPECT_EQ(saved_people(), 4U);
  EXPECT_TRUE(window->isWindowModified());
}

TEST_F(StorageTest, AsksBeforeClosingAndSavesFirst) {
  remove("person01");
  answer_question(QMessageBox::Cancel);
  window->close();
  EXPECT_TRUE(window->isVisible());
  answer_question(QMessageBox::Save);
  window->close();
  wait_until([this] { return !window->isVisible(); });
  EXPECT_EQ(saved_people(), 3U);
}

TEST_F(StorageTest, OffersToReloadAFileThatChanged) {
  change_elsewhere();
  click("reload");
  wait_until_idle();
  EXPECT_EQ(document().project().faces.size(), 4);
}

TEST_F(StorageTest, OverwritesAnotherProgramsChangeOnlyWhenTold) {
  remove("person01");
  change_elsewhere();
  trigger("save");
  wait_until_idle();
  EXPECT_EQ(saved_people(), 2U);
  click("overwrite");
  wait_until_idle();
  EXPECT_EQ(saved_people(), 3U);
}

TEST_F(StorageTest, KeepsUnsavedWorkForItsOwnerAloneUntilItIsSaved) {
  remove("person01");
  const fs::path folder = fs::directory_iterator(recovery)->path();
  for (const fs::path& path : {folder, folder / "project.eflab"}) {
    EXPECT_EQ(fs::status(path).permissions() & ~fs::perms::owner_all, fs::perms::none);
  }
  EXPECT_THAT(ui::Recovery::abandoned(), testing::IsEmpty());
  trigger("save");
  wait_until_idle();
  EXPECT_TRUE(fs::is_empty(recovery));
}

TEST_F(StorageTest, OffersUnsavedWorkBackAfterACrash) {
  remove("person01");
  crash();
  find<ui::Notices>()->greet();
  click("restore");
  wait_until_idle();
  EXPECT_EQ(people_of(*document().model()->gallery).size(), 3U);
  EXPECT_TRUE(window->isWindowModified());
  trigger("save");
  wait_until_idle();
  EXPECT_EQ(saved_people(), 3U);
  EXPECT_TRUE(fs::is_empty(recovery));
}

TEST_F(StorageTest, ASavedRemovalAlsoClearsWhatAnEarlierCrashLeft) {
  remove("person01");
  crash();
  window->storage().open(file("class.eflab"));
  wait_until_idle();
  remove("person02");
  trigger("save");
  wait_until_idle();
  EXPECT_TRUE(fs::is_empty(recovery));
}

}  // namespace eigenface::test
