#include "formats/readers/names.hpp"

#include <map>
#include <set>

namespace qs::formats {

bool is_error_value(std::string_view word) {
    return is_one_of(lower_case(word), {"nan", "inf", "infinity", "n/a", "#n/a", "#ref!", "#value!",
                                        "#div/0!", "#name?", "#num!", "#null!"});
}

Role role_of(std::string_view word) {
    static constexpr std::pair<Role, std::string_view> vocabulary[] = {
        {Role::queens,
         "q qs queen queens board grid solution solutions sol placement position positions puzzle "
         "answer result values output fen"},
        {Role::given, "init initial given givens placed preplaced fixed pinned start"},
        {Role::row, "row rows rank r y i"},
        {Role::column, "column columns col cols c x j"},
        {Role::blocked, "block blocks blocked forbidden obstacle obstacles wall walls"},
        {Role::diagonals, "diags"},
        {Role::diagonal_count, "numdiags"},
        {Role::size, "n size boardsize gridsize"},
        {Role::kind, "type kind state status piece mark content role value hasqueen isqueen"},
        {Role::note,
         "total dtype device shape class names dimnames schema index statistics stats time cost "
         "costs optimization objective meta metadata sections input models empty free language"},
        {Role::wrapper,
         "array matrix tensor list List tuple set frozenset dict structure Array Vector sequence "
         "function relation"},
    };
    static const auto roles = [] {
        std::map<std::string_view, Role> all;
        for (const auto& [role, words] : vocabulary) {
            for (const std::string_view one : split_words(words, " ")) all.emplace(one, role);
        }
        return all;
    }();
    const auto found = roles.find(word);
    return found == roles.end() ? Role::unknown : found->second;
}

Label label_of(std::string_view words, Position where, char sign) {
    const std::string_view bare = trim(words, " .)");
    Label label{Role::unknown, "", where, sign,
                to_index(bare.substr(bare.find_last_not_of(decimal_digits) + 1))};
    if (const auto parts = split_words(bare, " _"); parts.size() == 3)
        label.outer_index = to_index(parts[1]);
    std::string letters = lower_case(words.substr(0, 256));
    std::ranges::replace_if(letters, std::not_fn(is_letter), ' ');
    std::ranges::copy_if(letters, std::back_inserter(label.name), is_letter);
    label.role = role_of(label.name);
    if (label.role != Role::unknown) return label;
    // Several words, such as "given queens", "Queen row" or "blocked_squares".
    std::set<Role> seen;
    for (const std::string_view word : split_words(letters, " ")) {
        if (seen.empty() && is_one_of(word, {"n", "num", "number", "total", "no", "not"}))
            return label;
        if (!is_one_of(word, {"index", "number", "no", "id", "at", "in"}))
            seen.insert(role_of(word));
    }
    if (seen.contains(Role::unknown) || seen.contains(Role::row) == seen.contains(Role::column)) {
        seen.erase(Role::row);
        seen.erase(Role::column);
    }
    for (const Role role : {Role::queens, Role::given, Role::row, Role::column, Role::blocked}) {
        if (seen.contains(role)) label.role = role;
    }
    if (label.forbids() && seen.contains(Role::queens)) label.role = Role::unknown;
    return label;
}

std::optional<std::pair<Index, Index>> range_of(std::string_view word) {
    const std::size_t dots = word.find("..");
    const auto first = to_index(word.substr(0, dots));
    const auto last = dots < word.size() ? to_index(word.substr(dots + 2)) : first;
    return first && last ? std::optional(std::pair(*first, *last)) : std::nullopt;
}

Index first_index(Items indices, std::uint64_t entries) {
    std::uint64_t count = 0;
    for (const Node& part : indices) {
        const auto range = range_of(part.text);
        if (!range) return no_queen;
        const auto [first, last] = *range;
        if (first <= last) count += (last - first + 1ULL) * part.repeat;
    }
    if (indices.empty()) return no_queen;
    if (count != entries)
        fail(indices[0].where, "there are {} indices, but {} entries", count, entries);
    return indices[0].text.starts_with('0') ? 0 : 1;
}

std::optional<Index> mentioned_size(std::string_view text) {
    const std::string lower = ". " + lower_case(text) + " ?";
    const auto words = split_words(lower, " \t\n=:,;\"#%$()/");
    for (auto word = words.begin() + 1; word + 1 != words.end(); ++word) {
        const std::string_view digits = word->substr(0, word->find_first_not_of(decimal_digits));
        const std::string_view rest = trim(word->substr(digits.size()), ".");
        const bool names_size =
            *word == "n" ||
            (*word == "size" && is_one_of(word[-1], {".", "of", "board", "grid", "puzzle"}));
        const Index size = to_index(names_size ? word[1] : digits).value_or(0);
        const bool is_title = size >= 4 && word[1] == "queens" && words.size() <= 5;
        if (size > 0 &&
            (names_size || is_title || rest == "-queens" || rest == "x" + std::string(digits)))
            return size;
    }
    return std::nullopt;
}

}  // namespace qs::formats
