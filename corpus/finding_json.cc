#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "corpus/finding.h"
#include "corpus/json.h"
#include "corpus/terminal.h"
#include "corpus/text.h"

namespace selfuzz::corpus {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 5> kStandings = {"new", "still there", "known", "returned",
                                                        "fixed"};

void put_program(Json& object, const std::string& key, const std::string& program) {
  object[key] = program;
  if (!is_utf8(program)) {
    object[key + "_bytes"] = std::vector<uint8_t>(program.begin(), program.end());
  }
}

std::string get_program(const Json& object, const std::string& key) {
  if (!object.contains(key + "_bytes")) return object.value(key, "");
  const auto bytes = object.at(key + "_bytes").get<std::vector<uint8_t>>();
  return {bytes.begin(), bytes.end()};
}

Json finding_object(const Finding& finding) {
  Json object = {{"format", kFindingFormat},
                 {"id", finding.id},
                 {"kind", finding.kind},
                 {"standing", name_of(finding.standing)}};
  put_program(object, "program", finding.program);
  for (const char* key : {"answers", "versions", "diagnostics", "evidence"}) {
    object[key] = Json::object();
  }
  for (const HostAnswer& answer : finding.answers) {
    object["answers"][answer.host] = answer.line;
    object["versions"][answer.host] = answer.version;
    if (!answer.diagnostics.empty()) object["diagnostics"][answer.host] = answer.diagnostics;
  }
  for (const auto& [name, line] : finding.evidence) object["evidence"][name] = line;
  object["model"] = finding.expected ? Json(*finding.expected) : Json();
  object["suspects"] = finding.suspects;
  object["reason"] = finding.reason;
  object["signature"] = finding.signature;
  object["witnesses"] = finding.witnesses;
  object["symptom"] = finding.symptom;
  object["needs"] = finding.needs;
  put_program(object, "nearby", finding.nearby);
  object["note"] = finding.note;
  object["replay"] = replay_command(finding);
  object["roster_flags"] = finding.roster_flags;
  object["seed"] = finding.seed;
  object["reduced"] = finding.reduced;
  object["selt"] = finding.selt;
  object["history"] = Json::array();
  for (const std::string& program : finding.history) {
    put_program(object["history"].emplace_back(), "program", program);
  }
  put_program(object, "original", finding.original);
  return object;
}

Finding finding_from(const Json& object) {
  if (const uint64_t format = object.at("format"); format > kFindingFormat) {
    throw std::runtime_error(
        fmt::format("its format is {}, and this selfuzz reads up to {}", format, kFindingFormat));
  }
  const Json none = Json::object();
  Finding finding{
      .id = object.at("id"), .kind = object.at("kind"), .program = object.at("program")};
  finding.program = get_program(object, "program");
  finding.original = get_program(object, "original");
  finding.nearby = get_program(object, "nearby");
  for (const Json& earlier : object.value("history", Json::array())) {
    finding.history.push_back(get_program(earlier, "program"));
  }
  for (const auto& [host, line] : object.at("answers").items()) {
    finding.answers.push_back({host, object.value("versions", none).value(host, ""), line,
                               object.value("diagnostics", none).value(host, "")});
  }
  if (const Json model = object.value("model", Json()); !model.is_null()) {
    finding.expected = model.get<std::string>();
  }
  const Json evidence = object.value("evidence", none);
  for (const auto& [name, line] : evidence.items()) finding.evidence.emplace_back(name, line);
  finding.suspects = object.at("suspects");
  finding.reason = object.value("reason", "");
  finding.signature = object.value("signature", "");
  finding.witnesses = object.value("witnesses", finding.witnesses);
  finding.symptom = object.value("symptom", "");
  finding.needs = object.value("needs", finding.needs);
  finding.reduced = object.value("reduced", false);
  finding.seed = object.value("seed", uint64_t{0});
  finding.roster_flags = object.value("roster_flags", "");
  finding.selt = object.value("selt", "");
  finding.note = object.value("note", "");
  const std::string standing = object.value("standing", "new");
  const auto* found = std::ranges::find(kStandings, standing);
  if (found == kStandings.end()) throw std::runtime_error("unknown standing: " + standing);
  finding.standing = static_cast<Standing>(found - kStandings.begin());
  return finding;
}

std::string dumped(const Json& json) {
  return json.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string_view name_of(Standing standing) { return kStandings[static_cast<size_t>(standing)]; }

std::string replay_command(const Finding& finding) {
  const std::string path = finding.path.empty() ? finding.id + ".json" : finding.path.string();
  return fmt::format("selfuzz replay {}{}{}", finding.roster_flags,
                     finding.roster_flags.empty() ? "" : " ", shell_quote(path));
}

std::string format_finding(const Finding& finding) { return dumped(finding_object(finding)); }

Finding parse_finding(std::string_view json, std::string_view origin) try {
  return finding_from(parse_json<uint8_t, Json>(json, /*deepest=*/16));
} catch (const std::exception& error) {
  throw std::runtime_error(fmt::format("{} is not a finding record: {}", origin, error.what()));
}

std::string format_results(uint64_t programs, std::span<const Finding> findings,
                           std::string_view more) {
  Json results = {{"programs", programs}};
  results.update(Json::parse(more));
  results["findings"] = Json::array();
  for (const Finding& finding : findings) results["findings"].push_back(finding_object(finding));
  return dumped(results);
}

}  // namespace selfuzz::corpus
