#include "flatzinc/annotations.hpp"

#include <algorithm>
#include <memory>
#include <ostream>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>

namespace qs::flatzinc {
namespace {

namespace ast = Gecode::FlatZinc::AST;
using Gecode::FlatZinc::FlatZincSpace;

const std::set<std::string> known_to_gecode = {
    "bool_default_search", "bool_search",        "float_default_search",
    "float_search",        "gecode_search",      "int_assign",
    "int_default_search",  "int_search",         "relax_and_reconstruct",
    "restart_constant",    "restart_geometric",  "restart_linear",
    "restart_luby",        "set_default_search", "set_search"};

std::string name_of(ast::Node* node) {
    if (const auto* call = dynamic_cast<ast::Call*>(node)) return call->id;
    return node->isAtom() ? node->getAtom()->id : "";
}

// MiniZinc writes an array that does not count from 1 as array1d(4..8, [...]), and likewise with
// more dimensions.
void drop_index_sets(ast::Node*& node) {
    if (node->isArray()) {
        for (ast::Node*& element : node->getArray()->a) drop_index_sets(element);
    } else if (auto* call = dynamic_cast<ast::Call*>(node)) {
        drop_index_sets(call->args);
        const std::string& name = call->id;
        if (name.size() == 7 && name.starts_with("array") && name.ends_with('d') &&
            call->args->isArray() && !call->args->getArray()->a.empty()) {
            const std::unique_ptr<ast::Call> removed(call);
            node = std::exchange(call->args->getArray()->a.back(), nullptr);
        }
    }
}

void read_warm_start(ast::Call& call, const FlatZincSpace& space, Annotations& result) {
    const ast::Array* arguments = call.getArgs(2);
    const std::vector<ast::Node*>& variables = arguments->a[0]->getArray()->a;
    const std::vector<ast::Node*>& values = arguments->a[1]->getArray()->a;
    for (std::size_t i = 0; i < std::min(variables.size(), values.size()); ++i) {
        if (!values[i]->isInt() && !values[i]->isBool()) continue;
        const int value = values[i]->isInt() ? values[i]->getInt() : values[i]->getBool();
        if (variables[i]->isIntVar()) {
            result.suggestions.push_back({space.iv[variables[i]->getIntVar()], value});
        } else if (variables[i]->isBoolVar()) {
            result.suggestions.push_back({space.bv[variables[i]->getBoolVar()], value});
        }
    }
}

// Gecode drops the constants among the variables, but not their places in the first solution.
void align_first_solution(ast::Array& arguments) {
    if (arguments.a.size() != 3) return;
    const std::vector<ast::Node*>& variables = arguments.a[0]->getArray()->a;
    std::vector<ast::Node*>& values = arguments.a[2]->getArray()->a;
    if (values.size() != variables.size()) {
        throw std::runtime_error("relax_and_reconstruct needs one value for each variable");
    }
    for (std::size_t i = 0, kept = 0; i < values.size(); ++i) {
        if (!variables[i]->isInt()) std::swap(values[kept++], values[i]);
    }
}

void sort_out(ast::Array& annotations, const FlatZincSpace& space, std::ostream& warnings,
              Annotations& result, std::vector<ast::Node*>& kept) {
    for (ast::Node*& annotation : annotations.a) {
        const std::string name = name_of(annotation);
        if (name == "seq_search" || name == "warm_start_array") {
            sort_out(*annotation->getCall()->args->getArray(), space, warnings, result, kept);
        } else if (name == "warm_start") {
            read_warm_start(*annotation->getCall(), space, result);
        } else if (known_to_gecode.contains(name)) {
            if (name == "relax_and_reconstruct") {
                align_first_solution(*annotation->getCall()->args->getArray());
            }
            if (name == "int_assign" || name == "gecode_search") result.skip_solutions = true;
            kept.push_back(std::exchange(annotation, nullptr));
        } else if (name != "restart_none" && name != "empty_annotation") {
            warnings << "Warning, ignored search annotation: " << name << '\n';
        }
    }
}

}  // namespace

Annotations take_annotations(FlatZincSpace& space, std::ostream& warnings) {
    Annotations result;
    ast::Array* annotations = space.solveAnnotations();
    if (annotations == nullptr) return result;
    for (ast::Node*& annotation : annotations->a) drop_index_sets(annotation);
    ast::Array kept;
    sort_out(*annotations, space, warnings, result, kept.a);
    annotations->a.swap(kept.a);
    return result;
}

}  // namespace qs::flatzinc
