#include "engine/read/unofficial.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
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
#ifdef GECODE_HAS_THREADS
using RaceStop = Gecode::Search::Par::PortfolioStop;
#endif

// Each keeps the stop object that it wraps private. Names in an explicit instantiation are exempt
// from access checks, so one can hand out a pointer to that member.
template <class Wrapper, Stop* Wrapper::*Member>
struct RevealWrapped {
    friend Stop* wrapped_by(Wrapper& wrapper) { return wrapper.*Member; }
};
Stop* wrapped_by(RestartStop& wrapper);
template struct RevealWrapped<RestartStop, &RestartStop::m_stop>;
Stop* wrapped_by(SliceStop& wrapper);
template struct RevealWrapped<SliceStop, &SliceStop::so>;
#ifdef GECODE_HAS_THREADS
Stop* wrapped_by(RaceStop& wrapper);
template struct RevealWrapped<RaceStop, &RaceStop::so>;
#endif

// The stop object inside a meta-engine's, which may be null. Any other has no inside.
std::optional<Stop*> within(Stop* stop) {
    if (auto* restarts = dynamic_cast<RestartStop*>(stop)) return wrapped_by(*restarts);
    if (auto* slices = dynamic_cast<SliceStop*>(stop)) return wrapped_by(*slices);
#ifdef GECODE_HAS_THREADS
    if (auto* race = dynamic_cast<RaceStop*>(stop)) return wrapped_by(*race);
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

// By the names that GCC and Clang give types, since most are templates over any kind of variable.
bool is_models_code(const std::type_info& type) {
    constexpr std::array namespaces{"N6Gecode3Int",    "N6Gecode3Set",      "N6Gecode5Float",
                                    "N6Gecode6Search", "N6Gecode8FlatZinc", "N2qs6detail",
                                    "N2qs6engine",     "N2qs8flatzinc"};
    const std::string_view name = type.name();
    const auto has = [name](const char* part) { return name.find(part) != std::string_view::npos; };
    if (has("4Exec4When")) return true;
    // Of the kernel's own, these only record or branch on floats; `wait` and functions are there
    // too.
    if (name.starts_with("N6Gecode") && (has("Recorder") || has("ViewValBrancher"))) return false;
    return std::none_of(namespaces.begin(), namespaces.end(),
                        [name](const char* known) { return name.starts_with(known); });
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

}  // namespace qs::engine
