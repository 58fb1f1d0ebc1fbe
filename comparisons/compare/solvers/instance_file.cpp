#include "compare/solvers/instance_file.hpp"

#include <array>
#include <iterator>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "models/side_constrained.hpp"

namespace qs::compare {
namespace {

std::vector<models::SideConstraint> side_constraints_of(const Instance& instance) {
    if (!instance.side_constraints) return {};
    return instance.side_constraints->constraints;
}

const char* kind_of(const models::SideConstraint& constraint) {
    return std::array{"order", "sum", "parity"}.at(static_cast<std::size_t>(constraint.kind));
}

}  // namespace

std::string instance_as_json(const Trial& trial) {
    const Instance& instance = trial.instance;
    nlohmann::ordered_json file{{"n", trial.run.n}, {"model", instance.model}};
    for (const Square queen : instance.problem.placed)
        file["given"].push_back({queen.row, queen.column});
    for (const Square square : instance.problem.blocked) {
        file["blocked"].push_back({square.row, square.column});
    }
    for (const models::SideConstraint& side : side_constraints_of(instance)) {
        file["side_constraints"].push_back(
            {{"kind", kind_of(side)}, {"rows", side.rows}, {"value", side.value}});
    }
    for (const auto& [name, table] : instance.tables) file[name] = table;
    return file.dump() + '\n';
}

std::string instance_as_facts(const Trial& trial) {
    const Instance& instance = trial.instance;
    std::string text = fmt::format("size({}).\n", trial.run.n);
    const auto out = std::back_inserter(text);
    for (const Square queen : instance.problem.placed) {
        fmt::format_to(out, "given({},{}).\n", queen.row, queen.column);
    }
    for (const Square square : instance.problem.blocked) {
        fmt::format_to(out, "blocked({},{}).\n", square.row, square.column);
    }
    for (const models::SideConstraint& side : side_constraints_of(instance)) {
        fmt::format_to(out, "side({},{},{}).\n", kind_of(side), fmt::join(side.rows, ","),
                       side.value);
    }
    for (const auto& [name, table] : instance.tables) {
        for (std::size_t row = 0; row < table.size(); ++row) {
            for (std::size_t column = 0; column < table[row].size(); ++column) {
                fmt::format_to(out, "{}({},{},{}).\n", name, row, column, table[row][column]);
            }
        }
    }
    return text;
}

}  // namespace qs::compare
