#include "compare/report/csv.hpp"

#include <set>
#include <string_view>

#include <fmt/core.h>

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
    std::string quoted = "\"";
    for (const char character : cell) quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

std::string csv_line(const Row& cells) {
    std::string line;
    for (const std::string& cell : cells) line += csv_cell(cell) + ',';
    line.pop_back();
    return line + "\r\n";
}

template <class Number>
std::string plain(Number number) {
    return fmt::format("{}", number);
}

Row summary_row(const Runs& runs) {
    const Run& run = runs.front().run;
    const Observation median = runs.median(seconds_of);
    return {run.experiment,
            run.solver,
            plain(run.n),
            plain(run.parameter),
            plain(runs.size()),
            plain(runs.unfinished().size()),
            plain(median.censored),
            plain(median.value),
            plain(runs.quantile(seconds_of, 0).value),
            plain(runs.quantile(seconds_of, 1).value),
            plain(runs.median(steps_of).value),
            plain(runs.median(mebibytes_of).value)};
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
    table.header.insert(table.header.end(), {"search", "cpu_seconds", "start_kib"});
    for (const Record& record : runs) {
        const Run& run = record.run;
        Row row{run.experiment,
                run.solver,
                plain(run.n),
                plain(run.parameter),
                plain(run.seed),
                plain(run.limits.seconds),
                plain(run.limits.mebibytes),
                std::string(name(record.outcome)),
                plain(record.seconds),
                plain(record.peak_kibibytes),
                record.machine.release,
                record.machine.compiler,
                record.machine.cpu,
                run.command,
                record.message};
        for (const std::string& counter : counters) row.push_back(plain(record.count(counter)));
        row.push_back(record.search);
        row.push_back(record.cpu_seconds == 0 ? "" : plain(record.cpu_seconds));
        row.push_back(record.start_kibibytes == 0 ? "" : plain(record.start_kibibytes));
        table.rows.push_back(std::move(row));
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
    for (const Runs& cell : runs.split(cell_of)) table.rows.push_back(summary_row(cell));
    return table;
}

}  // namespace qs::compare
