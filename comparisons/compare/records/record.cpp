#include "compare/records/record.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace qs::compare {
namespace {

using Json = nlohmann::ordered_json;

[[noreturn]] void refuse_field(const std::string& field, const std::string& fault) {
    throw Error("the field \"" + field + "\" " + fault);
}

// The fields after "format", in the order of a line. An optional one is left out if it is empty.
template <class Visit>
void visit_fields(Record& record, const Visit& visit) {
    constexpr bool required = true;
    constexpr bool optional = false;
    visit("experiment", record.run.experiment, required);
    visit("solver", record.run.solver, required);
    visit("command", record.run.command, optional);
    visit("n", record.run.n, required);
    visit("parameter", record.run.parameter, optional);
    visit("seed", record.run.seed, required);
    visit("limit_seconds", record.run.limits.seconds, required);
    visit("limit_mib", record.run.limits.mebibytes, required);
    visit("clock", record.run.clock, optional);
    visit("outcome", record.outcome, required);
    visit("search", record.search, optional);
    visit("seconds", record.seconds, required);
    visit("peak_kib", record.peak_kibibytes, required);
    visit("start_kib", record.start_kibibytes, optional);
    visit("cpu_seconds", record.cpu_seconds, optional);
    visit("user_seconds", record.user_seconds, optional);
    visit("counts", record.counts, optional);
    visit("course", record.course, optional);
    visit("message", record.message, optional);
    visit("version", record.version, optional);
    visit("release", record.machine.release, required);
    visit("compiler", record.machine.compiler, required);
    visit("cpu", record.machine.cpu, required);
}

template <class Value>
void read_field(const std::string& field, const Json& json, Value& value) {
    if constexpr (std::is_same_v<Value, std::string>) {
        if (!json.is_string()) refuse_field(field, "must be text");
    } else if constexpr (std::is_same_v<Value, double>) {
        if (!json.is_number() || json.get<double>() < 0 || json.get<double>() > 1e9) {
            refuse_field(field, "must be a number of seconds from 0 to 1e9");
        }
    } else if (constexpr Value most = std::numeric_limits<Value>::max();
               !json.is_number_unsigned() || json.get<std::uint64_t>() > most) {
        refuse_field(field, "must be a whole number up to " + std::to_string(most));
    }
    json.get_to(value);
}

void read_field(const std::string& field, const Json& json, Outcome& outcome) {
    std::string text;
    read_field(field, json, text);
    const auto* const found = std::find(outcome_names.begin(), outcome_names.end(), text);
    if (found == outcome_names.end()) refuse_field(field, "has the unknown value " + text);
    outcome = static_cast<Outcome>(found - outcome_names.begin());
}

void read_field(const std::string& field, const Json& json, Clock& clock) {
    if (json != "cpu" && json != "wall") refuse_field(field, "must be cpu or wall");
    clock = json == "cpu" ? Clock::cpu : Clock::wall;
}

void read_field(const std::string& field, const Json& json, Course& course) {
    const auto is_pair = [](const Json& point) { return point.is_array() && point.size() == 2; };
    if (!json.is_array() || !std::all_of(json.begin(), json.end(), is_pair)) {
        refuse_field(field, "must be a list of pairs");
    }
    for (const Json& point : json) {
        auto& [seconds, collisions] = course.emplace_back();
        read_field(field, point[0], seconds);
        read_field(field, point[1], collisions);
    }
}

void read_field(const std::string& field, const Json& json, Counts& counts) {
    if (!json.is_object()) refuse_field(field, "must be an object");
    for (const auto& item : json.items()) read_field(item.key(), item.value(), counts[item.key()]);
}

}  // namespace

std::string describe(const Run& run) {
    return fmt::format("{} at n = {} with seed {} ({})", run.solver, run.n, run.seed,
                       run.experiment);
}

std::string describe(const Record& record) {
    return describe(record.run) + ": " + std::string(name(record.outcome)) +
           (record.message.empty() ? "" : ": " + record.message);
}

std::string to_json(Record record) {
    Json object{{"format", record_format}};
    visit_fields(record, [&]<class Value>(const char* field, const Value& value, bool required) {
        if (required || value != Value{}) object[field] = value;
    });
    object["outcome"] = name(record.outcome);  // In place of its number.
    if (record.run.clock == Clock::cpu) object["clock"] = "cpu";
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
    const auto read = [&](const char* field, auto& value, bool required) {
        if (object.contains(field)) return read_field(field, object[field], value);
        if (required) refuse_field(field, "is missing");
    };
    std::uint64_t format = 0;
    read("format", format, true);
    if (format != record_format) {
        throw Error("the record has format " + std::to_string(format) +
                    ", and this release reads format " + std::to_string(record_format));
    }
    Record record;
    visit_fields(record, read);
    if (record.run.n == 0) refuse_field("n", "must be a whole number from 1");
    return record;
}

bool is_torn_record(std::string_view line) {
    constexpr std::string_view opening = R"({"format":)";
    // After a power cut, some file systems fill the unwritten end with zeros.
    line = line.substr(0, line.find_last_not_of('\0') + 1);
    if (!line.starts_with(opening)) return opening.starts_with(line);
    try {
        std::ignore = Json::parse(line);
    } catch (const Json::parse_error& error) {
        return error.byte > line.size();  // A fault before the end is damage.
    } catch (const Json::out_of_range&) {
    }
    return false;
}

bool is_utf8(const std::string& text) {
    const Json value = text;
    return value.dump(-1, ' ', false, Json::error_handler_t::replace) ==
           value.dump(-1, ' ', false, Json::error_handler_t::ignore);
}

}  // namespace qs::compare
