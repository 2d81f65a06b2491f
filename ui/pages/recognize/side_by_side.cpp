#include "ui/pages/recognize/side_by_side.h"

#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {
namespace {

Judge trained_judge(FaceSet faces, const RecipeOptions& options, const FaceFinder& finder,
                    const Job& job) {
  Training training = train(std::move(faces), options, finder, job);
  return {std::make_shared<Recognizer>(std::move(training.model), finder),
          std::make_shared<FaceSet>(std::move(training.faces))};
}

}  // namespace

SideBySide::SideBySide(Document& document) : document_(document) {
  const Answer textbook{named("textbook_answer", new VerdictCard(tr("Textbook"))),
                        new WhyCard(document), tr("Textbook: %1")};
  const Answer patches{named("patches_answer", new VerdictCard(tr("Patches"))),
                       new WhyCard(document), tr("Patches: %1")};
  answers_ = {textbook, patches};
  for (const Answer& answer : answers_) answer.why->start_at_comparison();
  QLayout* verdicts = make_row({textbook.verdict, patches.verdict});
  setLayout(make_column({{verdicts, 3}, {make_row({textbook.why, patches.why}), 5}}, kGap));
  training_.on_stopped = [this] { say(tr("Not trained"), tr("Open this view again to train.")); };
}

void SideBySide::prepare() {
  if (is_ready() || training_.is_running()) return;
  say(tr("Training…"));
  training_.start(
      tr("Training"),
      [faces = document_.project().faces, own = document_.model()->recipe,
       finder = document_.finder()](const Job& job) {
        // Both get the same crop and the same rule for strangers, so that only the method differs.
        const RecipeOptions textbook{.crop = own.crop, .false_accept = own.false_accept};
        RecipeOptions patches = textbook;
        patches.preset = Preset::Photos;
        return std::pair(trained_judge(faces, textbook, *finder, job),
                         trained_judge(faces, patches, *finder, job));
      },
      [this](const std::pair<Judge, Judge>& judges) {
        std::tie(answers_[0].judge, answers_[1].judge) = judges;
        answers_[0].verdict->set_note(
            tr("%1 eigenfaces").arg(judges.first.model().recipe.components));
        say({});
        emit ready();
      });
}

void SideBySide::forget_models() {
  training_.cancel();
  for (Answer& answer : answers_) answer.judge = {};
  say({});
}

void SideBySide::say(const QString& headline, const QString& advice) {
  for (const Answer& answer : answers_) {
    answer.verdict->say(headline, advice);
    answer.why->show_nothing();
  }
}

}  // namespace eigenface::ui
