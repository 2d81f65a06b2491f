#pragma once

#include <QString>

#include "core/evaluation/protocol.h"
#include "ui/widgets/card.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace eigenface::ui {

/// Chooses how the images are divided into training and test.
class ProtocolCard : public Card {
  Q_OBJECT

 public:
  ProtocolCard();

  Protocol protocol() const;
  /// Empty unless another set is the test set.
  QString test_source() const;
  void set_protocol(const Protocol& protocol, const QString& test_source = {});
  /// Until a protocol is chosen, a set with a test part of its own is scored on that.
  void suit(const FaceSet& faces);
  /// Why the protocol cannot run as it is set up, if so.
  QString obstacle() const;

 signals:
  void changed();

 private:
  void choose_kind();
  void choose_test_source(bool is_folder);
  void show_choice();
  bool tests_other_set() const;
  void read_images();
  QWidget* make_validation_row();

  QComboBox* kind_;
  QSpinBox* count_;
  QLineEdit* images_;
  QLineEdit* seed_;
  QSpinBox* repeats_;
  QCheckBox* validates_;
  QSpinBox* validation_;
  QPushButton* source_button_;
  QWidget* draws_;
  QLabel* count_label_;
  QLabel* meaning_;
  QString test_source_;
  std::vector<int> named_images_{1, 3, 5};
  QString images_fault_;
  bool is_chosen_ = false;
};

}  // namespace eigenface::ui
