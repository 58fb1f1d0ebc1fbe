#include "compare/report/publish.hpp"

#include "compare/benchmarks/subjects.hpp"
#include "compare/records/open_file.hpp"
#include "compare/report/csv.hpp"
#include "compare/report/gnuplot.hpp"
#include "compare/report/html.hpp"
#include "compare/report/markdown.hpp"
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

struct Manual {
    Files pages;
    Files plot_scripts;  // By the paths of their pictures.
};

// A part of the manual for which there are no runs is left as it is.
Manual manual_of(const Runs& all, const Path& root) {
    Manual manual;
    for (const Subject& subject : all_subjects()) {
        const Runs runs = runs_of(subject, all);
        if (runs.empty()) continue;
        Document tables;
        add_subject(tables, subject, runs);
        fill_region(manual.pages, root / "docs/benchmarks.md", subject.name,
                    to_markdown(tables, ""));
    }
    const Runs runs =
        all.where([](const Record& record) { return !is_benchmark(record.run.experiment); });
    if (runs.empty()) return manual;
    const Document results = whole_report(runs);
    const Document top = headline(runs);
    fill_region(manual.pages, root / "README.md", "headline", to_markdown(top, "docs/plots"));
    manual.pages[root / "docs/results.md"] =
        "<!-- Written by scripts/compare --refresh from comparisons/results. Do not edit. -->\n" +
        to_markdown(results, "plots") +
        "\n[Comparisons](comparisons.md) describes the solvers, and how to repeat these runs.\n";
    for (const Document* document : {&results, &top}) {
        for (const Block& block : document->blocks()) {
            const auto* plot = std::get_if<Plot>(&block);
            if (plot == nullptr) continue;
            manual.plot_scripts[root / "docs/plots" / (plot->id + ".svg")] = gnuplot_script(*plot);
        }
    }
    return manual;
}

}  // namespace

Files report_files(const std::vector<Record>& records, const Path& folder) {
    const Runs runs(records);
    const Document document = whole_report(runs);
    Files files;
    std::map<std::string, std::string> pictures;
    for (const Block& block : document.blocks()) {
        if (const auto* table = std::get_if<Table>(&block)) {
            files[folder / "tables" / (table->id + ".csv")] = to_csv(*table);
        } else if (const auto* plot = std::get_if<Plot>(&block)) {
            const std::string script = gnuplot_script(*plot);
            pictures[plot->id] = draw(script);
            files[folder / "plots" / (plot->id + ".gp")] = script;
            files[folder / "plots" / (plot->id + ".svg")] = pictures[plot->id];
        }
    }
    files[folder / "runs.csv"] = to_csv(runs_table(runs));
    files[folder / "summary.csv"] = to_csv(summary_table(runs));
    files[folder / "report.md"] = to_markdown(document, "plots");
    files[folder / "report.html"] = to_html(document, pictures);
    return files;
}

Files manual_files(const std::vector<Record>& records, const Path& root) {
    Manual manual = manual_of(Runs(records), root);
    for (const auto& [path, script] : manual.plot_scripts) manual.pages[path] = draw(script);
    return std::move(manual.pages);
}

std::vector<Path> stale_manual_files(const std::vector<Record>& records, const Path& root) {
    const auto contents_of = [](const Path& path) {
        return std::filesystem::exists(path) ? read_file(path) : "";
    };
    const Manual manual = manual_of(Runs(records), root);
    std::vector<Path> stale;
    for (const auto& [path, page] : manual.pages) {
        if (contents_of(path) != page) stale.push_back(path);
    }
    for (const auto& [path, script] : manual.plot_scripts) {
        if (!contents_of(path).ends_with(stamp_of(script))) stale.push_back(path);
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
