#include "ui/widgets/split_card.h"

#include <QMenu>
#include <QRegularExpressionValidator>
#include <algorithm>

#include "core/base/error.h"
#include "core/exchange/opening.h"
#include "core/project/split.h"
#include "ui/document/text.h"
#include "ui/widgets/dialogs.h"

namespace eigenface::ui {

QSpinBox* SplitCard::make_count_box(int least, int most) {
  auto* box = new QSpinBox;
  box->setRange(least, most);
  box->setKeyboardTracking(false);
  return box;
}

SplitCard::SplitCard(Document& document) : Card(tr("Train on")), document_(document) {
  using enum Protocol::Kind;
  for (const auto& [kind, label] : {std::pair{First, tr("The first N")},
                                    {Last, tr("All but the last N")},
                                    {Images, tr("These images")},
                                    {Random, tr("A random N")},
                                    {Half, tr("A random half")},
                                    {HeldOut, tr("All but the held-out")},
                                    {KFold, tr("All; test in N folds")},
                                    {LeaveOneOut, tr("All; leave one out")}})
    kind_->addItem(label, static_cast<int>(kind));
  explain(kind_, tr("The project has one split, which every page follows."));
  explain(images_, tr("Such as 1,3,5,7,9 or 1-5."));
  add({make_row({{kind_, 1}, count_}), images_, meaning_});
  add_more();

  connect(kind_, &QComboBox::activated, this, &SplitCard::choose_kind);
  for (QSpinBox* box : {count_, repeats_, validation_})
    connect(box, &QSpinBox::valueChanged, this, &SplitCard::apply);
  for (QLineEdit* line : {images_, seed_})
    connect(line, &QLineEdit::editingFinished, this, &SplitCard::apply);
  connect(&document, &Document::changed, this, [this](Changes changes) {
    if (changes & Change::Opened) reading_.cancel();
    if (changes & Change::Edited && isVisible()) follow_project();
  });
}

void SplitCard::add_more() {
  seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), this));
  explain(seed_, tr("The same seed draws the same images again."));
  explain(repeats_, tr("Draw this many times, to see how much the score depends on luck."));
  validation_->setSpecialValueText(tr("Off"));
  explain(validation_, tr("Sets some of each person's training images aside, and takes the k that "
                          "names those best. The test images play no part in the choice."));
  QPushButton* other = make_button("test_source", tr("Test on another set"), "open");
  explain(other, tr("Other images of the same people, under the same names. They join the project "
                    "in place of its test part."));
  auto* sources = new QMenu(other);
  add_action(*sources, "test_folder", tr("Folder…"), {},
             [this] { test_on(Dialogs::folder(this, tr("Choose the test set"))); });
  add_action(*sources, "test_file", tr("Zip, list or project…"), {},
             [this] { test_on(Dialogs::open_file(this, tr("Choose the test set"), {})); });
  other->setMenu(sources);

  QWidget* more = make_panel(more_rows_);
  more->hide();
  more_rows_->setContentsMargins({});
  more_rows_->addRow(tr("Seed"), seed_);
  more_rows_->addRow(tr("Repeats"), repeats_);
  more_rows_->addRow(tr("Validation"), validation_);
  more_rows_->addRow(other);
  QToolButton* unfold = make_tool_button(
      "more_of_split", tr("Seed, repeats, validation, another test set"), "arrow-down");
  unfold->setCheckable(true);
  connect(unfold, &QToolButton::toggled, more, &QWidget::setVisible);
  add_to_header(unfold);
  add({more});
}

QString SplitCard::describe(const Protocol& protocol) {
  switch (protocol.kind) {
    case Protocol::Kind::First:
      return tr("Trains on each person's first %1, and tests on the rest.").arg(protocol.n);
    case Protocol::Kind::Last:
      return tr("Tests on each person's last %1, and trains on the rest.").arg(protocol.n);
    case Protocol::Kind::LeaveOneOut:
      return tr("Tests each image in turn, after training on all the others.");
    case Protocol::Kind::KFold:
      return tr("Tests each of %1 folds in turn, after training on the others.").arg(protocol.n);
    case Protocol::Kind::Random:
      return tr("Trains on a random %1 of each person's images, and tests on the rest.")
          .arg(protocol.n);
    case Protocol::Kind::Half:
      return tr("Trains on a random half of each person's images, and tests on the rest.");
    case Protocol::Kind::HeldOut:
      return tr("Tests on images that are kept out of the training.");
    case Protocol::Kind::Images:
      return tr("Trains on these images of each person, counted from 1, and tests on the rest.");
  }
  return {};
}

void SplitCard::test_on(const QString& source) {
  if (source.isEmpty()) return;
  reading_.start(
      tr("Reading the test set"),
      [project = document_.edited(), path = source.toStdString()](const Job& job) {
        return open_test_source(path, project.faces,
                                {.color = project.options.color.value_or(false)}, job);
      },
      [this](const FaceSet& test) {
        document_.edit(tr("Test on another set"), with_test_set(document_.edited(), test));
      });
}

void SplitCard::showEvent(QShowEvent* event) {
  Card::showEvent(event);
  follow_project();
}

void SplitCard::follow_project() {
  const FaceSet& faces = document_.edited().faces;
  const Protocol protocol = protocol_of(document_.edited());
  if (std::exchange(shown_, protocol) != protocol) show_protocol(protocol);
  const auto tested = std::ranges::count(faces.images, true, &FaceImage::held_out);
  meaning_->setText(
      describe(protocol) + ' ' +
      (tested == 0 ? tr("The model itself is trained on all %L1.").arg(faces.size())
                   : tr("%L1 to train on, %L2 held out.").arg(faces.size() - tested).arg(tested)));
}

void SplitCard::show_protocol(const Protocol& protocol) {
  kind_->setCurrentIndex(kind_->findData(static_cast<int>(protocol.kind)));
  for (const auto& [box, value] : {std::pair{count_, protocol.n},
                                   {repeats_, protocol.repeats},
                                   {validation_, protocol.validation}}) {
    const QSignalBlocker quiet(box);
    box->setValue(value);
  }
  if (!protocol.images.empty())
    images_->setText(QString::fromStdString(to_string(protocol)).section(':', 1));
  seed_->setText(QString::number(protocol.seed));
  const QSignalBlocker quiet(images_);
  count_->setVisible(protocol.n > 0);
  images_->setVisible(protocol.kind == Protocol::Kind::Images);
  more_rows_->setRowVisible(seed_, is_drawn(protocol));
  more_rows_->setRowVisible(repeats_, is_drawn(protocol));
}

void SplitCard::choose_kind() {
  using enum Protocol::Kind;
  int most = 0;
  for (const std::vector<int>& images : images_by_person(document_.edited().faces))
    most = std::max(most, static_cast<int>(images.size()));
  Protocol rule{static_cast<Protocol::Kind>(kind_->currentData().toInt())};
  if (rule.kind == First || rule.kind == Last || rule.kind == Random)
    rule.n = std::max(1, most / 2);
  if (rule.kind == KFold) rule.n = 5;
  for (int place = 1; rule.kind == Images && place <= most; place += 2)
    rule.images.push_back(place);
  show_protocol(with_rule(protocol_of(document_.edited()), rule));
  apply();
}

Protocol SplitCard::chosen() const {
  Protocol protocol{static_cast<Protocol::Kind>(kind_->currentData().toInt()),
                    count_->isHidden() ? 0 : count_->value(), seed_->text().toULongLong()};
  const QString places = images_->text().normalized(QString::NormalizationForm_KC);
  const bool lists_images = protocol.kind == Protocol::Kind::Images;
  protocol = with_rule(protocol, parse_protocol(lists_images ? "images:" + places.toStdString()
                                                             : to_string(protocol)));
  protocol.validation = validation_->value();
  return protocol;
}

void SplitCard::apply() {
  try {
    const Protocol protocol = chosen();
    Project project = with_protocol(document_.edited(), protocol);
    // One split that cannot be made would leave the model nothing to learn or to be tested on.
    if (protocol.kind != Protocol::Kind::LeaveOneOut && protocol.kind != Protocol::Kind::KFold)
      make_splits(project.faces, protocol);
    if (is_drawn(protocol)) project.protocol.repeats = repeats_->value();
    if (project.protocol == protocol_of(document_.edited())) return follow_project();
    document_.edit(tr("Change the split"), std::move(project));
  } catch (const Error& error) {
    shown_.reset();
    meaning_->setText(translated(error.cause()) + ' ' + tr("The split stays as it was."));
  }
}

}  // namespace eigenface::ui
