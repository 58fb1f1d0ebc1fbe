// The compact tables against plain ones.
#include <map>

#include <boost/test/unit_test.hpp>

#include <qs/random.hpp>

#include "core/swaps/network.hpp"

namespace qs::detail::swaps {

BOOST_AUTO_TEST_CASE(an_array_grows_with_zeros_into_memory_that_was_in_use) {
    for (int round = 0; round < 3; ++round) {
        Array<Index> array;
        for (Index size = 1; size < 3'000'000; size *= 3) {
            const Value old_size = std::ssize(array);
            array.resize(size);
            BOOST_REQUIRE(std::count(array.begin(), array.end(), 7) == old_size);
            BOOST_REQUIRE(std::count(array.begin(), array.end(), 0) == size - old_size);
            std::ranges::fill(array, 7);
        }
        BOOST_TEST(reinterpret_cast<std::uintptr_t>(array.data()) % huge_page_bytes == 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_view_table_is_a_map) {
    Random random(1);
    ViewTable table(50);
    std::map<Index, View> plain;
    for (int step = 0; step < 300; ++step) {
        const Node node = random.below(3) + (random.below(2) == 0 ? 0 : no_index / 2 - 1);
        const Index key = random.below(50);
        table.set(key, plain[key] = {node, random.below(2), random.below(2)});
        for (Index other = 0; other < 50; ++other) {
            BOOST_REQUIRE(table.has(other) == plain.contains(other));
        }
        for (const auto& [other, view] : plain) {
            const View found = table[other];
            BOOST_REQUIRE(found.node == view.node && found.scale == view.scale &&
                          found.offset == view.offset);
        }
    }
}

}  // namespace qs::detail::swaps
