// Telling Gecode's branchers apart by type.
#pragma once

#include <span>

#include "engine/read/variables.hpp"

namespace qs::engine::recognition {

enum class BrancherKind {
    exhaustive,     // Its alternatives split the domains until all its variables are assigned.
    assign,         // It tries one value only.
    random_assign,  // It does so by chance, so that two searches differ.
    filtered,
    custom_commit,
    symmetry_breaking,
    unknown,
};

struct BrancherReading {
    BrancherKind kind = BrancherKind::unknown;
    std::span<const IntView> numbers{};
    std::span<const BoolView> flags{};
};

BrancherReading read_brancher(const Gecode::Brancher& brancher);

}  // namespace qs::engine::recognition
