// The columns of a solution add up to n (n - 1) / 2, or n more if counted from 1. So the sum of a
// grid tells where its lists end: exactly if they are solutions, and nearly if they are flawed.
#include "formats/readers/grid.hpp"

#include <cmath>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "formats/strings.hpp"

namespace qs::formats {
namespace {

// 61528374, or 00100 for a row of a matrix. A list with a number on each line cannot be like this.
void unpack_digits(Grid& grid, std::optional<Index> size) {
    const auto is_packed = [&](const std::string& word) {
        if (consists_of(word, "01"))
            return grid.spellings.size() >= 3 && size.value_or(word.size()) <= word.size() + 10;
        const auto columns =
            std::string_view("0123456789").substr(contains(word, "0") ? 0 : 1, word.size());
        return word.size() >= 4 && size.value_or(0) <= 10 && consists_of(word, columns) &&
               std::set(word.begin(), word.end()).size() + 1 >= word.size();
    };
    if (grid.spellings.size() != grid.ended || !std::ranges::all_of(grid.spellings, is_packed))
        return;
    Grid digits{.label = grid.label, .closed_rows = true};
    for (const std::string& word : grid.spellings) {
        for (const char digit : word) digits.numbers->push_back(digit - '0');
        digits.end_rows(grid.runs[0].where);
    }
    grid = std::move(digits);
}

class GridReader {
public:
    GridReader(Boards& boards, Grid& grid)
        : boards_(boards),
          grid_(grid),
          runs_(grid.runs),
          pulse_(boards.options.pulse),
          all_{grid.label, runs_[0].where, grid.numbers, 0, grid.ended, false, grid.ranks},
          form_(grid.label.forbids() ? std::nullopt : boards.options.form) {}

    void read() {
        if (grid_.drawn)
            return form_.value_or(Form::board) == Form::board ? read_squares() : void();
        if (all_.size == 1 && !grid_.closed_rows && !all_.label.forbids() && all_[0] != no_queen)
            return boards_.add_lone_number(all_);
        grid_.indexed &= width() == 2;
        if (!is_one_row() && !grid_.closed_rows) take_first_row();
        take_index();
        // A huge list is spared the extra pass.
        const bool is_huge_list =
            is_one_row() && !is_small() && std::max({all_[0], all_[1], all_[2]}) > 1;
        found_ = is_huge_list ? Survey{2} : all_.survey(pulse_);
        if (is_matrix()) return read_squares();
        if (form_ == Form::board) return;
        if (grid_.indexed && width() == 2) return read_keyed();
        if (take_two_halves() || holds_pairs()) return read_pairs();
        if (all_.label.forbids()) fail(all_.label.name + " must be a list of pairs");
        if (grid_.empty_cell && (!form_ || boards_.purpose == Purpose::solve)) {
            boards_.text.fail(*grid_.empty_cell,
                              "this cell is empty; write _ for a row without a queen, or leave it "
                              "out with --form list");
        }
        if (all_.label.sign == 0) all_.label.role = Role::unknown;
        std::uint64_t first = 0;
        for (const Run& run : is_one_row() || grid_.closed_rows ? runs_ : likeliest_lists()) {
            for (std::uint64_t index = 0; index < run.count; ++index, first += run.width) {
                Part list = all_.slice(first, run.width);
                std::tie(list.where, list.knows_line) = std::pair(run.where, index == 0);
                const bool is_lone =
                    run.width == 1 && !grid_.closed_rows && list[0] > 1 && list[0] != no_queen;
                is_lone ? boards_.add_lone_number(list) : boards_.add(std::move(list));
            }
        }
    }

private:
    // 0 if the rows differ.
    [[nodiscard]] std::uint64_t width() const { return runs_.size() == 1 ? runs_[0].width : 0; }
    [[nodiscard]] bool is_one_row() const { return width() == all_.size; }
    // Second readings are for files made by hand.
    [[nodiscard]] bool is_small() const { return all_.size <= NumberStore::page_size; }
    [[nodiscard]] bool is_open_to_doubt() const { return !form_ && all_.size >= 4 && is_small(); }
    [[nodiscard]] std::uint64_t side() const { return std::llround(std::sqrt(all_.size)); }
    [[nodiscard]] std::vector<Run> lists_of(std::uint64_t n) const {
        return {{n, all_.size / n, all_.where}};
    }

    [[nodiscard]] bool solves(std::uint64_t from, std::uint64_t size, bool pairs = false) const {
        return all_.slice(from, size, pairs).is_solution(pulse_);
    }

    // Whether so many numbers, a stride apart, count up.
    [[nodiscard]] bool counts(std::uint64_t from, std::uint64_t count, std::uint64_t stride) const {
        std::uint64_t index = 1;
        while (index < count && all_[from + index * stride] == all_[from] + index) ++index;
        return index >= count && all_[from] <= 1;
    }

    // The first row may number the columns, as pandas does, or give n, as contests do.
    void take_first_row() {
        const std::uint64_t first = runs_[0].width;
        const std::uint64_t rest = all_.size - first;
        const Run next = runs_.size() == 2 && runs_[0].count == 1 ? runs_[1] : Run{};
        if (counts(0, first, 1) && next.width == first + 1 && (first > 2 || next.count > 1) &&
            !form_ && counts(first, next.count, next.width)) {
            grid_.indexed = grid_.closed_rows = true;
        } else if (first == 1 && runs_[0].count == 1) {
            const bool agrees = all_[0] == runs_[1].width || all_[0] == rest;
            if (all_[0] == no_queen || (!agrees && (all_[0] <= 1 || form_ == Form::list))) return;
            boards_.add_lone_number(all_.slice(0, 1));
        } else if (first == 2 && ((all_[0] == all_[1] && all_[0] == next.width && next.width > 2) ||
                                  is_size_and_count())) {
            boards_.state_size(all_[0], all_.where);
        } else if (width() == 1 && rest >= 4 && (all_[0] == 0 || all_[0] == rest) && is_small()) {
            if (!boards_.size() && !solves(0, all_.size) && solves(1, rest))
                fail_on_sizes("its first number is a column or a heading", all_.size, rest);
            if (boards_.size() != rest) return;
        } else if (first < 3 || !counts(0, first, 1) || rest < first * first ||
                   all_.slice(first, rest).survey(pulse_).largest > 1) {
            return;
        }
        all_ = all_.slice(first, rest);
        if (--runs_[0].count == 0) runs_.erase(runs_.begin());
        runs_[0].where = all_.where = all_.place(0);
        grid_.paragraph = 0;
    }

    // The first of some pairs may be n and their number. As a queen, it would be out of order.
    [[nodiscard]] bool is_size_and_count() const {
        const std::uint64_t count = all_.size / 2 - 1;
        const Index n = all_[0];
        if (width() != 2 || all_[1] != count || n < 4 || n == no_queen) return false;
        const Survey rest = all_.slice(2, 2 * count).survey(pulse_);
        if (n < rest.largest + (rest.zeros > 0 ? 1 : 0) || boards_.size().value_or(n) != n)
            return false;
        if (boards_.size()) return n == count || rest.zeros > 0;
        if (n != count || counts(2, count, 2))
            return n == count || (n > count + 1 && rest.zeros > 0);
        if (solves(2, 2 * count, true) && all_[2] + 1 != n)
            fail_on_sizes("its first line is a queen, or the size and a count", n + 1, n);
        return false;
    }

    // The first column may number the rows.
    void take_index() {
        const std::uint64_t wide = width();
        const std::uint64_t count = runs_[0].count;
        if (wide == 2 && form_ == Form::list && count >= 4 && counts(0, count, 2))
            grid_.indexed = true;
        if (wide < 3 || (count < 2 && !grid_.indexed) || !counts(0, count, wide)) return;
        const Part rest =
            all_.picked(all_.size - count, [&](auto at) { return at + at / (wide - 1) + 1; });
        if (!grid_.indexed && boards_.size() != wide - 1 &&
            (wide > 3 || count < 4 || all_.label.is_name()) &&
            (wide == 3 || count != wide - 1 || rest.survey(pulse_).largest > 1)) {
            std::uint64_t with = 0;
            std::uint64_t without = 0;
            for (std::uint64_t row = 0; row < count; ++row) {
                with += solves(row * wide, wide) ? 1 : 0;
                without += rest.slice(row * (wide - 1), wide - 1).is_solution(pulse_) ? 1 : 0;
            }
            if (without <= with || boards_.size()) return;
            if (with > 0 && without == with + 1)
                fail_on_sizes("each line starts with a column or with its number", wide, wide - 1);
        }
        all_ = rest;
        --runs_[0].width;
        std::tie(grid_.indexed, grid_.closed_rows) = std::pair(false, true);
    }

    [[nodiscard]] bool is_matrix() const {
        if (found_.largest > 1 || form_.value_or(Form::board) != Form::board ||
            all_.label.role == Role::diagonals)
            return false;
        if (!is_one_row()) return form_ || runs_[0].width >= 3;
        if (grid_.rules.size() + 1 >= all_.size && all_.size >= 3) return true;
        if (side() * side() != all_.size || (side() < 3 && !form_) || boards_.size() == all_.size)
            return false;
        return form_ || boards_.size() == side() || all_.label.forbids() ||
               all_.size - found_.zeros - found_.gaps + 1 >= side() ||
               all_.place(side()).line > all_.place(side() - 1).line;
    }

    void read_squares() {
        if (is_one_row() && side() * side() == all_.size && grid_.rules.size() + 1 < all_.size &&
            (grid_.closed_rows || !grid_.drawn))
            runs_ = lists_of(side());
        read_drawings(boards_, grid_, all_);
    }

    // Keys that cover the rows only put the columns in order, so these have a base of their own.
    void read_keyed() {
        std::vector<Index> order(all_.size / 2);
        std::vector<Index> keys(order.size());
        std::iota(order.begin(), order.end(), 0);
        for (const std::uint64_t index : order) keys[index] = all_[2 * index];
        std::ranges::sort(order, {}, [&](Index index) { return keys[index]; });
        bool covers =
            !all_.label.forbids() && boards_.size().value_or(order.size()) == order.size();
        for (Index row = 0; covers && row < order.size(); ++row)
            covers = keys[order[row]] == keys[order[0]] + row;
        if (!covers) return boards_.add(all_.slice(0, all_.size, true));
        all_.label.usual_base = std::min<Index>(keys[order[0]], 1);
        boards_.add(all_.picked(order.size(), [&](auto row) { return 2ULL * order[row] + 1; }));
    }

    // Two rows may be the queens' rows and their columns, as numpy's `where` gives them.
    bool take_two_halves() {
        const std::uint64_t half = width();
        if (half < 3 || is_one_row() || !is_small() || form_ == Form::list) return false;
        const bool is_headed =
            counts(0, half, 1) && (grid_.commas || grid_.closed_rows) && solves(half, half);
        if (all_.size != 2 * half) {
            if (is_headed && !grid_.closed_rows)
                fail("this line is a header or a placement; remove it, or choose with --form list");
            return false;
        }
        const Part pairs = all_.picked(
            all_.size, [&](auto at) { return at / 2 + at % 2 * half; }, true);
        if (form_ && (grid_.closed_rows || counts(0, half, 1))) {
            all_ = pairs;
            return true;
        }
        const bool neither = grid_.closed_rows && !solves(0, half) && !solves(half, half);
        if (!form_ && (is_headed || (neither && pairs.is_solution(pulse_))))
            fail_on_forms("two lists");
        return false;
    }

    [[nodiscard]] bool holds_pairs() const {
        if (form_ == Form::pairs && all_.size % 2 != 0) fail("the last pair is incomplete");
        if (form_) return form_ == Form::pairs;
        const bool verifies = boards_.purpose == Purpose::verify;
        if (width() == 2 && is_one_row()) {
            return grid_.tuples || (!all_.label.is_name() &&
                                    (all_.label.forbids() || (boards_.has_size() && !verifies)));
        }
        if (width() == 2 && !grid_.closed_rows && verifies && is_open_to_doubt() &&
            solves(0, all_.size))
            fail_on_forms("one list");
        if (width() == 2) return true;
        std::uint64_t pairs = 0;
        for (const Run& run : runs_) pairs += run.width == 2 ? run.count : 0;
        if (pairs >= (grid_.tuples ? 1 : 2) && 4 * pairs > all_.size &&
            (grid_.closed_rows || misfit(lists_of(all_.size)) != 0)) {
            boards_.text.fail(runs_[runs_[0].width == 2 ? 1 : 0].where,
                              "expected 2 numbers, a row and a column, as in the other pairs");
        }
        if (is_one_row() && all_.size >= 8 && all_.size % 2 == 0 && is_open_to_doubt() &&
            solves(0, all_.size, true))
            fail_on_forms("one list");
        return false;
    }

    void read_pairs() {
        all_.pairs = true;
        const std::uint64_t count = all_.entries();
        // The rows may count from 1 and the columns from 0, or the other way round.
        if (is_open_to_doubt() && count >= 4 && !boards_.options.base && !all_.label.exact_base &&
            !all_.label.forbids() && boards_.size().value_or(count) == count &&
            counts(0, count, 2) && !all_.is_solution(pulse_) &&
            all_.picked(count, [](auto row) { return 2 * row + 1; }).is_solution(pulse_)) {
            fail_on_forms("a numbered list");
        }
        boards_.add(all_);
    }

    [[nodiscard]] std::vector<Run> likeliest_lists() const {
        const auto divides = [&](std::uint64_t n) {
            return n >= 4 && n < all_.size && all_.size % n == 0;
        };
        const Index size = boards_.size().value_or(0);
        if (divides(size) && (boards_.options.size || width() == 1)) return lists_of(size);
        std::vector<Run> best = lists_of(all_.size);
        if (boards_.options.size || size == all_.size) return best;
        if (width() != 1 && (found_.gaps > 0 || misfit(runs_) < misfit(best))) best = runs_;
        if (divides(grid_.paragraph) && misfit(lists_of(grid_.paragraph)) < misfit(best))
            return lists_of(grid_.paragraph);
        const std::uint64_t extent = found_.largest + 1 - base();
        if (width() == 1 && is_open_to_doubt() && divides(extent) && solves(0, extent))
            fail_on_sizes("it reads as several placements or as one", extent, all_.size);
        return best;
    }

    [[nodiscard]] Index base() const {
        return boards_.options.base.value_or(found_.zeros > 0 ? 0 : 1);
    }

    // How far the grid's sum is from that of solutions of these sizes.
    [[nodiscard]] double misfit(const std::vector<Run>& lists) const {
        double expected = 0;
        for (const Run& run : lists) {
            const auto n = static_cast<double>(run.width);
            expected += static_cast<double>(run.count) * n * ((n - 1) / 2 + base());
        }
        return std::abs(static_cast<double>(found_.sum) - expected);
    }

    [[noreturn]] void fail_on_forms(const std::string& lists) const {
        boards_.fail_on_two(all_.where,
                            "it reads as " + lists + " of columns or as (row, column) pairs",
                            "--form list or --form pairs");
    }
    [[noreturn]] void fail_on_sizes(const char* readings, std::uint64_t one,
                                    std::uint64_t other) const {
        boards_.fail_on_two(all_.where, readings,
                            fmt::format("--size {} or --size {}", one, other));
    }
    [[noreturn]] void fail(std::string_view message) const {
        boards_.text.fail(all_.where, "{}", message);
    }

    Boards& boards_;
    Grid& grid_;
    std::vector<Run>& runs_;
    const Pulse& pulse_;
    Part all_;
    std::optional<Form> form_;
    Survey found_;
};

}  // namespace

void Grid::end_rows(Position where, std::uint64_t count) {
    const std::uint64_t width = (numbers->size() - std::exchange(ended, numbers->size())) / count;
    if (width == 0) return;
    if (runs.empty() || runs.back().width != width) runs.push_back({width, 0, where});
    runs.back().count += count;
}

void read_grid(Boards& boards, Grid grid) {
    if (grid.runs.empty()) return;
    unpack_digits(grid, boards.size());
    GridReader(boards, grid).read();
}

}  // namespace qs::formats
