#include "core/model/model.hpp"

#include <algorithm>
#include <vector>

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_CASE(a_model_keeps_domains_of_any_length) {
    qs::detail::Model model;
    std::vector<std::vector<qs::detail::Interval>> domains;
    for (const int length : {5000, 1, 1, 3000, 3000, 2000, 2096, 7, 9000, 2}) {
        auto& domain = domains.emplace_back();
        for (int at = 0; at < length; ++at)
            domain.push_back({length + 3 * at, length + 3 * at + 1});
        model.add_variable(domain);
    }
    for (qs::Index x = 0; x < domains.size(); ++x) {
        BOOST_TEST(std::ranges::equal(model.domain(x), domains[x]));
        BOOST_TEST(model.min(x) == domains[x].front().min);
        BOOST_TEST(model.max(x) == domains[x].back().max);
    }
}
