#pragma once

#include <QStringList>
#include <exception>
#include <filesystem>

#include "core/base/message.h"
#include "core/images/face_set.h"

namespace eigenface::ui {

/// One of the core's sentences, in the window's language.
QString translated(const Message& message);
QStringList translated(const std::vector<Message>& messages);
/// A sentence for each, with its path and its reason.
QStringList translated(const std::vector<SkippedFile>& files);

/// The credit of a set: translated if it is one of ours, and otherwise as it is.
QString credit_of(const FaceSet& faces);

/// What went wrong and what to do about it, in the window's language.
QString explained(const std::exception& failure);

QStringList to_qstrings(const std::vector<std::string>& texts);
QString to_qstring(const std::filesystem::path& path);
std::filesystem::path to_path(const QString& path);

/// 0.953 becomes "95.3%".
QString percent(double share, int decimals = 1);

}  // namespace eigenface::ui
