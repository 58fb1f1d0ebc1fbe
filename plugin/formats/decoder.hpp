// Turns a file's bytes into plain UTF-8: no byte-order marks, "\n" for every line ending, and ASCII
// for typographic spaces, quotes, dashes, queens and frames.
#pragma once

#include <functional>
#include <string>

#include "formats/input.hpp"

namespace qs::formats {

// Appends the next block of a text, and returns whether more may follow.
using Decoder = std::function<bool(std::string& text)>;

Decoder decoder_of(Input& input);

// For text that is in memory, such as a string of a JSON file.
std::string simplified(std::string_view utf8);

}  // namespace qs::formats
