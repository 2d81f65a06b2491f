#pragma once

#include <QUndoCommand>

#include "ui/document/document.h"

namespace eigenface::ui {

/// From one draft to the next. Each keeps its model, so that undo is instant.
class Document::Step : public QUndoCommand {
 public:
  Step(const QString& text, Document& document, std::shared_ptr<Draft> after)
      : QUndoCommand(text),
        document_(document),
        before_(document.draft_),
        after_(std::move(after)) {}

  void undo() override { document_.go_to(before_); }
  void redo() override { document_.go_to(after_); }

 private:
  Document& document_;
  std::shared_ptr<Draft> before_;
  std::shared_ptr<Draft> after_;
};

/// Thresholds moved by hand, or reset. The moves of a drag merge into one step.
class Document::ThresholdStep : public QUndoCommand {
 public:
  ThresholdStep(const QString& text, Document& document, const std::optional<Thresholds>& after)
      : QUndoCommand(text),
        document_(document),
        components_(document.components()),
        before_(document.model()->manual_thresholds),
        after_(after) {}

  void undo() override { apply(before_); }
  void redo() override { apply(after_); }
  int id() const override { return after_ ? components_ : -1; }

  bool mergeWith(const QUndoCommand* later) override {
    after_ = static_cast<const ThresholdStep*>(later)->after_;
    return true;
  }

 private:
  void apply(const std::optional<Thresholds>& thresholds) {
    // A distance chosen for one k means nothing for another.
    if (!document_.model() || document_.components() != components_) return;
    document_.change_model(
        [&](Draft& draft) { draft.project.model->manual_thresholds = thresholds; },
        Change::Thresholds);
  }

  Document& document_;
  int components_;
  std::optional<Thresholds> before_;
  std::optional<Thresholds> after_;
};

}  // namespace eigenface::ui
