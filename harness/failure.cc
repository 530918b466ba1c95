#include "harness/failure.h"

#include <algorithm>
#include <csignal>

namespace selfuzz::harness {
namespace {

constexpr size_t kDiagnosticBytes = 6000;

// What each runtime says when it meets its memory limit.
constexpr std::string_view kOutOfMemory[] = {
    "MemoryError",    "memory allocation of", "heap out of memory",     "Allowed memory size",
    "Heap exhausted", "std::bad_alloc",       "runtime: out of memory", "out-of-memory",
};

std::string tail_of(std::string_view text) {
  return std::string(text.substr(text.size() - std::min(text.size(), kDiagnosticBytes)));
}

// A shell wrapper reports its command's signal as 128 more than the number.
Exit behind_shell(Exit exit) {
  if (exit.code > 128 && exit.code < 128 + SIGRTMIN) exit.signal = exit.code - 128;
  return exit;
}

}  // namespace

Answer failure_of(const Completion& done) {
  // PHP and Lisp print their failures on standard output.
  const std::string said = tail_of(done.errors.empty() ? done.output : done.errors);
  if (done.overrun == Overrun::output) return {Status::flooded, "!FLOOD", tail_of(done.errors)};
  if (done.overrun == Overrun::time) return {Status::hung, "!HANG", tail_of(done.errors)};
  const auto is_said = [&](std::string_view words) {
    return done.errors.contains(words) || said.contains(words);
  };
  if (done.overrun == Overrun::memory || std::ranges::any_of(kOutOfMemory, is_said))
    return {Status::out_of_memory, "!MEMORY", said};
  const std::string cause = sanitizer_report(done.errors).value_or(behind_shell(done.exit).text());
  return {Status::crashed, "!CRASH " + cause, said};
}

Answer garbled_output(std::string_view output, std::string_view errors) {
  return {Status::garbled, "!GARBLED", tail_of(errors) + "standard output: " + tail_of(output)};
}

std::optional<std::string> sanitizer_report(std::string_view errors) {
  constexpr std::string_view kSummary = "SUMMARY: ", kToolEnd = "Sanitizer: ";
  if (errors.contains("ERROR: LeakSanitizer")) return "LeakSanitizer leak";
  if (const size_t summary = errors.rfind(kSummary); summary != std::string_view::npos) {
    std::string_view line = errors.substr(summary + kSummary.size());
    line = line.substr(0, line.find('\n'));
    if (const size_t tool_end = line.find(kToolEnd); tool_end != std::string_view::npos) {
      std::string report(line.substr(0, line.find(' ', tool_end + kToolEnd.size())));
      return report.erase(report.find(':'), 1);
    }
  }
  // GCC's prints no summary.
  if (errors.contains(": runtime error: ") && !errors.contains("panic: runtime error: "))
    return "UndefinedBehaviorSanitizer undefined-behavior";
  return std::nullopt;
}

}  // namespace selfuzz::harness
