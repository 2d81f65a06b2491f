#include "ui/pages/figures/figure_form.h"

#include <QMenu>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/face_chooser.h"
#include "ui/widgets/theme/theme.h"

namespace eigenface::ui {

FigureForm::FigureForm(Document& document) : Card(tr("What to show")), document_(document) {
  for (const FigureKind& kind : figure_kinds()) {
    // Experiments are on the Evaluate page.
    if (!kind.option(Field::Along)) kind_->addItem(kind.label, kind.word);
  }
  kind_->setMaxVisibleItems(kind_->count());
  kind_->setCurrentIndex(kind_->findData("eigenfaces"));

  rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  rows_->setSpacing(8);
  rows_->addRow(kind_);
  for (const FieldWords& words : FieldWords::all()) add_row(words);
  add({rows_, Stretch{}});
  show_kind();

  connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
    show_kind();
    emit changed();
  });
}

void FigureForm::add_row(const FieldWords& words) {
  const Field field = words.field;
  QWidget* editor = nullptr;
  if (field == Field::Pictures) {
    editor = make_pictures_button();
  } else if (words.form == "WORD") {
    auto* choice = new QComboBox;
    connect(choice, &QComboBox::activated, this, [this, choice, field](int index) {
      set_value(field, index == 0 ? QString() : choice->itemData(index).toString());
    });
    editor = choice;
  } else {
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::textEdited, this,
            [this, field](const QString& text) { set_value(field, text.trimmed()); });
    if (field == Field::Faces) offer_face_chooser(line);
    editor = line;
  }
  editors_[field] = named("figure_" + words.flag, words.label, explain(editor, words.help));
  rows_->addRow(words.label, editor);
}

QWidget* FigureForm::make_pictures_button() {
  QPushButton* button = make_button({}, {});
  auto* menu = new QMenu(button);
  const auto add_paths = [this](const QStringList& more) {
    QStringList paths = spec().pictures() + more;
    paths.removeAll(QString());
    paths.removeDuplicates();
    set_value(Field::Pictures, paths.join('\n'));
    show_kind();
  };
  menu->addAction(tr("Add pictures…"), this, [this, add_paths] {
    add_paths(Dialogs::open_pictures(this, tr("Other pictures")));
  });
  menu->addAction(tr("Add a folder…"), this,
                  [this, add_paths] { add_paths({Dialogs::folder(this, tr("Other pictures"))}); });
  menu->addAction(tr("None"), this, [this] {
    set_value(Field::Pictures, {});
    show_kind();
  });
  button->setMenu(menu);
  return button;
}

void FigureForm::offer_face_chooser(QLineEdit* names) {
  QAction* action = names->addAction(icon("faces"), QLineEdit::TrailingPosition);
  named("add_face", action)->setText(tr("Choose among all the images"));
  connect(action, &QAction::triggered, this, [this, names] {
    const FaceSet faces = document_.project().faces;
    choose_face(names, faces, document_.selection(), [this, faces](int image) {
      // A comma would end the name, and a question mark stands for any sign.
      const QString name = QString::fromStdString(faces.images[image].name).replace(',', '?');
      set_value(Field::Faces, (list_items(spec().values[Field::Faces]) << name).join(','));
      show_kind();
    });
  });
}

void FigureForm::show_kind() {
  const FigureSpec shown = spec();
  for (const auto& [field, editor] : editors_) {
    const FigureOption* option = kind_named(shown.kind).option(field);
    rows_->setRowVisible(editor, option != nullptr);
    if (!option) continue;
    if (auto* line = qobject_cast<QLineEdit*>(editor)) {
      line->setText(shown.has(field) ? shown.text(field) : QString());
      line->setPlaceholderText(option->usual.isEmpty() ? tr("automatic") : option->usual);
    } else if (auto* choice = qobject_cast<QComboBox*>(editor)) {
      choice->clear();
      for (const QString& word : option->choices)
        choice->addItem(FieldWords::choice_label(word), word);
      choice->setCurrentIndex(choice->findData(shown.text(field)));
    } else {
      static_cast<QPushButton*>(editor)->setText(
          shown.has(field) ? tr("%1 chosen").arg(shown.text(field).count('\n') + 1) : tr("None"));
    }
  }
}

void FigureForm::set_value(Field field, const QString& text) {
  std::map<Field, QString>& values = specs_[spec().kind].values;
  values[field] = text;
  if (text.isEmpty()) values.erase(field);
  emit changed();
}

FigureSpec FigureForm::spec() const {
  FigureSpec current{kind_->currentData().toString()};
  if (specs_.contains(current.kind)) current.values = specs_.at(current.kind).values;
  return current;
}

void FigureForm::set_state(const State& state) {
  specs_ = state.specs;
  kind_->setCurrentIndex(kind_->findData(state.kind));
  show_kind();
}

}  // namespace eigenface::ui
