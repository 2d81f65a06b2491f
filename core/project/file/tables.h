#pragma once

// What a project's tables hold: docs/project-format.md describes it.

#include <optional>
#include <string>

#include "core/project/file/database.h"
#include "core/project/project_file.h"
#include "core/recognition/comparison.h"

namespace eigenface::project_format {

void write_tables(Database& database, const Project& project, const Revision& revision,
                  const Job& job);
Project read_tables(Database& database, const Job& job);

/// With their locations, and with their colours if the project uses them.
void write_images(Database& database, const Project& project, const Job& job);
void read_images(Database& database, Project& project, const Job& job);

/// The first `count` components, and what is matched in them.
void write_vectors(Database& database, const Model& model, int count, const Job& job);
/// Gives the model's descriptions of the project's images, for `restore_comparison`.
Descriptions read_vectors(Database& database, Model& model, Basis& basis);
/// Completes a consistent project's model. What was described or calibrated another way is redone.
void restore_comparison(Database& database, Project& project, Descriptions saved, const Job& job);

void write_split_and_report(Database& database, const Project& project);
void read_split_and_report(Database& database, Project& project);

/// The first part of the project that does not fit the rest; none if all is well.
std::optional<std::string> find_inconsistency(const Project& project);

}  // namespace eigenface::project_format
