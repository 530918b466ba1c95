#include "model/error.h"

#include <string>

namespace selfuzz::model {

std::string batch_line(const Error& error) {
  return "!" + std::string(error.code) + "@" + std::to_string(error.position.line) + ":" +
         std::to_string(error.position.column);
}

}  // namespace selfuzz::model
