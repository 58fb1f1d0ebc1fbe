// The %%%mzn-stat lines.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

#include <gecode/search.hh>

#include <qs/engine_options.hpp>

namespace qs::flatzinc {

struct Work {
    Gecode::Search::Statistics search;
    Report report;
};

struct Statistics {
    double reading_seconds = 0;
    double solving_seconds = 0;
    std::uint64_t solutions = 0;
    std::string objective;     // Empty if there is none.
    std::optional<Work> work;  // Unknown if the search could not be stopped in time.
};

void print(std::ostream& out, const Statistics& statistics);

}  // namespace qs::flatzinc
