#include "engine/recognition/unofficial.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include <gecode/search/seq/path.hh>
#include <gecode/search/seq/pbs.hh>
#include <gecode/search/seq/rbs.hh>
#ifdef GECODE_HAS_THREADS
#include <gecode/search/par/pbs.hh>
#endif

namespace qs::engine {
namespace {

using Gecode::Search::Stop;
using Gecode::Search::Seq::RestartStop;
using SliceStop = Gecode::Search::Seq::PortfolioStop;

// Defines name(object) for a private member. Names in an explicit instantiation are exempt from
// access checks, so one can hand out a pointer to the member.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define QS_REVEAL(name, Type, Owner, member)                        \
    Type& name(Owner& object);                                      \
    template <auto Member>                                          \
    struct Reveal_##name {                                          \
        friend Type& name(Owner& object) { return object.*Member; } \
    };                                                              \
    template struct Reveal_##name<&Owner::member>
// NOLINTEND(bugprone-macro-parentheses)

QS_REVEAL(within_restarts, Stop*, RestartStop, m_stop);
QS_REVEAL(cutoff_reached, bool, RestartStop, e_stopped);
QS_REVEAL(within_slices, Stop*, SliceStop, so);
QS_REVEAL(slices_of, Gecode::Search::Seq::SharedStopInfo*, SliceStop, ssi);
#ifdef GECODE_HAS_THREADS
using RaceStop = Gecode::Search::Par::PortfolioStop;
QS_REVEAL(within_race, Stop*, RaceStop, so);
#endif
#undef QS_REVEAL

// The stop object inside a meta-engine's, which may be null. Any other has no inside.
std::optional<Stop*> within(Stop* stop) {
    if (auto* restarts = dynamic_cast<RestartStop*>(stop)) return within_restarts(*restarts);
    if (auto* slices = dynamic_cast<SliceStop*>(stop)) return within_slices(*slices);
#ifdef GECODE_HAS_THREADS
    if (auto* race = dynamic_cast<RaceStop*>(stop)) return within_race(*race);
#endif
    return std::nullopt;
}

}  // namespace

void remove_propagators(Gecode::Space& space, std::span<const unsigned int> ids) {
    std::vector<Gecode::Propagator*> doomed;
    for (Gecode::Propagators each(space, Gecode::PropagatorGroup::all);
         each() && doomed.size() < ids.size(); ++each) {
        if (std::binary_search(ids.begin(), ids.end(), each.propagator().id())) {
            doomed.push_back(const_cast<Gecode::Propagator*>(&each.propagator()));
        }
    }
    for (Gecode::Propagator* propagator : doomed) {
        // The links are a private base, which only this form of cast may reach.
        ((Gecode::ActorLink*)propagator)->unlink();
        space.rfree(propagator, propagator->dispose(space));
    }
}

bool has_no_open_choice(const Gecode::NoGoods& nogoods) {
    namespace Search = Gecode::Search;
    const auto* plain = dynamic_cast<const Search::Seq::Path<Search::NoTraceRecorder>*>(&nogoods);
    const auto* traced = dynamic_cast<const Search::Seq::Path<Search::TraceRecorder>*>(&nogoods);
    return (plain != nullptr && plain->empty()) || (traced != nullptr && traced->empty());
}

MetaEngines meta_engines(Stop* stop) {
    MetaEngines found;
    while (const std::optional<Stop*> inner = within(stop)) {
        (dynamic_cast<RestartStop*>(stop) != nullptr ? found.restarts : found.portfolio) = true;
        stop = *inner;
    }
    found.user_stop = stop != nullptr;
    return found;
}

void clear_reason_to_stop(Stop* stop) {
    for (; stop != nullptr; stop = within(stop).value_or(nullptr)) {
        if (auto* restarts = dynamic_cast<RestartStop*>(stop)) cutoff_reached(*restarts) = false;
        if (auto* slices = dynamic_cast<SliceStop*>(stop)) slices_of(*slices)->done = false;
    }
}

}  // namespace qs::engine
