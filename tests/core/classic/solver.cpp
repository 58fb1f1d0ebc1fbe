// What qs::Solver adds to the algorithms: pausing, progress, enumeration and the choice of method.

#include <limits>
#include <set>
#include <stdexcept>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "core/classic/helpers.hpp"

namespace qs::test {
namespace {

struct Enumeration {
    std::vector<Placement> solutions;
    Status end = Status::unknown;
};

Enumeration enumerate_solutions(const Problem& problem, const SolveOptions& options) {
    Solver solver(problem, options);
    Enumeration all;
    Result result = solver.next();
    for (; result.status == Status::solved; result = solver.next()) {
        BOOST_REQUIRE(verify(problem, result.placement));
        all.solutions.push_back(result.placement);
    }
    all.end = result.status;
    BOOST_TEST(std::set(all.solutions.begin(), all.solutions.end()).size() == all.solutions.size());
    return all;
}

void check_pausing_changes_nothing(const Problem& problem, SolveOptions options) {
    Solver straight(problem, options);
    options.stop = [polls = 0]() mutable { return polls++ % 2 == 0; };
    Solver paused(problem, options);
    for (int solution = 0; solution < 2; ++solution) {
        const Result expected = straight.next();
        Result result = paused.next();
        BOOST_REQUIRE(result.status == Status::unknown);
        while (result.status == Status::unknown) result = paused.next();
        BOOST_REQUIRE(verify(problem, result.placement));
        BOOST_REQUIRE(result.placement == expected.placement);
        BOOST_REQUIRE(as_array(result.counters) == as_array(expected.counters));
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(solver)

BOOST_AUTO_TEST_CASE(pausing_changes_nothing) {
    for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::qs1, Algorithm::qs2,
                                      Algorithm::qs3, Algorithm::qs4, Algorithm::fast}) {
        for (const Index n : {6U, 35'000U}) {
            check_pausing_changes_nothing(Problem{n}, {.algorithm = algorithm});
        }
    }
    check_pausing_changes_nothing(Problem{500, {{3, 7}}}, {});
    check_pausing_changes_nothing(Problem{40'000}, {.warm_start = Placement(40'000, 0)});
}

BOOST_AUTO_TEST_CASE(a_huge_board_stops_after_a_small_share_of_its_work) {
    for (const Algorithm algorithm : published_algorithms) {
        const Result result =
            solve(50'000'000,
                  {.algorithm = algorithm, .stop = [polls = 0]() mutable { return ++polls > 5; }});
        BOOST_CHECK(result.status == Status::unknown);
        BOOST_TEST(result.counters.draws < 1'000'000U);
    }
}

BOOST_AUTO_TEST_CASE(progress_follows_the_phases) {
    for (const Algorithm algorithm : published_algorithms) {
        std::vector<Progress> seen;
        const auto record = [&seen](const Progress& progress) { seen.push_back(progress); };
        const Result result = solve(40'000, {.algorithm = algorithm, .progress = record});
        BOOST_CHECK(seen.front().phase == Phase::start);
        BOOST_CHECK(seen.back().phase == Phase::repair);
        BOOST_TEST(seen.back().collisions == 0U);
        BOOST_TEST(seen.back().done == 1);
        BOOST_CHECK(as_array(seen.back().counters) == as_array(result.counters));
        for (std::size_t index = 1; index < seen.size(); ++index) {
            const Progress& now = seen[index];
            if (now.phase == seen[index - 1].phase) {
                BOOST_REQUIRE(now.done >= seen[index - 1].done && now.done <= 1);
            } else {
                BOOST_TEST(now.collisions == result.counters.initial_collisions);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(complete_algorithms_give_every_solution_once) {
    const std::vector<std::size_t> counts{1, 0, 0, 2, 10, 4, 40, 92, 352};
    for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::exact}) {
        for (Index n = 1; n <= counts.size(); ++n) {
            const Enumeration all = enumerate_solutions(Problem{n}, {.algorithm = algorithm});
            BOOST_TEST(all.solutions.size() == counts[n - 1]);
            BOOST_CHECK(all.end == Status::unsolvable);
        }
    }
}

BOOST_AUTO_TEST_CASE(incomplete_algorithms_run_dry_without_claiming_a_proof) {
    for (const Algorithm algorithm : {Algorithm::qs1, Algorithm::qs4, Algorithm::construct}) {
        const Enumeration all = enumerate_solutions(Problem{7}, {.algorithm = algorithm});
        BOOST_TEST(all.solutions.size() == (algorithm == Algorithm::construct ? 1U : 40U));
        BOOST_CHECK(all.end == Status::unknown);
    }
}

BOOST_AUTO_TEST_CASE(other_boards_go_to_the_completion_searches) {
    const Problem nauck{8, {{3, 1}, {4, 3}}};
    for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::qs2, Algorithm::exact}) {
        const Enumeration all = enumerate_solutions(nauck, {.algorithm = algorithm});
        BOOST_TEST(all.solutions.size() == 2U);
        BOOST_CHECK(all.end ==
                    (algorithm == Algorithm::qs2 ? Status::unknown : Status::unsolvable));
    }
    BOOST_CHECK(solve(Problem{8, {{0, 0}, {1, 1}}}).status == Status::unsolvable);

    const Placement solution = solve(300).placement;
    const Problem pinned{300, {{5, solution[5]}}};
    BOOST_CHECK(solve(pinned, {.seed = 9, .warm_start = solution}).placement == solution);
}

BOOST_AUTO_TEST_CASE(auto_takes_fast_only_for_large_boards) {
    BOOST_CHECK(solve(1'000).algorithm == Algorithm::qs4);
    BOOST_CHECK(solve(100'000).algorithm == Algorithm::fast);
    BOOST_CHECK(solve(100'000, {.repair = repair_1994}).algorithm == Algorithm::custom);
}

BOOST_AUTO_TEST_CASE(a_solver_can_be_moved) {
    Solver first(Problem{8});
    const Placement solution = first.next().placement;
    Solver second = std::move(first);
    const Result result = second.next();
    BOOST_CHECK(solves(8, result));
    BOOST_CHECK(result.placement != solution);
}

BOOST_AUTO_TEST_CASE(the_memory_estimate_holds_up_to_the_largest_board) {
    constexpr Index n = std::numeric_limits<Index>::max();
    const std::uint64_t bytes = memory_needed(Problem{n}, {.algorithm = Algorithm::qs4});
    BOOST_TEST(bytes / n == 8U);
    BOOST_TEST(memory_needed(Problem{n}, {.algorithm = Algorithm::construct}) / n == 4U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
