#pragma once

// Needs nothing but the kernels, so that it can also be built for another processor.

#include <algorithm>
#include <vector>

#include "core/linalg/kernels/kernel_table.h"

namespace eigenface::test {

/// The dot products of up to 48 lines with each other.
inline std::vector<std::int64_t> panel_products(const ByteKernels& kernels, ByteBlock bytes,
                                                bool of_rows) {
  constexpr int kLines = kLinesAcross;
  constexpr int kPanels = kLines / kPanelLines;
  const int stretch = kPanelWords * kernels.bytes_per_word;
  std::vector<Panel> panels(kPanels);
  std::vector<std::int64_t> totals(std::size_t{kLines} * kLines);
  for (int done = 0; done < (of_rows ? bytes.columns : bytes.rows); done += stretch) {
    int words = 0;
    for (int p = 0; p < kPanels; ++p) {
      const int line = p * kPanelLines;
      words = of_rows
                  ? kernels.pack_rows(
                        bytes.some_rows(line, kPanelLines).some_columns(done, stretch), panels[p])
                  : kernels.pack_columns(
                        bytes.some_columns(line, kPanelLines).some_rows(done, stretch), panels[p]);
    }
    PanelProducts products;
    kernels.multiply(panels.data(), kLines, panels.data(), words, products, panels.data());
    for (std::size_t i = 0; i < totals.size(); ++i)
      totals[i] += products.sums[i / kLines][i % kLines];
  }
  return totals;
}

/// On noise and on white, by rows and by columns, at lengths around a word's and a panel's end.
inline bool gives_the_plain_kernels_bits(const ByteKernels& kernels) {
  constexpr int kLines = 45;
  std::uint32_t state = 1;
  for (const int length : {1, 7, 514, 4099}) {
    for (const bool white : {false, true}) {
      std::vector<std::uint8_t> bytes(static_cast<std::size_t>(kLines) * length);
      std::ranges::generate(
          bytes, [&] { return white ? 255 : (state = state * 1664525 + 1013904223) >> 24; });
      for (const bool of_rows : {true, false}) {
        const int rows = of_rows ? kLines : length, columns = of_rows ? length : kLines;
        std::vector<const std::uint8_t*> starts{bytes.data()};
        while (std::ssize(starts) < rows) starts.push_back(starts.back() + columns);
        const ByteBlock block{starts.data(), 0, rows, columns};
        if (panel_products(kernels, block, of_rows) !=
            panel_products(plain_kernels.bytes, block, of_rows))
          return false;
      }
    }
  }
  return true;
}

}  // namespace eigenface::test
