#include "ui/shell/start_page.h"

#include "core/recognition/preparation.h"
#include "ui/pages/reconstruct/strip_cards.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

StartPage::StartPage(Document& document) : Page(document, "start", tr("Start")), sum_(new SumCard) {
  sum_->set_title(tr("Any face is the mean face plus a few eigenfaces"));
  QLabel* question = make_label(tr("What would you like to do?"), TextRole::Title);
  content()->setLayout(make_column({question, make_ways(), {sum_, 1}, Stretch{}}, kGap));
}

QLayout* StartPage::make_ways() {
  QBoxLayout* row = make_row({});
  const auto add_way = [row](const QString& title, const QString& text) {
    auto* card = new Card(title);
    card->add({make_paragraph(text, TextRole::Muted), Stretch{}});
    row->addWidget(card, 1);
    return card;
  };
  // Each button stands for an entry in the window's menus.
  const auto add_button = [this](Card* card, const QString& action, const QString& text,
                                 const QString& icon_name) {
    QPushButton* button = make_primary_button("start_" + action, text, icon_name);
    const auto act = [this, action] { window()->findChild<QAction*>(action)->trigger(); };
    card->add({on_click(button, this, act)});
  };
  add_button(add_way(tr("Learn PCA"), tr("Short lessons, from a cloud of points to recognising "
                                         "faces. Present them, or share them with a class.")),
             "view_learn", tr("Begin the lessons"), "learn");
  Card* own = add_way(tr("Open my faces"),
                      tr("A folder, a zip, a MATLAB or NumPy file, or a saved project."));
  add_button(own, "open", tr("Open a file…"), "picture");
  add_button(own, "open_folder", tr("Open a folder…"), "open");
  add_button(add_way(tr("Recognize my friends"),
                     tr("Enrol people by camera or from photos, and see them named. Their faces "
                        "stay on this computer.")),
             "recognize_friends", tr("Enrol someone"), "camera");
  add_button(add_way(tr("Do an assignment"),
                     tr("Make the figures and tables that your sheet asks for, and put them into "
                        "a report.")),
             "view_figures", tr("Make a figure"), "figures");
  return row;
}

void StartPage::refresh(Changes /*changes*/) {
  const Model* model = document().model();
  const FaceImage* image = document().selected_image();
  const auto face = model && image ? prepare_face(*image, model->recipe) : std::nullopt;
  sum_->setVisible(face && document().components() > 0);
  if (sum_->isHidden()) return;
  const int span = model->recipe.span();
  sum_->set_note(tr("k is how many are added up: here %1").arg(span));
  sum_->show_sum(*model->basis, face->size, reconstruct_face(*model->basis, *face, span));
}

}  // namespace eigenface::ui
