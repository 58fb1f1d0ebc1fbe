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

#include "core/base/method.hpp"
#include "engine/ledger.hpp"
#include "engine/read/recognition.hpp"

namespace qs::engine {

class Bidding {
public:
    // Which end of the sum the model is after.
    enum class Aim { least, most };

    Bidding(const detail::OpenBoard& board, SquareWeights weights, detail::Context& context)
        : board_(board), weights_(std::move(weights)), context_(context) {}

    // Nothing if the bidding does not settle, as on a tight board. Each level halves the price
    // steps.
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
    detail::Context& context_;
    std::optional<Aim> listed_for_;
    std::vector<std::vector<Offer>> offers_;  // Each slot's open squares, cheapest first.
};

}  // namespace qs::engine
