#pragma once

#include <string>
#include <vector>

#include "core/base/sheet.h"
#include "core/evaluation/evaluation.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// A share of nothing counts as 0, as in scikit-learn.
struct PrecisionAndRecall {
  double precision = 0;  ///< Of the images named as this person, the share that shows them.
  double recall = 0;     ///< Of this person's test images, the share named rightly.
  double f1 = 0;         ///< The harmonic mean of the two.
};

struct PersonScore {
  std::string person;
  int tested = 0;  ///< Their test images: the "support".
  int named = 0;   ///< The test images that were taken for them.
  int correct = 0;
  PrecisionAndRecall shares{};
};

struct PersonScores {
  std::vector<PersonScore> people;  ///< Whoever was tested or named, in natural order.
  PrecisionAndRecall macro;         ///< The plain mean over those people.
  PrecisionAndRecall weighted;      ///< The mean weighted by their test images.
};

/// Over the trials of all splits together.
PersonScores score_people(const Evaluation& evaluation);

/// A row for each person, then the two averages.
Sheet to_sheet(const PersonScores& scores);

/// A row for each split, then the mean and the deviation.
Sheet folds_sheet(const Evaluation& evaluation);

/// A square confusion sheet grows with the square of the people.
inline constexpr int kMostPeopleInSquare = 1000;

/// The confusion matrix with names: a row for who it is, a column for who it was taken for. Throws
/// `Error` (TooLarge) past `kMostPeopleInSquare`.
Sheet square_confusion_sheet(const Evaluation& evaluation);

}  // namespace eigenface
#pragma GCC visibility pop
