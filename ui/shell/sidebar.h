#pragma once

#include <QFrame>
#include <vector>

class QButtonGroup;

namespace eigenface::ui {

class Page;

/// A column with a button for each page.
class Sidebar : public QFrame {
  Q_OBJECT

 public:
  explicit Sidebar(const std::vector<Page*>& pages);
  void set_current(int index);

 signals:
  void chosen(int index);

 private:
  QButtonGroup* buttons_;
};

}  // namespace eigenface::ui
