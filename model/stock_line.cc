#include "model/stock_line.h"

#include "model/session.h"

namespace selfuzz::model {

std::optional<std::string> stock_line(std::string_view source, bool shown, uint64_t budget) {
  return stock_line(Session().run(source, budget), shown);
}

std::optional<std::string> stock_line(const Outcome& outcome, bool shown) {
  if (outcome.error) {
    return shown ? "!" + std::string(outcome.error->code) : batch_line(*outcome.error);
  }
  if (!outcome.value) return std::nullopt;
  if (!shown) return dump(*outcome.value);
  std::string line;
  for (const char c : show(*outcome.value)) line += c == '\n' ? "\\n" : std::string_view(&c, 1);
  return line;
}

}  // namespace selfuzz::model
