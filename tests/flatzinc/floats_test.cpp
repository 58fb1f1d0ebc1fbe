// Float functions and float objectives.

#include <algorithm>
#include <cmath>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "minizinc.hpp"

namespace qs::test {
namespace {

void check_optimum(const std::string& model, double optimum, double tolerance) {
    Answer answer = ours(model, "--fzn-flags '-t 20000'");
    BOOST_TEST_REQUIRE(answer.solutions.size() == 1, model << '\n' << answer.text);
    BOOST_TEST(answer.status == exhausted, model);
    BOOST_TEST(std::abs(std::stod(answer.statistics["objective"]) - optimum) <= tolerance,
               model << '\n'
                     << answer.text);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(floats, *boost::unit_test::precondition(has_minizinc))

// Each function is compared with its own value at one point, to nine digits.
BOOST_AUTO_TEST_CASE(functions_have_the_values_that_minizinc_computes) {
    const std::vector<std::string> terms = {
        "sin(x)",        "cos(x)",
        "tan(x)",        "asin(x / 8)",
        "acos(x / 8)",   "atan(x)",
        "sinh(x)",       "cosh(x)",
        "tanh(x)",       "asinh(x)",
        "acosh(x + 6)",  "atanh(x / 8)",
        "exp(x)",        "ln(x + 6)",
        "log2(x + 6)",   "log10(x + 6)",
        "sqrt(x + 5)",   "pow(x, 2.0)",
        "pow(x, 3.0)",   "pow(x + 5, 0.5)",
        "pow(2.0, x)",   "pow(-2.0, x)",
        "pow(x + 6, x)", "x * x",
        "x * (x - 5)",   "x / (x + 0.5)",
        "abs(x)",        "max([x, 1.0, 0.5 * x])",
        "min(x, 1.0)",   "[1.5, x, 4.0][1 + (x > 0) + (x > 2)]"};
    const auto compared_at = [&terms](const std::string& point) {
        std::ostringstream list;
        for (const std::string& term : terms) {
            const auto at = [&term](const std::string& x) {
                return std::regex_replace(term, std::regex("\\bx\\b"), x);
            };
            list << '(' << at(point) << " > " << at("2.0") << " + 1e-9) - (" << at(point) << " < "
                 << at("2.0") << " - 1e-9), ";
        }
        return '[' + list.str() + ']';
    };
    const Answer answer =
        ours("var -5..5: k; array[int] of var int: order = " + compared_at("int2float(k)") +
                 "; output [show(order), show(" + compared_at("int2float(fix(k))") + ")];",
             "-a");
    BOOST_TEST(answer.solutions.size() == 11, answer.text);
    for (const std::string& solution : answer.solutions) {
        const std::size_t middle = solution.find("][") + 1;
        BOOST_TEST(solution.substr(0, middle) + '\n' == solution.substr(middle));
    }
}

BOOST_AUTO_TEST_CASE(exact_values_are_compared_exactly) {
    const auto count = [](const std::string& constraint) {
        return ours("var -2..2: a; var 0..3: b; var bool: r; constraint " + constraint +
                        "; solve :: bool_search([r], input_order, indomain_max) satisfy;",
                    "-a")
            .solutions.size();
    };
    BOOST_TEST(count("r /\\ pow(int2float(a), 2.0) < 4.0") == 12);
    BOOST_TEST(count("r /\\ exp(a) > 1.0") == 8);
    BOOST_TEST(count("r /\\ (2.0 * a) * (0.5 * b) = 0.0") == 8);
    for (const std::string relation : {"<", "<=", "=", "!="}) {
        BOOST_TEST(count("r = (0.5 * a + 0.25 * b " + relation + " 0.5)") == 20, relation);
        BOOST_TEST(count("r = (1.0 * a " + relation + " 1.0)") == 20, relation);
    }
}

BOOST_AUTO_TEST_CASE(functions_are_solved_for_their_arguments) {
    const auto roots = [](const std::string& model) {
        const Answer answer = ours(model + "output [show_float(5, 3, x)];", "-a");
        std::vector<std::string> sorted = answer.sorted_solutions();
        sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
        std::string all;
        for (const std::string& root : sorted) all += root;
        return all;
    };
    BOOST_TEST(roots("var float: x; constraint x * x = 2.0;") == "-1.414\n1.414\n");
    BOOST_TEST(roots("var 0.0..7.0: x; constraint sin(x) = 0.5;") == "0.524\n2.618\n6.807\n");
    BOOST_TEST(roots("var 1.0..2.0: x; constraint tan(x) = 5.0;") == "1.373\n");
    BOOST_TEST(roots("var float: x; constraint cosh(x) = 2.0;") == "-1.317\n1.317\n");
    BOOST_TEST(roots("var float: x; var float: y; constraint x + y = 3.0 /\\ y = 1.0 - x * 0.5;") ==
               "4.000\n");
}

BOOST_AUTO_TEST_CASE(discrete_objectives_are_exact) {
    const std::string half = "var 0..10: k; var 0.0..10.0: x; constraint x = 0.5 * k; solve ";
    check_optimum(half + "maximize x;", 5, 0);
    check_optimum(half + "minimize 7.0 - x;", 2, 0);
    check_optimum("var 1..5: k; solve maximize 1.0 + 1e-9 * k;", 1 + 5e-9, 1e-13);
    check_optimum("var 1..4: k; solve maximize exp(1.0 * k);", std::exp(4.0), 1e-12);
    check_optimum("var -2..2: a; var -2..1: b; solve maximize pow(12.3 * a, 0.1 * b);",
                  std::pow(24.6, 0.1), 1e-12);
    // MiniZinc's bounds for these objectives fall just short of the optima.
    check_optimum("var 1..5: a; var -1..2: b; solve minimize 0.1 * b - a;", -5.1, 1e-12);
    check_optimum("var 1..5: k; solve minimize 1e9 + 0.1 * k;", 1e9 + 0.1, 1e-3);
}

BOOST_AUTO_TEST_CASE(continuous_objectives_end_with_six_digits) {
    const std::string plane = "var 0.0..10.0: x; var 0.0..10.0: y; constraint ";
    check_optimum(plane + "x + 2 * y <= 10.0 /\\ 3 * x + y <= 11.0; solve maximize 2 * x + 3 * y;",
                  16.2, 2e-5);
    check_optimum("var 0.5..4.0: x; solve minimize 2 * x + 2 / x;", 4, 1e-5);
    check_optimum("var -5.0..10.0: x; solve minimize (x - 2.0) * (x - 2.0);", 0, 1e-6);
    check_optimum("var float: x; constraint x <= 3.0; solve maximize x;", 3, 0);
    check_optimum(
        "var 1..4: k; var 0.0..9.0: x; constraint x * k <= 6.0; solve maximize x + k * k;", 17.5,
        2e-5);
}

BOOST_AUTO_TEST_CASE(any_float_can_be_read_back) {
    const Answer answer =
        ours("var 1..5: k; var float: x :: output = pow(10.0, 10.0 * k); solve maximize x;");
    BOOST_TEST(answer.solutions.at(0) == "k = 5;\nx = 1e+50;\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
