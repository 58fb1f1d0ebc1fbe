#include "formats/readers/boards.hpp"

#include <array>
#include <set>

namespace qs::formats {
namespace {

// Odd ways have the rows as columns, and ways from 2 on count the rows from the bottom.
std::multiset<std::pair<Index, Index>> turned(const Board& board, int way, const Pulse& pulse) {
    std::multiset<std::pair<Index, Index>> all;
    for (auto [row, column] : queens_of(board, pulse)) {
        if (way % 2 == 1) std::swap(row, column);
        all.emplace(way < 2 ? row : board.n - 1 - row, column);
    }
    return all;
}

// The squares of a part that has its board, with the rows counted from the top.
std::vector<Square> squares_of(const Part& part, const Pulse& pulse) {
    std::vector<Square> squares = queens_of(part.board, pulse);
    for (Square& square : squares) {
        if (part.ranks && square.row < part.board.n) square.row = part.board.n - 1 - square.row;
    }
    return squares;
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

void fail_on_two(Position where, std::string_view readings, std::string_view flags) {
    fail(where, "this is ambiguous: {}, and the two readings disagree; choose with {}", readings,
         flags);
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
        fail(where, "n was already given as {}", size().value_or(0));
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
    if (!adds_up && (any_of(queens_, is_twin) || queens_.size() >= 16)) finish();
    part.hint = hint;
    queens_.push_back(std::move(part));
}

void Boards::end() {
    if (passed_over_ && visited_ == 0 && queens_.empty()) std::apply(fail_on_form, *passed_over_);
    for (Part& part : is_empty() ? std::exchange(lone_, {}) : std::vector<Part>{}) add(part);
    const bool is_only_a_size = visited_ == 0 && (stated_ || lines) && !verifies;
    if (!queens_.empty() || !bans_.empty() || is_only_a_size) visit_group();
    const char* const wanted =
        verifies ? "a placement; name a problem with --problem" : "a board or a value for n";
    if (visited_ == 0) fail(text_.position(), "the file ends without {}", wanted);
    if (size_is_new_ && stated_) fail(stated_->where, "no board has this size");
    counts_.insert(counts_.end(), lone_.begin(), lone_.end());
    for (const Part& part : counts_) {
        if (part.at(0) == visited_) continue;
        fail(part.where,
             "{} is neither the size of the board nor a count of solutions; if it is part of a "
             "list, say so with --form list",
             part.at(0));
    }
}

// row = […] and col = […] are the two halves of pairs, unless the rows are a solution themselves.
void Boards::zip_rows_and_columns() {
    const auto find = [&](Role role) {
        return find_if(queens_, [&](auto& part) { return part.label.role == role && !part.pairs; });
    };
    const auto rows = find(Role::row);
    const auto columns = find(Role::column);
    if (rows == queens_.end() || columns == queens_.end()) return;
    if (rows->size != columns->size) fail(columns->where, "there are not as many columns as rows");
    Part pairs = columns->with({}, 0);
    pairs.label.exact_base = pairs.label.usual_base = std::nullopt;
    pairs.numbers->gap = rows->numbers->gap + columns->numbers->gap;
    for (std::uint64_t index = 0; index < rows->size; ++index, pairs.size += 2)
        pairs.numbers->append(std::array{rows->at(index), columns->at(index)});
    const Pulse& pulse = options.pulse;
    if (size().value_or(rows->size) == rows->size && rows->counts(0, rows->size)) {
        columns->label.usual_base = rows->at(0);
    } else if (pairs.is_solution(pulse) || !rows->is_solution(pulse) ||
               !columns->is_solution(pulse)) {
        *columns = pairs;
    } else if (turned(numbered(*rows, {}), 1, pulse) != turned(numbered(*columns, {}), 0, pulse)) {
        fail_on_two(columns->where, "these are two placements, or the halves of pairs",
                    "--array NAME");
    }
    queens_.erase(rows);
}

// Gives some queens their board.
void Boards::number(Part& part, std::optional<Index> size_of_others) const {
    const Label& label = part.label;
    const bool is_unknown =
        !label.names_queens() && !label.name.empty() && (label.is_name() || part.pairs);
    if (is_unknown && !verifies &&
        (part.entries() < size().value_or(0) || (solves && !part.is_solution(options.pulse)))) {
        fail(label.where,
             "unknown name {}; expected n, init, q, blocks, diags or numdiags, or say with --array "
             "that it holds the queens",
             quote(label.name));
    }
    std::optional<Index> n = part.drawn_size ? part.drawn_size : size();
    const char* const source = options.size ? "--size" : "n";
    if (n && size() && n != size())
        fail(part.where, "this board has {} rows, which contradicts {}", *n, source);
    // Pairs take their size from whatever else has one.
    const Index lone = lone_.empty() ? 0 : lone_.back().at(0);
    if (!n && part.pairs) n = size_of_others;
    if (!n && part.pairs && lone >= 4 && lone != visited_ + 1) n = lone;
    if (!n && part.pairs && hint && !verifies) n = part.hint.value_or(*hint).n;
    part.board = numbered(part, n);
    const Index found = part.board.n;
    if (part.ranks) {
        part = part.with(squares_of(part, options.pulse), 1);
        part.board = numbered(part, found);
    }
    if (size() || !part.hint || part.hint->n == found) return;
    const auto [said, where] = *part.hint;
    fail_on_two(where,
                fmt::format("the size is {} here, but {} on line {}", said, found, part.where.line),
                fmt::format("--size {} or --size {}", said, found));
}

// Two arrays or drawings may be a placement and its given queens, or one placement told twice. They
// may also be two placements, and stay apart, but not if that would decide the verdict.
bool Boards::absorb(Part& one, const Part& other) const {
    const Pulse& pulse = options.pulse;
    const Index n = one.board.n;
    const auto known = turned(one.board, 0, pulse);
    const auto fits = [&](const Part& part) {
        return part.board.n == n && (part.pairs || part.size == n);
    };
    const auto is_given = [&](const Part& part) {
        return part.label.role == Role::given && queens_of(part.board, pulse).size() < n;
    };
    if ((is_given(one) || is_given(other)) && fits(one) && fits(other)) {
        std::vector<Square> all = queens_of(one.board, pulse);
        for (const Square queen : queens_of(other.board, pulse)) {
            if (!known.contains({queen.row, queen.column})) all.push_back(queen);
        }
        one = one.with(all, one.board.base);
        one.board = numbered(one, n);
        return true;
    }
    const auto is_valid = [&](const Board& board) {
        return board.entries == board.n && check(board, {.n = board.n}, pulse).valid;
    };
    // A list beside a drawing may go by columns, or start at the bottom.
    const bool drawn = one.drawn_size.has_value() != other.drawn_size.has_value();
    for (int way = 0; fits(other) && way < (drawn && is_valid(one.board) ? 4 : 1); ++way) {
        if (turned(other.board, way, pulse) != known) continue;
        if (drawn && other.drawn_size) one = other;
        return true;
    }
    if (is_valid(one.board) == is_valid(other.board)) return false;
    const std::string readings = fmt::format("the placement is {} or {} on line {}",
                                             source_of(other), source_of(one), one.where.line);
    fail_on_two(other.where, readings,
                drawn && !one.label.is_name() ? "--form board, list or pairs" : "--array NAME");
}

void Boards::visit_group() {
    const auto is_init = [](auto& part) {
        return part.label.name == "init" && part.label.is_name();
    };
    const bool is_problem = queens_.empty() || any_of(queens_, is_init);
    if (is_problem && verifies) {
        fail((queens_.empty() ? bans_ : queens_).front().where,
             "this is a problem and not a placement; name it with --problem");
    }
    if (queens_.empty())
        queens_.push_back(Part{.where = text_.position(), .hint = hint}.with({}, 0));
    zip_rows_and_columns();
    squares_ = {};
    std::optional<Index> first_size;
    for (const auto* const parts : {&queens_, &bans_}) {
        for (const Part& part : *parts) {
            if (!first_size) first_size = part.pairs ? part.drawn_size : part.size;
            if (part.pairs && !fixed_base(part) && part.label.role != Role::diagonals)
                squares_ = part.survey(options.pulse, squares_);
        }
    }
    for (Part& part : queens_) number(part, first_size);
    for (auto next = queens_.begin() + 1; next != queens_.end();)
        next = absorb(queens_[0], *next) ? queens_.erase(next) : next + 1;

    const Index n = queens_[0].board.n;
    std::vector<Square> blocked;
    for (Part& part : bans_) {
        if (part.label.role != Role::blocked) continue;
        if (part.drawn_size.value_or(n) != n) fail(part.where, "this board has another size");
        part.board = numbered(part, n);
        std::ranges::copy(squares_of(part, options.pulse), std::back_inserter(blocked));
    }
    const std::vector<Diagonal> excluded = diagonals(n);
    for (Part& part : queens_) {
        Board& board = part.board;
        if (board.n == n) std::tie(board.blocked, board.excluded) = std::tie(blocked, excluded);
        board.is_problem = is_problem || (!excluded.empty() && board.entries != n);
        visit_each(part, !is_problem && !solves);
    }
    queens_.clear();
    bans_.clear();
    size_is_new_ = false;
    if (std::exchange(size_follows_, false)) stated_.reset();
}

// Pairs may be several solutions end to end.
void Boards::visit_each(const Part& part, bool several) {
    Board board = part.board;
    several &= part.pairs && !part.drawn_size && board.n >= 4 && board.entries % board.n == 0;
    std::uint64_t count = several && board.entries > 0 ? board.entries / board.n : 1;
    if (several && count == board.n && (part.at(0) == part.at(2) || part.at(1) == part.at(3)))
        fail(part.where, "this lists every square; call the column of flags 'value'");
    for (board.entries /= count; count-- > 0; board.first += 2 * board.entries, ++visited_) {
        for (const Part& lone : std::exchange(lone_, {})) {
            const Index said = lone.at(0);
            if (said != board.n && said != board.entries && said - visited_ > 1)
                counts_.push_back(lone);
        }
        visit_(board);
    }
}

}  // namespace qs::formats
