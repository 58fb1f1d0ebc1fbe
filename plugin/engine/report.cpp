#include <array>
#include <ostream>
#include <utility>

#include <qs/engine_options.hpp>

namespace qs {
namespace {

void print_work(std::ostream& out, Algorithm algorithm, const Counters& counters) {
    out << "work:      " << name(algorithm) << ": " << counters.permutations << " permutations, "
        << counters.draws << " draws, " << counters.rows_placed
        << " rows placed free of conflict,\n           " << counters.initial_collisions
        << " collisions at the start, " << counters.swaps_tested << " swaps tested, "
        << counters.swaps_made << " made";
    if (counters.nodes > 0) out << ", " << counters.nodes << " exact nodes";
    out << '\n';
}

void print_counts(std::ostream& out, const char* label,
                  const std::map<std::string, std::uint64_t>& counts) {
    for (const auto& [kind, count] : counts) {
        out << std::exchange(label, ", ") << count << ' ' << kind;
    }
}

}  // namespace

std::string_view name(Source source) {
    constexpr std::array<std::string_view, 11> names{"none",
                                                     "local search",
                                                     "exact search",
                                                     "neighbourhood search",
                                                     "backtracking",
                                                     "auction",
                                                     "a strategy of your own",
                                                     "propagation",
                                                     "a search without the board",
                                                     "swap search",
                                                     "restarts"};
    return names.at(static_cast<std::size_t>(source));
}

std::ostream& operator<<(std::ostream& out, const Report& report) {
    if (report.recognised) {
        out << "model:     " << report.open_rows << " open queens, stated as " << report.reason;
        if (report.constrained_rows > 0) {
            out << "; other constraints touch " << report.constrained_rows;
        }
    } else {
        out << "model:     not recognised" << (report.decision_variables > 0 ? " as a board" : "")
            << ", because " << report.reason;
    }
    if (report.decision_variables > report.open_rows || report.constrained_rows > 0) {
        out << "\nsearched:  " << report.decision_variables << " decision variables";
        print_counts(out, "\nread:      ", report.understood);
        print_counts(out, "\nopaque:    ", report.opaque);
    }
    out << "\nsolutions: " << report.solutions;
    if (report.solutions > 0) out << ", the latest by " << name(report.source);
    if (report.proof != Source::none)
        out << "; " << name(report.proof) << " proved that none is left";
    if (report.gave_up) out << "; gave up, since backtracking is switched off";
    out << '\n';
    if (!report.recognised && report.decision_variables == 0) return out;

    out << "proposals: " << report.proposals << ", of which the model rejected " << report.rejected
        << '\n';
    if (report.algorithm != Algorithm::automatic)
        print_work(out, report.algorithm, report.counters);
    const char* label = "turns:     ";
    for (const StrategyReport& strategy : report.strategies) {
        if (strategy.turns == 0) continue;
        out << std::exchange(label, "           ") << strategy.name << ": " << strategy.turns
            << " turns, " << strategy.ticks << " ticks, " << strategy.proposals << " proposals, "
            << strategy.solutions << " solutions\n";
    }
    return out;
}

}  // namespace qs
