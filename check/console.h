#pragma once

#include <cstdio>
#include <map>
#include <mutex>

#include "check/lane.h"

namespace selfuzz::check {

// Prints failures and measurements as they come, and a line for each lane as it ends.
class Console final : public Listener {
 public:
  explicit Console(std::FILE* stream) : stream_(stream), palette_(corpus::Palette::of(stream)) {}

  void recorded(std::string_view lane, const Result& result) override;
  void finished(const LaneResults& lane) override;
  void summarise(const Results& results) { print('\n' + format_table(results, palette_)); }

 private:
  void print(std::string_view text);

  std::FILE* stream_;
  corpus::Palette palette_;
  std::mutex mutex_;
  // By lane and host.
  std::map<std::string, size_t> failures_;
};

}  // namespace selfuzz::check
