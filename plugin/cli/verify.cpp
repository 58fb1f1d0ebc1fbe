// qs verify
#include <vector>

#include <fmt/core.h>

#include "cli/problems.hpp"
#include "support/memory.hpp"

namespace qs::cli {
namespace {

// The verdicts on a file's placements. They wait for its end, where it may yet prove unreadable.
class Verdicts {
public:
    void add(const formats::Board& board, const Verdict& verdict) {
        ++placements_;
        queens_ = board.n;
        if (verdict || ++invalid_ > most_faults_shown) return;
        const std::string line = board.line > 0 ? fmt::format(" (line {})", board.line) : "";
        faults_.push_back({fmt::format("solution {}{}", placements_, line),
                           verdict.reason + (board.base == 1 ? " (counting from 1)" : "")});
    }

    [[nodiscard]] bool all_valid() const { return invalid_ == 0; }

    [[nodiscard]] std::string report() const {
        if (placements_ == 1) {
            if (!all_valid()) return fmt::format("invalid: {}\n", faults_.front().reason);
            return fmt::format("valid: {} queen{}\n", queens_, queens_ == 1 ? "" : "s");
        }
        if (all_valid()) return fmt::format("valid: all {} solutions\n", placements_);
        std::string text;
        for (const Fault& fault : faults_) {
            text += fmt::format("invalid: {}: {}\n", fault.place, fault.reason);
        }
        return text + fmt::format("invalid: {} of {} solutions\n", invalid_, placements_);
    }

private:
    static constexpr std::uint64_t most_faults_shown = 20;

    struct Fault {
        std::string place;
        std::string reason;
    };

    std::uint64_t placements_ = 0;
    std::uint64_t invalid_ = 0;
    Index queens_ = 0;
    std::vector<Fault> faults_;
};

}  // namespace

ExitCode run_verify(const Arguments& arguments) {
    if (arguments.diagonals && !arguments.problem) {
        throw std::invalid_argument("--diagonals needs --problem");
    }
    Watch watch;
    const auto file = accompanying_problem(arguments, watch);
    const formats::ReadOptions options = read_options(arguments, watch);
    Verdicts verdicts;
    formats::read_boards(arguments.subject, options, [&](const formats::Board& board) {
        support::require_memory(check_memory_needed(board), board.n);
        const Problem own{.n = board.n,
                          .blocked = {board.blocked.begin(), board.blocked.end()},
                          .excluded_diagonals = {board.excluded.begin(), board.excluded.end()}};
        verdicts.add(board, check(board, file ? file->problem : own, options.pulse));
    });
    watch.clear_progress();
    formats::Output output("-", watch.writing_pulse());
    output.write(verdicts.report());
    output.commit();
    return verdicts.all_valid() ? ExitCode::success : ExitCode::refuted;
}

}  // namespace qs::cli
