// Models without queens, our mznlib, and bad input.

#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "minizinc.hpp"

namespace qs::test {
namespace {

const std::string golomb = R"(
    include "globals.mzn";
    array[1..6] of var 0..30: mark;
    constraint mark[1] = 0 /\ strictly_increasing(mark);
    constraint alldifferent([mark[j] - mark[i] | i, j in 1..6 where i < j]);
    solve :: int_search(mark, input_order, indomain_min) )";

void check_error(const std::string& arguments, const std::string& input, const std::string& cause) {
    const Answer answer = fzn_qs(arguments, input);
    BOOST_TEST(answer.exit_code == 2, arguments << ' ' << input);
    BOOST_TEST(answer.text.find(cause) != std::string::npos, answer.text);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(other_models, *boost::unit_test::precondition(has_minizinc))

BOOST_AUTO_TEST_CASE(optimisation_can_be_held_to_gecodes_path) {
    const std::string model = golomb + "minimize mark[6];";
    Answer answer = ours(model, "-a --boards-only");
    BOOST_TEST(answer.solutions == gecodes(model, "-a").solutions);
    BOOST_TEST(answer.status == exhausted);
    BOOST_TEST(answer.statistics["objective"] == "17");
    BOOST_TEST(answer.statistics["localSearch"] == "false");
    BOOST_TEST(answer.statistics["localSearchReason"].starts_with("\"not recognised, because "));
}

BOOST_AUTO_TEST_CASE(the_swap_search_has_its_turns_with_or_without_a_restart_annotation) {
    const std::string magic_square = R"(
        include "globals.mzn"; int: n = 12; array[1..n, 1..n] of var 1..n * n: x;
        constraint alldifferent(x) /\ forall(i in 1..n)(
            sum(x[i, ..]) = n * (n * n + 1) div 2 /\ sum(x[.., i]) = n * (n * n + 1) div 2);
        solve :: int_search(array1d(x), input_order, indomain_min) )";
    for (const char* rest : {"satisfy;", ":: restart_luby(10) satisfy;"}) {
        Answer answer = ours(magic_square + rest, "-t 60000");
        BOOST_TEST(answer.solutions.size() == 1U);
        BOOST_TEST(answer.statistics["localSearch"] == "true");
        BOOST_TEST(answer.statistics["foundBy"] == "\"swap search\"");
        BOOST_TEST(answer.statistics["decisionVariables"] == "144");
        BOOST_TEST((answer.statistics["restarts"] != "0") == (rest[0] == ':'));
    }
}

BOOST_AUTO_TEST_CASE(statistics_say_what_was_read) {
    Answer answer = ours(R"(
        include "globals.mzn"; array[1..5] of var 1..5: x; array[1..5] of var 1..5: y;
        constraint circuit(x) /\ alldifferent(y) /\ lex_less(x, y) /\ value_precede(2, 3, y);
        solve satisfy;)");
    BOOST_TEST(answer.statistics["understood"] == "\"1 alldifferent, 1 circuit, 1 lexicographic\"");
    BOOST_TEST(answer.statistics["opaque"] == "\"1 value_precede\"");
}

BOOST_AUTO_TEST_CASE(a_conditional_is_read_as_a_function_and_keeps_its_meaning) {
    const std::string model = R"(
        var 0..3: x; var 0..3: y; var -9..9: z; var 0..9: w;
        constraint z = if x = 0 then y elseif y > x then 6 div (y - 2) else x + y endif;
        constraint w = if x < y then 7 else 2 endif; solve satisfy;)";
    Answer answer = ours(model, "-a");
    BOOST_TEST(answer.sorted_solutions() == gecodes(model, "-a").sorted_solutions());
    BOOST_TEST(ours("var 0..3: x; var 0..3: y; var 0..9: z; constraint z = if x = 0 then y else x "
                    "endif; solve satisfy;")
                   .statistics["understood"]
                   .starts_with("\"1 function"));
}

BOOST_AUTO_TEST_CASE(restarts_on_threads_reach_the_optimum) {
    Answer answer = ours(golomb + std::string(":: restart_luby(2) minimize mark[6];"), "-p 2");
    BOOST_TEST(answer.status == exhausted);
    BOOST_TEST(answer.statistics["objective"] == "17");
    BOOST_TEST(answer.statistics["restarts"] != "0");
}

BOOST_AUTO_TEST_CASE(restarts_neither_repeat_nor_lose_solutions) {
    const std::string model =
        "array[1..4] of var 1..4: x; constraint forall(i in 1..3)(x[i] != x[i + 1]); solve ";
    for (const char* choice : {"indomain_min", "indomain_random"}) {
        const Answer answer = ours(
            model + ":: int_search(x, input_order, " + choice + ") :: restart_luby(2) satisfy;",
            "-a");
        BOOST_TEST(answer.sorted_solutions() ==
                   gecodes(model + "satisfy;", "-a").sorted_solutions());
        BOOST_TEST(answer.status == exhausted);
    }
}

BOOST_AUTO_TEST_CASE(a_search_that_skips_solutions_proves_nothing) {
    // Gecode never frees a part of this brancher.
    const Answer answer = run("LSAN_OPTIONS=detect_leaks=0 " + minizinc_command + "--solver qs -a",
                              R"(include "gecode.mzn"; array[1..3] of var 1..3: x;
        constraint x[1] * x[2] != x[3] /\ x[1] + x[2] != x[3] /\ x[1] + x[2] + 1 != x[3];
        constraint (x[1] + x[2] + x[3]) mod 7 = 0;
        solve :: int_assign(x, indomain_min) satisfy;)");
    BOOST_TEST(answer.status == "=====UNKNOWN=====");
}

BOOST_AUTO_TEST_CASE(annotations_take_any_array_and_any_warm_start) {
    const Answer answer = ours(R"(
        array[0..2] of var 1..3: x; var bool: b; var set of 1..2: s; var 0.5..1.0: f;
        annotation unheard_of(var int: v);
        solve :: seq_search([int_search(x[1..2], input_order, indomain_max), warm_start([b], [true]),
                             warm_start([s], [{1}]), warm_start([f], [0.5]),
                             int_search(array2d(0..0, 0..2, x), input_order, indomain_min)])
              :: unheard_of(x[0]) satisfy;
        output [join(" ", [show(v) | v in x])];)");
    BOOST_TEST(answer.solutions.at(0).ends_with("1 3 3\n"), answer.text);
    BOOST_TEST(answer.text.find("ignored search annotation: unheard_of\n") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(reasons_are_in_minizincs_words) {
    const auto reason = [](const std::string& model) {
        return ours(model).statistics["localSearchReason"];
    };
    BOOST_TEST(
        reason(golomb + "satisfy;").starts_with("\"5 decision variables; not a board, because "));
    BOOST_TEST(reason("include \"queens_alldifferent.mzn\"; n = 40;") ==
               "\"40 open queens, stated as three alldifferent constraints\"");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(flatzinc_program)

BOOST_AUTO_TEST_CASE(trivial_models_get_their_status) {
    BOOST_TEST(fzn_qs("-a -", "solve satisfy;").text == "----------\n==========\n");
    BOOST_TEST(fzn_qs("-", "var 2..1: x :: output_var; solve satisfy;").text ==
               "=====UNSATISFIABLE=====\n");
}

BOOST_AUTO_TEST_CASE(limits_and_signals_act_while_nothing_can_be_stopped) {
    // One propagation takes the two bounds through all the integers.
    const std::string endless = R"(
        var int: x; var int: y; var bool: stuck :: output_var; var 0..1: gain;
        constraint int_lt_reif(x, y, stuck); constraint int_lin_le_reif([1, -1], [y, x], -1, stuck);
        constraint bool2int(stuck, gain);
        solve :: bool_search([stuck], input_order, indomain_min, complete) maximize gain;)";
    Answer best = fzn_qs("-s -t 1000 -", endless);
    BOOST_TEST(best.exit_code == 0);
    BOOST_TEST(best.solutions == std::vector<std::string>{"stuck = false;\n"});
    BOOST_TEST(best.status.empty());
    BOOST_TEST(best.statistics["objective"] == "0");

    for (const std::string signal : {"INT", "TERM"}) {
        const Answer answer =
            run("timeout --preserve-status -s " + signal + " 1 '" QS_FZN_PROGRAM "' -", endless);
        BOOST_TEST(answer.text == "stuck = false;\n----------\n", signal << ": " << answer.text);
    }

    const Answer unread = run("( (sleep 1; echo 'solve satisfy;') | '" QS_FZN_PROGRAM "' -t 50 -)");
    BOOST_TEST(unread.text.starts_with("=====UNKNOWN=====\n"), unread.text);
}

BOOST_AUTO_TEST_CASE(bad_input_is_named) {
    check_error("-", "var 1..3: x; constraint int_mod(x, x); solve satisfy;", "takes 3 arguments");
    check_error("-",
                "var int: x; constraint int_lin_le([2147483646, 2147483646, 2147483646], [x, x, "
                "x], 0); solve satisfy;",
                "fzn-qs: a number, or a sum or product of bounds, is too large");
    check_error("missing.fzn", "", "missing.fzn");
    check_error("/", "", "cannot read /");
    check_error("-", "var 1..3 x;", "unexpected name, expecting ':' in line no. 1");
    check_error("-", "var 1..3000000000: x;", "outside -2147483646..2147483646 in line no. 1");
    check_error("-", "var 1..3: x; constraint unheard_of(x); solve satisfy;",
                "fzn-qs: Constraint unheard_of not found; flatten");
    check_error("-", "var 1..3: x; solve :: warm_start([x], 3) satisfy;", "annotation");
    check_error("-n many -", "", "-n");
    check_error("-n -1 -", "", "-n");
    check_error("-t -5 -", "", "-t");
    check_error("--algorithm qs5 -", "", "qs5");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
