#pragma once

#include "ui/widgets/page.h"

namespace eigenface::ui {

class SumCard;

/// What a first launch shows: what an eigenface is, and four ways in.
class StartPage : public Page {
  Q_OBJECT

 public:
  explicit StartPage(Document& document);

 protected:
  void refresh(Changes changes) override;
  std::optional<EmptyState> empty_state() override { return {}; }

 private:
  QLayout* make_ways();

  SumCard* sum_;
};

}  // namespace eigenface::ui
