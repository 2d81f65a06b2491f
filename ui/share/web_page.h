#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QMap>
#include <string>

#include "core/project/project.h"
#include "ui/pages/learn/lecture/lecture.h"

namespace eigenface::ui {

/// The one file that a teacher gives to students. Its markup, style and script are in web/page/.
class WebPage {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::WebPage)

 public:
  /// Trains an untrained project as the page needs it: with eigenfaces to spare, and at a size that
  /// a phone can rebuild at once. Throws `Error` (TooFewImages) if that gives no eigenface.
  static Update train(Project project, const FaceFinder& finder, const Job& job);
  /// `project` comes from `train`, and the lecture was recorded on it.
  static std::string html(const Project& project, const Lecture& lecture, const FaceFinder& finder,
                          const Job& job);
  /// For telling the user whose faces it will hold.
  static QString shown_name(const std::string& person);

 private:
  /// The faces and the basis, for `Lab` in web/page/lab.js.
  static QJsonObject lab_numbers(const Project& project, const FaceFinder& finder, const Job& job);
  /// By the names that the markup and the script give them.
  static QMap<QString, QString> words(const Project& project, const Lecture& lecture);
};

}  // namespace eigenface::ui
