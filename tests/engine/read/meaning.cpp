#include "meaning.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <set>

#include <boost/test/unit_test.hpp>

#include "core/holds.hpp"
#include "engine/read/reading.hpp"

namespace qs::testing {

using namespace Gecode;

Sample::Sample(Sample& original)
    : Space(original),
      integer_views(original.integer_views),
      boolean_views(original.boolean_views),
      random_(original.random_) {
    for (auto& view : integer_views) view.update(*this, view);
    for (auto& view : boolean_views) view.update(*this, view);
}

int Sample::number(int least, int most) {
    return least + static_cast<int>(random_.below(most - least + 1));
}

IntArgs Sample::numbers(int count, int least, int most) {
    IntArgs drawn(count);
    for (int& value : drawn) value = number(least, most);
    return drawn;
}

IntSet Sample::set(int least, int most) {
    IntArgs values{number(least, most)};
    for (int value = least; value <= most; ++value) {
        if (number(0, 4) > 0) values << value;
    }
    return IntSet(values);
}

IntVar Sample::integer(int least, int most) {
    const int value = number(least, most);
    const int kind = number(0, 9);
    if (kind <= 1) least = value;
    if (kind == 0 || kind == 2) most = value;
    const IntVar x(*this, set(least, most));
    integer_views.emplace_back(x);
    return x;
}

IntVarArgs Sample::integers(int count, int least, int most) {
    IntVarArgs drawn(count);
    for (IntVar& x : drawn) x = integer(least, most);
    return drawn;
}

BoolVar Sample::boolean() {
    const int kind = number(0, 15);
    const BoolVar x(*this, kind == 0 ? 1 : 0, kind == 1 ? 0 : 1);
    boolean_views.emplace_back(x);
    return x;
}

BoolVarArgs Sample::booleans(int count) {
    BoolVarArgs drawn(count);
    for (BoolVar& x : drawn) x = boolean();
    return drawn;
}

IntPropLevel Sample::level() {
    return std::array{IPL_DEF, IPL_VAL, IPL_BND, IPL_DOM}[number(0, 3)];
}

IntRelType Sample::relation() {
    return std::array{IRT_EQ, IRT_NQ, IRT_LQ, IRT_LE, IRT_GQ, IRT_GR}[number(0, 5)];
}

Reify Sample::reify() { return {boolean(), std::array{RM_EQV, RM_IMP, RM_PMI}[number(0, 2)]}; }

namespace {

using Solutions = std::set<std::vector<int>>;

std::unique_ptr<Sample> cloned(const Sample& sample) {
    return std::unique_ptr<Sample>(static_cast<Sample*>(sample.clone()));
}

// Takes the integers and then the Booleans.
template <class Callback>
void with_view(Sample& sample, std::size_t at, Callback callback) {
    const std::size_t integers = sample.integer_views.size();
    if (at < integers) return callback(sample.integer_views[at]);
    callback(sample.boolean_views[at - integers]);
}

std::size_t view_count(const Sample& sample) {
    return sample.integer_views.size() + sample.boolean_views.size();
}

void find_gecodes(Sample& sample, std::vector<int>& values, Solutions& found) {
    if (sample.status() == SS_FAILED) return;
    const std::size_t at = values.size();
    if (at == view_count(sample)) {
        found.insert(values);
        return;
    }
    with_view(sample, at, [&](auto view) {
        for (Int::ViewValues value(view); value(); ++value) {
            const std::unique_ptr<Sample> child = cloned(sample);
            with_view(*child, at, [&](auto own) { own.eq(*child, value.val()); });
            values.push_back(value.val());
            find_gecodes(*child, values, found);
            values.pop_back();
        }
    });
}

// Goes through the values of all variables, Gecode's hidden ones too.
class ModelSolver {
public:
    explicit ModelSolver(const engine::read::BoundedModel& read)
        : model_(*read.model), decisions_(read.decisions), due_(values_.size() + 1) {
        model_.for_each_constraint([this](const auto& constraint) {
            Index assigned = 0;
            for (const Index x : constraint.variables) assigned = std::max(assigned, x + 1);
            due_[assigned].emplace_back(
                [&] { return detail::Evaluator(model_, values_)(constraint); });
        });
        extend(0);
    }

    Solutions found;

private:
    void extend(Index assigned) {
        if (!std::ranges::all_of(due_[assigned], [](const auto& holds) { return holds(); })) return;
        if (assigned == values_.size()) {
            std::vector<int> solution;
            for (const Index x : decisions_) solution.push_back(values_[x]);
            found.insert(solution);
            return;
        }
        for (auto [min, max] : model_.domain(assigned)) {
            // Gecode cannot bound its hidden quotient while the divisor may have either sign.
            if (min < -1000) min = -10;
            if (max > 1000) max = 10;
            for (values_[assigned] = min; values_[assigned] <= max; ++values_[assigned]) {
                extend(assigned + 1);
            }
        }
    }

    const detail::Model& model_;
    detail::Variables decisions_;
    std::vector<int> values_ = std::vector<int>(model_.variable_count());
    std::vector<std::vector<std::function<bool()>>> due_;  // Once so many variables have values.
};

// Whether there was any constraint to check.
bool check_space(Sample& sample) {
    const auto read = without_pauses(
        engine::read::read_bounded(sample, sample.integer_views, sample.boolean_views, nullptr));
    for (const auto& opaque : read.model->all<detail::Opaque>()) BOOST_FAIL(opaque.type);
    Solutions gecodes;
    std::vector<int> values;
    find_gecodes(sample, values, gecodes);
    const Solutions ours = ModelSolver(read).found;
    BOOST_REQUIRE_MESSAGE(ours == gecodes, ours.size()
                                               << " solutions, and Gecode has " << gecodes.size());
    return read.model->constraint_count() > 0;
}

// Assigns some variable, or takes one value from it.
void branch_once(Sample& sample) {
    with_view(sample, sample.number(0, static_cast<int>(view_count(sample)) - 1), [&](auto view) {
        if (view.assigned()) return;
        const int value = std::array{view.min(), view.med(), view.max()}[sample.number(0, 2)];
        static_cast<void>(sample.coin() ? view.eq(sample, value) : view.nq(sample, value));
    });
}

}  // namespace

void check_meaning(const char* what, const std::function<void(Sample&)>& post) {
    const char* wanted = std::getenv("QS_TEST_SAMPLES");
    const int samples = wanted != nullptr ? std::atoi(wanted) : 100;
    int checked = 0;
    for (int seed = 0; seed < samples; ++seed) {
        auto sample = std::make_unique<Sample>(seed);
        post(*sample);
        for (int step = 0; step < 5 && sample->status() != SS_FAILED; ++step) {
            BOOST_TEST_CONTEXT(what << ", seed " << seed << ", step " << step) {
                if (sample->coin()) sample = cloned(*sample);
                checked += check_space(*sample) ? 1 : 0;
            }
            for (int steps = sample->number(1, 2); steps > 0; --steps) branch_once(*sample);
        }
    }
    BOOST_TEST(checked >= samples / 4, what << " left a constraint only " << checked << " times");
}

}  // namespace qs::testing
