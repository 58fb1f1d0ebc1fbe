// Fills the gaps of a partial placement by ejection chains.
//
// A row without a queen takes an unattacked square if it finds one. Otherwise it takes the square
// whose attackers are cheapest, and they wait for their own turn. Ejecting along columns alone is a
// random search for an augmenting path, which is all that a nearly full large board needs; ejecting
// along diagonals moves the empty columns too. A queen costs more each time it is ejected, which
// steers the chain out of cycles and away from rows that have little choice.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "core/base/method.hpp"
#include "core/completion/partial_placement.hpp"

namespace qs::detail {

class EjectionRepair {
public:
    // `open` holds the board's lines without the queens that may be ejected.
    EjectionRepair(const OpenBoard& board, const OpenSquares& open, PartialPlacement& queens,
                   Context& context);

    [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }

    // Whether it is too long since the number of waiting rows reached a new low.
    [[nodiscard]] bool stalled() const;

    // Places the queen that has waited longest. Returns false if its row has no open square.
    bool step();

private:
    struct Choice {
        Index column = no_index;
        std::uint32_t cost = no_index;
    };

    [[nodiscard]] bool is_open(Index slot, Index empty_column) const;
    Index unattacked_column(Index slot);
    Index cheapest_column(Index slot);
    std::optional<ColumnRange> half_towards_empty_column(Index slot, Choice& best);
    void consider(Square square, std::uint32_t surcharge, Choice& best);
    void eject(Index slot);

    template <class Visit>
    void sample_empty_columns(std::size_t most, Visit visit);

    const OpenBoard& board_;
    const OpenSquares& open_;
    PartialPlacement& queens_;
    Context& context_;
    std::deque<Index> waiting_;
    std::vector<std::uint16_t> ejections_;  // By slot.
    // Every column without a queen, once. Others linger until a sample meets them.
    std::vector<Index> empty_columns_;
    Bits listed_;
    std::size_t fewest_waiting_ = 0;
    std::uint64_t steps_since_fewest_ = 0;
};

}  // namespace qs::detail
