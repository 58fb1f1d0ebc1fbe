#include "core/model/model.hpp"

#include <algorithm>

namespace qs::detail {

Variable Model::add_variable(Domain values, bool boolean) {
    assert(!values.empty() && -largest_value <= values.front().min &&
           values.back().max <= largest_value);
    if (domains_.empty() || domains_.back().boolean != boolean ||
        !std::ranges::equal(values, domain(variable_count() - 1))) {
        constexpr std::size_t intervals_in_a_block = 4096;
        if (blocks_.back().size() + values.size() > intervals_in_a_block) {
            blocks_.emplace_back().reserve(intervals_in_a_block);
        }
        std::vector<Interval>& block = blocks_.back();
        domains_.push_back({static_cast<Index>(blocks_.size() - 1),
                            static_cast<Index>(block.size()),
                            static_cast<Index>(values.size()),
                            boolean,
                            {values.front().min, values.back().max}});
        block.insert(block.end(), values.begin(), values.end());
    }
    add_similar_variable();
    return variable_count() - 1;
}

bool Model::all_have_domain(const Variables& variables, Interval values) const {
    const auto has_it = [&](Variable x) { return domain(x).size() == 1 && domain(x)[0] == values; };
    if (variables.step() == 1 &&
        domain_of_[variables[0]] == domain_of_[variables[variables.size() - 1]]) {
        return has_it(variables[0]);
    }
    return std::all_of(variables.begin(), variables.end(), has_it);
}

}  // namespace qs::detail
