#pragma once

#include "ui/document/document.h"
#include "ui/pages/recognize/verdict_card.h"
#include "ui/widgets/banner.h"

namespace eigenface::ui {

/// What a user can do about a name: confirm it, correct it, or give that person more pictures.
class Corrections : public QObject {
  Q_OBJECT

 public:
  /// Its buttons go on `verdict`.
  Corrections(Document& document, VerdictCard& verdict);

  Banner* advice() const { return advice_; }
  /// `result` is of a face in `picture`, which is not the project's own.
  void offer_for(const Recognition& result, std::shared_ptr<const GreyImage> picture);
  void offer_nothing() { offer_for({}, nullptr); }

 signals:
  void sitting_requested(const QString& person);

 private:
  void ask_who_it_is();
  void enrol(const QString& person, const FaceImage& face);
  void advise_a_sitting(const std::string& person);

  Document& document_;
  QPushButton* confirm_ = make_primary_button("confirm_person", {});
  QPushButton* correct_ = make_button("correct_person", tr("No, this is someone else…"));
  Banner* advice_ = named("sitting_advice", new Banner);
  FaceImage face_;         ///< With the name that it was given, surely or probably.
  int last_stranger_ = 0;  ///< Its picture may not have reached the project yet.
  std::string advised_of_;
};

}  // namespace eigenface::ui
