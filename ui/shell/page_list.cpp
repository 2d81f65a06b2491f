#include "ui/shell/page_list.h"

#include "ui/pages/eigenfaces/eigenfaces_page.h"
#include "ui/pages/enrol/enrol_page.h"
#include "ui/pages/evaluate/evaluate_page.h"
#include "ui/pages/face_space/face_space_page.h"
#include "ui/pages/faces/faces_page.h"
#include "ui/pages/figures/figures_page.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/recognize/recognize_page.h"
#include "ui/pages/reconstruct/reconstruct_page.h"
#include "ui/shell/start_page.h"

namespace eigenface::ui {

std::vector<Page*> make_pages(Document& document) {
  return {
      new StartPage(document),      new LearnPage(document),       new FacesPage(document),
      new EigenfacesPage(document), new ReconstructPage(document), new FaceSpacePage(document),
      new RecognizePage(document),  new EnrolPage(document),       new EvaluatePage(document),
      new FiguresPage(document),
  };
}

}  // namespace eigenface::ui
