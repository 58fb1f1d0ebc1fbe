// Writes solutions one after another, in little more memory than they take themselves.
#pragma once

#include <qs/problem.hpp>

#include "formats/output.hpp"

namespace qs::formats {

enum class Format { list, board, json, binary, none };

constexpr std::string_view json_format_name = "qs-placements";
constexpr std::uint64_t json_version = 1;

// A drawn board takes 2 n^2 bytes.
constexpr Index largest_text_board = 10'000;

class PlacementWriter {
public:
    // The pulse comes only within a solution of many thousand queens, so a small one is never torn.
    PlacementWriter(Format format, Output& output, Pulse pulse)
        : format_(format), output_(output), pulse_(std::move(pulse)) {}

    void write(const Placement& placement);
    // Ends the file, after one solution at least.
    void finish();

private:
    void write_numbers(const Placement& placement, char separator);
    void write_board(const Placement& placement);

    Format format_;
    Output& output_;
    Pulse pulse_;
    std::vector<char> text_;
    bool started_ = false;
    std::uint32_t checksum_ = 0;  // Of the last binary record.
};

}  // namespace qs::formats
