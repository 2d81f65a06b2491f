#include "core/evaluation/settings.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/number_list.h"
#include "core/base/text.h"

namespace eigenface {
namespace {

using Words = std::vector<std::string>;

Words listed_words(std::string_view list) {
  Words words;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    words.emplace_back(trimmed(list.substr(start, end - start)));
    start = end + 1;
  }
  return words;
}

template <int kLeast>
Words listed_numbers(std::string_view list) {
  Words words;
  for (const int number : parse_numbers(list, kLeast)) words.push_back(std::to_string(number));
  return words;
}

/// Numbers belong to the protocol before them: "first:1-3,5" is four, and "images:1,3" is one.
Words listed_protocols(std::string_view list) {
  Words rules;
  for (const std::string& word : listed_words(list)) {
    if (!rules.empty() && word.find_first_of("0123456789") == 0) {
      rules.back() += ',' + word;
    } else {
      rules.push_back(word);
    }
  }
  Words words;
  for (const std::string& rule : rules) {
    const std::size_t numbers = rule.find(':') + 1;
    if (rule.starts_with("images:") || rule.find_first_of(",-", numbers) == rule.npos ||
        numbers == 0) {
      words.push_back(rule);
      continue;
    }
    for (const std::string& n : listed_numbers<1>(rule.substr(numbers)))
      words.push_back(rule.substr(0, numbers) + n);
  }
  return words;
}

void set_components(Experiment& experiment, const std::string& value) {
  experiment.options.components = std::stoi(value);
  experiment.options.variance.reset();
}

void set_variance(Experiment& experiment, const std::string& value) {
  experiment.options.variance = number_in(value);
  experiment.options.components.reset();
}

void set_training(Experiment& experiment, const std::string& value) {
  using enum Protocol::Kind;
  Protocol& protocol = experiment.protocol;
  if (protocol.kind == HeldOut) {
    experiment.conditions.training = std::stoi(value);
  } else {
    const bool draws = protocol.kind == Random || protocol.kind == Half;
    protocol = with_rule(protocol, {draws ? Random : First, std::stoi(value)});
  }
}

void set_method(Experiment& experiment, const std::string& value) {
  constexpr int kAllAxes = 9999;
  RecipeOptions& options = experiment.options;
  options.method = meaning_of(value, swept_methods());
  if (value == "lda") options.fisher_axes = options.fisher_axes.value_or(kAllAxes);
  if (options.method == Method::Eigenfaces) options.fisher_axes.reset();
}

template <typename Choice, std::optional<Choice> RecipeOptions::*kField>
void set_choice(Experiment& experiment, const std::string& value) {
  experiment.options.*kField = parse_choice<Choice>(value);
}

template <int Conditions::*kField>
void set_condition(Experiment& experiment, const std::string& value) {
  experiment.conditions.*kField = std::stoi(value);
}

}  // namespace

Choices<Method> swept_methods() {
  Choices<Method> methods = choices<Method>();
  methods.emplace_back("lda", Method::Fisherfaces);
  return methods;
}

const std::vector<Setting>& settings() {
  using Value = const std::string&;
  static const std::vector<Setting> all = {
      {"preset", Message::tr("Preset"), "textbook,lighting,photos", listed_words,
       [](Experiment& e, Value value) { e.options = {parse_choice<Preset>(value)}; }},
      {"k", Message::tr("Components, k"), "5,10,20,40,80", listed_numbers<1>, set_components, true,
       true, "variance"},
      {"variance", Message::tr("Variance kept"), "0.8,0.85,0.9,0.95", listed_words, set_variance,
       true, true},
      {"neighbors", Message::tr("Neighbours"), "1,3,5,7", listed_numbers<1>,
       [](Experiment& e, Value n) { e.options.classifier = n == "1" ? "nearest" : "vote:" + n; },
       true, true, "classifier"},
      {"drop", Message::tr("Dropped components"), "0-5", listed_numbers<0>,
       [](Experiment& e, Value value) { e.options.drop = std::stoi(value); }, true, true},
      {"fisher-axes", Message::tr("Fisher axes (plain LDA)"), "1,2,5,10,20,39", listed_numbers<1>,
       [](Experiment& e, Value value) {
         e.options.method = Method::Fisherfaces;
         e.options.fisher_axes = std::stoi(value);
       },
       true, true, "method"},
      {"classifier", Message::tr("Classifier"), "nearest,vote:3,mean,subspace,svm", listed_words,
       [](Experiment& e, Value value) { e.options.classifier = value; }, false, true},
      {"distance", Message::tr("Distance"), "euclidean,manhattan,cosine,mahalanobis", listed_words,
       set_choice<Distance, &RecipeOptions::distance>, false, true},
      {"method", Message::tr("Method"), "eigenfaces,fisherfaces,lda", listed_words, set_method,
       false, true},
      {"features", Message::tr("Features"), "pixels,patches", listed_words,
       set_choice<Features, &RecipeOptions::features>},
      {"light", Message::tr("Light"), "none,equalize,tan-triggs", listed_words,
       set_choice<Light, &RecipeOptions::light>},
      {"size", Message::tr("Picture size"), "6x7,12x14,23x28,46x56", listed_words,
       [](Experiment& e, Value value) { e.options.size = parse_size(value); }},
      {"protocol", Message::tr("Split"), "first:5,half,kfold:5", listed_protocols,
       [](Experiment& e, Value value) {
         e.protocol = with_rule(e.protocol, parse_protocol(value));
       }},
      {"training", Message::tr("Training images for each person"), "1-5", listed_numbers<1>,
       set_training, true, false, "protocol"},
      {"people", Message::tr("Number of people"), "2,5,10", listed_numbers<2>,
       set_condition<&Conditions::people>, true},
      {"non-faces", Message::tr("Number of non-faces"), "20,40,80", listed_numbers<2>,
       set_condition<&Conditions::non_faces>, true},
      {"noise", Message::tr("Test noise (σ, grey levels)"), "0-100:20", listed_numbers<0>,
       set_condition<&Conditions::noise>, true},
  };
  return all;
}

const Setting& setting_named(std::string_view word) {
  if (word == "components") word = "k";
  if (word == "neighbours") word = "neighbors";
  if (word == "split") word = "protocol";
  Words words;
  for (const Setting& setting : settings()) {
    if (setting.word == word) return setting;
    words.push_back(setting.word);
  }
  refuse_word(word, words);
}

double number_in(const std::string& value) { return as_number<double>(value).value_or(0); }

SweepAxis parse_axis(std::string_view text) {
  const std::size_t sign = text.find('=');
  const Setting& setting = setting_named(trimmed(text.substr(0, sign)));
  require_option(
      sign != text.npos && !trimmed(text.substr(sign + 1)).empty(),
      Message::tr("Give its values too, as in {0}={1}.").with(setting.word, setting.usual));
  SweepAxis axis{setting.word, setting.expand(text.substr(sign + 1))};
  for (const std::string& value : axis.values) {
    Experiment trial;
    setting.apply(trial, value);
    validate(trial.options);
  }
  return axis;
}

}  // namespace eigenface
