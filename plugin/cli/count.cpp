// qs count
#include <fmt/core.h>
#include <qs/solve.hpp>

#include "cli/problems.hpp"
#include "core/completion/reduce.hpp"
#include "core/count/count.hpp"
#include "support/memory.hpp"

namespace qs::cli {

ExitCode run_count(const Arguments& arguments) {
    Watch watch(arguments.time_limit);
    const formats::ProblemFile file = subject_problem(arguments, watch);
    if (arguments.up_to_symmetry && !detail::is_empty_board(file.problem)) {
        throw std::invalid_argument(fmt::format(
            "--up-to-symmetry is for an empty board, but {} has given queens or closed squares",
            arguments.subject));
    }
    support::require_memory(memory_needed(file.problem, {.algorithm = Algorithm::exact}),
                            file.problem.n);

    const SolveOptions options = watch.watching(arguments.search);
    const Count counted = arguments.up_to_symmetry
                              ? detail::count_up_to_symmetry(file.problem.n, options)
                              : count(file.problem, options);
    if (!counted.complete) {
        watch.say(fmt::format("{}; there are at least {} solutions", watch.stop_reason(),
                              counted.solutions));
        return ExitCode::gave_up;
    }
    if (counted.solutions == 0) {
        if (const auto attack = attack_among_given(file)) watch.say(*attack);
    }
    watch.clear_progress();
    formats::Output output("-", watch.writing_pulse());
    output.write(fmt::format("{}\n", counted.solutions));
    output.commit();
    return ExitCode::success;
}

}  // namespace qs::cli
