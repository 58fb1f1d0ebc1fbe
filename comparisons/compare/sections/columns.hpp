// Tables, stated column by column.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "compare/sections/pieces.hpp"

namespace qs::compare {

// The cell is made from the runs of its row.
struct Column {
    std::string title;
    CellText cell;
};

inline Table table_of(std::string id, const std::vector<Runs>& rows,
                      const std::vector<Column>& columns) {
    Table table{std::move(id), {}, std::vector<Row>(rows.size())};
    for (const Column& column : columns) {
        table.header.push_back(column.title);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            table.rows[row].push_back(column.cell(rows[row]));
        }
    }
    return table;
}

// What follows the slash in the experiment's name.
inline std::string model_name(const Record& record) {
    const auto slash = record.run.experiment.find('/');
    return slash == std::string::npos ? "" : record.run.experiment.substr(slash + 1);
}

inline Runs of_models(const Runs& runs, const Names& models) {
    return runs.where([&](const Record& record) { return contains(models, model_name(record)); });
}

// A row for each model, size and parameter.
inline std::vector<Runs> by_case(const Runs& runs) {
    return runs.split([](const Record& record) {
        return std::tuple(model_name(record), record.run.n, record.run.parameter);
    });
}

// A row for each size and solver.
inline std::vector<Runs> by_size_and_solver(const Runs& runs) {
    return runs.split([](const Record& record) {
        return std::tuple(record.run.n, record.run.experiment, record.run.solver);
    });
}

// One figure from some runs, of which there is at least one.
using Statistic = std::function<Observation(const Runs&)>;
inline Statistic median_of(const Measure& measure) {
    return [=](const Runs& runs) { return runs.median(measure); };
}

// Resident memory at the peak, beyond what the process held when the solver was called.
inline double mebibytes_taken(const Record& record) {
    return std::max(mebibytes_of(record) - static_cast<double>(record.start_kibibytes) / 1024, 0.0);
}

inline double bytes_a_queen(const Record& record) {
    return mebibytes_taken(record) * (1U << 20U) / record.run.n;
}

// "8.41×", with > or < if one side is only a lower bound, or a dash if nothing is known.
inline std::string ratio_text(const Runs& above, const Runs& below, const Statistic& statistic) {
    if (above.empty() || below.empty()) return "–";
    const Observation top = statistic(above);
    const Observation bottom = statistic(below);
    if ((top.censored && bottom.censored) || bottom.value <= 0) return "–";
    return (bottom.censored ? "< " : "") + number_text({top.value / bottom.value, top.censored}) +
           "×";
}

inline Column model_column(const std::string& title = "model") {
    return {title, [](const Runs& row) { return model_name(row.front()); }};
}

inline Column size_column() {
    return {"n", [](const Runs& row) {
                return row.by_size().size() > 1 ? "all" : whole_text(row.front().run.n);
            }};
}

inline Column solver_column(const std::string& title) {
    return {title, [](const Runs& row) { return row.front().run.solver; }};
}

// These show the runs of the solvers that they name, or a dash where there are none.
inline Column column_of(const std::string& title, const std::string& solver,
                        const CellText& cell = median_time_text) {
    return {title, [=](const Runs& row) { return cell_or_dash(row.of_solver(solver), cell); }};
}

inline Column ratio_column(const std::string& title, const std::string& above,
                           const std::string& below,
                           const Statistic& statistic = median_of(seconds_of)) {
    return {title, [=](const Runs& row) {
                return ratio_text(row.of_solver(above), row.of_solver(below), statistic);
            }};
}

inline CellText median_text(const Measure& measure) {
    return [=](const Runs& runs) { return number_text(runs.median(measure)); };
}

// The leading columns, and then one for each solver of the runs.
inline std::vector<Column> with_solver_columns(std::vector<Column> columns, const Runs& runs,
                                               const CellText& cell) {
    for (const std::string& solver : runs.solvers())
        columns.push_back(column_of(solver, solver, cell));
    return columns;
}

// A row for each of the runs' models, or experiments, and a column for each solver.
inline Table table_by_model(std::string id, const Runs& runs, const CellText& cell,
                            std::vector<Column> columns = {model_column()}) {
    return table_of(std::move(id),
                    runs.split([](const Record& record) { return record.run.experiment; }),
                    with_solver_columns(std::move(columns), runs, cell));
}

inline std::vector<Runs> by_solver(const Runs& runs) {
    return runs.split([](const Record& record) {
        return std::pair(usual_place(record.run.solver), record.run.solver);
    });
}

inline Column at_size(Index n, const std::string& title, const CellText& cell) {
    return {title, [=](const Runs& row) { return cell_or_dash(row.of_size(n), cell); }};
}

// "1,000 (360 ms)": the largest size up to which most runs finished, and the median time there. Any
// sizes that were won beyond a lost one follow.
inline std::string reach_text(const Runs& runs) {
    const Index reach = reach_of(runs, most_runs);
    std::string text =
        reach == 0 ? "none" : whole_text(reach) + " (" + short_time(runs.of_size(reach)) + ")";
    const auto later =
        sizes_where(runs, [&](const Runs& cell) { return reach_of(cell, most_runs) > reach; });
    if (later.empty()) return text;
    return text + "; again at " + whole_text(later.front()) +
           (later.size() > 1 ? " and, last, " + whole_text(later.back()) : "");
}

// A row for each size and a column for each solver.
inline Table table_by_size(std::string id, const Runs& runs, const CellText& cell) {
    return table_of(std::move(id), runs.split([](const Record& record) { return record.run.n; }),
                    with_solver_columns({size_column()}, runs, cell));
}

}  // namespace qs::compare
