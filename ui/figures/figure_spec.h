#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <functional>
#include <map>
#include <vector>

namespace eigenface::ui {

class FigureMaker;
struct Figure;

/// What can be asked of a figure. Each is a flag of the command, and a row of the window's form.
enum class Field {
  Faces,
  Pictures,
  Pcs,
  K,
  Along,
  Across,
  Compare,
  Successes,
  Failures,
  Columns,
  Captions,
  Measure,
  Axis,
  Marks,
  Colours,
  Title,
};

struct FieldWords {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::FieldWords)

 public:
  /// In the order of `Field`, and in the window's language.
  static std::vector<FieldWords> all();
  /// What the window calls one of a field's choices.
  static QString choice_label(const QString& choice);

  Field field;
  QString flag;  ///< Without its dashes.
  QString form;  ///< Of its value, for the help.
  QString label;
  QString help;
};

QString flag_of(Field field);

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
  std::function<Figure(FigureMaker&)> make;
  std::vector<FigureOption> options{};

  /// Null if it does not take this field. Every kind takes a title.
  const FigureOption* option(Field field) const;
};

/// With labels in the window's language. A new kind is one line of this list and one function.
std::vector<FigureKind> figure_kinds();

/// Throws `Error` (BadOption) with the words that there are. Its label is of no set language.
const FigureKind& kind_named(const QString& word);

/// One figure, as it was asked for.
struct FigureSpec {
  /// In a list of components, it stands for the mean face.
  static constexpr int kMean = 0;

  QString kind;
  /// As they were typed, and none empty. `Field::Pictures` has a path on each line.
  std::map<Field, QString> values{};

  /// Throws `Error` (BadOption) for an unknown kind, a field that it lacks or a malformed value.
  void check() const;

  /// Whether it shows how test images were recognised. Without a kind, it is the usual figures,
  /// which do.
  bool tests() const;
  bool has(Field field) const { return values.contains(field); }
  /// What was asked, or else what is usual for the kind. That may be empty.
  QString text(Field field) const;
  /// 0 if the text is empty.
  int number(Field field) const;
  QStringList pictures() const;
  std::vector<int> counts() const;
  /// `Field::Pcs`, counted from 1, where `last:N` ends at `rank`. Some may lie beyond it.
  std::vector<int> components(int rank) const;
};

/// A list as a sheet prints it, or as it is typed in Chinese, for the core to read.
std::string plain_list(const QString& text);

/// The parts of a list that has commas between them, in any width.
QStringList list_items(const QString& text);

}  // namespace eigenface::ui
