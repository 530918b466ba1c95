#include "fuzz/libfuzzer.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

extern "C" {
int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*test)(const uint8_t*, size_t));
size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);
}

namespace selfuzz::fuzz {
namespace {

Target* installed_target = nullptr;

std::string_view as_text(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

size_t copy_out(std::string_view text, uint8_t* out, size_t max_size) {
  return std::ranges::copy(text.substr(0, max_size), out).out - out;
}

}  // namespace

void install_target(Target& target) { installed_target = &target; }

int test_one_input(const unsigned char* data, size_t size) {
  return installed_target->test(as_text(data, size)) ? 0 : -1;
}

void run_libfuzzer(Target& target, std::vector<std::string> flags) {
  install_target(target);
  flags.insert(flags.begin(), "selfuzz");
  std::vector<char*> arguments;
  arguments.reserve(flags.size() + 1);
  for (std::string& flag : flags) arguments.push_back(flag.data());
  arguments.push_back(nullptr);
  int count = static_cast<int>(flags.size());
  char** values = arguments.data();
  std::exit(LLVMFuzzerRunDriver(&count, &values, test_one_input));
}

std::string mutate_bytes(std::string_view input, size_t max_size) {
  std::string bytes(input.substr(0, max_size));
  const size_t size = bytes.size();
  bytes.resize(max_size);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, max_size));
  return bytes;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  installed_target->offer_seed(seed);
  return copy_out(installed_target->mutate(as_text(data, size), max_size), data, max_size);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* first, size_t first_size,
                                            const uint8_t* second, size_t second_size, uint8_t* out,
                                            size_t max_size, unsigned /*seed*/) {
  const auto child =
      installed_target->cross(as_text(first, first_size), as_text(second, second_size), max_size);
  return child ? copy_out(*child, out, max_size) : 0;
}

}  // namespace selfuzz::fuzz
