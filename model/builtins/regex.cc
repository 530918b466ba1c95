// The builtins of SPEC 7.8.
#include "model/regex/regex.h"

#include <utf8.h>

#include <algorithm>

#include "model/builtins/groups.h"
#include "model/call.h"
#include "model/text.h"

namespace selfuzz::model {
namespace {

constexpr uint64_t kStepsPerUnit = 16;

Result<regex::Regex> compile_pattern(std::string_view pattern, bool ignore_case, Position position,
                                     Meter& meter) {
  TRY(meter.charge_source(pattern));
  regex::Steps steps;
  auto compiled = regex::Regex::compile(utf8::utf8to32(pattern), ignore_case, steps);
  TRY(meter.charge(steps.used / kStepsPerUnit));
  if (!compiled) return fail("E_REGEX_SYNTAX", position);
  return std::move(*compiled);
}

// A compiled pattern and its subject.
class Search {
 public:
  // Reads every argument. The subject is at `subject_at`, and any flags follow it.
  static Result<Search> of(Call& call, size_t subject_at) {
    const std::string_view pattern = TRY(call[0].text());
    for (size_t i = 1; i < subject_at; ++i) TRY(call[i].text());
    const std::string_view subject = TRY(call[subject_at].text());
    const size_t flags_at = subject_at + 1;
    const std::string_view flags = flags_at < call.size() ? TRY(call[flags_at].text()) : "";
    const bool is_ascii = count_code_points(pattern) == pattern.size();
    if (flags.find_first_not_of('i') != std::string_view::npos || (!flags.empty() && !is_ascii)) {
      return call[flags_at].fail("E_BAD_ARG");
    }

    regex::Regex compiled =
        TRY(compile_pattern(pattern, !flags.empty(), call.argument(0).position, call.meter()));
    return Search(std::move(compiled), utf8::utf8to32(subject), call.meter());
  }

  Result<std::optional<regex::Match>> next(size_t from) const {
    regex::Steps steps{.limit =
                           (std::min<uint64_t>(meter_.remaining(), INT64_MAX / kStepsPerUnit) + 1) *
                           kStepsPerUnit};
    std::optional<regex::Match> match = regex_.search(subject_, from, steps);
    TRY(meter_.charge(1 + steps.used / kStepsPerUnit));
    return match;
  }

  size_t length() const { return subject_.size(); }
  size_t capture_count() const { return regex_.capture_count(); }
  std::string text(regex::Span span) const {
    return utf8::utf32to8(std::u32string_view(subject_).substr(span.begin, span.end - span.begin));
  }

 private:
  Search(regex::Regex regex, std::u32string subject, Meter& meter)
      : regex_(std::move(regex)), subject_(std::move(subject)), meter_(meter) {}

  regex::Regex regex_;
  std::u32string subject_;
  Meter& meter_;
};

Result<Value> run_rmatch(Call& call) {
  const Search search = TRY(Search::of(call, 1));
  return Value::boolean(TRY(search.next(0)).has_value());
}

Result<Value> run_rfind(Call& call) {
  const Search search = TRY(Search::of(call, 1));
  const std::optional<regex::Match> match = TRY(search.next(0));
  return Value::integer(match ? match->front().begin + 1 : 0);
}

Result<Value> run_rgroups(Call& call) {
  const Search search = TRY(Search::of(call, 1));
  const std::optional<regex::Match> match = TRY(search.next(0));
  Value groups = Value::list();
  for (const regex::Span span : match.value_or(regex::Match())) {
    TRY(call.meter().charge_bytes(span.end - span.begin));
    groups.append(Value::text(search.text(span)));
  }
  return groups;
}

// Literal text, and then perhaps a group.
struct ReplacementPart {
  std::string text;
  size_t length = 0;
  std::optional<size_t> group;
};

std::vector<ReplacementPart> parse_replacement(std::string_view replacement) {
  std::vector<ReplacementPart> parts(1);
  for (size_t i = 0; i < replacement.size(); ++i) {
    const char escaped =
        replacement[i] == '$' && i + 1 < replacement.size() ? replacement[i + 1] : ' ';
    if (is_digit(escaped)) {
      parts.back().group = escaped - '0';
      parts.emplace_back();
    } else {
      parts.back().text += replacement[i];
    }
    if (is_digit(escaped) || escaped == '$') ++i;
  }
  for (ReplacementPart& part : parts) part.length = count_code_points(part.text);
  return parts;
}

Result<std::vector<regex::Match>> all_matches(const Search& search, Meter& meter) {
  std::vector<regex::Match> matches;
  for (size_t from = 0; from <= search.length();) {
    std::optional<regex::Match> match = TRY(search.next(from));
    if (!match) break;
    TRY(meter.charge(search.capture_count()));
    const regex::Span whole = match->front();
    from = whole.end > whole.begin ? whole.end : whole.end + 1;
    matches.push_back(std::move(*match));
  }
  return matches;
}

Result<Value> run_rreplace(Call& call) {
  const Search search = TRY(Search::of(call, 2));
  const std::string_view replacement = TRY(call[1].text());
  TRY(call.meter().charge(std::ranges::count(replacement, '$')));
  const std::vector<ReplacementPart> parts = parse_replacement(replacement);
  const std::vector<regex::Match> matches = TRY(all_matches(search, call.meter()));
  if (std::ranges::any_of(parts, [&](auto& part) { return part.group > search.capture_count(); })) {
    call.meter().rests_on("a missing group is E_BAD_ARG, but only if something matches");
    if (!matches.empty()) return call[1].fail("E_BAD_ARG");
  }

  TRY(call.meter().charge(matches.size() * (parts.size() - 1)));
  uint64_t length = search.length();
  for (const regex::Match& match : matches) {
    length -= match[0].end - match[0].begin;
    for (const ReplacementPart& part : parts) {
      length += part.length + (part.group ? match[*part.group].end - match[*part.group].begin : 0);
    }
  }
  TRY(call.reserve_text(length));

  std::string replaced;
  size_t copied = 0;
  for (const regex::Match& match : matches) {
    replaced += search.text({copied, match[0].begin});
    for (const ReplacementPart& part : parts) {
      replaced += part.text;
      if (part.group) replaced += search.text(match[*part.group]);
    }
    copied = match[0].end;
  }
  return Value::text(replaced + search.text({copied, search.length()}));
}

}  // namespace

Status check_literal_pattern(const Arguments& arguments, Meter& meter) {
  const std::vector<Role>& roles = arguments.form().parameters;
  if (roles.empty() || roles[0] != Role::pattern || arguments[0].kind != NodeKind::text) return {};
  const Node& last = arguments[arguments.size() - 1];
  const bool ignore_case =
      roles.back() == Role::flags && last.kind == NodeKind::text && last.text.contains('i');
  TRY(compile_pattern(arguments[0].text, ignore_case, arguments[0].position, meter));
  return {};
}

std::vector<Builtin> regex_builtins() {
  using namespace row;
  using enum Role;
  const auto searches = {form(pattern, text), form(pattern, text, flags)};
  return {
      strict("RMATCH", "7.8", searches, boolean, run_rmatch),
      strict("RFIND", "7.8", searches, number, run_rfind),
      strict("RGROUPS", "7.8", searches, list, run_rgroups),
      strict("RREPLACE", "7.8",
             {form(pattern, replacement, text), form(pattern, replacement, text, flags)}, text,
             run_rreplace),
  };
}

}  // namespace selfuzz::model
