// From what the user asks for to the runs of a campaign.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compare/experiments/experiments.hpp"
#include "compare/running/campaign.hpp"

namespace qs::compare {

using Seeds = std::vector<std::uint64_t>;

// Whatever is left empty is as each experiment has it.
struct Request {
    Extent extent = Extent::quick;
    // If empty, all but the benchmarks; but only scaling if solvers or sizes are given.
    Names experiments{};
    Names solvers{};  // Outside solvers run whether they are named here or not.
    std::vector<Solver> outside_solvers{};
    Sizes sizes{};
    Seeds seeds{};
    std::optional<double> time_limit{};
    std::optional<std::uint64_t> memory_limit{};
    std::optional<unsigned int> patience{};
    std::string data{};             // The folder csplib/, or the one that holds it.
    std::optional<Index> sample{};  // How many CSPLib cases of each size.
    std::uint64_t sample_seed = 1;

    template <class Value>
    [[nodiscard]] Value pick(Value quick, Value full) const {
        return Pick{extent}(quick, full);
    }

    // Those that were given, each once, or else 1 to `count`.
    [[nodiscard]] Seeds seeds_or_first(std::uint64_t count) const;
};

// `kind` is "experiment" or "solver".
[[noreturn]] inline void refuse_name(const std::string& kind, const std::string& name) {
    throw Error("there is no " + kind + " \"" + name + "\"; `qs-compare list` names them all");
}

// Throws an Error for a name that is unknown or taken, and for a solver that would not run.
Plan make_plan(const Request& request, std::vector<Solver> built_in);

}  // namespace qs::compare
