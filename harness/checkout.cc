#include "harness/checkout.h"

#include <fmt/format.h>

#include <cstdlib>
#include <iterator>
#include <mutex>
#include <set>
#include <sstream>
#include <stdexcept>

#include "harness/process.h"

namespace selfuzz::harness {
namespace {

std::vector<std::string> words_printed_by(const Command& command) {
  std::istringstream words(output_of(command, {}, {.seconds = 60}));
  return {std::istream_iterator<std::string>(words), {}};
}

// A campaign makes a roster for each job, and one mention is enough.
void mention_once(const std::string& note) {
  static std::mutex mutex;
  static std::set<std::string> mentioned;
  const std::scoped_lock lock(mutex);
  if (mentioned.insert(note).second) fmt::print(stderr, "selfuzz: {}\n", note);
}

}  // namespace

Checkout::Checkout(const std::filesystem::path& root) {
  if (!std::filesystem::exists(root / "tools/impls.sh")) {
    throw std::runtime_error(
        fmt::format("'{}' is not a SEL checkout: it has no tools/impls.sh", root.string()));
  }
  root_ = std::filesystem::canonical(root);
}

Command Checkout::command(std::string_view function,
                          const std::vector<std::string>& arguments) const {
  Command call{
      .arguments = {"bash", "-c", ". tools/impls.sh; \"$@\"", "bash", std::string(function)},
      .folder = root_,
      // The registry queues its commands for slots, and a host asleep in that queue looks hung.
      .environment = {"SEL_JOBS=256", "SEL_PHP_JOBS=256"}};
  // PHP's default of 128 MB is a setting, not the host's fault. Our own limit still holds.
  if (std::getenv("SEL_PHP_FLAGS") == nullptr)
    call.environment.emplace_back("SEL_PHP_FLAGS=-d memory_limit=-1");
  call.arguments.insert(call.arguments.end(), arguments.begin(), arguments.end());
  return call;
}

bool Checkout::defines(std::string_view function) const {
  return run_to_completion(command("declare", {"-F", std::string(function)})).ok();
}

std::vector<std::string> Checkout::hosts() const {
  auto available = words_printed_by(command("available_impls"));
  const auto missing = missing_hosts();
  if (missing.empty() && !available.empty()) return available;
  const auto note = missing.empty() ? fmt::format("{} lists no host", root_.string())
                                    : fmt::format("{} cannot run {} (not built, or no runtime)",
                                                  root_.string(), fmt::join(missing, ", "));
  const char* asked_for = std::getenv("SEL_IMPLS");
  if (available.empty() || (asked_for != nullptr && *asked_for != '\0'))
    throw std::runtime_error(note);
  mention_once(note);
  return available;
}

std::vector<std::string> Checkout::missing_hosts() const {
  return words_printed_by(command("missing_impls"));
}

std::filesystem::path checkout_around(const std::filesystem::path& sources) {
  for (const auto& root : {sources, sources.parent_path(), sources.parent_path().parent_path()})
    if (std::filesystem::exists(root / "spec/SPEC.md")) return root;
  return {};
}

}  // namespace selfuzz::harness
