// Queens models through MiniZinc.

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <qs/verify.hpp>

#include "minizinc.hpp"

namespace qs::test {
namespace {

const auto integer_forms = {"alldifferent", "pairwise", "abs"};
const auto all_forms = {"alldifferent", "pairwise", "abs", "matrix", "boolean_matrix"};

std::string queens(const std::string& form, int n, const std::string& rest = "") {
    return "include \"queens_" + form + ".mzn\"; n = " + std::to_string(n) + "; " + rest;
}

// From "q = [2, 4, 1, 3];".
Placement placement_in(std::string solution) {
    std::replace(solution.begin(), solution.end(), ',', ' ');
    std::istringstream columns(solution.substr(solution.find('[') + 1));
    Placement placement;
    for (Index column = 0; columns >> column;) placement.push_back(column - 1);
    return placement;
}

Placement check_solved_locally(const std::string& model, Index n, const std::string& flags = "") {
    Answer answer = ours(model, "-t 60000 " + flags);
    BOOST_TEST_REQUIRE(answer.solutions.size() == 1, model << '\n' << answer.text);
    BOOST_TEST(answer.statistics["localSearch"] == "true", model << '\n' << answer.text);
    Placement placement = placement_in(answer.solutions[0]);
    BOOST_TEST_REQUIRE(placement.size() == n);
    BOOST_TEST(verify(placement).valid, model);
    return placement;
}

const std::string weighted = "solve maximize sum(i in 1..n)(((i * i) mod 5) * q[i]);";

}  // namespace

BOOST_AUTO_TEST_SUITE(queens_models, *boost::unit_test::precondition(has_minizinc))

BOOST_AUTO_TEST_CASE(a_large_board_is_solved) {
    check_solved_locally(queens("alldifferent", 3000), 3000);
}

BOOST_AUTO_TEST_CASE(every_form_is_solved_by_local_search) {
    for (const char* form : all_forms) check_solved_locally(queens(form, 40), 40);
}

BOOST_AUTO_TEST_CASE(clauses_state_a_board) {
    Answer answer = ours(R"(
        int: n = 12; array[1..n, 1..n] of var bool: x;
        constraint forall(i in 1..n)(exists(x[i, ..]));
        constraint forall(i, j, k, l in 1..n where i * n + j < k * n + l)(
            i = k \/ j = l \/ k - i = abs(l - j) -> not (x[i, j] /\ x[k, l]));)");
    BOOST_TEST(answer.solutions.size() == 1U);
    BOOST_TEST(answer.statistics["localSearchReason"].starts_with("\"12 open queens"));
}

BOOST_AUTO_TEST_CASE(every_form_has_gecodes_solutions) {
    for (const char* form : all_forms) {
        BOOST_TEST(check_same_solutions(queens(form, 7)).solutions.size() == 40);
        BOOST_TEST(ours(queens(form, 3)).status == "=====UNSATISFIABLE=====");
    }
}

BOOST_AUTO_TEST_CASE(pinned_queens_and_side_constraints_hold) {
    for (const char* form : integer_forms) {
        const Placement placement = check_solved_locally(
            queens(form, 40, "constraint q[3] = 17 /\\ q[20] = 2 /\\ q[5] + q[6] = 30;"), 40);
        BOOST_TEST((placement[2] == 16 && placement[19] == 1 && placement[4] + placement[5] == 28));
    }
    for (const char* form : {"matrix", "boolean_matrix"}) {
        BOOST_TEST(check_solved_locally(queens(form, 40, "constraint x[3, 17] = 1;"), 40)[2] == 16);
    }
    check_same_solutions(queens("alldifferent", 8, "constraint q[2] = 4 /\\ q[1] < q[8];"));
    check_same_solutions(queens("matrix", 7, "constraint x[1, 2] + x[2, 1] + x[4, 4] = 1;"));
}

// With both kinds of variable, Gecode's interpreter uses a brancher of its own.
BOOST_AUTO_TEST_CASE(boolean_variables_may_join_the_queens) {
    const std::string rest = "var bool: flag; constraint flag -> q[1] > 3;";
    check_solved_locally(queens("alldifferent", 200, rest), 200);
    check_same_solutions(queens("alldifferent", 7, rest));
}

BOOST_AUTO_TEST_CASE(float_functions_may_join_the_queens) {
    check_solved_locally(queens("alldifferent", 200, "constraint sin(q[1]) * q[2] > 5.0;"), 200);
}

BOOST_AUTO_TEST_CASE(hidden_queens_do_not_multiply_the_solutions) {
    const Answer answer = check_same_solutions(R"(
        include "globals.mzn";
        var 1..8: first; var bool: flag;
        constraint let { array[1..8] of var 1..8: r } in
            alldifferent(r) /\ alldifferent([r[i] + i | i in 1..8]) /\
            alldifferent([r[i] - i | i in 1..8]) /\ first = r[1] /\ (flag -> first > 4);)");
    BOOST_TEST(answer.solutions.size() == 12);
}

BOOST_AUTO_TEST_CASE(objectives_reach_gecodes_optimum) {
    const std::string model = queens("alldifferent", 9, weighted);
    const std::string optimum = gecodes(model + "output [show(_objective)];").solutions.at(0);

    Answer best = ours(model);
    BOOST_TEST(best.solutions.size() == 1);
    BOOST_TEST(best.status == exhausted);
    BOOST_TEST(best.statistics["objective"] + '\n' == optimum);
    BOOST_TEST(best.statistics["localSearch"] == "true");

    for (const char* flag : {"-i", "-a"}) {
        Answer improving = ours(model, flag);
        BOOST_TEST(improving.solutions.size() > 1);
        BOOST_TEST(improving.solutions.back() == best.solutions.at(0));
    }
}

BOOST_AUTO_TEST_CASE(a_stopped_optimisation_keeps_its_best_and_claims_nothing) {
    const Answer answer = ours(queens("alldifferent", 50, weighted), "--fzn-flags '-t 500'");
    BOOST_TEST_REQUIRE(answer.solutions.size() == 1);
    BOOST_TEST(verify(placement_in(answer.solutions[0])).valid);
    BOOST_TEST(answer.status.empty());
}

// The columns have a fixed sum, which no propagator sees.
BOOST_AUTO_TEST_CASE(out_of_time_is_unknown) {
    const std::string model = queens("alldifferent", 40, "constraint sum(q) = 821;");
    BOOST_TEST(ours(model, "--fzn-flags '-t 200'").status == "=====UNKNOWN=====");
}

BOOST_AUTO_TEST_CASE(flags_reach_the_solver) {
    const std::string model = queens("alldifferent", 30);
    const Answer three = ours(model, "-n 3 -f -r 5");
    BOOST_TEST(three.solutions.size() == 3);
    BOOST_TEST(three.status.empty());
    BOOST_TEST(ours(model, "-r 5").solutions.at(0) == three.solutions.at(0));
    BOOST_TEST(ours(model, "-r 6").solutions.at(0) != three.solutions.at(0));
    BOOST_TEST(ours(model, "--algorithm qs2").statistics["algorithm"] == "\"qs2\"");
    check_same_solutions(queens("alldifferent", 8), "-p 2");
}

BOOST_AUTO_TEST_CASE(restarts_lose_no_solution_and_repeat_none) {
    for (const char* restart : {"restart_luby(5)", "restart_constant(1)"}) {
        const std::string solve =
            std::string("solve :: int_search(q, first_fail, indomain_random) :: ") + restart;
        check_solved_locally(queens("alldifferent", 200, solve + " satisfy;"), 200);
        Answer all = ours(queens("alldifferent", 9, solve + " satisfy;"), "-a");
        BOOST_TEST(all.sorted_solutions() ==
                   gecodes(queens("alldifferent", 9), "-a").sorted_solutions());
        BOOST_TEST(all.status == exhausted);
    }
}

BOOST_AUTO_TEST_CASE(restarts_and_relaxation_act_on_a_board_and_keep_its_proofs) {
    const std::string objective = weighted.substr(std::string("solve").size());
    const std::string optimum = ours(queens("alldifferent", 10, weighted)).statistics["objective"];
    for (const std::string solve :
         {"solve :: restart_luby(10)",
          "solve :: restart_constant(20) :: relax_and_reconstruct(q, 70)"}) {
        for (const char* flags : {"-a", "-a -p 2"}) {
            Answer answer = ours(queens("alldifferent", 10, solve + objective), flags);
            BOOST_TEST(answer.statistics["restarts"] != "0");
            BOOST_TEST(answer.statistics["localSearch"] == "true");
            BOOST_TEST(answer.statistics["objective"] == optimum);
            BOOST_TEST(answer.status == exhausted);
            const std::vector<std::string> sorted = answer.sorted_solutions();
            BOOST_TEST((std::adjacent_find(sorted.begin(), sorted.end()) == sorted.end()));
        }
    }
}

BOOST_AUTO_TEST_CASE(counted_cells_are_still_a_board) {
    const Answer answer = ours(R"(
        int: n = 20; array[1..n, 1..n] of var 0..1: x;
        constraint forall(i in 1..n)(count(x[i, ..], 1) = 1 /\ count(x[.., i], 1) = 1);
        constraint forall(d in -n..2 * n)(
            count([x[i, d - i] | i in 1..n where d - i in 1..n], 1) <= 1 /\
            count([x[i, d + i] | i in 1..n where d + i in 1..n], 1) <= 1);)");
    BOOST_TEST(answer.statistics.at("localSearch") == "true");
}

// The even columns and then the odd ones solve a board of 40.
BOOST_AUTO_TEST_CASE(a_warm_start_that_is_a_solution_comes_first) {
    const std::string start = "array[1..n] of int: w = [(2 * i - 1) mod (n + 1) + 1 | i in 1..n];";
    const auto check = [&](const char* form, const std::string& rest) {
        const Answer answer = ours(queens(form, 40, start + rest));
        BOOST_TEST_REQUIRE(answer.solutions.size() == 1);
        const Placement placement = placement_in(answer.solutions[0]);
        Index kept = 0;
        for (Index row = 0; row < 40; ++row) kept += placement.at(row) == (2 * row + 1) % 41;
        BOOST_TEST(kept == 40, form << ": " << rest << " keeps " << kept);
        BOOST_TEST(answer.text.find("ignored") == std::string::npos);
    };
    for (const char* form : integer_forms) {
        check(form, "solve :: warm_start(q, w) satisfy;");
        check(form, "constraint q[7] = 14; solve :: warm_start(q, w) satisfy;");
    }
    check("alldifferent", R"(solve :: seq_search([warm_start_array([
        warm_start(q[21..40], w[21..40]), warm_start(reverse(q[1..20]), reverse(w[1..20]))])])
        satisfy;)");
    check("alldifferent", "solve :: warm_start(q, array1d(0..n - 1, w)) satisfy;");
    check("alldifferent",
          "solve :: warm_start(q[1..3], w[1..3]) :: warm_start(q[4..n], w[4..n]) satisfy;");
    check("matrix",
          "solve :: warm_start(array1d(x), [bool2int(w[i] = j) | i, j in 1..n]) satisfy;");
    check("boolean_matrix", "solve :: warm_start(array1d(x), [w[i] = j | i, j in 1..n]) satisfy;");
}

BOOST_AUTO_TEST_CASE(a_bad_warm_start_does_no_harm) {
    const std::string solve = "solve :: warm_start(q[1..5], [1, 1, -7, 900, 5]) satisfy;";
    check_solved_locally(queens("alldifferent", 40, solve), 40);
    BOOST_TEST(ours(queens("alldifferent", 7, solve), "-a").solutions.size() == 40);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
