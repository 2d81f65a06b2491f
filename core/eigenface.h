#pragma once

// Everything public: these headers are installed, and no others. Programs outside this tree
// include <eigenface/eigenface.h> and link eigenface::core. Each header here pushes the default
// visibility, which exports what it declares; every other symbol is hidden.

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/base/message.h"
#include "core/base/sheet.h"
#include "core/decomposition/pca/basis.h"
#include "core/decomposition/pca/pca.h"
#include "core/decomposition/pca/table_pca.h"
#include "core/evaluation/evaluation.h"
#include "core/evaluation/protocol.h"
#include "core/images/codec.h"
#include "core/images/face_finder.h"
#include "core/images/image.h"
#include "core/images/light.h"
#include "core/project/enrolment.h"
#include "core/project/exchange/export.h"
#include "core/project/project.h"
#include "core/project/project_file.h"
#include "core/recognition/model.h"
#include "core/recognition/preparation.h"
#include "core/recognition/recipe.h"
#include "core/recognition/recognizer.h"
#include "core/recognition/reconstruction.h"
#include "core/recognition/thresholds.h"
#include "core/recognition/training.h"
#include "core/sources/face_set.h"
#include "core/sources/source.h"
#include "core/sources/table.h"
