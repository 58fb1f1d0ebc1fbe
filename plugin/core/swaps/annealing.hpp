// Simulated annealing of the objective, with a fine for what is broken.
//
// Nothing is set from outside. The temperature follows a falling target for the share of worsening
// moves that are accepted, the fine follows a falling target for the conflicts, and each kind of
// move gets turns by what it has recently achieved for its ticks.
#pragma once

#include <vector>

#include "core/swaps/moves.hpp"

namespace qs::detail::swaps {

class Annealing {
public:
    Annealing(State& state, Moves& moves, Context& context);

    // Plans to cool within so many ticks. A warm cooling keeps much of the present values.
    void begin(std::uint64_t ticks, bool warm);
    [[nodiscard]] bool cold() const { return spent_ >= length_; }

    // Tries a batch of moves, but stops at values that break nothing and beat that objective.
    void advance(Value to_beat);

private:
    enum class Kind {
        any_value,
        close_value,
        close_member,
        reverse_members,
        insert_members,
        reverse_slots,
        insert_slots,
        cheap_chain,
        reverse_path,
        insert_path,
        mend,
    };
    struct Record {
        Kind kind;
        double gain = 0;
        double ticks = 1;
    };

    Record& choose_kind();
    const Move& draft(Kind kind);
    const Move& draft(Kind kind, Node source);
    Index close_to(Index place, Stretch range);
    const Move& draft_chain(Node first, const Group& group);
    const std::vector<Index>& cheap_slots(Node member, const Group& group);
    Index cheap_slot(Node member, const Group& group);
    void adapt();

    State& state_;
    const Network& network_;
    Moves& moves_;
    Context& context_;
    std::vector<Record> records_;
    std::vector<std::vector<Index>> cheap_slots_;  // For each node, once they are needed.
    std::vector<Index> chain_;

    std::uint64_t length_ = 0;
    std::uint64_t spent_ = 0;
    double first_share_ = 0;
    double temperature_ = 0;
    double fine_ = 0;  // In units of the objective, for a unit of violation.

    // Since the last adaptation.
    Index tried_ = 0;
    Index worsenings_ = 0;
    double conflicts_ = 0;
};

}  // namespace qs::detail::swaps
