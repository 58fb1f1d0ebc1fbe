#include "core/model/model.hpp"

#include <algorithm>

namespace qs::detail {

Variable Model::add_variable(Domain values, bool boolean) {
    assert(!values.empty() && -largest_value <= values.front().min &&
           values.back().max <= largest_value);
    if (domains_.empty() || domains_.back().boolean != boolean ||
        !std::equal(values.begin(), values.end(), intervals_.end() - domains_.back().size,
                    intervals_.end())) {
        domains_.push_back({intervals_.size(), static_cast<Index>(values.size()), boolean});
        intervals_.insert(intervals_.end(), values.begin(), values.end());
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
