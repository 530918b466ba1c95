#include "harness/protocol.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "corpus/text.h"

namespace selfuzz::harness {
namespace {

constexpr uint64_t kFeatureLimit = 1 << 27;

std::optional<uint64_t> take_number(std::string_view& text) {
  uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc()) return std::nullopt;
  text.remove_prefix(end - text.data());
  return number;
}

bool take_character(std::string_view& text, char c) {
  if (!text.starts_with(c)) return false;
  text.remove_prefix(1);
  return true;
}

}  // namespace

std::optional<Greeting> parse_greeting(std::string_view line) {
  const auto fields = corpus::split(line, '\t');
  if (fields.size() < 4 || fields[0] != "selfuzz 1") return std::nullopt;
  const auto offers = [services = corpus::split(fields[2], ' ')](std::string_view service) {
    return std::ranges::find(services, service) != services.end();
  };
  if (!offers("run")) return std::nullopt;
  Greeting greeting{.info = {.version = std::string(fields[1]),
                             .origin = std::string(fields[3]),
                             .persistent = true,
                             .takes_setup = offers("setup"),
                             .reports_coverage = offers("coverage")},
                    .forks = offers("fork")};
  using enum RequestKind;
  for (const RequestKind kind : {run, show, observe, translate, probe})
    if (offers(name_of(kind))) greeting.info.kinds.push_back(kind);
  return greeting;
}

std::string format_request(uint64_t number, const Request& request, bool all_coverage) {
  return fmt::format("{} {} {} {} {} {}\n{}{}{}", number, name_of(request.kind),
                     all_coverage ? "all" : "new", request.source.size(),
                     request.setup ? std::ssize(*request.setup) : -1, request.options.size(),
                     request.source, request.setup.value_or(""), request.options);
}

std::optional<Answer> parse_answer(std::string_view line, uint64_t number) {
  if (take_number(line) != number || !take_character(line, ' ')) return std::nullopt;
  const auto microseconds = take_number(line);
  if (!microseconds) return std::nullopt;
  Answer answer{.status = Status::answered, .seconds = *microseconds / 1e6};
  while (take_character(line, ',')) {
    const auto feature = take_number(line);
    if (!feature || *feature >= kFeatureLimit) return std::nullopt;
    answer.new_coverage.push_back(*feature);
  }
  if (!take_character(line, ' ')) return std::nullopt;
  answer.line = line;
  return answer;
}

}  // namespace selfuzz::harness
