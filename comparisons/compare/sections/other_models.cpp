// Models beyond queens, objectives over time, and the strategies one by one.

#include <fmt/core.h>

#include "compare/sections/columns.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

std::string families_finding(const Runs& runs) {
    const std::vector<Runs> models = runs.split(model_name);
    std::size_t ahead = 0;
    std::size_t behind = 0;
    bool solved_any = false;
    for (const Runs& model : models) {
        Index theirs = 0;
        for (const Runs& own : by_solver(model)) {
            if (own.front().run.solver != "qs-complete")
                theirs = std::max(theirs, reach_of(own, most_runs));
        }
        const Index ours = reach_of(model.of_solver("qs-complete"), most_runs);
        ahead += ours > theirs ? 1 : 0;
        behind += ours < theirs ? 1 : 0;
        solved_any = solved_any || ours + theirs > 0;
    }
    Names rivals = runs.solvers();
    if (std::erase(rivals, "qs-complete") == 0 || rivals.empty() || !solved_any) return "";
    return fmt::format(
        "Of {} other all-different models, qs::QS gets to a larger size than {} on {}{}.",
        models.size(), listed(rivals), ahead,
        behind == 0 ? "" : fmt::format(", and is behind on {}", behind));
}

void add_families(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    document.heading("Other all-different models");
    document.say(
        "The size up to which most runs finish, and the time there. dfs is Gecode's first-fail "
        "search, "
        "which runs once, and restarts is its RBS with learnt weights. " +
        conditions_text(runs));
    document.add(table_by_model("families", runs, reach_text));
    document.find(families_finding(runs));
    if (!document.is_full()) return;
    for (const Runs& model : runs.split(model_name)) {
        document.heading(model_name(model.front()), 3);
        document.add(table_by_size("family-" + std::to_string(document.tables().size()), model,
                                   median_time_text));
    }
}

Panel objective_panel(const Runs& runs) {
    Panel panel{fmt::format("{}, n = {}", model_name(runs.front()), runs.front().run.n),
                {"limit of " + clock_text(runs) + " (s)"},
                {"% above the least cost found", false}};
    const double least = runs.quantile(count_of("objective"), 0).value;
    for (const std::string& solver : runs.solvers()) {
        Curve& curve = panel.curves.emplace_back(
            Curve{solver, style_of(solver == "qsbab" ? "qs-complete" : solver, runs)});
        for (const auto& limit : runs.of_solver(solver).by_parameter()) {
            const Runs& cell = limit.second;
            const auto excess = [&](double share) {
                return 100 * (cell.quantile(count_of("objective"), share).value / least - 1);
            };
            if (cell.median(count_of("objective")).censored) continue;
            curve.points.push_back(
                {cell.front().run.limits.seconds, excess(0.5), excess(0.25), excess(0.75)});
        }
    }
    return panel;
}

void add_anytime(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    document.heading("Objective against time");
    document.say(
        "One quadratic assignment and one travelling salesman. Each limit has runs of its own, and "
        "a "
        "curve begins where most of them have a solution. Gecode's solvers and ours are not "
        "charged "
        "for posting the model. Runs at each limit: " +
        runs_a_size_text(runs) + ".");
    Plot plot{"anytime", "Objective against time", {}};
    for (const Runs& model : runs.split(model_name)) plot.panels.push_back(objective_panel(model));
    for (const Panel& panel : plot.panels) {
        for (const Curve& curve : panel.curves) {
            if (curve.points.empty())
                document.say(fmt::format("For {}, {} mostly has no solution at any limit.",
                                         panel.title, curve.label));
        }
    }
    document.add(std::move(plot));
    if (!document.is_full()) return;
    document.add(table_of(
        "anytime", by_case(runs),
        with_solver_columns({model_column(), {"limit", time_limits_text}}, runs, objective_text)));
}

void add_strategies(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    document.heading("Each strategy alone");
    document.say(
        "qs::QS with its schedule, and with one strategy and no more than a thousandth for "
        "backtracking. "
        "A strategy gets no turn where it does not apply, or waits for another. The blocked boards "
        "are "
        "those of the phase transition. " +
        conditions_text(runs));
    const auto cell_text = [](const Runs& cell) -> std::string {
        const Runs in_turn = cell.where([](const Record& one) { return one.count("turns") > 0; });
        if (cell.front().counts.contains("turns") && in_turn.empty()) return "no turn";
        if (2 * cell.with(Outcome::gave_up).size() > cell.size()) return "gives up";
        return short_time(cell);
    };
    document.add(table_by_model("strategies", runs, cell_text, {model_column(), size_column()}));
}

}  // namespace

void add_other_models(Document& document, const Runs& all) {
    add_families(document, all.of_experiment("families"));
    add_anytime(document, all.of_experiment("anytime"));
    add_strategies(document, all.of_experiment("strategies"));
}

}  // namespace qs::compare
