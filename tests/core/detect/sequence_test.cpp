#include "core/model/sequence.hpp"

#include <vector>

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_CASE(a_sequence_holds_its_values_wherever_their_steps_change) {
    using Sequence = qs::detail::Sequence<int>;
    constexpr int longest = 6;
    for (unsigned int uneven = 0; uneven < 1U << longest; ++uneven) {
        Sequence sequence;
        std::vector<int> values;
        bool even = true;
        for (int at = 0; at < longest; ++at) {
            values.push_back((uneven >> at) % 2 == 0 ? -3 * at : 7);
            sequence.push_back(values.back());
            even = even && (at < 2 || values[at] - values[at - 1] == values[1] - values[0]);
            BOOST_TEST(std::vector(sequence.begin(), sequence.end()) == values);
            BOOST_TEST(sequence.step().has_value() == even);
            BOOST_TEST((sequence == Sequence::stepping(at + 1, -3)) == (uneven % (2U << at) == 0));
        }
    }
}
