// Tables, stated column by column.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "compare/sections/pieces.hpp"

namespace qs::compare {

// The cell is made from the runs of its row.
struct Column {
    std::string title;
    CellText cell;
};

Table table_of(std::string id, const std::vector<Runs>& rows, const std::vector<Column>& columns);

// A row for each size and a column for each solver.
Table table_by_size(std::string id, const Runs& runs, const CellText& cell);

// A row for each model, size and parameter.
std::vector<Runs> by_case(const Runs& runs);

// A row for each size and solver.
std::vector<Runs> by_size_and_solver(const Runs& runs);

// What follows the slash in the experiment's name.
std::string model_name(const Record& record);
Runs of_models(const Runs& runs, const Names& models);

// One figure from some runs, of which there is at least one.
using Statistic = std::function<Observation(const Runs&)>;
Statistic median_of(Measure measure);

// Resident memory at the peak, beyond what the process held when the solver was called.
double bytes_a_queen(const Record& record);

// "8.41×", with > or < if one side is only a lower bound, or a dash if nothing is known.
std::string ratio_text(const Runs& above, const Runs& below, const Statistic& statistic);

Column model_column(std::string title = "model");
Column size_column();
Column solver_column(std::string title);

// These show the runs of the solvers that they name, or a dash where there are none.
Column column_of(std::string title, std::string solver, CellText cell = median_time_text);
Column ratio_column(std::string title, std::string above, std::string below,
                    Statistic statistic = median_of(seconds_of));

CellText median_text(Measure measure);

}  // namespace qs::compare
