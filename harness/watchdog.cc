#include "harness/watchdog.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include "corpus/text.h"

namespace selfuzz::harness {
namespace {

struct GroupUsage {
  double cpu_seconds = 0;
  uint64_t resident_bytes = 0;
  bool wants_to_run = false;
};

// The fields of a stat file from the third on, as proc(5) numbers them.
class StatFile {
 public:
  explicit StatFile(const std::filesystem::path& folder) {
    std::getline(std::ifstream(folder / "stat"), text_, '\0');
    // The second field is the program's name in brackets, and may hold anything.
    if (const size_t name_end = text_.rfind(") "); name_end != std::string::npos)
      fields_ = corpus::split(std::string_view(text_).substr(name_end + 2), ' ');
  }
  bool wants_to_run() const { return !fields_.empty() && (fields_[0] == "R" || fields_[0] == "D"); }
  uint64_t number(size_t field) const {
    return field - 3 < fields_.size() ? std::stoull(std::string(fields_[field - 3])) : 0;
  }

 private:
  std::string text_;
  std::vector<std::string_view> fields_;
};

// Processes and threads come and go while these folders are read, so errors are no surprise.
template <typename Visit>
void for_each_entry(const std::filesystem::path& folder, Visit visit) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    visit(entry->path());
  }
}

GroupUsage usage_of(pid_t group) {
  constexpr size_t kFirstTimeField = 14, kLastTimeField = 17, kResidentPagesField = 24;
  GroupUsage usage;
  for_each_entry("/proc", [&](const std::filesystem::path& process) {
    const pid_t pid = std::atoi(process.filename().c_str());
    if (pid == 0 || getpgid(pid) != group) return;
    const StatFile stat(process);
    for (size_t field = kFirstTimeField; field <= kLastTimeField; ++field)
      usage.cpu_seconds += static_cast<double>(stat.number(field)) / sysconf(_SC_CLK_TCK);
    usage.resident_bytes += stat.number(kResidentPagesField) * sysconf(_SC_PAGESIZE);
    for_each_entry(process / "task", [&](const std::filesystem::path& thread) {
      usage.wants_to_run = usage.wants_to_run || StatFile(thread).wants_to_run();
    });
  });
  return usage;
}

}  // namespace

Overrun Watchdog::check(uint64_t output_bytes) {
  if (output_bytes > limits_.output_bytes) return Overrun::output;
  if (limits_.seconds == Limits().seconds && limits_.memory_bytes == Limits().memory_bytes)
    return Overrun::none;
  const auto now = std::chrono::steady_clock::now();
  if (now - sampled_at_ < kWatchInterval) return Overrun::none;
  // A longer gap means that we were not running ourselves.
  const std::chrono::duration<double> elapsed =
      std::min<std::chrono::nanoseconds>(now - sampled_at_, 2 * kWatchInterval);
  sampled_at_ = now;

  const GroupUsage usage = usage_of(group_);
  const double running = usage.cpu_seconds - cpu_seconds_.value_or(usage.cpu_seconds);
  cpu_seconds_ = usage.cpu_seconds;
  // A sliver of waiting counts, so that a process stuck in the kernel still runs out of time.
  constexpr double kShareOfWaiting = 0.01;
  charged_seconds_ +=
      std::max(running, elapsed.count() * (usage.wants_to_run ? kShareOfWaiting : 1));

  if (usage.resident_bytes > limits_.memory_bytes) return Overrun::memory;
  return charged_seconds_ > limits_.seconds ? Overrun::time : Overrun::none;
}

}  // namespace selfuzz::harness
