#include "core/linalg/gram.h"

#include <algorithm>

namespace eigenface {
namespace {

static_assert(SymmetricMatrix::kStripRows == kLinesDown);

/// A stretch of every line, laid out for a kernel.
class PackedLines {
 public:
  PackedLines(int count, const ByteKernels& kernels, const Job& job)
      : count_(count),
        kernels_(kernels),
        panels_(round_up(count, kLinesAcross) / kPanelLines, 1, job) {}

  void pack(ByteBlock bytes, Lines lines, const Job& job) {
    for_each_piece(count_, kPanelLines, job, [&](int line) {
      Panel& panel = panels_(line / kPanelLines, 0);
      const int words = lines == Lines::Rows
                            ? kernels_.pack_rows(bytes.some_rows(line, kPanelLines), panel)
                            : kernels_.pack_columns(bytes.some_columns(line, kPanelLines), panel);
      if (line == 0) words_ = words;
    });
  }

  /// Adds to the part of a strip that lies on or below the diagonal.
  void add_products(Block<double> strip, int first_line, const Job& job) const {
    constexpr int kRowsAhead = 8;
    PanelProducts products;
    for (int column = 0; column < strip.columns; column += kLinesAcross) {
      job.throw_if_stopped();
      const int row = std::max(0, column - first_line);
      const Block<double> out = strip.some_rows(row, kLinesDown).some_columns(column, kLinesAcross);
      const Panel* next = panel_of(column + kLinesAcross < count_ ? column + kLinesAcross : 0);
      kernels_.multiply(panel_of(first_line + row), out.rows, panel_of(column), words_, products,
                        next);
      for (int r = 0; r < out.rows; ++r) {
        if (r + kRowsAhead < out.rows) prefetch(out.some_rows(r + kRowsAhead, 1));
        for (int c = 0; c < out.columns; ++c) out.row(r)[c] += products.sums[r][c];
      }
    }
  }

 private:
  const Panel* panel_of(int line) const { return &panels_(line / kPanelLines, 0); }

  int count_;
  const ByteKernels& kernels_;
  Matrix<Panel> panels_;
  int words_ = 0;
};

}  // namespace

SymmetricMatrix exact_gram(const ByteRows& bytes, Lines lines, const Job& job,
                           const Kernels& kernels) {
  const bool of_rows = lines == Lines::Rows;
  const int length = of_rows ? bytes.columns() : bytes.rows();
  const int stretch = kPanelWords * kernels.bytes.bytes_per_word;
  const ByteBlock all = block_of(bytes);
  const Message stage = Message::tr("Comparing the images");

  SymmetricMatrix gram(of_rows ? bytes.rows() : bytes.columns(), job);
  PackedLines packed(gram.size(), kernels.bytes, job);
  for (int done = 0; done < length; done += stretch) {
    job.report(stage, static_cast<double>(done) / length);
    packed.pack(of_rows ? all.some_columns(done, stretch) : all.some_rows(done, stretch), lines,
                job);
    gram.for_each_strip(job,
                        [&](int first) { packed.add_products(gram.strip(first), first, job); });
  }
  gram.for_each_row(job, [&](int r, std::span<double> entries) {
    for (int c = r + 1; c < std::ssize(entries); ++c) entries[c] = gram(c, r);
  });
  return gram;
}

}  // namespace eigenface
