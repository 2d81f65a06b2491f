#pragma once

#include <QAbstractTableModel>
#include <QIcon>
#include <memory>
#include <vector>

#include "core/project/project.h"

namespace eigenface::ui {

/// "Everyone", then each person, then the unlabelled images if there are any: a name and a count.
class PeopleModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  struct Group {
    QString label;
    QString person;  ///< Empty for everyone and for the unlabelled.
    std::vector<int> images;
    std::shared_ptr<const GreyImage> portrait{};
    mutable QIcon icon{};  ///< Made when it is first shown.
  };

  using QAbstractTableModel::QAbstractTableModel;

  void reset(const Project& project);
  const Group& group(int row) const { return groups_[row]; }
  /// 0, which is everyone, if nobody has that name.
  int row_of(const QString& person) const;

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& = {}) const override { return 2; }
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  std::vector<Group> groups_;
};

}  // namespace eigenface::ui
