#include <algorithm>
#include <atomic>
#include <map>

#include "core/base/error.h"
#include "core/base/platform/memory_size.h"
#include "core/images/codec.h"
#include "core/sources/listing/listing.h"
#include "core/sources/pictures.h"

namespace eigenface::listing {
namespace {

std::int64_t bytes_of(const FaceImage& image) {
  return image.original->size.area() + (image.colour ? std::ssize(image.colour->pixels) : 0);
}

/// The longest ending that all the names share, from a `_`, `-` or space on.
std::string shared_ending(const std::vector<const FaceImage*>& images) {
  std::string_view ending = images.front()->name;
  for (const FaceImage* image : images) {
    while (!image->name.ends_with(ending)) ending.remove_prefix(1);
  }
  return std::string(ending.substr(std::min(ending.find_first_of("_- "), ending.size())));
}

}  // namespace

void read_entries(const std::vector<Entry>& entries, bool keeps_colour, const Job& job,
                  FaceSet& faces) {
  const int count = static_cast<int>(entries.size());
  std::vector<FaceImage> images(count);
  std::vector<Message> faults(count);
  // Past this the system would end the program instead of refusing it memory.
  std::atomic room = static_cast<std::int64_t>(0.75 * installed_memory());
  for (const FaceImage& earlier : faces.images) room -= bytes_of(earlier);
  const auto read_one = [&](int i) {
    const Entry& entry = entries[i];
    try {
      if (!entry.fault.empty()) throw Error(ErrorKind::Unsupported, entry.fault);
      images[i] = entry.file.empty() ? decode_face(entry.bytes, keeps_colour)
                                     : read_face(entry.file, keeps_colour);
      images[i].name = entry.name;
      images[i].person = entry.person;
      images[i].held_out = entry.held_out;
      if ((room -= bytes_of(images[i])) < 0) throw OutOfMemory("");
    } catch (const OutOfMemory&) {
      // Skipping it would make the result depend on the machine.
      throw OutOfMemory("");
    } catch (const Error& error) {
      faults[i] = Error(error.kind(), error.cause(), error.remedy()).message();
      if (entry.line > 0) faults[i] = Message::tr("Line {0}: {1}").with(entry.line, faults[i]);
    }
  };
  parallel_for(count, job, read_one, Message::tr("Reading pictures"));

  for (int i = 0; i < count; ++i) {
    if (images[i].original) {
      faces.images.push_back(std::move(images[i]));
    } else {
      faces.skipped.push_back({entries[i].name, std::move(faults[i])});
    }
  }
}

void note_exports(std::size_t count, std::vector<Message>& notes) {
  if (count == 0) return;
  notes.push_back(
      Message::tr("Files that Eigenface Lab exported into this folder are left out: {0}.")
          .with(count));
}

void require_pictures(const FaceSet& faces) {
  if (!faces.images.empty()) return;
  if (faces.skipped.empty()) {
    throw Error(ErrorKind::TooFewImages, Message::tr("It holds no pictures."),
                Message::tr("Put each person's pictures in a subfolder of their own."));
  }
  const SkippedFile& typical = faces.skipped[faces.skipped.size() / 2];
  throw Error(
      ErrorKind::TooFewImages,
      Message::tr("It holds no usable picture (files skipped: {0}).").with(faces.skipped.size()),
      Message::tr("{0}: {1}").with(typical.path, typical.reason));
}

void note_odd_sizes(FaceSet& faces) {
  std::map<Size, int> counts;
  for (const FaceImage& image : faces.images) ++counts[image.original->size];
  const auto [usual, usual_count] =
      *std::ranges::max_element(counts, {}, [](const auto& size) { return size.second; });
  // Among photos of all sizes, none is odd.
  if (usual_count == faces.size() || 4 * usual_count < 3 * faces.size()) return;

  std::vector<const FaceImage*> odd;
  for (const FaceImage& image : faces.images) {
    if (image.original->size != usual) odd.push_back(&image);
  }
  const std::string ending = shared_ending(odd);
  const auto ends_alike = [&](const FaceImage& image) { return image.name.ends_with(ending); };
  const bool ending_picks_them =
      std::ranges::count_if(faces.images, ends_alike) <= 2 * std::ssize(odd);
  faces.notes.push_back(
      Message::tr(
          "The size differs from the usual {2} in {1} of {0} pictures, such as {3} ({4}). If they "
          "are not faces, leave them out, as with --exclude '{5}'.")
          .with(faces.size(), odd.size(), to_string(usual), odd[0]->name,
                to_string(odd[0]->original->size),
                ending_picks_them ? '*' + ending : odd[0]->name));
}

}  // namespace eigenface::listing
