#include "engine/strategies/core_search.hpp"

#include <memory>
#include <utility>

#include "core/methods.hpp"

namespace qs::engine {

using detail::Step;

Task<Step> run_method(detail::Method& method, Ledger& ledger) {
    while (true) {
        const std::uint64_t dead_ends = ledger.context.counters.failures;
        Step step = method.advance();
        if (step == Step::running && ledger.context.counters.failures > dead_ends) {
            step = Step::abandoned;
        }
        if (step == Step::abandoned) ledger.fail();
        ledger.progress = method.progress();
        ledger.report.algorithm = method.algorithm();
        co_await pause;
        if (step != Step::running) co_return step;
    }
}

// Proving that there is none would be wasted: the other queens are only one choice of many.
Task<bool> complete(Blackboard& shared, detail::OpenBoard rest, const Slots& free,
                    Placement& placement, Placement warm_start) {
    SolveOptions options = shared.core_options;
    options.warm_start = std::move(warm_start);
    options.threads = 1;
    const auto method = detail::make_local_search(
        std::make_shared<const detail::OpenBoard>(std::move(rest)), options, shared.ledger.context);
    Step step = Step::abandoned;
    for (int left = detail::tuning::completion_attempts; left > 0 && step == Step::abandoned;
         --left) {
        step = co_await run_method(*method, shared.ledger);
    }
    if (step == Step::solved) merge(method->take_solution(), free, placement);
    if (step == Step::finished) shared.ledger.fail();
    co_return step == Step::solved;
}

}  // namespace qs::engine
