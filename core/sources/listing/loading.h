#pragma once

// The second half of loading a source: turning its entries into faces.

#include <string>

#include "core/sources/listing/listing.h"

namespace eigenface::listing {

/// A shell pattern may start at any folder of the path, and a folder takes its files with it.
bool matches(std::string pattern, std::string path);

/// Adds each entry to the images or the skipped files. It decodes in parallel, each thread holding
/// one file at a time. Throws an `Error` that carries `source` if they do not fit in memory.
void read_entries(const std::vector<Entry>& entries, bool keeps_colour, const std::string& source,
                  const Job& job, FaceSet& faces);

/// Throws an `Error` that carries `source` if no picture was usable.
void require_pictures(const FaceSet& faces, const std::string& source);

/// Points out the few pictures whose size differs from all the others'.
void note_odd_sizes(FaceSet& faces);

}  // namespace eigenface::listing
