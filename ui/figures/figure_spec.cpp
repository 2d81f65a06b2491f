#include "ui/figures/figure_spec.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/number_list.h"
#include "core/evaluation/settings.h"

namespace eigenface::ui {

namespace {

int one_number_in(const QString& text, int least) {
  bool is_number = false;
  const int number = text.normalized(QString::NormalizationForm_KC).toInt(&is_number);
  if (is_number && number >= least) return number;
  throw Error(
      ErrorKind::BadOption,
      Message::tr("\"{0}\" is not a whole number from {1} up.").with(text.toStdString(), least));
}

}  // namespace

std::vector<FieldWords> FieldWords::all() {
  using enum Field;
  return {
      {Faces, "faces", "LIST", tr("Faces"),
       tr("Images, people or patterns, such as s1/1.pgm, s2, */3.pgm. \"each\" is one image of "
          "each person; \"training\" or \"test\" keeps only those images.")},
      {Pictures, "pictures", "SOURCE", tr("Other pictures"),
       tr("Pictures or a set from elsewhere: other people, or things that are not faces.")},
      {Pcs, "pcs", "LIST", tr("Components"),
       tr("Their numbers, such as 1-16. \"last:8\" is the last eight, and \"mean\" the mean "
          "face.")},
      {K, "k", "LIST", tr("Values of k"), tr("Such as 3,50,170, or 10-100:10 for steps of ten.")},
      {Along, "along", "SETTING=LIST", tr("Along the axis"),
       tr("The setting that changes along the axis, such as neighbors=1,3,5,7.")},
      {Across, "across", "SETTING=LIST", tr("A curve for each"),
       tr("The setting that changes from curve to curve, such as method=eigenfaces,lda.")},
      {Compare, "compare", "LIST", tr("Compare"),
       tr("Classifiers, distances or methods, such as nearest, vote:3, svm or euclidean, "
          "cosine.")},
      {Successes, "successes", "N", tr("Successes"), tr("How many correct matches to show.")},
      {Failures, "failures", "N", tr("Failures"), tr("How many wrong matches to show.")},
      {Columns, "columns", "N", tr("Columns"), tr("How many pictures go in a row.")},
      {Captions, "captions", "WORD", tr("Labels"), tr("What is written under each picture.")},
      {Measure, "measure", "WORD", tr("Error"),
       tr("The mean squared error, or its root, which is in grey levels.")},
      {Axis, "axis", "WORD", tr("Axis"), tr("The scale of the vertical axis.")},
      {Marks, "marks", "WORD", tr("Marks"), tr("What stands for an image on the plot.")},
      {Colours, "map", "WORD", tr("Colours"),
       tr("Black or blue is negative; white or red is positive.")},
      {Title, "title", "TEXT", tr("Title"), tr("Your own title, in place of the usual one.")},
  };
}

QString FieldWords::choice_label(const QString& choice) {
  const std::map<QString, QString> labels{{"share", tr("Share of the variance")},
                                          {"eigenvalue", tr("Eigenvalue")},
                                          {"number", tr("Number")},
                                          {"none", tr("None")},
                                          {"name", tr("Image")},
                                          {"person", tr("Person")},
                                          {"mse", "MSE"},
                                          {"rmse", "RMSE"},
                                          {"psnr", "PSNR"},
                                          {"log", tr("Logarithmic")},
                                          {"linear", tr("Linear")},
                                          {"faces", tr("Faces")},
                                          {"dots", tr("Dots")},
                                          {"grey", tr("Grey")},
                                          {"blue-red", tr("Blue to red")}};
  return labels.at(choice);
}

QString flag_of(Field field) { return "--" + FieldWords::all()[static_cast<int>(field)].flag; }

std::string plain_list(const QString& text) {
  QString plain = text.normalized(QString::NormalizationForm_KC);
  return plain.replace(u'–', '-').replace(u'、', ',').replace(u'×', 'x').toStdString();
}

QStringList list_items(const QString& text) {
  QStringList items = QString(text).replace(u'，', ',').split(',');
  for (QString& item : items) item = item.trimmed();
  items.removeAll(QString());
  return items;
}

void FigureSpec::check() const {
  for (const auto& [field, value] : values) {
    const FigureOption* option = kind_named(kind).option(field);
    if (!option) {
      throw Error(ErrorKind::BadOption,
                  Message::tr("The figure {0} does not take {1}.")
                      .with(kind.toStdString(), flag_of(field).toStdString()));
    }
    if (!option->choices.isEmpty() && !option->choices.contains(value)) {
      throw Error(ErrorKind::BadOption, Message::tr("For this figure, {0} is one of: {1}.")
                                            .with(flag_of(field).toStdString(),
                                                  option->choices.join(", ").toStdString()));
    }
  }
  for (const Field field : {Field::Successes, Field::Failures, Field::Columns}) number(field);
  counts();
  components(1);
  for (const Field field : {Field::Along, Field::Across}) {
    if (has(field)) parse_axis(plain_list(text(field)));
  }
}

bool FigureSpec::tests() const {
  return kind.isEmpty() || kind_named(kind).needs == FigureKind::Needs::Test;
}

QStringList FigureSpec::pictures() const {
  return has(Field::Pictures) ? text(Field::Pictures).split('\n') : QStringList();
}

QString FigureSpec::text(Field field) const {
  if (has(field)) return values.at(field);
  const FigureOption* option = kind_named(kind).option(field);
  return option ? option->choices.value(0, option->usual) : QString();
}

int FigureSpec::number(Field field) const {
  return text(field).isEmpty() ? 0 : one_number_in(text(field), field == Field::Columns ? 1 : 0);
}

std::vector<int> FigureSpec::counts() const {
  return text(Field::K).isEmpty() ? std::vector<int>{}
                                  : parse_numbers(plain_list(text(Field::K)), 0);
}

std::vector<int> FigureSpec::components(int rank) const {
  std::vector<int> numbers;
  for (const QString& item :
       list_items(text(Field::Pcs).normalized(QString::NormalizationForm_KC))) {
    if (item == "mean") {
      numbers.push_back(kMean);
    } else if (item.startsWith("last:")) {
      for (int c = std::max(0, rank - one_number_in(item.mid(5), 1)); c < rank; ++c)
        numbers.push_back(c + 1);
    } else {
      std::ranges::copy(parse_numbers(plain_list(item), 1), std::back_inserter(numbers));
    }
  }
  return numbers;
}

}  // namespace eigenface::ui
