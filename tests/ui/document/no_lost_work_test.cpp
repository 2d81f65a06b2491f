#include "tests/support/property.h"
#include "tests/ui/document/storage_test.h"
#include "ui/document/language.h"

namespace eigenface::test {

/// Plays random sessions on a saved project, and compares its file with what the window shows.
class RandomSession : public StorageTest {
 protected:
  static std::string faces_of(const Project& state) {
    std::string text;
    for (const FaceImage& image : state.faces.images) text += image.name + image.person + ' ';
    return text;
  }

  static std::string all_of(const Project& state) {
    const Model& model = state.model.value();
    return faces_of(state) + to_flags(state.options) + to_flags(to_options(model.recipe)) +
           (model.manual_thresholds ? std::to_string(model.manual_thresholds->match) : "");
  }

  std::string shown() {
    wait_until_idle();
    return all_of(document().project());
  }

  void edit() {
    const std::string name = "Name" + std::to_string(++changes_);
    document().edit("Rename", with_person_renamed(document().edited(),
                                                  people_of(document().edited())[0], name));
  }

  void save() {
    // Otherwise it would wait its turn, and write a later revision.
    wait_until([this] { return !window->storage().is_saving(); });
    trigger("save");
    last_saved_ = document().snapshot().revision;
  }

  void reopen() {
    open_the_file();
    last_saved_ = document().snapshot().revision;
  }

  void quit_and_return() {
    if (document().snapshot().revision != last_saved_) answer_question(QMessageBox::Save);
    quit();
    RC_ASSERT(all_of(saved()) == shown());
    restart();
    reopen();
  }

  void crash_and_return() {
    wait_until_idle();
    const std::string faces = faces_of(document().project());
    crash();
    if (ui::Recovery::abandoned().isEmpty()) {
      reopen();
    } else {
      restore();
      last_saved_ = -1;
    }
    RC_ASSERT(faces_of(document().project()) == faces);
  }

  void switch_words() {
    const int revision = document().snapshot().revision;
    switch_language(ui::current_language() == "en" ? "zh_CN" : "en");
    RC_ASSERT(document().snapshot().revision == revision);
  }

  void let_background_work_end() {
    const std::string state = shown();
    RC_ASSERT(window->isWindowModified() || all_of(saved()) == state);
  }

  void play(char move) {
    const std::map<char, std::function<void()>> moves{
        {'e', [this] { edit(); }},
        {'k', [this] { document().set_components(2 + ++changes_ % 5); }},
        {'t',
         [this] {
           document().set_manual_thresholds(Thresholds{1.0 * ++changes_, 1e6});
         }},
        {'u', [this] { document().history().undo(); }},
        {'r', [this] { document().history().redo(); }},
        {'s', [this] { save(); }},
        {'b', [this] { let_background_work_end(); }},
        {'l', [this] { switch_words(); }},
        {'c', [this] { crash_and_return(); }},
        {'q', [this] { quit_and_return(); }}};
    moves.at(move)();
  }

 private:
  int changes_ = 0;
  int last_saved_ = document().snapshot().revision;
};

TEST_F(RandomSession, DropsNoWorkWithoutAPromptAndSavesWhatWasShown) {
  // The moves that build a window are slow, so they are drawn less often.
  const std::string odds = "eeeeekkktttuuuurrrssssbblcq";
  const auto sessions = rc::gen::container<std::string>(16, rc::gen::elementOf(odds));
  check_property(
      [&] {
        for (const char move : *rc::gen::noShrink(sessions) + 'q') play(move);
      },
      3);
}

}  // namespace eigenface::test
