#include "app/window/write_figures.h"

#include <algorithm>
#include <iostream>

#include "core/base/error.h"
#include "core/base/unicode.h"
#include "core/output/output.h"
#include "core/project/enrolment.h"
#include "core/project/sharing.h"
#include "ui/document/text.h"
#include "ui/pages/learn/lecture/plan.h"
#include "ui/pages/learn/lecture/recorder.h"
#include "ui/share/web_page.h"

namespace eigenface {

namespace {

std::optional<ui::LecturePlan> named_plan(const QString& name) {
  if (name == "none") return {};
  if (name.isEmpty()) return ui::chosen_plan();
  const bool is_standard = std::ranges::count(ui::kStandardMinutes, name.toInt()) > 0;
  return is_standard ? ui::standard_plan(name.toInt()) : ui::read_plan(name);
}

/// Says who is in and who is out.
std::set<std::string> choose_people(const WebPageArguments& page, const FaceSet& faces,
                                    const Job& job) {
  std::set<std::string> named;
  for (const std::string& name : page.people) named.insert(checked_name(name));
  std::set<std::string> chosen;
  QStringList in;
  QStringList out;
  for (const PersonToShare& person : people_to_share(faces, job)) {
    const bool is_in =
        named.erase(composed(person.name)) > 0 || page.everyone || person.is_of_source;
    if (is_in) chosen.insert(person.name);
    (is_in ? in : out) << ui::WebPage::shown_name(person.name).simplified();
  }
  if (!named.empty()) {
    throw Error(ErrorKind::BadOption,
                Message::tr("Nobody called {0} is enrolled.").with(*named.begin()));
  }
  if (!in.isEmpty())
    std::cout << "The page will hold the faces of: " << in.join(", ").toStdString() << '\n';
  if (!out.isEmpty()) {
    std::cout << "Left out, being enrolled or not found in the source: "
              << out.join(", ").toStdString()
              << "\nAdd those who agree with --with-person NAME or --with-everyone.\n";
  }
  std::cout.flush();
  return chosen;
}

}  // namespace

void write_web_page(const WindowArguments& arguments, const Project& project, const Job& job) {
  const WebPageArguments& page = arguments.web_page;
  Output output{"web-page", arguments.force, {arguments.request.source}};
  output.protect(project.faces);
  output.check(page.path);
  const auto plan = named_plan(QString::fromStdString(page.lecture));

  const FaceFinder finder;
  const Update shared = ui::WebPage::train(
      only_people(project, choose_people(page, project.faces, job)), finder, job);
  for (const Message& note : shared.summary.notes)
    std::cerr << ui::translated(note).toStdString() << '\n';
  const ui::Lecture lecture = plan ? ui::record_lecture(*plan, shared.project) : ui::Lecture();
  output.write(page.path, ui::WebPage::html(shared.project, lecture, finder, job));
  std::cout << "Wrote " << page.path << ".\n";
}

}  // namespace eigenface
