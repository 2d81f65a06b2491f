#pragma once

#include "core/images/face_set.h"
#include "core/recognition/recognizer.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/theme/colours.h"

namespace eigenface::ui {

Ink ink_of(Verdict verdict);

/// The verdict, and the sentence that gives its reason.
class VerdictCard : public Card {
  Q_OBJECT

 public:
  explicit VerdictCard(const QString& title = {});

  /// The name, "Probably Ann", "Unknown" or "Not a face".
  static QString label_of(const Recognition& result);

  void add_beside_headline(QWidget* widget) { headline_row_->addWidget(widget); }
  /// `twin` is the project's own copy of the picture, if it has one.
  void show_verdict(const Recognition& result, const std::optional<FaceImage>& twin);
  void say(const QString& headline, const QString& explanation, Tone tone = Tone::Info,
           const QString& remarks = {});

 private:
  static QString remark_on(const Recognition& result, const FaceImage& twin);

  QFrame* strip_ = new QFrame;
  QLayout* headline_row_ = make_row({{strip_, 1}});
  QLabel* headline_ = named("verdict", make_label({}, TextRole::Title));
  QLabel* explanation_ = named("explanation", make_paragraph());
  QLabel* remarks_ = named("remarks", make_paragraph({}, TextRole::Muted));
};

}  // namespace eigenface::ui
