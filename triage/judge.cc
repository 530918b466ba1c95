#include "triage/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "corpus/text.h"
#include "gen/shrink/subject.h"
#include "model/directives.h"
#include "triage/face.h"
#include "triage/legal_slowness.h"

namespace selfuzz::triage {
namespace {

using harness::Answer;
using harness::Status;
using Indexes = std::vector<size_t>;

Indexes hosts_where(const Trial& trial, const std::function<bool(size_t)>& test) {
  Indexes chosen;
  for (size_t host = 0; host < trial.answers.size(); ++host) {
    if (trial.answers[host].status != Status::not_asked && test(host)) chosen.push_back(host);
  }
  return chosen;
}

std::vector<std::string> names_at(const Indexes& indexes, Hosts hosts) {
  std::vector<std::string> names;
  for (const size_t host : indexes) names.push_back(hosts[host].name);
  return names;
}

bool is_failure(const Answer& answer) {
  return answer.status != Status::answered || answer.line.starts_with("!HOST");
}

std::string failure_symptom(const Answer& answer) {
  const bool blew_up = answer.status == Status::hung || answer.status == Status::out_of_memory ||
                       answer.status == Status::flooded;
  return blew_up ? std::string(kBlowUp) : face_of(answer.line);
}

// Hosts that are wrong in different ways have different faults. The verdict follows the first.
Verdict blame(const Indexes& suspects, const std::function<std::string(size_t)>& way, Hosts hosts) {
  Verdict verdict{.suspects = names_at(suspects, hosts)};
  for (const size_t host : suspects) {
    if (way(host) == way(suspects.front())) verdict.witnesses.push_back(host);
  }
  verdict.signature = fmt::format("{}: ", fmt::join(names_at(verdict.witnesses, hosts), " "));
  return verdict;
}

Verdict judge_failures(const Trial& trial, const Indexes& failed, Hosts hosts) {
  const auto symptom = [&](size_t host) { return failure_symptom(trial.answers[host]); };
  Verdict verdict = blame(failed, symptom, hosts);
  verdict.symptom = symptom(failed.front());
  verdict.signature += verdict.symptom;
  const Status status = trial.answers[failed.front()].status;
  if (status == Status::answered) {
    verdict.kind = "host-error";
    verdict.reason = "An error of the host's own language escaped; only SEL errors may.";
    // Our adapter has named the function, and no reduction of so long a program would say more.
    verdict.names_cause = verdict.symptom.starts_with("!HOST RecursionError in ");
  } else if (status == Status::hung) {
    verdict.kind = "hang";
    verdict.reason =
        trial.opinion->over_budget
            ? "No answer in time. The program may just be enormous: the model gave up too."
            : "No answer within the time that the program's modelled cost allows.";
  } else {
    verdict.kind = "crash";
    verdict.reason = "A host must answer every program with a value or a SEL error.";
  }
  return verdict;
}

std::string model_reason(const model::Opinion& opinion, bool every_host) {
  if (!opinion.custom.empty()) {
    return fmt::format(
        "The specification is silent ({}); the model's answer rests on what hosts usually do.",
        opinion.custom);
  }
  return every_host ? "Every host differs from the model of the specification."
                    : "The model of the specification gives another answer.";
}

Verdict judge_by_model(const Trial& trial, const Indexes& wrong, bool unanimous, Hosts hosts) {
  const std::string& expected = *trial.opinion->line;
  const std::string& got = trial.answers[wrong.front()].line;
  Verdict verdict = blame(wrong, [&](size_t host) { return trial.answers[host].line; }, hosts);
  verdict.kind = unanimous ? "against-model" : "disagreement";
  verdict.reason = model_reason(*trial.opinion, unanimous);
  const std::string_view lines[] = {expected, got};
  verdict.symptom = symptom_of(lines);
  if (const auto field = differing_field(expected, got); !field.empty()) {
    verdict.symptom = fmt::format("wrong {}", field);
    verdict.signature += verdict.symptom;
  } else {
    verdict.expected_face = face_of(expected);
    verdict.signature += fmt::format("{} for {}", face_of(got), verdict.expected_face);
  }
  return verdict;
}

Verdict judge_positions(const Trial& trial, const Indexes& lost, bool unanimous, Hosts hosts) {
  Verdict verdict = blame(lost, [&](size_t host) { return trial.answers[host].line; }, hosts);
  verdict.kind = unanimous ? "position" : "disagreement";
  verdict.reason = "An error must carry the position of the failing node, and 0:0 is none.";
  verdict.symptom = face_of(trial.answers[lost.front()].line) + " at 0:0";
  verdict.signature += verdict.symptom;
  return verdict;
}

Verdict judge_split(const Trial& trial, const Indexes& answered, Hosts hosts) {
  std::vector<std::string_view> lines;
  std::vector<Indexes> sides;
  for (const size_t host : answered) {
    const size_t side = std::ranges::find(lines, trial.answers[host].line) - lines.begin();
    if (side == lines.size()) {
      lines.emplace_back(trial.answers[host].line);
      sides.emplace_back();
    }
    sides[side].push_back(host);
  }
  std::vector<std::string> parties;
  std::vector<std::string> faces;
  for (size_t side = 0; side < sides.size(); ++side) {
    parties.push_back(fmt::format("{}", fmt::join(names_at(sides[side], hosts), " ")));
    faces.push_back(fmt::format("{}: {}", parties.back(), face_of(lines[side])));
  }
  return {
      .kind = "disagreement",
      .reason = "The hosts differ, and the model has no opinion here. A majority proves nothing.",
      .signature = fmt::format("{}", fmt::join(faces, " | ")),
      .symptom = fmt::format("{}: {}", fmt::join(parties, " | "), symptom_of(lines)),
      .sides = sides.size()};
}

// A rewrite moves text about, so positions are left out.
std::string outcome_of(const Answer& answer) {
  return answer.line.starts_with('!') ? face_of(answer.line) : std::string(result_of(answer.line));
}

bool omits_undefined_name(std::string_view program, std::string_view observation) {
  if (!observation.starts_with("!E_UNDEF_VAR")) return false;
  const auto listed = field_of(observation, "dependencies");
  if (!listed || listed->starts_with('!')) return false;
  const gen::shrink::Subject subject{std::string(program)};
  return std::ranges::any_of(subject.sites(), [&](const gen::shrink::Site& site) {
    const model::Node& node = *site.node;
    // A compound assignment to a missing key has this error too, though its variable is there.
    const bool is_read = node.kind == model::NodeKind::variable && site.failed;
    return is_read && site.span.begin >= subject.parts().back().begin &&
           node.position == position_of(observation) &&
           std::ranges::count(corpus::split(*listed, ','), node.text) == 0;
  });
}

}  // namespace

std::optional<Verdict> judge_answers(const Trial& trial, Hosts hosts) {
  const auto& answers = trial.answers;
  const Indexes failed = hosts_where(trial, [&](size_t host) {
    return is_failure(answers[host]) &&
           (failure_symptom(answers[host]) != kBlowUp || !may_be_slow(trial));
  });
  if (!failed.empty()) return judge_failures(trial, failed, hosts);

  const Indexes answered =
      hosts_where(trial, [&](size_t host) { return !is_failure(answers[host]); });
  const bool unanimous = std::ranges::all_of(
      answered, [&](size_t host) { return answers[host].line == answers[answered.front()].line; });
  const Indexes lost = hosts_where(
      trial, [&](size_t host) { return position_of(answers[host].line) == model::Position{}; });
  if (!lost.empty()) return judge_positions(trial, lost, unanimous, hosts);

  if (const auto& expected = trial.opinion->line) {
    Indexes wrong = answered;
    std::erase_if(wrong, [&](size_t host) { return answers[host].line == *expected; });
    if (!wrong.empty()) return judge_by_model(trial, wrong, unanimous, hosts);
  }
  if (unanimous) return std::nullopt;
  return judge_split(trial, answered, hosts);
}

std::optional<Verdict> judge_rewrite(const Trial& trial, const Trial& rewritten,
                                     std::string_view law, Hosts hosts) {
  const auto after = [&](size_t host) { return outcome_of(rewritten.answers[host]); };
  const Indexes changed = hosts_where(trial, [&](size_t host) {
    const Status status = rewritten.answers[host].status;
    return !is_failure(trial.answers[host]) && status != Status::not_asked &&
           status != Status::hung && outcome_of(trial.answers[host]) != after(host);
  });
  if (changed.empty()) return std::nullopt;
  Verdict verdict = blame(changed, after, hosts);
  const std::string_view lines[] = {result_of(trial.answers[changed.front()].line),
                                    rewritten.answers[changed.front()].line};
  verdict.kind = "rewrite";
  verdict.reason = fmt::format("The answer changes under a rewrite that must keep it. {}", law);
  verdict.symptom = symptom_of(lines);
  verdict.signature += fmt::format("{} rewritten to {}", face_of(lines[0]), face_of(lines[1]));
  verdict.evidence.emplace_back("rewritten", model::split_directives(rewritten.program).source);
  for (const size_t host : changed) {
    verdict.evidence.emplace_back(hosts[host].name + ", rewritten", rewritten.answers[host].line);
  }
  return verdict;
}

std::optional<Verdict> judge_dependencies(const Trial& trial, Hosts hosts) {
  const Indexes forgetful = hosts_where(trial, [&](size_t host) {
    return omits_undefined_name(trial.program, trial.answers[host].line);
  });
  if (forgetful.empty()) return std::nullopt;
  Verdict verdict = blame(forgetful, [](size_t) { return std::string(); }, hosts);
  verdict.kind = "dependencies";
  verdict.reason = "dependencies() must list a name for which the run raises E_UNDEF_VAR.";
  verdict.symptom = "missing dependency";
  verdict.signature += verdict.symptom;
  return verdict;
}

std::optional<Verdict> judge_pace(const Trial& trial, const Pace& pace,
                                  const harness::RunOptions& options, Hosts hosts) {
  // A legal million-digit FLOOR is some forty times slower on Python than on Rust.
  constexpr double kSlowFactor = 100, kNotableFactor = 20;
  const double usual_floor = harness::RunOptions().slow_seconds;
  const auto slowdown = [&](size_t host) {
    return pace.slowdown(trial.answers, host, work_of(trial));
  };
  const auto slower_than = [&](double seconds, double factor) {
    return hosts_where(trial, [&](size_t host) {
      return trial.answers[host].seconds >= seconds * options.patience &&
             slowdown(host) >= factor * options.patience;
    });
  };
  Indexes slow = slower_than(usual_floor, kSlowFactor);
  const bool tentative = slow.empty() && options.slow_seconds < usual_floor;
  if (tentative) slow = slower_than(options.slow_seconds, kNotableFactor);
  if (slow.empty() || trial.opinion->over_budget || may_be_slow(trial)) {
    return std::nullopt;
  }
  Verdict verdict = blame(slow, [](size_t) { return std::string(); }, hosts);
  verdict.kind = "slow";
  verdict.tentative = tentative;
  verdict.symptom = kBlowUp;
  verdict.signature += kBlowUp;
  verdict.reason =
      fmt::format("It took {:.1f} s, {:.0f} times this host's usual time for such work.",
                  trial.answers[slow.front()].seconds, slowdown(slow.front()));
  return verdict;
}

}  // namespace selfuzz::triage
