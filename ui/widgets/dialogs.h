#pragma once

#include <QCoreApplication>
#include <QImage>
#include <QStringList>
#include <filesystem>
#include <functional>

#include "core/base/sheet.h"

class QWidget;

namespace eigenface::ui {

/// The questions that the window asks. Files are looked for where the last one was, and an empty
/// answer means that the user cancelled.
class Dialogs {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::Dialogs)

 public:
  static QString open_file(QWidget* parent, const QString& title, const QString& filter);
  static QStringList open_pictures(QWidget* parent, const QString& title);
  static QString folder(QWidget* parent, const QString& title);
  /// `name` is made safe to suggest. An answer without an extension gets that of its filter.
  static QString save_file(QWidget* parent, const QString& title, const QString& name,
                           const QString& filter);
  /// For `open_file`.
  static QString picture_filter();

  /// A line of text, or one of `suggestions`, without the spaces around it.
  static QString text(QWidget* parent, const QString& title, const QString& question,
                      const QString& initial = {}, const QStringList& suggestions = {});

  /// Asks where, calls `write`, and shows the cause if that throws.
  static void save_with(QWidget* parent, const QString& name, const QString& filter,
                        const std::function<void(const std::filesystem::path&)>& write);
  static void save_table(QWidget* parent, const QString& name, const Sheet& table);
  static void save_image(QWidget* parent, const QString& name, const QImage& image);
};

}  // namespace eigenface::ui
