#include "ui/window/page_list.h"

#include "ui/faces/faces_page.h"

namespace eigenface::ui {

std::vector<Page*> make_pages(Document& document) {
  return {
      new FacesPage(document),
  };
}

}  // namespace eigenface::ui
