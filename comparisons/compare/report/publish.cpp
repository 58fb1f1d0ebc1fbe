#include "compare/report/publish.hpp"

#include "compare/benchmarks/subjects.hpp"
#include "compare/records/open_file.hpp"
#include "compare/report/renderers.hpp"
#include "compare/sections/sections.hpp"
#include "formats/output.hpp"

namespace qs::compare {
namespace {

using Path = std::filesystem::path;

// Replaces what stands between the page's two marks of that name.
void fill_region(Files& pages, const Path& path, const std::string& name, const std::string& text) {
    const std::string begin_mark = "<!-- " + name + ":begin -->";
    const std::string end_mark = "<!-- " + name + ":end -->";
    std::string& page = pages.try_emplace(path, read_file(path)).first->second;
    const auto begin = page.find(begin_mark);
    const auto end = page.find(end_mark, begin);
    if (end == std::string::npos) {
        throw Error(path.string() + " lacks the lines " + begin_mark + " and " + end_mark);
    }
    page.replace(begin, end - begin, begin_mark + "\n\n" + text + '\n');
}

// A part of the manual for which there are no runs is left as it is.
Files manual_of(const Runs& all, const Path& root,
                std::string (*picture_of)(const std::string& script)) {
    Files manual;
    for (const Subject& subject : all_subjects()) {
        const Runs runs = runs_of(subject, all);
        if (runs.empty()) continue;
        Document tables;
        add_subject(tables, subject, runs);
        fill_region(manual, root / "docs/benchmarks.md", subject.name, tables.markdown());
    }
    const Runs runs = all.where(std::not_fn(is_benchmark_run));
    if (runs.empty()) return manual;
    const Document results = whole_report(runs, Depth::brief);
    const Document top = headline(runs);
    fill_region(manual, root / "README.md", "headline", top.markdown());
    manual[root / "docs/results.md"] =
        "<!-- Written by scripts/compare --refresh from comparisons/results. Do not edit. -->\n" +
        results.markdown() +
        "\n## More\n\n[Comparisons](comparisons.md) describes the solvers, and how to repeat these "
        "runs. The full report has\n"
        "every table and plot, as one HTML page and as CSV:\n\n```sh\n"
        "qs-compare report comparisons/results/runs.jsonl -o report\n```\n";
    for (const Document* document : {&results, &top}) {
        for (const Plot& plot : document->plots()) {
            manual[root / "docs/plots" / (plot.id + ".svg")] = picture_of(gnuplot_script(plot));
        }
    }
    return manual;
}

}  // namespace

Files report_files(const std::vector<Record>& records, const Path& folder) {
    const Runs runs(records);
    const Document document = whole_report(runs);
    Files files;
    for (const Table& table : document.tables()) {
        files[folder / "tables" / (table.id + ".csv")] = to_csv(table);
    }
    std::map<std::string, std::string> pictures;
    for (const Plot& plot : document.plots()) {
        const std::string link = document.link_to(plot);
        const std::string script = gnuplot_script(plot);
        files[(folder / link).replace_extension("gp")] = script;
        files[folder / link] = pictures[link] = draw(script);
    }
    files[folder / "runs.csv"] = to_csv(runs_table(runs));
    files[folder / "summary.csv"] = to_csv(summary_table(runs));
    files[folder / "report.md"] = document.markdown();
    files[folder / "report.html"] = to_html(document, pictures);
    return files;
}

Files manual_files(const std::vector<Record>& records, const Path& root) {
    return manual_of(Runs(records), root, draw);
}

std::vector<Path> stale_manual_files(const std::vector<Record>& records, const Path& root) {
    std::vector<Path> stale;
    // A picture ends with the stamp of the script that it was drawn from.
    for (const auto& [path, wanted] : manual_of(Runs(records), root, stamp_of)) {
        const std::string found = std::filesystem::exists(path) ? read_file(path) : "";
        if (path.extension() == ".svg" ? !found.ends_with(wanted) : found != wanted)
            stale.push_back(path);
    }
    return stale;
}

void write_files(const Files& files) {
    for (const auto& [path, contents] : files) {
        if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
        formats::Output output(path, formats::ignore_pulse);
        output.write(contents);
        output.commit();
    }
}

}  // namespace qs::compare
