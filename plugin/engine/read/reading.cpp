#include "engine/read/reading.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "engine/read/propagators/table.hpp"
#include "engine/read/unofficial.hpp"

namespace qs::engine::read {
namespace {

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

// Null if the type is unknown.
PropagatorReader reader_of(const std::type_info& type) {
    TypeSearch search(type);
    for (Family* const family :
         {know_permutations, know_relations, know_sums, know_functions, know_connectives,
          know_reified_relations, know_counts, know_tuples}) {
        family(search);
        if (search.found() != nullptr) break;
    }
    return search.found();
}

// Propagation reorders the propagators. Posting order is the better guide to what the model means.
auto in_posting_order(const Gecode::Space& space, unsigned int first_id) {
    std::vector<std::pair<unsigned int, const Gecode::Propagator*>> propagators;
    for (Gecode::Propagators each(space, Gecode::PropagatorGroup::all); each(); ++each) {
        const unsigned int id = each.propagator().id();
        if (id >= first_id) propagators.emplace_back(id, &each.propagator());
    }
    std::ranges::stable_sort(propagators, {}, [](const auto& entry) { return entry.first; });
    return propagators;
}

// Those for action, CHB and tracing constrain nothing, nor does the engine's own holder of views.
bool only_records(const Gecode::Space& space, const Gecode::Propagator& propagator) {
    return propagator.cost(space, IntView::med(Gecode::Int::ME_INT_VAL)).ac ==
           Gecode::PropCost::AC_RECORD;
}

}  // namespace

detail::Task<OpaqueById> read_propagators(const Gecode::Space& space, Reading& reading,
                                          unsigned int first_id,
                                          std::optional<unsigned int> left_out) {
    detail::Model& model = *reading.model;
    // Types from another library compare by name, which is too slow to repeat for each propagator.
    std::unordered_map<const std::type_info*, PropagatorReader> seen;
    std::unordered_set<unsigned int> group_ids;
    OpaqueById opaque;
    const auto propagators = in_posting_order(space, first_id);
    for (std::size_t at = 0; at < propagators.size(); ++at) {
        if ((at + 1) % detail::tuning::steps_in_a_piece == 0) co_await detail::pause;
        constexpr std::size_t look_ahead = 8;
        if (at + look_ahead < propagators.size())
            __builtin_prefetch(propagators[at + look_ahead].second);
        const auto [id, pointer] = propagators[at];
        if (id == left_out) continue;
        const Gecode::Propagator& propagator = *pointer;
        const auto [type, is_new] = seen.try_emplace(&typeid(propagator));
        if (is_new) {
            type->second = reader_of(typeid(propagator));
            if (is_models_code(typeid(propagator))) model.calls_user_code = true;
        }
        const Gecode::PropagatorGroup group = propagator.group();
        if (group != Gecode::PropagatorGroup::def && group_ids.insert(group.id()).second) {
            reading.groups.push_back(group);
        }
        if (propagator.disabled()) {
            model.some_disabled = true;
            continue;
        }
        if (type->second != nullptr) {
            type->second(reading, propagator);
        } else if (!only_records(space, propagator)) {
            opaque.emplace_back(id, &model.add(detail::Opaque{{}, typeid(propagator).name()}));
        }
        reading.propagator_ids.resize(model.constraint_count(), id);
    }
    co_return opaque;
}

// An unknown class shows no views, so the variables are asked who listens to them.
void find_opaque_variables(const OpaqueById& opaque, const Reading& reading) {
    if (opaque.empty()) return;
    for (Variable x = 0; x < reading.model->variable_count(); ++x) {
        const auto ask = [&](auto view) {
            if (view.varimp() == nullptr || view.assigned()) return;
            for (Subscribers each(*view.varimp()); each(); ++each) {
                const unsigned int id = each.current().id();
                const auto found =
                    std::ranges::lower_bound(opaque, id, {}, &OpaqueById::value_type::first);
                if (found != opaque.end() && found->first == id)
                    found->second->variables.push_back(x);
            }
        };
        ask(reading.numbering.integer(x));
        ask(reading.numbering.boolean(x));
    }
}

Reading read_space(const Gecode::Space& space, const Gecode::IntVarArgs& named) {
    Reading reading;
    const OpaqueById opaque = without_pauses(read_propagators(space, reading));
    read_branchers(space, reading);
    reading.named = reading.numbering.of_all(named);
    find_opaque_variables(opaque, reading);
    return reading;
}

}  // namespace qs::engine::read
