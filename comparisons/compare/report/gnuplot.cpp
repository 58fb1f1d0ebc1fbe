#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <fmt/format.h>

#include "compare/report/renderers.hpp"
#include "compare/report/wording.hpp"
#include "compare/running/program.hpp"

namespace qs::compare {
namespace {

// Paul Tol's "muted" scheme, made for colour-blind readers. Symbols differ too.
constexpr std::array colours{"#CC6677", "#882255", "#AA4499", "#999933", "#117733",
                             "#DDCC77", "#88CCEE", "#44AA99", "#332288"};
constexpr std::array symbols{7, 5, 9, 13, 11, 15};
constexpr int cross = 2;

// Within single quotes gnuplot runs no `command` and expands no macro or escape.
std::string gnuplot_string(const std::string& text) {
    std::string quoted = "'";
    for (const char character : on_one_line(text)) {
        // gnuplot copies "&#x" into SVG as it is, and reads "\U+" as a code point. A zero-width
        // space breaks these up, and runs of quotes, which it miscounts.
        if (character == '\'') quoted += "\u200b'";
        quoted += character;
        if (character == '&' || character == '\\') quoted += "\u200b";
    }
    return quoted + "'";
}

// Explicit, as gnuplot cannot scale an axis to a single value.
std::string axis_commands(char name, const Axis& axis, std::vector<double> values) {
    if (axis.logarithmic) std::erase_if(values, [](double value) { return value <= 0; });
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    std::string text = fmt::format("set {}label {} noenhanced\n", name, gnuplot_string(axis.label));
    if (!axis.logarithmic) {
        const double margin = *most > *least ? (*most - *least) / 25 : 1;
        return text +
               fmt::format("set {}range [{:.4g}:{:.4g}]\n", name, *least - margin, *most + margin);
    }
    // A range of less than a decade might hold no tick.
    const double margin = *most / *least < 5 ? 3.2 : 1.5;
    return text + fmt::format(
                      "set logscale {0}\nset format {0} '10^{{%T}}'\n"
                      "set {0}range [{1:.4g}:{2:.4g}]\n",
                      name, *least / margin, *most * margin);
}

std::string axes_commands(const Plot& plot) {
    std::vector<double> across;
    std::vector<double> upward;
    for (const Curve& curve : plot.curves) {
        for (const auto* points : {&curve.points, &curve.unfinished}) {
            for (const PlotPoint& point : *points) {
                across.push_back(point.x);
                upward.push_back(point.y);
                if (point.high > point.low) upward.insert(upward.end(), {point.low, point.high});
            }
        }
    }
    return axis_commands('x', plot.x, across) + axis_commands('y', plot.y, upward);
}

// Collects the data blocks and the clauses of one plot command.
struct Layers {
    void add(const std::vector<PlotPoint>& points, const std::string& manner) {
        if (points.empty()) return;
        data += fmt::format("$data{} << END\n", blocks);
        for (const PlotPoint& at : points)
            data += fmt::format("{:.6g} {:.6g} {:.6g} {:.6g}\n", at.x, at.y, at.low, at.high);
        data += "END\n";
        clauses.push_back(fmt::format("$data{} {} notitle", blocks++, manner));
    }

    void add_key(const std::string& label, const std::string& manner) {
        clauses.push_back("keyentry " + manner + " title " + gnuplot_string(label) + " noenhanced");
    }

    std::string data;
    Names clauses;
    int blocks = 0;
};

void add_curve(Layers& layers, const Curve& curve) {
    const auto colour = fmt::format("linecolor '{}'", colours[curve.style % colours.size()]);
    const auto symbol =
        fmt::format("pointtype {} pointsize 0.7", symbols[curve.style % symbols.size()]);
    if (curve.shape == Curve::Shape::spread) {
        std::vector<PlotPoint> measured = curve.points;
        std::erase_if(measured, [](const PlotPoint& point) { return point.censored; });
        layers.add(curve.points, "with lines linewidth 1.8 " + colour);
        layers.add(measured, fmt::format("with yerrorbars {} {}", symbol, colour));
        layers.add_key(curve.label,
                       fmt::format("with linespoints linewidth 1.8 {} {}", symbol, colour));
    } else {
        const auto manner = fmt::format("with {} linewidth 2 dashtype {} {}",
                                        curve.shape == Curve::Shape::steps ? "steps" : "lines",
                                        curve.style % 3 + 1, colour);
        layers.add(curve.points, manner);
        layers.add_key(curve.label, manner);
    }
    layers.add(curve.unfinished,
               fmt::format("with points pointtype {} pointsize 1.2 linewidth 2 {}", cross, colour));
}

}  // namespace

std::string gnuplot_script(const Plot& plot) {
    Layers layers;
    for (const Curve& curve : plot.curves) add_curve(layers, curve);
    if (std::ranges::any_of(plot.curves, [](auto& curve) { return !curve.unfinished.empty(); })) {
        layers.add_key(
            "did not finish",
            fmt::format("with points pointtype {} linewidth 2 linecolor 'black'", cross));
    }
    return fmt::format(
        "set encoding utf8\n"
        "set terminal svg size 900,500 dynamic font 'sans-serif,14' background 'white'\n"
        "set title {} noenhanced\n"
        "set key outside right top Left reverse samplen 2.5 spacing 1.15\n"
        "set border 3\nset tics nomirror\nset errorbars 0.6\nset pointintervalbox 0\n"
        "set grid linetype 1 linecolor '#E4E4E4'\n{}{}plot {}\n",
        gnuplot_string(plot.title), axes_commands(plot), layers.data,
        fmt::join(layers.clauses, ", \\\n     "));
}

std::string draw(const std::string& script) {
    ProgramResult result;
    try {
        result = run_program({"gnuplot", "--default-settings", "/dev/stdin"}, script);
    } catch (const Error& error) {
        throw Error(std::string(error.what()) + " (Debian's package is gnuplot-nox)");
    }
    if (result.status != 0) throw Error("gnuplot ended with " + describe_ending(result.status));
    return result.output + stamp_of(script);
}

std::string stamp_of(const std::string& script) {
    std::uint64_t hash = 0xcbf29ce484222325ULL;  // FNV-1a.
    for (const char byte : script)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
    return fmt::format("<!-- drawn from script {:016x} -->\n", hash);
}

}  // namespace qs::compare
