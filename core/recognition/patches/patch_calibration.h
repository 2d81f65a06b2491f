#pragma once

#include "core/recognition/patches/patch_gallery.h"

namespace eigenface {

/// The match threshold that names about `false_accept` of strangers, and the trials that say what
/// to expect of it. The residual threshold is not set.
Calibration calibrate_patches(const PatchGallery& gallery, double false_accept, const Job& job);

}  // namespace eigenface
