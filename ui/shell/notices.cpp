#include "ui/shell/notices.h"

#include <QDir>
#include <QSettings>
#include <QStatusBar>

#include "core/project/heads.h"
#include "core/recognition/comparison.h"
#include "core/recognition/preparation.h"
#include "ui/document/text.h"
#include "ui/shell/file_menu.h"
#include "ui/widgets/banner.h"

namespace eigenface::ui {

Notices::Notices(MainWindow& window) : QObject(&window), window_(window) {
  connect(&document_.tasks(), &Tasks::failed, this, [this](const QString& explanation) {
    say([explanation](Banner& banner) { banner.show_notice(Tone::Error, explanation); });
    failure_ = explanation;
  });
  connect(&document_, &Document::changed, this, &Notices::follow);
  connect(&document_, &Document::enrolled, this, &Notices::report_enrolment);
  connect(&window.storage(), &Storage::changed_on_disk, this, &Notices::report_changed_file);
  connect(&window.storage(), &Storage::saved, this, [this](const QString& path) {
    window_.banner().hide();
    window_.statusBar()->showMessage(tr("Saved %1").arg(path), 5000);
  });
}

void Notices::say(std::function<void(Banner&)> write) {
  write_ = std::move(write);
  write_(window_.banner());
  said_ = window_.banner().text();
}

void Notices::repeat(const QString& shown) {
  if (write_ && shown == said_) say(write_);
}

void Notices::follow(Changes changes) {
  Banner& banner = window_.banner();
  if (changes == Change::Edited && banner.text() == std::exchange(failure_, {})) banner.hide();
  if (!(changes & Change::Opened)) return;
  banner.hide();
  offer_photos_preset();
  offer_patches();
  offer_trimming();
}

void Notices::greet() {
  if (offer_recovery() || !document_.project().faces.generated) return;
  if (QSettings().value("greeted").toBool()) return;
  QSettings().setValue("greeted", true);
  say([this](Banner& banner) {
    banner.show_notice(Tone::Info,
                       tr("These faces are generated. For real ones, drop a folder or a "
                          "zip here, or fetch the classic AT&T set."));
    banner.add_action("download_att", tr("Download (3.8 MB)"),
                      [this] { window_.file_menu().open_att(); });
  });
}

bool Notices::offer_recovery() {
  const QString folder = Recovery::abandoned().value(0);
  if (folder.isEmpty()) return false;
  say([this, folder](Banner& banner) {
    banner.show_notice(Tone::Warning,
                       tr("Eigenface Lab stopped before some changes to your faces were saved."));
    banner.add_action("restore", tr("Restore them"), [this, folder] {
      window_.file_menu().after_saving_work([this, folder] { window_.storage().restore(folder); });
    });
    banner.add_action("discard_recovery", tr("Delete them"), [this, folder] {
      QDir(folder).removeRecursively();
      offer_recovery();
    });
  });
  return true;
}

void Notices::offer_photos_preset() {
  const Project& project = document_.edited();
  inspecting_.cancel();
  if (project.model || project.faces.generated || project.faces.images.empty() ||
      project.options.preset == Preset::Photos || project.options.crop) {
    return;
  }
  inspecting_.start(
      {},
      [faces = project.faces, finder = document_.finder()](const Job&) {
        return looks_uncropped(faces, *finder);
      },
      [this](bool uncropped) {
        if (!window_.banner().isHidden() || document_.edited().options.preset == Preset::Photos)
          return;
        if (!uncropped) return offer_lighter_size();
        say([this](Banner& banner) {
          banner.show_notice(Tone::Info, tr("These look like uncropped photos. Eigenfaces work far "
                                            "better on faces that are found and aligned."));
          banner.add_action("use_photos", tr("Use the Photos preset"),
                            [this] { document_.set_options({.preset = Preset::Photos}); });
        });
      });
}

void Notices::offer_lighter_size() {
  const auto size = lighter_size(document_.edited().faces, document_.edited().options);
  if (!size) return;
  say([this, size](Banner& banner) {
    banner.show_notice(
        Tone::Info,
        tr("Whole pictures this large take much memory, and make a very large project."));
    const QString label = tr("Train at %1").arg(QString::fromStdString(to_string(*size)));
    banner.add_action("use_lighter_size", label, [this, size] {
      RecipeOptions options = document_.edited().options;
      options.size = size;
      document_.set_options(options);
    });
  });
}

void Notices::offer_patches() {
  const Model* model = document_.model();
  if (!model || model->recipe.crop != Crop::Face || !uses_weights(model->recipe) ||
      document_.edited().options.features || document_.edited().imported) {
    return;
  }
  say([this](Banner& banner) {
    banner.show_notice(Tone::Info, tr("This project compares faces pixel by pixel. Patches "
                                      "recognise people far better in photos from other days."));
    banner.add_action("use_patches", tr("Retrain with patches"), [this] {
      RecipeOptions options = document_.edited().options;
      options.features = Features::Patches;
      document_.set_options(options);
    });
  });
}

void Notices::offer_trimming() {
  trimming_.cancel();
  if (!holds_whole_photos(document_.edited())) return;
  say([this](Banner& banner) {
    banner.show_notice(Tone::Info, tr("This project holds whole photos, with anyone else who is in "
                                      "them. It needs only the heads."));
    banner.add_action("trim_photos", tr("Keep only the heads"), [this] { trim_photos(); });
  });
}

void Notices::trim_photos() {
  const std::vector<FaceImage> photos = document_.edited().faces.images;
  trimming_.start(
      tr("Keep only the heads"),
      [photos, finder = document_.finder()](const Job& job) {
        std::vector<Message> notes;
        return only_heads(photos, Crop::None, *finder, notes, job);
      },
      [this, photos](const std::vector<FaceImage>& heads) {
        Project project = document_.edited();  // It may have been edited meanwhile.
        for (FaceImage& image : project.faces.images) {
          const auto photo = std::ranges::find(photos, image.original, &FaceImage::original);
          if (photo != photos.end()) take_picture(image, heads[photo - photos.begin()]);
        }
        document_.edit(tr("Keep only the heads"), std::move(project));
      });
}

void Notices::report_enrolment(const Newcomer& newcomer) {
  say([this, newcomer](Banner& banner) {
    const QStringList remarks = translated(newcomer.skipped) + translated(newcomer.warnings);
    if (newcomer.images.empty())
      return banner.show_notes(Tone::Warning, QStringList{tr("No picture was added.")} + remarks);
    const QString person = QString::fromStdString(newcomer.images[0].person);
    const QString added =
        tr("Pictures added to %1: %2.").arg(person, QString::number(newcomer.images.size()));
    banner.show_notes(remarks.isEmpty() ? Tone::Success : Tone::Warning,
                      QStringList{added} + remarks);
    banner.add_undo("undo_picture", document_.history());
    if (is_demo(QString::fromStdString(document_.edited().faces.source)))
      banner.add_action("own_project", tr("Start a project of my own"),
                        [this] { window_.start_friends(); });
  });
}

void Notices::report_changed_file() {
  say([this, &storage = window_.storage()](Banner& banner) {
    banner.show_notice(Tone::Warning,
                       tr("Another program has changed or removed “%1”.").arg(storage.name()));
    banner.add_action("reload",
                      storage.has_unsaved_work() ? tr("Reload and lose my changes") : tr("Reload"),
                      [&storage] { storage.open(storage.path()); });
    banner.add_action("save_copy", tr("Save mine as…"), [this] { window_.file_menu().save_as(); });
    banner.add_action("overwrite", tr("Overwrite it"),
                      [&storage] { storage.save(storage.path(), Storage::IfChanged::Overwrite); });
  });
}

}  // namespace eigenface::ui
