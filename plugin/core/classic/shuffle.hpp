// Lays all of a board's columns out in uniformly random order, slice by slice. The rows stay empty,
// and a start may reorder the columns.
#pragma once

#include <optional>
#include <vector>

#include <qs/parts.hpp>

namespace qs::detail {

class Shuffle {
public:
    // Returns whether the columns are laid out.
    bool advance(Board& board, Slice& slice);

private:
    enum class Stage { measure_piles, deal, shuffle_piles };

    void measure_piles(Placement& columns, Index n, Index end, Random& random);
    void deal(Placement& columns, Index end);
    void shuffle_piles(Placement& columns, Index end, Random& random);

    Stage stage_ = Stage::measure_piles;
    Index position_ = 0;            // How far the stage has come.
    std::optional<Random> replay_;  // Repeats the choice of piles.
    // Each pile's size, then where its next column goes, and so in the end where it ends.
    std::vector<Index> piles_;
    std::size_t pile_ = 0;
};

}  // namespace qs::detail
