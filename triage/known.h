// Known findings: a TOML file that people read, edit and commit. See docs/findings.md.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/finding.h"
#include "harness/host.h"

namespace selfuzz::triage {

inline constexpr int kKnownFormat = 1;

struct Known {
  std::string id;
  std::string kind;
  // The hosts at fault, each with its version. An empty version stands for any.
  std::map<std::string, std::string> hosts;
  std::string symptom;
  std::vector<std::string> needs;
  std::string program;
  std::string note;
  // Meeting it again, in any version, fails the run as "returned".
  bool fixed = false;

  bool operator==(const Known&) const = default;

  static Known of(const corpus::Finding& finding);
  // The names, sorted, of the hosts of a roster that this entry speaks of.
  std::vector<std::string> hosts_in(std::span<const harness::HostInfo> roster) const;
};

// These throw std::runtime_error with the file, the line and the cause.
std::vector<Known> parse_known(std::string_view toml, std::string_view origin);
std::vector<Known> read_known(const std::filesystem::path& file);

// One [[finding]] table. Throws if the program is not UTF-8, which TOML cannot carry.
std::string format_known(const Known& known);

// Adds to a file, which it creates if need be, the entries that it lacks for those versions. The
// rest of its text stays as it is. Returns how many were added.
size_t append_known(const std::filesystem::path& file, std::span<const Known> entries);

// The known findings of the pinned hosts.
std::filesystem::path shipped_known_file();

}  // namespace selfuzz::triage
