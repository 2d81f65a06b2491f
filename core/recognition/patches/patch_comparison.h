#pragma once

#include "core/recognition/comparison.h"

namespace eigenface {

/// Describes these images, which must all be usable. Those that `known` has are copied from it.
Descriptions describe_images(const FaceSet& faces, std::span<const int> images, Crop crop,
                             const Descriptions& known, const FaceFinder& finder, const Job& job);

/// Compares faces by their eigenpatches. Every entry of the gallery must have its picture.
std::shared_ptr<const Comparison> compare_by_patches(const Model& model, const FaceSet& faces,
                                                     const Descriptions& known,
                                                     const FaceFinder& finder, const Job& job);

/// Two such comparisons: of all the gallery's pictures whole, and of those with a location aligned.
std::shared_ptr<const Comparison> compare_with_second_look(const Model& model, const FaceSet& faces,
                                                           const Descriptions& known,
                                                           const FaceFinder& finder,
                                                           const Job& job);

std::unique_ptr<const SplitScorer> split_by_patches(const FaceSet& faces, Crop crop,
                                                    Descriptions& known, const FaceFinder& finder,
                                                    const Job& job);

}  // namespace eigenface
