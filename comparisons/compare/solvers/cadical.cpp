// The SAT solver CaDiCaL as a rival, run as the program `cadical`.

#include <sys/wait.h>

#include <fstream>
#include <iterator>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "compare/solvers/solvers.hpp"
#include "core/base/lines.hpp"

namespace qs::compare {
namespace {

// Variable i + 1 stands for square i. Closed squares get none, which spares CaDiCaL their clauses.
std::vector<Square> squares_to_encode(const Problem& problem) {
    const Index n = problem.n;
    detail::TakenLines lines{n};
    for (const Diagonal diagonal : problem.excluded_diagonals) {
        const bool is_sum = diagonal.direction == Diagonal::Direction::sum;
        (is_sum ? lines.closed_sums : lines.closed_differences).set(diagonal.index);
    }
    std::vector<bool> given_rows(n);
    for (const Square queen : problem.placed) {
        given_rows[queen.row] = true;
        lines.take(queen);
    }
    std::set<std::pair<Index, Index>> blocked;
    for (const Square square : problem.blocked) blocked.emplace(square.row, square.column);
    std::vector<Square> squares = problem.placed;
    for (Index row = 0; row < n; ++row) {
        for (Index column = 0; column < n; ++column) {
            if (!given_rows[row] && lines.open({row, column}) && !blocked.contains({row, column})) {
                squares.push_back({row, column});
            }
        }
    }
    return squares;
}

using Literals = std::vector<std::int64_t>;

struct Formula {
    void add(const Literals& clause) {
        fmt::format_to(std::back_inserter(text), "{} 0\n", fmt::join(clause, " "));
        ++clauses;
    }

    // Pair by pair on a short line. On a long one by Sinz's sequential counter, in linear size.
    void add_at_most_one(const Literals& line) {
        constexpr std::size_t most_for_pairs = 32;
        for (std::size_t last = 1; last < line.size(); ++last) {
            if (line.size() <= most_for_pairs) {
                for (std::size_t other = 0; other < last; ++other) add({-line[other], -line[last]});
                continue;
            }
            const std::int64_t one_before = ++variables;
            add({-line[last - 1], one_before});
            if (last > 1) add({-(one_before - 1), one_before});
            add({-one_before, -line[last]});
        }
    }

    std::int64_t variables = 0;
    std::size_t clauses = 0;
    std::string text{};
};

// At least one queen in each row and each column, and at most one on any line.
std::string formula_of(Index n, const std::vector<Square>& squares) {
    Formula formula;
    std::vector<Literals> lines(n + detail::line_count(n));  // The rows come first.
    for (const Square square : squares) {
        ++formula.variables;
        lines[square.row].push_back(formula.variables);
        for (const std::uint64_t line : detail::lines_through(n, square))
            lines[n + line].push_back(formula.variables);
    }
    for (std::size_t line = 0; line < 2 * std::size_t{n}; ++line) formula.add(lines[line]);
    for (const Literals& line : lines) formula.add_at_most_one(line);
    return fmt::format("p cnf {} {}\n", formula.variables, formula.clauses) + formula.text;
}

Placement placement_in(const std::string& output, Index n, const std::vector<Square>& squares) {
    Placement placement(n);
    std::istringstream words(output.substr(output.find("\nv ")));
    for (std::string word; words >> word && word != "0";) {
        if (word[0] == 'v' || word[0] == '-') continue;
        if (const std::size_t variable = std::stoul(word); variable <= squares.size()) {
            placement[squares[variable - 1].row] = squares[variable - 1].column;
        }
    }
    return placement;
}

// It needs no time limit of its own, since it has no counts to hand in when it is killed.
Answer solve_with_cadical(Trial& trial) {
    trial.hold_clock();
    const std::vector<Square> squares = squares_to_encode(trial.instance.problem);
    std::ofstream("formula.cnf") << formula_of(trial.run.n, squares);
    const ProgramResult result = trial.time_program({"cadical", "formula.cnf"});
    // The exit codes are those of the SAT competitions.
    result.require_success({10, 20});
    Answer answer{Status::unsolvable};
    if (WEXITSTATUS(result.status) == 10) {
        answer = {Status::solved, placement_in(result.output, trial.run.n, squares)};
    }
    take_count(answer.counts, "nodes", result.output, "c decisions");
    take_count(answer.counts, "failures", result.output, "c conflicts");
    return answer;
}

}  // namespace

Solver cadical_solver() {
    return {.name = "cadical",
            .summary = "CaDiCaL: a variable for each open square",
            .solve = solve_with_cadical,
            .needs_folder = true,
            .version = [] {
                return version_from({"cadical", "--version"}, R"((\S+))");
            }};
}

}  // namespace qs::compare
