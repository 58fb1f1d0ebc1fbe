// The file of `qs solve --trace`: one line of CSV for each event.
#pragma once

#include <string>

#include <qs/trace.hpp>

#include "formats/output.hpp"

namespace qs::cli {

class TraceFile {
public:
    // Throws std::invalid_argument if the trace would overwrite the problem or the solutions.
    TraceFile(const std::string& path, const std::string& problem, const std::string& solutions,
              formats::Pulse pulse);

    void write(const SearchEvent& event);
    void commit() { output_.commit(); }

private:
    formats::Output output_;
};

}  // namespace qs::cli
