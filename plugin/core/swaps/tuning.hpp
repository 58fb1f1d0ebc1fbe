// The swap search's numbers, while they are being measured.
#pragma once

#include <cstdlib>

#include "core/base/tuning.hpp"

#ifdef QS_KNOBS
template <class T>
T knob(const char* name, T value) {
    const char* text = std::getenv(name);
    return text ? static_cast<T>(std::atof(text)) : value;
}
#define KNOB(name, value)                               \
    ([] {                                               \
        static const auto v = knob(name, (value) + 0U); \
        return v;                                       \
    }())
#else
template <class T>
T knob(const char* /*name*/, T value) {
    return value;
}
#define KNOB(name, value) ((value) + 0U)
#endif

namespace qs::detail::tuning {

constexpr Index terms_of_a_short_sum = 4;
constexpr std::int64_t cells_for_a_member = 16;
constexpr std::int64_t cells_to_spare = 4096;
constexpr std::int64_t most_slots_for_a_member = 8;
constexpr std::uint64_t layout_ticks_for_an_item = 25;
constexpr double least_load_for_vacancies = 0.6;
constexpr Index draws_for_a_source = 64;
struct RepairSetting {
    Index patience;
    Index idleness;
    Index tries;
};
constexpr RepairSetting repair_settings[] = {
    {5, 20, 1000}, {20, 1, 1000}, {2, 4, 1000}, {30, 20, 10000}};
constexpr Index steps_of_a_long_ban = 200;
constexpr double first_repair_share = 0.125;
constexpr double least_repair_share = 1.0 / 64;
constexpr std::uint64_t most_repeated_solutions = 100;
constexpr std::uint64_t offers_in_a_doubling = 12;

}  // namespace qs::detail::tuning
