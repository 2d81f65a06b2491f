#include "ui/shell/import/choices_form.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

#include "core/base/limits.h"
#include "ui/document/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"

namespace eigenface::ui {

namespace {

QString choice_in(const std::map<std::string, std::string>& choices, const std::string& option) {
  const auto found = choices.find(option);
  return found == choices.end() ? QString() : QString::fromStdString(found->second);
}

}  // namespace

ChoicesForm::ChoicesForm(const SourceOptions& options)
    : form_(new QFormLayout(this)), choices_(to_choices(options)) {
  form_->setContentsMargins({});
  form_->setRowWrapPolicy(QFormLayout::WrapAllRows);
  add_row("encoding", tr("&Encoding"), make_encoding(),
          tr("The encoding of the computer that wrote the file."));
  add_row("grid", tr("&Columns and rows"), make_grid(),
          tr("How many faces the sheet has across and down."));
  add_row("variable", tr("&Faces"), make_list("variable"), tr("The array that holds the faces."));
  add_row("image-size", tr("&Width x height"), make_field("image-size", tr("Automatic")),
          tr("The size of one face in pixels, which the file does not store."));
  add_row("labels", tr("&People"), make_list("labels"), tr("What says whose face each one is."));
  add_row("person", tr("Person in the file &name"), make_field("person", tr("For example ^(...)")),
          tr("A regular expression. What its first brackets match is the person: ^(...) takes the "
             "first three characters."));
  add_row("per-person", tr("Faces of each pe&rson"), make_per_person(),
          tr("For faces in order: each run of so many is one person."));
  add_row("transpose", {}, make_transpose(), tr("For faces that lie on their side."));
}

void ChoicesForm::add_row(const std::string& option, const QString& label, QWidget* control,
                          const QString& help) {
  const QString name = QString::fromStdString(option);
  explain(named(name, control), QString("%1 (--%2)").arg(help, name));
  if (label.isEmpty()) {
    form_->addRow(control);
  } else {
    form_->addRow(label, control);
  }
  form_->setRowVisible(control, false);
  controls_[option] = control;
}

QComboBox* ChoicesForm::make_list(const std::string& option) {
  auto* list = new QComboBox;
  list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  connect(list, &QComboBox::activated, this, [=, this] {
    // The one entry without a value asks for a file.
    const QVariant value = list->currentData();
    choose(option, value.isValid()
                       ? value.toString()
                       : Dialogs::open_file(this, tr("Names of the faces, in order"), {}));
  });
  return list;
}

QWidget* ChoicesForm::make_field(const std::string& option, const QString& example) {
  auto* field = new QLineEdit(choice_in(choices_, option));
  field->setPlaceholderText(example);
  connect(field, &QLineEdit::textEdited, this, [=, this](QString text) {
    if (option == "image-size") text = text.remove(' ').replace(u'×', 'x').replace('*', 'x');
    choose(option, text);
  });
  return field;
}

QWidget* ChoicesForm::make_grid() {
  constexpr int kMostTiles = 999;
  auto* columns = named("columns", tr("Columns"), new QSpinBox);
  auto* rows = named("rows", tr("Rows"), new QSpinBox);
  const Size given = with_choices({}, choices_).grid.value_or(Size{1, 1});
  for (const auto& [box, count] :
       {std::pair(columns, given.width), std::pair(rows, given.height)}) {
    box->setRange(1, kMostTiles);
    box->setValue(count);
    connect(box, &QSpinBox::valueChanged, this, [=, this] {
      choose("grid", QString("%1x%2").arg(columns->value()).arg(rows->value()));
    });
  }
  QWidget* pair = make_panel(make_row({columns, rows}));
  pair->setFocusProxy(columns);
  return pair;
}

QWidget* ChoicesForm::make_per_person() {
  auto* box = new QSpinBox;
  box->setRange(0, limits::kSourceEntries);
  box->setSpecialValueText(tr("Not by order"));
  box->setValue(choice_in(choices_, "per-person").toInt());
  connect(box, &QSpinBox::valueChanged, this, [this](int count) {
    choose("per-person", count > 0 ? QString::number(count) : QString());
  });
  return box;
}

QWidget* ChoicesForm::make_transpose() {
  auto* box = new QCheckBox(tr("&Swap rows and columns"));
  box->setChecked(choices_.contains("transpose"));
  connect(box, &QCheckBox::toggled, this,
          [this](bool is_on) { choose("transpose", is_on ? "yes" : ""); });
  return box;
}

QWidget* ChoicesForm::make_encoding() {
  QComboBox* list = make_list("encoding");
  list->addItem(tr("Unicode"), "");
  list->addItem(tr("Simplified Chinese (GBK)"), "gbk");
  list->addItem(tr("Traditional Chinese (Big5)"), "big5");
  list->addItem(tr("Japanese (Shift JIS)"), "cp932");
  list->addItem(tr("Korean (EUC-KR)"), "cp949");
  list->addItem(tr("Western European (Windows)"), "windows-1252");
  list->addItem(tr("Central European (Windows)"), "windows-1250");
  list->addItem(tr("Cyrillic (Windows)"), "windows-1251");
  list->addItem(tr("Cyrillic (DOS)"), "cp866");
  const QString given = choice_in(choices_, "encoding");
  if (list->findData(given) < 0) list->addItem(given, given);
  list->setCurrentIndex(list->findData(given));
  return list;
}

void ChoicesForm::show_import(const Import& import) {
  // A control stays once it is there, so that a failure never takes away the way back.
  for (const auto& [option, control] : controls_) {
    if (import.questions.options.contains(option) || choices_.contains(option))
      form_->setRowVisible(control, true);
  }
  fill_list("variable", import);
  fill_list("labels", import);
  const QString size = choice_in(import.faces.import_choices, "image-size");
  if (!size.isEmpty() && !import.options.image_size) {
    qobject_cast<QLineEdit*>(controls_["image-size"])
        ->setPlaceholderText(tr("Automatic: %1").arg(size));
  }
}

void ChoicesForm::fill_list(const std::string& option, const Import& import) {
  auto* list = qobject_cast<QComboBox*>(controls_[option]);
  const QString chosen = choice_in(choices_, option);
  const auto listed = import.questions.readings.find(option);
  if (listed != import.questions.readings.end()) offered_[option] = listed->second;
  list->clear();
  list->addItem(tr("Automatic"), "");
  for (const Reading& reading : offered_[option]) {
    const QString value = QString::fromStdString(reading.value);
    list->addItem(translated(reading.title), value);
    list->setItemData(list->count() - 1, plain_tooltip(translated(reading.title)), Qt::ToolTipRole);
    if (chosen.isEmpty() && value == choice_in(import.faces.import_choices, option))
      list->setItemText(0, tr("Automatic: %1").arg(translated(reading.title)));
  }

  if (option == "labels") {
    list->addItem(tr("Unlabelled"), "none");
    list->addItem(tr("A file of names…"));
  }
  if (list->findData(chosen) < 0) list->addItem(chosen, chosen);
  list->setCurrentIndex(list->findData(chosen));
  list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + list->height());
}

QString ChoicesForm::naming_controls(QString note) const {
  static const QRegularExpression mnemonic(R"(\(&\w\)|&)");
  for (const auto& [option, control] : controls_) {
    const QWidget* label = form_->labelForField(control);
    QString name = (label ? label : control)->property("text").toString();
    note.replace(QRegularExpression(QString("--%1(?![\\w-])").arg(control->objectName())),
                 "“" + name.remove(mnemonic) + "”");
  }
  return note;
}

void ChoicesForm::choose(const std::string& option, const QString& value) {
  choices_[option] = value.toStdString();
  emit changed();
}

}  // namespace eigenface::ui
