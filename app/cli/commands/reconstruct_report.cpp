#include <fmt/format.h>

#include <cmath>
#include <map>

#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/output/paths.h"
#include "core/reconstruction/series.h"
#include "core/sources/import.h"

namespace eigenface::cli {
namespace {

using PictureGroup = std::vector<const RebuiltPicture*>;

/// By source, and within one by how well the model knows them.
std::map<std::pair<std::string, Familiarity>, PictureGroup> groups_of(
    const Rebuilding& rebuilding) {
  std::map<std::pair<std::string, Familiarity>, PictureGroup> groups;
  for (const RebuiltPicture& picture : rebuilding.pictures)
    groups[{picture.source, picture.framed.familiarity}].push_back(&picture);
  return groups;
}

/// The errors over all the group's pixels together, at each k.
Json series_of(const PictureGroup& group, const std::vector<int>& counts) {
  const auto mean = [&](auto error_of) {
    double sum = 0;
    for (const RebuiltPicture* picture : group) sum += error_of(*picture);
    return sum / static_cast<double>(group.size());
  };
  Json series = Json::array();
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const double mse = mean([i](const auto& picture) { return picture.mse[i]; });
    Json errors{{"components", counts[i]},
                {"mse", mse},
                {"rmse", std::sqrt(mse)},
                {"psnr", or_null(psnr_of(mse))}};
    if (!group.front()->hidden_mse.empty()) {
      errors["hidden_rmse"] =
          std::sqrt(mean([i](const auto& picture) { return picture.hidden_mse[i]; }));
      errors["mean_face_rmse"] =
          std::sqrt(mean([](const auto& picture) { return picture.mean_face_mse; }));
    }
    series.push_back(std::move(errors));
  }
  return series;
}

/// Each figure's name beside its value.
Rows error_rows(const Json& errors, const std::string& unit) {
  const auto levels = [&](const char* key) {
    return fmt::format("{:.4f}{}", errors[key].get<double>(), unit);
  };
  const Json& psnr = errors["psnr"];
  Rows rows{{"Components", errors["components"].dump()},
            {"MSE", fmt::format("{:.3f}", errors["mse"].get<double>())},
            {"RMSE", levels("rmse")},
            {"PSNR", psnr.is_null() ? "exact" : fmt::format("{:.2f} dB", psnr.get<double>())}};
  if (errors.contains("hidden_rmse")) {
    rows.push_back({"RMSE where hidden", levels("hidden_rmse")});
    rows.push_back({"The mean face's there", levels("mean_face_rmse")});
  }
  return rows;
}

}  // namespace

Json to_json(const Rebuilding& rebuilding) {
  PictureGroup all;
  for (const RebuiltPicture& picture : rebuilding.pictures) all.push_back(&picture);
  const Json series = series_of(all, rebuilding.counts);
  Json json = series.back();
  json["series"] = series;
  for (const auto& [key, group] : groups_of(rebuilding)) {
    json["groups"].push_back({{"source", text_or_null(key.first)},
                              {"group", name_of(key.second)},
                              {"images", group.size()},
                              {"series", series_of(group, rebuilding.counts)}});
  }
  for (const RebuiltPicture* picture : all) {
    json["results"].push_back({{"image", picture->framed.name},
                               {"group", name_of(picture->framed.familiarity)},
                               {"series", series_of({picture}, rebuilding.counts)}});
  }
  return json;
}

std::string to_text(const Rebuilding& rebuilding) {
  std::string text;
  for (const auto& [key, group] : groups_of(rebuilding)) {
    const Json series = series_of(group, rebuilding.counts);
    if (rebuilding.pictures.size() > 1) {
      text += fmt::format("{}{}{}: {} image{}\n", text.empty() ? "" : "\n",
                          key.first.empty() ? "" : printable(key.first) + ", ", name_of(key.second),
                          group.size(), group.size() == 1 ? "" : "s");
    } else if (series.size() == 1) {
      return tabulate(error_rows(series[0], " grey levels"));
    }
    Rows table(series.size() + 1);
    for (std::size_t i = 0; i < series.size(); ++i) {
      for (const std::vector<std::string>& figure : error_rows(series[i], "")) {
        if (i == 0) table[0].push_back(figure[0]);
        table[i + 1].push_back(figure[1]);
      }
    }
    text += tabulate(table);
  }
  return text;
}

Sheet to_sheet(const Rebuilding& rebuilding) {
  Sheet sheet{{"group", "source", "images"}};
  for (const auto& [key, group] : groups_of(rebuilding)) {
    for (const Json& errors : series_of(group, rebuilding.counts)) {
      sheet.rows.push_back({name_of(key.second), shared_path(absolute_source(key.first)),
                            static_cast<double>(group.size())});
      for (const auto& item : errors.items()) {
        if (sheet.rows.size() == 1) sheet.columns.push_back(item.key());
        sheet.rows.back().push_back(
            item.value().is_null() ? Sheet::Cell("") : Sheet::Cell(item.value().get<double>()));
      }
    }
  }
  return sheet;
}

}  // namespace eigenface::cli
