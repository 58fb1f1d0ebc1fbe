#include "flatzinc/search.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "flatzinc/engines.hpp"
#include "flatzinc/float_objective.hpp"

namespace qs::flatzinc {

void search(Model& model, const Settings& settings, const Watchdog& watchdog, Output& output) {
    ModelSpace& root = model.space();
    output.begin_search(root.optimises() && !settings.all_solutions && !settings.intermediate &&
                        model.solutions_wanted() == 0);

    std::uint64_t solutions = 0;
    // Returns whether more are wanted.
    const auto hand_over = [&](const ModelSpace& solution) {
        std::string text = model.text_of(solution);
        output.add_solution(std::move(text), objective_text(solution));
        return ++solutions != model.solutions_wanted() && output.writable();
    };

    Engines engines(model, root, settings.threads, watchdog);
    while (const std::unique_ptr<ModelSpace> solution = engines.next()) {
        if (!hand_over(*solution)) break;
#ifdef GECODE_HAS_FLOAT_VARS
        if (!root.has_float_objective() || objective_is_settled(root, *solution)) continue;
        Work work = engines.work();
        const bool optimal = bisect_objective(root, *solution, [&](ModelSpace& space) {
            Engines probing(model, space, settings.threads, watchdog);
            Probe probe{probing.next(), probing.exhausted()};
            work.search += probing.work().search;
            if (probe.solution && !hand_over(*probe.solution)) probe.solution.reset();
            return probe;
        });
        return output.finish(optimal && model.exhaustive(), work);
#endif
    }
    output.finish(engines.exhausted() && model.exhaustive(), engines.work());
}

}  // namespace qs::flatzinc
