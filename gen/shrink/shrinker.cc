#include "gen/shrink/shrinker.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "gen/shrink/sort.h"
#include "gen/shrink/steps.h"
#include "model/builtins.h"
#include "model/parser.h"
#include "model/printer.h"

namespace selfuzz::gen::shrink {
namespace {

constexpr size_t kTokenWeight = 4;
constexpr size_t kDirectiveWeight = 40;

bool is_interpolated(std::string_view token) {
  for (size_t at = 0; token.starts_with('"') && at < token.size(); ++at) {
    if (token[at] == '{') return true;
    if (token[at] == '\\') at += token.substr(at).starts_with("\\u{") ? 2 : 1;
  }
  return false;
}

size_t weight_of_token(std::string_view token) {
  // A call is plainer than a pipeline, and a join than an interpolation.
  if (token == ".>") return 4 * kTokenWeight;
  if (is_interpolated(token)) return 10 * kTokenWeight + 4 * token.size();
  return kTokenWeight + (model::find_builtin(token) != nullptr ? 3 : token.size());
}

char rank_of(char byte) {
  static const auto kRanks = [] {
    std::string order = "a1023456789bcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_+-*/%&=<>";
    for (int code = 0; code < 256; ++code) {
      if (!order.contains(static_cast<char>(code))) order += static_cast<char>(code);
    }
    std::array<char, 256> ranks{};
    for (int rank = 0; rank < 256; ++rank) ranks[static_cast<uint8_t>(order[rank])] = rank;
    return ranks;
  }();
  return kRanks[static_cast<uint8_t>(byte)];
}

std::string spliced(std::string_view text, const std::vector<Splice>& splices) {
  std::string result;
  uint32_t copied = 0;
  for (const Splice& splice : splices) {
    if (splice.span.begin < copied) continue;
    result.append(text.substr(copied, splice.span.begin - copied)).append(splice.text);
    copied = splice.span.end;
  }
  return result.append(text.substr(copied));
}

const Run* run_around(const std::vector<Run>& runs, const Splice& splice) {
  const auto found = std::ranges::find_if(runs, [&](const Run& run) {
    return run.begin <= splice.span.begin && splice.span.end <= run.end() &&
           splice.span.size() < run.period + !splice.text.empty();
  });
  return found == runs.end() ? nullptr : &*found;
}

std::vector<Splice> in_every_unit(const std::vector<Splice>& splices,
                                  const std::vector<Run>& runs) {
  std::map<uint32_t, Splice> all;
  for (const Splice& splice : splices) {
    all.emplace(splice.span.begin, splice);
    const Run* run = run_around(runs, splice);
    if (run == nullptr) continue;
    for (uint32_t begin = run->begin + (splice.span.begin - run->begin) % run->period;
         begin + splice.span.size() <= run->end(); begin += run->period) {
      all.emplace(begin, Splice{{begin, begin + splice.span.size()}, splice.text});
    }
  }
  std::vector<Splice> ordered;
  ordered.reserve(all.size());
  for (auto& [begin, splice] : all) ordered.push_back(std::move(splice));
  return ordered;
}

int64_t bytes_saved(const Step& step) {
  int64_t saved = 0;
  for (const Splice& splice : step.splices) {
    saved += static_cast<int64_t>(splice.span.size()) - static_cast<int64_t>(splice.text.size());
  }
  return saved;
}

void append(Steps& steps, Steps more) { std::ranges::move(more, std::back_inserter(steps)); }

Steps subject_steps(const Subject& subject, Pass pass) {
  Steps steps;
  if (pass == Pass::structure) steps = structure_steps(subject);
  if (pass == Pass::bytes) steps = byte_steps(subject);
  if (pass == Pass::faces) steps = face_steps(subject);
  if (pass == Pass::synonyms) steps = synonym_steps(subject);
  if (pass == Pass::details) {
    steps = detail_steps(subject);
    append(steps, text_steps(subject));
  }
  return steps;
}

}  // namespace

Weight::Weight(std::string_view program) : bytes(program.size()) {
  const Skeleton skeleton(program);
  const model::Directives directives = model::split_directives(skeleton.text);
  tokens = kDirectiveWeight *
           (directives.setup.has_value() + directives.observe + !directives.rewrite.empty());
  for (const model::Span part : parts_of(skeleton.text, directives)) {
    const std::string_view source = part.in(skeleton.text);
    broken = broken || !tree_of(source);
    for (const model::Span token : model::rough_tokens(source)) {
      tokens += weight_of_token(token.in(source));
    }
  }
  // As much as the longest stretch that is too short to be a run, so that cutting one down to that
  // is a gain.
  for (const Run& run : skeleton.runs) {
    const std::string_view unit = run.unit(program);
    size_t unit_weight = 0;
    for (const model::Span token : model::rough_tokens(unit)) {
      unit_weight += weight_of_token(token.in(unit));
    }
    tokens += unit_weight * std::max(kLeastRunCount, kLeastRunBytes / run.period);
  }
  unspaced_bytes = bytes - std::ranges::count(program, ' ');
  untidy = tidy(skeleton.text) != skeleton.text;
  std::ranges::transform(skeleton.text, std::back_inserter(ranks), rank_of);
}

std::string tidy(std::string_view program) {
  const auto printed = [](std::string& source) {
    const auto tree = tree_of(source);
    if (!tree) return;
    source = model::print(*tree);
    if (!source.contains('\\')) return;
    std::vector<Splice> literals;
    for (const model::Span token : model::rough_tokens(source)) {
      if (!token.in(source).contains('\\')) continue;
      const auto literal = model::parse(token.in(source));
      if (literal && literal->kind == model::NodeKind::text) {
        literals.push_back({token, spelled(literal->text)});
      }
    }
    source = spliced(source, literals);
  };
  model::Directives directives = model::split_directives(program);
  if (directives.setup) printed(*directives.setup);
  printed(directives.source);
  return model::join_directives(directives);
}

Shrinker::Shrinker(std::string program)
    : program_(std::move(program)),
      skeleton_(program_),
      subject_(skeleton_.text),
      is_tidy_(tidy(program_) == program_) {}

Step Shrinker::placed(Step step) const {
  for (auto& [span, text] : step.splices) {
    // What a splice leaves as it was may hold a cut, which must not be lost.
    std::string_view old = span.in(skeleton_.text);
    if (!skeleton_.cuts.empty()) {
      const size_t head = std::ranges::mismatch(old, text).in1 - old.begin();
      old.remove_prefix(head);
      text.erase(0, head);
      for (; !old.empty() && !text.empty() && old.back() == text.back(); text.pop_back()) {
        old.remove_suffix(1);
      }
    }
    const auto begin = static_cast<uint32_t>(old.data() - skeleton_.text.data());
    const uint32_t end = skeleton_.in_whole(begin + old.size());
    span = {old.empty() ? end : skeleton_.in_whole(begin + 1) - 1, end};
    // So may what it moves.
    size_t from = 0;
    for (size_t at = 0; at < skeleton_.cuts.size(); ++at) {
      const auto [place, bytes] = skeleton_.cuts[at];
      const std::string_view unit = skeleton_.runs[at].unit(program_);
      if (place <= begin || place >= begin + old.size()) continue;
      from = text.find(repeated(unit, 3), from);
      if (from == std::string::npos) break;
      text.insert(from, repeated(unit, bytes / unit.size()));
      from += bytes + 3 * unit.size();
    }
  }
  return step;
}

std::vector<Step> Shrinker::steps(Pass pass) const {
  if (pass == Pass::sizes || pass == Pass::counts) return size_steps(*this, pass == Pass::counts);
  Steps steps;
  for (Step& on_subject : subject_steps(subject_, pass)) {
    Step step = placed(std::move(on_subject));
    const auto in_run = [&](const Splice& splice) { return run_around(skeleton_.runs, splice); };
    if (std::ranges::any_of(step.splices, in_run)) {
      steps.push_back(step);
      steps.back().throughout = true;
    }
    // One unit unlike the others is never simpler.
    if (!std::ranges::all_of(step.splices, in_run)) steps.push_back(std::move(step));
  }
  if (pass == Pass::structure || pass == Pass::faces) {
    sort_by(steps, [](const Step& step) { return -bytes_saved(step); });
  }
  if (pass == Pass::faces) append(steps, compensated(*this, this->steps(Pass::structure)));
  if (pass == Pass::synonyms) append(steps, unit_steps(*this));
  if (pass == Pass::details && !is_tidy_) {
    const model::Span whole{0, static_cast<uint32_t>(program_.size())};
    steps.insert(steps.begin(), Step{{{whole, tidy(program_)}}});
  }
  return steps;
}

std::string Shrinker::apply(const Step& step) const {
  const std::string result = spliced(
      program_, step.throughout ? in_every_unit(step.splices, skeleton_.runs) : step.splices);
  return is_tidy_ && subject_.parses() ? tidy(result) : result;
}

Step merged(std::span<const Step> steps) {
  Step all;
  for (const Step& step : steps) {
    const auto overlaps = [&](const Splice& splice) {
      return std::ranges::any_of(all.splices, [&](const Splice& taken) {
        return splice.span.begin < taken.span.end && taken.span.begin < splice.span.end;
      });
    };
    if (step.throughout || std::ranges::any_of(step.splices, overlaps)) continue;
    all.splices.insert(all.splices.end(), step.splices.begin(), step.splices.end());
  }
  sort_by(all.splices, [](const Splice& splice) { return splice.span.begin; });
  return all;
}

}  // namespace selfuzz::gen::shrink
