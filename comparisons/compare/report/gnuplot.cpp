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

// Paul Tol's "muted" scheme, made for colour-blind readers, and two more. Symbols differ too.
constexpr std::array colours{"#CC6677", "#DDAA33", "#882255", "#999933", "#AA4499", "#88CCEE",
                             "#44AA99", "#117733", "#777777", "#EE7733", "#332288"};
constexpr std::array symbols{7, 5, 9, 13, 11, 15};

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

std::string axes_commands(const Panel& panel) {
    std::vector<double> across;
    std::vector<double> upward;
    for (const Curve& curve : panel.curves) {
        for (const PlotPoint& point : curve.points) {
            across.push_back(point.x);
            upward.push_back(point.y);
            if (point.high > point.low) upward.insert(upward.end(), {point.low, point.high});
            if (point.censored) upward.push_back(2 * point.y);  // Room for the arrow.
        }
    }
    return axis_commands('x', panel.x, across) + axis_commands('y', panel.y, upward);
}

// Collects the data blocks and the clauses of one plot command.
struct Layers {
    void add(const std::vector<PlotPoint>& points, const std::string& manner) {
        if (points.empty()) return;
        data += fmt::format("$data{} << END\n", clauses.size());
        for (const PlotPoint& at : points)
            data += fmt::format("{:.6g} {:.6g} {:.6g} {:.6g}\n", at.x, at.y, at.low, at.high);
        data += "END\n";
        clauses.push_back(fmt::format("$data{} {} notitle", clauses.size(), manner));
    }

    std::string data;
    Names clauses;
};

std::string colour_of(const Curve& curve) {
    return fmt::format("linecolor '{}'", curve.shape == Curve::Shape::law
                                             ? "black"
                                             : colours[curve.style % colours.size()]);
}

std::string marks_of(const Curve& curve) {
    return fmt::format("pointtype {} pointsize 0.6 {}", symbols[curve.style % symbols.size()],
                       colour_of(curve));
}

std::string manner_of(const Curve& curve) {
    if (curve.shape == Curve::Shape::spread)
        return "with linespoints linewidth 1.8 " + marks_of(curve);
    const bool is_law = curve.shape == Curve::Shape::law;
    return fmt::format("with {} linewidth {} dashtype {} {}",
                       curve.shape == Curve::Shape::steps ? "steps" : "lines", is_law ? 1.2 : 2.2,
                       is_law ? curve.style % 3 + 2 : 1, colour_of(curve));
}

std::string panel_commands(const Panel& panel, const Names& key) {
    Layers layers;
    for (const Curve& curve : panel.curves) {
        std::vector<PlotPoint> bounds;
        std::vector<PlotPoint> measured;
        for (const PlotPoint& point : curve.points)
            (point.censored ? bounds : measured).push_back(point);
        layers.add(measured, manner_of(curve));
        if (curve.shape == Curve::Shape::spread)
            layers.add(measured, "with yerrorbars " + marks_of(curve));
        layers.add(bounds,
                   "using 1:2:(0):(1.5*$2) with vectors head filled size character 0.9,25 fixed "
                   "linewidth 1.5 " +
                       colour_of(curve));
    }
    return fmt::format("unset logscale\nunset format\nset title {} noenhanced\n{}{}plot {}\n",
                       gnuplot_string(panel.title), axes_commands(panel), layers.data,
                       fmt::join(joined({layers.clauses, key}), ", \\\n     "));
}

Names key_entries(const Plot& plot) {
    Names entries;
    const auto add = [&entries](const std::string& manner, const std::string& label) {
        const std::string entry =
            "keyentry " + manner + " title " + gnuplot_string(label) + " noenhanced";
        if (!contains(entries, entry)) entries.push_back(entry);
    };
    bool has_bounds = false;
    std::vector<Curve> curves;
    for (const Panel& panel : plot.panels)
        curves.insert(curves.end(), panel.curves.begin(), panel.curves.end());
    std::ranges::stable_sort(
        curves, {}, [](const Curve& curve) { return std::pair(curve.shape, curve.style); });
    for (const Curve& curve : curves) {
        add(manner_of(curve), curve.label);
        has_bounds = has_bounds || std::ranges::any_of(curve.points, &PlotPoint::censored);
    }
    if (has_bounds) add("with lines linecolor 'white'", "↑ only a lower bound");
    return entries;
}

}  // namespace

std::string gnuplot_script(const Plot& plot) {
    const Names key = key_entries(plot);
    const int width = plot.panels.size() == 1 ? 900 : 1150;
    const double key_begins = 1 - 250.0 / width;
    std::string script = fmt::format(
        "set encoding utf8\n"
        "set terminal svg size {},500 dynamic font 'sans-serif,14' background 'white'\n"
        "set key at screen {:.3f},0.9 left top Left reverse samplen 2.5 spacing 1.15\n"
        "set border 3\nset tics nomirror\nset errorbars 0.5\nset pointintervalbox 0\n"
        "set grid linetype 1 linecolor '#E4E4E4'\n"
        "set multiplot layout 1,{} margins {:.3f},{:.3f},0.14,0.9 spacing 0.08\n",
        width, key_begins + 0.01, plot.panels.size(), 90.0 / width, key_begins);
    for (const Panel& panel : plot.panels) {
        script += panel_commands(panel, &panel == &plot.panels.back() ? key : Names{});
    }
    return script + "unset multiplot\n";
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
