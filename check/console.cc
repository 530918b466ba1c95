#include "check/console.h"

#include <fmt/core.h>

#include "corpus/text.h"

namespace selfuzz::check {

void Console::recorded(std::string_view lane, const Result& result) {
  // A new port fails thousands of cases.
  constexpr size_t kFailuresShown = 20;
  const bool measured = result.outcome == Outcome::passed && !result.detail.empty();
  if (result.outcome != Outcome::failed && !measured) return;

  const std::string subject = fmt::format("{}{}{}", lane, result.host.empty() ? "" : " on ",
                                          corpus::printable(result.host));
  const std::scoped_lock lock(mutex_);
  if (measured) {
    print(palette_.paint(corpus::Style::dim,
                         fmt::format("     {}: {}: {}", subject, result.title(), result.detail)) +
          '\n');
  } else if (const size_t count = ++failures_[subject]; count <= kFailuresShown) {
    std::string text = fmt::format("{} {}: {}\n", palette_.paint(corpus::Style::red, "FAIL"),
                                   subject, result.title());
    for (const std::string_view line : corpus::split(result.detail, '\n'))
      text += fmt::format("       {}\n", line);
    print(text);
  } else if (count == kFailuresShown + 1) {
    print(
        fmt::format("     {}: more failures follow; --json and --junit list them all\n", subject));
  }
}

void Console::finished(const LaneResults& lane) {
  const std::scoped_lock lock(mutex_);
  print(fmt::format("done {}: {}\n", lane.lane, lane.tally().text()));
}

void Console::print(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream_);
  std::fflush(stream_);
}

}  // namespace selfuzz::check
