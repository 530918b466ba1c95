#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "corpus/finding.h"
#include "triage/cause.h"
#include "triage/known.h"

namespace selfuzz::triage {

// One fault: from a known file, from the findings folder, or met in this run.
struct Group {
  std::string id;
  std::string kind;
  Cause cause;
  std::string program;
  std::string note;
  // What it is reported as, if it is met.
  corpus::Standing standing = corpus::Standing::fresh;
  // Its record, once it has been met in this run.
  std::optional<corpus::Finding> finding;
};

// Groups never move, and are never removed.
class Groups {
 public:
  // Reads known files, then the folder, and keeps what concerns these hosts. Throws
  // std::runtime_error on a known file that is missing or malformed.
  Groups(std::span<const std::filesystem::path> known, std::filesystem::path folder,
         std::span<const harness::HostInfo> roster);

  // Adds the folder's records that have no group yet. Those not marked fixed get this standing.
  void read_folder(corpus::Standing standing);

  std::deque<Group>& all() { return groups_; }
  Group& add(Group group) { return groups_.emplace_back(std::move(group)); }

  // The fault that a failing program most likely shows, or null. `shown` has no needs.
  Group* likely(const Cause& shown, const Features& features);
  // The fault that it must show, since it holds nothing else that one could need; or null.
  Group* certain(const Cause& shown, const Features& features);
  // The known fault whose own reproducer this is, failing as it did; or null.
  Group* reproduced_by(const Cause& shown, std::string_view program);
  // The group of a cause whose needs have been found out, or null.
  Group* same_as(const Cause& cause);

 private:
  void add_entry(const Known& entry, corpus::Standing standing);

  std::filesystem::path folder_;
  std::span<const harness::HostInfo> roster_;
  std::set<std::filesystem::path> files_read_;
  std::deque<Group> groups_;
};

}  // namespace selfuzz::triage
