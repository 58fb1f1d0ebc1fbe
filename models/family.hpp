// Families of all-different problems beyond plain queens, and a check that asks nothing of Gecode.
#pragma once

#include <string_view>

#include <qs/problem.hpp>

namespace qs::models {

// The values of queens are 0-based columns, row by row. All others count from 1.
enum class Family {
    superqueens,     // Queens that also move like knights.
    nightriders,     // Queens that also make any number of knight's moves in a line.
    near,            // Queens in adjacent rows are at most n / 4 columns apart.
    symmetric,       // A half turn leaves the queens as they are.
    torus,           // Queens whose diagonals wrap around.
    spare_column,    // Queens on n rows and n + 1 columns.
    two_boards,      // Two boards of queens that have nothing to do with each other.
    magic_square,    // 1 to n * n, with one sum in all rows, all columns and both diagonals.
    langford,        // The places of 1 to n and then of their twins: k others stand between the ks.
    diagonal_latin,  // 1 to n once in each row, each column and both diagonals.
    costas,          // A permutation in which no two pairs lie the same way apart.
};

// "superqueens", "spare-column" and so on.
std::string_view name(Family family);

bool solves(Family family, Index size, const Placement& values);

}  // namespace qs::models
