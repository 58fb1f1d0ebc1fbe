#include "formats/readers/tree.hpp"

namespace qs::formats {
namespace {

constexpr std::uint64_t heavy = 32768;  // From this many nodes on, a list folds.
constexpr std::size_t most_items = std::size_t{1} << 20U;

// Whether they differ in their numbers only.
bool are_alike(const Node& one, const Node& other) {
    const auto alike = [](const Node& left, const Node& right) {
        return left.repeat == right.repeat && are_alike(left, right);
    };
    if (one.kind != other.kind || one.bracket != other.bracket) return false;
    return one.is_number() ||
           (one.text == other.text && std::ranges::equal(one.items, other.items, alike));
}

// Gives a node the numbers of the next one that it stands for.
void unfold(Node& node, const Numbers& numbers, std::uint64_t& next) {
    if (node.folded) {
        const std::uint64_t count = std::exchange(node.folded, std::make_shared<Numbers>())->size();
        while (node.folded->size() < count) node.folded->push_back(numbers[next++]);
        node.folded->gap = numbers.gap;
    } else if (node.is_number()) {
        node.where = numbers.where(next).value_or(node.where);
        node.value = numbers[next++];
        node.text = numbers.spelling_of(node.value);
    } else {
        for (Node& item : node.items) unfold(item, numbers, next);
    }
}

}  // namespace

void append(Node& list, Node item) {
    std::vector<Node>& items = list.items;
    if (items.size() == most_items) fail(list.where, "this line or list is too long");
    list.weight += item.weight;
    // In brackets, 3: 5 is a pair.
    if (list.bracket != '\n' && item.is_number() && items.size() > 1 && items.back().is_sign() &&
        items.end()[-2].is_whole() && !items.end()[-2].folded) {
        const Node key = items.end()[-2];
        item = {Node::list, key.where, "", no_queen, ':', item.separator, {key, item}};
        items.resize(items.size() - 2);
    }
    if (list.weight < heavy || items.empty() || !are_alike(items.back(), item)) {
        return items.push_back(std::move(item));
    }
    if (!items.back().folded) {
        auto first = items.end() - 1;
        while (first != items.begin() && !first[-1].folded && are_alike(first[-1], item)) --first;
        auto numbers = std::make_shared<Numbers>();
        for (auto like = first; like != items.end(); ++like) gather(*like, numbers);
        first->repeat = items.end() - first;
        first->folded = numbers;
        items.erase(first + 1, items.end());
    }
    ++items.back().repeat;
    gather(item, items.back().folded);
}

void for_each_item(Items items, const std::function<void(const Node&)>& visit) {
    for (const Node& item : items) {
        if (!item.folded) {
            visit(item);
            continue;
        }
        Node one = item;
        one.repeat = 1;
        one.folded = nullptr;
        for (std::uint64_t index = 0, next = 0; index < item.repeat; ++index) {
            unfold(one, *item.folded, next);
            visit(one);
        }
    }
}

std::uint64_t count_items(Items items) {
    std::uint64_t count = 0;
    for (const Node& item : items) count += item.repeat;
    return count;
}

std::size_t count_of(Items items, Node::Kind kind) {
    return std::ranges::count(items, kind, &Node::kind);
}

void gather(const Node& node, std::shared_ptr<Numbers>& numbers) {
    if (node.folded && numbers->size() == 0) {
        numbers = node.folded;
    } else if (node.folded) {
        const Numbers& more = *node.folded;
        for (std::uint64_t index = 0; index < more.size(); ++index) numbers->push_back(more[index]);
        if (!more.gap.empty()) numbers->gap = more.gap;
    } else if (node.is_number()) {
        numbers->add(node.value, node.where);
        if (!node.is_whole() && numbers->gap != node.text) numbers->gap = node.text;
    } else {
        for (const Node& item : node.items) gather(item, numbers);
    }
}

Items trimmed(Items items) {
    while (!items.empty() && items.front().is_blank()) items = items.subspan(1);
    while (!items.empty() && items.back().is_blank()) items = items.first(items.size() - 1);
    return items;
}

void fail_expecting(std::string_view expected, const Node& found) {
    const bool is_ascii = none_of(found.text, [](char byte) { return (byte & 0x80) != 0; });
    fail(found.where, "expected {}, but found {}{}", expected, quote(spelled({&found, 1})),
         is_ascii ? "" : "; is the file saved as UTF-8?");
}

std::string spelled(Items items) {
    std::string text;
    for (const Node& item : items) {
        if (!item.text.empty()) text += (text.empty() ? "" : " ") + item.text;
        if (!item.items.empty()) text += (text.empty() ? "" : " ") + spelled(item.items);
    }
    return text;
}

}  // namespace qs::formats
