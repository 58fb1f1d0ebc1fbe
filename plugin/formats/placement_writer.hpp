// Writes solutions one after another, in little more memory than they take themselves.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <qs/problem.hpp>

#include "formats/output.hpp"

namespace qs::formats {

enum class Format { list, board, json, binary, none };

// A drawn board takes 2 n^2 bytes.
constexpr Index largest_text_board = 10'000;

class PlacementWriter {
public:
    PlacementWriter(Format format, Output& output, Pulse pulse)
        : format_(format), output_(output), pulse_(std::move(pulse)) {}

    void write(const Placement& placement);
    // Ends the file, after one solution at least.
    void finish();

private:
    void write_numbers(const Placement& placement, char separator);
    void write_board(const Placement& placement);
    void write_record(const Placement& placement);
    void write_trailer(std::uint32_t more);

    Format format_;
    Output& output_;
    Pulse pulse_;
    std::vector<char> text_;
    bool started_ = false;
    std::uint32_t checksum_ = 0;  // Of the binary record so far.
};

// The pulse comes only within a solution of many thousand queens, so a small one is never torn.
std::unique_ptr<PlacementWriter> make_writer(Format format, Output& output, const Pulse& pulse);

}  // namespace qs::formats
