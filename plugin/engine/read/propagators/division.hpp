// Gecode posts r = x mod y as p = y * q, then p + r = x, then a propagator that keeps r small,
// which mostly leaves at once. Nothing in that says that r and q follow from x, so it is put back
// together.
#pragma once

#include "core/model/model.hpp"

namespace qs::engine::read {

// If the latest record is the product, this is the sum and the domains keep the remainder small,
// adds the quotient and the remainder in its place.
bool add_as_division(detail::Model& model, const detail::Linear& sum);

// For the third propagator. Adds the quotient too, if the latest two records are the others.
void add_remainder(detail::Model& model, detail::Variable dividend, detail::Variable divisor,
                   detail::Variable remainder);

}  // namespace qs::engine::read
