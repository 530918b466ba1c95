#include "corpus/finding.h"

#include <stdexcept>
#include <utility>

#include "corpus/file.h"
#include "corpus/text.h"

namespace selfuzz::corpus {
namespace {

// A damaged record counts as none, so that meeting the fault again repairs it.
std::optional<Finding> earlier_record(const std::filesystem::path& path) try {
  return read_finding(path);
} catch (const std::runtime_error&) {
  return std::nullopt;
}

bool is_better_record(const Finding& a, const Finding& b) {
  if (a.program != b.program) return shortlex_less(a.program, b.program);
  if (a.reduced != b.reduced) return a.reduced;
  return shortlex_less(a.original, b.original);
}

void write_record(const Finding& finding) {
  write_atomically(finding.path, format_finding(finding), Durability::power);
}

}  // namespace

Finding read_finding(const std::filesystem::path& path) {
  Finding finding = parse_finding(read_file(path), path.string());
  finding.path = path;
  return finding;
}

Finding save_finding(const std::filesystem::path& folder, Finding finding) {
  const FolderLock lock(folder);
  finding.path = folder / (finding.id + ".json");
  if (auto earlier = earlier_record(finding.path);
      earlier && !is_better_record(finding, *earlier)) {
    if (std::exchange(earlier->standing, finding.standing) != finding.standing) {
      write_record(*earlier);
    }
    return *earlier;
  }
  write_record(finding);
  write_atomically(folder / (finding.id + ".sel"), finding.program);
  const auto selt = folder / (finding.id + ".selt");
  if (finding.selt.empty()) {
    std::filesystem::remove(selt);
  } else {
    write_atomically(selt, finding.selt);
  }
  return finding;
}

void save_standing(const Finding& finding, Standing standing) {
  const FolderLock lock(finding.path.parent_path());
  Finding record = read_finding(finding.path);
  if (std::exchange(record.standing, standing) != standing) write_record(record);
}

std::vector<Finding> load_findings(const std::filesystem::path& folder,
                                   std::vector<std::string>* damaged) {
  std::vector<Finding> findings;
  for (const auto& path : files_in(folder)) {
    if (path.extension() != ".json") continue;
    try {
      findings.push_back(read_finding(path));
    } catch (const std::runtime_error& error) {
      if (damaged != nullptr) damaged->emplace_back(error.what());
    }
  }
  return findings;
}

}  // namespace selfuzz::corpus
