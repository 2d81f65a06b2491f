// Finds the faces that a figure was asked to show.

#include <QRegularExpression>
#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/recognition/samples.h"
#include "ui/figures/figure_maker.h"

namespace eigenface::ui {

namespace {

/// An image by its name, with or without its extension and the folders above, or a person.
bool is_called(const GalleryEntry& entry, const QString& item) {
  const QString name = QString::fromStdString(entry.name);
  return item == name || item == name.section('.', 0, -2) || item.endsWith('/' + name) ||
         item == QString::fromStdString(entry.person);
}

std::vector<int> members_called(const FaceCloud& cloud, std::vector<int> members,
                                const QString& item) {
  const auto keep_if = [&](const auto& fits) {
    std::vector<int> kept;
    std::ranges::copy_if(members, std::back_inserter(kept),
                         [&](int i) { return fits(cloud.members[i].entry); });
    return kept;
  };
  std::vector<int> named = keep_if([&](const auto& entry) { return is_called(entry, item); });
  if (!named.empty()) return named;
  if (item == "each") {
    std::set<std::string> seen;
    return keep_if([&](const auto& entry) {
      return entry.person.empty() || seen.insert(entry.person).second;
    });
  }
  const QRegularExpression pattern(QRegularExpression::wildcardToRegularExpression(item));
  if (!pattern.isValid()) return {};
  return keep_if([&](const GalleryEntry& entry) {
    return pattern.match(QString::fromStdString(entry.name)).hasMatch() ||
           pattern.match(QString::fromStdString(entry.person)).hasMatch();
  });
}

}  // namespace

std::vector<int> FigureMaker::chosen_members() const {
  const QString text = spec_.text(Field::Faces);
  std::vector<int> pool = consecutive(0, cloud().size());
  std::ranges::stable_sort(pool, {}, [&](int i) { return cloud().members[i].entry.image; });
  // A name may hold a comma, or be one of our words.
  const bool is_one_name =
      !text.isEmpty() && std::ranges::any_of(cloud().members, [&](const auto& member) {
        return is_called(member.entry, text);
      });
  if (is_one_name) return members_called(cloud(), pool, text);

  QStringList items = list_items(text);
  const bool training = items.removeAll("training") > 0;
  const bool test = items.removeAll("test") > 0;
  if (training != test)
    std::erase_if(pool, [&](int i) { return cloud().members[i].held_out != test; });
  if (pool.empty()) {
    throw Error(ErrorKind::NotFound, Message::tr("There are no test images."),
                Message::tr("Train on a part of the images, as with the protocol first:5."));
  }
  if (items.isEmpty()) return pool;
  std::vector<int> chosen;
  std::set<int> seen;
  for (const QString& item : items) {
    const std::vector<int> named = members_called(cloud(), pool, item);
    if (named.empty()) {
      throw Error(
          ErrorKind::NotFound,
          Message::tr("No image or person here is called \"{0}\".").with(item.toStdString()),
          Message::tr("The names are like {0}.").with(cloud().members[pool[0]].entry.name));
    }
    std::ranges::copy_if(named, std::back_inserter(chosen),
                         [&](int i) { return seen.insert(i).second; });
  }
  return chosen;
}

}  // namespace eigenface::ui
