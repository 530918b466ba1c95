#include <fmt/core.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "cli/testing.h"
#include "corpus/file.h"
#include "corpus/finding.h"
#include "corpus/run_record.h"
#include "harness/packages.h"

namespace selfuzz::cli {
namespace {

using testing::HasSubstr;

const std::string kHostileText =
    R"(</pre></td></style></title>]]>"'><img src=x onerror="window.hit=1"><script>window.hit=1</script>&amp;<!--)";

class ReportCommand : public testing::Test {
 protected:
  void add_finding(corpus::Finding finding) {
    save_finding(folder() / "findings", std::move(finding));
  }

  void add_run() {
    corpus::RunRecord run{.hosts = {{"js", kHostileText}, {"php", "1"}}, .seconds = 2};
    run.progress = {.programs = 30, .builtins = {{"LEN", 7}}, .errors = {{kHostileText, 1}}};
    run.timeline = {{1, 10, 100, 0}, {2, 30, 200, 1}};
    corpus::write_atomically(folder() / "run.json", format_run(run));
  }

  void add_hostile_finding() {
    add_finding({.id = "hostile\"><img src=x>",
                 .kind = kHostileText,
                 .program = "\n" + kHostileText + "\x1b\xff\u202E\uFFFF",
                 .original = kHostileText,
                 .history = {kHostileText},
                 .answers = {{kHostileText, kHostileText, kHostileText, kHostileText}},
                 .expected = "t" + kHostileText,
                 .evidence = {{kHostileText, kHostileText}},
                 .suspects = {kHostileText},
                 .reason = kHostileText,
                 .nearby = kHostileText,
                 .roster_flags = kHostileText,
                 .selt = kHostileText,
                 .note = kHostileText});
  }

  // Opens the page in Chromium, and gives the value of a JavaScript expression. The page's content
  // security policy is taken out, so that nothing but its escaping protects it.
  nlohmann::json in_browser(std::string_view expression) {
    const auto made = run_selfuzz({"report", folder()});
    EXPECT_EQ(made.exit.code, 0) << made.errors;
    std::string page = corpus::read_file(folder() / "report.html");
    page.replace(page.find("Content-Security-Policy"), 7, "No");
    page += fmt::format(R"(<script>onload = () => {{
      const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
      const json = JSON.stringify({}).replace(/[^ -%'-;=?-~]/g, (c) => '\\u' + c.charCodeAt(0).toString(16).padStart(4, '0'));
      document.body.textContent = json; }}</script>)",
                        expression);
    corpus::write_atomically(folder() / "opened.html", page);
    harness::Command browser{{"chromium", "--headless", "--disable-gpu", "--disable-quic",
                              "--no-first-run", "--disable-background-networking",
                              "--disable-component-update", "--disable-sync",
                              "--user-data-dir=" + (folder() / "profile").string(), "--dump-dom",
                              "file://" + (folder() / "opened.html").string()}};
    if (geteuid() == 0) browser.arguments.emplace_back("--no-sandbox");
    const std::string dom = harness::output_of(browser, {}, {.seconds = 120});
    const size_t body = dom.find("<body>") + 6;
    return nlohmann::json::parse(dom.substr(body, dom.find("</body>") - body));
  }

  const std::filesystem::path& folder() const { return folder_.path(); }

 private:
  corpus::TemporaryFolder folder_;
};

TEST_F(ReportCommand, KeepsHostileTextAsTextInABrowser) {
  add_hostile_finding();
  add_run();
  const auto seen = in_browser(R"({hit: window.hit ?? 0, program: texts('.program'),
      foreign: texts('img, script, link, [src], [onerror], [href]:not([href^="#"])').length,
      answer: texts('.suspect td'), sections: texts('h2').length})");
  EXPECT_EQ(seen["hit"], 0);
  EXPECT_EQ(seen["foreign"], 1) << "the test's own script is the only one";
  EXPECT_EQ(seen["program"][0], "\n" + kHostileText + R"(\u{1B}\xFF\u{202E}\u{FFFF})");
  EXPECT_EQ(seen["answer"][0], kHostileText);
  EXPECT_EQ(seen["sections"], 4);
}

TEST_F(ReportCommand, ShowsWrongAnswersFirstWithTheMatrixChartsAndReach) {
  const std::string common(5000, 'x');
  add_finding({.id = "a",
               .kind = "crash",
               .program = "crashes",
               .answers = {{"js", "", "!CRASH SIGSEGV"}, {"php", "", "-"}},
               .suspects = {"js"}});
  add_finding({.id = "b",
               .kind = "disagreement",
               .program = "raises",
               .answers = {{"js", "", "!E_RANGE@1:1"}, {"php", "", "-"}},
               .suspects = {"js"}});
  add_finding({.id = "c",
               .kind = "against-model",
               .program = "is silently wrong",
               .answers = {{"js", "", common + "é"}, {"php", "", common + "é"}},
               .expected = common + "è",
               .suspects = {"js", "php"}});
  add_run();
  const auto seen = in_browser(R"({programs: texts('.program'), marks: texts('#finding-c mark'),
      matrix: texts('.matrix td').join(), missed: texts('.missed span'),
      reached: texts('#builtins li:not(.missed)'),
      heights: [...document.querySelectorAll('polyline')].map((line) => line.getBBox().height)})");
  EXPECT_EQ(seen["programs"], nlohmann::json({"is silently wrong", "crashes", "raises"}));
  EXPECT_EQ(seen["marks"], nlohmann::json::array({"é", "é"}));
  // Rows and columns are js, model, php; each row ends with how often it is suspected.
  EXPECT_EQ(seen["matrix"], ",,1,2,3,1,,1,0,2,1,,1");
  EXPECT_EQ(seen["reached"], nlohmann::json({"LEN7"}));
  EXPECT_THAT(seen["missed"].get<std::vector<std::string>>(),
              testing::IsSupersetOf({"LINK", "E_DEPTH"}));
  EXPECT_EQ(seen["heights"], nlohmann::json({140, 70, 70}));
}

TEST_F(ReportCommand, WritesJunitThatAnXmlParserReads) {
  add_hostile_finding();
  add_finding({.id = "k", .kind = "hang", .standing = corpus::Standing::known});
  add_finding({.id = "f", .kind = "hang", .standing = corpus::Standing::fixed});
  add_run();
  ASSERT_EQ(run_selfuzz({"report", ".", "--junit", "r.xml"}, folder()).exit.code, 0);
  const std::string seen =
      harness::output_of({{harness::python_interpreter(), "-c",
                           "import xml.etree.ElementTree as x; r = x.parse('r.xml').getroot(); "
                           "print(*map(r.get, ['tests', 'failures', 'skipped']), "
                           "r.find('.//failure').get('message'))"},
                          folder()});
  EXPECT_EQ(seen, "4 1 1 new: " + kHostileText + "\n");
}

TEST_F(ReportCommand, NamesDamagedFilesAndShowsTheRest) {
  add_finding({.id = "whole", .kind = "hang"});
  corpus::write_atomically(folder() / "findings/cut.json", "{\"format\": 1,");
  corpus::write_atomically(folder() / "run.json", "");
  const auto made = run_selfuzz({"report", folder()});
  EXPECT_EQ(made.exit.code, 0);
  const std::string page = corpus::read_file(folder() / "report.html");
  for (const char* name : {"cut.json", "run.json"}) {
    EXPECT_THAT(made.errors, HasSubstr(name));
    EXPECT_THAT(page, HasSubstr(name));
  }
  EXPECT_THAT(page, HasSubstr("finding-whole"));
}

TEST_F(ReportCommand, RefusesAFolderThatNoCampaignWrote) {
  const auto made = run_selfuzz({"report", folder()});
  EXPECT_EQ(made.exit.code, 2);
  EXPECT_THAT(made.errors, HasSubstr("not a campaign's folder"));
}

}  // namespace
}  // namespace selfuzz::cli
