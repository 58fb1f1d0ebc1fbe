// A report, as GitHub's Markdown with its tables and plots. It is given only plain text, which it
// escapes, so no solver's name or message can turn into markup.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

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

class Document {
public:
    // Each plot is a link to <plot_folder>/<id>.svg.
    explicit Document(std::string plot_folder = "plots") : plot_folder_(std::move(plot_folder)) {}

    void heading(const std::string& text, std::size_t level = 2);

    // These three leave out what has nothing to show. A paragraph must not begin with a user's
    // text, which Markdown could take for the start of a list.
    void say(std::string text);
    void add(Table table);
    void add(Plot plot);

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
