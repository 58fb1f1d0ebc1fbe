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

using Gecode::Search::Cutoff;
using models::Branching;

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

auto plain_model(Branching branching) {
    return [=](const Trial& trial) { return model_of(trial, model_options(trial, branching)); };
}

auto weighted_model(Branching branching, double rows_freed = 0) {
    return [=](const Trial& trial) {
        return std::make_unique<models::WeightedQueens>(trial.instance.tables.at("weights"),
                                                        model_options(trial, branching),
                                                        std::min(1.0, rows_freed / trial.run.n));
    };
}

}  // namespace

std::unique_ptr<models::Queens> model_of(const Trial& trial, const models::ModelOptions& options) {
    if (const auto& given = trial.instance.side_constraints) {
        return std::make_unique<models::SideConstrainedQueens>(*given, options);
    }
    return std::make_unique<models::CompletionQueens>(trial.instance.problem, options);
}

std::string_view search_of(const Report& report) {
    if (report.decision_variables == 0) return name(Source::backtracking);
    const Source source = report.source == Source::none ? report.proof : report.source;
    const bool from_the_core =
        source == Source::none || source == Source::local_search || source == Source::exact_search;
    return report.recognised && from_the_core ? name(report.algorithm) : name(source);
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
    using Gecode::DFS;
    const auto median = plain_model(Branching::first_fail_median);
    const auto random = plain_model(Branching::random_values);
    const auto weighted = weighted_model(Branching::first_fail_median);
    const EngineSetup local{.complete = false};
    const auto optimises = Solver::Role::specialist;
    return {engine_solver<DFS>("dfs-input-order", "DFS: the first open row, its least column",
                               plain_model(Branching::input_order)),
            engine_solver<DFS>("dfs-input-random", "DFS: that row, a random column",
                               plain_model(Branching::input_order_random)),
            engine_solver<DFS>("dfs-first-fail",
                               "DFS: the row with the fewest columns, its least column",
                               plain_model(Branching::first_fail)),
            engine_solver<DFS>("dfs-first-fail-median", "DFS: that row, its median column", median),
            engine_solver<DFS>("dfs-random", "DFS: that row, a random column", random),
            engine_solver<RestartingDfs>("dfs-random-luby", "dfs-random with Luby restarts", random,
                                         {.cutoff = [] { return Cutoff::luby(); }}),
            engine_solver<QS1>("qs1", "qs::QS1 with complete = false", median, local),
            engine_solver<QS2>("qs2", "qs::QS2 with complete = false", median, local),
            engine_solver<QS3>("qs3", "qs::QS3 with complete = false", median, local),
            engine_solver<QS4>("qs4", "qs::QS4 with complete = false", median, local),
            engine_solver<QS>("qs", "qs::QS with complete = false", median, local),
            engine_solver<QS1>("qs1-complete", "qs::QS1 with its default options", median),
            engine_solver<QS2>("qs2-complete", "qs::QS2 with its default options", median),
            engine_solver<QS3>("qs3-complete", "qs::QS3 with its default options", median),
            engine_solver<QS4>("qs4-complete", "qs::QS4 with its default options", median),
            engine_solver<QS>("qs-complete", "qs::QS with its default options", median),
            engine_solver<Gecode::BAB>("bab", "Gecode's BAB", weighted, {.role = optimises}),
            // Each restart frees about 15 rows, and may fail 250 times.
            engine_solver<RestartingBab>(
                "lns", "Gecode's BAB under RBS, with random relaxation",
                weighted_model(Branching::random_values, 15),
                {.cutoff = [] { return Cutoff::constant(250); }, .role = optimises}),
            engine_solver<QSBAB>("qsbab", "qs::QSBAB", weighted, {.role = optimises})};
}

}  // namespace qs::compare
