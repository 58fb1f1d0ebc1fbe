// The machine that a run is made on.
#pragma once

#include "compare/records/record.hpp"

namespace qs::compare {

Machine this_machine();

// Of this process, in bytes.
struct Memory {
    std::uint64_t mapped = 0;
    std::uint64_t resident = 0;
};

Memory memory_in_use();

}  // namespace qs::compare
