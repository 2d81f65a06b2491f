#pragma once

// What the decompositions share.

#include "core/decomposition/decomposition.h"

namespace eigenface {

/// The root of the mean squared difference between the samples and mean + weights x components.
double rebuilding_error(const ByteRows& samples, const Decomposition& parts, const Job& job);

/// Leaves every mixture as it is, but gives the components unit length and a positive largest
/// entry, and puts those with the largest weights first. One that no sample uses is dropped.
void put_in_standard_form(Decomposition& parts);

}  // namespace eigenface
