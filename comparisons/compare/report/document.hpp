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
    bool censored = false;  // The line passes through it, but it gets no symbol.
};

struct Curve {
    enum class Shape { spread, steps, line };

    std::string label;
    std::size_t style = 0;  // Picks the colour and the symbol.
    Shape shape = Shape::spread;
    std::vector<PlotPoint> points{};
    std::vector<PlotPoint> unfinished{};  // Drawn as crosses.
};

struct Axis {
    std::string label;
    bool logarithmic = true;
};

struct Plot {
    std::string id;  // A file name.
    std::string title;
    Axis x;
    Axis y;
    std::vector<Curve> curves{};
};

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
    explicit Document(std::string plot_folder = "plots") : plot_folder_(std::move(plot_folder)) {}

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
        const auto has_no_place = [&](const PlotPoint& point) {
            return (plot.x.logarithmic && point.x <= 0) || (plot.y.logarithmic && point.y <= 0);
        };
        for (Curve& curve : plot.curves) {
            std::erase_if(curve.points, has_no_place);
            std::erase_if(curve.unfinished, has_no_place);
        }
        std::erase_if(plot.curves, [](const Curve& curve) {
            return curve.points.empty() && curve.unfinished.empty();
        });
        if (plot.curves.empty()) return;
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

    std::string plot_folder_;
    std::string markdown_;
    std::vector<Table> tables_;
    std::vector<Plot> plots_;
};

}  // namespace qs::compare
