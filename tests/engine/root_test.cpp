// The shortcuts by which the root is cloned, and what its clones are taken to cost.
#include "engine/root.hpp"

#include <boost/test/unit_test.hpp>

#include "engine/read/unofficial.hpp"
#include "engine/strategies/heuristic.hpp"
#include "engine/support.hpp"

namespace qs::tests {
namespace {

struct RootOf {
    explicit RootOf(models::Queens& model) {
        BOOST_TEST_REQUIRE(model.status() == Gecode::SS_BRANCH);
        engine::SpacePointer space(model.clone());
        engine::Recognition found = engine::recognise(*space, {});
        root.emplace(std::move(space), std::move(found), bound, ledger);
    }

    engine::Ledger ledger{1};
    engine::Bound bound{false};
    std::optional<engine::Root> root;
};

Gecode::IntVarArray& queens_in(Gecode::Space& space) {
    return static_cast<models::Queens&>(space).q;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(root)

BOOST_AUTO_TEST_CASE(hidden_holes_are_missing_from_a_clone_and_come_back) {
    models::Queens model(10);
    for (const int row : {0, 1}) Gecode::rel(model, model.q[row], Gecode::IRT_NQ, 5);
    BOOST_TEST_REQUIRE(model.status() == Gecode::SS_BRANCH);
    engine::SpacePointer clone;
    {
        engine::HiddenHoles holes;
        holes.hide(model.q[0]);
        holes.hide(model.q[0]);
        clone.reset(model.clone());
    }
    BOOST_TEST(queens_in(*clone)[0].range());
    BOOST_TEST(queens_in(*clone)[0].size() == 10U);
    BOOST_TEST(!queens_in(*clone)[1].in(5));
    BOOST_TEST(model.q[0].size() == 9U);
}

BOOST_AUTO_TEST_CASE(a_placement_in_a_hole_of_a_domain_fails) {
    const Placement placement{0, 4, 7, 5, 2, 6, 1, 3};
    for (const int blocked : {3, 4}) {
        models::Queens model(8);
        Gecode::rel(model, model.q[1], Gecode::IRT_NQ, blocked);
        RootOf of(model);
        BOOST_TEST(of.root->assigned_copy(placement)->status() ==
                   (blocked == 4 ? Gecode::SS_FAILED : Gecode::SS_SOLVED));
        BOOST_TEST(queens_in(of.root->space())[1].size() == 7U);
    }
}

BOOST_AUTO_TEST_CASE(the_queens_of_a_large_clone_adjoin_or_else_are_listed) {
    constexpr int n = 70'000;
    for (const bool has_hole : {false, true}) {
        models::Queens model(n);
        if (has_hole) Gecode::rel(model, model.q[n / 2], Gecode::IRT_NQ, 5);
        RootOf of(model);
        const engine::SpacePointer clone(engine::SpacePointer(of.root->space().clone())->clone());
        const Gecode::IntVarArray& queens = queens_in(*clone);
        const engine::Decisions decisions = of.root->handle().in(*clone);
        int found = 0;
        int adjoining = 0;
        for (int row = 0; row < n; ++row) {
            found += decisions.integer(row).varimp() == queens[row].varimp() ? 1 : 0;
            adjoining += row > 0 && queens[row].varimp() + 1 == queens[row - 1].varimp() ? 1 : 0;
        }
        BOOST_TEST(found == n);
        BOOST_TEST(adjoining == (has_hole ? n - 3 : n - 1));  // Its ranges, and the list.
    }
}

BOOST_AUTO_TEST_CASE(a_strategy_pays_by_its_own_latest_clone) {
    struct Probe : engine::Heuristic {
        using Heuristic::Heuristic;
        [[nodiscard]] detail::Claim wanted() const override { return {}; }
        detail::Task<detail::Outcome> attempt() override {
            shared.ledger.meter.set_prices({.node = 1000});
            co_await detail::pause;
            after_the_pause = shared.ledger.meter.prices().node;
            co_return detail::Outcome::gave_up;
        }
        std::uint64_t after_the_pause = 0;
    };
    models::Queens model(8);
    BOOST_TEST_REQUIRE(model.status() == Gecode::SS_BRANCH);
    engine::SpacePointer space(model.clone());
    engine::Recognition found = engine::recognise(*space, {});
    const EngineOptions options;
    engine::Bound bound(false);
    engine::Experience experience;
    engine::Ledger ledger(1);
    engine::Blackboard shared(std::move(space), std::move(found), options, bound, experience,
                              ledger);
    Probe probe(shared);
    probe.work(1);
    ledger.meter.set_prices({.node = 7});
    probe.work(1);
    BOOST_TEST(probe.after_the_pause == 1000U);
    BOOST_TEST(ledger.meter.prices().node == 7U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
