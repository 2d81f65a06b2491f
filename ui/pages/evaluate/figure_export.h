#pragma once

#include <QObject>

#include "ui/document/document.h"
#include "ui/pages/evaluate/comparison.h"
#include "ui/report/destinations.h"

namespace eigenface::ui {

/// Writes the figures or the report of the document's faces without holding up the window.
class FigureExport : public QObject {
  Q_OBJECT

 public:
  explicit FigureExport(Document& document) : document_(document), task_(document.tasks()) {}

  void start(const EvaluationSetup& setup, const RecipeOptions& options,
             const std::vector<Overlay>& compared, const Destinations& destinations);

 signals:
  void finished(const QString& outcome);

 private:
  Document& document_;
  Task task_;
};

}  // namespace eigenface::ui
