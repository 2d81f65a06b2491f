#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "ui/pages/enrol/capture_panel.h"
#include "ui/widgets/page.h"

namespace eigenface::ui {

/// Adds a person to the project: a name, some pictures, a check, and one undoable edit.
class EnrolPage : public Page {
  Q_OBJECT

 public:
  explicit EnrolPage(Document& document);

  bool take_files(const QStringList& paths) override;
  /// A picture that is pasted here is enrolled, but no other leads here.
  bool shows_picture() const override { return isVisible(); }
  QString unfinished_work() const override;

  /// For a person who is named, it takes another sitting with the camera.
  void begin_enrolment(const QString& person);
  /// Starts from this face.
  void enrol_face(const OutsidePicture& picture);

 protected:
  void refresh(Changes changes) override;
  std::optional<EmptyState> empty_state() override { return {}; }
  /// The name has the focus most of the time, and so leaves to the window the Undo, Redo and Paste
  /// that it has no use for.
  bool eventFilter(QObject* field, QEvent* event) override;

 private:
  /// An enrolment that is not finished.
  struct Draft {
    QString name{};
    std::vector<Shot> shots{};
  };

  void lay_out();
  void keep_entries();
  void follow(Changes changes);
  void offer_own_project();
  void show_readiness();
  /// Sets aside the pictures that are here, so that they never join someone else's.
  void turn_to(const Draft& draft);
  void take_up_waiting();
  void show_waiting();

  std::string person() const { return name_->text().simplified().toStdString(); }
  /// The project that the newcomer joins.
  Project host() const;
  void examine();
  void warn(Newcomer newcomer);
  void commit(const Newcomer& newcomer);
  void show_outcome(const QString& name);

  Banner* offer_ = named("demo_offer", new Banner);
  Banner* outcome_ = named("outcome", new Banner);
  Banner* warnings_ = named("warnings", new Banner);
  Banner* waiting_notice_ = named("waiting", new Banner);
  QLineEdit* name_ = named("person_name", tr("Name"), new QLineEdit);
  QLabel* enrolled_ = named("enrolled", new ElidedLabel);
  ShotTray* tray_ = named("shots", new ShotTray);
  CapturePanel* capture_panel_ = new CapturePanel(document(), *tray_);
  Card* tray_card_ = new Card(tr("3. Check and enrol"), tray_);
  QPushButton* discard_ = make_button("discard_shot", tr("Discard"), "remove");
  QCheckBox* keep_space_ = named("keep_space", new QCheckBox(tr("Keep the present eigenfaces")));
  QPushButton* enrol_ = make_primary_button("enrol_person", tr("Enrol"));
  QLabel* readiness_ = named("readiness", make_paragraph({}, TextRole::Muted));
  QString last_enrolled_;
  std::vector<Draft> waiting_;
  Task examining_{document().tasks()};
  std::optional<Newcomer> enrol_anyway_;  ///< Examined and warned of: another press enrols them.
};

}  // namespace eigenface::ui
