// Sets of 64-bit values, and arithmetic that cannot overflow.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/model/model.hpp"

namespace qs::detail::swaps {

using Value = std::int64_t;
using Spans = std::vector<Span>;  // Ascending and disjoint.

// a * b + c, or the nearer of -Span::unbounded and Span::unbounded if it lies beyond them.
inline Value saturated(Value a, Value b, Value c = 0) {
    Value result = 0;
    if (!__builtin_mul_overflow(a, b, &result) && !__builtin_add_overflow(result, c, &result) &&
        -Span::unbounded <= result && result <= Span::unbounded) [[likely]] {
        return result;
    }
    __extension__ using Wide = __int128;
    return static_cast<Value>(std::clamp<Wide>(Wide{a} * b + c, -Span::unbounded, Span::unbounded));
}

inline Value floor_quotient(Value a, Value b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

inline Value width(Span span) { return saturated(span.low, -1, span.high + 1); }

inline Span times(Span span, Value factor, Value shift = 0) {
    const Value one = saturated(span.low, factor, shift);
    const Value other = saturated(span.high, factor, shift);
    return {std::min(one, other), std::max(one, other)};
}

// The value in the spans that is closest to the given one. There must be a span.
inline Value nearest(std::span<const Span> spans, Value value) {
    const auto above = std::ranges::lower_bound(spans, value, {}, &Span::high);
    if (above == spans.end()) return spans.back().high;
    if (above->low <= value) return value;
    if (above == spans.begin()) return above->low;
    const Value below = std::prev(above)->high;
    return value - below < above->low - value ? below : above->low;
}

inline bool contains(std::span<const Span> spans, Value value) {
    const auto above = std::ranges::lower_bound(spans, value, {}, &Span::high);
    return above != spans.end() && above->low <= value;
}

// Adds a span that begins no earlier than any other.
inline void append(Spans& spans, Span span) {
    if (span.low > span.high) return;
    if (spans.empty() || span.low > spans.back().high + 1) return spans.push_back(span);
    spans.back().high = std::max(spans.back().high, span.high);
}

template <class Intervals>
Spans spans_of(const Intervals& intervals) {
    Spans spans;
    for (const Interval& interval : intervals) append(spans, {interval.min, interval.max});
    return spans;
}

inline Spans all_but(Value value) {
    return {{-Span::unbounded, value - 1}, {value + 1, Span::unbounded}};
}

inline Spans intersection(const Spans& some, const Spans& others) {
    Spans common;
    for (auto a = some.begin(), b = others.begin(); a != some.end() && b != others.end();) {
        append(common, {std::max(a->low, b->low), std::min(a->high, b->high)});
        ++(a->high < b->high ? a : b);
    }
    return common;
}

}  // namespace qs::detail::swaps
