#pragma once

#include <QElapsedTimer>
#include <QTabBar>

#include "core/live/live_recognizer.h"
#include "ui/pages/recognize/corrections.h"
#include "ui/pages/recognize/decision_card.h"
#include "ui/pages/recognize/probe.h"
#include "ui/pages/recognize/side_by_side.h"
#include "ui/pages/recognize/threshold_card.h"
#include "ui/widgets/camera/camera_bar.h"
#include "ui/widgets/camera/face_view.h"
#include "ui/widgets/page.h"
#include "ui/widgets/thumbnails.h"

namespace eigenface::ui {

/// Says who is in a picture, or in front of the camera, and shows why.
class RecognizePage : public Page {
  Q_OBJECT

 public:
  explicit RecognizePage(Document& document);

  bool take_files(const QStringList& paths) override;
  bool shows_picture() const override { return true; }
  bool uses_k() const override;
  /// Recognises live, as soon as the page is showing a model.
  void watch(const VideoSource& source);

 protected:
  void refresh(Changes changes) override;
  std::optional<EmptyState> empty_state() override;

 private:
  enum Tab { VerdictTab, SideBySideTab, ThresholdsTab };

  void lay_out();
  void show_tab();
  void enrol_someone();

  Judge own_judge() const { return {document().recognizer(), faces_}; }
  /// The two side by side, or else the project's own.
  std::vector<Answer> answers() const;
  bool is_side_by_side() const;
  Recognizers recognizers() const;
  /// Whether what these said can still be shown.
  bool are_current(const Recognizers& asked) const;
  void ask_again(Changes changes);
  /// Puts the verdict of one of the `answers` on a face's box.
  void label(MarkedFace& mark, std::size_t side, const Recognition& result) const;
  void show_verdict(std::size_t side, const Recognition& result,
                    const std::shared_ptr<const GreyImage>& picture,
                    const std::optional<FaceImage>& twin = {});
  void show_nothing(const QString& headline, const QString& advice = {});

  void fill_strip();
  void show_selection();
  void take_probe(Changes changes);
  void examine_probe();
  void show_findings(const std::vector<Findings>& findings);
  void place_face(int face, const FaceLocation& location);

  void connect_feed();
  void start_watching();
  void show_scenes(const Frame& frame, const std::vector<Scene>& scenes);
  void keep_last_frame();

  LiveFeed* feed_ = new LiveFeed(document(), this);
  CameraBar* camera_bar_ = new CameraBar(*feed_);
  Banner* notice_ = named("live_notice", new Banner);
  FaceView* view_ = named("probe", new FaceView(tr("Picture")));
  ThumbnailView* strip_ = named("probes", new ThumbnailView(tr("Faces to try")));
  Card* probe_card_ = squeezable(new Card(tr("Who is this?")));
  QTabBar* tabs_ = named("recognize_views", tr("View"), new QTabBar);
  VerdictCard* verdict_ = new VerdictCard;
  WhyCard* why_ = new WhyCard(document());
  DecisionCard* decision_ = named("decision", squeezable(new DecisionCard));
  QWidget* reasons_ = squeezable(make_panel(make_row({{why_, 2}, {decision_, 1}})));
  ThresholdCard* thresholds_ = squeezable(new ThresholdCard(document()));
  SideBySide* side_by_side_ = new SideBySide(document());
  Corrections* corrections_ = new Corrections(document(), *verdict_);

  std::shared_ptr<const FaceSet> faces_;  ///< The project's, copied once for all background work.
  std::vector<int> strip_order_;          ///< Their positions, the held-out ones first.
  Probe probe_;
  Task examining_{document().tasks()};
  bool examine_again_ = false;

  std::optional<VideoSource> wanted_source_;
  std::shared_ptr<LiveRecognizer> live_recognizer_;
  Frame frame_;
  std::vector<TrackedFace> in_view_;
  int followed_ = -1;  ///< The id of the face that the cards are about.
  QElapsedTimer since_words_;
};

}  // namespace eigenface::ui
