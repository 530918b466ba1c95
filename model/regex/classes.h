#pragma once

#include "model/regex/cursor.h"
#include "model/regex/letters.h"

namespace selfuzz::model::regex {

// Reads a literal, `.`, an escape or a class. A refusal is left in the cursor.
Letters read_letters(Cursor& cursor, bool ignore_case);

}  // namespace selfuzz::model::regex
