// SPEC 7.5.
#include "model/text.h"

#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "model/builtins/groups.h"
#include "model/call.h"

namespace selfuzz::model {
namespace {

Value text_value(std::string_view text) { return Value::text(std::string(text)); }

std::string_view first_code_points(std::string_view text, size_t count) {
  return text.substr(0, skip_code_points(text, count));
}

std::string_view after_code_points(std::string_view text, size_t count) {
  return text.substr(skip_code_points(text, count));
}

// What lies around the occurrences of a separator, left to right.
Result<std::vector<std::string_view>> pieces_of(std::string_view text, std::string_view separator,
                                                Meter& meter) {
  std::vector<std::string_view> pieces;
  size_t from = 0;
  for (size_t at; (at = find_bytes(text, separator, from)) != std::string_view::npos;) {
    // A host finds a few separators in the time of one node.
    if (pieces.size() % 4 == 0) TRY(meter.charge(1));
    pieces.push_back(text.substr(from, at - from));
    from = at + separator.size();
  }
  pieces.push_back(text.substr(from));
  return pieces;
}

std::unexpected<Error> refuse_empty_needle(Call& call) {
  call.meter().rests_on("an empty needle is E_BAD_ARG");
  return call[0].fail("E_BAD_ARG");
}

Result<Value> run_len(Call& call) { return Value::integer(count_code_points(TRY(call[0].text()))); }

Result<Value> run_left(Call& call) {
  const std::string_view text = TRY(call[0].text());
  return text_value(first_code_points(text, TRY(call[1].integer(0))));
}

Result<Value> run_right(Call& call) {
  const std::string_view text = TRY(call[0].text());
  const size_t count = TRY(call[1].integer(0));
  const size_t length = count_code_points(text);
  return text_value(after_code_points(text, length - std::min(count, length)));
}

Result<Value> run_substr(Call& call) {
  const std::string_view text = TRY(call[0].text());
  const int64_t start = TRY(call[1].integer(1));
  const int64_t length = call.size() > 2 ? TRY(call[2].integer(0)) : INT64_MAX;
  return text_value(first_code_points(after_code_points(text, start - 1), length));
}

Result<Value> run_find(Call& call) {
  const std::string_view needle = TRY(call[0].text());
  const std::string_view hay = TRY(call[1].text());
  if (needle.empty()) return refuse_empty_needle(call);
  const int64_t start = call.size() > 2 ? TRY(call[2].integer(1)) : 1;
  const size_t at = find_bytes(hay, needle, skip_code_points(hay, start - 1));
  return Value::integer(at == std::string_view::npos ? 0
                                                     : count_code_points(hay.substr(0, at)) + 1);
}

Result<Value> run_replace(Call& call) {
  const std::string_view needle = TRY(call[0].text());
  const std::string_view replacement = TRY(call[1].text());
  const std::string_view hay = TRY(call[2].text());
  if (needle.empty()) return refuse_empty_needle(call);
  const std::vector<std::string_view> pieces = TRY(pieces_of(hay, needle, call.meter()));
  const size_t found = pieces.size() - 1;
  TRY(call.reserve_text(count_code_points(hay) - found * count_code_points(needle) +
                        found * count_code_points(replacement)));
  std::string replaced(pieces[0]);
  for (size_t i = 1; i < pieces.size(); ++i) replaced.append(replacement).append(pieces[i]);
  return Value::text(std::move(replaced));
}

Result<Value> run_split(Call& call) {
  const std::string_view text = TRY(call[0].text());
  const std::string_view separator = TRY(call[1].text());
  if (separator.empty()) return call[1].fail("E_BAD_ARG");
  const std::vector<std::string_view> pieces = TRY(pieces_of(text, separator, call.meter()));
  TRY(call.reserve_children(pieces.size()));
  Value list = Value::list();
  for (const std::string_view piece : pieces) list.append(text_value(piece));
  return list;
}

template <bool left, bool right>
Result<Value> run_trim(Call& call) {
  std::string_view text = TRY(call[0].text());
  if (left) text.remove_prefix(std::min(text.find_first_not_of(kWhitespace), text.size()));
  if (right) text = text.substr(0, text.find_last_not_of(kWhitespace) + 1);
  return text_value(text);
}

Result<Value> run_upper(Call& call) { return Value::text(ascii_upper(TRY(call[0].text()))); }
Result<Value> run_lower(Call& call) { return Value::text(ascii_lower(TRY(call[0].text()))); }

Result<Value> run_backwards(Call& call) {
  std::u32string code_points = utf8::utf8to32(TRY(call[0].text()));
  std::ranges::reverse(code_points);
  return Value::text(utf8::utf32to8(std::u32string_view(code_points)));
}

Result<Value> run_repeat(Call& call) {
  const std::string_view text = TRY(call[0].text());
  // Any count past the cap gives the same answer, and this one cannot overflow.
  const int64_t asked = TRY(call[1].integer(0));
  const size_t count = text.empty() ? 0 : std::min(asked, kMaxTextLength + 1);
  TRY(call.reserve_text(count_code_points(text) * count));
  return Value::text(repeated(text, count));
}

template <bool on_left>
Result<Value> run_pad(Call& call) {
  const std::string_view text = TRY(call[0].text());
  const size_t width = TRY(call[1].integer(0));
  const std::string_view fill = TRY(call[2].text());
  if (fill.empty()) return call[2].fail("E_BAD_ARG");
  TRY(call.reserve_text(width));
  const size_t missing = width - std::min(width, count_code_points(text));
  const size_t fill_length = count_code_points(fill);
  std::string padding = repeated(fill, missing / fill_length);
  padding += first_code_points(fill, missing % fill_length);
  return Value::text(std::move(padding.insert(on_left ? padding.size() : 0, text)));
}

Result<Value> run_char(Call& call) {
  const int64_t code_point = TRY(call[0].integer(0));
  if (!is_scalar_value(code_point)) return call[0].fail("E_RANGE");
  std::string text;
  utf8::append(static_cast<uint32_t>(code_point), std::back_inserter(text));
  return Value::text(std::move(text));
}

Result<Value> run_code(Call& call) {
  const std::string_view text = TRY(call[0].text());
  if (text.empty()) return call[0].fail("E_RANGE");
  return Value::integer(utf8::peek_next(text.begin(), text.end()));
}

}  // namespace

std::vector<Builtin> text_builtins() {
  using namespace row;
  using enum Role;
  return {
      strict("LEN", "7.5", {form(text)}, number, run_len),
      strict("LEFT", "7.5", {form(text, count)}, text, run_left),
      strict("RIGHT", "7.5", {form(text, count)}, text, run_right),
      strict("SUBSTR", "7.5", {form(text, count), form(text, count, count)}, text, run_substr),
      strict("FIND", "7.5", {form(text, text), form(text, text, count)}, number, run_find),
      strict("REPLACE", "7.5", {form(text, text, text)}, text, run_replace),
      strict("SPLIT", "7.5", {form(text, text)}, list, run_split),
      strict("TRIM", "7.5", {form(text)}, text, run_trim<true, true>),
      strict("LTRIM", "7.5", {form(text)}, text, run_trim<true, false>),
      strict("RTRIM", "7.5", {form(text)}, text, run_trim<false, true>),
      strict("UPPER", "7.5", {form(text)}, text, run_upper),
      strict("LOWER", "7.5", {form(text)}, text, run_lower),
      strict("BACKWARDS", "7.5", {form(text)}, text, run_backwards),
      strict("REPEAT", "7.5", {form(text, count)}, text, run_repeat),
      strict("PADL", "7.5", {form(text, count, text)}, text, run_pad<true>),
      strict("PADR", "7.5", {form(text, count, text)}, text, run_pad<false>),
      strict("CHAR", "7.5", {form(code_point)}, text, run_char),
      strict("CODE", "7.5", {form(text)}, number, run_code),
  };
}

}  // namespace selfuzz::model
