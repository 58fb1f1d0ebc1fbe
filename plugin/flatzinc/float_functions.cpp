// The float functions, from products to pow. Gecode lacks half of them, loses products with zero,
// and encloses values in intervals that leave a comparison such as exp(0.0) < 1.0 undecided. One
// propagator serves them all with the C library's values, as MiniZinc computes for fixed arguments.

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <numeric>
#include <string>

#include "flatzinc/constraints.hpp"

#ifdef GECODE_HAS_FLOAT_VARS

// The engine knows that a propagator of this namespace runs none of the model's own code.
namespace qs::detail {
namespace {

using Gecode::Float::FloatView;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double pi = std::numbers::pi;

// Empty until it takes a value.
struct Interval {
    double low = infinity;
    double high = -infinity;

    void take(double value) {
        if (std::isnan(value)) return;
        low = std::min(low, value);
        high = std::max(high, value);
    }
    [[nodiscard]] bool meets(Interval other) const {
        return std::max(low, other.low) <= std::min(high, other.high);
    }
    // Whether it may hold phase + k * period for a whole k. A single number has its own value.
    [[nodiscard]] bool passes(double phase, double period) const {
        const double slack = 1e-15 * (1 + std::max(std::abs(low), std::abs(high)));
        return low < high &&
               std::ceil((low - slack - phase) / period) <= (high + slack - phase) / period;
    }
};

// All values for the arguments in the intervals. Most functions ignore the second.
using Image = Interval (*)(Interval, Interval);

template <double (*Function)(double)>
Interval monotone(Interval x, Interval /*unused*/ = {}) {
    Interval image;
    image.take(Function(x.low));
    image.take(Function(x.high));
    return image;
}

// For a function with its peaks at `Quarters` quarter turns.
template <double (*Function)(double), int Quarters>
Interval wave(Interval x, Interval /*unused*/) {
    Interval image = monotone<Function>(x);
    if (x.passes(Quarters * pi / 2, 2 * pi)) image.take(1);
    if (x.passes(Quarters * pi / 2 + pi, 2 * pi)) image.take(-1);
    return image;
}

Interval tangent(Interval x, Interval /*unused*/) {
    // Next to a pole, the order of the two values tells more than the position can.
    const bool pole =
        x.high - x.low < 1 ? std::tan(x.low) > std::tan(x.high) : x.passes(pi / 2, pi);
    if (!pole) return monotone<std::tan>(x);
    // Between two neighbouring numbers it jumps, and takes no value on the way.
    return std::nextafter(x.low, x.high) == x.high ? monotone<std::tan>({x.low, x.low})
                                                   : Interval{-infinity, infinity};
}

Interval hyperbolic_cosine(Interval x, Interval /*unused*/) {
    Interval image = monotone<std::cosh>(x);
    if (x.meets({0, 0})) image.take(1);
    return image;
}

Interval product(Interval x, Interval y) {
    Interval image;
    for (const double left : {x.low, x.high}) {
        for (const double right : {y.low, y.high}) image.take(left * right);
    }
    return image;
}

Interval square(Interval x, Interval /*unused*/) {
    Interval image;
    for (const double value : {x.low, x.high, std::clamp(0.0, x.low, x.high)})
        image.take(value * value);
    return image;
}

Interval quotient(Interval x, Interval y) {
    Interval image;
    const auto take_corners = [&](double from, double to) {
        for (const double value : {x.low / from, x.low / to, x.high / from, x.high / to})
            image.take(value);
    };
    if (y.high > 0) take_corners(y.low > 0 ? y.low : 0.0, y.high);
    if (y.low < 0) take_corners(y.low, y.high < 0 ? y.high : -0.0);
    return image;
}

// On each side of zero, the extremes lie in the corners. A negative base needs a whole exponent,
// and the two least and the two greatest of those cover both signs.
Interval power(Interval base, Interval exponent) {
    Interval image;
    const auto take_corners = [&](double from, double to, std::initializer_list<double> exponents) {
        for (const double value : exponents) {
            if (!exponent.meets({value, value})) continue;
            image.take(std::pow(from, value));
            image.take(std::pow(to, value));
        }
    };
    if (base.high >= 0) {
        take_corners(base.low > 0 ? base.low : 0.0, std::abs(base.high),
                     {exponent.low, exponent.high});
    }
    if (base.low < 0) {
        const double first = std::ceil(exponent.low);
        const double last = std::floor(exponent.high);
        take_corners(base.low, base.high < 0 ? base.high : -0.0,
                     {first, first + 1, last - 1, last});
    }
    return image;
}

struct FloatFunction {
    Image image;
    Interval domain{-infinity, infinity};
};

const std::map<std::string, FloatFunction> float_functions = {
    {"acos", {monotone<std::acos>, {-1, 1}}},
    {"acosh", {monotone<std::acosh>, {1, infinity}}},
    {"asin", {monotone<std::asin>, {-1, 1}}},
    {"asinh", {monotone<std::asinh>}},
    {"atan", {monotone<std::atan>}},
    {"atanh", {monotone<std::atanh>, {-1, 1}}},
    {"cos", {wave<std::cos, 0>}},
    {"cosh", {hyperbolic_cosine}},
    {"div", {quotient}},
    {"exp", {monotone<std::exp>}},
    {"ln", {monotone<std::log>, {0, infinity}}},
    {"log10", {monotone<std::log10>, {0, infinity}}},
    {"log2", {monotone<std::log2>, {0, infinity}}},
    {"pow", {power}},
    {"sin", {wave<std::sin, 1>}},
    {"sinh", {monotone<std::sinh>}},
    {"sqrt", {monotone<std::sqrt>, {0, infinity}}},
    {"tan", {tangent}},
    {"tanh", {monotone<std::tanh>}},
    {"times", {product}},
};

// The point nearest to `from` at which, going towards `to`, the part so far begins to be
// `possible`.
template <class Possible>
double shave(double from, double to, const Possible& possible) {
    const auto so_far = [from](double end) {
        return Interval{std::min(from, end), std::max(from, end)};
    };
    if (possible(so_far(from))) return from;
    double refuted = from;
    for (double middle = std::midpoint(refuted, to); middle != refuted && middle != to;
         middle = std::midpoint(refuted, to)) {
        (possible(so_far(middle)) ? to : refuted) = middle;
    }
    // The result may lie between the values at two neighbouring numbers.
    return possible(Interval{to, to}) ? to : refuted;
}

// x2 = f(x0, x1).
class FunctionPropagator
    : public Gecode::TernaryPropagator<FloatView, Gecode::Float::PC_FLOAT_BND> {
public:
    FunctionPropagator(Gecode::Space& home, FloatView first, FloatView second, FloatView result,
                       Image image)
        : TernaryPropagator(home, first, second, result), image_(image) {}
    FunctionPropagator(Gecode::Space& home, FunctionPropagator& other)
        : TernaryPropagator(home, other), image_(other.image_) {}

    Gecode::Actor* copy(Gecode::Space& home) override {
        return new (home) FunctionPropagator(home, *this);
    }

    std::size_t dispose(Gecode::Space& home) override {
        TernaryPropagator::dispose(home);
        return sizeof(*this);
    }

    Gecode::ExecStatus propagate(Gecode::Space& home, const Gecode::ModEventDelta&) override {
        std::fesetround(FE_TONEAREST);  // Gecode's propagators leave it rounding upwards.
        const bool last_time = x0.assigned() && x1.assigned();
        const Interval image = image_(of(x0), of(x1));
        if (!image.meets(of(x2))) return Gecode::ES_FAILED;
        GECODE_ME_CHECK(x2.gq(home, image.low));
        GECODE_ME_CHECK(x2.lq(home, image.high));
        if (last_time) return home.ES_SUBSUMED(*this);
        GECODE_ES_CHECK(narrow(home, x0, [this](Interval x) { return image_(x, of(x1)); }));
        GECODE_ES_CHECK(narrow(home, x1, [this](Interval x) { return image_(of(x0), x); }));
        return Gecode::ES_NOFIX;
    }

private:
    // An assigned variable may span two neighbouring numbers, and pow jumps at zero.
    static Interval of(FloatView view) {
        return view.assigned() && view.zero_in() ? Interval{0, 0}
                                                 : Interval{view.min(), view.max()};
    }

    template <class ImageOf>
    Gecode::ExecStatus narrow(Gecode::Space& home, FloatView argument, const ImageOf& image_of) {
        const auto possible = [&](Interval part) { return image_of(part).meets(of(x2)); };
        GECODE_ME_CHECK(argument.gq(home, shave(argument.min(), argument.max(), possible)));
        GECODE_ME_CHECK(argument.lq(home, shave(argument.max(), argument.min(), possible)));
        return Gecode::ES_OK;
    }

    Image image_;
};

}  // namespace
}  // namespace qs::detail

namespace qs::flatzinc {

void post_float_function(FlatZincSpace& space, const ConExpr& call) {
    using namespace detail;
    const FloatFunction& function = float_functions.at(call.id.substr(call.id.rfind('_') + 1));
    const Gecode::FloatVar first = space.arg2FloatVar(call[0]);
    const FloatView second =
        call.size() == 3 ? space.arg2FloatVar(call[1]) : Gecode::FloatVar(space, 0, 0);
    dom(space, first, std::max(function.domain.low, Gecode::Float::Limits::min),
        std::min(function.domain.high, Gecode::Float::Limits::max));
    if (space.failed()) return;
    const bool squares = function.image == product && first.varimp() == second.varimp();
    new (space) FunctionPropagator(space, first, second, space.arg2FloatVar(call[call.size() - 1]),
                                   squares ? square : function.image);
}

}  // namespace qs::flatzinc

#endif
