// Each queen marks its column and its two diagonals, and the first to find a mark there is under
// attack. Only then are the rows read again to learn by whom, so a bit a line is all the state.
//
// Nothing here is shared with the solvers: a fault in their bookkeeping cannot hide itself.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <qs/verify.hpp>

#include "core/base/huge_pages.hpp"
#include "core/verify_rows.hpp"

namespace qs::detail {
namespace {

class Verifier {
public:
    Verifier(const Problem& problem, const Rows& rows, const VerifyOptions& options)
        : problem_(problem), rows_(rows), options_(options), n_(problem.n) {}

    // The first thing that is wrong, if any.
    std::optional<std::string> fault() {
        if (rows_.size() == 0) return "the placement has no queens";
        if (rows_.size() != n_) {
            return "the placement has " + std::to_string(rows_.size()) +
                   " queens, but the board has " + std::to_string(n_) + " rows";
        }
        clear_marks();
        if (const auto queen = first_unsafe_queen()) return explain(*queen);
        if (auto found = missing_queen()) return found;
        if (auto found = queen_on_blocked_square()) return found;
        if (auto found = queen_outside_domain()) return found;
        return queen_on_excluded_diagonal();
    }

private:
    static constexpr std::uint64_t block_rows = 16384;
    // Rows between asking for a mark's cache line and using it, which hides the memory's latency.
    static constexpr std::size_t lookahead = 24;

    // All lines are numbered in one sequence: n columns, then the sums, then the differences.
    [[nodiscard]] std::array<std::uint64_t, 3> lines(std::uint64_t row,
                                                     std::uint64_t column) const {
        return {column, n_ + row + column, 4 * n_ - 1 + row - column};
    }

    void report(std::uint64_t rows_done) const {
        if (!options_.progress) return;
        options_.progress(static_cast<double>(rows_done) / static_cast<double>(n_));
    }

    // In slices, since clearing gigabytes at once would keep an interrupt waiting.
    void clear_marks() {
        constexpr std::size_t slice = std::size_t{1} << 19U;
        const std::size_t words = 5 * n_ / 64 + 1;
        reserve_on_huge_pages(marks_, words);
        while (marks_.size() < words) {
            marks_.resize(std::min(words, marks_.size() + slice));
            report(0);
        }
    }

    // The first queen for which `test(row, the columns from that row on)` holds.
    template <class Test>
    std::optional<Square> find_queen(Test test) const {
        std::vector<Index> block(std::min(n_, block_rows) + lookahead);
        for (std::uint64_t first = 0; first < n_; first += block_rows) {
            const std::size_t count = std::min(block_rows, n_ - first);
            rows_.read(first, {block.data(), count});
            for (std::size_t offset = 0; offset < count; ++offset) {
                if (test(first + offset, &block[offset])) {
                    return Square{static_cast<Index>(first + offset), block[offset]};
                }
            }
            report(first + count);
        }
        return std::nullopt;
    }

    std::optional<Square> first_unsafe_queen() {
        std::uint64_t* const marks = marks_.data();
        const std::uint64_t last = n_ - 1;
        return find_queen([this, marks, last](std::uint64_t row, const Index* columns) {
            if (columns[0] > last) return true;
            const auto ahead = lines(std::min(row + lookahead, last),
                                     std::min<std::uint64_t>(columns[lookahead], last));
            for (const std::uint64_t line : ahead) __builtin_prefetch(marks + line / 64, 1);

            std::uint64_t taken = 0;
            for (const std::uint64_t line : lines(row, columns[0])) {
                const std::uint64_t bit = std::uint64_t{1} << (line % 64);
                taken |= marks[line / 64] & bit;
                marks[line / 64] |= bit;
            }
            return taken != 0;
        });
    }

    [[nodiscard]] std::string explain(Square queen) const {
        if (queen.column >= n_) {
            return "the queen in row " + number(queen.row) + " is off the board: the columns are " +
                   number(0) + " to " + number(n_ - 1);
        }
        const auto attacks = [queen](std::uint64_t row, const Index* columns) {
            const Index apart = std::max(*columns, queen.column) - std::min(*columns, queen.column);
            return apart == 0 || apart == queen.row - row;
        };
        const Square other = find_queen(attacks).value_or(queen);
        return "the queens in rows " + number(other.row) + " and " + number(queen.row) +
               " attack each other: " + text(other) + " and " + text(queen) + " share a " +
               (other.column == queen.column ? "column" : "diagonal");
    }

    [[nodiscard]] std::optional<std::string> missing_queen() const {
        for (const Square square : problem_.placed) {
            if (!holds_queen(square)) return "the given queen at " + text(square) + " is missing";
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> queen_on_blocked_square() const {
        for (const Square square : problem_.blocked) {
            if (holds_queen(square)) {
                return "the queen at " + text(square) + " is on a blocked square";
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> queen_outside_domain() const {
        for (const RowDomain& domain : problem_.domains) {
            if (domain.row >= n_) return "row " + number(domain.row) + " is not on the board";
            const Index column = column_of(domain.row);
            const auto allows = [column](ColumnRange range) {
                return range.first <= column && column <= range.last;
            };
            if (std::none_of(domain.columns.begin(), domain.columns.end(), allows)) {
                return "the queen at " + text({domain.row, column}) +
                       " is outside the columns allowed in its row";
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> queen_on_excluded_diagonal() const {
        for (const Diagonal diagonal : problem_.excluded_diagonals) {
            if (diagonal.index > 2 * n_ - 2) continue;
            const bool sum = diagonal.direction == Diagonal::Direction::sum;
            const std::uint64_t line = (sum ? n_ : 3 * n_) + diagonal.index;
            if ((marks_[line / 64] >> (line % 64) & 1U) == 0) continue;
            const auto queen = find_queen([&](std::uint64_t row, const Index* columns) {
                return lines(row, *columns)[sum ? 1 : 2] == line;
            });
            return "the queen at " + text(queen.value_or(Square{})) +
                   " is on the excluded diagonal [" + std::to_string(diagonal.index) +
                   (sum ? ", 1]" : ", 0]");
        }
        return std::nullopt;
    }

    [[nodiscard]] Index column_of(Index row) const {
        Index column = 0;
        rows_.read(row, {&column, 1});
        if (row % block_rows == 0) report(n_);
        return column;
    }

    [[nodiscard]] bool holds_queen(Square square) const {
        return square.row < n_ && column_of(square.row) == square.column;
    }

    [[nodiscard]] std::string number(std::uint64_t index) const {
        return std::to_string(index + options_.base);
    }

    [[nodiscard]] std::string text(Square square) const {
        return "(" + number(square.row) + ", " + number(square.column) + ")";
    }

    const Problem& problem_;
    const Rows& rows_;
    const VerifyOptions& options_;
    std::uint64_t n_;
    std::vector<std::uint64_t> marks_;
};

}  // namespace

void RowsInMemory::read(std::uint64_t first, std::span<Index> columns) const {
    std::copy_n(columns_.data() + first, columns.size(), columns.data());
}

Verdict verify_rows(const Problem& problem, const Rows& rows, const VerifyOptions& options) {
    auto fault = Verifier(problem, rows, options).fault();
    return fault ? Verdict{false, std::move(*fault)} : Verdict{};
}

}  // namespace qs::detail

namespace qs {

Verdict verify(const Placement& placement) {
    return verify(Problem{.n = static_cast<Index>(placement.size())}, placement);
}

Verdict verify(const Problem& problem, const Placement& placement) {
    return detail::verify_rows(problem, detail::RowsInMemory(placement), {});
}

}  // namespace qs
