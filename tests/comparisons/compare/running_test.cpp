#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <map>
#include <set>
#include <thread>

#include <boost/test/unit_test.hpp>

#include "compare/benchmarks/subjects.hpp"
#include "compare/experiments/instances.hpp"
#include "compare/experiments/plan.hpp"
#include "compare/solvers/solvers.hpp"
#include "support.hpp"

namespace qs::compare::test {
namespace {

using Solve = std::function<Answer(Trial&)>;

constexpr Limits ample{.seconds = 60};
constexpr Limits brief{.seconds = 0.05};

Record run_on_four(const Solve& solve, Limits limits = ample) {
    return run_isolated({.n = 4, .limits = limits}, {"test", "", solve}, empty_board);
}

Record run_outside(const std::string& command, Limits limits = ample) {
    return run_isolated({.n = 4, .limits = limits}, outside_solver("test=" + command), empty_board);
}

Solve answering(const Answer& answer) {
    return [answer](Trial&) { return answer; };
}

// Gives up on the sizes that it is told to lose.
Plan climbing_plan(const std::set<Index>& lost, unsigned int patience) {
    const Solver solver{"climber", "", [lost](Trial& trial) {
                            if (lost.contains(trial.run.n) && trial.run.seed < 3) return Answer{};
                            return solve_in_core(trial, {});
                        }};
    return make_plan({.solvers = {"climber"},
                      .sizes = {4, 5, 6, 7, 8, 9},
                      .seeds = {1, 2, 3},
                      .time_limit = 60,
                      .patience = patience},
                     {solver});
}

std::multiset<RunKey> keys_in(const Plan& plan) {
    std::multiset<RunKey> keys;
    for (const Series& series : plan) {
        for (const Run& run : series.runs) keys.insert(key_of(run));
    }
    return keys;
}

// A sanitizer's allocator aborts where it would have to throw. Its terabytes of shadow give it
// away.
bool memory_limits_work(boost::unit_test::test_unit_id /*unit*/) {
    return std::stoull(read_file("/proc/self/statm")) < (1ULL << 26U);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(running, TemporaryFolder)

BOOST_AUTO_TEST_CASE(a_record_names_the_search_that_ran) {
    const auto search_of = [](const std::string& wanted, const Problem& problem) {
        const std::vector<Solver> solvers = built_in_solvers();
        const auto solver = std::find_if(solvers.begin(), solvers.end(),
                                         [&](const Solver& each) { return each.name == wanted; });
        const auto instance = [&problem](const Run& /*run*/) {
            return Instance{.problem = problem};
        };
        return run_isolated({.n = problem.n, .limits = ample}, *solver, instance).search;
    };
    const Problem pinned{.n = 200, .placed = {{0, 70}}};
    BOOST_TEST(search_of("qs1", pinned) == "qs1");
    BOOST_TEST(search_of("qs1", {.n = 200, .blocked = {{0, 70}}}) == "completion");
    BOOST_TEST(search_of("core-fast", pinned) == "completion");
    BOOST_TEST(search_of("1994+1994", pinned) == "custom");
}

BOOST_AUTO_TEST_CASE(only_a_verified_solution_counts) {
    const Record good = run_on_four(answering({Status::solved, {1, 3, 0, 2}, {{"nodes", 7}}}));
    BOOST_TEST(name(good.outcome) == "solved");
    BOOST_TEST(good.count("nodes") == 7U);
    for (const Answer& answer : {Answer{Status::solved, {0, 1, 2, 3}}, Answer{Status::solved, {0}},
                                 Answer{Status::unsolvable}}) {
        const Record bad = run_on_four(answering(answer));
        BOOST_TEST(name(bad.outcome) == "wrong");
        BOOST_TEST(!bad.message.empty());
    }
    BOOST_TEST(name(run_on_four(answering({})).outcome) == "gave-up");
}

BOOST_AUTO_TEST_CASE(side_constraints_are_verified_too) {
    const Solver ignoring{"test", "", [](Trial& trial) { return solve_in_core(trial, {}); }};
    const Record record =
        run_isolated({.n = 100, .limits = ample}, ignoring, side_constrained_board);
    BOOST_TEST(name(record.outcome) == "wrong");
    BOOST_TEST(has(record.message, "side constraint"));
}

BOOST_AUTO_TEST_CASE(a_model_that_is_no_board_is_verified_and_names_its_search) {
    const Plan plan = plan_benchmarks({.experiments = {"bench-families/magic-square"},
                                       .solvers = {"qs"},
                                       .sizes = {30},
                                       .time_limit = ample.seconds});
    const auto run = [&series = plan.front()](const Solver& solver) {
        return run_isolated(series.runs.front(), solver, series.make_instance);
    };
    const Record ours = run(plan.front().solver);
    BOOST_TEST(name(ours.outcome) == "solved");
    BOOST_TEST(ours.search == "swap search");
    const Record wrong = run({"test", "", answering({Status::solved, Placement(900, 1)})});
    BOOST_TEST(name(wrong.outcome) == "wrong");
}

BOOST_AUTO_TEST_CASE(a_crash_is_one_outcome) {
    const Record killed = run_on_four([](Trial&) -> Answer {
        std::fputs("last words\n", stderr);
        std::abort();
    });
    BOOST_TEST(name(killed.outcome) == "crashed");
    BOOST_TEST((has(killed.message, "signal 6") && has(killed.message, "last words")));
    const Record thrown = run_on_four([](Trial&) -> Answer { throw std::logic_error("oh \xff"); });
    BOOST_TEST((thrown.outcome == Outcome::crashed && has(thrown.message, "oh")));
}

BOOST_AUTO_TEST_CASE(a_hang_is_killed_and_a_late_solution_is_not_counted) {
    const Record hung = run_on_four(
        [](Trial&) -> Answer {
            for (;;) ::pause();
        },
        brief);
    BOOST_TEST(name(hung.outcome) == "timed-out");
    BOOST_TEST(hung.seconds >= brief.seconds);
    const auto late = [](Trial& trial) {
        while (!trial.out_of_time()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return Answer{Status::solved, {1, 3, 0, 2}};
    };
    BOOST_TEST(name(run_on_four(late, brief).outcome) == "timed-out");
}

BOOST_AUTO_TEST_CASE(the_time_limit_leaves_out_what_a_solver_prepares) {
    const auto slow_to_begin = [](Trial& trial) {
        trial.hold_clock();
        std::this_thread::sleep_for(std::chrono::milliseconds(700));
        trial.start_clock();
        return Answer{Status::solved, {1, 3, 0, 2}};
    };
    BOOST_TEST(name(run_on_four(slow_to_begin, {.seconds = 0.3}).outcome) == "solved");
}

BOOST_AUTO_TEST_CASE(benchmarks_run_only_if_named_and_take_turns) {
    for (const Series& series : make_plan({}, built_in_solvers())) {
        BOOST_TEST(!is_benchmark(series.runs.front().experiment));
    }
    Names turns;
    for (const Series& series :
         make_plan({.experiments = {"bench-schedule/zigzag"}, .seeds = {1, 2}}, {})) {
        for (const Run& run : series.runs) turns.push_back(run.solver + std::to_string(run.seed));
    }
    BOOST_TEST((turns == Names{"gecode1", "qs1", "gecode2", "qs2"}));
}

BOOST_AUTO_TEST_CASE(memory_is_measured_and_limited,
                     *boost::unit_test::precondition(memory_limits_work)) {
    const auto hungry = [](Trial&) {
        const std::vector<char> block(64U << 20U, 1);
        const auto length = ::strnlen(block.data(), block.size());
        return Answer{Status::solved, {1, 3, 0, 2}, {{"length", length}}};
    };
    BOOST_TEST(name(run_on_four(hungry, {60, 32}).outcome) == "out-of-memory");
    const Record fed = run_on_four(hungry, {60, 128});
    BOOST_TEST(name(fed.outcome) == "solved");
    BOOST_TEST(fed.start_kibibytes > 0U);
    BOOST_TEST(fed.peak_kibibytes - fed.start_kibibytes >= 63U * 1024);
}

BOOST_AUTO_TEST_CASE(an_outside_command_is_a_solver) {
    BOOST_TEST(name(run_outside("test {n}-{seed}-{n} = 4-1-4 && echo 1 3 0 2").outcome) ==
               "solved");
    BOOST_TEST(name(run_outside("echo 'q = [2, 4, 1, 3];'").outcome) == "solved");
    BOOST_TEST(name(run_outside("true").outcome) == "gave-up");
    for (const char* command : {"echo 0 1 2 3", "echo 1 3 0", "echo 1 3 0 9", "echo sorry"}) {
        BOOST_TEST(name(run_outside(command).outcome) == "wrong", command);
    }
    const Record failed = run_outside("echo 1 3 0 2; echo no licence >&2; exit 7");
    BOOST_TEST(name(failed.outcome) == "crashed");
    BOOST_TEST(failed.message == "exit status 7: no licence");
}

BOOST_AUTO_TEST_CASE(a_command_names_its_exit_codes_and_hands_in_counts) {
    const std::string printing =
        "echo 1 3 0 2; echo '%%%mzn-stat: failures=0'; echo '%%%mzn-stat: time=0.5'; exit ";
    const Record record = run_on_four(outside_solver("test=" + printing + "10", {10, 30}).solve);
    BOOST_TEST(name(record.outcome) == "solved");
    BOOST_TEST((record.counts == Counts{{"failures", 0}}));
    BOOST_TEST(run_on_four(outside_solver("test=" + printing + "0", {10}).solve).message ==
               "exit status 0");
    BOOST_TEST(
        has(run_outside("echo UNSATISFIABLE").message, "calls a solvable problem unsolvable"));
}

BOOST_AUTO_TEST_CASE(a_command_gets_the_instance_as_a_file) {
    const auto copies = (folder / "copies").string();
    const Solver solver = outside_solver(
        "test=limit=own; (cat {instance} '{facts}'; echo {limit} ${limit}; pwd -P) >'" + copies +
        "'");
    const auto instance = [](const Run& /*run*/) {
        return Instance{.problem = {.n = 4, .placed = {{0, 1}}, .blocked = {{2, 3}}}};
    };
    BOOST_TEST(name(run_isolated({.n = 4, .limits = ample}, solver, instance).outcome) ==
               "gave-up");
    BOOST_TEST(read_file(copies) == R"({"n":4,"model":"queens","given":[[0,1]],"blocked":[[2,3]]})"
                                    "\nsize(4).\ngiven(0,1).\nblocked(2,3).\n60 own\n" +
                                        std::filesystem::current_path().string() + '\n');
}

BOOST_AUTO_TEST_CASE(a_limit_in_cpu_time_does_not_count_waiting) {
    const auto outcome_on = [](Clock clock, double cpu_needed) {
        // It gets a quarter of a processor.
        const auto slowed = [=](Trial& trial) {
            for (double due = 0; due < cpu_needed; due += 0.01) {
                while (trial.cpu_seconds() < due) {
                }
                std::this_thread::sleep_for(std::chrono::milliseconds(30));
            }
            return Answer{Status::solved, {1, 3, 0, 2}};
        };
        const Run run{.n = 4, .limits = {.seconds = 0.4}, .clock = clock};
        return name(run_isolated(run, {"test", "", slowed}, empty_board).outcome);
    };
    BOOST_TEST(outcome_on(Clock::cpu, 0.25) == "solved");
    BOOST_TEST(outcome_on(Clock::wall, 0.25) == "timed-out");
    BOOST_TEST(outcome_on(Clock::cpu, 1e9) == "timed-out");
    const Run run{.n = 4, .limits = brief, .clock = Clock::cpu};
    BOOST_TEST(name(run_isolated(run, outside_solver("test=sleep 600"), empty_board).outcome) ==
               "timed-out");
}

BOOST_AUTO_TEST_CASE(the_ensemble_has_different_boards) {
    constexpr Index n = 10;
    std::set<Index> firsts;
    std::set<std::pair<Index, Index>> pairs;
    for (Index seed = 1; seed <= n * (n - 3); ++seed) {
        const auto given = opened_board({.n = n, .seed = seed}).problem.placed;
        const auto [least, most] = std::minmax(given.at(0).column, given.at(1).column);
        BOOST_TEST((most - least > 1 && most < n));
        if (seed <= n) firsts.insert(given[0].column);
        pairs.emplace(given[0].column, given[1].column);
    }
    BOOST_TEST(firsts.size() == n);
    BOOST_TEST(pairs.size() == n * (n - 3));
}

BOOST_AUTO_TEST_CASE(min_conflicts_keeps_given_queens_and_takes_few_moves) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Run run{.n = 2'000, .seed = seed, .limits = ample};
        const Record record = run_isolated(run, core_solver_named("min-conflicts"), opened_board);
        BOOST_TEST(name(record.outcome) == "solved");
        BOOST_TEST(record.count("moves") < 500U);
    }
}

BOOST_AUTO_TEST_CASE(a_campaign_has_one_limit_for_each_table_and_enough_samples) {
    for (const Extent extent : {Extent::quick, Extent::reference}) {
        std::map<std::pair<std::string, Index>, std::set<double>> limits;
        for (const Series& series : make_plan({.extent = extent}, built_in_solvers())) {
            for (const Run& run : series.runs) {
                limits[{run.experiment, run.experiment.starts_with("anytime") ? run.parameter : 0}]
                    .insert(run.limits.seconds);
            }
            const Run& first = series.runs.front();
            BOOST_TEST((first.clock == Clock::cpu));
            if (first.experiment != "growth") continue;
            BOOST_TEST(std::ranges::count(series.runs, first.n, &Run::n) >= 30);
        }
        for (const auto& [table, seconds] : limits) BOOST_TEST(seconds.size() == 1U, table.first);
    }
}

BOOST_AUTO_TEST_CASE(no_process_outlives_its_run) {
    const auto mark = folder / "survived";
    const Record record = run_outside("(sleep 0.6; touch '" + mark.string() + "') & wait", brief);
    BOOST_TEST(name(record.outcome) == "timed-out");
    std::this_thread::sleep_for(std::chrono::milliseconds(600));
    BOOST_TEST(!std::filesystem::exists(mark));
}

BOOST_AUTO_TEST_CASE(a_solver_climbs_until_it_keeps_losing) {
    const auto largest_tried = [&](unsigned int patience) {
        const auto path = folder / std::to_string(patience);
        ResultsFile file(path);
        run_campaign(climbing_plan({5, 7, 8}, patience), file);
        return read_results({path}).records.back().run.n;
    };
    BOOST_TEST(largest_tried(1) == 5U);
    BOOST_TEST(largest_tried(2) == 8U);
    BOOST_TEST(largest_tried(0) == 9U);
}

BOOST_AUTO_TEST_CASE(a_campaign_resumes_from_any_point) {
    const Plan plan = climbing_plan({5, 6}, 2);
    const auto complete = [&](const std::string& start) {
        const auto path = write("runs", start);
        ResultsFile file(path);
        const CampaignSummary summary = run_campaign(plan, file);
        return std::pair(read_file(path), summary.resumed);
    };
    const std::string whole = complete("").first;
    for (std::size_t length = 100; length + 1 < whole.size(); length += 250) {
        const std::string kept = whole.substr(0, whole.rfind('\n', length) + 1);
        const auto [text, resumed] = complete(whole.substr(0, length));
        BOOST_TEST(text.starts_with(kept));
        BOOST_TEST(resumed == static_cast<std::size_t>(std::count(kept.begin(), kept.end(), '\n')));
        BOOST_TEST(std::count(text.begin(), text.end(), '\n') == 9);
        BOOST_TEST(read_results({folder / "runs"}).records.size() == 9U);
    }
}

BOOST_AUTO_TEST_CASE(the_shards_hold_each_run_once) {
    const Plan plan = make_plan({}, built_in_solvers());
    for (const std::size_t count : {2, 7}) {
        std::multiset<RunKey> keys;
        for (std::size_t index = 1; index <= count; ++index) {
            std::multiset<RunKey> own = keys_in(shard_of(plan, {index, count}));
            BOOST_TEST(!own.empty());
            keys.merge(own);
        }
        BOOST_TEST((keys == keys_in(plan)));
    }
}

BOOST_AUTO_TEST_CASE(every_solver_that_an_experiment_names_exists) {
    for (const Extent extent : {Extent::quick, Extent::reference, Extent::full}) {
        for (const Experiment& experiment : all_experiments(extent)) {
            std::size_t named = 0;
            for (const Lineup& lineup : experiment.lineups) named += lineup.solvers.size();
            const Request request{.extent = extent, .experiments = {experiment.name}, .seeds = {1}};
            BOOST_TEST(make_plan(request, built_in_solvers()).size() == named, experiment.name);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::compare::test
