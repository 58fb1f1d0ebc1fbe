// Any placement, in any form that a program prints, reads back the same.
#include <functional>

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>
#include <qs/random.hpp>
#include <qs/solve.hpp>

#include "samples.hpp"

namespace qs::testing {
namespace {

// A form is a pattern in which «item¦separator» stands for an item for each row, and ‹queen¦empty¦
// separator› for that row's squares. {r} and {c} are the row and its column from the base, {z} and
// {o} the row from 0 and from 1, {b} and {l} the first and the last row, and {file} and {rank} the
// square in chess. ≈ marks a form that lists the rows in any order.
const std::vector<std::string> forms{
    // Python, numpy and pandas
    "[«{c}¦, »]\n",
    "solution = («{c}¦, »)\n",
    "≈{{«{r}: {c}¦, »}}\n",
    "≈{{«({r}, {c})¦, »}}\n",
    "≈{{«\"{r}\": {c}¦, »}}",
    "{{'n': {n}, 'queens': [«{c}¦, »], 'valid': True}}\n",
    "{{\"n\": {n}, \"queens\": [«{c}¦, »,]}}\n",
    "≈[«{{'row': {r}, 'col': {c}}}¦, »]\n",
    "≈[«Queen(row={r}, col={c})¦, »]\n",
    "≈«{{\"col\":{c},\"row\":{r}}}¦\n»\n",
    "≈{{\"n\": {n}, \"queens\": [«{{\"id\": 1, \"y\": {r}, \"x\": {c}}}¦, »]}}",
    "≈{{\"row\":{{«\"{z}\":{r}¦,»}},\"col\":{{«\"{z}\":{c}¦,»}}}}",
    "{{«\"{z}\":{{\"row\":{r},\"col\":{c}}}¦,»}}",
    "{{\"columns\":[\"col\",\"row\"],\"index\":[«{z}¦,»],\"data\":[«[{c},{r}]¦,»]}}",
    "[«np.int64({c})¦, »]\n",
    "array([«{c}¦,\n       »], dtype=uint8)\n",
    "[«{c}.¦ »]\n",

    "[«[‹1.¦0.¦ ›]¦\n »]\n",
    "array([«[‹ True¦False¦, ›]¦,\n  »])\n",
    "array([«[‹'Q'¦'.'¦, ›]¦,\n  »], dtype='<U1')\n",
    "«[‹'Q'¦'.'¦, ›]¦\n»\n",
    "«[‹1¦0¦, ›]¦\n»\n",
    "[«'‹Q¦.¦ ›'¦, »]\n",
    "[[«\"‹Q¦.¦›\"¦,»]]\n",
    "{{\"board\": [«\"‹Q¦.¦›\"¦, »]}}",
    "{{\"board\": [«[‹\"Q\"¦\".\"¦,›]¦, »]}}",
    "[«'‹1¦0¦›'¦, »]\n",
    "«{z}    {c}¦\n»\nName: col, dtype: int64\n",
    "   col\n«{z}    {c}¦\n»\n",
    "   0\n«{z}  {c}¦\n»\n",
    "   0  1\n«{z}  {r}  {c}¦\n»\n",
    "≈   row  col\n«{z}  {r}  {c}¦\n»\n\n[{n} rows x 2 columns]\n",
    "   «{z}¦  »\n«{z}  ‹1¦0¦  ›¦\n»\n",
    "   «{z}¦  »\n«{z}  ‹Q¦.¦  ›¦\n»\n",
    "   «{z}¦  »\n0  «{c}¦  »\n",
    ",row,col\n«{z},{r},{c}¦\n»\n",
    ",0\n«{z},{c}¦\n»\n",
    ",«{z}¦,»\n«{z},‹1¦0¦,›¦\n»\n",
    "«{z}¦,»\n«‹1¦0¦,›¦\n»\n",
    "id,«q{o}¦,»,seconds\n7,«{c}¦,»,0.5\n",
    "id,solution\n1,\"[«{c}¦, »]\"\n",
    "row,col,type\n«{r},{c},queen¦\n»\n",
    // R
    "[1] «{c}¦ »\n",
    "c(«{c}L¦, »)\n",
    "     «[,{o}]¦ »\n«[{o},] ‹1¦0¦ ›¦\n»\n",
    "     «[,{o}]¦ »\n«[{o},] ‹\"Q\"¦\".\"¦ ›¦\n»\n",
    "≈     row col\n«[{o},] {r} {c}¦\n»\n",
    "\"\",\"x\"\n«\"{o}\",{c}¦\n»\n",
    "\"\",«\"V{o}\"¦,»\n«\"{o}\",‹1¦0¦,›¦\n»\n",
    "\"row\" \"col\"\n«\"{o}\" {r} {c}¦\n»\n",
    "«q{o}¦ »\n«{c}¦ »\n",
    "[[1]]\n[1] «{c}¦ »\n",
    ("structure(list(row = {b}:{l}, col = c(«{c}L¦, »)), class = \"data.frame\", row.names = c(NA, "
     "\n-{n}L))\n"),
    // Prolog
    "?- queens({n}, Qs).\nQs = [«{c}¦, »] ;\nfalse.\n",
    "| ?- queens({n},Q).\n\nQ = [«{c}¦,»] ? \n\n(10 ms) yes\n",
    "≈S = [«{r}-{c}¦, »] .\n",
    "≈S = [«q({r}, {c})¦, »].\n",
    "solution([«{c}¦,»]).\n",
    // MiniZinc, Essence, clingo, Choco, XCSP3 and Gecode
    "q = array1d({b}..{l}, [«{c}¦, »]);\n_objective = 4;\n% time elapsed: 0.25 s\n----------\n",
    "q = [«{z}: {c}¦, »];\nn = {n};\n----------\n==========\n",
    "b = \n[|  «{r}:¦ »\n | «{r}: ‹true¦false¦, ›¦\n | »\n |];\n----------\n",
    "q = [«{c}¦, »];\nb = array2d({b}..{l}, {b}..{l}, [«‹1¦0¦, ›¦, »]);\n----------\n",
    "≈row = [«{r}¦, »];\ncol = [«{c}¦, »];\n",
    ("{{\"type\": \"statistics\", \"statistics\": {{\"n\": 3}}}}\n{{\"type\": \"solution\", "
     "\"output\": "
     "{{\"json\": {{\"q\" : [«{c}¦, »]}}}}, \"sections\": [\"json\"], \"time\": 160}}\n"),
    ("{{\"type\": \"solution\", \"output\": {{\"dzn\": \"q = [«{c}¦, »];\\n\", \"raw\": \"q = "
     "[«{c}¦, »];\\n\"}}}}"),
    "language Essence 1.3\n\nletting q be [«{c}¦, »; int({b}..{l})]\n",
    "≈letting queens be function(«{r} --> {c}¦, »)\n",
    "letting b be [«[‹1¦0¦, ›; int(1..{n})]¦,\n»; int(1..{n})]\n",
    ("≈clingo version 5.4.1\nReading from q.lp\nSolving...\nAnswer: 1\n«row({r})¦ » "
     "«queen({r},{c})¦ »\n"
     "Optimization: 0\nSATISFIABLE\n\nModels       : 1+\nCalls        : 1\n"
     "Time         : 0.001s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)\n"),
    ("≈{{\"Solver\": \"clingo version 5.4.1\", \"Input\": [\"q.lp\"], \"Call\": [{{\"Witnesses\": "
     "[{{\"Value\": "
     "[«\"queen({r},{c})\"¦, »], \"Costs\": [0]}}]}}], \"Result\": \"SATISFIABLE\", \"Calls\": "
     "1}}"),
    "≈Solution: «Q_{z}={c}¦, », \n",
    "«q[{r}] = {c}¦\n»\n",
    ("s SATISFIABLE\nv <instantiation id='sol1'> <list> «q[{z}]¦ » </list> <values> «{c}¦ » "
     "</values> </instantiation>\n"),
    "«x[{r},{c}] = 1¦\n»\n",
    "$n\n[1] {n}\n\n$q\n[1] «{c}¦ »\n",
    "# col,row\n«{c},{r}¦\n»\n",
    "q[{n}] = {{«{c}¦, »}}\n",
    // By hand
    "{n}\n«{c}¦ »\n",
    "{n} {n}\n«{r} {c}¦\n»\n",
    "{n}-queens\nSolution #1: «{c}¦ »\n",
    "   Result\n«{c}¦ »\n",
    "\t«Q_{z} = {c}¦ » .\n",
    "......\nrow,col\n«{r},{c}¦\n»\nSeed 42\nMay 17, 2024\n",
    "1) «{c}¦ »\n",
    "«{o}. {c}¦\n»\n",
    "«{r} -> {c}¦\n»\n",
    "«Row {r}: {c}¦\n»\n",
    "«Row {r}: ‹1¦0¦ ›¦\n»\n",
    "«Queen {o}: row {r}, column {c}¦\n»\n",
    "«Queen {o} at ({r}, {c})¦\n»\n",
    "≈«{file}{rank}¦ »\n",
    "≈«Q{file}{rank}¦, »\n",
    "«{file}{rank}¦\n»\n",
    "«‹Q¦1¦›¦/» w - - 0 1\n",
    "«‹X¦.¦ ›¦\n»\n",
    "«‹X¦O¦ ›¦\n»\n",
    "«‹Q¦*¦ ›¦\n»\n",
    "«‹*¦-¦›¦\n»\n",
    "«‹Q¦_¦ ›¦\n»\n",
    "«‹Q¦0¦ ›¦\n»\n",
    "«‹Q¦#¦ ›¦\n»\n",
    "«‹👑¦⬜¦›¦\n»\n",
    "«‹[Q]¦[ ]¦›¦\n»\n",
    "«‹1¦0¦›¦\n»\n",
    "«‹1¦¦,›¦\n»\n",
    "«‹Q¦¦\t›¦\n»\n",
    "[«{c}¦, »]\n«‹Q¦.¦ ›¦\n»\n",
    " «_¦ »\n«|‹Q¦_¦|›|¦\n»\n",
    "┌«───¦┬»┐\n«│‹ ♛ ¦   ¦│›│¦\n├───┼───┤\n»\n└«───¦┴»┘\n",
    "  «{r}¦ »\n +«-¦-»+\n«{r}|‹Q¦.¦ ›|{r}¦\n»\n +«-¦-»+\n  «{r}¦ »\n",
    "«{rank} | ‹Q¦ ¦ | › |¦\n  +---+\n»\n    a b c d\n",
};

// Replaces each part between the brackets.
std::string expanded(std::string text, const std::string& open, const std::string& close,
                     const std::function<std::string(const std::string&)>& expand) {
    for (auto at = text.find(open); at != std::string::npos; at = text.find(open)) {
        const auto end = text.find(close, at);
        text.replace(at, end + close.size() - at,
                     expand(text.substr(at + open.size(), end - at - open.size())));
    }
    return text;
}

std::pair<std::string, std::string> split_last(const std::string& text) {
    const std::string bar = "¦";
    return {text.substr(0, text.rfind(bar)), text.substr(text.rfind(bar) + bar.size())};
}

std::string in_form(const std::string& form, const Placement& columns, Index base, Random& random) {
    const auto n = static_cast<Index>(columns.size());
    std::vector<Index> order;
    for (Index row = 0; row < n; ++row) {
        order.insert(order.begin() + (form.starts_with("≈") ? random.below(row + 1) : row), row);
    }
    std::string text = expanded(replaced(form, "≈", ""), "«", "»", [&](const std::string& each) {
        const auto [item, separator] = split_last(each);
        std::vector<std::string> items;
        for (Index place = 0; place < n; ++place) {
            const Index row = order[place];
            const std::string drawn = expanded(item, "‹", "›", [&](const std::string& marks) {
                const auto [both, between] = split_last(marks);
                std::vector<std::string> squares(n, split_last(both).second);
                squares[columns[row]] = split_last(both).first;
                return fmt::to_string(fmt::join(squares, between));
            });
            std::string filled = drawn;
            for (const auto& [name, value] : {std::pair{"{r}", row + base},
                                              {"{c}", columns[row] + base},
                                              {"{z}", row},
                                              {"{o}", row + 1},
                                              {"{rank}", n - row}}) {
                filled = replaced(filled, name, std::to_string(value));
            }
            items.push_back(replaced(filled, "{file}", {static_cast<char>('a' + columns[row])}));
        }
        return fmt::to_string(fmt::join(items, separator));
    });
    // A FEN counts its empty squares.
    for (Index run = n; form.ends_with("- - 0 1\n") && run > 1; --run) {
        text = replaced(text, std::string(run, '1'),
                        run == 11 ? "ELEVEN"
                        : run > 9 ? "TEN" + std::to_string(run % 10)
                                  : std::to_string(run));
    }
    return fmt::format(fmt::runtime(replaced(replaced(text, "ELEVEN", "11"), "TEN", "1")),
                       fmt::arg("n", n), fmt::arg("b", base), fmt::arg("l", n - 1 + base));
}

BOOST_AUTO_TEST_SUITE(forms_of_placement)

BOOST_AUTO_TEST_CASE(each_reads_back_the_same_and_is_invalid_with_a_queen_moved) {
    Random random(1);
    for (const Index n : {5, 8, 9, 13}) {
        const Placement solution = solve({.n = n}, {.seed = random.next()}).placement;
        std::string problem = std::to_string(n);
        for (Index row = 0; row < n; ++row) problem += fmt::format(" Q{},{}", row, solution[row]);
        for (const std::string& form : forms) {
            const Index base = n % 2 == 0 || n == 9 ? n % 2 : random.below(2);
            const std::string file = in_form(form, solution, base, random);
            BOOST_TEST_CONTEXT(file) {
                BOOST_TEST(placements_in(file) ==
                           fmt::format("valid {}", fmt::join(solution, " ")));
                if (!form.starts_with("≈")) BOOST_TEST(problem_in(file) == problem);
                // A size that disagrees counts. After n = 9, a line "8 8" is a ninth queen.
                const std::string larger =
                    form.starts_with("{n} {n}")
                        ? ""
                        : placements_in(fmt::format("n = {}\n{}", n + 1, file));
                BOOST_TEST(!larger.starts_with("valid"));
            }
            Placement moved = solution;
            Index& column = moved[random.below(n)];
            column = (column + 1 + random.below(n - 1)) % n;
            const std::string flawed = in_form(form, moved, base, random);
            BOOST_TEST_CONTEXT(flawed) {
                BOOST_TEST(placements_in(flawed).substr(0, 7) == "invalid");
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_form_flag_changes_nothing_or_is_refused) {
    using formats::Form;
    Random random(1);
    const Placement solution = solve(8).placement;
    for (const std::string& form : forms) {
        const std::string file = in_form(form, solution, random.below(2), random);
        for (const Form said : {Form::list, Form::pairs, Form::board}) {
            const std::string read = placements_in(file, {.form = said});
            const std::string posed = problem_in(file, {.form = said});
            BOOST_TEST_CONTEXT(file << static_cast<int>(said) << read << posed) {
                BOOST_TEST((read == placements_in(file) || read.starts_with("error: line")));
                BOOST_TEST((posed == problem_in(file) || posed.starts_with("error: line")));
            }
        }
    }
    const std::string chess = placements_in("# mine\na2 b4 c1 d3\n", {.form = Form::list});
    BOOST_TEST(chess.starts_with("error: line 2, column 1: these are squares"));
    const std::string given = problem_in("n = 4\ninit = [[0, 1]]\n", {.form = Form::board});
    BOOST_TEST(given.starts_with("error: line 2, column 10: these numbers draw no board"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace qs::testing
