#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "cli/testing.h"
#include "corpus/file.h"
#include "harness/packages.h"
#include "harness/planted_host.h"
#include "sql/db/database.h"
#include "sql/db/throwaway.h"

namespace selfuzz::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

class SqlCommand : public testing::Test {
 protected:
  harness::Command command(std::vector<std::string> arguments,
                           const std::vector<std::string>& environment = {}) {
    harness::Command command = selfuzz_command(std::move(arguments), folder_.path());
    command.environment = {"SEL_SQL_POSTGRESQL_DSN=", "SEL_SQL_MARIADB_DSN=", "SEL_SQL_MYSQL_DSN="};
    for (const std::string& setting : environment) {
      std::erase(command.environment, setting.substr(0, setting.find('=') + 1));
      command.environment.push_back(setting);
    }
    return command;
  }

  harness::Completion run(std::vector<std::string> arguments,
                          const std::vector<std::string>& environment = {}) {
    return run_to_completion(command(std::move(arguments), environment));
  }

  corpus::TemporaryFolder folder_;
};

TEST_F(SqlCommand, KnownFaultsPassOnThreeRealDatabases) {
  const auto done = run({"sql", "--start-servers", "--dialect", "sqlite", "--dialect", "postgresql",
                         "--dialect", "mariadb", "--seed", "1", "--runs", "1400", "--json"});
  ASSERT_EQ(done.exit.code, 0) << done.errors;
  const auto result = nlohmann::json::parse(done.output);
  EXPECT_GE(result["findings"].size(), 8);
  EXPECT_EQ(result["dialects"].size(), 3);
  for (const auto& tally : result["dialects"])
    EXPECT_GE(2 * tally["compared_without_excuse"].get<int>(), tally["programs"].get<int>());
}

TEST_F(SqlCommand, APlantedFaultIsReducedWithItsRowsAndReplays) {
  const harness::PlantedHost planted(
      {{"sql/_map.py", R"x("instr({1}, {0})")x", R"x("instr({0}, {1})")x"}});
  const std::string host = planted.host_option("python");
  const auto done =
      run({"sql", "--host", host, "--seed", "1", "--stop-on-finding", "--out", "out", "--json"});
  ASSERT_EQ(done.exit.code, 1) << done.errors;
  EXPECT_THAT(done.errors, HasSubstr("SKIPPED postgresql: set SEL_SQL_POSTGRESQL_DSN"));
  const auto findings = nlohmann::json::parse(done.output)["findings"];
  const auto found = std::ranges::find(
      findings, "value at FIND on sqlite",
      [](const auto& finding) { return finding.at("signature").template get<std::string>(); });
  ASSERT_NE(found, findings.end()) << done.errors;
  EXPECT_LT((*found)["program"].get<std::string>().size(), 80) << (*found)["program"];
  const std::string saved = "out/findings/" + (*found)["id"].get<std::string>() + ".sel";
  EXPECT_EQ(run({"replay", "--host", host, saved}).exit.code, 1);
  EXPECT_EQ(run({"replay", "--host", "python", saved}).exit.code, 0);
}

TEST_F(SqlCommand, ATranslatorThatRefusesEverythingFails) {
  const harness::PlantedHost planted(
      {{"sql/_map.py", "\"version\": \"3.35\",\n        \"target\": True",
        "\"version\": \"3.35\",\n        \"target\": False"}});
  const auto done = run({"sql", "--host", planted.host_option(), "--runs", "48"});
  EXPECT_EQ(done.exit.code, 1) << done.errors;
  EXPECT_THAT(done.output, HasSubstr("FAILED sqlite: under 5%"));
}

TEST_F(SqlCommand, AServerThatWasAskedForMustBeReached) {
  const std::string nowhere = folder_.path() / "no-such-socket";
  const std::pair<std::string, std::string> cases[] = {
      {"postgresql", "SEL_SQL_POSTGRESQL_DSN="},
      {"postgresql", "SEL_SQL_POSTGRESQL_DSN=pgsql:host=" + nowhere + ";password=hunter2"},
      {"mariadb", "SEL_SQL_MARIADB_DSN=mysql:unix_socket=" + nowhere + "/hunter2"},
      {"oracle", "SEL_SQL_MYSQL_DSN="}};
  for (const auto& [dialect, dsn] : cases) {
    const auto done = run({"sql", "--host", "python", "--dialect", dialect},
                          {dsn, "SEL_SQL_MARIADB_PASS=hunter2"});
    EXPECT_EQ(done.exit.code, 2) << dsn;
    EXPECT_THAT(done.errors, HasSubstr(dialect));
    EXPECT_THAT(done.output + done.errors, Not(HasSubstr("hunter2")));
  }
}

TEST_F(SqlCommand, ANamedServerKeepsItsOwnTablesAndGainsNone) {
  sql::ThrowawayServer server(gen::sql::Dialect::mariadb);
  const sql::Address address = server.wait_until_ready().value();
  const auto database = sql::open_mysql(address);
  const sql::Statement theirs[] = {{"CREATE DATABASE shop"},
                                   {"CREATE TABLE shop.t (kept INTEGER)"},
                                   {"INSERT INTO shop.t VALUES (7)"}};
  ASSERT_TRUE(database->write(theirs));
  const auto state = [&] {
    return dump(
        database
            ->query(
                {"SELECT schema_name, kept FROM information_schema.schemata, shop.t ORDER BY 1"})
            .value());
  };
  const std::string before = state();
  const auto done =
      run({"sql", "--host", "python", "--dialect", "mariadb", "--seed", "1", "--runs", "48"},
          {"SEL_SQL_MARIADB_DSN=mysql:dbname=shop;unix_socket=" + address.get("unix_socket"),
           "SEL_SQL_MARIADB_USER=root"});
  EXPECT_EQ(done.exit.code, 0) << done.errors;
  EXPECT_EQ(state(), before);
}

TEST_F(SqlCommand, AThrowawayServerGoesEvenAfterSigkill) {
  const corpus::TemporaryFolder temporary;
  permissions(temporary.path(), std::filesystem::perms::others_exec,
              std::filesystem::perm_options::add);
  const auto server_folder = [&] {
    for (const auto& entry : std::filesystem::directory_iterator(temporary.path()))
      if (entry.path().filename().string().starts_with("selfuzz-postgresql")) return entry.path();
    return std::filesystem::path();
  };
  harness::Process process(command(
      {"sql", "--host", "python", "--start-servers", "--dialect", "postgresql", "--time", "0"},
      {"TMPDIR=" + temporary.path().string()}));
  while (!exists(server_folder() / ".s.PGSQL.5432"))
    ASSERT_TRUE(process.pump()) << process.errors();
  const pid_t server = std::stoi(corpus::read_file(server_folder() / "data/postmaster.pid"));
  EXPECT_EQ(process.stop().signal, SIGKILL);
  for (int wait = 0; wait < 1200 && !server_folder().empty(); ++wait)
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  EXPECT_EQ(server_folder(), "");
  EXPECT_NE(kill(server, 0), 0);
}

TEST_F(SqlCommand, ACheckoutsRunnersAreHeldToEachOther) {
  const harness::PlantedHost planted(
      {{"sql/_map.py", "LIMIT -1 OFFSET {offset}", "LIMIT -2 OFFSET {offset}"}});
  const auto sources = harness::source_archive() / "python";
  std::filesystem::copy(sources / "bin", planted.folder() / "bin",
                        std::filesystem::copy_options::recursive);
  corpus::write_atomically(folder_.path() / "tools/impls.sh",
                           "good=" + sources.string() + " bad=" + planted.folder().string() +
                               " bundle=$good\n" + "python=" + harness::python_interpreter() + R"(
available_impls() { echo good bad bundle; }
missing_impls() { :; }
impl_batch() { PYTHONPATH=${!1} "$python" "${!1}/bin/batch.py" "${@:2}"; }
impl_sqlfuzz() { [ "$1" = bundle ] || PYTHONPATH=${!1} "$python" "${!1}/bin/sqlfuzz" "${@:2}"; }
)");
  const auto done = run(
      {"sql", "--checkout", ".", "--dialect", "sqlite", "--seed", "1", "--runs", "1", "--json"});
  ASSERT_EQ(done.exit.code, 1) << done.errors;
  const auto findings = nlohmann::json::parse(done.output)["findings"];
  ASSERT_FALSE(findings.empty());
  for (const auto& finding : findings) {
    EXPECT_EQ(finding["kind"], "sql-disagreement");
    EXPECT_THAT(finding["answers"]["bad"], HasSubstr("LIMIT -2"));
  }
}

}  // namespace
}  // namespace selfuzz::cli
