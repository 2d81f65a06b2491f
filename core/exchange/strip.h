#pragma once

// A face beside its reconstructions, for the command line, the figures and the window alike.

#include <span>
#include <string_view>
#include <vector>

#include "core/evaluation/reconstruction_groups.h"

namespace eigenface {

struct StripTile {
  Image picture;
  std::vector<Message> caption;  ///< Its lines.
  double mse = 0;                ///< Of a reconstruction: within the hidden part, if there is one.
};

/// Each k once, in the order given, and none above `most`.
std::vector<int> counts_within(std::span<const int> asked, int most);

/// The face under its name, then with any `hidden` part black, then rebuilt at each k. `measure`
/// is the error to write below those: "mse", "rmse", "psnr" or "none".
std::vector<StripTile> reconstruction_strip(const Basis& basis, const FramedPicture& original,
                                            std::span<const int> counts, std::string_view measure,
                                            std::span<const Box> hidden = {});

/// Tiles of one size in rows of `columns`, without Qt. The captions must be in ASCII.
Image draw_strip(const std::vector<StripTile>& tiles, int columns);

}  // namespace eigenface
