// Gecode and the engine speak to C++ programmers. These say the same in a MiniZinc user's words.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace qs::flatzinc {

// The words beside the first clue that the text holds.
inline std::string by_clue(
    const std::string& text,
    std::initializer_list<std::pair<std::string_view, std::string_view>> clues,
    std::string_view otherwise) {
    for (const auto& [clue, words] : clues) {
        if (text.find(clue) != std::string::npos) return std::string(words);
    }
    return std::string(otherwise);
}

// Gecode's messages are "Place::function: What went wrong", after further places.
inline std::string reworded_error(const std::string& error) {
    const std::string cause = error.substr(error.rfind(": ") + 2);
    if (error.starts_with("Registry")) {
        return cause + "; flatten the model with minizinc --solver qs";
    }
    if (error.starts_with("Type error")) return "type error in a constraint: " + cause;
    return by_clue(
        error,
        {{"Float::", "a float is too large; give the variables tighter bounds"},
         {"Set", "a set may hold only -1073741822..1073741822"},
         {"out of limits",
          "a number, or a sum or product of bounds, is too large; integers lie in "
          "-2147483646..2147483646, so give the variables tighter bounds"},
         {"Sizes of argument arrays mismatch", "the arrays of a constraint differ in length"},
         {"memory exhausted", "out of memory"}},
        cause);
}

// The parser names tokens as its grammar does.
inline std::string reworded_syntax(std::string complaints) {
    for (const auto& [token, words] :
         std::initializer_list<std::pair<std::string_view, const char*>>{
             {"invalid integer literal", "an integer lies outside -2147483646..2147483646"},
             {"FZ_U_ID", "name"},
             {"FZ_ID", "name"},
             {"FZ_DOTDOT", "'..'"},
             {"FZ_COLONCOLON", "'::'"},
             {"$end", "end of file"},
             {"$undefined", "character"},
             {"_LIT", " value"},
             {"FZ_", ""}}) {
        for (std::size_t at = 0; (at = complaints.find(token)) != std::string::npos;) {
            complaints.replace(at, token.size(), words);
        }
    }
    return complaints;
}

// From a report's reason: how the model states its board, or why it has none.
inline std::string reworded_form(const std::string& reason) {
    return by_clue(reason,
                   {{"dual", "two dual models joined by inverse"},
                    {"three distinct", "three alldifferent constraints"},
                    {"distinct and", "alldifferent and pairwise disequalities"},
                    {"distinct", "alldifferent constraints"}},
                   reason);
}

// A kind of constraint, or the class of a propagator.
inline std::string reworded_kind(const std::string& kind) {
    if (kind == "distinct") return "alldifferent";
    if (kind == "channel") return "inverse";
    return by_clue(kind,
                   {{"Gecode::Set::", "over sets"},
                    {"Float", "over floats"},
                    {"::ArgMax", "arg_max"},
                    {"::BinPacking", "bin_packing"},
                    {"::Cumulative", "cumulative"},
                    {"::LayeredGraph", "regular"},
                    {"::Member", "member"},
                    {"::NoOverlap", "diffn"},
                    {"::NValues", "nvalue"},
                    {"::Precede", "value_precede"},
                    {"::ReCompact", "reified table"},
                    {"::Sequence", "sliding_sum"},
                    {"::Sorted", "sort"},
                    {"::Unary", "disjunctive"}},
                   kind);
}

inline std::string reworded_obstacle(const std::string& reason) {
    if (reason.starts_with("its sums") || reason.starts_with("its diagonals") ||
        reason.starts_with("it has fewer") || reason.starts_with("no known") ||
        reason.starts_with("two of")) {
        return reason;
    }
    return by_clue(reason,
                   {{"failed", "propagation alone shows that it has no solution"},
                    {"nothing to branch on", "propagation alone solves it"},
                    {"assign brancher", "int_assign skips solutions"},
                    {"brancher",
                     "its search does not enumerate the queens; put them in the output and name "
                     "them first in int_search"},
                    {"limits", "its columns lie too close to the limits of integers"}},
                   "no queens were found among its constraints");
}

}  // namespace qs::flatzinc
