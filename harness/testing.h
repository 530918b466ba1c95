// For the harness's own tests.
#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "corpus/terminal.h"
#include "harness/packages.h"
#include "harness/roster.h"

namespace selfuzz::harness {

inline std::vector<Request> requests_of(const std::vector<std::string>& sources,
                                        RequestKind kind = RequestKind::run) {
  std::vector<Request> requests;
  requests.reserve(sources.size());
  for (const auto& source : sources) requests.push_back({.kind = kind, .source = source});
  return requests;
}

inline std::vector<std::string> lines_of(const std::vector<Answers>& answers, size_t host = 0) {
  std::vector<std::string> lines;
  lines.reserve(answers.size());
  for (const Answers& answer : answers) lines.push_back(answer.at(host).line);
  return lines;
}

// The shell command for upstream's own batch runner, on the Python host in that folder.
inline std::string stock_python(const std::filesystem::path& host = python_package()) {
  return fmt::format("PYTHONPATH={} {} -S {}", corpus::shell_quote(host.string()),
                     corpus::shell_quote(python_interpreter()),
                     corpus::shell_quote((source_archive() / "python/bin/batch.py").string()));
}

template <typename... Parts>
auto fails_saying(const Parts&... parts) {
  return testing::ThrowsMessage<std::runtime_error>(testing::AllOf(testing::HasSubstr(parts)...));
}

}  // namespace selfuzz::harness
