#include "ui/window/page_list.h"

#include "ui/eigenfaces/eigenfaces_page.h"
#include "ui/enrol/enrol_page.h"
#include "ui/evaluate/evaluate_page.h"
#include "ui/face_space/face_space_page.h"
#include "ui/faces/faces_page.h"
#include "ui/learn/learn_page.h"
#include "ui/recognize/recognize_page.h"
#include "ui/reconstruct/reconstruct_page.h"

namespace eigenface::ui {

std::vector<Page*> make_pages(Document& document) {
  return {
      new FacesPage(document),     new EigenfacesPage(document), new ReconstructPage(document),
      new RecognizePage(document), new EnrolPage(document),      new FaceSpacePage(document),
      new EvaluatePage(document),  new LearnPage(document),
  };
}

}  // namespace eigenface::ui
