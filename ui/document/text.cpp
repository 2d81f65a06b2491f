#include "ui/document/text.h"

#include <QCoreApplication>

#include "core/base/error.h"

namespace eigenface::ui {

QString translated(const Message& message) {
  return QString::fromStdString(message.text([](const std::string& pattern) {
    return QCoreApplication::translate("eigenface::Message", pattern.c_str()).toStdString();
  }));
}

QStringList translated(const std::vector<Message>& messages) {
  QStringList texts;
  for (const Message& message : messages) texts << translated(message);
  return texts;
}

QStringList translated(const std::vector<SkippedFile>& files) {
  QStringList texts;
  for (const auto& [path, reason] : files)
    texts << translated(Message::tr("Skipped {0}: {1}").with(path, reason));
  return texts;
}

QString credit_of(const FaceSet& faces) {
  return QCoreApplication::translate("eigenface::Message", faces.credit.c_str());
}

QString explained(const std::exception& failure) {
  if (const auto* error = dynamic_cast<const Error*>(&failure)) return translated(error->message());
  return QString::fromUtf8(failure.what());
}

QStringList to_qstrings(const std::vector<std::string>& texts) {
  QStringList list;
  for (const std::string& text : texts) list << QString::fromStdString(text);
  return list;
}

QString to_qstring(const std::filesystem::path& path) {
  return QString::fromStdString(path.string());
}

std::filesystem::path to_path(const QString& path) { return path.toStdString(); }

QString percent(double share, int decimals) {
  return QString::number(100 * share, 'f', decimals) + '%';
}

}  // namespace eigenface::ui
