// Puts together what a file says about one board, in any order: its size, queens, blocked squares
// and diagonals. What is said twice must agree.
#pragma once

#include "formats/reader.hpp"
#include "formats/readers/names.hpp"

namespace qs::formats {

// Two readings of a file may agree for one purpose and differ for another: a board with a gap is
// invalid however its columns are counted, but it is a different problem to solve.
enum class Purpose { verify, draw, solve };

struct Survey {
    Index largest = 0;
    std::uint64_t sum = 0;  // Of the numbers that could be columns of a list this long.
    std::uint64_t zeros = 0;
    std::uint64_t gaps = 0;
    bool holds_own_size = false;
};

struct StatedSize {
    Index n = 0;
    Position where{};
};

// Queens, blocked squares or diagonals, as one stretch of numbers.
struct Part {
    Label label = Label();
    Position where{};
    std::shared_ptr<Numbers> numbers = std::make_shared<Numbers>();
    std::uint64_t first = 0;
    std::uint64_t size = 0;
    bool pairs = false;
    bool ranks = false;  // Rows count from the bottom, as in chess.
    bool knows_line = true;
    std::optional<Index> drawn_size{};
    std::optional<StatedSize> hint{};
    Board board{};  // Once its size and base are known.

    [[nodiscard]] std::uint64_t entries() const { return pairs ? size / 2 : size; }
    [[nodiscard]] Index at(std::uint64_t index) const { return (*numbers)[first + index]; }
    [[nodiscard]] Position place(std::uint64_t index) const {
        return numbers->where(first + index).value_or(where);
    }
    [[nodiscard]] Part slice(std::uint64_t from, std::uint64_t count, bool as_pairs = false) const;
    // A copy of `count` of its numbers, whose indices `from` gives.
    [[nodiscard]] Part picked(std::uint64_t count,
                              const std::function<std::uint64_t(std::uint64_t)>& from,
                              bool as_pairs = false) const;
    [[nodiscard]] Part with(std::span<const Square> squares, Index base) const;
    // Whether so many numbers, a stride apart, count up from 0 or 1.
    [[nodiscard]] bool counts(std::uint64_t from, std::uint64_t count,
                              std::uint64_t stride = 1) const;
    // Adds to what has been found.
    [[nodiscard]] Survey survey(const Pulse& pulse, Survey found = {}) const;
    // Whether it solves the empty board that has a row for each of its entries.
    [[nodiscard]] bool is_solution(const Pulse& pulse) const;
};

[[noreturn]] void fail_on_two(Position where, std::string_view readings, std::string_view flags);
[[noreturn]] inline void fail_on_form(Position where, std::string_view found) {
    fail(where, "{}, which --form does not fit; leave the flag out", found);
}

class Boards {
public:
    Boards(const Text& text, Purpose purpose, const ReadOptions& flags, const BoardVisitor& visit)
        : verifies(purpose == Purpose::verify),
          solves(purpose == Purpose::solve),
          options(flags),
          text_(text),
          visit_(visit) {}

    // A statement such as n = 8. It holds until the next.
    void state_size(Index n, Position where);
    // A number on a line of its own: the next board's size or ordinal, or the count of all boards.
    void add_lone_number(const Part& part);
    void add(Part part);
    // --form may choose between a drawing and numbers, but only if the file has both.
    void pass_over(Position where, std::string_view found) {
        if (!passed_over_) passed_over_ = {where, found};
    }
    // Visits the board so far, if it has queens.
    void finish() {
        if (!queens_.empty()) visit_group();
    }

    // At the end of the file. Fails if there was no board.
    void end();

    [[nodiscard]] std::optional<Index> size() const;
    [[nodiscard]] bool has_size() const { return size() || hint || !lone_.empty(); }
    [[nodiscard]] bool is_empty() const {
        return visited_ == 0 && queens_.empty() && bans_.empty();
    }

    const bool verifies;
    const bool solves;
    const ReadOptions& options;
    std::optional<StatedSize> hint;                // From the last title or comment that had one.
    std::optional<std::pair<Index, Index>> lines;  // The first and last of atoms such as row(1..8).
    std::optional<Node> diagonal_count;

private:
    // In numbering.cpp.
    [[nodiscard]] std::optional<Index> fixed_base(const Part& part) const;
    [[nodiscard]] Index base_of(const Part& part, std::optional<Index> n, Survey found) const;
    [[nodiscard]] Board numbered(const Part& part, std::optional<Index> n) const;
    [[nodiscard]] std::vector<Diagonal> diagonals(Index n);

    void zip_rows_and_columns();
    void number(Part& part, std::optional<Index> size_of_others) const;
    bool absorb(Part& one, const Part& other) const;
    void visit_group();
    void visit_each(const Part& part, bool several);

    const Text& text_;
    const BoardVisitor& visit_;
    Survey squares_;  // Of all the pairs of one board, since they count alike.
    std::vector<Part> queens_;
    std::vector<Part> bans_;
    std::optional<std::pair<Position, std::string_view>> passed_over_;
    std::optional<StatedSize> stated_;
    bool size_is_new_ = false;   // No board has had it yet.
    bool size_follows_ = false;  // It came after the queens, so it is only theirs.
    std::vector<Part> lone_;     // Since the last board.
    std::vector<Part> counts_;   // The lone numbers that only the count of all boards can explain.
    std::uint64_t visited_ = 0;
};

}  // namespace qs::formats
