#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/recognition/recipe.h"

struct sqlite3;
struct sqlite3_stmt;

namespace eigenface::project_format {

static_assert(std::endian::native == std::endian::little,
              "Arrays are stored as they are in memory");

class Database;

/// One SQL statement. Values go in as parameters, never as SQL, and come out only if their type
/// is right. Choices and sizes are their command-line words, and arrays are BLOBs.
class Statement {
 public:
  Statement(Database& database, const std::string& sql);

  /// Runs the statement with these parameters, and NULL for any further ones.
  template <typename... Values>
  void run(const Values&... values) {
    execute({to_cell(values)...});
  }

  /// Reads the next row's columns into `values`. False if there is none.
  template <typename... Values>
  bool next(Values&... values) {
    if (!step()) return false;
    int column = 0;
    (read(column++, values), ...);
    return true;
  }

 private:
  using Blob = std::span<const std::byte>;
  /// SQLite's five types, of which the first is NULL.
  using Cell = std::variant<std::monostate, std::int64_t, double, std::string, Blob>;

  template <typename T>
  static Cell to_cell(const T& value) {
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, Size>) {
      return as_written(value);
    } else if constexpr (std::is_integral_v<T>) {
      return static_cast<std::int64_t>(value);
    } else if constexpr (std::is_convertible_v<T, Cell>) {
      return value;
    } else {
      return std::as_bytes(std::span(value));
    }
  }

  template <typename T>
  static Cell to_cell(const std::optional<T>& value) {
    return value ? to_cell(*value) : Cell();
  }

  template <typename T>
  void read(int column, T& value) {
    if constexpr (std::is_enum_v<T>) {
      value = parse_choice<T>(cell_as<std::string>(column));
    } else if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(cell_as<std::int64_t>(column));
      require(static_cast<std::int64_t>(value) == cell_as<std::int64_t>(column), column);
    } else {
      value = cell_as<T>(column);
    }
  }

  template <typename T>
  void read(int column, std::vector<T>& values) {
    const Blob bytes = cell_as<Blob>(column);
    require(bytes.size() % sizeof(T) == 0, column);
    values.resize(bytes.size() / sizeof(T));
    if (!values.empty()) std::memcpy(values.data(), bytes.data(), bytes.size());
  }

  template <typename T>
  void read(int column, std::optional<T>& value) {
    // After `reset`, GCC 12 warns falsely that the value is used.
    static constexpr std::optional<T> kNull;
    value = kNull;
    if (!is_null(column)) read(column, value.emplace());
  }

  void read(int column, double& number);
  void read(int column, Size& size);

  template <typename T>
  T cell_as(int column) {
    const Cell found = cell(column);
    require(std::holds_alternative<T>(found), column);
    return std::get<T>(found);
  }

  void execute(const std::vector<Cell>& parameters);
  bool step();
  Cell cell(int column);
  bool is_null(int column) const;
  void require(bool condition, int column) const;

  Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// An open SQLite file. Every failure is an `Error` that names the project.
class Database {
 public:
  /// Opens the project for reading or, if one is named, its empty draft for writing.
  explicit Database(const std::filesystem::path& project, const std::filesystem::path& draft = {});

  void execute(const std::string& sql);
  /// Calls the project damaged in this part, unless the condition holds.
  void require(bool condition, const std::string& part) const;
  /// The sum of the CRC-32 of every BLOB that was written or read so far.
  std::int64_t checksum() const { return checksum_; }

  /// The one value that the query gives.
  template <typename T>
  T value_of(const std::string& query) {
    T value{};
    Statement(*this, query).next(value);
    return value;
  }

  /// From the table of single values. A missing key is NULL, which only a `std::optional` accepts.
  template <typename T>
  T property(const std::string& key) {
    // The column is named after the key so that an error names it.
    return value_of<T>("SELECT (SELECT value FROM properties WHERE key = '" + key + "') AS \"" +
                       key + '"');
  }

  void set_property(const std::string& key, const auto& value) {
    Statement(*this, "INSERT INTO properties VALUES (?, ?)").run(key, value);
  }

 private:
  friend class Statement;
  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::string project_;
  bool writing_;
  std::int64_t checksum_ = 0;
};

}  // namespace eigenface::project_format
