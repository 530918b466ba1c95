// The dump of upstream's conformance/README.md.
#include <algorithm>

#include "model/text.h"
#include "model/value.h"

namespace selfuzz::model {
namespace {

bool needs_dump_escape(char c) { return static_cast<uint8_t>(c) < ' ' || c == '"' || c == '\\'; }

void dump_escape(char c, std::string& out) {
  const size_t named = std::string_view("\\\"\n\t\r").find(c);
  out += '\\';
  out += named == std::string_view::npos ? "u00" + lower_hex({&c, 1})
                                         : std::string(1, "\\\"ntr"[named]);
}

void dump_quoted(std::string_view text, std::string& out) {
  out += '"';
  for (const auto* at = text.begin(); at != text.end();) {
    const auto* plain_end = std::find_if(at, text.end(), needs_dump_escape);
    out.append(at, plain_end - at);
    for (at = plain_end; at != text.end() && needs_dump_escape(*at); ++at) dump_escape(*at, out);
  }
  out += '"';
}

void dump_value(const Value& value, std::string& out) {
  switch (value.kind()) {
    case Kind::none:
      out += '-';
      break;
    case Kind::text:
      out += 't';
      dump_quoted(value.scalar(), out);
      break;
    case Kind::bin:
      out += 'b' + lower_hex(value.scalar());
      break;
    case Kind::boolean:
      out += value.is_true() ? "TRUE" : "FALSE";
      break;
  }
  if (value.size() == 0) return;
  for (size_t i = 0; i < value.size(); ++i) {
    out += i == 0 ? "{" : ", ";
    dump_quoted(value.key(i), out);
    out += '=';
    dump_value(value.child(i), out);
  }
  out += '}';
}

}  // namespace

std::string dump(const Value& value) {
  std::string out;
  dump_value(value, out);
  return out;
}

std::string show(const Value& value) {
  if (value.size() == 0 && value.kind() == Kind::text) return std::string(value.scalar());
  if (value.size() == 0 && value.kind() == Kind::bin) return "bin:" + lower_hex(value.scalar());
  return dump(value);
}

}  // namespace selfuzz::model
