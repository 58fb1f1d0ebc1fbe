#include "compare/records/results_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include <fmt/core.h>

namespace qs::compare {
namespace {

struct Contents {
    std::vector<NumberedRecord> records;
    std::size_t lines = 0;        // Those before a torn one.
    std::size_t sound_bytes = 0;  // Their length.
};

Contents parse_contents(std::string_view text, const std::filesystem::path& path) {
    Contents contents;
    while (contents.sound_bytes < text.size()) {
        const std::size_t end = text.find('\n', contents.sound_bytes);
        const auto line = text.substr(contents.sound_bytes, end - contents.sound_bytes);
        if (end == std::string_view::npos && is_torn_record(line)) break;
        ++contents.lines;
        contents.sound_bytes = std::min(end, text.size() - 1) + 1;
        if (line.find_first_not_of(" \t\r") == std::string_view::npos) continue;
        try {
            contents.records.push_back({parse_record(line), contents.lines});
        } catch (const Error& error) {
            throw Error(fmt::format("{}:{}: {}", path.string(), contents.lines, error.what()));
        }
    }
    return contents;
}

std::string limits_text(const Run& run) {
    return fmt::format("limits of {} s and {} MiB{}", run.limits.seconds, run.limits.mebibytes,
                       run.command.empty() ? "" : " and the command \"" + run.command + "\"");
}

OpenFile open_locked(const std::filesystem::path& path) {
    if (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path)) {
        throw Error(path.string() + " is not a regular file, so it cannot hold results");
    }
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
    OpenFile file(path, O_RDWR | O_CREAT | O_APPEND);
    // Unlike flock(), this lock does not pass to the runs' processes. Some cluster file systems
    // have no locks at all, which is no reason to refuse.
    if (::lockf(file.number(), F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN)) {
        throw Error("another qs-compare is writing " + path.string() +
                    "; give each shard its own --output");
    }
    return file;
}

}  // namespace

Results read_results(const std::vector<std::filesystem::path>& paths) {
    Results results;
    std::map<RunKey, Record> by_key;
    for (const auto& path : paths) {
        const std::string text = read_file(path);
        const Contents contents = parse_contents(text, path);
        for (const auto& [record, line] : contents.records) {
            const auto [kept, is_new] = by_key.try_emplace(key_of(record.run), record);
            if (is_new || to_json(kept->second) == to_json(record)) continue;
            results.warnings.push_back(
                fmt::format("{}:{}: {} was recorded before, and that record counts", path.string(),
                            line, describe(record.run)));
        }
        if (contents.sound_bytes < text.size()) {
            results.warnings.push_back(fmt::format("{}:{}: the last line is torn, and was skipped",
                                                   path.string(), contents.lines + 1));
        }
    }
    for (auto& entry : by_key) results.records.push_back(std::move(entry.second));
    return results;
}

ResultsFile::ResultsFile(const std::filesystem::path& path)
    : path_(path), file_(open_locked(path)) {
    const std::string text = file_.read_all();
    const Contents contents = parse_contents(text, path);
    for (const auto& entry : contents.records)
        entries_.try_emplace(key_of(entry.record.run), entry);
    lines_ = contents.lines;
    sound_bytes_ = contents.sound_bytes;
    line_is_open_ = sound_bytes_ > 0 && text[sound_bytes_ - 1] != '\n';
}

const Outcome* ResultsFile::outcome_of(const Run& run) const {
    const auto found = entries_.find(key_of(run));
    if (found == entries_.end()) return nullptr;
    const auto& [record, line] = found->second;
    if (record.run.limits != run.limits || record.run.command != run.command) {
        throw Error(fmt::format("{}:{}: {} was recorded with {}, not {}; choose another --output",
                                path_.string(), line, describe(run), limits_text(record.run),
                                limits_text(run)));
    }
    return &record.outcome;
}

void ResultsFile::append(const Record& record) {
    const auto sound_end = static_cast<off_t>(sound_bytes_);
    if (::lseek(file_.number(), 0, SEEK_END) > sound_end &&
        ::ftruncate(file_.number(), sound_end) != 0) {
        throw_system_error("cannot cut the torn last line off " + path_.string());
    }
    const std::string line = (line_is_open_ ? "\n" : "") + to_json(record) + '\n';
    file_.write_all(line);
    sound_bytes_ += line.size();
    line_is_open_ = false;
    entries_.try_emplace(key_of(record.run), NumberedRecord{record, ++lines_});
}

std::size_t merge_into(const std::filesystem::path& output, const std::vector<Record>& records) {
    ResultsFile file(output);
    // A conflict is found before anything is written.
    std::vector<const Record*> missing;
    for (const Record& record : records) {
        if (file.outcome_of(record.run) == nullptr) missing.push_back(&record);
    }
    for (const Record* record : missing) file.append(*record);
    return missing.size();
}

}  // namespace qs::compare
