#include "engine/read/numbering.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/long_views.hpp"

namespace qs::engine::read {
namespace {

// Each range of a domain is found through the one before, so a walk waits for every cache miss. But
// in a clone they lie between their variable and the next, and can be fetched beforehand.
void look_ahead_at_ranges(const std::vector<IntView>& views, std::size_t position) {
    constexpr std::size_t distance = 12;
    constexpr std::size_t cache_line = 64;
    if (position + distance >= views.size()) return;
    const auto* high = reinterpret_cast<const char*>(views[position + distance - 1].varimp());
    const auto* low = reinterpret_cast<const char*>(views[position + distance].varimp());
    const auto gap = reinterpret_cast<std::uintptr_t>(high) - reinterpret_cast<std::uintptr_t>(low);
    if (gap > 64 * cache_line) return;
    for (std::size_t at = 0; at < gap; at += cache_line) {
        __builtin_prefetch(low + at);
        asm volatile("");  // Or g++ drops the loop.
    }
}

}  // namespace

static_assert(detail::largest_value == Gecode::Int::Limits::max);

Variable Numbering::find_or_add(IntView as_integer, BoolView as_boolean) {
    const void* address = as_integer.varimp();
    if (address == nullptr) address = as_boolean.varimp();
    const Index count = model_.variable_count();
    // Arrays mostly list their variables in the same order, which spares the table.
    if (expected_ < count && address_of(expected_) == address) return expected_++;

    // Few variables can be met very often. While the table fits the cache, it is kept sparse.
    const std::size_t needed = std::size_t{count} * 3 / 2 + 8 * std::min<std::size_t>(count, 4096);
    if (table_.size() <= needed) {
        table_.assign(std::bit_ceil(needed + 128), detail::no_index);
        for (Variable x = 0; x < count; ++x) table_entry(address_of(x)) = x;
    }
    Variable& entry = table_entry(address);
    if (entry == detail::no_index) {
        entry = count;
        integers_.push_back(as_integer);
        if (as_boolean.varimp() != nullptr) {
            booleans_.resize(count);
            booleans_.push_back(as_boolean);
        }
        copy_new_domains();
    }
    expected_ = entry + 1;
    return entry;
}

Variable Numbering::add_own(detail::Interval values, bool boolean) {
    integers_.emplace_back();
    domain_.clear();
    return model_.add_variable(std::array{values}, boolean);
}

void Numbering::copy_new_domains() {
    for (Variable x = model_.variable_count(); x < integers_.size(); ++x) {
        detail::look_ahead(integers_, std::size_t{x});
        const IntView view = integers_[x];
        if (view.varimp() == nullptr) {
            model_.add_variable(
                std::array{detail::Interval{booleans_[x].min(), booleans_[x].max()}}, true);
            domain_.clear();
        } else if (domain_.size() == 1 && view.range() &&
                   domain_[0] == detail::Interval{view.min(), view.max()}) {
            model_.add_similar_variable();
        } else {
            look_ahead_at_ranges(integers_, x);
            domain_.clear();
            for (Gecode::Int::ViewRanges<IntView> range(view); range(); ++range) {
                domain_.push_back({range.min(), range.max()});
            }
            model_.add_variable(domain_);
        }
    }
}

const void* Numbering::address_of(Variable x) const {
    const void* address = integers_[x].varimp();
    return address != nullptr ? address : boolean(x).varimp();
}

// Variables that are neighbours in memory are usually looked up in turn, so only the page is
// scattered and the neighbours stay together.
Variable& Numbering::table_entry(const void* address) {
    const auto bits = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(address));
    const std::size_t mask = table_.size() - 1;
    std::size_t at = ((((bits >> 10U) * 0x9e3779b97f4a7c15ULL) >> 32U) + (bits >> 4U)) & mask;
    while (table_[at] != detail::no_index && address_of(table_[at]) != address)
        at = (at + 1) & mask;
    return table_[at];
}

std::vector<IntView> Numbering::integers(const Variables& variables) && {
    if (variables == Variables::stepping(variables.size(), 1)) {
        integers_.resize(variables.size());
        return std::move(integers_);
    }
    std::vector<IntView> views;
    detail::reserve_on_huge_pages(views, variables.size());
    for (const Variable x : variables) views.push_back(integers_[x]);
    return views;
}

}  // namespace qs::engine::read
