#include "triage/face.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "corpus/text.h"

namespace selfuzz::triage {
namespace {

// Later words, and anything quoted or counted, come from the program.
std::string_view stem_of(std::string_view message) {
  constexpr int kWords = 4;
  constexpr size_t kBytes = 48;
  message = message.substr(0, std::min(message.find_first_of("0123456789'\"`([{<#:/"), kBytes));
  size_t end = 0;
  for (int word = 0; word < kWords && end != std::string_view::npos; ++word) {
    end = message.find(' ', end + 1);
  }
  return corpus::trim(message.substr(0, end));
}

}  // namespace

std::string face_of(std::string_view line) {
  line = result_of(line);
  if (!line.starts_with('!')) return std::string(kValueFace);
  if (line.starts_with("!E_")) return std::string(line.substr(1, line.find('@') - 1));
  const size_t colon = line.find(": ");
  if (!line.starts_with("!HOST") || colon == std::string_view::npos) return std::string(line);
  return std::string(
      corpus::trim(fmt::format("{} {}", line.substr(0, colon), stem_of(line.substr(colon + 2)))));
}

std::optional<model::Position> position_of(std::string_view line) {
  const size_t at = line.find('@');
  if (!line.starts_with("!E_") || at == std::string_view::npos) return std::nullopt;
  model::Position position;
  const char* colon = std::from_chars(line.begin() + at + 1, line.end(), position.line).ptr;
  if (colon != line.end()) std::from_chars(colon + 1, line.end(), position.column);
  return position;
}

std::optional<std::string_view> field_of(std::string_view line, std::string_view name) {
  const size_t at = line.find(fmt::format("\t{}=", name));
  if (at == std::string_view::npos) return std::nullopt;
  return result_of(line.substr(at + name.size() + 2));
}

std::string_view differing_field(std::string_view a, std::string_view b) {
  if (result_of(a) != result_of(b)) return {};
  const auto fields = corpus::split(a, '\t');
  const auto differing = std::ranges::mismatch(fields, corpus::split(b, '\t')).in1;
  return differing == fields.end() ? "fields" : differing->substr(0, differing->find('='));
}

std::string symptom_of(std::span<const std::string_view> lines) {
  // Other codes are incidental: which error a fault hides or raises depends on the operands.
  for (const std::string_view code : {"E_DEPTH", "E_REGEX_SYNTAX", "E_SYNTAX"}) {
    if (std::ranges::count(lines, code, face_of) > 0) return fmt::format("disputed {}", code);
  }
  if (const auto field = differing_field(lines.front(), lines.back()); !field.empty()) {
    return fmt::format("wrong {}", field);
  }
  const auto values = static_cast<size_t>(std::ranges::count(lines, kValueFace, face_of));
  return values == lines.size() ? "wrong value" : "wrong error";
}

}  // namespace selfuzz::triage
