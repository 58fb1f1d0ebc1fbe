#include "compare/records/record.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <nlohmann/json.hpp>

namespace qs::compare {
namespace {

using Json = nlohmann::ordered_json;

// In the order of the enumeration.
constexpr std::array<std::string_view, all_outcomes.size()> outcome_names{
    "solved",        "unsolvable", "measured", "timed-out",
    "out-of-memory", "gave-up",    "crashed",  "wrong"};

[[noreturn]] void refuse_field(const std::string& field, const std::string& fault) {
    throw Error("the field \"" + field + "\" " + fault);
}

const Json& field_of(const Json& object, const std::string& field) {
    const auto found = object.find(field);
    if (found == object.end()) refuse_field(field, "is missing");
    return *found;
}

std::string text_field(const Json& object, const std::string& field) {
    const Json& value = field_of(object, field);
    if (!value.is_string()) refuse_field(field, "must be text");
    return value.get<std::string>();
}

template <class Whole = std::uint64_t>
Whole whole_field(const Json& object, const std::string& field, Whole least = 0) {
    constexpr Whole most = std::numeric_limits<Whole>::max();
    const Json& value = field_of(object, field);
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() < least ||
        value.get<std::uint64_t>() > most) {
        refuse_field(field, "must be a whole number from " + std::to_string(least) + " to " +
                                std::to_string(most));
    }
    return value.get<Whole>();
}

double seconds_field(const Json& object, const std::string& field) {
    const Json& value = field_of(object, field);
    if (!value.is_number() || value.get<double>() < 0 || value.get<double>() > 1e9) {
        refuse_field(field, "must be a number of seconds from 0 to 1e9");
    }
    return value.get<double>();
}

Outcome outcome_field(const Json& object) {
    const std::string text = text_field(object, "outcome");
    const auto* const found = std::find(outcome_names.begin(), outcome_names.end(), text);
    if (found == outcome_names.end()) refuse_field("outcome", "has the unknown value " + text);
    return static_cast<Outcome>(found - outcome_names.begin());
}

Counts counts_field(const Json& object) {
    Counts counts;
    if (!object.contains("counts")) return counts;
    const Json& values = field_of(object, "counts");
    if (!values.is_object()) refuse_field("counts", "must be an object");
    for (const auto& item : values.items()) counts[item.key()] = whole_field(values, item.key());
    return counts;
}

Run run_fields(const Json& object) {
    return {.experiment = text_field(object, "experiment"),
            .solver = text_field(object, "solver"),
            .n = whole_field<Index>(object, "n", 1),
            .parameter = object.contains("parameter") ? whole_field<Index>(object, "parameter") : 0,
            .seed = whole_field(object, "seed"),
            .limits = {seconds_field(object, "limit_seconds"), whole_field(object, "limit_mib")},
            .command = object.contains("command") ? text_field(object, "command") : ""};
}

}  // namespace

RunKey key_of(const Run& run) {
    return {run.experiment, run.solver, run.n, run.parameter, run.seed};
}

std::string describe(const Run& run) {
    return run.solver + " at n = " + std::to_string(run.n) + " with seed " +
           std::to_string(run.seed) + " (" + run.experiment + ")";
}

std::string_view name(Outcome outcome) {
    return outcome_names.at(static_cast<std::size_t>(outcome));
}

bool finished(Outcome outcome) {
    return outcome == Outcome::solved || outcome == Outcome::unsolvable ||
           outcome == Outcome::measured;
}

std::uint64_t Record::count(const std::string& counter) const {
    const auto found = counts.find(counter);
    return found == counts.end() ? 0 : found->second;
}

std::string describe(const Record& record) {
    return describe(record.run) + ": " + std::string(name(record.outcome)) +
           (record.message.empty() ? "" : ": " + record.message);
}

std::string to_json(const Record& record) {
    const Run& run = record.run;
    Json object;
    object["format"] = record_format;
    object["experiment"] = run.experiment;
    object["solver"] = run.solver;
    if (!run.command.empty()) object["command"] = run.command;
    object["n"] = run.n;
    if (run.parameter != 0) object["parameter"] = run.parameter;
    object["seed"] = run.seed;
    object["limit_seconds"] = run.limits.seconds;
    object["limit_mib"] = run.limits.mebibytes;
    object["outcome"] = name(record.outcome);
    if (!record.search.empty()) object["search"] = record.search;
    object["seconds"] = record.seconds;
    object["peak_kib"] = record.peak_kibibytes;
    if (record.start_kibibytes != 0) object["start_kib"] = record.start_kibibytes;
    if (record.cpu_seconds != 0) object["cpu_seconds"] = record.cpu_seconds;
    for (const auto& [counter, value] : record.counts) {
        if (value != 0) object["counts"][counter] = value;
    }
    if (!record.message.empty()) object["message"] = record.message;
    object["release"] = record.machine.release;
    object["compiler"] = record.machine.compiler;
    object["cpu"] = record.machine.cpu;
    // A crashing solver's last words need not be valid UTF-8.
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Record parse_record(std::string_view line) {
    Json object;
    try {
        object = Json::parse(line);
    } catch (const Json::parse_error& error) {
        throw Error("this is not valid JSON, from column " + std::to_string(error.byte));
    } catch (const Json::out_of_range&) {
        throw Error("a number is too large");
    }
    if (!object.is_object()) throw Error("a record must be a JSON object");
    if (const auto format = whole_field(object, "format"); format != record_format) {
        throw Error("the record has format " + std::to_string(format) +
                    ", and this release reads format " + std::to_string(record_format));
    }
    return {
        .run = run_fields(object),
        .outcome = outcome_field(object),
        .seconds = seconds_field(object, "seconds"),
        .peak_kibibytes = whole_field(object, "peak_kib"),
        .counts = counts_field(object),
        .message = object.contains("message") ? text_field(object, "message") : "",
        .machine = {text_field(object, "release"), text_field(object, "compiler"),
                    text_field(object, "cpu")},
        .search = object.contains("search") ? text_field(object, "search") : "",
        .cpu_seconds = object.contains("cpu_seconds") ? seconds_field(object, "cpu_seconds") : 0,
        .start_kibibytes = object.contains("start_kib") ? whole_field(object, "start_kib") : 0};
}

bool is_utf8(const std::string& text) {
    const Json value = text;
    return value.dump(-1, ' ', false, Json::error_handler_t::replace) ==
           value.dump(-1, ' ', false, Json::error_handler_t::ignore);
}

}  // namespace qs::compare
