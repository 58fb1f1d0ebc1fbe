#include "compare/sections/columns.hpp"

#include <utility>

namespace qs::compare {

Table table_of(std::string id, const std::vector<Runs>& rows, const std::vector<Column>& columns) {
    Table table{std::move(id), {}, std::vector<Row>(rows.size())};
    for (const Column& column : columns) {
        table.header.push_back(column.title);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            table.rows[row].push_back(column.cell(rows[row]));
        }
    }
    return table;
}

Table table_by_size(std::string id, const Runs& runs, const CellText& cell) {
    std::vector<Column> columns{size_column()};
    for (const std::string& solver : runs.solvers())
        columns.push_back(column_of(solver, solver, cell));
    return table_of(std::move(id), runs.split([](const Record& record) { return record.run.n; }),
                    columns);
}

std::vector<Runs> by_case(const Runs& runs) {
    return runs.split([](const Record& record) {
        return std::tuple(model_name(record), record.run.n, record.run.parameter);
    });
}

std::vector<Runs> by_size_and_solver(const Runs& runs) {
    return runs.split([](const Record& record) {
        return std::tuple(record.run.n, record.run.experiment, record.run.solver);
    });
}

std::string model_name(const Record& record) {
    const auto slash = record.run.experiment.find('/');
    return slash == std::string::npos ? "" : record.run.experiment.substr(slash + 1);
}

Runs of_models(const Runs& runs, const Names& models) {
    return runs.where([&](const Record& record) { return contains(models, model_name(record)); });
}

Statistic median_of(Measure measure) {
    return [measure = std::move(measure)](const Runs& runs) { return runs.median(measure); };
}

double bytes_a_queen(const Record& record) {
    const double start = static_cast<double>(record.start_kibibytes) / 1024;
    return std::max(mebibytes_of(record) - start, 0.0) * (1U << 20U) / record.run.n;
}

std::string ratio_text(const Runs& above, const Runs& below, const Statistic& statistic) {
    if (above.empty() || below.empty()) return "–";
    const Observation top = statistic(above);
    const Observation bottom = statistic(below);
    if ((top.censored && bottom.censored) || bottom.value <= 0) return "–";
    return (bottom.censored ? "< " : "") + number_text({top.value / bottom.value, top.censored}) +
           "×";
}

Column model_column(std::string title) {
    return {std::move(title), [](const Runs& row) { return model_name(row.front()); }};
}

Column size_column() {
    return {"n", [](const Runs& row) {
                return row.by_size().size() > 1 ? "all" : whole_text(row.front().run.n);
            }};
}

Column solver_column(std::string title) {
    return {std::move(title), [](const Runs& row) { return row.front().run.solver; }};
}

Column column_of(std::string title, std::string solver, CellText cell) {
    return {std::move(title),
            [solver = std::move(solver), cell = std::move(cell)](const Runs& row) {
                return cell_or_dash(row.of_solver(solver), cell);
            }};
}

Column ratio_column(std::string title, std::string above, std::string below, Statistic statistic) {
    return {std::move(title), [above = std::move(above), below = std::move(below),
                               statistic = std::move(statistic)](const Runs& row) {
                return ratio_text(row.of_solver(above), row.of_solver(below), statistic);
            }};
}

CellText median_text(Measure measure) {
    return [measure = std::move(measure)](const Runs& runs) {
        return number_text(runs.median(measure));
    };
}

}  // namespace qs::compare
