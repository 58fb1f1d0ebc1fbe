// Gecode's engines and ours, on the same models.

#include <memory>
#include <new>
#include <utility>

#include "compare/solvers/gecode_search.hpp"
#include "models/completion.hpp"
#include "models/side_constrained.hpp"
#include "models/weighted.hpp"

namespace qs::compare {
namespace {

using models::Branching;
using models::Queens;
using models::WeightedQueens;

// Gecode's own TimeStop would not count the time spent on posting.
class TrialStop : public Gecode::Search::Stop {
public:
    explicit TrialStop(const Trial& trial) : trial_(trial) {}

    bool stop(const Gecode::Search::Statistics& /*statistics*/,
              const Gecode::Search::Options& /*options*/) override {
        return trial_.out_of_time();
    }

private:
    const Trial& trial_;
};

models::ModelOptions model_options(const Trial& trial, Branching branching) {
    return {.branching = branching,
            .seed = static_cast<unsigned int>(Random(trial.run.seed).next())};
}

std::unique_ptr<Queens> model_of(const Trial& trial, Branching branching) {
    const auto options = model_options(trial, branching);
    if (const auto& given = trial.instance.side_constraints) {
        return std::make_unique<models::SideConstrainedQueens>(*given, options);
    }
    return std::make_unique<models::CompletionQueens>(trial.instance.problem, options);
}

std::unique_ptr<WeightedQueens> weighted_model_of(const Trial& trial, Branching branching,
                                                  double relaxation = 0) {
    return std::make_unique<WeightedQueens>(trial.instance.weights, model_options(trial, branching),
                                            relaxation);
}

GecodeSearch depth_first(Branching branching) {
    return [branching](Trial& trial, Gecode::Search::Options& options) {
        const auto model = model_of(trial, branching);
        Gecode::DFS<Queens> engine(model.get(), options);
        return answer_of(engine, trial);
    };
}

Answer luby_restarts(Trial& trial, Gecode::Search::Options& options) {
    const auto model = model_of(trial, Branching::random_values);
    options.cutoff = Gecode::Search::Cutoff::luby();
    Gecode::RBS<Queens, Gecode::DFS> engine(model.get(), options);
    return answer_of(engine, trial);
}

template <template <class> class Engine>
GecodeSearch local_search(bool complete) {
    return [complete](Trial& trial, Gecode::Search::Options& options) {
        const auto model = model_of(trial, Branching::first_fail_median);
        Engine<Queens> engine(model.get(), options,
                              EngineOptions{.seed = trial.run.seed, .complete = complete});
        return answer_of(engine, trial);
    };
}

Answer branch_and_bound(Trial& trial, Gecode::Search::Options& options) {
    const auto model = weighted_model_of(trial, Branching::first_fail_median);
    Gecode::BAB<WeightedQueens> engine(model.get(), options);
    return answer_of(engine, trial);
}

Answer random_relaxation(Trial& trial, Gecode::Search::Options& options) {
    constexpr double rows_freed = 15;
    constexpr unsigned long failures_per_restart = 250;
    const auto model =
        weighted_model_of(trial, Branching::random_values, std::min(1.0, rows_freed / trial.run.n));
    options.cutoff = Gecode::Search::Cutoff::constant(failures_per_restart);
    Gecode::RBS<WeightedQueens, Gecode::BAB> engine(model.get(), options);
    return answer_of(engine, trial);
}

Answer neighbourhood_search(Trial& trial, Gecode::Search::Options& options) {
    const auto model = weighted_model_of(trial, Branching::first_fail_median);
    QSBAB<WeightedQueens> engine(model.get(), options, EngineOptions{.seed = trial.run.seed});
    return answer_of(engine, trial);
}

}  // namespace

std::string_view search_of(const Report& report) {
    if (!report.recognised) return name(Source::backtracking);
    const Source source = report.source == Source::none ? report.proof : report.source;
    const bool from_the_core =
        source == Source::none || source == Source::local_search || source == Source::exact_search;
    return from_the_core ? name(report.algorithm) : name(source);
}

Solver gecode_solver(std::string name, std::string summary, GecodeSearch search,
                     Solver::Role role) {
    const auto solve = [search = std::move(search)](Trial& trial) {
        TrialStop stop(trial);
        Gecode::Search::Options options;
        options.stop = &stop;
        try {
            return search(trial, options);
        } catch (const Gecode::MemoryExhausted&) {
            throw std::bad_alloc();
        }
    };
    return {std::move(name), std::move(summary), solve, role};
}

std::vector<Solver> gecode_solvers() {
    const auto optimises = Solver::Role::specialist;
    return {
        gecode_solver("dfs-input-order", "DFS: the first open row, its least column",
                      depth_first(Branching::input_order)),
        gecode_solver("dfs-first-fail", "DFS: the row with the fewest columns, its least column",
                      depth_first(Branching::first_fail)),
        gecode_solver("dfs-first-fail-median", "DFS: that row, its median column",
                      depth_first(Branching::first_fail_median)),
        gecode_solver("dfs-random", "DFS: that row, a random column",
                      depth_first(Branching::random_values)),
        gecode_solver("dfs-random-luby", "dfs-random with Luby restarts", luby_restarts),
        gecode_solver("qs1", "qs::QS1 with complete = false", local_search<QS1>(false)),
        gecode_solver("qs2", "qs::QS2 with complete = false", local_search<QS2>(false)),
        gecode_solver("qs3", "qs::QS3 with complete = false", local_search<QS3>(false)),
        gecode_solver("qs4", "qs::QS4 with complete = false", local_search<QS4>(false)),
        gecode_solver("qs", "qs::QS with complete = false", local_search<QS>(false)),
        gecode_solver("qs-complete", "qs::QS with its default options", local_search<QS>(true)),
        gecode_solver("bab", "Gecode's BAB", branch_and_bound, optimises),
        gecode_solver("lns", "Gecode's BAB under RBS, with random relaxation", random_relaxation,
                      optimises),
        gecode_solver("qsbab", "qs::QSBAB", neighbourhood_search, optimises)};
}

}  // namespace qs::compare
