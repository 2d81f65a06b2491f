#pragma once

#include <vector>

#include "ui/pages/recognize/score_list.h"
#include "ui/widgets/card.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

/// Why a classifier chose: the best few people with their votes, mean faces, reconstructions or
/// margins. It is hidden while the nearest neighbour decides.
class DecisionCard : public Card {
  Q_OBJECT

 public:
  DecisionCard();

  /// A result without a decision shows nobody.
  void show_decision(const Recognition& result, const Judge& judge);

 private:
  QLabel* rule_ = make_paragraph({}, TextRole::Muted);
  std::vector<PictureView*> people_;
};

}  // namespace eigenface::ui
