#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "bench/ruler/summary.h"
#include "corpus/run_record.h"
#include "harness/packages.h"
#include "harness/request.h"

namespace selfuzz::ruler {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// The listed fault that edits `before` on the line that holds `context`.
Fault fault_at(std::string_view file, std::string_view context, std::string_view before) {
  static const std::vector<Fault> kAll = all_faults();
  const std::string text = corpus::read_file(harness::python_package() / "sel" / file);
  const size_t offset = text.find(context) + context.find(before);
  for (const Fault& fault : kAll) {
    if (fault.edit.file == file && fault.edit.offset == offset && fault.edit.before == before) {
      return fault;
    }
  }
  throw std::runtime_error("no fault in " + std::string(context));
}

Subject subject_of(std::initializer_list<std::string_view> programs) {
  Subject subject{.name = "sample"};
  for (const auto program : programs) subject.entries.push_back({harness::request_for(program)});
  return subject;
}

std::vector<int> first_to_notice(const Subject& subject, const std::vector<Fault>& faults,
                                 Method method) {
  Judge judge(faults);
  std::vector<int> entries;
  for (const Fate& fate : replay(subject, faults, judge, method).fates) {
    entries.push_back(fate.noticed_by ? static_cast<int>(*fate.noticed_by) : -1);
  }
  return entries;
}

std::vector<Fault> sample_faults() {
  return {fault_at("lexer.py", "line_starts.append(at + 1)", "line_starts.append(at + 1)"),
          // Inside the statement that the first drops, so hidden while both are on.
          fault_at("lexer.py", "line_starts.append(at + 1)", "+"),
          fault_at("_budget.py", "if n < 0:", "<"),
          // Changes only the wording of a message.
          fault_at("_budget.py", "n.bit_length() <= 128", "<="),
          // Loops for ever.
          fault_at("lexer.py", "find('\\n', at + 1)", "+"),
          // Stops the import.
          fault_at("registry.py", "if key in _table", "in")};
}

TEST(Faults, AreFrozenByTheirSeed) {
  const std::vector<Fault> faults = draw_faults(200, 1);
  EXPECT_EQ(digest_of(faults), "d510216eaff476a6");
  EXPECT_EQ(digest_of(draw_faults(20, 1)), digest_of(std::span(faults).first(20)));
  EXPECT_NE(digest_of(draw_faults(200, 2)), digest_of(faults));
  std::set<std::string> kinds;
  for (const Fault& fault : faults) kinds.insert(fault.kind);
  EXPECT_THAT(kinds, ElementsAre("boundary", "constant", "copy", "operator", "statement"));
  EXPECT_THROW(draw_faults(100'000, 1), std::runtime_error);
}

TEST(Replay, FindsTheFirstProgramToNoticeEachFaultByEitherMethod) {
  const Subject subject = subject_of({"1 + 1", "ROUND(A = 1.5, 99999999)",
                                      "#! setup N = 0\nROUND(1.5, N)", "1 +\n  2", "1 +\n  NOPE"});
  for (const Method method : {Method::switches, Method::plain}) {
    EXPECT_THAT(first_to_notice(subject, sample_faults(), method), ElementsAre(4, 4, 2, -1, 3, 0));
  }
}

TEST(Replay, HoldsACaseToItsExpectation) {
  Subject suite = subject_of({"1 +\n  NOPE", "1 +\n  NOPE", "1 +\n  NOPE"});
  suite.entries[0].expectation = "error E_UNDEF_VAR";
  suite.entries[1].expectation = "num 3";
  suite.entries[2].expectation = "error E_UNDEF_VAR at 2:3";
  EXPECT_THAT(first_to_notice(suite, sample_faults(), Method::switches),
              ElementsAre(2, 2, -1, -1, 0, 0));
}

TEST(Replay, EmptiesTheHostsCachesBetweenRuns) {
  const std::vector<Fault> faults = {
      fault_at("builtins/regex.py", "_cache[key] = rx", "_cache[key] = rx")};
  const Subject subject = subject_of({"RMATCH('a+', 'aa')", "RMATCH('a+', 'aa')"});
  Judge judge(faults);
  const Score score = replay(subject, faults, judge, Method::switches);
  EXPECT_EQ(score.fates[0].reached_by, 2);
  EXPECT_FALSE(score.fates[0].noticed_by);
}

TEST(Trace, IsChargedTheWholeRunAndCutAtTheLimit) {
  const corpus::TemporaryFolder folder;
  const auto trace = folder.path() / "trace-0.jsonl";
  corpus::write_atomically(folder.path() / "run.json",
                           corpus::format_run({.jobs = 1, .cpu_seconds = 12}));
  corpus::write_atomically(
      trace, R"({"program":"1","recipe":"a","cost":1,"engine_seconds":1,"host_seconds":[0.5,0.5]}
{"program":"2","recipe":"b","cost":1,"engine_seconds":1,"host_seconds":[0,0]}
{"program":"3","recipe":"c","cost":1,"engine_seconds":2,"host_seconds":[1,0]}
{"program":"4","recipe":"d","cost":1,"engine_seconds":3,"host_seconds":[0,1]}
)");
  const Subject subject = trace_subject("run", trace, 10);
  ASSERT_EQ(subject.entries.size(), 2);
  EXPECT_EQ(subject.entries[0].charge, 4);
  EXPECT_EQ(subject.entries[1].charge, 8);
  EXPECT_EQ(subject.entries[1].label, "c");
  corpus::write_atomically(trace, "{\"program\":");
  EXPECT_THAT([&] { trace_subject("run", trace, 10); },
              ::testing::ThrowsMessage<std::runtime_error>(HasSubstr("trace-0.jsonl:1")));
}

TEST(Coverage, GrowsByTheLinesThatAProgramAdds) {
  const Coverage less = measure_coverage(subject_of({"1 + 2"}));
  const Coverage more = measure_coverage(subject_of({"1 + 2", "1 +\n2"}));
  EXPECT_GT(more.branches, less.branches);
  EXPECT_LT(more.lines.size(), more.all_lines / 2);
  EXPECT_THAT(MissedLines(less, more).by_file["lexer.py"],
              ::testing::Contains(sample_faults().front().line));
  EXPECT_TRUE(MissedLines(more, less).by_file.empty());
}

TEST(Report, GivesTotalsUnionsAndSurvivors) {
  Report report{.faults = sample_faults()};
  report.faults.resize(4);
  report.subjects = {{subject_of({"1"}), Score{.fates = {{0, 0.5}, {0, 2.5}, {}, {}}}},
                     {subject_of({"2"}), Score{.fates = {{0, 20}, {}, {0, 30}, {}}}}};
  const Totals totals(report.subjects.front());
  EXPECT_EQ(totals.noticed_within(1), 1);
  EXPECT_EQ(totals.median_seconds(), 1.5);
  EXPECT_EQ(unions_of(report).at(0).noticed, 3);
  EXPECT_THAT(format_text(report), HasSubstr("2 survive sample:\n  _budget.py:"));
  EXPECT_THAT(format_json(report), HasSubstr(R"("noticed_within":{"1":1,"10":2,"3":2})"));
}

}  // namespace
}  // namespace selfuzz::ruler
