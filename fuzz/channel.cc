#include "fuzz/channel.h"

#include <unistd.h>

#include <cerrno>
#include <nlohmann/json.hpp>

namespace selfuzz::fuzz {

void send_message(int descriptor, const Message& message) {
  nlohmann::json json;
  if (const auto* progress = std::get_if<corpus::Progress>(&message)) {
    json["progress"] = corpus::format_progress(*progress);
  } else if (const auto* finding = std::get_if<corpus::Finding>(&message)) {
    json["finding"] = corpus::format_finding(*finding);
  } else {
    json["failure"] = std::get<Failure>(message).cause;
  }
  const std::string line =
      json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t written = ::write(descriptor, rest.data(), rest.size());
    if (written < 0 && errno != EINTR) return;
    rest.remove_prefix(std::max<ssize_t>(written, 0));
  }
}

Message parse_message(std::string_view line) {
  const auto json = nlohmann::json::parse(line);
  const std::string body = json.front();
  if (json.contains("progress")) return corpus::parse_progress(body);
  if (json.contains("finding")) return corpus::parse_finding(body, "a worker's report");
  return Failure{body};
}

}  // namespace selfuzz::fuzz
