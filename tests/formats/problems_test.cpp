#include <filesystem>

#include <boost/test/unit_test.hpp>

#include "mentions.hpp"
#include "samples.hpp"

namespace qs::testing {
namespace {

const std::filesystem::path csplib = std::filesystem::path(QS_SHARED_DATA) / "csplib";

boost::test_tools::assertion_result csplib_is_present(boost::unit_test::test_unit_id /*test*/) {
    boost::test_tools::assertion_result present(std::filesystem::exists(csplib));
    present.message() << csplib << " is absent";
    return present;
}

BOOST_AUTO_TEST_SUITE(problems)

BOOST_AUTO_TEST_CASE(every_form_reads_the_same_however_it_was_saved) {
    for (const std::string& sample : problem_samples) {
        for (const std::string& file : resaved(sample)) {
            BOOST_TEST_INFO(file);
            BOOST_TEST(problem_in(file) == "5 Q0,1 Q2,0");
        }
    }
}

BOOST_AUTO_TEST_CASE(each_kind_of_constraint_has_its_own_base) {
    BOOST_TEST(problem_in("n = 8;") == "8");
    BOOST_TEST(problem_in("n = 2000\ninit = [[1234, 1243]]") == "2000 Q1234,1243");
    BOOST_TEST(problem_in("1024\nrow,col\n0,5") == "1024 Q0,5");
    BOOST_TEST(problem_in(R"({"rows": 5, "cols": 5, "q": [0, -1, -1, -1, -1]})") == "5 Q0,0");
    BOOST_TEST(problem_in("letting n = 8\nletting init = []") == "8");
    BOOST_TEST(problem_in("letting n = 8\nletting init = [[3,1],[3,1]]") == "8 Q3,1 Q3,1");
    BOOST_TEST(problem_in("letting n = 8\nletting blocks = [[1,1],\n[8,2],\n]") == "8 x0,0 x7,1");
    BOOST_TEST(problem_in("n =  8\nnumdiags =  2\ndiags =  [[4, 1], [14, 0]]") == "8 +4 -14");
    BOOST_TEST(problem_in("num(1). num(8).\nblock(1,2). queen(3,3).") == "8 Q2,2 x0,1");
    BOOST_TEST(problem_in("x...\n..Q.\n....\n.#..\n") == "4 Q1,2 x0,0 x3,1");
}

BOOST_AUTO_TEST_CASE(a_blocked_square_is_never_a_queen) {
    for (const char* const file :
         {R"({"n":6,"blocks":[[0,1]]})", R"({"n":6,"blocked":[{"row":0,"col":1}]})",
          R"({"n":6,"blocked":["b6"]})", "n = 6\nBlocked squares:\n0 1\n",
          "n = 6\nObstacles: (0,1)", "n = 6\nrow,col,type\n0,1,blocked\n2,2,empty\n",
          "board(6). block(1,2).", "n =\n6;\nblocked = array2d(0..0, 0..1, [0, 1]);"}) {
        BOOST_TEST(problem_in(file) == "6 x0,1");
    }
    BOOST_TEST(mentions(problem_in(R"({"n":6,"rocks":[[0,1]]})"), "unknown name 'rocks'"));
    BOOST_TEST(mentions(problem_in("n = 6\nrow,col,type\n0,1,rook\n"), "line 3, column 5"));
    BOOST_TEST(problem_in("####\n....\n....\n....") == "4 x0,0 x0,1 x0,2 x0,3");

    BOOST_TEST(problem_in("n = 6\nrow,col,type\n2,2,queen\nA note\n0,1,blocked\n") ==
               "6 Q2,2 x0,1");

    const std::string crosses = ".x..\n...x\nx...\n..x.\n";
    BOOST_TEST(mentions(problem_in(crosses), "--crosses queens or --crosses blocked"));
    BOOST_TEST(problem_in(crosses, {.crosses = formats::Crosses::queens}) ==
               "4 Q0,1 Q1,3 Q2,0 Q3,2");
    BOOST_TEST(problem_in(crosses, {.crosses = formats::Crosses::blocked}) ==
               "4 x0,1 x1,3 x2,0 x3,2");
}

BOOST_AUTO_TEST_CASE(bad_input_is_refused_with_its_line_and_column) {
    const std::pair<const char*, const char*> cases[] = {
        {"", "line 1, column 1"},
        {"letting init = [[1, 1]]\n", "line 2, column 1: n is missing"},
        {"letting n = 8\nletting init = [[3, 8]]", "line 2, column 21: 8 is off the board"},
        {"letting init = [[-1, 2]]\nletting n = 8", "line 1, column 18: -1 is off the board"},
        {"letting n = 8\nletting blocks = [[0, 1]]", "line 2, column 20: 0 is off the board"},
        {"n = 8\ndiags = [[15, 1]]", "line 2, column 11: diagonal 15 is off the board"},
        {"n = 8\ndiags = [[1, 2]]", "line 2, column 14"},
        {"n = 8\nnumdiags = 2\ndiags = [[1, 1]]", "line 2, column 12: numdiags is 2"},
        {"n = 8\ninit = [[1, 2] [3, 4]]", "line 2, column 16: expected ',' or ']'"},
        {"n = 8\ninit = [[1, 2], [3]]", "line 2, column 18: expected 2 numbers"},
        {"n = 8\ninit = [[1, 2, 3]]", "pairs"},
        {"n = 8\ninit = [1, 2]", "pairs"},
        {"n = 8\ninit = [[1, 2],\n[3, ", "line 3, column 5: expected a number, but the file ends"},
        {"n = 8\ninit = [[[[[[[[[[", "line 2, column 12: the brackets are nested too deeply"},
        {"letting n = 8\nletting", "line 2, column 8"},
        {"letting n = 8\nlett", "line 2, column 5"},
        {"n = 8\nlett", "line 2"},
        {"letting n = 0", "line 1, column 13: n must be from 1"},
        {"letting n = 8.5", "whole number"},
        {"letting n = 4294967296", "n must be from 1"},
        {"letting n = 99999999999999999999999", "too large"},
        {"n = 8\nn = 9", "line 2, column 5: n was already given as 8"},
        {"n = 8\nblokcs = [[1, 1]]", "line 2, column 1: unknown name 'blokcs'"},
        {"n = 8; q = [1, _, 3];", "each of the 8 rows"},
        {"n = 4\n(0, 1) (2, 7)", "(2, 7) is off the board"},
        {"n = 8\n0 _ 3 _", "the board has 8 rows"},
        {"1,,0,,", "empty"},
        {"1 3 0 2\n2 0 3 1\n", "several boards"},
    };
    for (const auto& [file, error] : cases) BOOST_TEST(mentions(problem_in(file), error));
}

BOOST_AUTO_TEST_CASE(two_readings_name_the_flag_that_settles_them) {
    BOOST_TEST(mentions(problem_in("_ 2 _ _"), "--base 0 or --base 1"));
    BOOST_TEST(problem_in("_ 2 _ _", {.base = 0}) == "4 Q1,2");
    BOOST_TEST(problem_in("_ 2 _ _", {.base = 1}) == "4 Q1,1");
    BOOST_TEST(mentions(problem_in("2 0 1 3"), "--base"));
    BOOST_TEST(mentions(problem_in("n = 8; init = [| 3, 1 | 4, 3 |];"), "--base"));

    BOOST_TEST(mentions(problem_in("3,1\n4,3\n"), "--size"));
    BOOST_TEST(mentions(problem_in("3,1\n4,3\n", {.size = 8}), "--base"));
    BOOST_TEST(problem_in("3,1\n4,3\n", {.base = 0, .size = 8}) == "8 Q3,1 Q4,3");
}

BOOST_AUTO_TEST_CASE(only_the_first_diagonals_are_kept) {
    Problem problem{.n = 4, .excluded_diagonals = {{.index = 5}, {.index = 2}}};
    BOOST_CHECK_THROW(formats::keep_diagonals(problem, 3), std::invalid_argument);
    formats::keep_diagonals(problem, 1);
    BOOST_TEST_REQUIRE(problem.excluded_diagonals.size() == 1U);
    BOOST_TEST(problem.excluded_diagonals.front().index == 5U);
}

BOOST_AUTO_TEST_CASE(csplib_files_are_read, *boost::unit_test::precondition(csplib_is_present)) {
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(csplib)) {
        if (entry.path().extension() != ".param") continue;
        const Problem problem = formats::read_problem(entry.path()).problem;
        BOOST_TEST(mentions(entry.path().filename(), std::to_string(problem.n)));
        BOOST_TEST(problem.blocked.empty() != problem.excluded_diagonals.empty());
        ++files;
    }
    BOOST_TEST(files > 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace qs::testing
