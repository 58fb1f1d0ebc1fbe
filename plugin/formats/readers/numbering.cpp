// From some numbers to a board: working out the size and the base, which few files state.
#include <array>
#include <set>

#include "formats/readers/boards.hpp"

namespace qs::formats {

Part Part::slice(std::uint64_t from, std::uint64_t count, bool as_pairs) const {
    return {label,    where, numbers,    first + from, count,
            as_pairs, ranks, knows_line, drawn_size,   hint};
}

Part Part::picked(std::uint64_t count, const std::function<std::uint64_t(std::uint64_t)>& from,
                  bool as_pairs) const {
    Part part{label, where, std::make_shared<Numbers>(), 0, count, as_pairs};
    for (std::uint64_t index = 0; index < count; ++index)
        part.numbers->add(at(from(index)), numbers->where(first + from(index)));
    part.numbers->gap = numbers->gap;
    return part;
}

Part Part::with(std::span<const Square> squares, Index base) const {
    Part part{label, where, std::make_shared<Numbers>(), 0, 2 * squares.size(), true};
    std::tie(part.drawn_size, part.hint) = std::tie(drawn_size, hint);
    for (const Square square : squares)
        part.numbers->append(std::array{square.row + base, square.column + base});
    part.label.exact_base = base;
    return part;
}

bool Part::counts(std::uint64_t from, std::uint64_t count, std::uint64_t stride) const {
    std::uint64_t index = 1;
    while (index < count && at(from + index * stride) == at(from) + index) ++index;
    return index >= count && at(from) <= 1;
}

Survey Part::survey(const Pulse& pulse, Survey found) const {
    const auto own_size = static_cast<Index>(std::min<std::uint64_t>(size, no_queen - 1));
    std::vector<Index> block;
    for_each_block(size, 16384, pulse, "reading", [&](auto done, auto count) {
        block.resize(count);
        numbers->read(first + done, block);
        for (const Index number : block) {
            if (number == no_queen) ++found.gaps;
            if (number != no_queen) found.largest = std::max(found.largest, number);
            if (number <= own_size) found.sum += number;
            if (number == 0) ++found.zeros;
            if (number == own_size) found.holds_own_size = true;
        }
    });
    return found;
}

bool Part::is_solution(const Pulse& pulse) const {
    const Survey found = survey(pulse);
    const Index base = found.zeros > 0 ? 0 : 1;
    const Index n = found.largest + 1 - base;
    const Board full{numbers.get(), pairs, first, n, n, base};
    return found.gaps == 0 && n > 0 && n == entries() && check(full, {.n = n}, pulse).valid;
}

// CSPLib counts `init` from 0 and `blocks` from 1.
std::optional<Index> Boards::fixed_base(const Part& part) const {
    const Label& label = part.label;
    if (label.exact_base || options.base) return label.exact_base ? label.exact_base : options.base;
    if (!part.pairs || label.sign != '=') return std::nullopt;
    if (label.name == "blocks" && label.usual_base != 0U) return 1;
    return label.name == "init" && !label.minizinc ? std::optional<Index>(0) : std::nullopt;
}

Index Boards::base_of(const Part& part, std::optional<Index> n, Survey found) const {
    const auto fail_on_bases = [&] {
        fail_on_two(part.where, "rows and columns may count from 0 or from 1",
                    fmt::format("{0} 0 or {0} 1", options.base_flag));
    };
    const Label& label = part.label;
    if (const auto base = fixed_base(part)) return *base;
    if (part.size == 0 || (found.zeros > 0 && (part.pairs || found.gaps > 0 || verifies))) return 0;
    if (part.pairs ? n && found.largest >= *n : found.holds_own_size) return 1;
    // A 0 in a list is the first column or a gap. A picture must also show two queens in column 0.
    if (found.zeros > 0 && !solves) return found.zeros > 2 && found.largest > 0 ? 1 : 0;
    if (found.zeros == 1 && !part.is_solution(options.pulse)) {
        Placement columns(part.size);
        for (Index row = 0; row < part.size; ++row)
            columns[row] = static_cast<Index>(part.at(row) == 0 ? part.size : part.at(row)) - 1;
        if (verify(columns)) fail_on_bases();
    }
    if (found.zeros > 0) return found.zeros > 1 ? 1 : 0;
    if (label.usual_base) return *label.usual_base;
    if (part.numbers->gap == "-1" && label.sign != '=') return 0;
    const bool is_assigned = label.sign == '=' && is_one_of(part.numbers->gap, {"", "_", "<>"});
    if (part.pairs ? label.minizinc && label.name != "init" : label.minizinc || is_assigned)
        return 1;
    // A full list without either end repeats a column, and an empty one has nothing to count.
    const bool matters = part.pairs ? n.has_value() : found.gaps > 0 && found.gaps < part.size;
    if (matters && (!verifies || label.forbids())) fail_on_bases();
    return part.pairs ? 1 : 0;
}

Board Boards::numbered(const Part& part, std::optional<Index> n) const {
    if (part.entries() > no_queen) fail(part.where, "a board has at most {} rows", no_queen);
    const Survey found = part.pairs && !fixed_base(part) ? squares_ : part.survey(options.pulse);
    const Index base = base_of(part, n, found);
    const auto entries = static_cast<Index>(part.entries());
    const Index extent = std::max<Index>(found.largest + 1 - base, 1);
    // One stray number is more likely than a board that is mostly empty.
    if (!n && (!part.pairs || (verifies && extent / 2 > entries))) n = std::max(entries, 1U);
    if (!n && !verifies && (entries < extent || (solves && (entries > extent || extent < 4)))) {
        fail(part.label.is_name() ? text_.position() : part.where,
             "n is missing, and these squares fit boards of several sizes; give the size with "
             "--size N, or on a line such as 'n = 8'");
    }
    Board board{part.numbers.get(), part.pairs, part.first, entries, n.value_or(extent), base};
    board.has_gaps = found.gaps > 0 || (base == 1 && found.zeros > 0);
    board.line = part.knows_line ? part.where.line : 0;
    // A placement may leave the board, and a queen may lack its column.
    const bool strict = part.label.forbids() || (part.label.is_name() && !verifies);
    for (std::uint64_t index = 0; part.pairs && index < part.size; ++index) {
        const Index line = part.at(index);
        const bool fits = line >= base && (!strict || line - base < board.n);
        if (line == no_queen ? index % 2 == 1 && !part.label.forbids() : fits) continue;
        fail(part.place(index), "{} is off the board, whose rows and columns here are {} to {}",
             part.numbers->spelling_of(line), base, board.n - 1ULL + base);
    }
    return board;
}

std::vector<Diagonal> Boards::diagonals(Index n) {
    const std::uint64_t last = std::min<std::uint64_t>(2ULL * n - 2, no_queen - 1);
    std::vector<Diagonal> all;
    std::set<std::pair<Index, Index>> different;
    for (const Part& part : bans_) {
        if (part.label.role != Role::diagonals) continue;
        for (std::uint64_t index = 0; index < part.size; index += 2) {
            const auto [line, way] = *different.emplace(part.at(index), part.at(index + 1)).first;
            if (line > last) {
                fail(part.place(index), "diagonal {} is off the board, whose diagonals are 0 to {}",
                     part.numbers->spelling_of(line), last);
            }
            if (way > 1) fail(part.place(index + 1), "a diagonal's direction must be 0 or 1");
            all.push_back(
                {way == 1 ? Diagonal::Direction::sum : Diagonal::Direction::difference, line});
        }
    }
    // Repeated entries may or may not have been counted.
    const auto count = std::exchange(diagonal_count, {});
    if (count && (count->value < different.size() || count->value > all.size()))
        fail(count->where, "numdiags is {}, but diags has {} entries", count->text, all.size());
    return all;
}

}  // namespace qs::formats
