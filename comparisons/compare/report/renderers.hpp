// The parts of a document as files: CSV (RFC 4180), gnuplot's SVG, and HTML.
#pragma once

#include "compare/analysis/runs.hpp"
#include "compare/report/document.hpp"

namespace qs::compare {

// A cell that a spreadsheet would take for a formula gets an apostrophe before it.
std::string to_csv(const Table& table);

// A row for each run, with a column for each count.
Table runs_table(const Runs& runs);

// A row for each experiment, solver, size and parameter, with medians as plain numbers.
Table summary_table(const Runs& runs);

// A script with its data inside, which writes SVG to standard output.
std::string gnuplot_script(const Plot& plot);

// Runs gnuplot. The SVG ends with stamp_of(script).
std::string draw(const std::string& script);

// An XML comment with a hash of the script. It tells whether a picture is up to date, which its
// bytes cannot, as they change with gnuplot's version.
std::string stamp_of(const std::string& script);

// One page that needs no other file and has no script. `pictures` holds each plot's SVG, by its
// link.
std::string to_html(const Document& document, const std::map<std::string, std::string>& pictures);

}  // namespace qs::compare
