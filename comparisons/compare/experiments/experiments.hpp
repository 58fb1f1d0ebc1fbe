// The experiments: which solvers run on which problems, at which sizes and for how long.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "compare/experiments/instances.hpp"
#include "compare/running/isolation.hpp"
#include "compare/solvers/names.hpp"

namespace qs::compare {

using Sizes = std::vector<Index>;

// Solvers that take the same steps.
struct Lineup {
    Names solvers;
    Sizes sizes;
    unsigned int patience = 0;  // As in Series.
};

struct Experiment {
    std::string name;
    std::string summary;
    MakeInstance make_instance = empty_board;
    std::vector<Lineup> lineups;
    std::uint64_t seeds = 1;
    std::function<double(Index n)> time_limit;
    std::function<std::vector<Index>(Index n)> parameters = [](Index) { return Sizes{0}; };
    // Whether any other solver of the empty board may join, on the steps of the last lineup.
    bool open = false;
};

enum class Extent { quick, full };

// Picks between the quick campaign's value and the full one's.
struct Pick {
    Extent extent;

    template <class Value>
    Value operator()(Value quick, Value full) const {
        return extent == Extent::quick ? quick : full;
    }
};

std::vector<Experiment> all_experiments(Extent extent);

}  // namespace qs::compare
