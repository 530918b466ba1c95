// The project's layering: each folder includes only itself and the folders listed for it.
#include <gmock/gmock.h>

#include <map>

#include "corpus/file.h"
#include "corpus/paths.h"
#include "corpus/text.h"

namespace selfuzz::harness {
namespace {

const std::map<std::string, std::string> kMayInclude = {
    {"decimal", ""},
    {"corpus", ""},
    {"model", "decimal"},
    {"gen", "decimal model"},
    {"harness", "decimal corpus model"},
    {"triage", "decimal corpus model gen harness"},
    {"fuzz", "decimal corpus model gen harness triage"},
    {"sql", "decimal corpus model gen harness triage"},
    {"check", "decimal corpus model gen harness triage fuzz sql"},
    {"cli", "decimal corpus model gen harness triage fuzz sql check"},
    {"bench", "decimal corpus model gen harness triage fuzz sql check cli"},
};

// The lines of a folder's source file that break its rule.
std::vector<std::string_view> breaches(const std::string& folder, std::string_view source) {
  constexpr std::string_view kInclude = "#include \"";
  const std::string allowed = " " + folder + " " + kMayInclude.at(folder) + " ";
  std::vector<std::string_view> lines;
  for (const std::string_view line : corpus::split(source, '\n')) {
    if (line.starts_with("#include <fuzzer/") && folder != "fuzz") lines.push_back(line);
    if (!line.starts_with(kInclude)) continue;
    const std::string included(line.substr(kInclude.size(), line.find('/') - kInclude.size()));
    if (!allowed.contains(" " + included + " ")) lines.push_back(line);
  }
  return lines;
}

TEST(Folders, ABreachIsSeen) {
  EXPECT_THAT(breaches("model",
                       "#include \"model/a.h\"\n#include \"decimal/b.h\"\n#include <map>\n"
                       "#include \"gen/c.h\"\n#include \"../gen/c.h\"\n"
                       "#include <fuzzer/FuzzedDataProvider.h>"),
              testing::SizeIs(3));
}

TEST(Folders, IncludeOnlyWhatTheyMay) {
  size_t checked = 0;
  for (const auto& top : std::filesystem::directory_iterator(corpus::data_path("."))) {
    if (!std::filesystem::exists(top.path() / "CMakeLists.txt")) continue;
    const std::string folder = top.path().filename();
    ASSERT_TRUE(kMayInclude.contains(folder)) << folder << " has no rule";
    for (const auto& file : std::filesystem::recursive_directory_iterator(top)) {
      if (file.path().extension() != ".h" && file.path().extension() != ".cc") continue;
      EXPECT_THAT(breaches(folder, corpus::read_file(file)), testing::IsEmpty()) << file;
      ++checked;
    }
  }
  EXPECT_GT(checked, 100);
}

}  // namespace
}  // namespace selfuzz::harness
