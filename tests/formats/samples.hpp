// Sample files, and ways to see what the readers make of them.
#pragma once

#include <string>
#include <vector>

#include "formats/reader.hpp"
#include "scratch.hpp"

namespace qs::testing {

// The solution 0 2 4 1 3 in every form. It is not its own transpose, so swapped axes would show.
inline const std::vector<std::string> placement_samples{
    "0 2 4 1 3\n",
    "1 3 5 2 4",
    "0,2,4,1,3,\n",
    "1; 3; 5; 2; 4\n",
    "0\t2\t4\t1\t3\n",
    "0\n2\n4\n1\n3\n",
    "q\n1\n3\n5\n2\n4\n",
    "0 2 4\n1 3\n",
    "5\n0 2 4 1 3\n",
    "[0, 2, 4, 1, 3]\n",
    "(1 3 5 2 4)\n",
    "[\n  0,\n  2,\n  4,\n  1,\n  3\n]\n",
    "\"0\",\"2\",\"4\",\"1\",\"3\"\n",
    "0.0,2.0,4.0,1.0,3.0\n",
    "0.00e+00\n2.00e+00\n4.00e+00\n1.00e+00\n3.00e+00\n",
    "```text\n0 2 4 1 3\n```\n",
    "Solution 1: 0 2 4 1 3 # found at once\n",
    "q = [1, 3, 5, 2, 4];\n----------\n==========\n",
    "n = 5;\nq = array1d(1..5, [1, 3, 5, 2, 4]);\n----------\n%%%mzn-stat: nodes=3\n",
    "q = [0: 0, 1: 2, 2: 4, 3: 1, 4: 3];\n",
    "{\n  \"q\" : [1, 3, 5, 2, 4]\n}\n----------\n",
    ("Queens\nqueens\t0, 2, 4, \n\t1, 3, \n\nInitial\n\tpropagators: 3\n\nSummary\n"
     "\truntime:      0.000 (0.123 ms)\n\tsolutions:    1\n\tpeak depth:   2\n"),
    "0 0\n1 2\n2 4\n3 1\n4 3\n",
    "(5, 4), (1, 1), (2, 3), (3, 5), (4, 2)\n",
    "[[0, 0], [1, 2], [2, 4], [3, 1], [4, 3]]\n",
    "row,column\n0,0\n1,2\n2,4\n3,1\n4,3\n",
    "sep=;\nCol;Row\n1;1\n3;2\n5;3\n2;4\n4;5\n;\n",
    "name,\"row\",\"col\"\na,0,0\nb,1,2\nc,2,4\nd,3,1\ne,4,3\n",
    "| row | column |\n|---|---|\n| 0 | 0 |\n| 1 | 2 |\n| 2 | 4 |\n| 3 | 1 |\n| 4 | 3 |\n",
    "Q....\n..Q..\n....Q\n.Q...\n...Q.\n",
    "Q - - - -\n- - Q - -\n- - - - Q\n- Q - - -\n- - - Q -\n----------\n",
    "♛ · · · ·\n· · ♛ · ·\n· · · · ♛\n· ♛ · · ·\n· · · ♛ ·\n",
    "5 5\n1 0 0 0 0\n0 0 1 0 0\n0 0 0 0 1\n0 1 0 0 0\n0 0 0 1 0\n",
    "10000\n00100\n00001\n01000\n00010\n",
    "1,0,0,0,0\n0,0,1,0,0\n0,0,0,0,1\n0,1,0,0,0\n0,0,0,1,0\n",
    "Q,,,,\n,,Q,,\n,,,,Q\n,Q,,,\n,,,Q,\n",
    "+-+-+-+-+-+\n|Q| | | | |\n| | |Q| | |\n| | | | |Q|\n| |Q| | | |\n| | | |Q| |\n+-+-+-+-+-+\n",
    "  a b c d e\n5 Q . . . .\n4 . . Q . .\n3 . . . . Q\n2 . Q . . .\n1 . . . Q .\n",
    "[\"Q....\",\"..Q..\",\"....Q\",\".Q...\",\"...Q.\"]\n",
    "[[1,0,0,0,0],[0,0,1,0,0],[0,0,0,0,1],[0,1,0,0,0],[0,0,0,1,0]]\n",
    ("x = \n[| 1, 0, 0, 0, 0\n | 0, 0, 1, 0, 0\n | 0, 0, 0, 0, 1\n | 0, 1, 0, 0, 0\n"
     " | 0, 0, 0, 1, 0\n |];\n----------\n"),
    "Answer: 1\nrow(1) queen(1,1) queen(2,3) queen(3,5) queen(4,2) queen(5,4)\nSATISFIABLE\n",
    "queen(1, 1).\nqueen(2, 3).\nqueen(3, 5).\n% queen(1, 2).\nqueen(4, 2).\nqueen(5, 4).\n",
    R"({"format":"qs-placements","version":1,"n":5,"solutions":[[0,2,4,1,3]]})",
    "{\n \"solutions\": [\n  [0, 2, 4, 1, 3]\n ],\n \"note\": {\"n\": [1]},\n \"n\": 5\n}\n",
};

// A board of 5 with queens on (0, 1) and (2, 0), counted from 0, in every form.
inline const std::vector<std::string> problem_samples{
    "letting n = 5\nletting init = [[0, 1], [2, 0]]\n",
    "language ESSENCE' 1.0\n$ a puzzle\nletting init be [[0,1],\n[2,0], $ here\n]\nletting n be 5",
    "letting n = 5 letting init = [[0, 1; int(1..2)], [2, 0; int(1..2)]; int(1..2)]\n",
    "n = 5\ninit = [[0, 1]]\nn = 5\ninit = [[2, 0]]\n",
    "% data\nn = 5;\nq = [2, _, 1, _, _];\n",
    "n = 5; given = [2, 0, 1, 0, 0];\n",
    "n = 5;\n/* two\n of them */\nm = 2;\nplaced = [| 1, 2\n | 3, 1 |];\n",
    "n = 5;\nqueens = array2d(1..2, 1..2, [1, 2, 3, 1]);\n",
    "board = [|0,1,0,0,0|0,0,0,0,0|1,0,0,0,0|0,0,0,0,0|0,0,0,0,0|];\n",
    "q = [2, _, 1, _, _];\n----------\n",
    "1 _ 0 _ _\n",
    "[1, -1, 0, -1, -1]\n",
    "2 0 1 0 0\n",
    "n = 5\n(0, 1) (2, 0)\n",
    "5\n0 1\n2 0\n",
    "row,column\n0,1\n1,\n2,0\n3,\n4,\n",
    ".Q...\n.....\nQ....\n.....\n.....\n",
    "0 1 0 0 0\n0 0 0 0 0\n1 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n",
    ",Q,,,\n,,,,\nQ,,,,\n,,,,\n,,,,\n",
    "#const n=5.\nqueen(1,2). queen(3,1).\n",
    "row(1..5).\nqueen(1,2).\nqueen(3,1).\n",
};

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

// Enough for the samples, whose characters take three bytes at most.
inline std::string in_utf16(const std::string& text, bool big_endian) {
    std::string bytes;
    for (std::size_t index = 0; index < text.size();) {
        unsigned int unit = static_cast<unsigned char>(text[index++]);
        int tail = unit < 0x80 ? 0 : unit < 0xE0 ? 1 : 2;
        if (tail > 0) unit &= 0x3FU >> tail;
        for (; tail > 0; --tail) unit = unit << 6U | (text[index++] & 0x3FU);
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

inline std::string in_utf32(const std::string& text, bool big_endian) {
    const std::string narrow = in_utf16(text, big_endian);
    const std::string zeros(2, '\0');
    std::string bytes;
    for (std::size_t index = 0; index < narrow.size(); index += 2) {
        bytes += big_endian ? zeros + narrow.substr(index, 2) : narrow.substr(index, 2) + zeros;
    }
    return bytes;
}

// The text as editors and spreadsheets save it again.
inline std::vector<std::string> resaved(const std::string& text) {
    const std::string windows = replaced(text, "\n", "\r\n");
    return {text, windows, replaced(text, "\n", "\r"), "\uFEFF" + windows,
            in_utf16("\uFEFF" + windows, false), in_utf16("\uFEFF" + text, true),
            // Without a byte-order mark, UTF-16 shows only if it starts with ASCII.
            in_utf16((text[0] & 0x80) == 0 ? text : "\n\n" + text, false),
            in_utf32("\uFEFF" + windows, false), in_utf32("\uFEFF" + text, true),
            "Gr\xFC\xDF Gott\n% caf\xE9\n" + text, "\n\n" + replaced(text, "\n", "\n\n") + "\n \n",
            replaced(text, "\n", "  \n"), replaced(text, " ", "\u00A0"),
            "My board, saved 2024-05-17\n" + text, "5 queens, seed 1, run 2\n\n" + text,
            text + "\x1A"};
}

// Each board's columns or its fault, with " | " between boards; or else the error.
inline std::string placements_in(const std::string& bytes,
                                 const formats::ReadOptions& options = {}) {
    static const Scratch scratch;
    std::string shown;
    const auto show = [&](const formats::Board& board) {
        if (!shown.empty()) shown += " | ";
        const Verdict verdict = check(board, {.n = board.n}, options.pulse);
        shown += verdict ? "valid" : "invalid: " + verdict.reason;
        if (!verdict) return;
        Placement columns(board.n);
        for_each_queen(board, options.pulse, [&](std::span<const Square> queens) {
            for (const Square queen : queens) columns[queen.row] = queen.column;
        });
        for (const Index column : columns) shown += " " + std::to_string(column);
    };
    try {
        formats::read_boards(scratch.write("file", bytes), options, show);
    } catch (const formats::FileError& error) {
        return replaced(error.what(), scratch.path("file"), "error");
    }
    return shown;
}

// Such as "5 Q0,1 x2,2 +4 -7" for a queen, a blocked square and two diagonals; or else the error.
inline std::string problem_in(const std::string& bytes, const formats::ReadOptions& options = {}) {
    static const Scratch scratch;
    try {
        const Problem problem = read_problem(scratch.write("file", bytes), options).problem;
        std::string shown = std::to_string(problem.n);
        const auto text = [](Square square) {
            return std::to_string(square.row) + "," + std::to_string(square.column);
        };
        for (const Square square : problem.placed) shown += " Q" + text(square);
        for (const Square square : problem.blocked) shown += " x" + text(square);
        for (const Diagonal diagonal : problem.excluded_diagonals) {
            shown += diagonal.direction == Diagonal::Direction::sum ? " +" : " -";
            shown += std::to_string(diagonal.index);
        }
        return shown;
    } catch (const formats::FileError& error) {
        return replaced(error.what(), scratch.path("file"), "error");
    }
}

}  // namespace qs::testing
