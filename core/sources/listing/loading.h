#pragma once

// The second half of loading a source: turning its entries into faces.

#include <string>

#include "core/sources/listing/listing.h"

namespace eigenface::listing {

/// A shell pattern may start at any folder of the path, and a folder takes its files with it.
bool matches(std::string pattern, std::string path);

/// Decodes in parallel, each thread holding one file at a time. Throws an `Error` that carries
/// `source` if no picture is usable or they do not fit in memory.
FaceSet read_entries(const Listing& listing, const std::string& source, const Job& job);

/// Points out the few pictures whose size differs from all the others'.
void note_odd_sizes(FaceSet& faces);

}  // namespace eigenface::listing
