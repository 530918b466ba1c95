#include "cli/run_flags.h"

#include <charconv>
#include <random>

namespace selfuzz::cli {

CLI::Validator whole_number() {
  return {[](std::string& text) -> std::string {
            uint64_t number = 0;
            const char* end = text.data() + text.size();
            const auto [stop, error] = std::from_chars(text.data(), end, number);
            if (error != std::errc() || stop != end)
              return "'" + text + "' is not a whole number below 2^64";
            text = std::to_string(number);
            return "";
          },
          ""};
}

CLI::Validator duration() {
  const std::map<std::string, double> seconds = {
      {"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}};
  return (CLI::AsNumberWithUnit(seconds) & CLI::NonNegativeNumber).description("");
}

uint64_t seed_or_random(const std::optional<uint64_t>& seed) {
  return seed ? *seed : std::random_device()() % 1'000'000'000;
}

}  // namespace selfuzz::cli
