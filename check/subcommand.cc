#include "check/subcommand.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "corpus/finding.h"
#include "corpus/paths.h"
#include "harness/process.h"
#include "triage/known.h"
#include "triage/render.h"

namespace selfuzz::check {
namespace {

void append_shared_flags(const Options& options, std::vector<std::string>& arguments) {
  const auto append_each = [&](const char* flag, const auto& values) {
    for (const auto& value : values) arguments.insert(arguments.end(), {flag, value});
  };
  append_each("--host", options.roster.hosts);
  append_each("--batch", options.roster.batches);
  append_each("--checkout", options.roster.checkouts);
  if (!options.roster.use_model) arguments.emplace_back("--no-model");
  if (options.known.empty()) arguments.emplace_back("--no-known");
  auto added = options.known;
  // It reads the shipped files unasked.
  const auto shipped = absolute(triage::shipped_known_file()).parent_path();
  std::erase_if(added, [&](const auto& file) { return file.parent_path() == shipped; });
  append_each("--known", added);
}

// Returns whether a finding fails the run.
bool record_findings(Lane& lane, const std::vector<size_t>& hosts, const nlohmann::json& output,
                     const harness::Command& repeat) {
  std::vector<std::string> everyone;
  everyone.reserve(hosts.size());
  for (const size_t host : hosts) everyone.push_back(lane.hosts().name(host));
  std::set<std::string> sound(everyone.begin(), everyone.end());
  bool failing = false;
  for (const nlohmann::json& object : output.at("findings")) {
    const corpus::Finding finding = corpus::parse_finding(object.dump(), repeat.text());
    if (finding.standing == corpus::Standing::fixed) continue;
    const bool fails = fails_run(finding.standing);
    failing = failing || fails;
    for (const std::string& host : finding.suspects.empty() ? everyone : finding.suspects) {
      if (fails) sound.erase(host);
      lane.record({host, fmt::format("{} {}", finding.kind, finding.id),
                   fails ? Outcome::failed : Outcome::known,
                   fmt::format("{}repeat: {}", triage::render_finding(finding, {}),
                               corpus::printable(repeat.text()))});
    }
  }
  const uint64_t programs = output.at("programs");
  for (const std::string& host : sound)
    if (programs > 0) lane.record({.host = host, .name = "programs", .count = programs});
  return failing;
}

}  // namespace

std::optional<uint64_t> run_subcommand(Lane& lane, const Subcommand& subcommand) {
  if (lane.hosts().size() == 1 && !lane.hosts().language().modelled) {
    lane.record({.name = subcommand.arguments.front(),
                 .outcome = Outcome::left_out,
                 .detail = "one host, and no model to hold it against"});
    return std::nullopt;
  }
  harness::Command repeat{subcommand.arguments};
  repeat.arguments.insert(repeat.arguments.begin(), "selfuzz");
  append_shared_flags(lane.options(), repeat.arguments);
  harness::Command command = repeat;
  command.arguments.front() = corpus::program_folder() / "selfuzz";
  command.arguments.emplace_back("--json");
  std::ranges::copy(subcommand.scratch_arguments, std::back_inserter(command.arguments));

  const harness::Completion done = run_to_completion(command);
  const auto output = nlohmann::json::parse(done.output, nullptr, false);
  if (done.exit.signal != 0 || done.exit.code > 1 || !output.is_object())
    throw std::runtime_error(fmt::format("{}{}: {}", done.errors, repeat.text(), done.ending()));
  if (!record_findings(lane, subcommand.hosts, output, repeat) && !done.ok())
    lane.record(
        {.name = repeat.text(), .outcome = Outcome::failed, .detail = printable_tail(done.errors)});
  return output.at("programs").get<uint64_t>();
}

}  // namespace selfuzz::check
