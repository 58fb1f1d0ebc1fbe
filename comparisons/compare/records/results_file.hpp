// Results files: JSON Lines, to which records are only ever appended.
//
// A write that was cut short leaves a torn last line, which is no run and is skipped. Any other
// damage is an Error that names the file and the line, and leaves the file as it was.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "compare/records/open_file.hpp"
#include "compare/records/record.hpp"

namespace qs::compare {

struct Results {
    std::vector<Record> records;        // Each run once, in the order of their keys.
    std::vector<std::string> warnings;  // Torn lines, and runs that were recorded twice.
};

// Of a run that was recorded twice, the first record counts.
Results read_results(const std::vector<std::filesystem::path>& paths);

struct NumberedRecord {
    Record record;
    std::size_t line;
};

// A results file that is open for appending, and locked against other writers.
class ResultsFile {
public:
    // Creates the file if there is none.
    explicit ResultsFile(const std::filesystem::path& path);

    // How the run ended, or null if it is still to do. Throws if it was recorded with other limits
    // or another command, as such runs cannot be compared.
    [[nodiscard]] const Outcome* outcome_of(const Run& run) const;

    void append(const Record& record);

private:
    std::filesystem::path path_;
    OpenFile file_;
    std::map<RunKey, NumberedRecord> entries_;
    std::size_t lines_ = 0;
    std::size_t sound_bytes_ = 0;  // Where a torn line would begin.
    bool line_is_open_ = false;    // The last record is whole, but lacks its line end.
};

// Appends the records that `output` lacks, and returns how many.
std::size_t merge_into(const std::filesystem::path& output, const std::vector<Record>& records);

}  // namespace qs::compare
