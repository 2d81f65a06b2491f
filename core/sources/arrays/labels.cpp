#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/base/unicode.h"
#include "core/sources/arrays/faces.h"
#include "core/sources/words.h"

namespace eigenface::arrays {
namespace {

using People = std::vector<std::string>;

/// Empty unless it is a vector of whole numbers.
std::vector<double> whole_numbers(const Array& array) {
  std::vector<double> numbers;
  if (!array.numbers.read || !array.is_vector() || array.count() > limits::kSourceEntries)
    return {};
  for (std::int64_t i = 0; i < array.count(); ++i) {
    numbers.push_back(array.numbers[i]);
    if (std::isfinite(numbers[i]) && numbers[i] != std::floor(numbers[i])) return {};
  }
  return numbers;
}

/// Labels from 0 or from 1 may be places in a vector of names, as in scikit-learn's `target_names`.
People with_names(const std::vector<double>& numbers, std::span<const Array> arrays) {
  People people;
  for (const double number : numbers) people.push_back(number_as_label(number));
  if (std::ranges::count(people, "") > 0) return people;
  const auto [lowest, highest] = std::ranges::minmax(numbers);
  const double first = lowest == 0 ? 0 : 1;
  for (const Array& names : arrays) {
    if (lowest < 0 || highest - first + 1 != static_cast<double>(names.texts.size()) ||
        names.texts.size() == numbers.size() || distinct(names.texts) < names.texts.size() ||
        ascii_lower_case(names.name).find("name") == std::string::npos) {
      continue;
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      people[i] = names.texts[static_cast<std::size_t>(numbers[i] - first)];
    }
    break;
  }
  return people;
}

/// `nfaces` = 64, 62, ... says that the first 64 faces are one person.
People by_counts(const std::vector<double>& counts, std::int64_t total) {
  People people;
  for (std::size_t person = 0; person < counts.size(); ++person) {
    if (!(counts[person] >= 1 && counts[person] <= static_cast<double>(total - std::ssize(people))))
      return {};
    people.insert(people.end(), static_cast<std::size_t>(counts[person]),
                  std::to_string(person + 1));
  }
  return counts.size() > 1 ? people : People{};
}

People by_one_hot(const Array& array, std::int64_t count) {
  if (!array.numbers.read || array.shape.size() != 2 || array.is_vector()) return {};
  const bool in_rows = array.shape[0] == count;
  if (!in_rows && array.shape[1] != count) return {};
  const std::int64_t classes = array.count() / count;
  const bool is_contiguous = in_rows != array.by_columns;
  People people(count);
  for (std::int64_t face = 0; face < count; ++face) {
    for (std::int64_t k = 0; k < classes; ++k) {
      const double value = array.numbers[is_contiguous ? face * classes + k : k * count + face];
      if (value == 0) continue;
      if (value != 1 || !people[face].empty()) return {};
      people[face] = std::to_string(k + (array.by_columns ? 1 : 0));
    }
    if (people[face].empty()) return {};
  }
  return people;
}

/// Such as `isTest` or `train_mask`: noughts and ones, named for a part and not for labels.
bool is_part_mask(const Array& array) {
  const std::vector<double> numbers = whole_numbers(array);
  return part_named(array.name) != Part::None && !is_label_name(array.name) &&
         std::set(numbers.begin(), numbers.end()) == std::set{0.0, 1.0} &&
         std::ranges::any_of(words_of(array.name), [](const std::string& word) {
           return word.starts_with("is") || word == "mask" || word == "flag" || word == "idx";
         });
}

People people_in(const Array& array, std::int64_t count, std::span<const Array> arrays) {
  if (!array.texts.empty()) {
    // A name that comes again is no heading. A number may be: pandas writes 0.
    const std::string& first = array.texts[0];
    const bool has_heading = array.may_have_heading && std::ssize(array.texts) > count &&
                             (first == "0" || std::ranges::count(array.texts, first) == 1);
    return {array.texts.begin() + (has_heading ? 1 : 0), array.texts.end()};
  }
  const std::vector<double> numbers = whole_numbers(array);
  if (numbers.empty()) return by_one_hot(array, count);
  return std::ssize(numbers) == count ? with_names(numbers, arrays) : by_counts(numbers, count);
}

bool is_fraction(const std::string& label) {
  return label.find('.') != std::string::npos &&
         label.find_first_not_of("-.0123456789") == std::string::npos;
}

/// Ages and poses may group the faces too.
bool describes_faces(const Reading& candidate) {
  constexpr std::string_view kTraits[] = {"age",  "gender", "sex",   "race",       "ethnicity",
                                          "pose", "light",  "angle", "expression", "emotion"};
  const std::vector<std::string> words = words_of(candidate.value);
  return !words.empty() && is_one_of(words.back(), kTraits);
}

/// 0 for what is not taken unless it is asked for.
int likelihood(const Reading& candidate, const FaceBlock& block) {
  const Part part = part_named(candidate.value);
  if (part != Part::None && part_named(block.array->name) != Part::None &&
      part != part_named(block.array->name))
    return 0;
  const std::size_t people = distinct(candidate.people);
  const bool groups = people > 1 && people < candidate.people.size() &&
                      std::ranges::none_of(candidate.people, is_fraction);
  const bool is_named = is_label_name(candidate.value.substr(candidate.value.rfind('/') + 1));
  if (is_named && groups) return part == part_named(block.array->name) ? 5 : 4;
  if (!block.labellings.empty() && candidate.value == block.labellings[0].value) {
    return groups || part_named(block.array->name) == Part::Test ? 3 : 0;
  }
  if (groups) return describes_faces(candidate) ? 1 : 2;
  // A test part may well show each person once.
  return is_named && part != Part::None ? 1 : 0;
}

}  // namespace

std::set<std::int64_t> label_counts(std::span<const Array> arrays) {
  std::set<std::int64_t> counts;
  for (const Array& array : arrays) {
    if (!array.texts.empty() || !whole_numbers(array).empty()) counts.insert(array.count());
  }
  return counts;
}

std::vector<Reading> labellings_for(const FaceBlock& block, std::span<const Array> arrays) {
  std::vector<Reading> found = block.labellings;
  for (const Array& array : arrays) {
    People people = people_in(array, std::ssize(block.faces), arrays);
    if (people.size() != block.faces.size() || marks_parts(people) || is_part_mask(array)) continue;
    found.push_back({array.name, Message::tr("“{0}”").with(array.name), std::move(people)});
  }
  std::vector<int> ranks;
  for (const Reading& candidate : found) ranks.push_back(likelihood(candidate, block));
  const auto best = std::ranges::max_element(ranks);
  // Several traits are a table about the faces, and not rival ways to name them.
  const bool are_traits = best != ranks.end() && *best == 1 && std::ranges::count(ranks, 1) > 1;
  for (std::size_t i = 0; i < found.size(); ++i) {
    const Reading& first = found[best - ranks.begin()];
    found[i].fits = ranks[i] == *best && *best > 0 && !are_traits &&
                    (&found[i] == &first || !group_alike(found[i].people, first.people));
  }
  return found;
}

std::vector<std::string> labels_for(std::int64_t count, const Array& array) {
  People people = people_in(array, count, {});
  if (std::ssize(people) == count) return people;
  throw NeedsChoice(
      "labels",
      {ErrorKind::BadOption,
       Message::tr("{0} does not give a label to each of the {1} faces.")
           .with(described(array), count),
       Message::tr("Give --labels a file with one label for each, or use --per-person.")});
}

std::vector<bool> marked_for_test(std::int64_t count, std::span<const Array> arrays) {
  std::vector<bool> marks(count);
  for (const Array& array : arrays) {
    if (array.count() == count && is_part_mask(array)) {
      const double test = part_named(array.name) == Part::Test ? 1 : 0;
      for (std::int64_t i = 0; i < count; ++i) marks[i] = array.numbers[i] == test;
    }
    if (std::ssize(array.texts) != count || !marks_parts(array.texts)) continue;
    for (std::int64_t i = 0; i < count; ++i) marks[i] = part_named(array.texts[i]) == Part::Test;
  }
  return marks;
}

}  // namespace eigenface::arrays
