// What each global and built-in means, by all solutions of small cases.

#include <algorithm>
#include <regex>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "minizinc.hpp"

namespace qs::test {
namespace {

// Declares the variables that the text uses, and includes only its globals, since all of
// globals.mzn takes longer to read than a case to solve.
std::string model_for(const std::string& constraint) {
    static const std::vector<std::pair<std::string, std::string>> types = {
        {"[abcd]", "var {-1, 0, 1, 3}"}, {"[ijkl]", "var 0..2"},       {"[mn]", "var opt 0..2"},
        {"[pqr]", "var bool"},           {"[stu]", "var set of 0..2"}, {"w", "var {1, 2, 1200}"}};
    static const std::regex global(R"(\b(?!array)(\w+)\()");
    static const std::regex extreme("(m..)imum_arg");
    std::string model = "include \"arg_max.mzn\";";  // arg_min.mzn needs it, but does not say so.
    for (std::sregex_token_iterator name(constraint.begin(), constraint.end(), global, 1), end;
         name != end; ++name) {
        const std::string file = std::regex_replace(name->str(), extreme, "arg_$1");
        model.append("include \"").append(file).append(".mzn\";");
        if (constraint.find("[m, n") != std::string::npos && file != "alldifferent") {
            model.append("include \"").append(file).append("_opt.mzn\";");
        }
    }
    for (const auto& [names, type] : types) {
        const std::regex name("\\b" + names + "\\b");
        const std::set<std::string> used(
            std::sregex_token_iterator(constraint.begin(), constraint.end(), name), {});
        for (const std::string& variable : used) model.append(type + ": ").append(variable + ";\n");
    }
    return model + "constraint " + constraint + ";\n";
}

// The variables read "x in 1..3; s in sets". They are constrained for us, and generated as fixed
// values for MiniZinc, which tests them with `truth` or else with the constraint itself.
void check_against_fixed_values(const std::string& variables, const std::string& constraint,
                                const std::string& truth = "") {
    const auto replaced = [](const std::string& text, const char* pattern, const char* by) {
        return std::regex_replace(text, std::regex(pattern), by);
    };
    const char* const variable = R"((\w) in ([^;]+);?)";
    const std::string common = R"(
        array[int] of set of int: sets = [{}, {1}, {2}, {3}, {1, 2}, {1, 3}, {2, 3}, {1, 2, 3}];
        function string: text(set of int: value) = show([e | e in value]);
        function string: text(int: value) = show(value);)";
    const std::string line = '"' + replaced(variables, variable, R"(\(text(fix($1))))") + "\\n\"";
    const std::string declarations =
        replaced(replaced(variables, variable, "var $2: $1;"), "sets", "set of 1..3");

    const Answer answer =
        ours(common + declarations + "constraint " + constraint + "; output [" + line + "];", "-a");
    const Answer listed =
        gecodes(common + "output [" + line + " | " + replaced(variables, ";", ",") + " where " +
                (truth.empty() ? constraint : truth) + "];");
    std::vector<std::string> expected;
    std::istringstream lines(listed.solutions.at(0));
    for (std::string text; std::getline(lines, text);) expected.push_back(text + '\n');
    std::sort(expected.begin(), expected.end());
    BOOST_TEST((answer.sorted_solutions() == expected), constraint << "\nours:\n"
                                                                   << answer.text << "right:\n"
                                                                   << listed.text);
    BOOST_TEST(answer.status == (expected.empty() ? "=====UNSATISFIABLE=====" : exhausted),
               constraint);
}

struct Mapping {
    const char* constraint;
    const char* propagator;  // What the FlatZinc must hold.
};

const Mapping mappings[] = {
    {"alldifferent([a, b, i])", "gecode_all_different_int"},
    {"alldifferent_except_0([a, b, i, i])", "qs_all_different_except_0"},
    {"alldifferent([m, n, 1])", "gecode_global_cardinality_low_up"},
    {"alldifferent_except([a, b, i], {1, 3})", "gecode_global_cardinality_low_up"},
    {"all_equal([a, i, a])", "gecode_all_equal_int"},
    {"among(a, [a, b, i], {0, 3})", "gecode_among"},
    {"maximum_arg(array1d(-1..1, [a, i, b]), a)", "gecode_maximum_arg_int"},
    {"minimum_arg([a, i, a], j)", "gecode_minimum_arg_int"},
    {"arg_max([p, q, p]) = i /\\ arg_min(array1d(0..1, [q, r])) = j", "_arg_bool_offset"},
    {"bin_packing(3, [a, b, a, i], [1, 3, 2, 0])", "gecode_bin_packing_load"},
    {"bin_packing_capa(array1d(-1..1, [2, 0, 3]), [a, b, i], [2, 1, 0])",
     "gecode_bin_packing_load"},
    {"bin_packing_load([i, a], [k, a, j], [1, 2, 0])", "gecode_bin_packing_load"},
    {"circuit(array1d(-1..2, [a, b, i, j]))", "gecode_circuit"},
    {"count_eq([a, b, i], a, i)", "gecode_count"},
    {"count_geq([a, b], 1, i) /\\ count_lt([a, b, i], 0, j) /\\ count_neq([a, j], b, 0)",
     "gecode_count"},
    {"count_gt([a, b], 1, i) /\\ count_leq([a, b, i], j, j)", "gecode_count"},
    {"cumulative([a, b, i, a], [2, 1, 0, 2], [2, 1, 9, 1], c)", "qs_cumulative"},
    {"cumulative([a, b, 0], [i, j, 2], [2, 1, 1], 2)", "qs_cumulative"},
    {"cumulative([a, 0, 1], [i, 2, i], [j, k, 1], c)", "qs_cumulative"},
    {"cumulative([m, n, 1], [2, i, 1], [1, 2, j], 2)", "qs_cumulative"},
    {"decreasing([a, i, b]) /\\ increasing([j, b, 1])", "creasing_int"},
    {"increasing([p, q, r, p, false]) /\\ decreasing([q, p])", "creasing_bool"},
    {"diffn([a, b, 0], [i, j, 1], [2, 1, 2], [1, 2, 1])", "qs_diffn"},
    {"diffn([a, 0, 1], [i, 0, 1], [j, 2, b], [1, k, 0])", "qs_diffn"},
    {"diffn_nonstrict([a, 0, 1], [i, 0, b], [2, 2, j], [1, 2, 1])", "qs_diffn"},
    {"disjoint(s, t)", "gecode_disjoint"},
    {"disjunctive([a, b, 0], [i, 2, c])", "qs_disjunctive"},
    {"disjunctive_strict([a, b, 0], [i, 0, 2])", "qs_disjunctive"},
    {"disjunctive([m, n, 1], [i, 2, 1])", "qs_disjunctive"},
    {"disjunctive_strict([m, n, 1], [i, 2, 0])", "qs_disjunctive"},
    {"distribute([i, j], [0, 3], [a, b, i])", "gecode_global_cardinality"},
    {"global_cardinality([a, b, a, i], [3, -1, 2], [i, j, c]) :: domain",
     "gecode_global_cardinality"},
    {"global_cardinality([a, b, c], [1, 1], [i, j])", "gecode_global_cardinality"},
    {"global_cardinality_closed([a, b, i], [0, 1], [j, k])", "gecode_global_cardinality"},
    {"global_cardinality([a, b, i], [0, 3], [-1, 1], [1, 9])", "gecode_global_cardinality_low_up"},
    {"global_cardinality_closed([a, b, i], [0, 1], [1, 0], [2, 2])",
     "gecode_global_cardinality_low_up"},
    {"int_set_channel(array1d(0..1, [i, a]), [s, t])", "gecode_int_set_channel"},
    {"inverse(array1d(-1..1, [i, j, k]), array1d(0..2, [a, b, c]))", "gecode_inverse_offsets"},
    {"inverse_set([s, t], array1d(0..1, [u, s]))", "gecode_inverse_set"},
    {"lex_less([a, b, c], [c, a]) /\\ lex_lesseq([i, a], [b, i, 0])", "gecode_array_int_l"},
    {"lex_less([p, q], [r, p]) /\\ lex_lesseq([q, r], [r, true, p])", "gecode_array_bool_l"},
    {"link_set_to_booleans(s, array1d(0..2, [p, q, p]))", "gecode_link_set_to_booleans"},
    {"link_set_to_booleans({3, 4}, array1d(3..6, [true, q, p, false]))",
     "gecode_link_set_to_booleans"},
    {"member([a, b], i) /\\ (p <-> member([i, 3], a))", "gecode_member_int_reif"},
    {"member([p, q], r) /\\ (p <-> member([q, false], r))", "gecode_member_bool_reif"},
    {"nvalue(a, [a, b, i])", "gecode_nvalue"},
    {"partition_set([s, t, u], {0, 2})", "gecode_array_set_partition"},
    {"array_union([s, t, s]) = {0, 1}", "gecode_array_set_union"},
    {"range(array1d(0..2, [a, i, a]), s, t)", "gecode_range"},
    {"regular([i, a, j], 2, 3, [| 1, 2, 0 | 2, 0, 1 |], 1, {2})", "gecode_regular"},
    {"regular([i, a, b], 2, -1..0, array2d(1..2, -1..0, [1, 2, 2, 1]), 1, {2})", "gecode_regular"},
    {"seq_precede_chain([a, i, b, j])", "gecode_precede"},
    {"sliding_sum(1, 2, 3, [p, q, r, p, i = 1])", "gecode_among_seq_int"},
    {"sort([a, 1, a, i], [b, c, a, j])", "gecode_sort"},
    {"sum_set([2, 0, 2, 7], [1, -1, 2, 5], s, a)", "gecode_set_weights"},
    {"table([a, i, a], [| 1, 2, 1 | 0, 1, 3 | -1, 0, -1 |])", "gecode_table_int"},
    {"table([p, q, p], [| true, false, true | true, true, false |])", "gecode_table_bool"},
    {"p <-> table([a, i, a], [| 1, 2, 1 | 0, 1, 3 | 1, 0, 1 |])", "gecode_table_int_reif"},
    {"value_precede(1, 0, [a, i, b]) /\\ value_precede(3, 3, [b])", "gecode_precede"},
    {"value_precede(2, 0, [s, t, s])", "gecode_precede_set"},
    {"value_precede_chain([3, 0, 1], [a, b, i, c])", "gecode_precede"},
};

// Arguments that Gecode cannot take, and contexts in which it has no propagator.
const char* const decomposed[] = {
    "bin_packing(3, [w, i, w], [1, 3, 1])",
    "global_cardinality([w, i, j], [1, 2], [k, l]) /\\ global_cardinality([w, j], [2], [0], [1])",
    "global_cardinality([a, b], [1, 1], [0, 1], [1, 2])",
    "distribute([i, j], [a, 1], [a, b])",
    "int_set_channel([a, b], array1d(-1..0, [s, t]))",
    "inverse_set(array1d(-1..0, [s, t]), array1d(0..1, [{0}, {-1, 0}]))",
    "link_set_to_booleans(s, array1d(-1..2, [p, q, r, q]))",
    "range(array1d(-1..2, [a, i, 1, a]), s, t)",
    "roots(array1d(0..2, [a, i, a]), s, t)",
    "sliding_sum(1, 3, 2, array1d(0..3, [a, b, i, a]))",
    "count_leq([p, q, r], 1, i) /\\ count_eq([p, q], 0, j)",
    "among(i, [a], {}) /\\ all_equal([a]) /\\ increasing([b]) /\\ alldifferent_except_0([b])",
    "p <-> (alldifferent([a, i]) /\\ all_equal([a, b]) \\/ increasing([a, i, b]))",
    "p <-> (cumulative([a, b], [i, 2], [1, 2], 2) xor disjunctive([a, i], [1, 2]))",
    "p <-> (diffn([a, 0], [i, 0], [1, 2], [1, 2]) xor bin_packing(2, [a, i], [1, 2]))",
    "p <-> (global_cardinality([a, b], [0], [i]) xor maximum_arg([a, b], i))",
    "p <-> (partition_set([s, t], {0, 1}) xor count_geq([a, 1], 1, 1))",
};

}  // namespace

BOOST_AUTO_TEST_SUITE(constraints, *boost::unit_test::precondition(has_minizinc))

BOOST_AUTO_TEST_CASE(globals_reach_gecode_and_mean_what_their_decompositions_mean) {
    for (const auto& [constraint, propagator] : mappings) {
        const std::string model = model_for(constraint);
        BOOST_TEST(!check_same_solutions(model).solutions.empty(), constraint);
        const Answer flat =
            run(minizinc_command + "--solver qs -c --output-fzn-to-stdout --no-output-ozn", model);
        BOOST_TEST(flat.text.find(propagator) != std::string::npos, constraint);
    }
}

BOOST_AUTO_TEST_CASE(globals_keep_their_meaning_where_gecode_cannot_serve) {
    for (const char* constraint : decomposed) {
        BOOST_TEST(!check_same_solutions(model_for(constraint)).solutions.empty(), constraint);
    }
}

BOOST_AUTO_TEST_CASE(built_ins_mean_what_they_mean_for_fixed_values) {
    const std::string two_sets = "s in sets; t in sets; r in 0..1";
    for (const char* constraint :
         {"r = (s < t)", "r = (s <= t)", "s < t /\\ r = 0", "s >= t /\\ r = 1",
          "r = (s symdiff t = s diff t)", "[s, t][r + 1] = s intersect t"}) {
        check_against_fixed_values(two_sets, constraint);
    }
    const std::string three_numbers = "x in -4..4; y in {-3, -2, 1, 2, 5}; z in -2..9";
    for (const char* constraint :
         {"x mod y = y", "z mod y = z", "x div y = x /\\ z = 0", "y div y = z /\\ x = 0",
          "(x = 1) = (5 * (y > 0) != 2) /\\ z = 0", "(x = 1) = (2 * (y > 0) + 4 * (z > 0) != 4)",
          "max([x, y, x]) = x * x /\\ z = 0", "pow(x, 3) = z + y"}) {
        check_against_fixed_values(three_numbers, constraint);
    }
    // FlatZinc defines a negative exponent thus. MiniZinc 2.6.4 makes pow(-1, -1) zero.
    check_against_fixed_values(
        "x in -3..3; y in {-2, -1, 0, 1, 3, 19, 32, 33}; z in -30..30", "pow(x, y) = z",
        "if y < 0 then x != 0 /\\ z = (abs(x) = 1) * pow(x, -y) else pow(x, y) = z endif");
}

BOOST_AUTO_TEST_CASE(reifications_that_minizinc_lacks_or_gets_wrong_are_right) {
    const std::string globals = "; include \"globals.mzn\"";
    check_against_fixed_values("s in sets; r in 0..1",
                               "r = sum_set([3, 1], [5, 2], s, 5)" + globals,
                               "r = (3 in s /\\ not (1 in s))");
    check_against_fixed_values("x in 0..2; y in 0..2; r in 0..1",
                               "r = sliding_sum(1, 2, 2, [x, y, 1])" + globals,
                               "r = (x + y in 1..2 /\\ y < 2)");
    check_against_fixed_values("x in 0..1; y in 0..1; r in 0..1",
                               "r = table([x = 1, y = 1], [| true, false |])" + globals,
                               "r = (x > y)");
}

BOOST_AUTO_TEST_CASE(faults_of_gecodes_propagators_do_not_show) {
    const auto solutions = [](const std::string& model) {
        const Answer answer = ours("include \"globals.mzn\";" + model, "-a --fzn-flags '-t 5000'");
        BOOST_TEST(
            answer.status == (answer.solutions.empty() ? "=====UNSATISFIABLE=====" : exhausted),
            model);
        return answer.solutions.size();
    };
    BOOST_TEST(solutions(R"(array[1..5] of var 1..5: x; constraint
        inverse([x[2], x[1], x[3], x[4], x[5]], [x[5], x[4], x[1], x[3], x[2]]) :: domain;)") == 0);
    BOOST_TEST(solutions(R"(var 1..3: x; var 1..3: y; constraint
        table([y, y, x], [| 2, 1, 3 | 3, 2, 1 | 3, 2, 2 | 3, 3, 2 |]);)") == 1);
    BOOST_TEST(solutions(R"(var 3..4: a; var {2, 4}: b; var {2, 4}: c; var {2, 4}: d; var 3..4: e;
        constraint sort([b, 3, b, a], [c, d, b, e]);)") == 0);
    BOOST_TEST(solutions("var 1..2: x; constraint circuit([x]);") == 0);
    BOOST_TEST(fzn_qs("-", "constraint set_card({1, 3}, -2); solve satisfy;").status ==
               "=====UNSATISFIABLE=====");
}

BOOST_AUTO_TEST_CASE(hidden_variables_that_define_each_other_are_searched) {
    for (const char* circle :
         {"var 1..3: y; constraint y = [2, 3, 1][y];", "var bool: b; constraint b = (b + x < 2);",
          "var 1..9: y; var 1..9: z; constraint y = z * x /\\ z = y div x + 1;",
          "var set of 1..2: s; constraint s = [{1}, {1, 2}, {}][card(s) + 1];"}) {
        const Answer answer = ours(std::string("var 1..1: x; output [show(x)];") + circle, "-a");
        BOOST_TEST(answer.status == "=====UNSATISFIABLE=====", circle);
    }
}

BOOST_AUTO_TEST_CASE(tasks_need_no_bounds) {
    Answer answer = ours(R"(include "globals.mzn";
        array[1..3] of var int: s; var 1..2: usage; var 2..3: capacity; var 1..2: length;
        constraint forall(start in s)(start >= 0) /\ disjunctive(s[1..2], [2, 2]);
        constraint cumulative(s, [2, 2, length], [2, 1, 1], 2) /\ diffn(s, s, [1, 1, 1], [1, 1, 1]);
        constraint cumulative(s, [2, 2, 2], [usage, 1, 1], capacity);
        solve :: int_search(s, smallest, indomain_min) satisfy;)");
    BOOST_TEST(answer.solutions.size() == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
