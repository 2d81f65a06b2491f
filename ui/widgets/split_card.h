#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <optional>

#include "core/evaluation/protocol.h"
#include "ui/document/document.h"
#include "ui/widgets/card.h"

namespace eigenface::ui {

/// Shows and changes the project's one split into training and test images.
class SplitCard : public Card {
  Q_OBJECT

 public:
  explicit SplitCard(Document& document);

  /// How it divides the images, in a sentence.
  static QString describe(const Protocol& protocol);
  /// Reads the set in the background, and makes it the project's test images.
  void test_on(const QString& source);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  static QSpinBox* make_count_box(int least, int most);
  void add_more();
  void follow_project();
  void show_protocol(const Protocol& protocol);
  void choose_kind();
  /// Throws `Error` if the controls spell none.
  Protocol chosen() const;
  void apply();

  Document& document_;
  QComboBox* kind_ = named("protocol", tr("Train on"), new QComboBox);
  QSpinBox* count_ = named("protocol_n", "N", make_count_box(1, 999));
  QLineEdit* images_ = named("protocol_images", tr("Training images"), new QLineEdit);
  QLineEdit* seed_ = named("seed", new QLineEdit);
  QSpinBox* repeats_ = named("repeats", make_count_box(1, 1000));
  QSpinBox* validation_ = named("validation", make_count_box(0, 999));
  QFormLayout* more_rows_ = new QFormLayout;
  QLabel* meaning_ = named("split_meaning", make_paragraph({}, TextRole::Muted));
  std::optional<Protocol> shown_;
  Task reading_{document_.tasks()};
};

}  // namespace eigenface::ui
