// The machine that a run is made on.
#pragma once

#include <sys/types.h>

#include "compare/records/record.hpp"

namespace qs::compare {

Machine this_machine();

// Of this process, in bytes.
struct Memory {
    std::uint64_t mapped = 0;
    std::uint64_t resident = 0;
};

Memory memory_in_use();

// The CPU time of another process so far.
double cpu_seconds_of(pid_t process);

// That of all processes in its group, with those that they have waited for. It is slow and coarse.
double cpu_seconds_of_group(pid_t leader);

}  // namespace qs::compare
