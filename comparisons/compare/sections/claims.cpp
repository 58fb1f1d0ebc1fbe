// What the papers claim about their constants, their parts and the closed form.

#include <cmath>

#include <fmt/core.h>

#include "compare/sections/columns.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

// A row for each solver and size, and a column for each value of the parameter.
Table table_by_parameter(std::string id, const std::string& parameter, const Runs& runs,
                         const CellText& cell) {
    std::vector<Column> columns{solver_column("solver"), size_column()};
    for (const auto& group : runs.by_parameter()) {
        const auto of_value = [&cell, value = group.first](const Runs& row) {
            return cell_or_dash(row.by_parameter()[value], cell);
        };
        columns.push_back({parameter + " = " + whole_text(group.first), of_value});
    }
    const auto row_of = [](const Record& record) {
        return std::pair(record.run.solver, record.run.n);
    };
    return table_of(std::move(id), runs.split(row_of), columns);
}

// Whether some seed's search went differently under two values of the parameter.
bool parameter_matters(const Runs& runs) {
    std::map<std::uint64_t, Counts> by_seed;
    return std::ranges::any_of(runs, [&](const Record& record) {
        return by_seed.try_emplace(record.run.seed, record.counts).first->second != record.counts;
    });
}

std::string c2_finding(const Runs& runs) {
    const auto comparable = [](const Runs& cell) {
        return cell.by_parameter().size() > 1 && cell.unfinished().empty();
    };
    const auto matters = sizes_where(
        runs, [&](const Runs& cell) { return comparable(cell) && parameter_matters(cell); });
    const auto idle = sizes_where(
        runs, [&](const Runs& cell) { return comparable(cell) && !parameter_matters(cell); });
    const bool holds = !idle.empty() && (matters.empty() || matters.back() < idle.back());
    return fmt::format(
        "C2 changed the search of some seed at {}, and of no seed at {}. These runs {} the claim.",
        sizes_text(matters), sizes_text(idle), holds ? "support" : "do not support");
}

void add_c2(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    document.heading("C2 matters only for small n", 3);
    document.say(
        "QS2 restarts after C2 × n swaps tested, and the papers set C2 = 32. Mean swaps tested, "
        "with the mean number of permutations in brackets:");
    document.add(table_by_parameter("c2", "C2", runs, [](const Runs& cell) {
        return mean_text("swaps_tested")(cell) + " (" + mean_text("permutations")(cell) + ")";
    }));
    document.say(c2_finding(runs));
}

std::string c_finding(const std::string& solver, const Runs& runs) {
    const auto values = runs.by_parameter();
    const auto by_work = [](const auto& one, const auto& other) {
        return is_less(one.second.median(steps_of), other.second.median(steps_of));
    };
    const auto [best, worst] = std::minmax_element(values.begin(), values.end(), by_work);
    const Observation least = best->second.median(steps_of);
    const Observation most = worst->second.median(steps_of);
    if (least.censored || least.value <= 0) return "";
    return fmt::format("At n = {}, {} works least with c = {}, and {} times as much with c = {}. ",
                       whole_text(runs.front().run.n), solver, whole_text(best->first),
                       number_text({most.value / least.value, most.censored}),
                       whole_text(worst->first));
}

void add_c(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    document.heading("The effect of c", 3);
    document.say(
        "QS3 and QS4 place the last c rows at random; the papers' c rises from 8 at n = 10 to 100 "
        "at n = 1,000,000. Our start also ends at a row for which it draws no free column, so the "
        "smallest values can give the same search. Median draws + swaps tested:");
    document.add(table_by_parameter("c", "c", runs, [](const Runs& cell) {
        return number_text(cell.median(count_of("draws"))) + " + " +
               number_text(cell.median(count_of("swaps_tested")));
    }));
    std::string findings;
    for (const std::string& solver : runs.solvers()) {
        for (const auto& size : runs.of_solver(solver).by_size()) {
            findings += c_finding(solver, size.second);
        }
    }
    document.say(findings);
}

void add_pairs(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    const auto sizes = runs.by_size();
    std::vector<Column> columns{solver_column("start+repair")};
    for (const auto& size : sizes) {
        columns.push_back(
            at_size(size.first, "time, n = " + whole_text(size.first), median_time_text));
        columns.push_back(at_size(size.first, "steps", median_text(steps_of)));
    }
    const auto pairs = runs.split([](const Record& record) { return record.run.solver; });
    document.heading("Each start with each repair", 3);
    document.say(
        "Parts are named after the algorithm that brought them in: QS1 is random+qs1, QS2 is "
        "random+qs2, QS3 is qs3+qs2, and QS4 is qs3+qs4. The figures are medians.");
    document.add(table_of("pairs", pairs, columns));
    const Runs& largest = sizes.rbegin()->second;
    const Observation best = best_median(largest, steps_of);
    Names winners = largest.solvers();
    std::erase_if(winners, [&](const std::string& pair) {
        return is_less(best, largest.of_solver(pair).median(steps_of));
    });
    if (best.censored) return;
    document.say(fmt::format("At n = {} the fewest steps are those of {}.",
                             whole_text(sizes.rbegin()->first), listed(winners)));
}

// "variety-closed-form" counts the solutions of "closed-form".
std::string method_name(const std::string& solver) { return solver.substr(solver.find('-') + 1); }

void add_variety(Document& document, const Runs& all_runs) {
    if (all_runs.empty()) return;
    Table table = table_by_size("variety", all_runs, mean_text("distinct"));
    for (std::string& column : table.header) column = method_name(column);
    table.header.insert(table.header.begin() + 1, {"all solutions", "tries", "uniform sampler"});
    auto row = table.rows.begin();
    std::string finding;
    for (const auto& [n, runs] : all_runs.by_size()) {
        const double total = runs.quantile(count_of("all_solutions"), 0).value;
        const double tries = total * runs.front().run.parameter;
        const double uniform = total > 0 ? total * (1 - std::pow(1 - 1 / total, tries)) : 0;
        row->insert(row->begin() + 1, {whole_text(total), whole_text(tries), whole_text(uniform)});
        ++row;
        Names reached;
        for (const Record& record : runs.with(Outcome::measured)) {
            reached.push_back(whole_text(count_of("distinct")(record)) + " by " +
                              method_name(record.run.solver));
        }
        if (reached.empty()) continue;
        finding = fmt::format("Of the {} solutions at n = {}, the number reached is {}.",
                              whole_text(total), n, listed(reached));
    }
    document.heading("How restricted the closed form is", 3);
    document.say(
        "Each method solves the board from many seeds, and the table counts the different "
        "solutions. The uniform column is what as many draws from all solutions would reach.");
    document.add(std::move(table));
    document.say(finding);
}

}  // namespace

void add_claims(Document& document, const Runs& all) {
    const Names experiments{"c2", "c", "pairs", "variety"};
    const Runs runs = all.where(
        [&](const Record& record) { return contains(experiments, record.run.experiment); });
    if (runs.empty() || !document.is_full()) return;
    document.heading("The papers' claims");
    add_c2(document, runs.of_experiment("c2"));
    add_c(document, runs.of_experiment("c"));
    add_pairs(document, runs.of_experiment("pairs"));
    add_variety(document, runs.of_experiment("variety"));
}

}  // namespace qs::compare
