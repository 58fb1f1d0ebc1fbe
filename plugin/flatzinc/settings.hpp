// What the command line asks of fzn-qs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <qs/options.hpp>

namespace qs::flatzinc {

struct Settings {
    std::string file;                        // "-" is standard input.
    bool all_solutions = false;              // -a
    bool intermediate = false;               // -i
    std::optional<std::uint64_t> solutions;  // -n; 0 means all.
    unsigned int threads = 1;                // -p
    std::optional<std::int64_t> seed;        // -r
    bool statistics = false;                 // -s
    unsigned int milliseconds = 0;           // -t; 0 means no limit.
    Algorithm algorithm = Algorithm::automatic;
    bool boards_only = false;
};

}  // namespace qs::flatzinc
