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

#include "engine/long_views.hpp"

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

using Gecode::Kernel::MemoryManager;

template <MemoryManager Gecode::Space::*Manager, std::size_t MemoryManager::*Left>
struct RevealMemory {
    friend std::size_t& bytes_left_in(Gecode::Space& space) { return space.*Manager.*Left; }
};
std::size_t& bytes_left_in(Gecode::Space& space);
template struct RevealMemory<&Gecode::Space::mm, &MemoryManager::lsz>;

unsigned int& holes_of(Gecode::Int::IntView view) {
    struct Derived : Gecode::Int::IntVarImp {
        static auto pointer() { return &Derived::holes; }
    };
    return view.varimp()->*Derived::pointer();
}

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

HiddenHoles::~HiddenHoles() {
    for (const auto& [view, holes] : hidden_) holes_of(view) = holes;
}

// A variable's copy gets its ranges only if it counts any missing values.
void HiddenHoles::hide(Gecode::Int::IntView view) {
    if (holes_of(view) == 0) return;
    hidden_.emplace_back(view, holes_of(view));
    holes_of(view) = 0;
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

// A space asks the heap for 32 KiB at a time, and allocates from the top of what is left of that.
// So a large allocation that is taken back at once is what it allocates from next.
void qs::detail::reserve_in(Gecode::Space& space, std::size_t bytes) {
    if (bytes < 2 * huge_page_bytes || bytes <= engine::bytes_left_in(space)) return;
    Gecode::Kernel::MemoryConfig::align(bytes);
    advise_huge_pages(space.ralloc(bytes), bytes);
    engine::bytes_left_in(space) += bytes;
}
