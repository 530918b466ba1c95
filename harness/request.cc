#include "harness/request.h"

#include "model/directives.h"

namespace selfuzz::harness {

Request request_for(std::string_view program, uint64_t cost) {
  model::Directives directives = model::split_directives(program);
  return {.kind = directives.observe ? RequestKind::observe : RequestKind::run,
          .source = std::move(directives.source),
          .setup = std::move(directives.setup),
          .cost = cost};
}

}  // namespace selfuzz::harness
