// The dump of upstream's conformance/README.md.
#include "model/text.h"
#include "model/value.h"

namespace selfuzz::model {
namespace {

void dump_quoted(std::string_view text, std::string& out) {
  out += '"';
  for (const char c : text) {
    switch (c) {
      case '\\':
        out += "\\\\";
        break;
      case '"':
        out += "\\\"";
        break;
      case '\n':
        out += "\\n";
        break;
      case '\t':
        out += "\\t";
        break;
      case '\r':
        out += "\\r";
        break;
      default:
        if (static_cast<unsigned char>(c) < ' ') {
          out += "\\u00" + lower_hex({&c, 1});
        } else {
          out += c;
        }
    }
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
