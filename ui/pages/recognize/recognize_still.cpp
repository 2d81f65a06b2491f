// The part of the Recognize page that offers still pictures and examines one.

#include <algorithm>

#include "core/recognition/samples.h"
#include "ui/pages/recognize/recognize_page.h"
#include "ui/widgets/face_chooser.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

void RecognizePage::fill_strip() {
  strip_order_ = consecutive(0, faces_->size());
  std::stable_partition(strip_order_.begin(), strip_order_.end(),
                        [this](int i) { return faces_->images[i].held_out; });
  Recipe unlit = document().model()->recipe;
  unlit.light = Light::None;
  Thumbnails tiles = thumbnails_of(select(faces_->images, strip_order_), unlit);
  tiles.shape = {1, 1};  // That leaves room for a name under a narrow face.
  strip_->set_thumbnails(tiles);
  strip_->setVisible(faces_->size() > 0);
}

void RecognizePage::show_selection() {
  const auto row = std::ranges::find(strip_order_, document().selection());
  const bool is_in_strip = !document().picture() && row != strip_order_.end();
  strip_->set_current_row(is_in_strip ? static_cast<int>(row - strip_order_.begin()) : -1);
}

void RecognizePage::take_probe(Changes changes) {
  Probe probe = probe_of(document());
  const bool same_picture = probe.image && probe.image == probe_.image;
  // Picking the image afresh, or a new recipe, forgets the corrections.
  const bool keeps_places =
      !(changes & Change::Faces) && (document().picture() || !(changes & Change::Selection));
  if (same_picture && keeps_places) probe.places = probe_.places;
  probe_ = std::move(probe);
  probe_card_->set_note(probe_.name);
  // Until its verdict comes, "Yes" and "No" would be about the face before.
  if (!same_picture || changes == Change::Selection) corrections_->offer_nothing();
  if (!probe_.image) {
    view_->show_still({});
    view_->set_caption({});
    view_->set_placeholder(tr("Drop or paste a picture here, or use the camera."));
    return show_nothing(tr("No picture yet"));
  }
  if (!same_picture) {
    view_->show_still(probe_.colour ? to_qimage(*probe_.colour) : to_qimage(*probe_.image));
    if (!probe_.is_taken_whole) show_nothing(tr("Looking for faces…"));
  }
  // While a threshold or k is dragged, starting over at each step would never give a result.
  examine_again_ = examining_.is_running() && !(changes & Change::Selection);
  if (!examine_again_) examine_probe();
}

void RecognizePage::examine_probe() {
  examining_.start(
      {},
      [first = probe_, asked = recognizers(), faces = faces_](const Job&) {
        std::vector<Findings> findings;
        Probe probe = first;
        for (const auto& recognizer : asked) {
          findings.push_back(examine(probe, *recognizer, *faces));
          probe.places = findings.back().places();
        }
        return findings;
      },
      [this, asked = recognizers()](const std::vector<Findings>& findings) {
        // The page may have been left, and the project changed, in the meantime.
        if (are_current(asked)) show_findings(findings);
        if (examine_again_) ask_again({});
      });
}

void RecognizePage::show_findings(const std::vector<Findings>& findings) {
  probe_.places = findings[0].places();
  std::vector<MarkedFace> marks;
  for (const FaceLocation& place : probe_.places) marks.push_back({place});
  for (std::size_t side = 0; side < findings.size(); ++side) {
    const auto& [faces, chosen, twin] = findings[side];
    for (std::size_t i = 0; i < marks.size(); ++i) label(marks[i], side, faces[i]);
    answers()[side].why->show_steps(faces[chosen]);
    show_verdict(side, faces[chosen], probe_.image, twin);
  }
  const Recognition& result = findings[0].faces[findings[0].chosen];
  view_->set_caption(marks.size() > 1      ? tr("Click a face to see its verdict.")
                     : result.location     ? tr("Drag the box or the eyes to correct them.")
                     : result.face.empty() ? tr("If there is a face, drag a box round it.")
                                           : tr("Pick a face below, or drop or paste a picture."));
  view_->show_still(view_->image(), std::move(marks), findings[0].chosen);
  thresholds_->show_probe(is_side_by_side() ? nullptr : &result);
}

void RecognizePage::place_face(int face, const FaceLocation& location) {
  if (face >= std::ssize(probe_.places)) probe_.places.emplace_back();
  probe_.places[std::min<std::size_t>(face, probe_.places.size() - 1)] = location;
  document().set_picture({probe_.name, probe_.image, location, probe_.colour});
}

}  // namespace eigenface::ui
