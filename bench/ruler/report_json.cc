#include <nlohmann/json.hpp>

#include "bench/ruler/summary.h"
#include "harness/packages.h"

namespace selfuzz::ruler {
namespace {

using nlohmann::json;

json subject_record(const Report& report, const Measured& measured) {
  json record = {{"name", measured.subject.name}, {"programs", measured.subject.entries.size()}};
  if (measured.score) {
    const Totals totals(measured);
    record.update({{"skipped", measured.score->skipped},
                   {"seconds", measured.score->seconds},
                   {"noticed", totals.noticed()},
                   {"median_seconds", totals.median_seconds()},
                   {"by_recipe", totals.by_recipe}});
    for (const int seconds : kCheckpointSeconds) {
      record["noticed_within"][std::to_string(seconds)] = totals.noticed_within(seconds);
    }
  }
  if (const auto& coverage = measured.coverage) {
    const MissedLines missed(*coverage, *report.suite_coverage);
    record["coverage"] = {{"lines", coverage->lines.size()},
                          {"all_lines", coverage->all_lines},
                          {"branches", coverage->branches},
                          {"all_branches", coverage->all_branches},
                          {"suite_lines", missed.shared},
                          {"all_suite_lines", report.suite_coverage->lines.size()}};
    if (report.lists_missed_lines) record["coverage"]["missed_lines"] = missed.by_file;
  }
  return record;
}

json fault_record(const Report& report, size_t at) {
  const Fault& fault = report.faults[at];
  json record = {{"kind", fault.kind},          {"file", fault.edit.file.string()},
                 {"line", fault.line},          {"offset", *fault.edit.offset},
                 {"before", fault.edit.before}, {"after", fault.edit.after},
                 {"noticed", json::object()}};
  for (const auto& [subject, score, coverage] : report.subjects) {
    const Fate& fate = score->fates[at];
    if (!fate.noticed_by) {
      record["survived"][subject.name] = {{"reached_by", fate.reached_by}};
      continue;
    }
    const Entry& entry = subject.entries[*fate.noticed_by];
    json& notice = record["noticed"][subject.name];
    notice = {{"seconds", fate.seconds},
              {"entry", *fate.noticed_by},
              {"label", entry.label},
              {"kind", name_of(entry.request.kind)},
              {"source", entry.request.source}};
    if (entry.request.setup) notice["setup"] = *entry.request.setup;
  }
  return record;
}

}  // namespace

std::string format_json(const Report& report) {
  json result = {{"release", harness::kPinnedVersion}};
  for (const Measured& measured : report.subjects) {
    result["subjects"].push_back(subject_record(report, measured));
  }
  if (!report.faults.empty()) {
    result.update({{"fault_seed", report.fault_seed},
                   {"digest", digest_of(report.faults)},
                   {"unions", json::array()}});
    for (const Union& both : unions_of(report)) {
      result["unions"].push_back({{"subjects", both.subjects}, {"noticed", both.noticed}});
    }
    for (size_t at = 0; at < report.faults.size(); ++at) {
      result["faults"].push_back(fault_record(report, at));
    }
  }
  return result.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

}  // namespace selfuzz::ruler
