#include "ui/shell/import/import_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QScrollArea>
#include <algorithm>

#include "ui/document/text.h"
#include "ui/shell/import/choices_form.h"
#include "ui/shell/import/people_preview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

namespace {

/// Long enough to type the next character.
constexpr std::chrono::milliseconds kTypingPause(120);

QString counts_of(const FaceSet& faces) {
  QStringList counts{ImportDialog::tr("Faces: %1").arg(faces.size()),
                     ImportDialog::tr("People: %1").arg(people_of(faces).size())};
  const Size size = faces.images.front().original->size;
  if (std::ranges::all_of(faces.images,
                          [&](const FaceImage& image) { return image.original->size == size; })) {
    counts << ImportDialog::tr("%1 × %2 pixels").arg(size.width).arg(size.height);
  }
  if (const auto held_out = std::ranges::count(faces.images, true, &FaceImage::held_out)) {
    counts << ImportDialog::tr("Held out: %1").arg(held_out);
  }
  if (!faces.skipped.empty()) counts << ImportDialog::tr("Skipped: %1").arg(faces.skipped.size());
  return counts.join("   ·   ");
}

}  // namespace

ImportDialog::ImportDialog(QWidget* window, int threads, Import import)
    : QDialog(window),
      import_(std::move(import)),
      tasks_(threads),
      reading_(tasks_, kTypingPause),
      form_(new ChoicesForm(import_.options)),
      preview_(new PeoplePreview),
      counts_(make_label({}, TextRole::Heading)),
      notes_(make_paragraph({}, TextRole::Muted)),
      failure_(new Banner),
      open_(make_primary_button("import_open", tr("Open"))) {
  setWindowTitle(tr("Open %1").arg(QFileInfo(QString::fromStdString(import_.source)).fileName()));
  counts_->setObjectName("import_counts");
  notes_->setObjectName("import_notes");
  failure_->set_closable(false);
  auto* scroller = new QScrollArea;
  scroller->setWidget(preview_);
  scroller->setWidgetResizable(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  buttons->addButton(open_, QDialogButtonBox::AcceptRole);
  open_->setDefault(true);

  auto* result = new QVBoxLayout;
  result->addWidget(counts_);
  result->addWidget(failure_);
  result->addWidget(scroller, 1);
  result->addWidget(notes_);
  auto* options = new QVBoxLayout;
  options->addWidget(make_label(tr("How to read it"), TextRole::Heading));
  options->addWidget(form_);
  options->addStretch();
  options->addWidget(buttons);
  const int line = fontMetrics().height();
  form_->setFixedWidth(14 * line);
  auto* columns = new QHBoxLayout(this);
  columns->setContentsMargins(20, 16, 20, 16);
  columns->setSpacing(kGap);
  columns->addLayout(result, 1);
  columns->addLayout(options);
  resize(QSize(58 * line, 36 * line).boundedTo(window->size() * 0.92));

  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(form_, &ChoicesForm::changed, this, &ImportDialog::revise);
  reading_.on_failure = [this](const QString& explanation) { show_failure(explanation); };
  show_import();
}

void ImportDialog::revise() try {
  // What is opened must be what is shown.
  open_->setEnabled(false);
  reading_.start(
      tr("Reading"),
      [earlier = import_, options = with_choices(import_.options, form_->choices())](
          const Job& job) { return revise_import(earlier, options, job); },
      [this](Import revised) {
        import_ = std::move(revised);
        show_import();
      });
} catch (const Error& error) {
  reading_.cancel();
  show_failure(explained(error));
}

void ImportDialog::show_import() {
  form_->show_import(import_);
  preview_->show_faces(import_.faces);
  QStringList notes;
  for (const Message& note : import_.faces.notes) notes << translated(note);
  notes_->setText(form_->naming_controls(notes.join(' ')));
  notes_->setVisible(!notes.isEmpty());
  if (const std::optional<Error>& error = import_.failure) {
    counts_->setText(tr("No faces yet"));
    return show_failure(explained(Error(error->kind(), error->cause(), error->remedy())));
  }
  counts_->setText(counts_of(import_.faces));
  failure_->hide();
  open_->setEnabled(true);
}

void ImportDialog::show_failure(const QString& explanation) {
  failure_->show_notice(Tone::Warning, form_->naming_controls(explanation));
  open_->setEnabled(false);
}

void show_import_preview(QWidget* window, const Tasks& tasks, Import import,
                         std::function<void(FaceSet)> accepted, std::function<void()> cancelled) {
  auto* dialog = new ImportDialog(window, tasks.threads(), std::move(import));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QDialog::accepted, window,
                   [dialog, accepted = std::move(accepted)] { accepted(dialog->faces()); });
  QObject::connect(dialog, &QDialog::rejected, window, std::move(cancelled));
  dialog->open();
}

}  // namespace eigenface::ui
