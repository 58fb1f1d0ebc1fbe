// The columns of a solution add up to n (n - 1) / 2, or n more if counted from 1. So the sum of a
// grid tells where its lists end: exactly if they are solutions, and nearly if they are flawed.
#include "formats/readers/grid.hpp"

#include <cmath>

namespace qs::formats {
namespace {

// 61528374, or 00100 for a row of a matrix. A list with a number on each line cannot be like this.
void unpack_digits(Grid& grid, std::optional<Index> size) {
    const auto is_packed = [&](const std::string& word) {
        if (consists_of(word, "01"))
            return grid.spellings.size() >= 3 && size.value_or(word.size()) <= word.size() + 10;
        const auto columns = decimal_digits.substr(contains(word, "0") ? 0 : 1, word.size());
        return word.size() >= 4 && size.value_or(0) <= 10 && consists_of(word, columns) &&
               std::set(word.begin(), word.end()).size() + 1 >= word.size();
    };
    if (grid.spellings.size() != grid.size || !all_of(grid.spellings, is_packed)) return;
    Grid digits{{grid.label, grid.where}};
    digits.closed_rows = true;
    for (const std::string& word : grid.spellings) {
        for (const char digit : word) digits.numbers->push_back(digit - '0');
        digits.end_rows(grid.where);
    }
    grid = std::move(digits);
}

// A grid that is whole, and sheds its labels as they are recognised.
struct GridReader : Grid {
    void read() {
        if (drawn) return read_squares();
        if (size == 1 && !closed_rows && !label.forbids() && at(0) != no_queen)
            return boards.add_lone_number(*this);
        indexed &= width() == 2;
        if (!is_one_row() && !closed_rows) take_first_row();
        take_index();
        // A huge list is spared the extra pass.
        const bool is_huge_list =
            is_one_row() && !is_small() && std::max({at(0), at(1), at(2)}) > 1;
        found = is_huge_list ? Survey{2} : survey(pulse);
        if (is_matrix()) return read_squares();
        if (form == Form::board) return boards.pass_over(where, "these numbers draw no board");
        if (indexed && width() == 2) return read_keyed();
        if (!take_two_halves() && !holds_pairs()) return read_lists();
        if (!form && is_numbered_list()) fail_on_forms("a numbered list");
        boards.add(slice(0, size, true));
    }

    [[nodiscard]] bool may_have_size(std::uint64_t n) const {
        return boards.size().value_or(n) == n;
    }
    // Second readings are for files made by hand.
    [[nodiscard]] bool is_small() const { return size <= Numbers::page_size; }
    [[nodiscard]] bool is_open_to_doubt() const { return !form && size >= 4 && is_small(); }
    [[nodiscard]] std::uint64_t side() const { return std::llround(std::sqrt(size)); }
    [[nodiscard]] std::vector<Run> rows_of(std::uint64_t n) const { return {{n, size / n, where}}; }
    [[nodiscard]] bool solves(const Part& part) const { return part.is_solution(pulse); }

    // The first row may number the columns, as pandas does, or give n, as contests do.
    void take_first_row() {
        const std::uint64_t head = runs[0].width;
        const Part rest = slice(head, size - head);
        const Run next = runs.size() == 2 && runs[0].count == 1 ? runs[1] : Run{};
        const bool heads_frame = next.width == head + 1 && (head > 2 || next.count > 1) &&
                                 counts(0, head) && rest.counts(0, next.count, next.width);
        const bool is_size_twice = head == 2 && at(0) == at(1) && at(0) == next.width && at(0) > 2;
        if (heads_frame) {
            indexed = closed_rows = true;
        } else if (head == 1 && runs[0].count == 1) {
            const bool agrees = at(0) == runs[1].width || at(0) == rest.size;
            if (at(0) == no_queen || (!agrees && (at(0) <= 1 || form == Form::list))) return;
            boards.add_lone_number(slice(0, 1));
        } else if (is_size_twice || (width() == 2 && is_size_and_count(slice(2, size - 2, true)))) {
            boards.state_size(at(0), where);
        } else if (width() == 1 && size > 4 && (at(0) == 0 || at(0) == rest.size) && is_small()) {
            if (!boards.size() && !solves(*this) && solves(rest))
                fail_on_sizes("its first number is a column or a heading", size, rest.size);
            if (boards.size() != rest.size) return;
        } else {
            const bool may_head_matrix = head >= 3 && counts(0, head) && rest.size >= head * head;
            if (!may_head_matrix || rest.survey(pulse).largest > 1) return;
        }
        Part::operator=(rest);
        if (--runs[0].count == 0) runs.erase(runs.begin());
        runs[0].where = where = place(0);
        paragraph = 0;
    }

    // The first of some pairs may be n and their number. As a queen, it would be out of order.
    [[nodiscard]] bool is_size_and_count(const Part& rest) const {
        const std::uint64_t count = rest.entries();
        const Index n = at(0);
        if (at(1) != count || n < 4 || n == no_queen || !may_have_size(n)) return false;
        const Survey others = rest.survey(pulse);
        const bool from_zero = others.zeros > 0;
        if (n < others.largest + (from_zero ? 1 : 0)) return false;
        if (n != count) return from_zero && (boards.size() || n > count + 1);
        if (boards.size() || rest.counts(0, count, 2)) return true;
        if (solves(rest) && rest.at(0) + 1 != n)
            fail_on_sizes("its first line is a queen, or the size and a count", n + 1, n);
        return false;
    }

    // The first column may number the rows.
    void take_index() {
        const std::uint64_t wide = width();
        const std::uint64_t count = runs[0].count;
        indexed |= wide == 2 && form == Form::list && count >= 4 && counts(0, count, 2) &&
                   (!tuples || is_numbered_list());
        if (wide < 3 || (count < 2 && !indexed) || !counts(0, count, wide)) return;
        const Part rest =
            picked(size - count, [&](auto cell) { return cell + cell / (wide - 1) + 1; });
        const bool leaves_pairs = wide == 3 && count >= 4 && !label.is_name();
        const bool leaves_matrix = wide > 3 && count == wide - 1 && rest.survey(pulse).largest <= 1;
        if (!indexed && boards.size() != wide - 1 && !leaves_pairs && !leaves_matrix) {
            std::uint64_t whole = 0;  // The rows that are solutions with their first number.
            std::uint64_t cut = 0;
            for (std::uint64_t row = 0; row < count; ++row) {
                whole += solves(slice(row * wide, wide)) ? 1 : 0;
                cut += solves(slice(row * wide + 1, wide - 1)) ? 1 : 0;
            }
            if (cut <= whole || boards.size()) return;
            if (whole > 0 && cut == whole + 1)
                fail_on_sizes("each line starts with a column or with its number", wide, wide - 1);
        }
        Part::operator=(rest);
        --runs[0].width;
        indexed = false;
        closed_rows = true;
    }

    [[nodiscard]] bool is_matrix() const {
        if (found.largest > 1 || label.role == Role::diagonals) return false;
        const bool said = form == Form::board;
        const bool may_be_lists =
            is_one_row() ? found.gaps > 0 : runs[0].count % runs[0].width != 0;
        if (form == Form::list && may_be_lists) return false;
        if (!is_one_row()) return said || runs[0].width >= 3;
        if (rules.size() + 1 >= size && size >= 3) return true;  // The rules are its empty rows.
        if (side() * side() != size || (side() < 3 && !said) || boards.size() == size) return false;
        const bool has_queens = size - found.zeros - found.gaps + 1 >= side();
        return said || boards.size() == side() || label.forbids() || has_queens ||
               place(side()).line > place(side() - 1).line;
    }

    void read_squares() {
        if (form && form != Form::board) return boards.pass_over(where, "this is a drawn board");
        const bool is_flattened =
            is_one_row() && side() * side() == size && rules.size() + 1 < size;
        if (is_flattened && (closed_rows || !drawn)) runs = rows_of(side());
        read_drawings(boards, *this);
    }

    // Keys that cover the rows only put the columns in order, so these have a base of their own.
    void read_keyed() {
        std::vector<std::pair<Index, Index>> keys;  // Each with the place of its pair.
        for (Index pair = 0; pair < size / 2; ++pair) keys.emplace_back(at(2ULL * pair), pair);
        std::ranges::sort(keys);
        bool covers = !label.forbids() && may_have_size(keys.size());
        for (Index row = 0; row < keys.size(); ++row)
            covers &= keys[row].first == keys[0].first + row;
        if (!covers) return boards.add(slice(0, size, true));
        label.usual_base = std::min<Index>(keys[0].first, 1);
        boards.add(picked(keys.size(), [&](auto row) { return 2ULL * keys[row].second + 1; }));
    }

    // Two rows may be the queens' rows and their columns, as numpy's `where` gives them.
    bool take_two_halves() {
        const std::uint64_t half = width();
        if (half < 3 || is_one_row() || !is_small() || form == Form::list) return false;
        const bool is_headed =
            counts(0, half) && (commas || closed_rows) && solves(slice(half, half));
        if (size != 2 * half && is_headed && !closed_rows)
            fail(where,
                 "this line is a header or a placement; remove it, or choose with --form list");
        if (size != 2 * half) return false;
        const Part zipped = picked(
            size, [&](auto cell) { return cell / 2 + cell % 2 * half; }, true);
        const bool neither = closed_rows && !solves(slice(0, half)) && !solves(slice(half, half));
        if (!form && (is_headed || (neither && solves(zipped)))) fail_on_forms("two lists");
        if (!form || (!closed_rows && !counts(0, half))) return false;
        Part::operator=(zipped);
        return true;
    }

    [[nodiscard]] bool holds_pairs() const {
        if (form) return fits_as_pairs();
        if (width() == 2 && is_one_row()) {
            const bool is_square_likely =
                label.forbids() || (boards.has_size() && !boards.verifies);
            return tuples || (!label.is_name() && is_square_likely);
        }
        if (width() == 2 && !closed_rows && boards.verifies && is_open_to_doubt() && solves(*this))
            fail_on_forms("one list");
        if (width() == 2) return true;
        std::uint64_t twos = 0;
        for (const Run& run : runs) twos += run.width == 2 ? run.count : 0;
        const bool mostly_pairs = twos >= (tuples ? 1 : 2) && 4 * twos > size;
        if (mostly_pairs && (closed_rows || misfit(rows_of(size)) != 0)) {
            fail(runs[runs[0].width == 2 ? 1 : 0].where,
                 "expected 2 numbers, a row and a column, as in the other pairs");
        }
        const bool may_pair_up = is_one_row() && size >= 8 && size % 2 == 0 && is_open_to_doubt();
        if (may_pair_up && solves(slice(0, size, true))) fail_on_forms("one list");
        return false;
    }

    // Whether --form says pairs. It chooses between readings, and cannot make up another.
    [[nodiscard]] bool fits_as_pairs() const {
        if (form == Form::pairs && size % 2 != 0) fail(where, "the last pair is incomplete");
        if (form == Form::list && width() == 2 && (tuples || (size > 4 && !solves(*this))))
            fail_on_form(where, "these are squares, each a row and a column");
        const auto is_list = [&] {
            return (label.is_coordinate() && label.name.size() > 1) || solves(*this) ||
                   (runs[0].width >= 4 && solves(slice(0, runs[0].width)));
        };
        if (form == Form::pairs && width() != 2 && !solves(slice(0, size, true)) && is_list())
            fail_on_form(where, "this is a list, with one number for each queen");
        return form == Form::pairs;
    }

    // The rows may count from 1 and the columns from 0, or the other way round.
    [[nodiscard]] bool is_numbered_list() const {
        const std::uint64_t n = size / 2;
        const bool has_base = boards.options.base || label.exact_base || label.forbids();
        return is_small() && n >= 4 && !has_base && may_have_size(n) && counts(0, n, 2) &&
               !solves(slice(0, size, true)) &&
               solves(picked(n, [](auto row) { return 2 * row + 1; }));
    }

    void read_lists() {
        if (label.forbids()) fail(where, "{} must be a list of pairs", label.name);
        if (empty_cell && (!form || boards.solves)) {
            fail(*empty_cell,
                 "this cell is empty; write _ for a row without a queen, or leave it out with "
                 "--form list");
        }
        if (label.sign == 0) label.role = Role::unknown;
        std::uint64_t from = 0;
        for (const Run& run : is_one_row() || closed_rows ? runs : likeliest_lists()) {
            for (std::uint64_t index = 0; index < run.count; ++index, from += run.width) {
                Part list = slice(from, run.width);
                list.where = run.where;
                list.knows_line = index == 0;
                const bool is_lone =
                    run.width == 1 && !closed_rows && at(from) > 1 && at(from) != no_queen;
                is_lone ? boards.add_lone_number(list) : boards.add(std::move(list));
            }
        }
    }

    // Lines may each be a list, or one list wrapped, or several lists wrapped.
    [[nodiscard]] std::vector<Run> likeliest_lists() const {
        const auto divides = [&](std::uint64_t n) { return n >= 4 && n < size && size % n == 0; };
        const Index n = boards.size().value_or(0);
        if (divides(n) && (boards.options.size || width() == 1)) return rows_of(n);
        std::vector<Run> best = rows_of(size);
        if (boards.options.size || n == size) return best;
        if (width() != 1 && (found.gaps > 0 || misfit(runs) < misfit(best))) best = runs;
        if (divides(paragraph) && misfit(rows_of(paragraph)) < misfit(best))
            return rows_of(paragraph);
        const std::uint64_t extent = found.largest + 1 - base();
        if (width() == 1 && is_open_to_doubt() && divides(extent) && solves(slice(0, extent)))
            fail_on_sizes("it reads as several placements or as one", extent, size);
        return best;
    }

    [[nodiscard]] Index base() const {
        return boards.options.base.value_or(found.zeros > 0 ? 0 : 1);
    }

    // How far the grid's sum is from that of solutions of these sizes.
    [[nodiscard]] double misfit(const std::vector<Run>& lists) const {
        double expected = 0;
        for (const Run& run : lists) {
            const auto n = static_cast<double>(run.width);
            expected += static_cast<double>(run.count) * n * ((n - 1) / 2 + base());
        }
        return std::abs(static_cast<double>(found.sum) - expected);
    }

    [[noreturn]] void fail_on_forms(const std::string& lists) const {
        fail_on_two(where, "it reads as " + lists + " of columns or as (row, column) pairs",
                    "--form list or --form pairs");
    }
    [[noreturn]] void fail_on_sizes(const char* readings, std::uint64_t n, std::uint64_t m) const {
        fail_on_two(where, readings, fmt::format("--size {} or --size {}", n, m));
    }

    Boards& boards;
    const Pulse& pulse = boards.options.pulse;
    std::optional<Form> form = label.forbids() ? std::nullopt : boards.options.form;
    Survey found{};
};

}  // namespace

void Grid::end_rows(Position start, std::uint64_t count) {
    const std::uint64_t each = (numbers->size() - std::exchange(size, numbers->size())) / count;
    if (each == 0) return;
    if (runs.empty()) where = start;
    if (runs.empty() || runs.back().width != each) runs.push_back({each, 0, start});
    runs.back().count += count;
}

void read_grid(Boards& boards, Grid grid) {
    if (grid.runs.empty()) return;
    unpack_digits(grid, boards.size());
    GridReader{std::move(grid), boards}.read();
}

}  // namespace qs::formats
