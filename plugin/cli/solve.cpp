// qs solve
#include <algorithm>
#include <cstdio>

#include <fmt/core.h>
#include <qs/solve.hpp>

#include "cli/problems.hpp"
#include "cli/trace_file.hpp"
#include "core/verify_rows.hpp"
#include "support/memory.hpp"

namespace qs::cli {
namespace {

using formats::Format;

class SolveCommand {
public:
    explicit SolveCommand(const Arguments& arguments)
        : arguments_(arguments), watch_(arguments.time_limit) {
        result_.algorithm = arguments.search.algorithm;
    }

    ExitCode run() {
        Status status = Status::unknown;
        try {
            status = solve_and_write();
        } catch (const Stopped& stopped) {
            watch_.say(stopped.what());
        }
        if (arguments_.stats) print_stats(status);
        if (status == Status::unknown) return ExitCode::gave_up;
        return status == Status::solved ? ExitCode::success : ExitCode::refuted;
    }

private:
    Status solve_and_write() {
        file_ = subject_problem(arguments_, watch_);
        refuse_what_cannot_fit();
        // Opened first, so that a bad path does not cost a whole search.
        const bool silent = arguments_.format == Format::none;
        formats::Output output(silent ? "/dev/null" : arguments_.output, watch_.writing_pulse());
        if (arguments_.format == Format::binary && output.is_terminal()) {
            throw std::invalid_argument("binary output is not for a terminal; use --output FILE");
        }
        on_terminal_ = output.is_terminal();
        writer_ =
            std::make_unique<formats::PlacementWriter>(arguments_.format, output, writing_pulse());
        SolveOptions options = watch_.watching(arguments_.search);
        std::optional<TraceFile> trace;
        if (arguments_.trace) {
            trace.emplace(*arguments_.trace, arguments_.subject,
                          silent ? "/dev/null" : arguments_.output, watch_.writing_pulse());
            options.trace = {[&trace](const SearchEvent& event) { trace->write(event); },
                             arguments_.trace_grain};
        }

        if (arguments_.solutions == 1) {
            search([&] { return solve(file_.problem, options); });
        } else {
            search_for_several(std::move(options), output);
        }
        // An interrupt leaves an earlier file as it was.
        const bool cancelled = result_.status == Status::unknown && Watch::interrupted();
        if (found_ > 0 && (output.is_direct() || !cancelled)) {
            watch_.clear_progress();
            writer_->finish();
            output.commit();
        }
        if (trace && !cancelled) trace->commit();
        return conclude();
    }

    void refuse_what_cannot_fit() const {
        const Index n = file_.problem.n;
        if (arguments_.format == Format::board && n > formats::largest_text_board) {
            throw std::invalid_argument(
                fmt::format("--format board is for at most {} queens; use --format list, or "
                            "'qs draw' for a picture",
                            formats::largest_text_board));
        }
        std::uint64_t bytes = memory_needed(file_.problem, arguments_.search);
        if (arguments_.verify) {
            // solve() has freed all but the solution by then, and a Solver has not.
            const std::uint64_t held = arguments_.solutions == 1 ? n * sizeof(Index) : bytes;
            bytes = std::max(bytes, held + detail::verify_memory_needed(n));
        }
        support::require_memory(bytes, n);
    }

    // A progress line would land in the middle of a solution that goes to the same terminal.
    formats::Pulse writing_pulse() {
        if (!on_terminal_) return watch_.writing_pulse();
        return [](std::string_view /*activity*/, double /*done*/) {
            if (Watch::interrupted()) throw Stopped("interrupted while writing");
        };
    }

    // The search pauses now and then to pass on what it has found, which costs far less than a
    // system call for each solution.
    void search_for_several(SolveOptions options, formats::Output& output) {
        constexpr double longest_wait = 0.05;
        std::optional<double> flush_at;
        bool paused = false;
        options.stop = [&] {
            paused = paused || (flush_at && watch_.elapsed() >= *flush_at);
            return paused || watch_.must_stop();
        };
        const double before = watch_.elapsed();
        Solver solver(file_.problem, options);
        seconds_ += watch_.elapsed() - before;

        while (found_ < arguments_.solutions) {
            search([&] { return solver.next(); });
            if (result_.status == Status::unsolvable) return;
            if (result_.status == Status::unknown && !paused) return;
            if (found_ < arguments_.solutions && watch_.must_stop()) {
                result_.status = Status::unknown;
                return;
            }
            if (!flush_at) flush_at = watch_.elapsed() + longest_wait;
            if (on_terminal_ || watch_.elapsed() >= *flush_at) {
                output.flush();
                flush_at.reset();
                paused = false;
            }
        }
    }

    template <class Step>
    void search(Step step) {
        const double before = watch_.elapsed();
        result_ = step();
        seconds_ += watch_.elapsed() - before;
        // Taken out of the result, so that it is freed before the next one is made.
        const Placement placement = std::move(result_.placement);
        if (result_.status != Status::solved) return;
        if (arguments_.verify && !passes_verifier(placement)) return;
        if (on_terminal_) watch_.clear_progress();
        writer_->write(placement);
        ++found_;
    }

    // False if it was stopped before it could tell.
    bool passes_verifier(const Placement& placement) {
        const formats::Pulse pulse = watch_.pulse();
        try {
            const Verdict verdict =
                detail::verify_rows(file_.problem, detail::RowsInMemory(placement),
                                    {.progress = [&](double done) { pulse("verifying", done); }});
            if (verdict) return true;
            throw std::logic_error("internal error: a solution failed --verify: " + verdict.reason);
        } catch (const Stopped&) {
            result_.status = Status::unknown;
            return false;
        }
    }

    Status conclude() {
        if (result_.status == Status::unknown) {
            const std::string reason =
                watch_.must_stop() ? watch_.stop_reason()
                                   : fmt::format("{} gave up", name(arguments_.search.algorithm));
            watch_.say(fmt::format(
                "{} {}{}", reason,
                found_ == 0 ? "without a solution" : fmt::format("after finding {}", found_),
                watch_.must_stop() ? ""
                                   : "; that proves nothing, but --algorithm auto is complete"));
            return Status::unknown;
        }
        if (found_ == 0) {
            watch_.say("unsolvable: " + attack_among_given(file_).value_or(
                                            "it is proved that there is no solution"));
            return Status::unsolvable;
        }
        if (found_ < arguments_.solutions && arguments_.solutions != all_solutions) {
            watch_.say(fmt::format("there are no more solutions than these {}", found_));
        }
        return Status::solved;
    }

    void print_stats(Status status) {
        const Counters& counters = result_.counters;
        const std::string line = fmt::format(
            R"({{"status":"{}","algorithm":"{}","n":{},"seed":{},"threads":{},"seconds":{:.6f},)"
            R"("permutations":{},"swaps_tested":{},"swaps_made":{},"initial_collisions":{},)"
            R"("rows_placed":{},"draws":{},"nodes":{},"failures":{},"solutions":{}}})"
            "\n",
            name(status), name(result_.algorithm), file_.problem.n, arguments_.search.seed,
            arguments_.search.threads, seconds_, counters.permutations, counters.swaps_tested,
            counters.swaps_made, counters.initial_collisions, counters.rows_placed, counters.draws,
            counters.nodes, counters.failures, found_);
        watch_.clear_progress();
        std::fputs(line.c_str(), stderr);
    }

    const Arguments& arguments_;
    Watch watch_;
    formats::ProblemFile file_;
    std::unique_ptr<formats::PlacementWriter> writer_;
    bool on_terminal_ = false;
    Result result_;
    std::uint64_t found_ = 0;
    double seconds_ = 0;
};

}  // namespace

ExitCode run_solve(const Arguments& arguments) { return SolveCommand(arguments).run(); }

}  // namespace qs::cli
