#include "queens_options.hpp"

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <string>

#include "support/memory.hpp"
#include "support/numbers.hpp"

namespace {

using qs::Algorithm;
using qs::models::Branching;
using qs::models::Form;

// The values of -search and -model that are no Algorithm and no Form.
constexpr int dfs = -1;
constexpr int lean = -1;

// A column plus a row must still be one of Gecode's integers.
constexpr int largest_size = Gecode::Int::Limits::max / 2;

template <class Enum>
int value(Enum choice) {
    return static_cast<int>(choice);
}

}  // namespace

QueensOptions::QueensOptions() : Options("Queens") {
    search(value(Algorithm::automatic), "qs", "local search by the best method");
    search(value(Algorithm::qs1), "qs1");
    search(value(Algorithm::qs2), "qs2");
    search(value(Algorithm::qs3), "qs3");
    search(value(Algorithm::qs4), "qs4");
    search(dfs, "dfs", "Gecode's depth-first search");
    search(value(Algorithm::automatic));

    model(value(Form::distinct), "distinct", "three distinct constraints");
    model(value(Form::pairwise), "pairwise", "disequalities only");
    model(value(Form::mixed), "mixed", "distinct columns, disequalities for the diagonals");
    model(lean, "lean", "the qs::queens propagator");
    model(value(Form::distinct));

    branching(value(Branching::input_order), "input", "first row, least column");
    branching(value(Branching::first_fail), "first-fail", "tightest row, least column");
    branching(value(Branching::first_fail_median), "median", "tightest row, median column");
    branching(value(Branching::random_values), "random", "tightest row, random column");
    branching(value(Branching::first_fail));
}

// Gecode's parser stops at the first word that it does not know, so it runs again after the size.
void QueensOptions::read(int argc, char* argv[]) {
    parse(argc, argv);
    if (argc > 1 && (argv[1][0] != '-' || qs::support::looks_numeric(argv[1]))) {
        size_ = static_cast<int>(qs::support::whole_number(argv[1], "the size", 1, largest_size));
        parse(--argc, ++argv);
    }
    if (argc > 1) {
        throw std::invalid_argument("unexpected '" + std::string(argv[1]) +
                                    "'; -help lists the options");
    }
    require_memory();
}

void QueensOptions::help() {
    Options::help();
    std::cerr << "\t(size) default: " << size_
              << "\n\t\tthe number of queens, such as 8, 3e6 or 3,000,000\n";
}

bool QueensOptions::uses_dfs() const { return search() == dfs; }

Algorithm QueensOptions::algorithm() const { return static_cast<Algorithm>(search()); }

bool QueensOptions::uses_lean_propagator() const { return model() == lean; }

qs::models::ModelOptions QueensOptions::model_options() const {
    return {.form = uses_lean_propagator() ? Form::distinct : static_cast<Form>(model()),
            .propagation = ipl(),
            .branching = static_cast<Branching>(branching()),
            .seed = seed()};
}

// Low estimates, so that only a board that surely cannot fit is refused.
void QueensOptions::require_memory() const {
    const double n = size_;
    double bytes = (uses_lean_propagator() ? 120 : 400) * n;
    if (model_options().form != Form::distinct) bytes += 300 * n * n;
    if (!uses_lean_propagator() && Gecode::vbd(ipl()) == Gecode::IPL_DOM) bytes += 100 * n * n;
    qs::support::require_memory(static_cast<std::uint64_t>(std::min(bytes, 1e19)), size_);
}
