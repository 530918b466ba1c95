// SPEC 7.7.
#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <boost/algorithm/hex.hpp>
#include <boost/crc.hpp>

#include "model/builtins/groups.h"
#include "model/call.h"
#include "model/text.h"

namespace selfuzz::model {
namespace {

constexpr std::string_view kBase64Alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

Result<Value> run_blen(Call& call) { return Value::integer(TRY(call[0].bytes()).size()); }

Result<Value> run_to_utf8(Call& call) {
  const std::string_view bytes = TRY(call[0].bytes());
  TRY(call.reserve_text(bytes.size()));
  return Value::bin(std::string(bytes));
}

Result<Value> run_from_utf8(Call& call) {
  const std::string_view bytes = TRY(call[0].bytes());
  if (!utf8::is_valid(bytes)) return call[0].fail("E_UTF8");
  return Value::text(std::string(bytes));
}

Result<Value> run_to_hex(Call& call) {
  const std::string_view bytes = TRY(call[0].bytes());
  TRY(call.reserve_text(2 * bytes.size()));
  return Value::text(lower_hex(bytes));
}

Result<Value> run_from_hex(Call& call) {
  const std::string_view hex = TRY(call[0].text());
  if (hex.size() % 2 != 0 || !std::ranges::all_of(hex, is_hex_digit)) {
    return call[0].fail("E_BAD_ARG");
  }
  return Value::bin(boost::algorithm::unhex(std::string(hex)));
}

Result<Value> run_encode_base64(Call& call) {
  const std::string_view bytes = TRY(call[0].bytes());
  const size_t length = (bytes.size() + 2) / 3 * 4;
  TRY(call.reserve_text(length));
  std::string encoded;
  uint32_t bits = 0;
  int pending = 0;
  for (const unsigned char byte : bytes) {
    bits = bits << 8 | byte;
    for (pending += 8; pending >= 6; pending -= 6) {
      encoded += kBase64Alphabet[bits >> (pending - 6) & 63];
    }
  }
  if (pending > 0) encoded += kBase64Alphabet[bits << (6 - pending) & 63];
  encoded.resize(length, '=');
  return Value::text(std::move(encoded));
}

Result<Value> run_decode_base64(Call& call) {
  std::string_view encoded = TRY(call[0].text());
  if (encoded.size() % 4 != 0) return call[0].fail("E_BAD_ARG");
  encoded.remove_suffix(encoded.ends_with("==") ? 2 : encoded.ends_with('=') ? 1 : 0);
  std::string bytes;
  uint32_t bits = 0;
  int pending = 0;
  for (const char c : encoded) {
    const size_t digit = kBase64Alphabet.find(c);
    if (digit == std::string_view::npos) return call[0].fail("E_BAD_ARG");
    bits = bits << 6 | digit;
    pending += 6;
    if (pending >= 8) bytes += static_cast<char>(bits >> (pending -= 8));
  }
  if (bits % (1U << pending) != 0) call.meter().rests_on("base64 ignores its spare bits");
  return Value::bin(std::move(bytes));
}

Result<Value> run_crc32(Call& call) {
  const std::string_view bytes = TRY(call[0].bytes());
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return Value::text(fmt::format("{:08x}", crc.checksum()));
}

Result<Value> run_bytes_to_list(Call& call) {
  const std::string_view bytes = TRY(call[0].bytes());
  TRY(call.reserve_children(bytes.size()));
  Value list = Value::list();
  for (const unsigned char byte : bytes) list.append(Value::integer(byte));
  return list;
}

Result<Value> run_list_to_bytes(Call& call) {
  std::string bytes;
  for (const Element& element : TRY(call.elements_of(call[0].value()))) {
    bytes += static_cast<char>(TRY(call[0].with(element.value).integer(0, UINT8_MAX)));
  }
  return Value::bin(std::move(bytes));
}

}  // namespace

std::vector<Builtin> binary_builtins() {
  using namespace row;
  using enum Role;
  return {
      strict("BLEN", "7.7", {form(bytes)}, number, run_blen),
      strict("TO_UTF8", "7.7", {form(text)}, bytes, run_to_utf8),
      strict("FROM_UTF8", "7.7", {form(bytes)}, text, run_from_utf8),
      strict("TO_HEX", "7.7", {form(bytes)}, hex, run_to_hex),
      strict("FROM_HEX", "7.7", {form(hex)}, bytes, run_from_hex),
      strict("ENCODE_BASE64", "7.7", {form(bytes)}, base64, run_encode_base64),
      strict("DECODE_BASE64", "7.7", {form(base64)}, bytes, run_decode_base64),
      strict("CRC32", "7.7", {form(bytes)}, hex, run_crc32),
      strict("BTL", "7.7", {form(bytes)}, byte_list, run_bytes_to_list),
      strict("LTB", "7.7", {form(byte_list)}, bytes, run_list_to_bytes),
  };
}

}  // namespace selfuzz::model
