#pragma once

#include <QElapsedTimer>

#include "core/live/live_recognizer.h"
#include "ui/pages/recognize/probe.h"
#include "ui/widgets/camera/live_feed.h"
#include "ui/widgets/page.h"

namespace eigenface::ui {

class AgreementCard;
class Banner;
class CameraBar;
class Card;
class DecisionCard;
class FaceView;
class NeighborList;
class ProbeStrip;
class ThresholdCard;
class VerdictCard;

/// Says who is in a picture, or in front of the camera, and shows why.
class RecognizePage : public Page {
  Q_OBJECT

 public:
  explicit RecognizePage(Document& document);

  bool take_files(const QStringList& paths) override;
  bool shows_picture() const override { return true; }
  /// Recognises live, as soon as the page is showing a model.
  void watch(const VideoSource& source);

 protected:
  void refresh(Changes changes) override;
  std::optional<EmptyState> empty_state() override;

 private:
  Card* make_probe_card();
  void connect_feed();

  void take_probe(Changes changes);
  void examine_probe();
  void show_findings(const Findings& findings, const Model& model);
  void place_face(int face, const FaceLocation& location);

  void show_details(const Recognition* result);
  void confirm_likely_person();
  void start_watching();
  void show_scene(const Frame& frame, const Scene& scene);
  void count_frame();
  void keep_last_frame();
  void show_nothing(const QString& headline, const QString& advice = {});

  LiveFeed* feed_;
  CameraBar* camera_bar_;
  Banner* notice_;
  FaceView* view_;
  ProbeStrip* strip_;
  VerdictCard* verdict_;
  NeighborList* neighbors_;
  ThresholdCard* thresholds_;
  AgreementCard* agreement_;
  DecisionCard* decision_;
  Card* neighbors_card_;
  Card* probe_card_;
  QLabel* measure_note_ = nullptr;

  std::shared_ptr<const FaceSet> faces_;  ///< The project's, copied once for all background work.
  Probe probe_;
  QImage probe_image_;
  /// The face that the verdict card calls probably someone, and the picture that it is in.
  FaceImage near_miss_;
  Task examining_;
  bool examine_again_ = false;

  std::optional<VideoSource> wanted_source_;
  std::shared_ptr<LiveRecognizer> live_recognizer_;
  Frame frame_;
  std::vector<TrackedFace> in_view_;
  int followed_ = -1;  ///< The id of the face that the cards are about.
  QElapsedTimer since_words_;
  QElapsedTimer since_count_;
  int frames_counted_ = 0;
};

}  // namespace eigenface::ui
