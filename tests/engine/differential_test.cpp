// The heart of the engine's tests: on random models it must give what DFS and BAB give.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <string>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "engine/random_model.hpp"
#include "engine/support.hpp"

BOOST_TEST_DONT_PRINT_LOG_VALUE(qs::tests::Subject)

namespace qs::tests {
namespace {

constexpr std::array subjects{Subject::queens, Subject::other};

using Solutions = std::vector<std::vector<int>>;

// QS_TEST_MODELS in the environment asks for a longer run.
std::uint64_t model_count() {
    const char* wanted = std::getenv("QS_TEST_MODELS");
    return wanted != nullptr ? std::strtoull(wanted, nullptr, 10) : 300;
}

Solutions sorted_solutions(Gecode::Search::Base<RandomModel>& engine) {
    Solutions solutions;
    while (const auto solution = resume(engine)) solutions.push_back(solution->contents());
    std::sort(solutions.begin(), solutions.end());
    return solutions;
}

// Requires on the way that every solution is better than the one before.
std::optional<int> optimum(Gecode::Search::Base<RandomModel>& engine) {
    std::optional<int> best;
    while (const auto solution = resume(engine)) {
        if (best) BOOST_TEST_REQUIRE(solution->cost().val() < *best);
        best = solution->cost().val();
    }
    return best;
}

// Every node is a clone, which models need that switch constraints off as the search goes.
Gecode::Search::Options without_recomputation() {
    Gecode::Search::Options options;
    options.c_d = 1;
    return options;
}

Solutions solutions_of_dfs(RandomModel& model) {
    Gecode::DFS<RandomModel> dfs(&model, without_recomputation());
    return sorted_solutions(dfs);
}

std::optional<int> optimum_of_bab(RandomModel& model) {
    Gecode::BAB<RandomModel> bab(&model, without_recomputation());
    return optimum(bab);
}

// Varies how the engine is driven from seed to seed.
struct Driving {
    Driving(std::uint64_t seed, Subject subject, const RandomModel& model, double threads = 1)
        : stop(2 + seed % 7) {
        if (seed % 2 == 0) search.stop = &stop;
        if (seed % 5 == 0 || model.relaxes) search.c_d = 1;
        // The swap search may take one of them from backtracking.
        search.threads = threads > 1 ? threads + static_cast<double>(seed / 2 % 2) : 1;
        engine.seed = seed;
        engine.trust_branchers = model.needs_trust && model.enumerates_queens;
        // On models so small, the other strategies would otherwise have few turns.
        if (seed % 4 != 0)
            engine.shares = {{"backtracking", subject == Subject::queens ? 0.02 : 0.002}};
        // Restarts would solve most of them before the other two are set up.
        if (subject == Subject::other && (seed % 4 == 1 || seed % 8 == 2)) {
            engine.shares["restarts"] = 0;
            engine.shares[seed % 4 == 1 ? "relaxations" : "swap search"] = 0;
        }
        if (seed % 3 == 0 && subject == Subject::queens)
            engine.algorithm = static_cast<Algorithm>(1 + seed / 3 % 4);
    }

    // The cutoffs grow, so that every search ends.
    Gecode::Search::Options restarting(unsigned int nogoods_limit) {
        search.cutoff = Gecode::Search::Cutoff::geometric(4, 1.3);
        search.nogoods_limit = nogoods_limit;
        return search;
    }

    EveryFewSteps stop;
    Gecode::Search::Options search;
    EngineOptions engine;
};

// For each strategy, the number of models in which it has found a solution.
using Successes = std::map<std::string, std::uint64_t>;

void count_successes(const Report& report, Successes& successes) {
    for (const StrategyReport& strategy : report.strategies) {
        if (strategy.solutions > 0) ++successes[strategy.name];
    }
}

void check_solutions(Subject subject, std::uint64_t models, double threads) {
    std::uint64_t could_use_local_search = 0;
    std::uint64_t did_use_local_search = 0;
    Successes successes;
    for (std::uint64_t seed = 1; seed <= models; ++seed) {
        RandomModel reference(seed, subject);
        BOOST_TEST_INFO_SCOPE(reference.description);
        const Solutions expected = solutions_of_dfs(reference);

        Driving driving(seed, subject, reference, threads);
        driving.search.clone = false;
        QS<RandomModel> engine(new RandomModel(seed, subject), driving.search, driving.engine);
        BOOST_TEST_REQUIRE((sorted_solutions(engine) == expected));
        BOOST_TEST(!resume(engine));
        const Report report = engine.report();
        BOOST_TEST(report.solutions == expected.size());
        count_successes(report, successes);
        if (reference.enumerates_queens && !reference.relaxes && expected.size() > 1) {
            ++could_use_local_search;
            if (report.backtracking_solutions < report.solutions) ++did_use_local_search;
        }
    }
    BOOST_TEST(could_use_local_search > models / 5);
    if (subject == Subject::queens) {
        BOOST_TEST(did_use_local_search >= could_use_local_search * 9 / 10);
    } else {
        BOOST_TEST(successes["swap search"] >= could_use_local_search / 4);
        BOOST_TEST(successes["restarts"] >= could_use_local_search / 4);
    }
}

void check_optima(Subject subject, std::uint64_t models, double threads) {
    Successes successes;
    for (std::uint64_t seed = 1; seed <= models; ++seed) {
        RandomModel reference(seed, subject);
        if (!reference.assigns_cost) continue;
        BOOST_TEST_INFO_SCOPE(reference.description);
        const std::optional<int> expected = optimum_of_bab(reference);

        // Where constraints are switched off, the optimum of BAB depends on the order of its
        // search.
        Driving driving(seed, subject, reference, reference.relaxes ? 1 : threads);
        RandomModel model(seed, subject);
        QSBAB<RandomModel> engine(&model, driving.search, driving.engine);
        // The value that `assign` picks moves with the bound, so there BAB itself can fall short.
        const std::optional<int> found = optimum(engine);
        BOOST_TEST_REQUIRE((found == expected || (!model.exhaustive && found && found < expected)));
        count_successes(engine.report(), successes);

        // A bound or a no-good at the root changes what other kinds of model mean.
        if (!reference.enumerates_queens || reference.relaxes || !reference.restarts_soundly)
            continue;
        Gecode::RBS<RandomModel, QSBAB> restarts(&model, driving.restarting(seed % 3 * 32));
        BOOST_TEST_REQUIRE((optimum(restarts) == expected));
    }
    // With threads, backtracking is too often first.
    if (threads > 1 && subject == Subject::other) return;
    BOOST_TEST(successes[subject == Subject::queens ? "neighbourhoods" : "relaxations"] >
               models / 50);
    if (subject == Subject::other) BOOST_TEST(successes["swap search"] > models / 50);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(differential)

BOOST_DATA_TEST_CASE(the_solutions_are_those_of_dfs, subjects, subject) {
    check_solutions(subject, model_count(), 1);
}

BOOST_DATA_TEST_CASE(the_optimum_is_that_of_bab, subjects, subject) {
    check_optima(subject, model_count(), 1);
}

BOOST_DATA_TEST_CASE(threads_change_neither, subjects, subject) {
    check_solutions(subject, model_count() / 3, 2);
    check_optima(subject, model_count() / 3, 2);
}

BOOST_DATA_TEST_CASE(restarts_with_nogoods_give_all_solutions_and_end, subjects, subject) {
    std::uint64_t ended = 0;
    for (std::uint64_t seed = 1; seed <= model_count(); ++seed) {
        RandomModel model(seed, subject);
        if (!model.enumerates_queens || model.relaxes || !model.restarts_soundly) continue;
        BOOST_TEST_INFO_SCOPE(model.description);
        const Solutions expected = solutions_of_dfs(model);

        model.improves = false;
        Driving driving(seed, subject, model, seed % 4 == 1 ? 2 : 1);
        Gecode::RBS<RandomModel, QS> engine(&model, driving.restarting(128));
        std::set<std::vector<int>> found;
        for (std::size_t count = 0; const auto solution = resume(engine); ++count) {
            BOOST_TEST_REQUIRE(count < 2 * expected.size() + 500);
            found.insert(solution->contents());
        }
        BOOST_TEST_REQUIRE((Solutions(found.begin(), found.end()) == expected));
        ++ended;
    }
    BOOST_TEST(ended > model_count() / 4);
}

BOOST_DATA_TEST_CASE(an_incomplete_engine_gives_only_solutions_of_dfs_each_once, subjects,
                     subject) {
    std::size_t found_in_all = 0;
    for (std::uint64_t seed = 1; seed <= model_count() / 3; ++seed) {
        RandomModel reference(seed, subject);
        BOOST_TEST_INFO_SCOPE(reference.description);
        const Solutions expected = solutions_of_dfs(reference);

        RandomModel model(seed, subject);
        Gecode::Search::FailStop stop(100);
        Gecode::Search::Options search = without_recomputation();
        search.stop = &stop;
        QS<RandomModel> engine(&model, search, {.seed = seed, .complete = false});
        Solutions found;
        while (const std::unique_ptr<RandomModel> solution{engine.next()}) {
            found.push_back(solution->contents());
        }
        std::sort(found.begin(), found.end());
        BOOST_TEST(std::includes(expected.begin(), expected.end(), found.begin(), found.end()));
        BOOST_TEST((engine.stopped() || found == expected));
        found_in_all += found.size();
    }
    BOOST_TEST(found_in_all > model_count() / 3);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
