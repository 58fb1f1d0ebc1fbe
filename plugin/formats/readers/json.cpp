// JSON, as a stream of events that build the same tree as any other text.
#include <nlohmann/json.hpp>

#include "formats/placement_writer.hpp"
#include "formats/readers/tree.hpp"

namespace qs::formats {
namespace {

using Json = nlohmann::json;

// The parser's way into a Text. It takes no more than it uses.
struct TextBuffer : std::streambuf {
    explicit TextBuffer(Text& source) : text(source) {}
    int uflow() override {
        const int next = text.peek();
        text.skip();
        return next;
    }
    Text& text;
};

struct JsonEvents {
    bool number_unsigned(std::uint64_t value) {
        Node* const run = open.back().items.empty() ? nullptr : &open.back().items.back();
        if (value >= no_queen || run == nullptr || !run->folded || !run->is_number())
            return add(std::to_string(value));
        run->folded->push_back(static_cast<Index>(value));
        return ++run->repeat > 0;
    }
    bool number_integer(std::int64_t value) { return add(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& word) { return add(word); }
    bool null() { return add("null"); }
    bool boolean(bool value) { return add(value ? "true" : "false"); }
    bool string(std::string& value) { return add(Node{Node::string, text.position(), value}); }
    bool key(std::string& name) { return add(name) && add(Node{Node::sign, text.position(), ":"}); }
    bool start_array(std::size_t /*size*/) { return start('['); }
    bool start_object(std::size_t /*size*/) { return start('{'); }
    bool end_object() { return end_array(); }
    bool end_array() {
        Node list = std::move(open.back());
        open.pop_back();
        return add(std::move(list));
    }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    static bool parse_error(std::size_t, const std::string&, const std::exception&) {
        return false;
    }

    bool start(char bracket) {
        if (open.size() > deepest_nesting) fail(text.position(), "the JSON is nested too deeply");
        open.push_back(list_of(bracket, text.position()));
        return true;
    }
    bool add(std::string_view word) { return add(leaf(word, text.position())); }
    bool add(Node node) {
        node.separator = node.is_sign() ? '\0' : ',';
        append(open.back(), std::move(node));
        return true;
    }

    Text& text;
    std::vector<Node> open{1};
};

}  // namespace

std::optional<Node> take_json(Text& text) {
    const std::string_view head = text.ahead(65536).substr(0, 256);
    const std::string_view start = trim(head.substr(head.starts_with('[') ? 1 : 0), " \t\n");
    if (!start.starts_with('{') || !trim(start.substr(1), " \t\n").starts_with('"')) return {};
    const bool is_ours = contains(head, json_format_name);
    const auto [offset, where] = std::pair(text.offset(), text.position());
    JsonEvents events{text};
    TextBuffer buffer(text);
    std::istream stream(&buffer);
    if (Json::sax_parse(stream, &events, Json::input_format_t::json, /*strict=*/false,
                        /*ignore_comments=*/true))
        return std::move(events.open.front().items.front());
    const Position fault = text.position();
    if (text.peek() == Text::end) fail(fault, "the JSON is cut off or broken at its end");
    if (is_ours || !text.rewind(offset, where)) fail(fault, "the JSON is broken here");
    return std::nullopt;
}

}  // namespace qs::formats
