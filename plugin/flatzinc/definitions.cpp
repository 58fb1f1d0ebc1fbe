#include "flatzinc/definitions.hpp"

#include <algorithm>
#include <cstddef>
#include <typeinfo>
#include <unordered_set>

namespace qs::flatzinc {
namespace {

namespace ast = Gecode::FlatZinc::AST;
using Gecode::FlatZinc::FlatZincSpace;

void collect(ast::Node* node, References& references) {
    // Most nodes are the numbers of tables, and this test is far quicker than a cast.
    if (typeid(*node) == typeid(ast::IntLit)) return;
    if (auto* reference = dynamic_cast<ast::Var*>(node)) return references.push_back(reference);
    if (!node->isArray()) return;
    for (ast::Node* element : node->getArray()->a) collect(element, references);
}

const void* implementation(const FlatZincSpace& space, ast::Var* variable) {
    if (variable->isIntVar()) return space.iv[variable->i].varimp();
#ifdef GECODE_HAS_SET_VARS
    if (variable->isSetVar()) return space.sv[variable->i].varimp();
#endif
#ifdef GECODE_HAS_FLOAT_VARS
    if (variable->isFloatVar()) return space.fv[variable->i].varimp();
#endif
    return space.bv[variable->i].varimp();
}

}  // namespace

References references_in(ast::Node* node) {
    References references;
    collect(node, references);
    return references;
}

void Definitions::add(const FlatZincSpace& space, const Gecode::FlatZinc::ConExpr& call,
                      const References& references) {
    if (call.ann == nullptr || !call.ann->hasCall("defines_var")) return;
    const References marked = references_in(call.ann->getCall("defines_var")->args);
    if (marked.empty()) return;
    const void* const defined = implementation(space, marked.front());
    std::vector<const void*>& inputs = inputs_[defined];
    for (ast::Var* reference : references) inputs.push_back(implementation(space, reference));
    // One of its places is as the result.
    const auto result = std::find(inputs.begin(), inputs.end(), defined);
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
