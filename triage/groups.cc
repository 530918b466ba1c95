#include "triage/groups.h"

#include <algorithm>
#include <utility>

#include "corpus/file.h"
#include "gen/shrink/sort.h"

namespace selfuzz::triage {
namespace {

using corpus::Standing;

// One with no needs at all would explain every program.
bool explains(const Cause& cause, const Cause& shown, const Features& features) {
  return cause.shows_like(shown) &&
         (shown.named || (!cause.needs.empty() && cause.is_possible_in(features)));
}

}  // namespace

Groups::Groups(std::span<const std::filesystem::path> known, std::filesystem::path folder,
               std::span<const harness::HostInfo> roster)
    : folder_(std::move(folder)), roster_(roster) {
  std::vector<Known> entries;
  for (const auto& file : known) std::ranges::move(read_known(file), std::back_inserter(entries));
  // What someone has declared fixed outranks what is merely known.
  gen::shrink::sort_by(entries, [](const Known& entry) { return !entry.fixed; });
  for (const Known& entry : entries) {
    add_entry(entry, entry.fixed ? Standing::returned : Standing::known);
  }
  read_folder(Standing::still_there);
}

void Groups::add_entry(const Known& entry, Standing standing) {
  Cause cause{entry.hosts_in(roster_), entry.symptom, parse_needs(entry.needs)};
  if (cause.hosts.empty()) return;
  add({entry.id, entry.kind, std::move(cause), entry.program, entry.note, standing});
}

void Groups::read_folder(Standing standing) {
  if (folder_.empty()) return;
  for (const auto& file : corpus::files_in(folder_)) {
    if (file.extension() != ".json" || !files_read_.insert(file).second) continue;
    corpus::Finding finding;
    try {
      finding = corpus::read_finding(file);
    } catch (const std::runtime_error&) {
      // The campaign names damaged records once, at its start.
      continue;
    }
    if (std::ranges::count(groups_, finding.id, &Group::id) > 0) continue;
    // A folder follows its hosts from one version to the next.
    Known entry = Known::of(finding);
    for (auto& [host, version] : entry.hosts) version.clear();
    add_entry(entry, finding.standing == Standing::fixed ? Standing::returned : standing);
  }
}

Group* Groups::likely(const Cause& shown, const Features& features) {
  Group* best = nullptr;
  for (Group& group : groups_) {
    if (!explains(group.cause, shown, features)) continue;
    if (best == nullptr || group.cause.needs.size() > best->cause.needs.size()) best = &group;
  }
  return best;
}

Group* Groups::certain(const Cause& shown, const Features& features) {
  const auto found = std::ranges::find_if(groups_, [&](const Group& group) {
    return group.cause.shows_like(shown) && (shown.named || group.cause.is_all_of(features));
  });
  return found == groups_.end() ? nullptr : &*found;
}

Group* Groups::reproduced_by(const Cause& shown, std::string_view program) {
  const auto found = std::ranges::find_if(groups_, [&](const Group& group) {
    return group.standing == Standing::known && group.program == program &&
           group.cause.shows_like(shown);
  });
  return found == groups_.end() ? nullptr : &*found;
}

Group* Groups::same_as(const Cause& cause) {
  const std::string id = cause.id();
  auto found = std::ranges::find_if(
      groups_, [&](const Group& group) { return group.cause.is_same_as(cause) || group.id == id; });
  // Nobody wants to hear of another face of what they already know.
  if (found == groups_.end()) {
    found = std::ranges::find_if(groups_, [&](const Group& group) {
      return group.standing == Standing::known && group.cause.covers(cause);
    });
  }
  return found == groups_.end() ? nullptr : &*found;
}

}  // namespace selfuzz::triage
