// MariaDB and MySQL, both through MariaDB's connector: the two libraries export the same symbols.
#include <fmt/core.h>

#include <stdexcept>

#include "sql/db/database.h"

#ifndef SELFUZZ_HAS_LIBMARIADB

std::unique_ptr<selfuzz::sql::Database> selfuzz::sql::open_mysql(const Address&) {
  throw std::runtime_error(
      "this build has no MariaDB or MySQL client: install libmariadb-dev and rebuild");
}

#else

#include <errmsg.h>
#include <mysql.h>

#include <cstdlib>
#include <random>

namespace selfuzz::sql {
namespace {

using MysqlResult = std::unique_ptr<MYSQL_RES, decltype(&mysql_free_result)>;

model::Value mysql_cell(const MYSQL_FIELD& field, std::string bytes) {
  constexpr unsigned kBinaryCharset = 63;
  if (field.type == MYSQL_TYPE_TINY && field.length == 1)
    return model::Value::boolean(bytes == "1");
  const bool number = IS_NUM(field.type);
  if (field.charsetnr == kBinaryCharset && !number) return model::Value::bin(std::move(bytes));
  return text_cell(bytes);
}

class Mysql final : public Database {
 public:
  explicit Mysql(const Address& address) : address_(address) {
    const unsigned timeout = 10;
    const unsigned never = 0;
    mysql_options(connection_.get(), MYSQL_OPT_CONNECT_TIMEOUT, &timeout);
    mysql_options(connection_.get(), MYSQL_OPT_LOCAL_INFILE, &never);
    mysql_options(connection_.get(), MYSQL_SET_CHARSET_NAME, "utf8mb4");
    const auto setting = [&](const char* name) {
      return address.settings.contains(name) ? address.settings.at(name).c_str() : nullptr;
    };
    if (mysql_real_connect(connection_.get(), setting("host"), setting("user"), setting("password"),
                           nullptr, std::strtoul(address.get("port").c_str(), nullptr, 10),
                           setting("unix_socket"), 0) == nullptr) {
      throw std::runtime_error(fmt::format("cannot reach the server: {}",
                                           address.redact(mysql_error(connection_.get()))));
    }
    // The connection then has the same default collation as the tables.
    require("SET NAMES utf8mb4");
    require(version().contains("MariaDB") ? "SET max_statement_time = 30"
                                          : "SET max_execution_time = 30000");
    // MySQL cannot use a temporary table twice in a query, so this takes a database.
    std::random_device entropy;
    const std::string name = fmt::format("selfuzz_{:08x}{:08x}", entropy(), entropy());
    require(fmt::format("CREATE DATABASE {} CHARACTER SET utf8mb4", name));
    drop_ = "DROP DATABASE " + name;
    require("USE " + name);
  }

  ~Mysql() override {
    mysql_query(connection_.get(), "SET SESSION TRANSACTION READ WRITE");
    mysql_query(connection_.get(), drop_.c_str());
  }

  QueryResult query(const Statement& statement) override {
    set_read_only(true);
    return run(statement);
  }

  std::string version() override { return mysql_get_server_info(connection_.get()); }

 private:
  QueryResult change(const Statement& statement) override {
    set_read_only(false);
    return run(statement);
  }

  void set_read_only(bool wanted) {
    if (std::exchange(read_only_, wanted) != wanted)
      require(fmt::format("SET SESSION TRANSACTION READ {}", wanted ? "ONLY" : "WRITE"));
  }

  void require(const std::string& text) {
    if (const QueryResult result = run({text}); !result)
      throw std::runtime_error(fmt::format("{}: {}", text, result.error().message));
  }

  std::unexpected<Rejection> rejection(unsigned number, std::string_view state,
                                       const char* message) const {
    if (number >= CR_MIN_ERROR && number <= CR_MAX_ERROR)
      throw std::runtime_error(fmt::format("lost the server: {}", address_.redact(message)));
    return std::unexpected(
        Rejection{std::to_string(number), address_.redact(message), state.starts_with("22")});
  }

  QueryResult run(const Statement& statement) {
    return statement.parameters.empty() ? run_inline(statement.text) : run_prepared(statement);
  }

  QueryResult run_inline(const std::string& text) {
    MYSQL* connection = connection_.get();
    const bool sent = mysql_real_query(connection, text.data(), text.size()) == 0;
    const MysqlResult result(sent ? mysql_store_result(connection) : nullptr, mysql_free_result);
    if (mysql_errno(connection) != 0)
      return rejection(mysql_errno(connection), mysql_sqlstate(connection),
                       mysql_error(connection));
    model::Value rows = model::Value::list();
    while (MYSQL_ROW cells = result ? mysql_fetch_row(result.get()) : nullptr) {
      const unsigned long* lengths = mysql_fetch_lengths(result.get());
      model::Value row;
      for (unsigned column = 0; column < mysql_num_fields(result.get()); ++column) {
        const MYSQL_FIELD& field = *mysql_fetch_field_direct(result.get(), column);
        row.set(field.name, cells[column] == nullptr
                                ? model::Value()
                                : mysql_cell(field, {cells[column], lengths[column]}));
      }
      rows.append(std::move(row));
    }
    return rows;
  }

  QueryResult run_prepared(const Statement& statement) {
    const std::unique_ptr<MYSQL_STMT, decltype(&mysql_stmt_close)> owner(
        mysql_stmt_init(connection_.get()), mysql_stmt_close);
    MYSQL_STMT* handle = owner.get();
    const auto rejected = [&] {
      return rejection(mysql_stmt_errno(handle), mysql_stmt_sqlstate(handle),
                       mysql_stmt_error(handle));
    };
    if (mysql_stmt_prepare(handle, statement.text.data(), statement.text.size()) != 0)
      return rejected();
    if (mysql_stmt_param_count(handle) != statement.parameters.size())
      return std::unexpected(Rejection{"parameters", "the parameters do not fit the statement"});
    std::vector<MYSQL_BIND> inputs;
    inputs.reserve(statement.parameters.size());
    for (const std::string& parameter : statement.parameters) {
      inputs.push_back({.buffer = const_cast<char*>(parameter.data()),
                        .buffer_length = parameter.size(),
                        .buffer_type = MYSQL_TYPE_STRING});
    }
    const my_bool measure = 1;
    mysql_stmt_attr_set(handle, STMT_ATTR_UPDATE_MAX_LENGTH, &measure);
    if (mysql_stmt_bind_param(handle, inputs.data()) != 0 || mysql_stmt_execute(handle) != 0 ||
        mysql_stmt_store_result(handle) != 0) {
      return rejected();
    }
    return fetch_prepared(handle);
  }

  static model::Value fetch_prepared(MYSQL_STMT* handle) {
    model::Value rows = model::Value::list();
    const MysqlResult metadata(mysql_stmt_result_metadata(handle), mysql_free_result);
    if (!metadata) return rows;
    const std::span fields(mysql_fetch_fields(metadata.get()), mysql_num_fields(metadata.get()));
    std::vector<std::string> buffers(fields.size());
    std::vector<MYSQL_BIND> outputs(fields.size());
    for (size_t column = 0; column < fields.size(); ++column) {
      constexpr size_t kLongestNumber = 400;
      buffers[column].resize(fields[column].max_length + kLongestNumber);
      MYSQL_BIND& output = outputs[column];
      output = {.length = &output.length_value,
                .is_null = &output.is_null_value,
                .buffer = buffers[column].data(),
                .buffer_length = buffers[column].size(),
                .buffer_type = MYSQL_TYPE_STRING};
    }
    mysql_stmt_bind_result(handle, outputs.data());
    while (mysql_stmt_fetch(handle) == 0) {
      model::Value row;
      for (size_t column = 0; column < fields.size(); ++column) {
        const MYSQL_BIND& output = outputs[column];
        row.set(fields[column].name,
                output.is_null_value != 0
                    ? model::Value()
                    : mysql_cell(fields[column], buffers[column].substr(0, output.length_value)));
      }
      rows.append(std::move(row));
    }
    return rows;
  }

  Address address_;
  std::unique_ptr<MYSQL, decltype(&mysql_close)> connection_{mysql_init(nullptr), mysql_close};
  std::string drop_;
  bool read_only_ = false;
};

}  // namespace

std::unique_ptr<Database> open_mysql(const Address& address) {
  return std::make_unique<Mysql>(address);
}

}  // namespace selfuzz::sql

#endif
