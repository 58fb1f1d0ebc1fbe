/// \file
/// What to tell the Gecode engines, and what they report.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include <gecode/int.hh>

#include <qs/options.hpp>
#include <qs/schedule.hpp>
#include <qs/strategy.hpp>

namespace qs {

/// The part of an engine that found a solution.
enum class Source {
    none,                  ///< There has been no solution yet.
    local_search,          ///< A placement from local search, fitted to any side constraints.
    exact_search,          ///< A placement from the core's bitset search.
    neighbourhood_search,  ///< An improvement of an earlier solution.
    backtracking,          ///< Gecode's own DFS or BAB.
    auction,               ///< A placement from an auction, made to meet a bound on a weighted sum.
    custom,                ///< A strategy of your own.
    propagation,           ///< As a proof only: the bound fails the root.
    relaxation,            ///< As a proof only: a search of the model without its board.
    swap_search,           ///< Local search on all that is understood of the model.
    restarts,              ///< Backtracking with learnt weights, random values and restarts.
};

/// The source in words: "local search" and so on.
std::string_view name(Source source);

/// What an engine has recognised and done so far.
struct Report {
    bool recognised = false;                     ///< Whether the model holds a board to search.
    std::string reason{};                        ///< How the model states it, or why there is none.
    Index open_rows = 0;                         ///< Queens that propagation left unassigned.
    Index constrained_rows = 0;                  ///< Those that other constraints touch.
    Algorithm algorithm = Algorithm::automatic;  ///< The core algorithm that ran last.
    Source source = Source::none;                ///< What found the latest solution.
    std::uint64_t solutions = 0;                 ///< Solutions returned.
    std::uint64_t backtracking_solutions = 0;    ///< Those of them that DFS or BAB found.
    std::uint64_t proposals = 0;                 ///< Placements put to the model.
    std::uint64_t rejected = 0;                  ///< Those of them that it refused.
    bool gave_up = false;                        ///< An incomplete engine ran out of budget.
    Counters counters{};                         ///< The core's work.
    Source proof = Source::none;  ///< What proved that no solution is left, once something has.
    std::vector<StrategyReport> strategies{};  ///< The work of each, backtracking first.
    /// The open variables that the strategies decide, queens included; 0 if DFS or BAB is alone.
    Index decision_variables = 0;
    std::map<std::string, std::uint64_t> understood{};  ///< Propagators, by kind of constraint.
    std::map<std::string, std::uint64_t> opaque{};      ///< The others, by their class.
};

/// Prints the report in a few lines, for people.
std::ostream& operator<<(std::ostream& out, const Report& report);

/// A value for the search to begin from.
struct Suggestion {
    std::variant<Gecode::IntVar, Gecode::BoolVar> variable;  ///< One of the model's variables.
    int value = 0;                                           ///< It need not be in the domain.
};

/// The engines' options beyond Gecode's own.
struct EngineOptions {
    std::uint64_t seed = 1;  ///< Fixes every random choice.
    /// The local search: automatic, qs1 to qs4, fast or completion. qs::QS1 to qs::QS4 ignore it.
    Algorithm algorithm = Algorithm::automatic;
    /// If false, the engine does not backtrack over its decisions, and gives up instead. A
    /// portfolio cannot be told of that, nor can a Script without any limit: there it backtracks
    /// after all.
    bool complete = true;
    Constants constants{};  ///< For QS2, QS3 and QS4.
    /// If not empty, the placement to begin from, even a conflicting one: a 0-based column for
    /// each row, the rows of assigned queens included.
    Placement warm_start{};
    /// Names the queens, row by row, in the given copy of the model. For models in which the engine
    /// cannot find them.
    std::function<Gecode::IntVarArgs(Gecode::Space&)> queens{};
    /// Vouches that the branchers enumerate every queen, so that kinds which the engine does not
    /// know are no reason to leave the model to DFS.
    bool trust_branchers = false;
    /// Receives the report whenever next() returns.
    std::function<void(const Report&)> on_report{};
    /// Receives the phases and collisions as the search goes.
    std::function<void(const Progress&)> observer{};
    /// If set, makes the start that replaces the algorithm's own; see qs/parts.hpp.
    std::function<std::unique_ptr<Start>()> start{};
    /// If set, makes the repair that replaces the algorithm's own; see qs/parts.hpp.
    std::function<std::unique_ptr<Repair>()> repair{};
    /// A warm start by variable instead of by row: suggests values in the given copy of the model.
    /// Of two values for a variable, the first counts. It is ignored if `warm_start` is given.
    std::function<std::vector<Suggestion>(Gecode::Space&)> suggestions{};
    /// Strategies of your own, which join ours wherever there are integer decision variables.
    std::vector<NamedStrategy> strategies{};
    /// Whether they replace ours. Backtracking stays, unless `complete` is false.
    bool own_strategies_only = false;
    /// Shares of the time, by the names in Report::strategies. The default is 1, and 0 leaves a
    /// strategy out. Backtracking's share stands against the largest of the others.
    std::map<std::string, double> shares{};
    /// If set, makes the schedule that replaces ours.
    std::function<std::unique_ptr<CustomSchedule>()> schedule{};
    TraceOptions trace{};  ///< Receives turns, starts, swaps and solutions as they happen.
    /// Leaves all but boards to DFS or BAB, and runs no swap search, restarts or relaxations on a
    /// board. So does any `algorithm` but the automatic one.
    bool boards_only = false;
};

/// A second base class for a model that carries its own options. This reaches the engines that
/// Script::run, RBS and PBS construct and hide. Options given to an engine replace the model's.
class Configured {
public:
    /// The options for any engine that searches this model.
    [[nodiscard]] virtual EngineOptions engine_options() const = 0;

protected:
    ~Configured() = default;
};

}  // namespace qs
