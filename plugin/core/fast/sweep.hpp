// The start of `fast` as a whole: down the board, one stripe of rows to a slice.
//
// The bands fill a stripe side by side: the even ones at once, and each odd one when its two
// neighbours are done. Bands that run together share no row, column or diagonal, and each has its
// own random numbers. So the placement is the same for any number of threads and any scheduling.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <vector>

#include "core/base/method.hpp"
#include "core/base/thread_pool.hpp"
#include "core/base/tuning.hpp"
#include "core/fast/band.hpp"

namespace qs::detail {

// Gives out the bands of one stripe: the even ones, then each odd one once its neighbours are done.
class BandTurns {
public:
    // The turns must begin in the stripe's order. A wait is short, so it does not sleep.
    template <class Work>
    void take(Index band, const Work& work) {
        if (band % 2 == 1) {
            while (!over_[band - 1] || (band + 1 < band_count && !over_[band + 1])) {
                std::this_thread::yield();
            }
        }
        const EndOfTurn end{over_[band]};
        work();
    }

private:
    // Even a turn that throws must let its neighbours go on.
    struct EndOfTurn {
        std::atomic<bool>& over;
        ~EndOfTurn() { over = true; }
    };

    std::array<std::atomic<bool>, band_count> over_{};
};

class Sweep {
public:
    // No more bands than this can run together.
    static constexpr unsigned int most_threads = band_count / 2;

    Sweep(FastBoard& board, unsigned int threads, VectorPath path, Context& context)
        : board_(board),
          path_(path),
          context_(context),
          plan_(board.geometry),
          pool_(board.geometry.n() < tuning::smallest_threaded_board
                    ? 1
                    : std::min(threads, most_threads)) {
        bands_.reserve(band_count);
        for (Index band = 0; band < band_count; ++band) {
            bands_.emplace_back(board, band, context.random.next(), alone());
        }
    }

    void advance() {
        context_.ticks.charge(1);
        if (diagonal_pages_ready_ < board_.table_bytes() / huge_page_bytes) {
            prefault_diagonals();
        } else if (alone()) {
            for (const RowRun run : plan_.next_stripe(context_.random)) {
                bands_[run.band].fill(run, path_);
            }
        } else if (board_.queens.empty()) {
            board_.queens.resize(rows_after(1));
        } else {
            share_stripe();
        }
        count_work();
    }

    [[nodiscard]] bool finished() const { return plan_.finished(); }
    [[nodiscard]] double done() const {
        return static_cast<double>(plan_.groups_dealt()) / board_.geometry.groups();
    }

    // Once finished.
    Leftovers take_leftovers() {
        Leftovers leftovers;
        for (Band& band : bands_) band.hand_over(leftovers);
        board_.queens.resize(board_.geometry.n());
        for (Index line = board_.geometry.groups() * group_size; line < board_.geometry.n();
             ++line) {
            board_.queens[line] = no_index;
            leftovers.rows.push_back(line);
            leftovers.columns.push_back(line);
        }
        assert(leftovers.rows.size() == leftovers.columns.size());
        context_.counters.rows_placed = board_.geometry.n() - leftovers.rows.size();
        return leftovers;
    }

private:
    [[nodiscard]] bool alone() const { return pool_.size() == 1; }

    // The first stripe would otherwise touch half of the table in a single slice.
    void prefault_diagonals() {
        pool_.run(tuning::pages_per_slice, [this](std::size_t page) {
            prefault_page(board_.table(), board_.table_bytes(), diagonal_pages_ready_ + page);
        });
        diagonal_pages_ready_ += tuning::pages_per_slice;
    }

    // Memory is a pipeline: while the bands fill this stripe, the vector grows over the next one,
    // and the pages of the one after that are faulted in.
    void share_stripe() {
        const Stripe stripe = plan_.next_stripe(context_.random);
        Index* const queens = board_.queens.data();
        const std::size_t first_page = queen_pages_ready_;
        queen_pages_ready_ = rows_after(2) * sizeof(Index) / huge_page_bytes;
        const std::size_t memory_tasks = 1 + queen_pages_ready_ - first_page;

        BandTurns turns;
        pool_.run(memory_tasks + band_count, [&](std::size_t task) {
            if (task == 0) {
                board_.queens.resize(rows_after(1));
            } else if (task < memory_tasks) {
                prefault_page(queens, board_.geometry.n() * sizeof(Index), first_page + task - 1);
            } else {
                const RowRun run = stripe[task - memory_tasks];
                turns.take(run.band, [&] { bands_[run.band].fill(run, path_); });
            }
        });
    }

    void count_work() {
        std::uint64_t tries = 0;
        for (const Band& band : bands_) tries += band.tries();
        context_.counters.draws += tries - tries_counted_;
        context_.ticks.charge((tries - tries_counted_) / tuning::tries_per_tick);
        context_.counters.rows_placed = std::uint64_t{plan_.groups_dealt()} * group_size;
        tries_counted_ = tries;
    }

    // The rows that are dealt after so many more stripes.
    [[nodiscard]] std::size_t rows_after(Index stripes) const {
        const std::size_t groups = plan_.groups_dealt() + stripes * plan_.stripe_height();
        return std::min<std::size_t>(groups * group_size, board_.geometry.n());
    }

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
