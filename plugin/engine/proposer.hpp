// Local search's side of the engine: an endless supply of placements for the judge.
#pragma once

#include <memory>
#include <optional>

#include "core/methods.hpp"
#include "engine/auction.hpp"
#include "engine/judge.hpp"
#include "engine/side_constraints.hpp"

namespace qs::engine {

// What is worth keeping when a meta-engine restarts the search on a new root.
struct Experience {
    Placement incumbent;              // The latest solution's placement, when optimising.
    Index slack = 32;                 // Rows that a neighbourhood frees beyond the suspects.
    std::optional<Auction::Aim> aim;  // Known once an auction has improved a solution.
    unsigned int auctions = 0;
    std::uint64_t auction_ticks = 0;
    std::uint64_t neighbourhood_ticks = 0;
};

class Proposer {
public:
    // Throws std::invalid_argument if the warm start or the core's options do not fit.
    Proposer(Model& model, const Bound& bound, Judge& judge, const EngineOptions& options,
             bool optimises, Experience& experience, Ledger& ledger);

    // Ends with what proved that the model has no solutions beyond those handed out, or with
    // Source::none if it is merely out of ideas.
    Task<Source> run();

private:
    // What became of one attempt of a core method.
    struct Attempt {
        detail::Step step = detail::Step::abandoned;
        Placement placement;
    };

    [[nodiscard]] bool few_queens_are_constrained() const;
    [[nodiscard]] Source source() const;

    Task<Attempt> attempt(detail::Method& method);
    Task<bool> complete(detail::OpenBoard rest, const Slots& free, Placement& placement,
                        Placement warm_start);
    Task<bool> propose(Placement placement, Source source);
    Task<bool> steer(Placement placement, Source source, unsigned int rounds);
    Task<bool> refit(SpacePointer space, const Slots& free, Placement& placement);
    Task<std::optional<Slots>> with_their_opponents(Slots suspects, const Placement& placement);
    Task<std::optional<Slots>> move_suspects(Slots suspects, Placement& placement);
    bool has_auction();
    Task<bool> improve();
    Task<bool> hold_auction();

    Model& model_;
    Judge& judge_;
    bool optimises_;
    Experience& experience_;
    Ledger& ledger_;
    SolveOptions core_options_;
    bool has_warm_start_;
    SideConstraints side_;
    std::unique_ptr<detail::Method> whole_board_;
    std::optional<Auction> auction_;
    bool looked_for_weights_ = false;
};

}  // namespace qs::engine
