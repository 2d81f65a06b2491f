#include <unicode/regex.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/unicode.h"
#include "core/sources/listing/people.h"
#include "core/sources/words.h"

namespace eigenface::listing {
namespace {

using Texts = std::vector<std::string>;

constexpr const char* kNameGaps = "._- (";

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

std::string less_gaps(std::string_view text) {
  return std::string(text.substr(0, text.find_last_not_of(kNameGaps) + 1));
}

/// Without a picture's ending, or else a word that stands in its place: `subject01.happy`.
std::string name_stem(const std::string& file) {
  const std::size_t dot = file.rfind('.');
  const bool has_ending = dot != std::string::npos && dot > 0 &&
                          file.find_first_of("_- (", dot) == std::string::npos &&
                          !is_digit_at(file, dot + 1);
  return has_ending ? file.substr(0, dot) : file;
}

std::string first_word(std::string_view stem) {
  return std::string(stem.substr(0, stem.find_first_of(kNameGaps)));
}

std::string before_any_number(std::string_view stem) {
  return less_gaps(stem.substr(0, stem.find_first_of(kDigits)));
}

std::string up_to_first_number(std::string_view stem) {
  return std::string(stem.substr(0, stem.find_first_not_of(kDigits, stem.find_first_of(kDigits))));
}

/// A dot after a digit ends a name. One after a letter may close an initial or a title.
std::string less_counter(std::string_view stem) {
  for (std::size_t i = 1; i < stem.size(); ++i) {
    if (stem[i] == '.' && is_digit_at(stem, i - 1)) stem = stem.substr(0, i);
  }
  const std::string_view numbered = stem.substr(0, stem.size() - (stem.ends_with(')') ? 1 : 0));
  const std::string_view rest = numbered.substr(0, numbered.find_last_not_of(kDigits) + 1);
  const bool has_counter = rest.size() < numbered.size() && !less_gaps(rest).empty() &&
                           (rest.ends_with('(') || rest.ends_with('_') || rest.ends_with('-'));
  return has_counter ? less_gaps(rest) : std::string(stem);
}

/// The words that follow the numbers, as in `2024-01-01_Ann`, or else the second field.
std::string after_numbers(std::string_view stem) {
  const std::string words = before_any_number(
      stem.substr(std::min(stem.find_first_not_of("0123456789._- "), stem.size())));
  if (words.size() > 2 && is_digit_at(stem, 0)) return words;
  const Texts fields = split_at(stem, kNameGaps);
  return fields.size() > 1 ? fields[1] : "";
}

/// Whether most are words such as `left` and `happy`, or codes such as `AN` and `2f`, and no names.
bool are_poses(const std::set<std::string>& fields) {
  static const Texts poses = split_at(
      "left right up down straight front frontal side profile center centre neutral normal happy "
      "glad sad angry smile smiling surprise surprised fear disgust sleepy wink open closed "
      "glasses "
      "noglasses sunglasses mask dark light leftlight rightlight centerlight male female fa fb",
      " ");
  const auto is_pose = [](const std::string& field) {
    const Texts words = words_of(field);
    return words.empty() || field.size() == 1 || (field.size() == 2 && field[1] < 'a') ||
           has_digit(field) || std::ranges::count(poses, words[0]) > 0;
  };
  return 2 * std::ranges::count_if(fields, is_pose) >= std::ssize(fields);
}

/// `7.jpg`, `img07.png` and `IMG_20240102_1200.jpg` only count or date a picture.
bool names_nobody(const std::string& stem) {
  const std::string word = before_any_number(stem);
  const std::string_view rest = std::string_view{stem}.substr(word.size());
  const Texts numbers = split_at(rest, "._- ()");
  if (numbers.empty() || (!word.empty() && !is_role(word))) return false;
  const bool is_dated = !word.empty() && numbers[0].starts_with("20") &&
                        (numbers[0].size() == 8 || (numbers[0].size() == 4 && numbers.size() > 3));
  return is_dated || (numbers.size() == 1 && is_whole_number(numbers[0]));
}

/// Takes off the fields with which all begin, such as `User.`, and returns them.
std::string take_shared_start(Texts& stems) {
  std::string_view shared = stems[0];
  for (const std::string& stem : stems) {
    while (!stem.starts_with(shared)) shared.remove_suffix(1);
  }
  const std::string start(shared.substr(0, shared.find_last_of("._- ") + 1));
  for (std::string& stem : stems) stem.erase(0, start.size());
  return start;
}

/// Whether most pictures are of people who have several, and at least `least` people do.
bool forms_groups(const Texts& people, int least) {
  std::map<std::string_view, int> counts;
  for (const std::string& person : people) ++counts[person];
  counts.erase("");
  int groups = 0, grouped = 0;
  for (const auto& [person, count] : counts) {
    groups += count > 1 ? 1 : 0;
    grouped += count > 1 ? count : 0;
  }
  return counts.size() > 1 && groups >= least && 2 * grouped >= std::ssize(people);
}

/// What a finer reading adds to the names of a coarser one: `Lee`, of `Ann_Lee` and `Ann`.
struct Additions {
  std::set<std::pair<std::string, std::string>> pairs;  ///< Each coarse name with each of its own.
  std::set<std::string> fields;
  bool extend_all = true;  ///< No name gets shorter.
  bool are_numbers = true;
  bool are_capitalised = true;
  bool are_everywhere = true;
  bool are_attached = true;  ///< As in `ann2`, or after a mere tag, as in `m-012`.
  bool follow_a_dot = true;
};

Additions additions_of(const Texts& coarse, const Texts& fine) {
  Additions added;
  for (std::size_t i = 0; i < fine.size(); ++i) {
    const std::string rest = fine[i].substr(std::min(coarse[i].size(), fine[i].size()));
    const Texts words = split_at(rest, kNameGaps);
    added.extend_all &= fine[i].empty() || fine[i].starts_with(coarse[i]);
    added.are_everywhere &= !words.empty();
    if (words.empty()) continue;
    added.pairs.emplace(coarse[i], words[0]);
    added.fields.insert(words[0]);
    added.are_numbers &= is_digit_at(words[0], 0);
    added.are_capitalised &= words[0][0] >= 'A' && words[0][0] <= 'Z' && words[0].back() >= 'a';
    added.are_attached &= is_digit_at(rest, 0) || coarse[i].size() == 1;
    added.follow_a_dot &= rest[0] == '.';
  }
  return added;
}

enum class Winner { Coarse, Fine, Neither };

/// What is added is a part of the name, unless it counts pictures, or comes again with person after
/// person, as a pose or a sitting does.
Winner weigh_names(const Texts& coarse, const Texts& fine, const Texts& stems) {
  const Additions added = additions_of(coarse, fine);
  const bool is_tagged = std::ranges::all_of(coarse, [](auto& name) { return name.size() == 1; });
  if (added.fields.empty() || !added.extend_all) return Winner::Coarse;
  if (group_alike(coarse, fine))
    return added.are_numbers && added.follow_a_dot ? Winner::Coarse : Winner::Fine;
  if (added.are_numbers && fine == stems && !is_tagged) return Winner::Coarse;
  if (added.are_numbers && added.are_attached) return Winner::Fine;
  const std::size_t pairs = added.pairs.size(), fields = added.fields.size();
  const bool recur = pairs >= 2 * fields && fields <= 2 * distinct(coarse);
  // `Ann.101` and `Ann.102` are two people, or two days.
  if (added.are_numbers) return recur || !added.are_everywhere ? Winner::Coarse : Winner::Neither;
  // Surnames recur too, but not with most first names.
  const bool are_shared = 2 * pairs >= 3 * fields && 2 * pairs > fields * distinct(coarse);
  const bool tell_pictures_apart = !forms_groups(fine, 1) && forms_groups(coarse, 2);
  if (!are_shared && !tell_pictures_apart) return Winner::Fine;
  const bool is_numbered = has_digit(coarse[0]);
  const bool are_no_names =
      is_numbered || are_poses(added.fields) || (!are_shared && !added.are_capitalised);
  return (recur || tell_pictures_apart) && are_no_names ? Winner::Coarse : Winner::Neither;
}

/// Of the readings that fit, from the coarsest on, leaves those that no other explains better.
void thin_out(std::vector<Reading>& readings, const Texts& stems) {
  std::ranges::stable_sort(readings, {}, [](const Reading& one) { return distinct(one.people); });
  for (auto fine = readings.begin(); fine != readings.end(); ++fine) {
    for (auto coarse = fine; fine->fits && coarse != readings.begin();) {
      if (!(--coarse)->fits) continue;
      const Winner winner = weigh_names(coarse->people, fine->people, stems);
      if (winner == Winner::Coarse) fine->fits = false;
      if (winner == Winner::Fine) coarse->fits = false;
    }
  }
}

NeedsChoice bad_pattern(const Message& cause) {
  return {"person",
          {ErrorKind::BadOption, cause,
           Message::tr("Put brackets around the person's part of the name, as in --person '^(...)' "
                       "for its first three characters.")}};
}

}  // namespace

std::string plain_person(std::string_view file_name) {
  return less_counter(file_name.substr(0, file_name.find('.')));
}

std::vector<Reading> readings_of_names(const std::vector<std::string>& names, bool is_wary) {
  Texts stems;
  for (const std::string& name : names) stems.push_back(name_stem(name));
  const auto most = [&](const auto& holds) {
    return 2 * std::ranges::count_if(stems, holds) > std::ssize(stems);
  };
  if (most(names_nobody)) return {};
  const std::string start = take_shared_start(stems);
  const auto by = [&](const char* value, Message title, std::string (*scheme)(std::string_view)) {
    Reading reading{value, std::move(title)};
    for (const std::string& stem : stems) {
      const std::string person = scheme(stem);
      reading.people.push_back(is_role(person) ? "" : person);
    }
    reading.fits = forms_groups(reading.people, is_wary ? 2 : 1);
    return reading;
  };
  Reading words = by("words", Message::tr("Each file's name before any number"), before_any_number);
  Reading whole = by("name", Message::tr("Each file's name without its counter"), less_counter);
  // Names need not come in groups if they are words, or if a counter says that they might.
  if (!is_wary && distinct(whole.people) > 1) {
    whole.fits |= most([](const std::string& stem) {
      return stem.size() > 1 && before_any_number(stem) == less_counter(stem) && !is_role(stem);
    });
    whole.fits |= distinct(whole.people) < stems.size() &&
                  most([](const std::string& stem) { return less_counter(stem) != stem; });
  }
  std::vector<Reading> readings{
      by("first-word", Message::tr("The first word of each file's name"), first_word),
      std::move(words),
      by("first-number", Message::tr("Each file's name up to its first number"),
         up_to_first_number),
      std::move(whole)};
  thin_out(readings, stems);

  // After a number that only counts the files may come a name, or another number: `21_3.jpg`.
  Reading second =
      by("after-number", Message::tr("What follows the number in each file's name"), after_numbers);
  const bool has_rival = std::ranges::any_of(readings, &Reading::fits);
  const bool are_names = !are_poses({second.people.begin(), second.people.end()});
  second.fits =
      std::ranges::all_of(stems, [](auto& stem) { return is_whole_number(first_word(stem)); }) &&
      (are_names ? second.fits && (has_rival || !is_wary)
                 : !has_rival && forms_groups(second.people, 2) &&
                       std::ranges::all_of(second.people, has_digit));
  for (Reading& reading : readings) {
    for (std::string& person : reading.people) {
      // The person of `User.3.2` is 3, but that of `Dr. Lee` is no mere Lee.
      if (!person.empty() && !(start.ends_with('.') && is_digit_at(person, 0)))
        person.insert(0, start);
    }
  }
  readings.push_back(std::move(second));
  std::erase_if(readings, [](const Reading& reading) { return distinct(reading.people) < 2; });
  return readings;
}

void name_by_pattern(FaceSet& faces, const std::string& pattern) {
  constexpr int kMostThousandsOfSteps = 100;
  UErrorCode status = U_ZERO_ERROR;
  icu::RegexMatcher matcher(icu::UnicodeString::fromUTF8(composed(pattern)), 0, status);
  matcher.setTimeLimit(kMostThousandsOfSteps, status);
  const bool wants_path = pattern.find('/') != std::string::npos;
  for (FaceImage& image : faces.images) {
    const auto name = icu::UnicodeString::fromUTF8(
        wants_path ? image.name : image.name.substr(image.name.find_last_of("/\\") + 1));
    image.person.clear();
    if (U_SUCCESS(status) && matcher.reset(name).find(status)) {
      matcher.group(std::min(matcher.groupCount(), 1), status).toUTF8String(image.person);
    }
    if (U_FAILURE(status)) {
      throw bad_pattern(
          Message::tr("“{0}” is not a usable regular expression.").with(composed(pattern)));
    }
  }
  const auto missed = std::ranges::count(faces.images, "", &FaceImage::person);
  if (missed == 0) return;
  const Message cause = Message::tr("“{0}” finds no person in {1} of {2} names, such as {3}.")
                            .with(composed(pattern), missed, faces.size(),
                                  std::ranges::find(faces.images, "", &FaceImage::person)->name);
  if (missed == faces.size()) throw bad_pattern(cause);
  faces.notes.push_back(cause);
}

}  // namespace eigenface::listing
