#include "flatzinc/definitions.hpp"

#include <algorithm>
#include <cstddef>
#include <unordered_set>

namespace qs::flatzinc {
namespace {

namespace ast = Gecode::FlatZinc::AST;
using Gecode::FlatZinc::FlatZincSpace;

void list_variables(const FlatZincSpace& space, ast::Node* node, std::vector<const void*>& list) {
    if (node->isArray()) {
        for (ast::Node* element : node->getArray()->a) list_variables(space, element, list);
    }
    const auto* variable = dynamic_cast<ast::Var*>(node);
    if (variable == nullptr) return;
    if (node->isIntVar()) return list.push_back(space.iv[variable->i].varimp());
    if (node->isBoolVar()) return list.push_back(space.bv[variable->i].varimp());
#ifdef GECODE_HAS_SET_VARS
    if (node->isSetVar()) return list.push_back(space.sv[variable->i].varimp());
#endif
#ifdef GECODE_HAS_FLOAT_VARS
    if (node->isFloatVar()) return list.push_back(space.fv[variable->i].varimp());
#endif
}

}  // namespace

void Definitions::add(const FlatZincSpace& space, const Gecode::FlatZinc::ConExpr& call) {
    if (call.ann == nullptr || !call.ann->hasCall("defines_var")) return;
    std::vector<const void*> defined;
    list_variables(space, call.ann->getCall("defines_var")->args, defined);
    if (defined.empty()) return;
    std::vector<const void*>& inputs = inputs_[defined.front()];
    list_variables(space, call.args, inputs);
    // One of its places is as the result.
    const auto result = std::find(inputs.begin(), inputs.end(), defined.front());
    if (result != inputs.end()) inputs.erase(result);
}

void Definitions::break_circles(FlatZincSpace& space) && {
    // Depth first, using up the inputs. Every circle leads back to a variable on the path.
    std::unordered_set<const void*> circular;
    std::unordered_set<const void*> on_path;
    std::vector<const void*> path;
    const auto visit = [&](const void* variable) {
        if (on_path.insert(variable).second) return path.push_back(variable);
        circular.insert(variable);
    };
    const auto unmark = [&](const auto& variables, std::vector<bool>& marks) {
        for (int i = 0; i < variables.size(); ++i) {
            for (visit(variables[i].varimp()); !path.empty();) {
                const auto definition = inputs_.find(path.back());
                if (definition == inputs_.end() || definition->second.empty()) {
                    on_path.erase(path.back());
                    path.pop_back();
                } else {
                    visit(definition->second.back());
                    definition->second.pop_back();
                }
            }
            // The interpreter keeps two marks for each variable: hidden, and defined.
            if (circular.contains(variables[i].varimp())) {
                marks[2 * static_cast<std::size_t>(i) + 1] = false;
            }
        }
    };
    unmark(space.iv, space.iv_introduced);
    unmark(space.bv, space.bv_introduced);
#ifdef GECODE_HAS_SET_VARS
    unmark(space.sv, space.sv_introduced);
#endif
#ifdef GECODE_HAS_FLOAT_VARS
    unmark(space.fv, space.fv_introduced);
#endif
}

}  // namespace qs::flatzinc
