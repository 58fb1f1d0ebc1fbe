#include "flatzinc/constraints.hpp"

#include <cmath>
#include <map>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <vector>

#include "flatzinc/model_space.hpp"

namespace qs::flatzinc {
namespace {

namespace ast = Gecode::FlatZinc::AST;
using Gecode::BoolVar;
using Gecode::IntVar;
using Gecode::IntVarArgs;

// The interpreter's table as it was before we entered anything.
Gecode::FlatZinc::Registry& gecodes_table() {
    static Gecode::FlatZinc::Registry table = Gecode::FlatZinc::registry();
    return table;
}

void post_as_gecode(FlatZincSpace& space, const ConExpr& call) {
    gecodes_table().post(space, call);
}

IntVar twin(Gecode::Space& space, const IntVar& variable) {
    Gecode::IntVarRanges domain(variable);
    IntVar copy(space, Gecode::IntSet(domain));
    rel(space, copy, Gecode::IRT_EQ, variable, Gecode::IPL_DOM);
    return copy;
}

BoolVar twin(Gecode::Space& space, const BoolVar& variable) {
    BoolVar copy(space, 0, 1);
    rel(space, copy, Gecode::IRT_EQ, variable);
    return copy;
}

#ifdef GECODE_HAS_SET_VARS
Gecode::SetVar twin(Gecode::Space& space, const Gecode::SetVar& variable) {
    Gecode::SetVarLubRanges possible(variable);
    Gecode::SetVar copy(space, Gecode::IntSet::empty, Gecode::IntSet(possible));
    rel(space, copy, Gecode::SRT_EQ, variable);
    return copy;
}
#endif

// Many propagators assume that pruning one argument leaves the others as they are. While this
// lives, each repetition of a variable among the arguments refers to an equal twin. Arguments are
// positions in the space's array of variables, so a short array stands in for that one.
template <class Reference, class Array>
class Unshared {
public:
    Unshared(Gecode::Space& space, Array& variables, References references)
        : variables_(variables), original_(variables) {
        std::erase_if(references,
                      [](ast::Var* any) { return dynamic_cast<Reference*>(any) == nullptr; });
        Array separate(space, static_cast<int>(references.size()));
        std::unordered_set<const void*> seen;
        int place = 0;
        for (ast::Var* reference : references) {
            const auto& variable = variables[reference->i];
            const bool repeated = !variable.assigned() && !seen.insert(variable.varimp()).second;
            separate[place] = repeated ? twin(space, variable) : variable;
            reference->i = place++;
        }
        variables = separate;
    }
    Unshared(const Unshared&) = delete;
    Unshared& operator=(const Unshared&) = delete;
    ~Unshared() { variables_ = original_; }

private:
    Array& variables_;
    Array original_;
};

// Over Booleans, Gecode 6.2 inverts its test for a common divisor.
template <Gecode::ReifyMode Mode>
void post_reified_not_equal(FlatZincSpace& space, const ConExpr& call) {
    linear(space, space.arg2intargs(call[0]), space.arg2intvarargs(call[1]), Gecode::IRT_NQ,
           call[2]->getInt(), Gecode::Reify(space.arg2BoolVar(call[3]), Mode));
}

// Gecode 6.2's propagator can loop for ever when a bound jumps over a hole.
void post_sort(FlatZincSpace& space, const ConExpr& call) {
    const auto without_holes = [&space](ast::Node* argument) {
        IntVarArgs copies;
        for (const IntVar& variable : space.arg2intvarargs(argument)) {
            const IntVar copy(space, variable.min(), variable.max());
            rel(space, copy, Gecode::IRT_EQ, variable, Gecode::IPL_BND);
            copies << copy;
        }
        return copies;
    };
    const IntVarArgs values = without_holes(call[0]);
    sorted(space, values, without_holes(call[1]));
}

// Gecode 6.2's domain-consistent propagator loses solutions, so the level is not the model's to
// say.
void post_cardinality(FlatZincSpace& space, const ConExpr& call) {
    if (call.ann != nullptr) {
        for (ast::Node* annotation : call.ann->a) {
            if (annotation->hasAtom("domain")) annotation->getAtom()->id = "bounds";
        }
    }
    post_as_gecode(space, call);
}

void post_all_different_except_0(FlatZincSpace& space, const ConExpr& call) {
    const Gecode::IntPropLevel level = space.ann2ipl(call.ann);
    distinct(space, space.arg2intvarargs(call[0]), 0,
             level == Gecode::IPL_DEF ? Gecode::IPL_BND : level);
}

#ifdef GECODE_HAS_SET_VARS
// The interpreter would read a negative number as a huge one.
void post_set_cardinality(FlatZincSpace& space, const ConExpr& call) {
    cardinality(space, space.arg2SetVar(call[0]), space.arg2IntVar(call[1]));
}

// Gecode 6.2's propagator overlooks a set that is fixed from the start.
void post_link_set_to_booleans(FlatZincSpace& space, const ConExpr& call) {
    const Gecode::BoolVarArgs holds = space.arg2boolvarargs(call[1], call[2]->getInt());
    const Gecode::SetVar open(space, Gecode::IntSet::empty, -1, holds.size());
    channel(space, holds, open);
    rel(space, open, Gecode::SRT_EQ, space.arg2SetVar(call[0]));
}

// MiniZinc compares sets as their sorted lists, and Gecode by their characteristic functions. From
// the greatest element down, `ordered` says how the parts of the two sets from there on compare.
template <bool OrEqual>
void post_set_order(FlatZincSpace& space, const ConExpr& call) {
    const Gecode::SetVar left = space.arg2SetVar(call[0]);
    const Gecode::SetVar right = space.arg2SetVar(call[1]);
    Gecode::SetVarLubRanges in_left(left);
    Gecode::SetVarLubRanges in_right(right);
    Gecode::Iter::Ranges::Union either(in_left, in_right);
    std::vector<int> elements;
    for (Gecode::Iter::Ranges::ToValues value(either); value(); ++value) {
        elements.push_back(value.val());
    }

    BoolVar ordered(space, OrEqual, OrEqual);
    BoolVar left_goes_on(space, 0, 0);
    BoolVar right_goes_on(space, 0, 0);
    for (; !elements.empty(); elements.pop_back()) {
        const BoolVar left_has(space, 0, 1);
        const BoolVar right_has(space, 0, 1);
        dom(space, left, Gecode::SRT_SUP, elements.back(), left_has);
        dom(space, right, Gecode::SRT_SUP, elements.back(), right_has);
        ordered = expr(space, (left_has == right_has && ordered) ||
                                  (left_has && !right_has && right_goes_on) ||
                                  (right_has && !left_has && !left_goes_on));
        left_goes_on = expr(space, left_goes_on || left_has);
        right_goes_on = expr(space, right_goes_on || right_has);
    }
    rel(space, ordered, Gecode::IRT_EQ,
        call.size() == 3 ? space.arg2BoolVar(call[2]) : BoolVar(space, 1, 1));
}
#endif

#ifdef GECODE_HAS_FLOAT_VARS
// Gecode refuses a sum that could overflow, which any sum of unbounded variables could.
void post_float_sum(FlatZincSpace& space, const ConExpr& call) {
    double weight = 2;
    if (call[0]->isArray()) {
        for (ast::Node* factor : call[0]->getArray()->a) weight += std::abs(factor->getFloat());
    }
    const double limit = Gecode::Float::Limits::max / (4 * weight);
    for (ast::Var* term : references_in(call.args)) {
        if (term->isFloatVar()) dom(space, space.fv[term->i], -limit, limit);
    }
    if (space.failed()) return;
    if (call.size() == 3) return post_as_gecode(space, call);

    // Gecode 6.2's reified comparison with a number forgets that it is strict, unlike the one
    // between two variables.
    const Gecode::FloatVar sum(space, Gecode::Float::Limits::min / 4,
                               Gecode::Float::Limits::max / 4);
    linear(space, space.arg2floatargs(call[0]), space.arg2floatvarargs(call[1]), Gecode::FRT_EQ,
           sum);
    const Gecode::FloatRelType relation = call.id.ends_with("eq_reif")   ? Gecode::FRT_EQ
                                          : call.id.ends_with("le_reif") ? Gecode::FRT_LQ
                                                                         : Gecode::FRT_LE;
    rel(space, sum, relation, space.arg2FloatVar(call[2]), space.arg2BoolVar(call[3]));
}
#endif

struct Poster {
    int arguments;
    void (*post)(FlatZincSpace&, const ConExpr&);
    bool unshares = true;
};

const std::map<std::string, Poster>& posters() {
    static const auto table = [] {
        std::map<std::string, Poster> entries;
        const auto add = [&entries](Poster poster, std::initializer_list<const char*> names) {
            for (const std::string name : names) entries[name] = entries["gecode_" + name] = poster;
        };
        // These are sound with repeated variables, and some make use of them.
        add({2, post_as_gecode, false}, {"bool2int", "bool_eq", "bool_not", "int_abs"});
        add({3, post_as_gecode, false},
            {"bool_and",        "bool_clause_reif", "bool_eq_reif", "bool_le_reif", "bool_lin_eq",
             "bool_lt_reif",    "bool_or",          "bool_xor",     "int_eq_reif",  "int_le_reif",
             "int_lin_eq",      "int_lt_reif",      "int_max",      "int_min",      "int_ne_reif",
             "int_plus",        "int_times",        "set_eq_reif",  "set_in_reif",  "set_ne_reif",
             "set_subset_reif", "set_superset_reif"});
        add({4, post_as_gecode, false}, {"int_lin_eq_reif", "int_lin_le_reif"});
        entries["gecode_int_pow"] = {3, post_as_gecode, false};

        add({1, post_as_gecode},
            {"decreasing_bool", "decreasing_int", "increasing_bool", "increasing_int"});
        add({2, post_as_gecode},
            {"array_bool_and", "array_bool_lq", "array_bool_lt", "array_bool_or", "array_int_lq",
             "array_int_lt", "array_int_maximum", "array_int_minimum", "member_bool", "member_int",
             "nvalue", "table_bool", "table_int"});
        add({3, post_as_gecode},
            {"among", "array_bool_element", "array_int_element", "array_var_bool_element",
             "array_var_int_element", "count", "int_div", "int_mod", "maximum_arg_bool_offset",
             "maximum_arg_int_offset", "member_bool_reif", "member_int_reif",
             "minimum_arg_bool_offset", "minimum_arg_int_offset", "precede", "table_bool_imp",
             "table_bool_reif", "table_int_imp", "table_int_reif"});
        add({4, post_as_gecode}, {"count_imp", "count_reif", "inverse_offsets", "nooverlap"});
        add({3, post_cardinality}, {"global_cardinality", "global_cardinality_closed"});
        add({4, post_cardinality},
            {"global_cardinality_low_up", "global_cardinality_low_up_closed"});
        add({4, post_reified_not_equal<Gecode::RM_EQV>}, {"int_lin_ne_reif"});
        add({4, post_reified_not_equal<Gecode::RM_IMP>}, {"int_lin_ne_imp"});
        add({2, post_sort}, {"sort"});
        add({1, post_all_different_except_0}, {"qs_all_different_except_0"});
        add({5, post_cumulative}, {"qs_cumulative"});
        add({3, post_disjunctive}, {"qs_disjunctive"});
        add({4, post_diffn}, {"qs_diffn"});
#ifdef GECODE_HAS_SET_VARS
        add({2, post_as_gecode}, {"array_set_partition", "array_set_union"});
        add({3, post_as_gecode},
            {"array_set_element", "array_set_element_union", "array_var_set_element", "precede_set",
             "set_diff", "set_intersect", "set_symdiff", "set_union"});
        add({4, post_as_gecode}, {"int_set_channel", "inverse_set", "range"});
        add({2, post_set_cardinality}, {"set_card"});
        add({3, post_link_set_to_booleans}, {"link_set_to_booleans"});
        add({2, post_set_order<true>}, {"set_le"});
        add({3, post_set_order<true>}, {"set_le_reif"});
        add({2, post_set_order<false>}, {"set_lt"});
        add({3, post_set_order<false>}, {"set_lt_reif"});
#endif
#ifdef GECODE_HAS_FLOAT_VARS
        add({3, post_float_sum}, {"float_lin_eq", "float_lin_le", "float_lin_lt", "float_plus"});
        add({4, post_float_sum}, {"float_lin_eq_reif", "float_lin_le_reif", "float_lin_lt_reif"});
        add({2, post_float_function},
            {"float_acos", "float_acosh", "float_asin", "float_asinh", "float_atan", "float_atanh",
             "float_cos", "float_cosh", "float_exp", "float_ln", "float_log10", "float_log2",
             "float_sin", "float_sinh", "float_sqrt", "float_tan", "float_tanh"});
        add({3, post_float_function}, {"float_div", "float_pow", "float_times"});
        add({2, post_as_gecode},
            {"float_abs", "float_eq", "float_le", "float_lt", "float_ne", "int2float"});
        add({3, post_as_gecode},
            {"float_eq_reif", "float_le_reif", "float_lt_reif", "float_max", "float_min"});
#endif
        return entries;
    }();
    return table;
}

void post_guarded(FlatZincSpace& space, const ConExpr& call, ast::Node* /*annotations*/) {
    const Poster& poster = posters().at(call.id);
    if (call.size() != poster.arguments) {
        throw std::runtime_error(call.id + " takes " + std::to_string(poster.arguments) +
                                 " arguments, not " + std::to_string(call.size()));
    }
    auto& model = static_cast<ModelSpace&>(space);
    model.prepare_floats();
    if (space.failed()) return;
    const References references = references_in(call.args);
    model.definitions->add(space, call, references);
    if (!poster.unshares) return poster.post(space, call);
    const Unshared<ast::IntVar, Gecode::IntVarArray> integers(space, space.iv, references);
    const Unshared<ast::BoolVar, Gecode::BoolVarArray> booleans(space, space.bv, references);
#ifdef GECODE_HAS_SET_VARS
    const Unshared<ast::SetVar, Gecode::SetVarArray> sets(space, space.sv, references);
#endif
    poster.post(space, call);
}

}  // namespace

void register_constraints() {
    gecodes_table();
    for (const auto& entry : posters()) Gecode::FlatZinc::registry().add(entry.first, post_guarded);
}

}  // namespace qs::flatzinc
