#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/images/face_set.h"
#include "core/recognition/recipe.h"

#pragma GCC visibility push(default)
namespace eigenface {

/// How to divide a face set into training and test images.
struct Protocol {
  enum class Kind {
    First,        ///< `first:N` trains on each person's first N images.
    LeaveOneOut,  ///< `loo` trains on all but one image, for each in turn.
    KFold,        ///< `kfold:N` trains on all but one of N stratified folds, for each in turn.
    Random,       ///< `random:N` trains on N of each person's images, drawn at random.
    Half,         ///< `half` trains on a random half of each person's images, rounded up.
    HeldOut,      ///< `held-out` tests on the images that are marked so.
    Images,       ///< `images:1,3,5` trains on each person's first, third and fifth image.
    Last,  ///< `last:N` tests on each person's last N images, but leaves them one to train on.
  };

  Kind kind = Kind::Half;
  int n = 0;
  std::uint64_t seed = 1;
  int repeats = 1;            ///< Fresh draws, for `kfold`, `random` and `half`.
  std::vector<int> images{};  ///< For `images`: places in each person's list, from 1 and rising.
  /// Chooses k on this many of each person's training images, after a fit without them.
  int validation = 0;
  std::vector<int> candidates{};  ///< The values of k to choose from; round ones if empty.

  bool operator==(const Protocol&) const = default;
};

inline constexpr int kMostRepeats = 1000;

/// How each kind is written, such as "first:N".
Choices<Protocol::Kind> protocol_forms();

/// Throws `Error` (BadOption) with the allowed forms.
Protocol parse_protocol(std::string_view text);
std::string to_string(const Protocol& protocol);

/// Whether the seed and the repeats matter to it.
bool is_drawn(const Protocol& protocol);

/// Divides as `rule` does, with the seed, the repeats and the validation of `protocol`.
Protocol with_rule(Protocol protocol, const Protocol& rule);

/// Positions in the face set.
struct Split {
  std::vector<int> training;
  std::vector<int> test;
  int repeat = 0;
  std::vector<int> validation{};  ///< The part of `training` that chooses k.
};

/// Divides the labelled images. Throws `Error` (TooFewImages) when that leaves a side empty.
std::vector<Split> make_splits(const FaceSet& faces, const Protocol& protocol);

/// Holds out all but the training images of the protocol's first split. Folds test every image in
/// turn, so they hold out none; nor does a protocol that would leave nothing to train on.
FaceSet divided(FaceSet faces, const Protocol& protocol);

}  // namespace eigenface
#pragma GCC visibility pop
