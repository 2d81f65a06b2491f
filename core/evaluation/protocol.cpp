#include "core/evaluation/protocol.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/base/number_list.h"
#include "core/base/random.h"

namespace eigenface {
namespace {

using Kind = Protocol::Kind;
using People = std::vector<std::vector<int>>;

/// "first:" of "first:5", and all of a word that takes no numbers.
std::string_view before_numbers(std::string_view text) {
  const std::size_t colon = text.find(':');
  return colon == text.npos ? text : text.substr(0, colon + 1);
}

/// Whether the image, at this place from 0 among its person's `count`, is trained on.
bool is_trained(const FaceImage& image, int place, int count, const Protocol& protocol) {
  if (protocol.kind == Kind::HeldOut) return !image.held_out;
  if (protocol.kind == Kind::Images) return std::ranges::count(protocol.images, place + 1) > 0;
  if (protocol.kind == Kind::Last) return place < std::max(1, count - protocol.n);
  return place < (protocol.kind == Kind::Half ? (count + 1) / 2 : protocol.n);
}

Split split_in_order(const FaceSet& faces, const People& people, const Protocol& protocol) {
  Split split;
  for (const std::vector<int>& images : people) {
    const int count = static_cast<int>(images.size());
    for (int i = 0; i < count; ++i) {
      const bool trained = is_trained(faces.images[images[i]], i, count, protocol);
      (trained ? split.training : split.test).push_back(images[i]);
    }
  }
  return split;
}

/// Deals the images round the folds like cards, so that each person is spread evenly.
std::vector<Split> split_into_folds(const People& people, int folds) {
  std::vector<int> deck;
  for (const auto& images : people) deck.insert(deck.end(), images.begin(), images.end());
  std::vector<Split> splits(std::min<std::size_t>(folds, deck.size()));
  for (std::size_t fold = 0; fold < splits.size(); ++fold) {
    for (std::size_t card = 0; card < deck.size(); ++card) {
      (card % splits.size() == fold ? splits[fold].test : splits[fold].training)
          .push_back(deck[card]);
    }
  }
  return splits;
}

std::vector<Split> split_once(const FaceSet& faces, const People& people,
                              const Protocol& protocol) {
  if (protocol.kind == Kind::LeaveOneOut) return split_into_folds(people, faces.size());
  if (protocol.kind == Kind::KFold) return split_into_folds(people, protocol.n);
  return {split_in_order(faces, people, protocol)};
}

/// The last of each person's training images, but never their only one.
std::vector<int> validation_images(const FaceSet& faces, const People& people, const Split& split,
                                   int count) {
  std::vector<int> chosen;
  for (std::vector<int> images : people) {
    std::erase_if(images, [&](int i) { return !std::ranges::binary_search(split.training, i); });
    const auto taken = std::min<std::ptrdiff_t>(count, std::ssize(images) - 1);
    if (taken > 0) chosen.insert(chosen.end(), images.end() - taken, images.end());
  }
  if (chosen.empty()) {
    throw Error(ErrorKind::TooFewImages, faces.source,
                Message::tr("Nobody has a second training image to validate on."),
                Message::tr("Train on more images of each person, or choose k yourself."));
  }
  std::ranges::sort(chosen);
  return chosen;
}

void check_before_splitting(const FaceSet& faces, const People& people, const Protocol& protocol) {
  constexpr std::int64_t kMostPositions = 400'000'000;
  parse_protocol(to_string(protocol));
  require_option(protocol.repeats >= 1 && protocol.repeats <= kMostRepeats,
                 Message::tr("The number of repeats must be from 1 to {0}.").with(kMostRepeats));
  const auto require = [&](bool holds, const Message& cause, const Message& remedy) {
    if (!holds) throw Error(ErrorKind::TooFewImages, faces.source, cause, remedy);
  };
  const Message name_them = Message::tr("Give each person a folder of their own.");
  require(!people.empty(),
          Message::tr("The images have no names, so there is no right answer to score."),
          name_them);
  if (protocol.kind == Kind::HeldOut) {
    require(std::ranges::any_of(faces.images, &FaceImage::held_out),
            Message::tr("held-out leaves no image to test on, since the set has no test part."),
            Message::tr("Choose another protocol, or give the test images as a second set."));
    require(!split_in_order(faces, people, protocol).test.empty(),
            Message::tr("The held-out images have no names, so there is no right answer to score."),
            name_them);
  }
  if (protocol.kind == Kind::Images) {
    const int last = std::ranges::max(protocol.images);
    const auto most = std::ssize(std::ranges::max(people, {}, &People::value_type::size));
    require(
        last <= most,
        Message::tr("Nobody has an image number {0}: a person has {1} at most.").with(last, most),
        Message::tr("Count each person's images from 1, in the order of their names."));
  }
  std::int64_t splits = protocol.repeats;
  if (protocol.kind == Kind::KFold) splits *= std::min(protocol.n, faces.size());
  if (protocol.kind == Kind::LeaveOneOut) splits = faces.size();
  if (splits * faces.size() > kMostPositions) {
    throw Error(ErrorKind::TooLarge, faces.source,
                Message::tr("{0} trainings on {1} images are too many.").with(splits, faces.size()),
                Message::tr("Use kfold:10, or fewer repeats."));
  }
}

}  // namespace

Choices<Kind> protocol_forms() {
  using enum Protocol::Kind;
  return {{"first:N", First},   {"last:N", Last},     {"images:1,3,5", Images},
          {"loo", LeaveOneOut}, {"kfold:N", KFold},   {"random:N", Random},
          {"half", Half},       {"held-out", HeldOut}};
}

Protocol parse_protocol(std::string_view text) {
  const std::string_view numbers = text.substr(before_numbers(text).size());
  for (const auto& [form, kind] : protocol_forms()) {
    if (before_numbers(form) != before_numbers(text)) continue;
    if (kind == Kind::Images) {
      const std::vector<int> given = parse_numbers(numbers, 1);
      const std::set<int> places(given.begin(), given.end());
      return {.kind = kind, .images = {places.begin(), places.end()}};
    }
    const int n = as_number<int>(numbers).value_or(0);
    if (!form.ends_with(":N") || n >= (kind == Kind::KFold ? 2 : 1)) return {kind, n};
  }
  throw Error(ErrorKind::BadOption,
              Message::tr("\"{0}\" is not a protocol.").with(std::string(text)),
              Message::tr("Use first:N, last:N or random:N (N from 1), kfold:N (N from 2), "
                          "images:1,3,5, loo, half or held-out."));
}

std::string to_string(const Protocol& protocol) {
  if (protocol.kind == Kind::Images)
    return fmt::format("images:{}", fmt::join(protocol.images, ","));
  const std::string form = name_of(protocol.kind, protocol_forms());
  return form.ends_with(":N") ? fmt::format("{}{}", before_numbers(form), protocol.n) : form;
}

bool is_drawn(const Protocol& protocol) {
  return protocol.kind == Kind::KFold || protocol.kind == Kind::Random ||
         protocol.kind == Kind::Half;
}

Protocol with_rule(Protocol protocol, const Protocol& rule) {
  protocol.kind = rule.kind;
  protocol.n = rule.n;
  protocol.images = rule.images;
  return protocol;
}

std::vector<Split> make_splits(const FaceSet& faces, const Protocol& protocol) {
  People people = images_by_person(faces);
  check_before_splitting(faces, people, protocol);
  const bool drawn = is_drawn(protocol);
  Random random(protocol.seed);
  std::vector<Split> splits;
  for (int repeat = 0; repeat < (drawn ? protocol.repeats : 1); ++repeat) {
    for (std::vector<int>& images : people) {
      if (drawn) random.shuffle(images);
    }
    for (Split& split : split_once(faces, people, protocol)) {
      if (split.training.empty() || split.test.empty()) {
        const Message cause = split.test.empty() ? Message::tr("{0} leaves no image to test on.")
                                                 : Message::tr("{0} leaves no image to train on.");
        throw Error(ErrorKind::TooFewImages, faces.source, cause.with(to_string(protocol)),
                    Message::tr("Choose another protocol, or add images of each person."));
      }
      std::ranges::sort(split.training);
      std::ranges::sort(split.test);
      split.repeat = repeat;
      if (protocol.validation > 0)
        split.validation = validation_images(faces, people, split, protocol.validation);
      splits.push_back(std::move(split));
    }
  }
  return splits;
}

FaceSet divided(FaceSet faces, const Protocol& protocol) {
  if (protocol.kind == Kind::HeldOut) return faces;
  std::vector<int> training;
  if (protocol.kind != Kind::KFold && protocol.kind != Kind::LeaveOneOut) {
    People people = images_by_person(faces);
    Random random(protocol.seed);
    for (std::vector<int>& images : people) {
      if (is_drawn(protocol)) random.shuffle(images);
    }
    training = split_in_order(faces, people, protocol).training;
  }
  for (FaceImage& image : faces.images) image.held_out = !training.empty();
  for (const int image : training) faces.images[image].held_out = false;
  return faces;
}

}  // namespace eigenface
