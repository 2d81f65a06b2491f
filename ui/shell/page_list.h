#pragma once

#include <vector>

#include "ui/widgets/page.h"

namespace eigenface::ui {

/// Every page, in the order of the sidebar. The caller gives them their parent.
std::vector<Page*> make_pages(Document& document);

}  // namespace eigenface::ui
