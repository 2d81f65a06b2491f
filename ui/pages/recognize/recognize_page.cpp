#include "ui/pages/recognize/recognize_page.h"

#include <QFileInfo>
#include <algorithm>

#include "core/recognition/comparison.h"
#include "ui/document/text.h"
#include "ui/pages/recognize/folder_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drawing/save_strip.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

RecognizePage::RecognizePage(Document& document) : Page(document, "recognize", tr("Recognize")) {
  lay_out();
  connect(view_, &FaceView::adjusted, this, &RecognizePage::place_face);
  connect(view_, &FaceView::picked, this, [this](int face) {
    if (!feed_->is_running()) return place_face(face, view_->faces()[face].location);
    followed_ = in_view_[face].id;
    since_words_.invalidate();
  });
  connect(strip_, &ThumbnailView::picked, this, [this, &document](int row) {
    document.select(strip_order_[row]);
    feed_->stop();
  });
  connect(corrections_, &Corrections::sitting_requested, this, &Page::enrolment_requested);
  connect(side_by_side_, &SideBySide::ready, this, [this] { ask_again({}); });
  connect(tabs_, &QTabBar::currentChanged, this, [this] {
    show_tab();
    ask_again({});
    emit this->document().changed({});  // The model bar then asks `uses_k` again.
  });
  connect_feed();
  keep(
      Kept::AtOnce,
      [this] { return feed_->is_running() ? std::optional(feed_->source()) : wanted_source_; },
      [this](const std::optional<VideoSource>& source) { wanted_source_ = source; });
  keep_controls({"recognize_views"});
  offer_save_strip(decision_);
}

void RecognizePage::lay_out() {
  QPushButton* open = make_button("open_probe", tr("Picture…"), "picture");
  QPushButton* enrol = make_button("enrol_someone", tr("Enrol someone"), "add-person");
  explain(open, tr("Opens a picture to recognise, or several to sort. You can also drop or paste "
                   "them, or their folder."));
  on_click(open, this, [this] {
    const QStringList paths = Dialogs::open_pictures(this, tr("Recognize a picture"));
    if (!paths.isEmpty() && !take_files(paths)) document().open_picture(paths.front());
  });
  strip_->setFixedHeight(118);
  strip_->set_single_row();
  probe_card_->add_to_header(on_click(enrol, this, &RecognizePage::enrol_someone));
  probe_card_->add({make_row({camera_bar_, open, Stretch{}}), notice_, {view_, 1}, strip_});

  tabs_->setExpanding(false);
  tabs_->setDrawBase(false);
  for (const QString& title : {tr("Verdict"), tr("Side by side"), tr("Thresholds")})
    tabs_->addTab(title);
  tabs_->setTabToolTip(SideBySideTab, tr("The textbook's answer beside the patches' answer."));
  QBoxLayout* results = make_column({tabs_, {verdict_, 1}, {reasons_, 3}, {thresholds_, 3}});
  add_all(results, {{side_by_side_, 4}, corrections_->advice()});
  content()->setLayout(make_row({{probe_card_, 4}, {results, 5}}, kGap));
}

void RecognizePage::show_tab() {
  const int tab = tabs_->currentIndex();
  verdict_->setHidden(tab == SideBySideTab);
  reasons_->setVisible(tab == VerdictTab);
  thresholds_->setVisible(tab == ThresholdsTab);
  side_by_side_->setVisible(tab == SideBySideTab);
  if (tab == SideBySideTab) side_by_side_->prepare();
}

void RecognizePage::enrol_someone() {
  std::optional<OutsidePicture> picture = document().picture();
  if (feed_->is_running()) {
    const auto face = std::ranges::find(in_view_, followed_, &TrackedFace::id);
    picture.reset();
    if (face != in_view_.end()) picture = {{}, frame_.grey, face->latest.location};
  }
  if (picture) {
    emit face_offered(*picture);
  } else {
    emit enrolment_requested({});
  }
}

bool RecognizePage::take_files(const QStringList& paths) {
  const bool is_album =
      QFileInfo(paths.front()).isDir() || (paths.size() > 1 && !is_video_file(paths.front()));
  if (is_album && document().model()) {
    (new FolderDialog(document(), paths, this))->show();
    return true;
  }
  if (!is_video_file(paths.front())) return false;
  watch({.file = to_path(paths.front())});
  return true;
}

bool RecognizePage::uses_k() const {
  if (tabs_->currentIndex() == SideBySideTab) return false;
  return !document().model() || uses_weights(document().model()->recipe);
}

std::optional<EmptyState> RecognizePage::empty_state() {
  std::optional<EmptyState> empty = Page::empty_state();
  if (!empty || (document().model() && !uses_weights(document().model()->recipe))) return {};
  examining_.cancel();
  // A camera that was asked for waits for training, but must not come on unasked much later.
  if (!document().is_training()) wanted_source_.reset();
  if (!document().edited().faces.images.empty()) return empty;
  empty->title = tr("Nobody is enrolled yet");
  empty->advice =
      tr("To be recognised, a person needs a name and a few pictures. Enrol someone by "
         "camera or photo, or drop a folder that has a folder for each person.");
  return empty;
}

void RecognizePage::refresh(Changes changes) {
  if (changes & Change::Faces) {
    faces_ = std::make_shared<const FaceSet>(document().project().faces);
    fill_strip();
    why_->show_nothing();
    decision_->show_decision({}, own_judge());
    side_by_side_->forget_models();
    // An imported model has no pictures to train on.
    if (document().project().imported) tabs_->setCurrentIndex(VerdictTab);
    tabs_->setTabVisible(SideBySideTab, !document().project().imported);
    show_tab();
  }
  if (changes == Change::Selection || changes & Change::Opened) {
    notice_->hide();
    feed_->stop();
  }
  show_selection();
  thresholds_->refresh(changes, faces_);
  if (wanted_source_) {
    start_watching();
  } else if (changes & (Change::Selection | Change::Components | Change::Thresholds)) {
    ask_again(changes);
  }
}

bool RecognizePage::is_side_by_side() const {
  return tabs_->currentIndex() == SideBySideTab && side_by_side_->is_ready();
}

std::vector<Answer> RecognizePage::answers() const {
  if (is_side_by_side()) return side_by_side_->answers();
  return {{.verdict = verdict_, .why = why_, .judge = own_judge()}};
}

Recognizers RecognizePage::recognizers() const {
  Recognizers all;
  for (const Answer& answer : answers()) all.push_back(answer.judge.recognizer);
  return all;
}

bool RecognizePage::are_current(const Recognizers& asked) const {
  const auto gallery_of = [](const auto& recognizer) { return recognizer->model().gallery; };
  return document().model() && std::ranges::equal(asked, recognizers(), {}, gallery_of, gallery_of);
}

void RecognizePage::ask_again(Changes changes) {
  if (empty_state()) return;
  if (!feed_->is_running()) return take_probe(changes);
  live_recognizer_->set_recognizers(recognizers());
  since_words_.invalidate();
}

void RecognizePage::label(MarkedFace& mark, std::size_t side, const Recognition& result) const {
  (side == 0 ? mark.label : mark.second_label) =
      answers()[side].label.arg(VerdictCard::label_of(result));
  (side == 0 ? mark.ink : mark.second_ink) = ink_of(result.verdict);
}

void RecognizePage::show_verdict(std::size_t side, const Recognition& result,
                                 const std::shared_ptr<const GreyImage>& picture,
                                 const std::optional<FaceImage>& twin) {
  const Answer answer = answers()[side];
  answer.verdict->show_verdict(result, twin);
  answer.why->show_scores(result, answer.judge);
  if (is_side_by_side()) return;
  decision_->show_decision(result, answer.judge);
  // The project's own picture has its name already.
  corrections_->offer_for(twin ? Recognition() : result, picture);
}

void RecognizePage::show_nothing(const QString& headline, const QString& advice) {
  for (const Answer& answer : answers()) {
    answer.verdict->say(headline, advice);
    answer.why->show_nothing();
  }
  decision_->show_decision({}, own_judge());
  thresholds_->show_probe(nullptr);
  corrections_->offer_nothing();
}

}  // namespace eigenface::ui
