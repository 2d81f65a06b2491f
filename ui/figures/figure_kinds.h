#pragma once

#include <vector>

#include "ui/figures/figure_spec.h"
#include "ui/widgets/drawing/figure.h"

namespace eigenface::ui {

class FigureMaker;

struct FigureOption {
  Field field;
  QString usual{};        ///< Its value unless another is asked for; empty leaves it to the figure.
  QStringList choices{};  ///< If it has any, the first is the usual one.
};

struct FigureKind {
  enum class Needs {
    Basis,
    WholeBasis,  ///< Every component, unless the set is large.
    Test,        ///< An evaluation.
  };

  QString word;  ///< For `--figure`, and the name of its files.
  QString label;
  Needs needs;
  Figure (FigureMaker::*make)();
  std::vector<FigureOption> options{};

  /// Null if it does not take this field. Every kind takes a title.
  const FigureOption* option(Field field) const;
};

/// With labels in the language of the moment. A new kind is one line here and one function.
std::vector<FigureKind> figure_kinds();

/// Throws `Error` (BadOption) with the words that there are. Its label is of no set language.
const FigureKind& kind_named(const QString& word);

}  // namespace eigenface::ui
