#include "compare/report/publish.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "compare/records/open_file.hpp"
#include "compare/report/csv.hpp"
#include "compare/report/gnuplot.hpp"
#include "compare/report/html.hpp"
#include "compare/report/markdown.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

using Path = std::filesystem::path;

std::string with_headline(const Path& readme, const std::string& headline) {
    constexpr std::string_view begin_mark = "<!-- headline:begin -->";
    constexpr std::string_view end_mark = "<!-- headline:end -->";
    const std::string text = read_file(readme);
    const auto begin = text.find(begin_mark);
    const auto end = text.find(end_mark, begin);
    if (end == std::string::npos) {
        throw Error(readme.string() + " lacks the lines " + std::string(begin_mark) + " and " +
                    std::string(end_mark));
    }
    return text.substr(0, begin + begin_mark.size()) + "\n\n" + headline + '\n' + text.substr(end);
}

struct Manual {
    Files pages;
    Files plot_scripts;  // By the paths of their pictures.
};

Manual manual_of(const Runs& runs, const Path& root) {
    const Document results = whole_report(runs);
    const Document top = headline(runs);
    Manual manual;
    manual.pages[root / "README.md"] =
        with_headline(root / "README.md", to_markdown(top, "docs/plots"));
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

void replace_file(const Path& path, const std::string& contents) {
    std::filesystem::create_directories(path.parent_path());
    const Path draft = path.string() + ".part" + std::to_string(::getpid());
    try {
        const OpenFile file(draft, O_WRONLY | O_CREAT | O_TRUNC);
        file.write_all(contents);
        if (::fsync(file.number()) != 0) throw_system_error("cannot write " + path.string());
        std::filesystem::rename(draft, path);
    } catch (...) {
        ::unlink(draft.c_str());
        throw;
    }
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
    for (const auto& [path, contents] : files) replace_file(path, contents);
}

}  // namespace qs::compare
