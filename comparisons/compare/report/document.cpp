#include "compare/report/document.hpp"

#include "compare/report/wording.hpp"

namespace qs::compare {
namespace {

std::string markdown_text(const std::string& text) {
    constexpr std::string_view markup = "\\`*_[]<>&|~$#@";
    std::string escaped;
    for (const char character : on_one_line(text)) {
        if (markup.find(character) != std::string_view::npos) escaped += '\\';
        escaped += character;
    }
    return escaped;
}

std::string markdown_row(const Row& cells) {
    std::string line = "|";
    for (const std::string& cell : cells) line += " " + markdown_text(cell) + " |";
    return line + '\n';
}

}  // namespace

void Document::heading(const std::string& text, std::size_t level) {
    add_block(std::string(level, '#') + ' ' + markdown_text(text) + '\n');
}

void Document::say(std::string text) {
    text.erase(text.find_last_not_of(' ') + 1);
    if (!text.empty()) add_block(markdown_text(text) + '\n');
}

void Document::add(Table table) {
    if (table.rows.empty()) return;
    std::string text = markdown_row(table.header) + "|---|";
    for (std::size_t column = 1; column < table.header.size(); ++column) text += "--:|";
    text += '\n';
    for (const Row& row : table.rows) text += markdown_row(row);
    add_block(text);
    tables_.push_back(std::move(table));
}

void Document::add(Plot plot) {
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

}  // namespace qs::compare
