#pragma once

#include <functional>

namespace eigenface {

/// Runs `own` on this thread, and meanwhile `shared` on up to `helpers` others, as they come free.
/// Returns when all that began have ended. Neither may throw.
///
/// The threads are kept, since starting them for each loop would take a tenth of a small fit.
void run_with_helpers(int helpers, const std::function<void()>& own,
                      const std::function<void()>& shared);

}  // namespace eigenface
