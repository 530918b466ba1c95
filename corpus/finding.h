// The record of one fault, and the folder that keeps such records.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::corpus {

// Raised when a field changes its meaning. A record of a later format is refused.
inline constexpr int kFindingFormat = 1;

struct HostAnswer {
  std::string host;
  std::string version;
  // The batch line, or a stand-in such as `!CRASH SIGSEGV`.
  std::string line;
  // The end of standard error, for a failure.
  std::string diagnostics;
  bool operator==(const HostAnswer&) const = default;
};

// How a finding stands against what was known before this run.
enum class Standing : uint8_t {
  fresh,        // in no known file, and not in the folder
  still_there,  // in the folder from an earlier run
  known,        // in a known file, so it does not fail the run
  returned,     // recorded as fixed, and back
  fixed,        // its program no longer shows it
};
// "new", "still there", "known", "returned" or "fixed".
std::string_view name_of(Standing standing);
inline bool fails_run(Standing standing) {
  return standing != Standing::known && standing != Standing::fixed;
}

struct Finding {
  // The same for one cause, whatever the seed or the machine.
  std::string id;
  // A verdict's kind (triage/verdict.h), or `history` or `flaky`.
  std::string kind;
  // The smallest program that shows the fault, with its directives.
  std::string program;
  // The program as first met.
  std::string original;
  // For `history`: what must run first in the same process.
  std::vector<std::string> history;
  // In roster order.
  std::vector<HostAnswer> answers;
  // The model's batch line, unless it abstains.
  std::optional<std::string> expected;
  // Other opinions, by name: a rewritten program's answer, a database's.
  std::vector<std::pair<std::string, std::string>> evidence;
  std::vector<std::string> suspects;
  std::string reason;
  // How the answers are wrong, exactly.
  std::string signature;
  // The cause: which hosts show which symptom, and the features without which it goes away.
  std::vector<std::string> witnesses;
  std::string symptom;
  std::vector<std::string> needs;
  // One edit away from `program`, and all agree on it. Empty if none was found.
  std::string nearby;
  // False when the run was stopped, or the budget spent, before reduction ended.
  bool reduced = false;
  uint64_t seed = 0;
  // The flags that ask for the same hosts, quoted for a shell.
  std::string roster_flags;
  // A case for upstream's conformance runners. Empty if their format cannot carry it.
  std::string selt;
  Standing standing = Standing::fresh;
  // From the known file.
  std::string note;
  // Where the record is kept; not itself stored.
  std::filesystem::path path;

  bool operator==(const Finding&) const = default;
};

// The shell command that runs it again.
std::string replay_command(const Finding& finding);

// One JSON object. A program that is not UTF-8 is also given exactly, in a `_bytes` field.
std::string format_finding(const Finding& finding);
// Throws std::runtime_error, naming `origin` and the cause.
Finding parse_finding(std::string_view json, std::string_view origin);

Finding read_finding(const std::filesystem::path& path);

// The `--json` object: `programs`, `findings`, and each member of the JSON object `more`.
std::string format_results(uint64_t programs, std::span<const Finding> findings,
                           std::string_view more = "{}");

// Keeps a finding as ID.json, with ID.sel and ID.selt beside it, and returns the record that stays.
// Of two records with one id the one with the shortlex-least program stays, whichever process came
// first. A failure throws, and leaves the earlier record whole.
Finding save_finding(const std::filesystem::path& folder, Finding finding);

// Changes the standing of a saved record.
void save_standing(const Finding& finding, Standing standing);

// Sorted by id. A damaged record is skipped, with a line added to `damaged`.
std::vector<Finding> load_findings(const std::filesystem::path& folder,
                                   std::vector<std::string>* damaged = nullptr);

}  // namespace selfuzz::corpus
