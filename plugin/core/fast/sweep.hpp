// The start of `fast` as a whole: down the board, one stripe of rows to a slice.
//
// The bands fill a stripe side by side: the even ones at once, and each odd one when its two
// neighbours are done. Bands that run together share no row, column or diagonal, and each has its
// own random numbers. So the placement is the same for any number of threads and any scheduling.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/base/method.hpp"
#include "core/base/thread_pool.hpp"
#include "core/base/vector_path.hpp"
#include "core/fast/board.hpp"
#include "core/fast/plan.hpp"

namespace qs::detail {

class Band;

class Sweep {
public:
    // No more bands than this can run together.
    static constexpr unsigned int most_threads = band_count / 2;

    Sweep(FastBoard& board, unsigned int threads, VectorPath path, Context& context);
    ~Sweep();

    void advance();

    [[nodiscard]] bool finished() const { return plan_.finished(); }
    [[nodiscard]] double done() const;

    // Once finished.
    Leftovers take_leftovers();

private:
    void prefault_diagonals();
    void fill_stripe();
    void count_work();
    [[nodiscard]] std::size_t rows_after(Index stripes) const;

    FastBoard& board_;
    VectorPath path_;
    Context& context_;
    Plan plan_;
    std::vector<Band> bands_;
    std::size_t diagonal_pages_ready_ = 0;
    std::size_t queen_pages_ready_ = 0;
    std::uint64_t tries_counted_ = 0;
    ThreadPool pool_;
};

}  // namespace qs::detail
