#include "harness/host.h"

#include <algorithm>
#include <utility>

#include "corpus/formats.h"
#include "corpus/text.h"

namespace selfuzz::harness {

bool HostInfo::serves(RequestKind kind) const {
  return std::ranges::find(kinds, kind) != kinds.end();
}

bool HostInfo::can_take(const Request& request) const {
  if (!serves(request.kind)) return false;
  // Most hosts take text, not bytes, so their runners would repair or reject it each in its own
  // way.
  if (request.setup && !(takes_setup && corpus::is_utf8(*request.setup))) return false;
  return persistent ? corpus::is_utf8(request.source) : corpus::fits_selc(request.source);
}

std::string_view name_of(RequestKind kind) {
  constexpr std::string_view kNames[] = {"run", "show", "observe", "translate", "probe"};
  return kNames[std::to_underlying(kind)];
}

}  // namespace selfuzz::harness
