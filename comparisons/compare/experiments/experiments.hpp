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
    std::uint64_t seeds = 0;    // If not the experiment's: 1 where all would give the same run.
};

// Who else may join an experiment, on the steps of its last lineup.
enum class Open {
    to_none,
    to_readers,  // Outside commands that take the instance as a file.
    to_all,      // Any solver of the empty board.
};

struct Experiment {
    std::string name;  // "GROUP/MODEL" if several belong together.
    std::string summary;
    MakeInstance make_instance = empty_board;
    std::vector<Lineup> lineups;
    std::uint64_t seeds = 1;
    // In CPU time. If there is none, each run's parameter is its limit, in milliseconds.
    std::function<double(Index n)> time_limit{};
    std::function<std::vector<Index>(Index n)> parameters = [](Index) { return Sizes{0}; };
    Open open = Open::to_none;
    std::vector<Solver> own_solvers{};  // They stand for any built-in ones of their names.
};

enum class Extent { quick, full, reference };

// Picks a campaign's value. Of two, the reference campaign takes the quick one.
struct Pick {
    Extent extent;

    template <class Value>
    Value operator()(Value quick, Value full) const {
        return extent == Extent::full ? full : quick;
    }

    template <class Value>
    Value operator()(Value quick, Value reference, Value full) const {
        return extent == Extent::reference ? reference : (*this)(quick, full);
    }
};

template <class Value>
std::function<Value(Index)> at_any_size(Value value) {
    return [value](Index) { return value; };
}

// These multiples of each power of ten, within the bounds.
Sizes ladder(std::initializer_list<double> multiples, Index least, Index most);
Sizes united(const Sizes& one, const Sizes& other);

std::vector<Experiment> other_model_experiments(Pick pick);
std::vector<Experiment> all_experiments(Extent extent);

}  // namespace qs::compare
