#include <boost/test/unit_test.hpp>
#include <qs/random.hpp>

#include "formats/numbers.hpp"
#include "mentions.hpp"
#include "samples.hpp"

namespace qs::testing {
namespace {

using formats::Form;

std::string mutated(std::string text, Random& random) {
    const std::vector<std::string> pieces{
        "[", "]",  "(", ")", "|",  ",",    "\n",         "\"",       "-",  "_", "0", "7",
        "Q", "\t", "=", ";", "/*", "\xFF", "4294967295", "99999999", "n=", "{", ":", "."};
    for (Index edits = 1 + random.below(4); edits > 0 && !text.empty(); --edits) {
        const Index at = random.below(static_cast<Index>(text.size()));
        const Index kind = random.below(5);
        if (kind == 0) text.erase(at, 1 + random.below(6));
        if (kind == 1) text[at] = static_cast<char>(random.next());
        if (kind == 2) text.insert(at, text.substr(random.below(at + 1), 20));
        if (kind == 3) text.insert(at, pieces[random.below(static_cast<Index>(pieces.size()))]);
        if (kind == 4) text.resize(at);
    }
    return text;
}

BOOST_AUTO_TEST_SUITE(placements)

BOOST_AUTO_TEST_CASE(every_form_reads_the_same_however_it_was_saved) {
    for (const std::string& sample : placement_samples) {
        for (const std::string& file : resaved(sample)) {
            BOOST_TEST_INFO(file);
            BOOST_TEST(placements_in(file) == "valid 0 2 4 1 3");
        }
    }
}

BOOST_AUTO_TEST_CASE(each_of_several_solutions_is_read) {
    for (const char* const sample : {
             "1 3 0 2\n2 0 3 1\n",
             "[2, 4, 1, 3]\n[3, 1, 4, 2]\n",
             "[[1, 3, 0, 2], [2, 0, 3, 1]]",
             "q = [2, 4, 1, 3];\n----------\nq = [3, 1, 4, 2];\n----------\n==========\n",
             "queens\t1, 3, 0, 2, \nqueens\t2, 0, 3, 1, \n",
             "Solution 1\n1\n3\n0\n2\nSolution 2\n2\n0\n3\n1\n",
             "0,1\n1,3\n2,0\n3,2\n\n0,2\n1,0\n2,3\n3,1\n",
             "solution,row,col\n1,0,1\n1,1,3\n1,2,0\n1,3,2\n2,0,2\n2,1,0\n2,2,3\n2,3,1\n",
             ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..\n",
             "Answer: 1\nq(1,2) q(2,4) q(3,1) q(4,3)\nAnswer: 2\nq(1,3) q(2,1) q(3,4) q(4,2)\n",
             R"({"solutions":[[1,3,0,2]]} {"solutions":[[2,0,3,1]]})",
         }) {
        for (const std::string& file : resaved(sample)) {
            BOOST_TEST_INFO(file);
            BOOST_TEST(placements_in(file) == "valid 1 3 0 2 | valid 2 0 3 1");
        }
    }
    BOOST_TEST(placements_in("1\n3\n0\n2\n\n2\n0\n3\n1\n") == "valid 1 3 0 2 | valid 2 0 3 1");
    BOOST_TEST(placements_in("1 3 0 2\n0 2 4 1 3\n") == "valid 1 3 0 2 | valid 0 2 4 1 3");
}

BOOST_AUTO_TEST_CASE(a_wrong_placement_is_invalid_and_not_unreadable) {
    const std::pair<const char*, const char*> cases[] = {
        {"0 0", "(0, 0) and (1, 0) share a column"},
        {"0\n0\n0\n0\n", "share a column"},
        {"1 2 3 4", "(1, 1) and (2, 2) share a diagonal"},
        {"1 3 0 9", "row 3 is off the board"},
        {"1 3 0 2\n1 3 0 99\n", "valid 1 3 0 2 | invalid"},
        {"1 3 0 2\n0 1 2 3\n2 0 3 1\n", "diagonal | valid 2 0 3 1"},
        {"1 3 _ 2", "row 2 has no queen"},
        {"(0,1) (1,3) (2,0) (2,2)", "(2, 0) and (2, 2) share a row"},
        {"row,col\n0,1\n1,3\n3,2\n", "row 2 has no queen"},
        {"(0,1) (1,3) (2,0) (3,4000000000)", "off the board"},
        {".Q..\n....\nQ...\n..Q.\n", "row 1 has no queen"},
        {".Q.Q\n...Q\nQ...\n..Q.\n", "share a row"},
        {R"({"n":5,"solutions":[[1,3,0,2]]})", "4 queens, but the board has 5 rows"},
    };
    for (const auto& [file, fault] : cases) BOOST_TEST(mentions(placements_in(file), fault));
}

BOOST_AUTO_TEST_CASE(an_unreadable_file_is_refused_with_the_place) {
    const std::pair<const char*, const char*> cases[] = {
        {"", "line 1, column 1: the file ends without a placement"},
        {"=====UNSATISFIABLE=====\n", "without a placement"},
        {"1 3 x 2\n", "line 1, column 5: expected a row or a column, but found 'x'"},
        {"1 3 0 2\n2 zero 3 1\n", "line 2, column 3"},
        {"A: 1 3 0 2\nB: 2 x 3 1\n", "line 2, column 6"},
        {"#REF!,3,0,2\n2,0,3,1\n", "line 1, column 1"},
        {"1\nNaN\n0\n2\n", "line 2, column 1"},
        {"1 3 0 2.5\n", "line 1, column 7"},
        {"1 3 0 -2\n", "line 1, column 7"},
        {"1 3 0 4294967298\n", "line 1, column 7"},
        {"q = [2, 4,\n1, 3", "line 2, column 5: expected a number or ']', but the file ends"},
        {"[[[[[[1]]]]]]", "nested too deeply"},
        {"0,1\n1,3\n2\n3,2\n", "line 3, column 1"},
        {"(0,1) (1,3) (2,0) (3,2) 7 and so on, at some length", "expected a row and a column"},
        {"row,col\n0,1\n1,three\n", "line 3, column 3"},
        {".Q..\n...Q\nQ..\n..Q.\n", "line 3, column 1: this row has 3 squares"},
        {".Q..\n...Q\nQ...\n", "ends after row 3"},
        {"queen(1,2) queen(2,", "line 1, column 20"},
        {R"({"solutions":[[1,3,0,2],[2,0)", "cut off"},
        {R"({"solutions":[[1,3,"0",2]]})", "lists of columns"},
        {R"({"format":"qs-placements","version":2,"solutions":[[0]]})", "version 2"},
        {"PK\x03\x04", "neither text nor"},
        {"letting n = 4\n", "--problem"},
    };
    for (const auto& [file, error] : cases) {
        BOOST_TEST(mentions(placements_in(file), "error: "));
        BOOST_TEST(mentions(placements_in(file), error));
    }
}

BOOST_AUTO_TEST_CASE(two_readings_name_the_flag_that_settles_them) {
    BOOST_TEST(mentions(placements_in("1 3\n0 2\n"), "--form list or --form pairs"));
    BOOST_TEST(placements_in("1 3\n0 2\n", {.form = Form::list}) == "valid 1 3 0 2");
    BOOST_TEST(mentions(placements_in("1 3\n0 2\n", {.form = Form::pairs}), "invalid"));

    BOOST_TEST(mentions(placements_in("0,1 1,3 2,0 3,2"), "--form list or --form pairs"));
    BOOST_TEST(placements_in("0,1 1,3 2,0 3,2", {.form = Form::pairs}) == "valid 1 3 0 2");

    const std::string column = "1\n3\n0\n2\n2\n0\n3\n1\n";
    BOOST_TEST(mentions(placements_in(column), "--size 4 or --size 8"));
    BOOST_TEST(placements_in(column, {.size = 4}) == "valid 1 3 0 2 | valid 2 0 3 1");
    BOOST_TEST(mentions(placements_in(column, {.size = 8}), "invalid"));

    BOOST_TEST(mentions(placements_in("2 4 1 3", {.base = 0}), "off the board"));
}

BOOST_AUTO_TEST_CASE(what_a_file_says_twice_must_agree) {
    const std::pair<const char*, const char*> cases[] = {
        {"[0, 1, 2, 3]\n.Q..\n...Q\nQ...\n..Q.\n", "--form"},
        {"q = [2, 4, 1, 3];\nup = [3, 6, 4, 7];\n", "line 2, column 7: this is ambiguous"},
        {"q: 1 3 0 2\nsums: 1 4 2 5\n", "--array"},
        {"# 8-queens\n1 3 0 2\n", "--size 8 or --size 4"},
        {"7\n2 4 6 1 3 5\n", "7 is neither"},
        {"q = array1d(1..8, [2, 4, 1, 3]);", "8 indices, but 4 entries"},
        {"[2, 4, 1, 3; int(1..5)]", "5 indices, but 4 entries"},
        {"(array([0, 1, 2, 3]), array([1, 3, 0, 2]))", "--form list or --form pairs"},
        {"1\t1\n2\t3\n3\t0\n4\t2\n", "a numbered list"},
        {"1 . Q . .\n2 . . . Q\n4 Q . . .\n3 . . Q .\n", "line 3, column 1"},
        {"  row col\n0 0 1\n.. ... ...\n3 3 2\n", "left out"},
        {"<list> q[] d[] </list> <values> 1 3 0 2 1 4 2 5 </values>", "one array"},
        {"6 6\n1 2\n3 6\n2 4\n4 1\n5 3\n6 5\n", "--size 7 or --size 6"},
        {"1Q2/3Q/K3/2Q1 w - - 0 1", "only queens"},
        {"1\xA0"
         "3\xA0"
         "0\xA0"
         "2",
         "UTF-8"},
    };
    for (const auto& [file, error] : cases) {
        BOOST_TEST(mentions(placements_in(file), "error: "));
        BOOST_TEST(mentions(placements_in(file), error));
    }
    BOOST_TEST(placements_in(cases[1].first, {.array = "q"}) == "valid 1 3 0 2");
    BOOST_TEST(placements_in(cases[0].first, {.form = Form::board}) == "valid 1 3 0 2");
    BOOST_TEST(placements_in(cases[7].first, {.form = Form::pairs}) == "valid 1 3 0 2");
    BOOST_TEST(placements_in(cases[8].first, {.form = Form::list}) == "valid 1 3 0 2");
    BOOST_TEST(mentions(placements_in("q = [2, 4, 1, 3];\nn = 8;\n"), "board has 8 rows"));
}

// A list this long is folded.
BOOST_AUTO_TEST_CASE(long_lists_of_any_item_are_read_whole) {
    constexpr Index n = 20'003;
    std::string expected = "valid";
    for (Index row = 0; row < n; ++row) expected += " " + std::to_string(2 * row % n);
    for (const char* const item :
         {"(R, C)", "R: C", "R/C", "queen(R,C)", R"({"row": R, "col": C})"}) {
        std::string file = "[";
        for (Index row = 0; row < n; ++row) {
            file += (row > 0 ? ", " : "") + replaced(replaced(item, "R", std::to_string(row)), "C",
                                                     std::to_string(2 * row % n));
        }
        BOOST_TEST((placements_in(file + "]") == expected), item);
    }
}

BOOST_AUTO_TEST_CASE(a_list_longer_than_any_buffer_is_read_whole) {
    constexpr Index n = 60'001;
    for (const char* const separator : {" ", ", ", "\r\n", "\t"}) {
        std::string file;
        std::string expected = "valid";
        for (Index row = 0; row < n; ++row) {
            file += std::to_string(2 * row % n + 1) + separator;
            expected += " " + std::to_string(2 * row % n);
        }
        BOOST_TEST((placements_in(file) == expected));
        BOOST_TEST((placements_in(in_utf16(file, false)) == expected));
    }
}

BOOST_AUTO_TEST_CASE(numbers_of_every_length_are_read) {
    const std::vector<Index> numbers{
        0,       7,         98,         765,         4321,          98'765,
        432'109, 8'765'432, 19'876'543, 219'876'543, 2'147'483'648, 4'294'967'294};
    std::string file;
    for (const Index number : numbers) file += std::to_string(number) + " ";
    std::vector<Index> read;
    const Scratch scratch;
    formats::read_boards(scratch.write("file", file + std::string(20, ' ')), {},
                         [&](const formats::Board& board) {
                             read.resize(board.entries);
                             board.numbers->read(board.first, read);
                         });
    BOOST_TEST(read == numbers, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(the_store_gives_back_what_it_moved_to_its_file) {
    constexpr Index size = 2 * formats::Numbers::page_size + 5;
    formats::Numbers store;
    std::vector<Index> numbers(size);
    for (Index index = 0; index < size; ++index) store.push_back(numbers[index] = 7 * index);
    std::vector<Index> again(size - 3);
    store.read(3, again);
    BOOST_TEST(store.size() == size);
    BOOST_TEST(std::equal(again.begin(), again.end(), numbers.begin() + 3));
    for (const Index index : {0U, size - 6, size - 5, 9U}) BOOST_TEST(store[index] == 7 * index);
}

// QS_MUTATIONS=100000 makes this a brief fuzzing run, best under the sanitizers.
BOOST_AUTO_TEST_CASE(a_damaged_file_gets_an_answer_or_an_error) {
    const char* const wanted = std::getenv("QS_MUTATIONS");
    const unsigned long trials = wanted != nullptr ? std::stoul(wanted) : 2000;
    Random random(1);
    for (unsigned long trial = 0; trial < trials; ++trial) {
        const auto& samples = trial % 3 == 0 ? problem_samples : placement_samples;
        const std::string& sample = samples[random.below(static_cast<Index>(samples.size()))];
        const std::string file = mutated(trial % 16 == 0 ? in_utf16(sample, true) : sample, random);
        BOOST_TEST_CONTEXT(file) {
            BOOST_TEST(!placements_in(file).empty());
            BOOST_TEST(!problem_in(file).starts_with("0"));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace qs::testing
