// Cheap placements for a model that sums a weight for each queen's square.
//
// Rows bid for squares, as in Bertsekas's auction for the assignment problem. A row takes the
// square that is cheapest after adding the column's price and a toll for each occupied diagonal,
// and throws out the queens that it attacks. Each contested line gets dearer, which drives the rows
// apart. The toll starts low, while the rows sort out the columns, and rises until none is
// attacked.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/ledger.hpp"
#include "engine/read/recognition.hpp"
#include "engine/task.hpp"

namespace qs::engine {

class Auction {
public:
    // Which end of the sum the model is after.
    enum class Aim { least, most };

    // Tables for the whole board are quadratic.
    static constexpr Index largest_board = 4096;
    // The right size for the price steps depends on how the weights are spread, so callers try each
    // level, where the steps are half those of the level before.
    static constexpr unsigned int levels = 6;

    Auction(const detail::OpenBoard& board, SquareWeights weights, Ledger& ledger)
        : board_(board), weights_(std::move(weights)), ledger_(ledger) {}

    // Nothing if the bidding does not settle, as on a tight board.
    Task<std::optional<Placement>> run(Aim aim, unsigned int level);

    // Lower is better.
    [[nodiscard]] std::int64_t cost(Aim aim, Index slot, Index column) const {
        const std::int64_t weight = weights_[slot].empty() ? 0 : weights_[slot][column];
        return aim == Aim::least ? weight : -weight;
    }
    [[nodiscard]] double total(Aim aim, const Placement& placement) const;

private:
    struct Offer {
        std::int32_t cost;  // Above the row's cheapest, scaled so that the dearest is `full_scale`.
        Index column;
    };
    static constexpr std::int32_t full_scale = 1 << 20;

    Task<bool> list_offers(Aim aim);

    const detail::OpenBoard& board_;
    SquareWeights weights_;
    Ledger& ledger_;
    std::optional<Aim> listed_for_;
    std::vector<std::vector<Offer>> offers_;  // Each slot's open squares, cheapest first.
};

}  // namespace qs::engine
