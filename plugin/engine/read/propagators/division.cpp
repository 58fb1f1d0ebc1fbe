#include "engine/read/propagators/division.hpp"

#include <algorithm>
#include <optional>

namespace qs::engine::read {
namespace {

using detail::Definition;
using detail::Linear;
using detail::Model;
using detail::Variable;

struct Division {
    Variable dividend = 0;
    Variable divisor = 0;
    Variable quotient = 0;
    Variable remainder = 0;

    void add_quotient_to(Model& model) const {
        model.add(Definition{{{quotient, dividend, divisor}}, Definition::Function::quotient});
    }
    void add_remainder_to(Model& model) const {
        model.add(Definition{{{remainder, dividend, divisor}}, Definition::Function::remainder});
    }
};

// The division that `accept` takes, if the sum is one together with the record before that id.
template <class Accept>
std::optional<Division> division_in(const Model& model, const Linear& sum, detail::ConstraintId id,
                                    Accept accept) {
    if (sum.variables.size() != 3 || sum.relation != detail::Relation::equal || sum.constant != 0 ||
        model.all<Definition>().empty()) {
        return std::nullopt;
    }
    const Definition& product = model.all<Definition>().back();
    if (product.function != Definition::Function::product || product.id + 1 != id) {
        return std::nullopt;
    }
    for (Index at = 0; at < 3; ++at) {
        if (sum.variables[at] != product.result()) continue;
        for (const Index step : {1, 2}) {
            const Index remainder = (at + step) % 3;
            const Index dividend = 3 - at - remainder;
            const int factor = sum.factors[at];
            if (sum.factors[remainder] != factor || sum.factors[dividend] != -factor) continue;
            for (const Index divisor : {1, 2}) {
                const Division division{sum.variables[dividend], product.variables[divisor],
                                        product.variables[3 - divisor], sum.variables[remainder]};
                if (accept(division)) return division;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

bool add_as_division(Model& model, const Linear& sum) {
    const auto keeps_remainder_small = [&model](const Division& division) {
        const std::int64_t least_divisor =
            std::max(model.min(division.divisor), -model.max(division.divisor));
        const std::int64_t low = model.min(division.remainder);
        const std::int64_t high = model.max(division.remainder);
        return (model.min(division.dividend) >= 0 && low >= 0 && high < least_divisor) ||
               (model.max(division.dividend) <= 0 && high <= 0 && -low < least_divisor);
    };
    const auto division = division_in(model, sum, model.constraint_count(), keeps_remainder_small);
    if (!division) return false;
    division->add_quotient_to(model);
    division->add_remainder_to(model);
    return true;
}

void add_remainder(Model& model, Variable dividend, Variable divisor, Variable remainder) {
    const auto is_ours = [&](const Division& division) {
        return division.dividend == dividend && division.divisor == divisor &&
               division.remainder == remainder;
    };
    if (!model.all<Linear>().empty()) {
        const Linear& sum = model.all<Linear>().back();
        if (const auto whole = division_in(model, sum, sum.id, is_ours))
            whole->add_quotient_to(model);
    }
    Division{dividend, divisor, detail::no_index, remainder}.add_remainder_to(model);
}

}  // namespace qs::engine::read
