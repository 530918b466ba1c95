#include <fmt/core.h>

#include <stdexcept>

#include "sql/db/database.h"

#ifndef SELFUZZ_HAS_LIBPQ

std::unique_ptr<selfuzz::sql::Database> selfuzz::sql::open_postgresql(const Address&) {
  throw std::runtime_error("this build has no PostgreSQL client: install libpq-dev and rebuild");
}

#else

#include <libpq-fe.h>

#include <boost/algorithm/hex.hpp>

namespace selfuzz::sql {
namespace {

model::Value postgresql_cell(const PGresult* result, int row, int column) {
  constexpr Oid kBool = 16;
  constexpr Oid kBytea = 17;
  if (PQgetisnull(result, row, column) != 0) return {};
  std::string text = PQgetvalue(result, row, column);
  if (PQftype(result, column) == kBool) return model::Value::boolean(text == "t");
  if (PQftype(result, column) == kBytea)
    return model::Value::bin(boost::algorithm::unhex(text.substr(2)));
  return text_cell(text);
}

class Postgresql final : public Database {
 public:
  explicit Postgresql(const Address& address) : address_(address) {
    std::vector<const char*> names{"connect_timeout"};
    std::vector<const char*> values{"10"};
    for (const auto& [name, value] : address.settings) {
      names.push_back(name.c_str());
      values.push_back(value.c_str());
    }
    names.push_back(nullptr);
    values.push_back(nullptr);
    connection_.reset(PQconnectdbParams(names.data(), values.data(), 0));
    require_connection();
    PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
    // Our schema is the session's temporary one, which the server drops however we end.
    for (const char* setting :
         {"search_path = pg_temp", "client_encoding = 'UTF8'", "standard_conforming_strings = on",
          "bytea_output = hex", "jit = off", "statement_timeout = '30s'",
          "default_transaction_read_only = on"}) {
      if (const QueryResult result = query({fmt::format("SET {}", setting)}); !result)
        throw std::runtime_error(fmt::format("PostgreSQL: {}", result.error().message));
    }
  }

  QueryResult query(const Statement& statement) override {
    std::vector<const char*> values;
    values.reserve(statement.parameters.size());
    for (const std::string& parameter : statement.parameters) values.push_back(parameter.c_str());
    const std::string text = values.empty() ? statement.text : number_placeholders(statement.text);
    const std::unique_ptr<PGresult, decltype(&PQclear)> result(
        PQexecParams(connection_.get(), text.c_str(), values.size(), nullptr, values.data(),
                     nullptr, nullptr, 0),
        PQclear);
    require_connection();
    if (const char* state = PQresultErrorField(result.get(), PG_DIAG_SQLSTATE)) {
      const std::string code = state;
      const char* message = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY);
      return std::unexpected(Rejection{code, address_.redact(message),
                                       code.starts_with("22") || code.starts_with("54")});
    }
    if (PQresultStatus(result.get()) == PGRES_FATAL_ERROR) fail();
    model::Value rows = model::Value::list();
    for (int index = 0; index < PQntuples(result.get()); ++index) {
      model::Value row;
      for (int column = 0; column < PQnfields(result.get()); ++column)
        row.set(PQfname(result.get(), column), postgresql_cell(result.get(), index, column));
      rows.append(std::move(row));
    }
    return rows;
  }

  std::string version() override { return PQparameterStatus(connection_.get(), "server_version"); }

 private:
  QueryResult change(const Statement& statement) override { return query(statement); }
  std::string_view begin_writing() const override { return "BEGIN READ WRITE"; }

  [[noreturn]] void fail() const {
    throw std::runtime_error(fmt::format("cannot reach PostgreSQL: {}",
                                         address_.redact(PQerrorMessage(connection_.get()))));
  }

  void require_connection() const {
    if (PQstatus(connection_.get()) != CONNECTION_OK) fail();
  }

  Address address_;
  std::unique_ptr<PGconn, decltype(&PQfinish)> connection_{nullptr, PQfinish};
};

}  // namespace

std::unique_ptr<Database> open_postgresql(const Address& address) {
  return std::make_unique<Postgresql>(address);
}

}  // namespace selfuzz::sql

#endif
