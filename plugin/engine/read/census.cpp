#include "engine/read/census.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string_view>

namespace qs::engine {
namespace {

// Without its template arguments.
std::string class_name(const char* type) {
    const std::unique_ptr<char, decltype(&std::free)> whole(
        abi::__cxa_demangle(type, nullptr, nullptr, nullptr), &std::free);
    const std::string_view name = whole ? whole.get() : type;
    return std::string(name.substr(0, name.find('<')));
}

template <class Kind>
void count_as(const char* name, const detail::Model& model, Census& census) {
    if (!model.all<Kind>().empty()) census.understood[name] += model.all<Kind>().size();
}

}  // namespace

Census census_of(const read::Reading& reading) {
    const detail::Model& model = *reading.model;
    Census census;
    count_as<detail::Distinct>("distinct", model, census);
    count_as<detail::QueensConstraint>("queens", model, census);
    count_as<detail::Linear>("linear", model, census);
    count_as<detail::Inverse>("channel", model, census);
    count_as<detail::Indicators>("channel", model, census);
    count_as<detail::Definition>("function", model, census);
    count_as<detail::Reified>("reified", model, census);
    count_as<detail::Count>("count", model, census);
    count_as<detail::Table>("table", model, census);
    count_as<detail::Lexicographic>("lexicographic", model, census);
    count_as<detail::Circuit>("circuit", model, census);

    std::map<const char*, std::uint64_t> types;
    for (const detail::Opaque& opaque : model.all<detail::Opaque>()) ++types[opaque.type];
    for (const auto& [type, count] : types) census.opaque[class_name(type)] += count;

    detail::tuning::Extent& extent = census.extent;
    extent = {.variables = model.variable_count(), .propagators = model.constraint_count()};
    model.for_each_constraint([&extent](const detail::Constraint& constraint) {
        extent.terms += constraint.variables.size();
    });
    for (const detail::Definition& definition : model.all<detail::Definition>()) {
        const detail::Variable index = definition.argument();
        if (definition.table) extent.entries += model.max(index) - model.min(index) + 1;
    }
    double pairs = 0;
    std::uint64_t other_terms = extent.terms + extent.entries;
    const auto add_all_different = [&](const detail::Constraint& constraint) {
        const double size = constraint.variables.size();
        pairs += size * size;
        other_terms -= constraint.variables.size();
    };
    std::ranges::for_each(model.all<detail::Distinct>(), add_all_different);
    std::ranges::for_each(model.all<detail::Inverse>(), add_all_different);
    std::ranges::for_each(model.all<detail::Circuit>(), add_all_different);
    extent.pairs = static_cast<float>(pairs);
    extent.matched_terms = reading.matched_terms;
    extent.matched_pairs = reading.matched_pairs;
    extent.arity = static_cast<float>(other_terms) / static_cast<float>(extent.propagators + 1);
    return census;
}

}  // namespace qs::engine
