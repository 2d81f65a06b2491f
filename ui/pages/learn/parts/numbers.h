#pragma once

#include <QString>

namespace eigenface::ui {

/// A live number as a book would print it: "0.0312", "12,345" or "1.2 × 10⁻¹⁵".
QString figure(double value);
/// With exactly this many decimals, so that it keeps its width while it changes.
QString decimal(double value, int decimals = 2);
/// With thousands separated.
QString whole(double value);
QString degrees(double angle);
QString whole_percent(double share);
/// The factor that so many doublings make: "× 8".
QString doubled(double doublings);

}  // namespace eigenface::ui
