// Models written by hand, and at random.
#pragma once

#include <memory>
#include <vector>

#include "core/model/model.hpp"

namespace qs::detail::swaps {

using List = std::vector<Variable>;

template <class Item>
Sequence<Item> listed(const std::vector<Item>& items) {
    Sequence<Item> sequence;
    for (const Item item : items) sequence.push_back(item);
    return sequence;
}

struct Sketch {
    Variable variable(int min, int max) { return model->add_variable({{{min, max}}}); }
    List variables(Index count, int min, int max) {
        List all;
        while (all.size() < count) all.push_back(variable(min, max));
        return all;
    }
    void distinct(const List& xs, int step = 0) {
        model->add(Distinct{{listed(xs)}, Sequence<int>::stepping(xs.size(), step)});
    }
    void linear(const List& xs, const std::vector<int>& factors, Relation relation,
                std::int64_t constant) {
        model->add(Linear{{listed(xs)}, listed(factors), relation, constant});
    }
    Variable define(Variable result, Definition::Function function, List arguments,
                    std::shared_ptr<const int[]> table = {}) {
        arguments.insert(arguments.begin(), result);
        model->add(Definition{{listed(arguments)}, function, std::move(table)});
        return result;
    }
    [[nodiscard]] Variables everything() const {
        return Variables::stepping(model->variable_count(), 1);
    }

    std::shared_ptr<Model> model = std::make_shared<Model>();
};

// A few records of any kinds over small domains, and values that meet them all. Every fourth seed
// moves some values to the limits of int.
struct Planted : Sketch {
    std::vector<int> solution;
};
Planted planted_model(std::uint64_t seed);

}  // namespace qs::detail::swaps
