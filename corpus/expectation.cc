#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "corpus/formats.h"
#include "corpus/text.h"

namespace selfuzz::corpus {
namespace {

// The escapes of dumps and of expectations are both a subset of JSON's.
std::optional<std::string> unquoted(std::string_view quoted) {
  std::string escaped;
  for (const char byte : quoted) {
    if (static_cast<unsigned char>(byte) < 0x20) {
      escaped += fmt::format("\\u{:04x}", static_cast<int>(byte));
    } else {
      escaped += byte;
    }
  }
  const auto value = nlohmann::json::parse(escaped, nullptr, false);
  if (!value.is_string()) return std::nullopt;
  return value.get<std::string>();
}

std::optional<std::string> text_of_line(std::string_view batch_line) {
  return batch_line.starts_with("t\"") ? unquoted(batch_line.substr(1)) : std::nullopt;
}

bool meets_error(std::string_view batch_line, std::string_view error) {
  const size_t at = error.find(" at ");
  if (at == std::string_view::npos) return batch_line.starts_with(fmt::format("!{}@", error));
  return batch_line == fmt::format("!{}@{}", trim(error.substr(0, at)), trim(error.substr(at + 4)));
}

}  // namespace

bool meets(std::string_view batch_line, std::string_view expectation) {
  const std::string_view form = expectation.substr(0, expectation.find(' '));
  const std::string_view rest = trim(expectation.substr(form.size()));
  if (form == "error") return meets_error(batch_line, rest);
  if (form == "num") return text_of_line(batch_line) == rest;
  if (form == "bin") return batch_line.starts_with('b') && batch_line.substr(1) == rest;
  if (form == "bool" || form == "tree") return batch_line == rest;
  if (form == "none") return batch_line == "-";
  if (form == "text") {
    if (const auto text = unquoted(rest)) return text_of_line(batch_line) == text;
  }
  throw std::runtime_error(fmt::format("malformed expectation: {}", expectation));
}

std::string expectation_of(std::string_view batch_line) {
  if (batch_line.starts_with('!')) {
    const size_t at = batch_line.find('@');
    if (at == std::string_view::npos) return fmt::format("error {}", batch_line.substr(1));
    return fmt::format("error {} at {}", batch_line.substr(1, at - 1), batch_line.substr(at + 1));
  }
  if (batch_line == "-") return "none";
  if (batch_line == "TRUE" || batch_line == "FALSE") return fmt::format("bool {}", batch_line);
  if (text_of_line(batch_line)) return fmt::format("text {}", batch_line.substr(1));
  return fmt::format("tree {}", batch_line);
}

}  // namespace selfuzz::corpus
