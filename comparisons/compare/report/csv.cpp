#include <set>
#include <string_view>

#include <fmt/core.h>

#include "compare/report/renderers.hpp"
#include "compare/report/wording.hpp"

namespace qs::compare {
namespace {

std::string csv_cell(const std::string& text) {
    std::string cell = on_one_line(text);
    const auto first = cell.find_first_not_of(' ');
    if (first != std::string::npos &&
        std::string_view("=+-@").find(cell[first]) != std::string_view::npos) {
        cell.insert(0, "'");
    }
    if (cell.find_first_of("\",;") == std::string::npos) return cell;
    return '"' + replaced(cell, "\"", "\"\"") + '"';
}

std::string csv_line(const Row& cells) {
    std::string line;
    for (const std::string& cell : cells) line += csv_cell(cell) + ',';
    line.pop_back();
    return line + "\r\n";
}

template <class... Values>
Row row_of(const Values&... values) {
    return {fmt::format("{}", values)...};
}

}  // namespace

std::string to_csv(const Table& table) {
    std::string text = csv_line(table.header);
    for (const Row& row : table.rows) text += csv_line(row);
    return text;
}

Table runs_table(const Runs& runs) {
    std::set<std::string> counters;
    for (const Record& record : runs) {
        for (const auto& entry : record.counts) counters.insert(entry.first);
    }
    Table table{
        "runs",
        {"experiment", "solver", "n", "parameter", "seed", "limit_seconds", "limit_mib", "outcome",
         "seconds", "peak_kib", "release", "compiler", "cpu", "command", "message"}};
    table.header.insert(table.header.end(), counters.begin(), counters.end());
    table.header.insert(table.header.end(),
                        {"search", "cpu_seconds", "start_kib", "clock", "version"});
    for (const Record& record : runs) {
        const Run& run = record.run;
        Row row = row_of(run.experiment, run.solver, run.n, run.parameter, run.seed,
                         run.limits.seconds, run.limits.mebibytes, name(record.outcome),
                         record.seconds, record.peak_kibibytes, record.machine.release,
                         record.machine.compiler, record.machine.cpu, run.command, record.message);
        for (const auto& counter : counters) {
            row.push_back(record.counts.contains(counter) ? std::to_string(record.count(counter))
                                                          : "");
        }
        const auto if_known = [](auto value) { return value == 0 ? "" : fmt::format("{}", value); };
        table.rows.push_back(
            joined({row,
                    {record.search, if_known(record.cpu_seconds), if_known(record.start_kibibytes),
                     run.clock == Clock::cpu ? "cpu" : "wall", record.version}}));
    }
    return table;
}

Table summary_table(const Runs& runs) {
    Table table{
        "summary",
        {"experiment", "solver", "n", "parameter", "runs", "unfinished", "medians_are_lower_bounds",
         "median_seconds", "least_seconds", "most_seconds", "median_steps", "median_peak_mib"}};
    const auto cell_of = [](const Record& record) {
        const Run& run = record.run;
        return std::tuple(run.experiment, usual_place(run.solver), run.solver, run.n,
                          run.parameter);
    };
    for (const Runs& cell : runs.split(cell_of)) {
        const Run& run = cell.front().run;
        const Observation median = cell.median(seconds_of);
        table.rows.push_back(row_of(
            run.experiment, run.solver, run.n, run.parameter, cell.size(), cell.unfinished().size(),
            median.censored, median.value, cell.quantile(seconds_of, 0).value,
            cell.quantile(seconds_of, 1).value,
            cell.where(has_steps).empty() ? "" : fmt::format("{}", cell.median(steps_of).value),
            cell.median(mebibytes_of).value));
    }
    return table;
}

}  // namespace qs::compare
