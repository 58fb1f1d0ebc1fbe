// The claim itself: which searches are exponential, which are not, and how far each gets.

#include <fmt/core.h>

#include "compare/sections/columns.hpp"
#include "compare/sections/laws.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

constexpr double nine_in_ten = 0.9;

// Runs that have no experiment `growth` have the empty board to show.
Runs race_of(const Runs& all) {
    const Runs growth = all.of_experiment("growth");
    return growth.empty() ? all.of_experiment("scaling") : growth;
}

std::string boards_text(const Runs& runs) {
    if (runs.front().run.experiment != "growth") {
        return "Each solver finds one solution of the empty board; qs and qs1 to qs4 run with "
               "complete = false. " +
               conditions_text(runs);
    }
    return "All solvers get the same boards, each with another pair of queens in its first two "
           "rows, "
           "and run with their default options. The dfs solvers are Gecode's DFS with different "
           "branchings. On the same Gecode model, "
           "qs4-complete is qs::QS4, and qs-complete is qs::QS, which picks its completion search "
           "for given queens. "
           "min-conflicts and core-qs4 run without Gecode, and prove nothing. " +
           conditions_text(runs);
}

Plot headline_plot(const Runs& race) {
    const Runs runs = race.of_solvers({"dfs-input-order", "dfs-input-random",
                                       "dfs-first-fail-median", "gprolog", "clingo", "cp-sat",
                                       "min-conflicts", "qs4-complete", "qs-complete", "qs4"});
    const Runs in_order = runs.of_solver("dfs-input-order");
    const Index edge = in_order.empty() ? 0 : in_order.by_size().rbegin()->first;
    const Runs small = runs.of_solvers({"dfs-input-order", "dfs-first-fail-median", "qs-complete"})
                           .where([&](const Record& record) { return record.run.n <= edge; });
    const std::string label = clock_text(runs) + " (s)";
    Panel semi_log =
        panel_by_size("Semi-log: an exponential is straight", label, small, seconds_of);
    semi_log.x.logarithmic = false;
    if (const auto growth = growth_of_time(in_order)) {
        for (const LawFit& fit : {growth->exponential, growth->power})
            semi_log.curves.push_back(law_curve(*growth, fit));
    }
    return {
        "headline",
        "Time to a first solution",
        {semi_log, panel_by_size("Log-log: a polynomial is straight", label, runs, seconds_of)}};
}

// With ≥ if no larger size was tried.
std::string size_reached(const Runs& runs, double share) {
    const Index reach = reach_of(runs, share);
    if (reach == 0) return "none";
    return (reach == runs.by_size().rbegin()->first ? "≥ " : "") + whole_text(reach);
}

std::vector<Column> reach_columns(const std::vector<Column>& further) {
    std::vector<Column> columns{
        solver_column("solver"),
        {"90% solved up to n", [](const Runs& row) { return size_reached(row, nine_in_ten); }},
        {"50%", [](const Runs& row) { return size_reached(row, most_runs); }}};
    columns.insert(columns.end(), further.begin(), further.end());
    return columns;
}

std::string input_order_finding(const Runs& runs) {
    const auto growth = growth_of_steps(runs.of_solver("dfs-input-order"));
    const LawFit* law = only_survivor(growth);
    if (law == nullptr) {
        return growth ? "For dfs-input-order, the data cannot tell an exponential from a power law."
                      : "";
    }
    const bool is_power = law->law == Law::power;
    return fmt::format(
        "Backtracking in input order on the least value is {}exponential: its nodes grow as {}. "
        "Fitted on n ≤ {}, that law is {} at n = {}, where {} is {}.",
        is_power ? "not " : "", law_text(*law), whole_text(growth->fitted_sizes.back()),
        miss_text(*growth, *law), whole_text(growth->largest_finished),
        is_power ? "an exponential" : "a power law",
        miss_text(*growth, is_power ? growth->exponential : growth->power));
}

// The exponential must be refuted, and by lying too high.
bool is_below_exponential(const std::optional<Growth>& growth) {
    return growth && !growth->exponential.survives() && growth->log_miss(growth->exponential) > 0;
}

std::string other_heuristics_finding(const Runs& runs) {
    Names tame;
    for (const std::string& solver : backtracking_names()) {
        if (is_below_exponential(growth_of_steps(runs.of_solver(solver)))) tame.push_back(solver);
    }
    if (tame.empty()) return "";
    std::string text =
        "Not all backtracking is exponential. As far as they get, the median nodes of " +
        listed(tame) + " grow more slowly than an exponential.";
    const Runs median = runs.of_solver("dfs-first-fail-median");
    if (const Runs top = median.of_size(reach_of(median, most_runs));
        !top.empty() && contains(tame, "dfs-first-fail-median")) {
        text += fmt::format(
            " At n = {}, dfs-first-fail-median takes {} with {} failures: that is the cost of "
            "propagating and cloning, not of search.",
            whole_text(top.front().run.n), short_time(top), count_text("failures")(top));
    }
    return text;
}

std::string local_search_finding(const Runs& runs) {
    Names exponents;
    for (const std::string& solver : complete_published_names()) {
        const auto growth = growth_of_steps(runs.of_solver(solver));
        if (const LawFit* law = only_survivor(growth); law != nullptr && law->law == Law::power) {
            exponents.push_back(fmt::format("n^{:.2f} for QS{}", law->slope.value, solver[2]));
        }
    }
    return exponents.empty()
               ? ""
               : "Local search is polynomial: its steps grow as " + listed(exponents) + ".";
}

std::string reach_finding(const Runs& runs) {
    const auto best_of = [&](const std::string& group, const Names& solvers) {
        std::pair<Index, std::string> best;
        for (const std::string& solver : solvers)
            best = std::max(best, {reach_of(runs.of_solver(solver), nine_in_ten), solver});
        return best.first == 0
                   ? ""
                   : fmt::format("{} ({}) up to {}", group, best.second, whole_text(best.first));
    };
    const Runs ours = runs.of_solver("qs-complete");
    if (reach_of(ours, nine_in_ten) == 0) return "";
    Names all{
        "qs::QS solves nine boards in ten up to n = " + whole_text(reach_of(ours, nine_in_ten)),
        best_of("Gecode's best search", backtracking_names()),
        best_of("the best peer", peer_names())};
    std::erase(all, "");
    return fmt::format("Within {}, {}.", time_limits_text(runs), listed(all));
}

}  // namespace

void add_growth(Document& document, const Runs& all) {
    const Runs runs = race_of(all);
    if (runs.empty()) return;
    document.heading("Exponential against polynomial");
    document.say(boards_text(runs));
    document.add(headline_plot(runs));
    document.say(fmt::format(
        "As in Hoos's empirical scaling analysis, an exponential and a power law are fitted to the "
        "medians "
        "of the smaller half of the sizes, and must predict the larger half. The 95% intervals "
        "come from a bootstrap of the runs. "
        "A law survives if its interval comes within a factor of {} of the median's at every "
        "tested size, and it misses the last median by no more than a factor of {}. Fits begin at "
        "a "
        "hundredth of the largest size, and for time where the median has doubled. Input order "
        "takes even "
        "sizes only, as odd ones differ. No law says anything of sizes beyond those tested.",
        law_tolerance, greatest_miss));
    add_laws(document, "laws", runs);
    document.say(
        "Time can bend where steps do not, since a node of Gecode's costs more on a larger board. "
        "A median "
        "leaps where a heavy tail takes half of the runs. An exponent below 1 comes from work that "
        "hardly grows with n.");
    for (const auto finding :
         {input_order_finding, other_heuristics_finding, local_search_finding, reach_finding}) {
        document.find(finding(runs));
    }
}

void add_race(Document& document, const Runs& all) {
    const Runs runs = all.of_experiment("growth");
    if (runs.empty()) return;
    document.heading("Search or overhead", 3);
    document.say(
        "Many failures mean search. A long time with few means overhead. A peer's nodes and "
        "failures are its decisions and conflicts.");
    document.add(
        table_of("race", by_solver(runs),
                 reach_columns({at_size(30, "n = 30", short_time),
                                at_size(30, "failures", count_text("failures")),
                                at_size(1'000, "n = 1,000", short_time),
                                at_size(1'000, "failures", count_text("failures")),
                                at_size(1'000, "nodes", count_text("nodes")),
                                at_size(1'000, "swaps tested", count_text("swaps_tested"))})));
    if (!document.is_full()) return;
    document.add(plot_by_size(
        "growth-steps", "Work to a first solution", "steps",
        runs.of_solvers(
            joined({backtracking_names(), complete_published_names(), {"min-conflicts"}})),
        steps_of));
    for (const Runs& own : by_solver(runs)) {
        document.heading(own.front().run.solver, 4);
        document.add(table_of("growth-" + std::to_string(document.tables().size()), by_case(own),
                              {size_column(),
                               {"time", median_time_text},
                               {"failures", count_text("failures")},
                               {"nodes", count_text("nodes")},
                               {"swaps tested", count_text("swaps_tested")},
                               {"draws", count_text("draws")}}));
    }
}

Document headline(const Runs& all) {
    const Runs race = race_of(all);
    Document document(Depth::brief, "docs/plots");
    if (race.empty()) return document;
    document.add(headline_plot(race));
    const Runs runs =
        race.of_solvers(joined({{"dfs-input-order", "dfs-first-fail-median", "min-conflicts",
                                 "qs4-complete", "qs-complete", "qs4", "core-qs4"},
                                peer_names()}));
    document.add(table_of(
        "headline", by_solver(runs),
        reach_columns({at_size(30, "n = 30", short_time), at_size(1'000, "n = 1,000", short_time),
                       at_size(1'000, "failures there", count_text("failures")),
                       at_size(100'000, "n = 100,000", short_time)})));
    document.say(boards_text(race) + " Times are medians.");
    return document;
}

}  // namespace qs::compare
