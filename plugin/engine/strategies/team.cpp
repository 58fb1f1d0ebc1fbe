#include "engine/strategies/team.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace qs::engine {
namespace {

std::unique_ptr<CustomSchedule> schedule_of(const EngineOptions& options) {
    if (!options.schedule) return nullptr;
    std::unique_ptr<CustomSchedule> schedule = options.schedule();
    if (!schedule) throw std::invalid_argument("qs: the option `schedule` made no schedule");
    return schedule;
}

bool is_listed(const std::vector<StrategyReport>& strategies, const std::string& name) {
    return std::any_of(strategies.begin(), strategies.end(),
                       [&name](const StrategyReport& strategy) { return strategy.name == name; });
}

void check_share(const std::string& name, double share, const std::vector<StrategyReport>& all) {
    const auto refuse = [&name](const std::string& fault) {
        throw std::invalid_argument("qs: the share of '" + name + "' " + fault);
    };
    if (!is_listed(all, name)) {
        std::string names;
        for (const StrategyReport& known : all) names += (names.empty() ? "" : ", ") + known.name;
        refuse("names no strategy; there are: " + names);
    }
    if (share == 0 && name == all.front().name) refuse("cannot be 0; set `complete` to false");
    // Within this range, rounding never swallows a turn.
    const bool in_range = share >= 1e-3 && share <= 1e3;
    if (share != 0 && !in_range) refuse("must be 0, or from 0.001 to 1000");
}

}  // namespace

Team::Team(const EngineOptions& options, bool optimises, detail::Strategy& backtracking,
           detail::Context& context)
    : scheduler_(context, optimises, schedule_of(options)) {
    const std::vector<StrategyReport>& seats = scheduler_.reports();
    const auto add = [&](const std::string& name, decltype(Member::make) make) {
        if (is_listed(seats, name)) {
            throw std::invalid_argument("qs: two strategies are named '" + name + "'");
        }
        const auto chosen = options.shares.find(name);
        const double share = chosen == options.shares.end() ? 1 : chosen->second;
        if (make && share > 0) members_.push_back({seats.size(), std::move(make)});
        scheduler_.add_seat(name, share);
    };
    const std::size_t count = 1 + built_in_heuristics.size() + options.strategies.size();
    members_.reserve(count);
    scheduler_.reserve(count);
    add("backtracking", nullptr);
    scheduler_.seat(detail::Scheduler::guaranteed, &backtracking);
    for (const HeuristicEntry& entry : built_in_heuristics) {
        add(std::string(entry.name), [&entry](Blackboard& shared) {
            const Root& root = shared.root;
            const bool on_board =
                root.has_board() && (shared.is_directed() || !root.found().board_is_only_a_part);
            const bool in_scope =
                entry.scope == Scope::boards ? on_board : goes_beyond_boards(shared.options);
            return in_scope && !shared.options.own_strategies_only ? entry.make(shared) : nullptr;
        });
    }
    for (const NamedStrategy& own : options.strategies) {
        add(own.name, [&own](Blackboard& shared) { return make_custom(shared, own); });
    }
    for (const auto& [name, share] : options.shares) check_share(name, share, seats);
}

void Team::gather(Blackboard& shared) {
    scheduler_.set_patience(detail::tuning::patience(shared.root.clone_ticks()));
    for (Member& member : members_) {
        member.heuristic = member.make(shared);
        scheduler_.seat(member.seat, member.heuristic.get());
    }
}

void Team::dismiss() {
    for (Member& member : members_) {
        scheduler_.seat(member.seat, nullptr);
        member.heuristic.reset();
    }
}

}  // namespace qs::engine
