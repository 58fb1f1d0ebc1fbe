// Variables by identity: numbering them, and asking who listens to them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include <gecode/int.hh>

#include <qs/problem.hpp>

namespace qs::engine::recognition {

using Gecode::Int::BoolView;
using Gecode::Int::IntView;

using PropagatorId = unsigned int;

constexpr Index absent = std::numeric_limits<Index>::max();

// An integer or a Boolean variable; the other view is empty.
struct Variable {
    IntView number{};
    BoolView flag{};

    [[nodiscard]] bool is_number() const { return number.varimp() != nullptr; }
    [[nodiscard]] const void* identity() const {
        return is_number() ? static_cast<const void*>(number.varimp()) : flag.varimp();
    }
    [[nodiscard]] std::int64_t width() const { return is_number() ? number.width() : 2; }
};

// A number for each of some variables, in one flat table. It offers no iteration, so addresses
// never decide an order.
class VariableIndex {
public:
    explicit VariableIndex(std::size_t expected = 0)
        : table_(std::bit_ceil(std::max<std::size_t>(2 * expected, 16))) {}

    [[nodiscard]] Index find(const void* identity) const { return table_[place(identity)].number; }

    // False, and no change, if the variable has a number already.
    bool insert(const void* identity, Index number) {
        if (2 * size_ >= table_.size()) grow();
        Entry& entry = table_[place(identity)];
        if (entry.identity != nullptr) return false;
        entry = {identity, number};
        ++size_;
        return true;
    }

private:
    struct Entry {
        const void* identity = nullptr;
        Index number = absent;
    };

    // Variables that are neighbours in memory are usually looked up in turn, so only the page is
    // scattered and the neighbours stay together.
    [[nodiscard]] std::size_t place(const void* identity) const {
        const auto address = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(identity));
        const std::size_t mask = table_.size() - 1;
        std::size_t at =
            ((((address >> 10U) * 0x9e3779b97f4a7c15ULL) >> 32U) + (address >> 4U)) & mask;
        while (table_[at].identity != nullptr && table_[at].identity != identity) {
            at = (at + 1) & mask;
        }
        return at;
    }

    void grow() {
        std::vector<Entry> old(2 * table_.size());
        old.swap(table_);
        for (const Entry& entry : old) {
            if (entry.identity != nullptr) table_[place(entry.identity)] = entry;
        }
    }

    std::vector<Entry> table_;
    std::size_t size_ = 0;
};

class PropagatorSet {
public:
    void insert(PropagatorId id) {
        if (id >= members_.size()) members_.resize(2 * std::size_t{id} + 1);
        members_[id] = true;
    }
    void erase(PropagatorId id) {
        if (contains(id)) members_[id] = false;
    }
    [[nodiscard]] bool contains(PropagatorId id) const {
        return id < members_.size() && members_[id];
    }
    [[nodiscard]] std::vector<PropagatorId> ascending() const {
        std::vector<PropagatorId> ids;
        for (std::size_t id = 0; id < members_.size(); ++id) {
            if (members_[id]) ids.push_back(static_cast<PropagatorId>(id));
        }
        return ids;
    }

private:
    std::vector<bool> members_;
};

// Gecode's iterator, but safe for the advisors that ask to hear of failure, whose pointers carry a
// mark.
class Subscribers : public Gecode::SubscribedPropagators {
public:
    using SubscribedPropagators::SubscribedPropagators;

    [[nodiscard]] const Gecode::Propagator& current() const {
        if (c < ep) return propagator();
        auto* advisor = static_cast<Gecode::ActorLink*>(Gecode::Support::funmark(*c));
        Subscribers single = *this;
        single.c = single.ep = &advisor;
        return single.propagator();
    }
};

// Whether a propagator outside `known` constrains the variable. Recorders and disabled propagators
// do not.
template <class View>
bool is_constrained(const Gecode::Space& space, View view, const PropagatorSet& known) {
    for (Subscribers each(*view.varimp()); each(); ++each) {
        const Gecode::Propagator& propagator = each.current();
        if (known.contains(propagator.id()) || propagator.disabled()) continue;
        const Gecode::PropCost cost = propagator.cost(space, IntView::med(Gecode::Int::ME_INT_VAL));
        if (cost.ac != Gecode::PropCost::AC_RECORD) return true;
    }
    return false;
}

}  // namespace qs::engine::recognition
