// Our binary files, which docs/program.md describes. Each is a run of records: a header, n columns
// of four bytes, and a trailer.
#pragma once

#include "formats/input.hpp"
#include "formats/output.hpp"
#include "formats/reader.hpp"

namespace qs::formats {

bool looks_like_binary(Input& input);
void read_binary(Input& input, const ReadOptions& options, const BoardVisitor& visit);

// Returns the checksum for the trailer, which waits until it is known whether `more` follow.
std::uint32_t write_record(Output& output, const Placement& columns, const Pulse& pulse);
void write_trailer(Output& output, std::uint32_t checksum, std::uint32_t more);

}  // namespace qs::formats
