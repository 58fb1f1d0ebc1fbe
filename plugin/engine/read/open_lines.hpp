// From the queens' domains to an OpenBoard. The assigned queens are usually gone from the
// propagators, so the lines that they hold are found again from the holes that they left: a line is
// closed if no domain has a square on it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/base/open_board.hpp"

namespace qs::engine::recognition {

using Ranges = std::vector<ColumnRange>;

// Replaces the ranges with the slot's columns, ascending and disjoint.
using DomainReader = std::function<void(Index slot, Ranges& ranges)>;

struct Outline {
    Index n = 0;                  // All rows and columns lie below it.
    std::vector<Index> rows{};    // Of the slots, ascending.
    std::vector<Square> taken{};  // The assigned queens, where they are known.
};

struct OpenLines {
    std::shared_ptr<const detail::OpenBoard> board;  // Null for the empty board.
    bool narrowed = false;  // A taken square closed a line that some domain still reached.
    std::string fault{};    // If not empty, why this is no queens problem.
};

// The largest n worth believing for a board with that many open rows.
std::int64_t largest_plausible_board(std::size_t slots);

OpenLines open_lines(Outline outline, const DomainReader& read_domain);

}  // namespace qs::engine::recognition
