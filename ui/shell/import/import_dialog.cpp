#include "ui/shell/import/import_dialog.h"

#include <QFileInfo>

#include "ui/document/text.h"
#include "ui/shell/import/people_preview.h"
#include "ui/widgets/card.h"
#include "ui/widgets/manual/manual.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

ImportDialog::ImportDialog(QWidget* window, int threads, Import import)
    : QDialog(window), import_(std::move(import)), tasks_(threads) {
  setWindowTitle(tr("Open %1").arg(QFileInfo(QString::fromStdString(import_.source)).fileName()));
  setAttribute(Qt::WA_DeleteOnClose);
  offer_manual(this, "inputs.md");
  failure_->set_closable(false);
  faces_->setWidgetResizable(true);
  QWidget* buttons = make_dialog_buttons(this, on_click(open_, this, &QDialog::accept));

  const int line = fontMetrics().height();
  form_->setFixedWidth(14 * line);
  QLabel* heading = make_label(tr("How to read it"), TextRole::Heading);
  setLayout(make_row({{make_column({counts_, failure_, {faces_, 1}, notes_}), 1},
                      make_column({heading, form_, Stretch{}, buttons})},
                     kGap));
  layout()->setContentsMargins(20, 16, 20, 16);
  resize(QSize(58 * line, 36 * line).boundedTo(window->size() * 0.92));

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
  constexpr int kPreviewedPeople = 20;
  faces_->setWidget(new Card({}, PeoplePreview::rows_of(import_.faces, kPreviewedPeople)));
  const QStringList notes = translated(import_.faces.notes);
  notes_->setText(form_->naming_controls(notes.join(' ')));
  notes_->setVisible(!notes.isEmpty());
  if (import_.failure && !import_.failure->readings.empty()) return try_readings();
  if (const std::optional<NeedsChoice>& error = import_.failure) {
    counts_->setText(tr("No faces yet"));
    return show_failure(explained(Error(error->kind(), error->cause(), error->remedy())));
  }
  counts_->setText(PeoplePreview::counts_of(import_.faces));
  failure_->hide();
  open_->setEnabled(true);
}

void ImportDialog::try_readings() {
  counts_->setText(tr("It can be read in several ways. Which is right?"));
  failure_->hide();
  open_->setEnabled(false);
  const auto try_each = [import = import_](const Job& job) {
    constexpr std::size_t kMostTried = 6;
    std::vector<std::pair<Reading, Import>> tried;
    for (const Reading& reading : import.failure->readings) {
      if (tried.size() == kMostTried) break;
      const auto options = with_choices(import.options, {{import.failure->option, reading.value}});
      tried.emplace_back(reading, revise_import(import, options, job));
    }
    return tried;
  };
  reading_.start(tr("Reading"), try_each, [this](const auto& tried) {
    QBoxLayout* cards = make_column({});
    for (const auto& [reading, import] : tried)
      cards->addWidget(make_reading_card(reading, import));
    cards->addStretch();
    faces_->setWidget(make_panel(cards));
  });
}

QWidget* ImportDialog::make_reading_card(const Reading& reading, const Import& tried) {
  const QString value = QString::fromStdString(reading.value);
  QPushButton* button = make_button("read_" + value, tr("Read it this way"));
  button->setAutoDefault(false);
  button->setAccessibleDescription(translated(reading.title));
  on_click(button, this,
           [this, option = import_.failure->option, value] { form_->choose(option, value); });
  auto* card = new Card(translated(reading.title));
  card->add_to_header(button);
  if (tried.failure) return card;  // It leads to a further question.
  card->add({make_label(PeoplePreview::counts_of(tried.faces), TextRole::Muted),
             PeoplePreview::rows_of(tried.faces, people_of(tried.faces).empty() ? 1 : 2)});
  return card;
}

void ImportDialog::show_failure(const QString& explanation) {
  failure_->show_notice(Tone::Warning, form_->naming_controls(explanation));
  open_->setEnabled(false);
}

}  // namespace eigenface::ui
