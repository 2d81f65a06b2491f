#pragma once

// Release 1 installed this header as <eigenface/pca/pca.h>.

#include "core/decomposition/pca/pca.h"
