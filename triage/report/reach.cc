#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/builtins.h"
#include "triage/markup.h"
#include "triage/report/sections.h"

namespace selfuzz::triage {
namespace {

// The specification's errors.md.
constexpr std::string_view kSpecifiedErrors[] = {
    "E_ABORT",     "E_ARITY",     "E_BAD_ARG",       "E_BAD_ASSIGN",   "E_DEPTH",
    "E_DIV_ZERO",  "E_ESCAPE",    "E_EXPECT_SYMBOL", "E_LEN_MISMATCH", "E_NOT_BIN",
    "E_NOT_BOOL",  "E_NOT_INT",   "E_NOT_NUM",       "E_NOT_TEXT",     "E_NO_KEY",
    "E_NO_SCALAR", "E_NULL",      "E_RANGE",         "E_REGEX_SYNTAX", "E_RESERVED",
    "E_SYNTAX",    "E_UNDEF_VAR", "E_UNKNOWN_FUNC",  "E_UNTERMINATED", "E_UTF8"};

std::string reach_html(std::string_view id, std::string_view title,
                       const std::map<std::string, uint64_t>& counts) {
  uint64_t most = 1;
  for (const auto& [name, count] : counts) most = std::max(most, count);
  std::string missed, reached;
  size_t reached_count = 0;
  for (const auto& [name, count] : counts) {
    if (count == 0) {
      missed += fmt::format("<li class=\"missed\"><span>{}</span><b>never</b></li>", escaped(name));
      continue;
    }
    ++reached_count;
    reached +=
        fmt::format(R"(<li style="--share:{:.0f}%"><span>{}</span><b>{}</b></li>)",
                    100 * std::log1p(count) / std::log1p(most), escaped(name), short_count(count));
  }
  return fmt::format(R"(<h3>{} <small>{} of {}</small></h3><ul class="reach" id="{}">{}{}</ul>)",
                     title, reached_count, counts.size(), id, missed, reached);
}

}  // namespace

std::string reach_section(const corpus::RunRecord& run) {
  auto builtins = run.progress.builtins, errors = run.progress.errors;
  for (const model::Builtin& builtin : model::builtins()) builtins.emplace(builtin.name, 0);
  for (const std::string_view code : kSpecifiedErrors) errors.emplace(code, 0);
  return "<p class=\"aside\">How many programs ran each builtin and ended in each error. The bars "
         "are logarithmic.</p>" +
         reach_html("builtins", "Builtins", builtins) + reach_html("errors", "Error codes", errors);
}

}  // namespace selfuzz::triage
