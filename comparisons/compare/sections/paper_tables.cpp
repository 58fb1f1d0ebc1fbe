// The tables of Sosič and Gu's papers, with their values where we have them.

#include <array>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "compare/sections/columns.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

constexpr double published_collisions = 0.53;

Measure per_queen(const std::string& counter) {
    return [counter](const Record& record) { return count_of(counter)(record) / record.run.n; };
}

std::string mean_and_range(const Runs& runs, const std::string& counter) {
    const Measure measure = count_of(counter);
    return fmt::format("{} ({} to {})", number_text(runs.mean(measure)),
                       number_text(runs.quantile(measure, 0)),
                       number_text(runs.quantile(measure, 1)));
}

void add_random_permutations(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    const double limit = 2 - 4 / std::numbers::e;
    const Measure collisions = per_queen("initial_collisions");
    const Measure fullest = count_of("fullest_diagonal");
    Table table{
        "random-permutations",
        {"n", "runs", "mean collisions / n", "least to most", "fullest diagonal: fewest", "most"}};
    const auto sizes = runs.by_size();
    for (const auto& [n, of_size] : sizes) {
        table.rows.push_back(
            {whole_text(n), std::to_string(of_size.size()), number_text(of_size.mean(collisions)),
             number_text(of_size.quantile(collisions, 0)) + " to " +
                 number_text(of_size.quantile(collisions, 1)),
             number_text(of_size.quantile(fullest, 0)), number_text(of_size.quantile(fullest, 1))});
    }
    document.heading("A random permutation", 3);
    if (document.is_full()) document.add(std::move(table));
    const Observation mean = sizes.rbegin()->second.mean(collisions);
    if (mean.censored) return;
    document.say(fmt::format(
        "At n = {} it has a mean of {:.4f} n collisions, which {} the {} n that the papers report; "
        "we "
        "do not know for which sizes. The exact limit is (2 − 4/e) n = {:.4f} n.",
        whole_text(sizes.rbegin()->first), mean.value,
        std::abs(mean.value - published_collisions) <= 0.005 ? "rounds to" : "does not round to",
        published_collisions, limit));
}

void add_counter_table(Document& document, const std::string& title, const std::string& counter,
                       const Runs& runs) {
    if (runs.empty()) return;
    document.heading(title, 3);
    document.add(table_by_size(counter, runs,
                               [&](const Runs& cell) { return mean_and_range(cell, counter); }));
}

void add_rows_placed_1994(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    // The mean, the least and the most in table II of the 1994 paper, over 10 runs.
    const std::map<Index, std::array<double, 3>> published{
        {100, {91, 84, 97}},
        {1'000, {979, 959, 990}},
        {10'000, {9'969, 9'919, 9'990}},
        {100'000, {99'977, 99'964, 99'988}},
        {1'000'000, {999'975, 999'946, 999'987}}};
    Table table{"rows-placed-1994", {"n", "ours", "published"}};
    std::vector<Index> inside;
    std::vector<Index> outside;
    std::size_t above = 0;
    for (const auto& [n, of_size] : runs.by_size()) {
        Row& row = table.rows.emplace_back(
            Row{whole_text(n), mean_and_range(of_size, "rows_placed"), "–"});
        if (!published.contains(n)) continue;
        const auto [their_mean, least, most] = published.at(n);
        row.back() = fmt::format("{} ({} to {})", whole_text(their_mean), whole_text(least),
                                 whole_text(most));
        const Observation mean = of_size.mean(count_of("rows_placed"));
        if (mean.censored) continue;
        if (mean.value > their_mean) ++above;
        (mean.value >= least && mean.value <= most ? inside : outside).push_back(n);
    }
    document.heading("Rows placed in 3.08 n draws (1994, table II)", 3);
    document.add(std::move(table));
    document.say(fmt::format(
        "Our mean lies within the published range at {}{}, and above the published mean at {} of "
        "these {} sizes. The published figures are from 10 runs with another random generator, and "
        "our shuffled pool wastes fewer of the draws.",
        sizes_text(inside), outside.empty() ? "" : ", outside it at " + sizes_text(outside), above,
        inside.size() + outside.size()));
}

void add_draws(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    Table table = table_by_size("draws", runs, [](const Runs& cell) {
        return number_text(cell.mean([](const Record& record) {
            const auto starts = std::max<std::uint64_t>(record.count("permutations"), 1);
            return per_queen("draws")(record) / static_cast<double>(starts);
        }));
    });
    document.heading("Draws a queen in each start", 3);
    document.add(std::move(table));
    document.say(
        "The 1994 paper allows its start 3.08 draws a queen. Two things lower our figure. Our "
        "starts go round a shuffled pool, so a row never draws a "
        "column twice. And they stop drawing c rows before the end, where draws fail most often, "
        "which on a small board is a large share of the rows.");
}

// Each curve begins where the start ends, and ends at the last collision.
void add_collisions(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    const auto [n, largest] = *runs.by_size().rbegin();
    Panel panel{
        "Collisions over time, n = " + whole_text(n), {clock_text(runs) + " (s)"}, {"collisions"}};
    for (const Runs& own : by_solver(largest)) {
        Curve& curve =
            panel.curves.emplace_back(Curve{replaced(own.front().run.solver, "traced-qs", "QS"),
                                            3 * panel.curves.size(), Curve::Shape::line});
        for (const auto& [seconds, collisions] : own.front().course)
            curve.points.push_back({seconds, static_cast<double>(collisions)});
    }
    document.add(Plot{"collisions", panel.title, {panel}});
    document.say(
        "The plot shows one run of each. A curve begins where the start ends and the repair "
        "begins.");
}

// At the largest size that all of them ran.
void add_overview(Document& document, const Runs& runs) {
    const auto common =
        sizes_where(runs, [&](const Runs& cell) { return cell.solvers() == runs.solvers(); });
    if (common.empty()) return;
    const auto mean = [](const std::string& counter) {
        return [counter](const Runs& row) { return whole_text(row.mean(count_of(counter)).value); };
    };
    const Runs finished = runs.of_size(common.back()).with(Outcome::solved);
    document.add(table_of("overview", by_solver(finished),
                          {solver_column("n = " + whole_text(common.back())),
                           {"permutations", mean_text("permutations")},
                           {"collisions at the start", mean("initial_collisions")},
                           {"swaps tested", mean("swaps_tested")},
                           {"swaps made", mean("swaps_made")}}));
}

// The papers' two records, beside the scaling runs that come nearest.
std::string published_times(const Runs& scaling) {
    std::string text =
        "The papers ran QS1 to n = 500,000, and QS4 to n = 3,000,000 in under a minute on an IBM "
        "RS/6000. Times on machines so far apart differ for that reason first. ";
    const Runs qs1 = scaling.of_solver("core-qs1").with(Outcome::solved);
    if (!qs1.empty()) {
        text += fmt::format("Within its time limit our QS1 reached n = {}. ",
                            whole_text(qs1.by_size().rbegin()->first));
    }
    if (const Runs qs4 = scaling.of_solver("core-qs4").of_size(3'000'000); !qs4.empty()) {
        text += fmt::format("Our QS4 takes {} at n = 3,000,000.", median_time_text(qs4));
    }
    return text;
}

}  // namespace

void add_paper_tables(Document& document, const Runs& all) {
    const Runs runs = all.of_experiment("tables");
    const Runs traced = all.of_experiment("collisions");
    if (runs.empty() && traced.empty()) return;
    document.heading("The papers' tables");
    document.say(
        "We know Sosič and Gu's papers from summaries and third-party accounts, so a figure is "
        "marked "
        "as published only at the sizes for which we have it. Counts are means, with the least and "
        "the greatest in brackets." +
        (runs.empty() ? "" : " Runs at each size: " + runs_a_size_text(runs) + "."));
    add_collisions(document, traced);
    const Runs four = runs.of_solvers(published_core_names());
    add_overview(document, four);
    add_random_permutations(document, runs.of_solver("random-permutation"));
    add_rows_placed_1994(document, runs.of_solver("1994+1994"));
    if (four.empty() || !document.is_full()) return;
    add_counter_table(document, "Permutations needed", "permutations", four);
    add_counter_table(document, "Swaps tested", "swaps_tested", four);
    add_counter_table(document, "Swaps made", "swaps_made", four);
    const Runs last_two = runs.of_solvers({"core-qs3", "core-qs4"});
    add_counter_table(document, "Rows placed free of conflict", "rows_placed", last_two);
    add_draws(document, last_two);
    document.heading("Median time", 3);
    document.add(table_by_size("time-of-the-four", four, median_time_text));
    document.say(published_times(all.of_experiment("scaling")));
}

}  // namespace qs::compare
