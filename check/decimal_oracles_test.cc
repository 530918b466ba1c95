// Holds both oracles to IBM's General Decimal Arithmetic cases, from the copy that CPython's test
// suite installs. A case is converted as text, so that neither oracle has a say in what is right.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include "corpus/file.h"
#include "corpus/text.h"
#include "decimal/decimal.h"
#include "decimal/numerals.h"
#include "harness/python_oracle.h"

namespace selfuzz::check {
namespace {

using decimal::Operation;
using decimal::scale_of;
using decimal::Step;

std::filesystem::path published_cases() {
  for (const auto& library : std::filesystem::directory_iterator("/usr/lib")) {
    const auto folder = library.path() / "test/decimaltestdata";
    if (library.path().filename().string().starts_with("python3") && exists(folder)) return folder;
  }
  throw std::runtime_error("no decimaltestdata: install libpython3.11-testsuite or a later one");
}

// Writes a finite number without its exponent.
std::optional<std::string> plain_numeral(std::string text) {
  constexpr int64_t kLargestExponent = 10'000;
  const size_t e = text.find('e');
  const int64_t exponent = e == std::string::npos ? 0 : std::strtoll(&text[e + 1], nullptr, 10);
  text.resize(std::min(e, text.size()));
  if (text.empty() || text.find_first_not_of("+-.0123456789") != std::string::npos ||
      exponent < -kLargestExponent || exponent > kLargestExponent) {
    return std::nullopt;
  }
  const bool negative = text.starts_with('-');
  const int64_t scale = static_cast<int64_t>(scale_of(text)) - exponent;
  std::erase_if(text, [](char letter) { return letter < '0'; });
  text.append(std::max<int64_t>(-scale, 0), '0');
  return decimal::write_numeral(negative, text, std::max<int64_t>(scale, 0));
}

// The same value as SEL writes it at `scale`, or at the least scale that holds it.
std::string at_scale(std::string text, size_t scale) {
  if (!text.contains('.')) text += '.';
  text.erase(text.find_last_not_of('0') + 1);
  text.append(scale - std::min(scale, scale_of(text)), '0');
  if (text.ends_with('.')) text.pop_back();
  const size_t sign = text.starts_with('-') ? 1 : 0;
  while (text.size() > sign + 1 && text[sign] == '0' && text[sign + 1] != '.') text.erase(sign, 1);
  return text.find_first_of("123456789") == std::string::npos ? text.substr(sign) : text;
}

// `words` are: name, operation, operands, ->, result, conditions.
std::optional<Step> convert_case(const std::vector<std::string>& words,
                                 const std::string& rounding) {
  static const std::map<std::string, Operation> kOperations = {
      {"add", Operation::add},
      {"subtract", Operation::subtract},
      {"multiply", Operation::multiply},
      {"divide", Operation::divide},
      {"remainder", Operation::remainder},
      {"compare", Operation::compare},
      {"power", Operation::power},
      {"abs", Operation::abs},
      {"minus", Operation::negate},
      {"reduce", Operation::canon},
      {"quantize half_up", Operation::round},
      {"tointegral floor", Operation::floor},
      {"tointegral ceiling", Operation::ceil},
      {"tointegral down", Operation::trunc},
      {"tointegral half_up", Operation::round}};
  const auto has = [&](const char* condition) { return std::ranges::count(words, condition) > 0; };
  const auto arrow = std::ranges::find(words, "->");
  // A power of three operands is modular.
  if (arrow == words.end() || arrow - words.begin() > 4) return std::nullopt;
  const bool rounds = words[1] == "quantize" || words[1] == "tointegral";
  const auto found = kOperations.find(rounds ? words[1] + " " + rounding : words[1]);
  const auto a = plain_numeral(words[2]);
  const auto b = plain_numeral(words[3] == "->" ? "0" : words[3]);
  if (found == kOperations.end() || !a || !b) return std::nullopt;

  Step step{found->second, *a, *b};
  const bool divides =
      step.operation == Operation::divide || step.operation == Operation::remainder;
  if (divides && at_scale(*b, 0) == "0") return Step{step.operation, *a, *b, "THREW E_DIV_ZERO"};
  const auto result = plain_numeral(arrow[1]);
  if (!result || (has("inexact") && !rounds)) return std::nullopt;
  size_t scale = std::max(scale_of(*a), scale_of(*b));
  if (step.operation == Operation::multiply) {
    scale = scale_of(*a) + scale_of(*b);
  } else if (step.operation == Operation::round) {
    // A quantum such as 1e2 rounds to the left of the point, which SEL cannot.
    if (words[3].contains('e') && !b->contains('.')) return std::nullopt;
    step.b = std::to_string(scale = scale_of(*b));
  } else if (step.operation == Operation::power) {
    if (b->size() > 4 || b->find_first_of("-.") != std::string::npos) return std::nullopt;
    scale = scale_of(*a) * std::stoi(*b);
  } else if (rounds || step.operation == Operation::divide ||
             step.operation == Operation::compare || step.operation == Operation::canon) {
    scale = 0;
  }
  step.answer = at_scale(*result, scale);
  if (step.operation == Operation::divide && scale_of(step.answer) > decimal::kDivisionScale) {
    return std::nullopt;
  }
  return step;
}

std::vector<Step> converted_cases() {
  std::vector<Step> steps;
  std::set<std::tuple<Operation, std::string, std::string>> seen;
  for (const auto& file : corpus::files_in(published_cases())) {
    std::string text = corpus::read_file(file);
    std::erase(text, '\'');
    for (char& letter : text) letter = static_cast<char>(std::tolower(letter));
    std::string rounding;
    for (const std::string_view line : corpus::split(text, '\n')) {
      std::istringstream stream(std::string(line.substr(0, line.find("--"))));
      const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
      if (words.size() == 2 && words[0] == "rounding:") rounding = words[1];
      const auto step = convert_case(words, rounding);
      if (step && seen.emplace(step->operation, step->a, step->b).second) steps.push_back(*step);
    }
  }
  return steps;
}

TEST(DecimalOracles, PassTheGeneralDecimalArithmeticCases) {
  const std::vector<Step> steps = converted_cases();
  const std::vector<std::string> python = harness::PythonOracle().answers(steps);
  for (size_t i = 0; i < steps.size(); ++i) {
    const auto& [operation, a, b, published] = steps[i];
    const harness::OracleFault both{{operation, a, b, answer(operation, a, b)}, python[i]};
    EXPECT_TRUE(both.step.answer == published && both.python == published)
        << both.text() << ", published " << published.substr(0, 200);
  }
  EXPECT_GT(steps.size(), 3600);
  RecordProperty("cases", static_cast<int>(steps.size()));
}

}  // namespace
}  // namespace selfuzz::check
