#pragma once

#include <QString>

#include "core/evaluation/protocol.h"
#include "ui/widgets/card.h"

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
  /// It is to test on another set, which is not chosen yet.
  bool lacks_test_source() const { return tests_other_set() && test_source_.isEmpty(); }

 signals:
  void changed();

 private:
  void choose_kind();
  void choose_test_source(bool is_folder);
  void show_choice();
  bool tests_other_set() const;

  QComboBox* kind_;
  QSpinBox* count_;
  QLineEdit* seed_;
  QSpinBox* repeats_;
  QPushButton* source_button_;
  QWidget* draws_;
  QLabel* count_label_;
  QLabel* meaning_;
  QString test_source_;
};

}  // namespace eigenface::ui
