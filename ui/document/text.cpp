#include "ui/document/text.h"

#include <QCoreApplication>

#include "core/base/error.h"

namespace eigenface::ui {

QString translated(const Message& message) {
  return QString::fromStdString(message.text([](const std::string& pattern) {
    return QCoreApplication::translate("eigenface::Message", pattern.c_str()).toStdString();
  }));
}

QString credit_of(const FaceSet& faces) {
  return QCoreApplication::translate("eigenface::Message", faces.credit.c_str());
}

QString explained(const std::exception& failure) {
  if (const auto* error = dynamic_cast<const Error*>(&failure)) return translated(error->message());
  return QString::fromUtf8(failure.what());
}

QString to_qstring(const std::filesystem::path& path) {
  return QString::fromStdString(path.string());
}

std::filesystem::path to_path(const QString& path) { return path.toStdString(); }

QString percent(double share, int decimals) {
  return QString::number(100 * share, 'f', decimals) + '%';
}

}  // namespace eigenface::ui
