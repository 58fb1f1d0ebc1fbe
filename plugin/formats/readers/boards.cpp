#include "formats/readers/boards.hpp"

#include <array>
#include <set>

#include <fmt/core.h>

#include "formats/strings.hpp"

namespace qs::formats {
namespace {

// Odd ways have the rows as columns, and ways from 2 on count the rows from the bottom.
std::multiset<std::pair<Index, Index>> turned(const std::vector<Square>& queens, Index n, int way) {
    std::multiset<std::pair<Index, Index>> all;
    for (auto [row, column] : queens) {
        if (way % 2 == 1) std::swap(row, column);
        all.emplace(way < 2 ? row : n - 1 - row, column);
    }
    return all;
}

// A second part from the same source is the next solution. One from another source may say the same
// again, or be no placement at all.
std::string_view source_of(const Part& part) {
    const Label& label = part.label;
    if (label.is_name() || label.role >= Role::given) return label.name;
    if (part.drawn_size) return "the drawing";
    if (label.role == Role::queens) return "the queens";
    // "Ann: 1 3 0 2" and "Bob: 2 0 3 1" are two solutions, but "sums: 1 4 2 5" is none.
    if (!label.name.empty() && part.survey(ignore_pulse).largest > part.size) return label.name;
    return "the numbers";
}

}  // namespace

void Boards::fail_on_two(Position where, std::string_view readings, std::string_view flags) const {
    text.fail(where, "this is ambiguous: {}, and the two readings disagree; choose with {}",
              readings, flags);
}

std::optional<Index> Boards::size() const {
    if (options.size || stated_) return options.size ? options.size : stated_->n;
    return lines && lines->second > 1 ? std::optional(lines->second + (lines->first == 0 ? 1 : 0))
                                      : std::nullopt;
}

void Boards::state_size(Index n, Position where) {
    if (stated_ && stated_->n == n) return;
    if (stated_) finish();
    if ((options.size || size_is_new_) && size() != n)
        text.fail(where, "n was already given as {}", size().value_or(0));
    stated_ = {n, where};
    size_is_new_ = true;
    size_follows_ = !queens_.empty();
}

void Boards::add_lone_number(const Part& part) {
    finish();
    lone_.push_back(part);
}

void Boards::add(Part part) {
    Label& label = part.label;
    if (label.usual_base == 1U && lines && lines->first == 0) label.usual_base = 0;
    if (label.forbids()) return bans_.push_back(std::move(part));
    if (options.array && !label.name.empty()) {
        if (label.name != label_of(*options.array).name) return;
        label.role = Role::queens;
    }
    const bool adds_up = label.role == Role::given && part.pairs && !part.drawn_size;
    const auto is_twin = [&](const Part& other) { return source_of(other) == source_of(part); };
    // The limit keeps a file of ever new names from being compared pair by pair.
    if (!adds_up && (std::ranges::any_of(queens_, is_twin) || queens_.size() >= 16)) finish();
    part.hint = hint;
    queens_.push_back(std::move(part));
}

void Boards::finish() {
    if (!queens_.empty()) visit_group();
}

void Boards::end() {
    for (Part& part : is_empty() ? std::exchange(lone_, {}) : std::vector<Part>{}) add(part);
    const bool verifies = purpose == Purpose::verify;
    if (!queens_.empty() || !bans_.empty() || (visited_ == 0 && (stated_ || lines) && !verifies))
        visit_group();
    if (visited_ == 0) {
        text.fail(
            text.position(), "the file ends without {}",
            verifies ? "a placement; name a problem with --problem" : "a board or a value for n");
    }
    if (size_is_new_ && stated_) text.fail(stated_->where, "no board has this size");
    counts_.insert(counts_.end(), lone_.begin(), lone_.end());
    for (const Part& part : counts_) {
        if (part[0] == visited_) continue;
        text.fail(part.where,
                  "{} is neither the size of the board nor a count of solutions; if it "
                  "is part of a list, say so with --form list",
                  part[0]);
    }
}

// row = […] and col = […] are the two halves of pairs, unless the rows are a solution themselves.
void Boards::zip_rows_and_columns() {
    const auto find = [&](Role role) {
        return std::ranges::find_if(
            queens_, [&](const Part& part) { return part.label.role == role && !part.pairs; });
    };
    const auto rows = find(Role::row);
    const auto columns = find(Role::column);
    if (rows == queens_.end() || columns == queens_.end()) return;
    if (rows->size != columns->size)
        text.fail(columns->where, "there are not as many columns as rows");
    Part pairs = columns->with({}, 0);
    pairs.label.exact_base = pairs.label.usual_base = std::nullopt;
    pairs.numbers->gap = rows->numbers->gap + columns->numbers->gap;
    // Whether the rows only count the columns.
    bool only_numbers = size().value_or(rows->size) == rows->size;
    for (; pairs.size < 2 * rows->size; pairs.size += 2) {
        only_numbers &= (*rows)[pairs.size / 2] == (*rows)[0] + pairs.size / 2;
        pairs.numbers->append(std::array{(*rows)[pairs.size / 2], (*columns)[pairs.size / 2]});
    }
    if (only_numbers && (*rows)[0] <= 1) {
        columns->label.usual_base = (*rows)[0];
    } else if (pairs.is_solution(options.pulse) || !rows->is_solution(options.pulse) ||
               !columns->is_solution(options.pulse)) {
        *columns = pairs;
    } else if (turned(queens_of(numbered(*rows, {}, {}), options.pulse), 0, 1) !=
               turned(queens_of(numbered(*columns, {}, {}), options.pulse), 0, 0)) {
        fail_on_two(columns->where, "these are two placements, or the halves of pairs",
                    "--array NAME");
    }
    queens_.erase(rows);
}

Board Boards::board_of(Part& part, const Survey& squares) const {
    const Label& label = part.label;
    const bool is_unknown =
        !label.names_queens() && !label.name.empty() && (label.is_name() || part.pairs);
    if (is_unknown && purpose != Purpose::verify &&
        (part.entries() < size().value_or(0) ||
         (purpose == Purpose::solve && !part.is_solution(options.pulse)))) {
        text.fail(label.where,
                  "unknown name {}; expected n, init, q, blocks, diags or "
                  "numdiags, or say with --array that it holds the queens",
                  quote(label.name));
    }
    if (part.drawn_size && size() && size() != part.drawn_size) {
        text.fail(part.where, "this board has {} rows, which contradicts {}", *part.drawn_size,
                  options.size ? "--size" : "n");
    }
    // Pairs take their size from whatever else has one.
    std::optional<Index> n = part.drawn_size ? part.drawn_size : size();
    for (const auto* const parts : {&queens_, &bans_}) {
        for (const Part& other : *parts) {
            if (!n && part.pairs) n = other.pairs ? other.drawn_size : other.size;
        }
    }
    if (!n && part.pairs && !lone_.empty() && lone_.back()[0] >= 4 &&
        lone_.back()[0] != visited_ + 1)
        n = lone_.back()[0];
    if (!n && part.pairs && hint && purpose != Purpose::verify) n = part.hint.value_or(*hint).n;
    Board board = numbered(part, n, squares);
    if (part.ranks) {
        std::vector<Square> queens = queens_of(board, options.pulse);
        for (Square& queen : queens)
            queen.row = queen.row < board.n ? board.n - 1 - queen.row : queen.row;
        board = numbered(part = part.with(queens, 1), board.n, squares);
    }
    const StatedSize said = part.hint.value_or(StatedSize{board.n});
    if (!size() && said.n != board.n) {
        fail_on_two(
            said.where,
            fmt::format("the size is {} here, but {} on line {}", said.n, board.n, part.where.line),
            fmt::format("--size {} or --size {}", said.n, board.n));
    }
    return board;
}

// Several arrays or drawings may be one placement told twice, or a placement and its given queens.
// They may also be several placements, but not if that would decide the verdict.
void Boards::settle(std::vector<Board>& boards) {
    const auto is_valid = [&](const Board& board) {
        return board.entries == board.n && check(board, {.n = board.n}, options.pulse).valid;
    };
    for (std::size_t next = 1; next < boards.size();) {
        const Index n = boards[0].n;
        std::vector<Square> ours = queens_of(boards[0], options.pulse);
        const std::vector<Square> theirs = queens_of(boards[next], options.pulse);
        const auto known = turned(ours, n, 0);
        const auto is_given = [&](std::size_t index, std::size_t queens) {
            return queens_[index].label.role == Role::given && queens < n;
        };
        const auto fits = [&](std::size_t index) {
            return boards[index].n == n && (queens_[index].pairs || boards[index].entries == n);
        };
        // A list beside a drawing may go by columns, or start at the bottom.
        const bool drawn =
            queens_[0].drawn_size.has_value() != queens_[next].drawn_size.has_value();
        bool same = false;
        for (int way = 0; fits(next) && way < (drawn && is_valid(boards[0]) ? 4 : 1); ++way)
            same |= turned(theirs, n, way) == known;
        if ((is_given(0, ours.size()) || is_given(next, theirs.size())) && fits(0) && fits(next)) {
            std::ranges::copy_if(theirs, std::back_inserter(ours), [&](Square queen) {
                return !known.contains({queen.row, queen.column});
            });
            boards[0] = numbered(queens_[0] = queens_[0].with(ours, boards[0].base), n, {});
        } else if (same && drawn && queens_[next].drawn_size) {
            boards[0] = boards[next];
            queens_[0] = queens_[next];
        } else if (!same && is_valid(boards[0]) == is_valid(boards[next])) {
            ++next;
            continue;
        } else if (!same) {
            fail_on_two(
                queens_[next].where,
                fmt::format("the placement is {} or {} on line {}", source_of(queens_[next]),
                            source_of(queens_[0]), queens_[0].where.line),
                drawn && !queens_[0].label.is_name() ? "--form board, list or pairs"
                                                     : "--array NAME");
        }
        boards.erase(boards.begin() + static_cast<std::ptrdiff_t>(next));
        queens_.erase(queens_.begin() + static_cast<std::ptrdiff_t>(next));
    }
}

void Boards::visit_group() {
    const auto is_init = [](const Part& part) {
        return part.label.name == "init" && part.label.is_name();
    };
    const bool is_problem = queens_.empty() || std::ranges::any_of(queens_, is_init);
    if (is_problem && purpose == Purpose::verify) {
        text.fail((queens_.empty() ? bans_ : queens_).front().where,
                  "this is a problem and not a placement; name it with --problem");
    }
    if (queens_.empty())
        queens_.push_back(Part{.where = text.position(), .hint = hint}.with({}, 0));
    zip_rows_and_columns();
    Survey squares;
    for (const auto* const parts : {&queens_, &bans_}) {
        for (const Part& part : *parts) {
            if (part.pairs && !fixed_base(part) && part.label.role != Role::diagonals)
                squares = part.survey(options.pulse, squares);
        }
    }
    std::vector<Board> boards;
    for (Part& part : queens_) boards.push_back(board_of(part, squares));
    settle(boards);
    const Index n = boards[0].n;
    std::vector<Square> blocked;
    for (const Part& part : bans_) {
        if (part.label.role != Role::blocked) continue;
        if (part.drawn_size.value_or(n) != n) text.fail(part.where, "this board has another size");
        for (const Square square : queens_of(numbered(part, n, squares), options.pulse))
            blocked.push_back({part.ranks ? n - 1 - square.row : square.row, square.column});
    }
    const std::vector<Diagonal> excluded = diagonals(n);
    for (std::size_t index = 0; index < boards.size(); ++index) {
        Board board = boards[index];
        if (board.n == n) std::tie(board.blocked, board.excluded) = std::tie(blocked, excluded);
        board.is_problem = is_problem || (!excluded.empty() && board.entries != n);
        // Pairs may be several solutions end to end.
        const bool several = purpose != Purpose::solve && !is_problem && board.n >= 4 &&
                             queens_[index].pairs && !queens_[index].drawn_size;
        std::uint64_t count = several && board.entries % board.n == 0
                                  ? std::max<std::uint64_t>(board.entries / board.n, 1)
                                  : 1;
        const Part& part = queens_[index];
        if (several && count == board.n && (part[0] == part[2] || part[1] == part[3]))
            text.fail(part.where, "this lists every square; call the column of flags 'value'");
        for (board.entries /= count; count-- > 0; board.first += 2 * board.entries, ++visited_) {
            for (const Part& lone : std::exchange(lone_, {})) {
                if (lone[0] != board.n && lone[0] != board.entries && lone[0] - visited_ > 1)
                    counts_.push_back(lone);
            }
            visit_(board);
        }
    }
    queens_.clear();
    bans_.clear();
    size_is_new_ = false;
    if (std::exchange(size_follows_, false)) stated_.reset();
}

}  // namespace qs::formats
