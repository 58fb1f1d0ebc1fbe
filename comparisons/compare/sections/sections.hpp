// The parts of a report. Each takes all runs, and adds nothing if its experiment is not among them.
// A sentence that states a finding is put together from the runs.
#pragma once

#include "compare/analysis/runs.hpp"
#include "compare/report/document.hpp"

namespace qs::compare {

void add_method(Document& document, const Runs& all);
void add_race(Document& document, const Runs& all);
void add_growth(Document& document, const Runs& all);
void add_distributions(Document& document, const Runs& all);
void add_scaling(Document& document, const Runs& all);
void add_hybrid(Document& document, const Runs& all);
void add_transition(Document& document, const Runs& all);
void add_other_models(Document& document, const Runs& all);
void add_paper_tables(Document& document, const Runs& all);
void add_claims(Document& document, const Runs& all);
void add_benchmarks(Document& document, const Runs& all);

// One plot and one small table, with the method, for the README.
Document headline(const Runs& all);

inline Document whole_report(const Runs& all, Depth depth = Depth::full) {
    Document document(depth);
    for (const auto add :
         {add_method, add_growth, add_race, add_distributions, add_scaling, add_hybrid,
          add_transition, add_other_models, add_paper_tables, add_claims, add_benchmarks}) {
        add(document, all);
    }
    document.open_with("Results");
    return document;
}

}  // namespace qs::compare
