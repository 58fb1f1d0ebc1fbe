// A report, as GitHub's Markdown with its tables and plots. It is given only plain text, which it
// escapes, so no solver's name or message can turn into markup.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "compare/report/wording.hpp"

namespace qs::compare {

using Row = std::vector<std::string>;

struct Table {
    std::string id;  // A file name.
    Row header;
    std::vector<Row> rows{};
};

struct PlotPoint {
    double x = 0;
    double y = 0;
    double low = 0;  // With `high`, the spread.
    double high = 0;
    bool censored = false;  // It is drawn as a lower bound, and no line passes through it.
};

struct Curve {
    enum class Shape { spread, steps, line, law };

    std::string label;
    std::size_t style = 0;  // Picks the colour and the symbol.
    Shape shape = Shape::spread;
    std::vector<PlotPoint> points{};
};

struct Axis {
    std::string label;
    bool logarithmic = true;
};

struct Panel {
    std::string title;
    Axis x;
    Axis y;
    std::vector<Curve> curves{};
};

// The panels stand side by side, and share one key.
struct Plot {
    std::string id;  // A file name.
    std::string title;
    std::vector<Panel> panels;
};

// The manual is brief, and leaves the long tables and the lesser plots to the full report.
enum class Depth { brief, full };

inline std::string markdown_text(const std::string& text) {
    constexpr std::string_view markup = "\\`*_[]<>&|~$#@";
    std::string escaped;
    for (const char character : on_one_line(text)) {
        if (markup.find(character) != std::string_view::npos) escaped += '\\';
        escaped += character;
    }
    return escaped;
}

inline std::string markdown_row(const Row& cells) {
    std::string line = "|";
    for (const std::string& cell : cells) line += " " + markdown_text(cell) + " |";
    return line + '\n';
}

class Document {
public:
    // Each plot is a link to <plot_folder>/<id>.svg.
    explicit Document(Depth depth = Depth::full, std::string plot_folder = "plots")
        : depth_(depth), plot_folder_(std::move(plot_folder)) {}

    [[nodiscard]] bool is_full() const { return depth_ == Depth::full; }

    // Keeps a sentence for the opening.
    void find(const std::string& finding) {
        if (!finding.empty()) findings_ += "- " + markdown_text(finding) + '\n';
    }

    // Puts the title and the findings before all else.
    void open_with(const std::string& title) {
        markdown_.insert(0, "# " + title + "\n\n" + (findings_.empty() ? "" : findings_ + '\n'));
    }

    void heading(const std::string& text, std::size_t level = 2) {
        add_block(std::string(level, '#') + ' ' + markdown_text(text) + '\n');
    }

    // These three leave out what has nothing to show. A paragraph must not begin with a user's
    // text, which Markdown could take for the start of a list.
    void say(std::string text) {
        text.erase(text.find_last_not_of(' ') + 1);
        if (!text.empty()) add_block(markdown_text(text) + '\n');
    }

    void add(Table table) {
        if (table.rows.empty()) return;
        std::string text = markdown_row(table.header) + "|---|";
        for (std::size_t column = 1; column < table.header.size(); ++column) text += "--:|";
        text += '\n';
        for (const Row& row : table.rows) text += markdown_row(row);
        add_block(text);
        tables_.push_back(std::move(table));
    }

    void add(Plot plot) {
        for (Panel& panel : plot.panels) {
            const auto has_no_place = [&](const PlotPoint& point) {
                return (panel.x.logarithmic && point.x <= 0) ||
                       (panel.y.logarithmic && point.y <= 0);
            };
            for (Curve& curve : panel.curves) std::erase_if(curve.points, has_no_place);
            std::erase_if(panel.curves, [](const Curve& curve) { return curve.points.empty(); });
        }
        std::erase_if(plot.panels, [](const Panel& panel) { return panel.curves.empty(); });
        if (plot.panels.empty()) return;
        add_block("![" + markdown_text(plot.title) + "](" + link_to(plot) + ")\n");
        plots_.push_back(std::move(plot));
    }

    [[nodiscard]] const std::string& markdown() const { return markdown_; }
    [[nodiscard]] const std::vector<Table>& tables() const { return tables_; }
    [[nodiscard]] const std::vector<Plot>& plots() const { return plots_; }
    [[nodiscard]] std::string link_to(const Plot& plot) const {
        return plot_folder_ + '/' + plot.id + ".svg";
    }

private:
    void add_block(const std::string& block) {
        markdown_ += (markdown_.empty() ? "" : "\n") + block;
    }

    Depth depth_;
    std::string plot_folder_;
    std::string findings_;
    std::string markdown_;
    std::vector<Table> tables_;
    std::vector<Plot> plots_;
};

}  // namespace qs::compare
