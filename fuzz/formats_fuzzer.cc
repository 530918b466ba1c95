// Gives any bytes to the reader of each file format and protocol line. A reader may refuse them
// with std::runtime_error and in no other way, and what it accepts must survive being written out.
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

#include "corpus/finding.h"
#include "corpus/formats.h"
#include "corpus/oracle_lines.h"
#include "corpus/run_record.h"
#include "corpus/terminal.h"
#include "corpus/text.h"
#include "fuzz/require.h"
#include "harness/protocol.h"
#include "harness/roster_file.h"
#include "model/directives.h"
#include "triage/known.h"

namespace selfuzz::fuzz {
namespace {

constexpr std::string_view kOrigin = "input";

// Empty if the input is refused.
template <typename Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

void check_selc(std::string_view text) {
  const auto programs = unless_refused([&] { return corpus::parse_selc(text, kOrigin); });
  if (!programs || !std::ranges::all_of(*programs, corpus::fits_selc)) return;
  require(corpus::parse_selc(corpus::format_selc(*programs), kOrigin) == *programs,
          "a corpus reads back");
}

void check_selt(std::string_view text) {
  const auto cases = unless_refused([&] { return corpus::parse_selt(text, kOrigin); });
  for (const corpus::Case& read : cases.value_or(std::vector<corpus::Case>())) {
    unless_refused([&] { return corpus::meets(read.source, read.expectation); });
    const std::string sections[] = {read.note, read.setup.value_or(""), read.source,
                                    read.expectation};
    if (read.name.contains('\r') || !std::ranges::all_of(sections, corpus::fits_selt)) continue;
    const std::string written = corpus::format_selt(read);
    require(corpus::format_selt(corpus::parse_selt(written, kOrigin).at(0)) == written,
            "a case reads back");
  }
}

void check_records(std::string_view text) {
  if (const auto finding = unless_refused([&] { return corpus::parse_finding(text, kOrigin); })) {
    require(corpus::parse_finding(corpus::format_finding(*finding), kOrigin).program ==
                finding->program,
            "a finding's program reads back");
  }
  if (const auto run = unless_refused([&] { return corpus::parse_run(text, kOrigin); })) {
    const std::string written = corpus::format_run(*run);
    require(corpus::format_run(corpus::parse_run(written, kOrigin)) == written, "a run reads back");
  }
  const auto entries = unless_refused([&] { return triage::parse_known(text, kOrigin); });
  for (const triage::Known& entry : entries.value_or(std::vector<triage::Known>())) {
    const std::string written =
        fmt::format("format = {}\n{}", triage::kKnownFormat, triage::format_known(entry));
    require(triage::parse_known(written, kOrigin).at(0) == entry, "a known finding reads back");
  }
}

void check_roster(std::string_view text) {
  const int file = ::memfd_create("roster", 0);
  require(::write(file, text.data(), text.size()) == std::ssize(text), "a file can be made");
  unless_refused([&] { return harness::read_roster_file(fmt::format("/proc/self/fd/{}", file)); });
  ::close(file);
}

void check_lines(std::string_view text) {
  unless_refused([&] { return corpus::parse_oracle_lines(text, kOrigin); });
  const auto examples = unless_refused([&] { return corpus::parse_doc_examples(text, kOrigin); });
  for (const corpus::DocExample& example : examples.value_or(std::vector<corpus::DocExample>()))
    require(example.line > 0, "an example has a line");
  harness::parse_greeting(text);
  harness::parse_answer(text, 0);
  require(text.ends_with(model::split_directives(text).source), "directives only lead a program");
  const std::string shown = corpus::printable(text);
  require(corpus::is_utf8(shown) && !shown.contains('\n') && !shown.contains('\x1b'),
          "printable text is one harmless line");
}

}  // namespace
}  // namespace selfuzz::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace selfuzz::fuzz;
  for (const auto check : {check_selc, check_selt, check_records, check_roster, check_lines})
    check({reinterpret_cast<const char*>(data), size});
  return 0;
}
