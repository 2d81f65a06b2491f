#pragma once

// Release 1 installed this header as <eigenface/pca/basis.h>.

#include "core/decomposition/pca/basis.h"
