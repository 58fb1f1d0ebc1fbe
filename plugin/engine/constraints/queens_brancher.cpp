#include "engine/constraints/queens_brancher.hpp"

#include <algorithm>
#include <ostream>
#include <utility>
#include <vector>

#include <qs/constraints.hpp>
#include <qs/random.hpp>
#include <qs/solve.hpp>

#include "core/base/tuning.hpp"

namespace qs {
namespace detail {
namespace {

using BranchRows = QueensBrancher::Rows;

class QueensChoice final : public Gecode::Choice {
public:
    enum class Kind : unsigned int {
        proposal,     // `values` has a value for each row.
        split,        // `values` has one, for `row`. A proposal follows.
        final_split,  // The same, but only splits follow.
    };

    QueensChoice(const Gecode::Brancher& brancher, Kind its_kind, int its_row,
                 std::vector<int> its_values)
        : Choice(brancher, 2), kind(its_kind), row(its_row), values(std::move(its_values)) {}

    void archive(Gecode::Archive& archive) const override {
        Choice::archive(archive);
        archive << static_cast<unsigned int>(kind) << row << static_cast<int>(values.size());
        for (const int value : values) archive << value;
    }

    Kind kind;
    int row;
    std::vector<int> values;
};

int count_open(const BranchRows& rows) {
    return static_cast<int>(std::count_if(
        rows.begin(), rows.end(), [](Gecode::Int::IntView row) { return !row.assigned(); }));
}

// The board of the n values from `base` on, as the domains leave it.
Problem problem_in_domains(const BranchRows& rows, std::int64_t base) {
    Problem problem{static_cast<Index>(rows.size())};
    const std::int64_t last = base + problem.n - 1;
    for (Index row = 0; row < problem.n; ++row) {
        const Gecode::Int::IntView view = rows[static_cast<int>(row)];
        if (view.range() && view.min() == base && view.max() >= last) continue;
        if (view.assigned() && view.val() <= last) {
            problem.placed.push_back({row, static_cast<Index>(view.val() - base)});
            continue;
        }
        RowDomain& domain = problem.domains.emplace_back(RowDomain{row});
        for (Gecode::Int::ViewRanges<Gecode::Int::IntView> range(view);
             range() && range.min() <= last; ++range) {
            domain.columns.push_back(
                {static_cast<Index>(range.min() - base),
                 static_cast<Index>(std::min<std::int64_t>(range.max(), last) - base)});
        }
    }
    return problem;
}

// A value for each row, or nothing if a short local search finds no placement.
std::vector<int> propose_values(const BranchRows& rows, int open_rows, std::uint64_t seed) {
    int base = rows[0].min();
    for (const Gecode::Int::IntView row : rows) base = std::min(base, row.min());

    const std::uint64_t most_permutations = tuning::permutations_per_proposal(open_rows);
    std::uint64_t permutations = 0;
    SolveOptions options{.algorithm = Algorithm::fast, .seed = seed};
    options.progress = [&](const Progress& now) { permutations = now.counters.permutations; };
    options.stop = [&] { return permutations > most_permutations; };
    const Placement placement = solve(problem_in_domains(rows, base), options).placement;

    std::vector<int> values;
    values.reserve(placement.size());
    for (const Index column : placement) values.push_back(base + static_cast<int>(column));
    return values;
}

// The most failures for each value left. That finds the rows for whose sake the model refuses
// proposals, and is first-fail where all rows are alike.
int row_to_split(const BranchRows& rows, int first_open) {
    int best = first_open;
    double best_merit = 0;
    for (int row = first_open; row < rows.size(); ++row) {
        if (rows[row].assigned()) continue;
        const double merit = (1 + rows[row].afc()) / rows[row].size();
        if (merit > best_merit) {
            best = row;
            best_merit = merit;
        }
    }
    return best;
}

int random_value_of(Gecode::Int::IntView view, Random& random) {
    Gecode::Int::ViewRanges<Gecode::Int::IntView> range(view);
    unsigned int skipped = random.below(view.size());
    for (; skipped >= range.width(); ++range) skipped -= range.width();
    return static_cast<int>(std::int64_t{range.min()} + skipped);
}

Gecode::ExecStatus commit_proposal(Gecode::Space& home, BranchRows& rows,
                                   const std::vector<int>& values, bool accepted) {
    if (accepted) {
        for (int row = 0; row < rows.size(); ++row) {
            GECODE_ME_CHECK(rows[row].eq(home, values[row]));
        }
        return Gecode::ES_OK;
    }
    Gecode::IntVarArgs variables(rows.size());
    for (int row = 0; row < rows.size(); ++row) variables[row] = rows[row];
    Gecode::rel(home, variables, Gecode::IRT_NQ, Gecode::IntArgs(values));
    return home.failed() ? Gecode::ES_FAILED : Gecode::ES_OK;
}

}  // namespace

void QueensBrancher::post(Gecode::Home home, Rows& rows, std::uint64_t seed) {
    (void)new (home) QueensBrancher(home, rows, seed);
}

QueensBrancher::QueensBrancher(const Gecode::Home& home, Rows& rows, std::uint64_t seed)
    : Brancher(home), rows_(rows), seed_(seed), proposals_left_(tuning::proposals_at_the_root) {}

QueensBrancher::QueensBrancher(Gecode::Space& home, QueensBrancher& original)
    : Brancher(home, original),
      seed_(original.seed_),
      proposals_left_(original.proposals_left_),
      proposing_(original.proposing_),
      first_open_(original.first_open_) {
    rows_.update(home, original.rows_);
}

Gecode::Actor* QueensBrancher::copy(Gecode::Space& home) {
    return new (home) QueensBrancher(home, *this);
}

std::size_t QueensBrancher::dispose(Gecode::Space& home) {
    (void)Brancher::dispose(home);
    return sizeof(*this);
}

bool QueensBrancher::status(const Gecode::Space& /*home*/) const {
    while (first_open_ < rows_.size() && rows_[first_open_].assigned()) ++first_open_;
    return first_open_ < rows_.size();
}

const Gecode::Choice* QueensBrancher::choice(Gecode::Space& /*home*/) {
    using Kind = QueensChoice::Kind;
    const int open_rows = count_open(rows_);
    Random random(seed_);
    bool propose_later = proposing_ && open_rows > tuning::fewest_rows_for_a_later_proposal;
    if (proposals_left_ > 0) {
        std::vector<int> values = propose_values(rows_, open_rows, random.next());
        if (!values.empty()) return new QueensChoice(*this, Kind::proposal, 0, std::move(values));
        propose_later = false;  // The boards below this one are tighter still.
    }
    const int row = row_to_split(rows_, first_open_);
    return new QueensChoice(*this, propose_later ? Kind::split : Kind::final_split, row,
                            {random_value_of(rows_[row], random)});
}

const Gecode::Choice* QueensBrancher::choice(const Gecode::Space& /*home*/,
                                             Gecode::Archive& archive) {
    unsigned int kind = 0;
    int row = 0;
    int count = 0;
    archive >> kind >> row >> count;
    std::vector<int> values(count);
    for (int& value : values) archive >> value;
    return new QueensChoice(*this, static_cast<QueensChoice::Kind>(kind), row, std::move(values));
}

Gecode::ExecStatus QueensBrancher::commit(Gecode::Space& home, const Gecode::Choice& choice,
                                          unsigned int alternative) {
    const auto& ours = static_cast<const QueensChoice&>(choice);
    seed_ = Random(seed_ + alternative).next();
    if (ours.kind == QueensChoice::Kind::proposal) {
        --proposals_left_;
        return commit_proposal(home, rows_, ours.values, alternative == 0);
    }
    proposing_ = ours.kind == QueensChoice::Kind::split;
    proposals_left_ = proposing_ ? 1 : 0;
    Gecode::Int::IntView row = rows_[ours.row];
    const int value = ours.values.front();
    GECODE_ME_CHECK(alternative == 0 ? row.eq(home, value) : row.nq(home, value));
    return Gecode::ES_OK;
}

void QueensBrancher::print(const Gecode::Space& /*home*/, const Gecode::Choice& choice,
                           unsigned int alternative, std::ostream& out) const {
    const auto& ours = static_cast<const QueensChoice&>(choice);
    const char* const relation = alternative == 0 ? " = " : " != ";
    if (ours.kind == QueensChoice::Kind::proposal) {
        out << "q" << relation << "the placement from local search";
    } else {
        out << "q[" << ours.row << "]" << relation << ours.values.front();
    }
}

}  // namespace detail

void branch(Gecode::Home home, const Gecode::IntVarArgs& q, std::uint64_t seed) {
    if (home.failed() || q.size() == 0) return;
    detail::QueensBrancher::Rows rows(home, q);
    detail::QueensBrancher::post(home, rows, seed);
}

}  // namespace qs
