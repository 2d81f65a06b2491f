#pragma once

// Plays random sessions, and compares the document, its file and its recovery copies with a ledger.
// No move waits for the one before.

#include "core/base/random.h"
#include "core/project/split.h"
#include "tests/ui/document/document_test.h"
#include "tests/ui/document/ledger.h"

namespace eigenface::test {

namespace fs = std::filesystem;

class RandomSession {
 public:
  virtual ~RandomSession() = default;

 protected:
  virtual ui::Document& now() = 0;
  virtual ui::Storage& files() = 0;
  /// Ends the program without a question, and starts another.
  virtual void relaunch() = 0;
  virtual void change_language() {}

  virtual void save_and_close() {
    run_until([this] { return !files().is_saving(); });
    if (files().has_unsaved_work()) save();
    run_until([this] { return !files().is_saving(); });
  }

  void play(int seed) {
    random_ = Random(seed);
    begin();
    const std::string odds = "nnnmxxvdhHpaaeeEyyykktouuurrssswwwlcCKq";
    std::string moves;
    while (moves.size() < 14) moves += odds[random_.below(static_cast<int>(odds.size()))];
    SCOPED_TRACE("Seed " + std::to_string(seed) + ": " + moves);
    for (const char move : moves + "qw") {
      if (!edit(move) && !adjust(move)) leave_and_return(move);
      ASSERT_EQ(Ledger::of(now().edited()).text(), expected().text()) << "after " << move;
    }
  }

 private:
  /// A recovery copy that was not restored, and whom saves have forgotten since.
  struct LeftCopy {
    Ledger then;
    std::map<std::size_t, std::string> forgotten{};
  };

  Ledger& expected() { return ledgers_.at(now().snapshot().faces_revision); }
  void expect(Ledger ledger) { ledgers_[now().snapshot().faces_revision] = std::move(ledger); }

  void start_program() {
    relaunch();
    ledgers_.clear();
    confirmed_.clear();
    QObject::connect(&now().tasks(), &ui::Tasks::failed,
                     [](const QString& why) { ADD_FAILURE() << why.toStdString(); });
    QObject::connect(&now(), &ui::Document::enrolled, [this](const Newcomer& newcomer) {
      const FaceImage& picture = newcomer.images.at(0);
      latest_.faces[Ledger::id_of(picture)] = {picture.person};
      confirmed_.erase(Ledger::id_of(picture));
      expect(latest_);
    });
  }

  void begin() {
    start_program();
    fs::remove_all(recovery_root());
    fs::remove(path_);
    left_.clear();
    ever_forgotten_.clear();
    forgotten_names_.clear();
    next_picture_ = 0;
    first_ = retrain({generate_faces({3, 2, {10, 12}})}, *now().finder(), {}, 5).project;
    if (random_.below(3) == 0) {
      auto gallery = std::make_shared<Gallery>(*first_.model->gallery);
      for (GalleryEntry& entry : gallery->entries) entry.image = -1;
      first_ = {{}, {}, with_components(*first_.model, 5), true};
      first_.model->gallery = gallery;
    }
    if (random_.below(2) == 0) save_project(first_, path_);
    open();
  }

  void open() {
    if (fs::exists(path_)) {
      files().open(QString::fromStdString(path_));
    } else {
      now().reset(first_);
    }
    run_until([this] { return !now().is_opening(); });
    expect(Ledger::of(now().edited()));
  }

  FaceImage new_picture(const std::string& person) {
    return {"new.png", person, spare_.images.at(next_picture_++).original};
  }

  /// "Yes, this is…"
  void confirm(const std::string& person) {
    const FaceImage picture = new_picture(person);
    confirmed_[Ledger::id_of(picture)] = person;
    now().enrol_later([picture](const Project& host, const FaceFinder& finder, const Job& job) {
      return examine_newcomer(host, picture.person, {picture}, finder, job);
    });
  }

  bool edit(char move) {
    std::vector<std::string> people = people_of(now().edited());
    people.push_back("Name" + std::to_string(++changes_));
    const auto anyone = [&] { return people[random_.below(static_cast<int>(people.size()))]; };
    const std::string name = anyone();
    const std::vector<FaceImage> images = now().edited().faces.images;
    const int image = images.empty() ? -1 : random_.below(static_cast<int>(images.size()));
    Ledger ledger = expected();
    if (move == 'n' || move == 'm') {
      const std::string to = move == 'n' ? people.back() : anyone();
      if (to != name) now().edit("Rename", with_person_renamed(now().edited(), name, to));
      ledger.rename(name, to);
    } else if (move == 'x') {
      now().edit("Remove", without_person(now().edited(), name));
      ledger.forget(name);
      ever_forgotten_.insert(ledger.forgotten.begin(), ledger.forgotten.end());
      forgotten_names_.insert(name);
      std::erase_if(confirmed_, [&](const auto& picture) { return picture.second == name; });
    } else if (move == 'e' || move == 'E') {
      const FaceImage picture = new_picture(name);
      now().edit("Enrol", with_newcomer(now().edited(), {{picture}, {}, {}}),
                 move == 'e' ? Space::Retrain : Space::Keep);
      ledger.faces[Ledger::id_of(picture)] = {name};
    } else if (move == 'v' && image >= 0) {
      now().edit("Move", with_images_moved(now().edited(), std::vector{image}, name));
      ledger.faces.at(Ledger::id_of(images[image])).person = name;
    } else if (move == 'd' && image >= 0) {
      now().edit("Remove", without_images(now().edited(), std::vector{image}));
      ledger.faces.erase(Ledger::id_of(images[image]));
    } else if ((move == 'h' || move == 'H') && image >= 0) {
      now().edit("Hold out", with_held_out(now().edited(), std::vector{image}, move == 'h'));
      ledger.faces.at(Ledger::id_of(images[image])).held_out = move == 'h';
    } else if (move == 'p' && image >= 0) {
      now().edit("Split", with_protocol(now().edited(),
                                        parse_protocol(changes_ % 2 == 0 ? "held-out" : "last:1")));
      for (const FaceImage& face : now().edited().faces.images)
        ledger.faces.at(Ledger::id_of(face)).held_out = face.held_out;
    } else if (move == 'a') {
      Project project = now().edited();
      project.report.title = ledger.report_title = "Title" + std::to_string(changes_);
      now().amend("Report", project);
    } else {
      if (move == 'y') confirm(name);
      return move == 'y';
    }
    expect(ledger);
    return true;
  }

  bool adjust(char move) {
    const int revision = now().snapshot().revision;
    if (move == 'k') now().set_components(1 + random_.below(4));
    if (move == 't') now().set_manual_thresholds(Thresholds{1.0 * ++changes_, 1e6});
    if (move == 'o' && !first_.imported) now().set_options({.mirror = ++changes_ % 2 == 0});
    if (move == 'u') now().history().undo();
    if (move == 'r') now().history().redo();
    if (move == 's') save();
    if (move == 'w') settle();
    if (move == 'l' && !now().is_examining()) {
      change_language();
      EXPECT_EQ(now().snapshot().revision, revision);
    }
    return std::string_view("ktoursw").find(move) != std::string_view::npos;
  }

  void save() { files().save(QString::fromStdString(path_), ui::Storage::IfChanged::Overwrite); }

  /// Only now, when the event loop runs, can a confirmed picture arrive.
  void wait() {
    latest_ = expected();
    run_until([this] { return now().tasks().is_idle(); });
  }

  static std::string all_of(const Project& state) {
    std::string text = Ledger::of(state).text() + to_flags(state.options);
    if (!state.model) return text;
    const Model& model = *state.model;
    return text + to_flags(to_options(model.recipe)) +
           (state.imported ? std::to_string(model.basis->count()) : "") +
           (model.manual_thresholds ? std::to_string(model.manual_thresholds->match) : "");
  }

  void settle() {
    wait();
    EXPECT_THAT(confirmed_, testing::IsEmpty());
    EXPECT_EQ(Ledger::of(now().project()).text(), expected().text());
    if (first_.imported) {
      EXPECT_EQ(now().model()->basis->count(), 5);
    }
    if (!files().has_unsaved_work() && fs::exists(path_)) {
      EXPECT_EQ(all_of(open_project(path_).project), all_of(now().project()));
      for (auto& [folder, copy] : left_)
        copy.forgotten.insert(expected().forgotten.begin(), expected().forgotten.end());
    }
    for (const auto& [folder, copy] : left_)
      check(copy, Ledger::of(read_copy(folder.toStdString())),
            !origin_of_copy(folder.toStdString()).path.empty());
  }

  void check(const LeftCopy& copy, const Ledger& found, bool is_of_the_file) const {
    std::set<std::string> may_be_gone = forgotten_names_;
    for (const auto& [id, face] : copy.then.faces) {
      if (ever_forgotten_.contains(id)) may_be_gone.insert(face.person);
    }
    for (const auto& [id, face] : copy.then.faces) {
      EXPECT_TRUE(may_be_gone.contains(face.person) || found.faces.contains(id)) << face.person;
    }
    for (const auto& [id, person] : copy.forgotten) {
      EXPECT_FALSE(found.faces.contains(id)) << person;
      if (!is_of_the_file) continue;  // There the name may be someone else's.
      for (const auto& [other, face] : found.faces) EXPECT_NE(face.person, person);
    }
  }

  /// Leaves the program's copy as a killed process would, and returns its folder, if it had one.
  QString crash() {
    QString own;
    std::error_code gone;
    for (const auto& folder : fs::directory_iterator(recovery_root(), gone)) {
      if (left_.contains(QString::fromStdString(folder.path()))) continue;
      const fs::path kept = folder_ / "kept";
      fs::create_directory(kept);
      if (!fs::copy_file(project_in_copy(folder), project_in_copy(kept), gone)) continue;
      for (const char* note : {"origin", "forgotten"})
        fs::copy_file(folder.path() / note, kept / note, gone);
      own = QString::fromStdString(recovery_root() / std::to_string(++changes_));
    }
    start_program();
    if (!own.isEmpty()) fs::rename(folder_ / "kept", own.toStdString());
    return own;
  }

  void quit() {
    latest_ = expected();
    save_and_close();
    settle();
    EXPECT_FALSE(files().has_unsaved_work());
  }

  /// q quits. c crashes and restores, C crashes and goes on without, and K crashes in mid-work.
  void leave_and_return(char move) {
    if (std::string_view("qcCK").find(move) == std::string_view::npos) return;
    if (move == 'q') quit();
    if (move == 'c' || move == 'C') settle();
    const Ledger last = expected();
    const QString copy = crash();
    if (move == 'C' && !copy.isEmpty()) {
      left_[copy] = {last};
      return open();
    }
    if (copy.isEmpty()) {
      open();
    } else {
      files().restore(copy);
      run_until([this] { return !now().is_opening(); });
      Ledger restored = Ledger::of(now().edited());
      if (move == 'c') restored.forgotten = last.forgotten;
      expect(restored);
      EXPECT_TRUE(files().has_unsaved_work());
    }
    if (move != 'K') {
      EXPECT_EQ(expected().text(), last.text());
    }
  }

  const FaceSet spare_ = generate_faces({.people = 7, .images = 2, .size = {10, 12}, .seed = 99});
  const ScratchFolder folder_;
  const fs::path path_ = folder_ / "class.eflab";
  Random random_{0};
  Project first_;
  int changes_ = 0;
  int next_picture_ = 0;
  std::map<int, Ledger> ledgers_;  ///< By the revision of the faces, which undo returns to.
  Ledger latest_;
  std::map<std::size_t, std::string> confirmed_;  ///< Pictures that have yet to arrive.
  std::map<std::size_t, std::string> ever_forgotten_;
  std::set<std::string> forgotten_names_;
  std::map<QString, LeftCopy> left_;
};

}  // namespace eigenface::test
