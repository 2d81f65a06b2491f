#pragma once

#include "ui/widgets/elided_label.h"

namespace eigenface::ui {

class Document;

/// The line in the status bar that says what is open, how it was trained, and whose faces they are.
class SummaryLabel : public ElidedLabel {
  Q_OBJECT

 public:
  explicit SummaryLabel(const Document& document);

 private:
  void describe(const Document& document);
};

}  // namespace eigenface::ui
