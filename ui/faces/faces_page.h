#pragma once

#include "ui/widgets/page.h"

namespace eigenface::ui {

class ThumbnailView;

/// The people and their images.
class FacesPage : public Page {
  Q_OBJECT

 public:
  explicit FacesPage(Document& document);

 protected:
  void refresh(Changes changes) override;

 private:
  ThumbnailView* images_;
};

}  // namespace eigenface::ui
