// Our binary files.
#pragma once

#include "formats/board.hpp"
#include "formats/input.hpp"
#include "formats/read_options.hpp"

namespace qs::formats {

bool looks_like_binary(Input& input);
void read_binary(Input& input, const ReadOptions& options, const BoardVisitor& visit);

}  // namespace qs::formats
