#include "core/project/file/database.h"

#include <fmt/format.h>
#include <sqlite3.h>
#include <zlib.h>

#include <cerrno>
#include <cstdio>
#include <new>
#include <system_error>

#include "core/project/file/header.h"

namespace eigenface::project_format {
namespace {

std::string uri_of(const std::filesystem::path& path) {
  std::string uri = "file:";
  for (const unsigned char byte : std::filesystem::absolute(path).string()) {
    uri += fmt::format("%{:02X}", byte);
  }
  return uri;
}

std::int64_t crc_of(std::span<const std::byte> bytes) {
  return static_cast<std::int64_t>(
      crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace

Database::Database(const std::filesystem::path& project, const std::filesystem::path& draft)
    : handle_(nullptr, sqlite3_close), project_(project.string()), writing_(!draft.empty()) {
  // A draft is ours alone, and a save replaces a project without writing into it.
  const std::string uri =
      writing_ ? uri_of(draft) + "?nolock=1" : uri_of(project) + "?mode=ro&immutable=1";
  sqlite3* handle = nullptr;
  const int status =
      sqlite3_open_v2(uri.c_str(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, nullptr);
  handle_.reset(handle);
  check(status);
  // A view in place of a table could keep a query running for ever.
  sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  execute(writing_ ? "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"
                   : "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
}

void Database::execute(const std::string& sql) {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::require(bool condition, const std::string& part) const {
  if (!condition) throw damaged(project_, Message(part));
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  if (status == SQLITE_NOMEM) throw std::bad_alloc();
  const std::string why = status == SQLITE_IOERR && errno != 0
                              ? std::generic_category().message(errno)
                              : sqlite3_errmsg(handle_.get());
  throw writing_ ? not_saved(project_, why) : damaged(project_, Message(why));
}

Statement::Statement(Database& database, const std::string& sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* handle = nullptr;
  database.check(sqlite3_prepare_v2(database.handle_.get(), sql.c_str(), -1, &handle, nullptr));
  handle_.reset(handle);
}

void Statement::execute(const std::vector<Cell>& parameters) {
  sqlite3_stmt* statement = handle_.get();
  for (int i = 1; const Cell& parameter : parameters) {
    if (const auto* whole = std::get_if<std::int64_t>(&parameter)) {
      database_.check(sqlite3_bind_int64(statement, i, *whole));
    } else if (const auto* real = std::get_if<double>(&parameter)) {
      database_.check(sqlite3_bind_double(statement, i, *real));
    } else if (const auto* text = std::get_if<std::string>(&parameter)) {
      database_.check(
          sqlite3_bind_text64(statement, i, text->data(), text->size(), nullptr, SQLITE_UTF8));
    } else if (const auto* blob = std::get_if<Blob>(&parameter)) {
      database_.checksum_ += crc_of(*blob);
      const void* bytes = blob->empty() ? static_cast<const void*>("") : blob->data();
      database_.check(sqlite3_bind_blob64(statement, i, bytes, blob->size(), nullptr));
    }
    ++i;
  }
  step();
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);  // To NULL.
}

bool Statement::step() {
  const int status = sqlite3_step(handle_.get());
  database_.check(status);
  return status == SQLITE_ROW;
}

Statement::Cell Statement::cell(int column) {
  sqlite3_stmt* row = handle_.get();
  const int type = sqlite3_column_type(row, column);
  if (type == SQLITE_NULL) return {};
  if (type == SQLITE_INTEGER) return std::int64_t{sqlite3_column_int64(row, column)};
  if (type == SQLITE_FLOAT) return sqlite3_column_double(row, column);
  const auto* data = static_cast<const char*>(sqlite3_column_blob(row, column));
  const std::span bytes(data, sqlite3_column_bytes(row, column));
  if (type == SQLITE_TEXT) return std::string(bytes.begin(), bytes.end());
  database_.checksum_ += crc_of(std::as_bytes(bytes));
  return std::as_bytes(bytes);
}

void Statement::read(int column, double& number) {
  const int type = sqlite3_column_type(handle_.get(), column);
  require(type == SQLITE_FLOAT || type == SQLITE_INTEGER, column);
  number = sqlite3_column_double(handle_.get(), column);
}

void Statement::read(int column, Size& size) {
  const std::string text = cell_as<std::string>(column);
  const int fields = std::sscanf(text.c_str(), "%9dx%9d", &size.width, &size.height);
  require(fields == 2 && size.width > 0 && size.height > 0, column);
}

bool Statement::is_null(int column) const {
  return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL;
}

void Statement::require(bool condition, int column) const {
  database_.require(condition, sqlite3_column_name(handle_.get(), column));
}

}  // namespace eigenface::project_format
