#include "harness/host.h"

#include <algorithm>
#include <utility>

namespace selfuzz::harness {

bool HostInfo::serves(RequestKind kind) const {
  return std::ranges::find(kinds, kind) != kinds.end();
}

std::string_view name_of(RequestKind kind) {
  constexpr std::string_view kNames[] = {"run", "show", "observe", "translate", "probe"};
  return kNames[std::to_underlying(kind)];
}

}  // namespace selfuzz::harness
