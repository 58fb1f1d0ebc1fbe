#include "formats/text.hpp"

#include <memory>

#include <rapidjson/encodedstream.h>

#include "formats/strings.hpp"

namespace qs::formats {
namespace {

struct Spelling {
    std::string_view plain;
    std::string_view typographic;  // With a space between them. The first that fits counts.
};

constexpr Spelling plain_spellings[] = {
    {"\n", "\r\n \r \f \v \u0085 \u2028 \u2029"},
    {" ", "\u00A0 \u2002 \u2003 \u2007 \u2009 \u202F \u3000"},
    {"\"", "‘ ’ “ ” „"},
    {"-", "‐ ‑ – — −"},
    {"Q", "♛ ♕ 👑 👸"},
    {".", "· • □ ■ ⬜ ⬛ ░ ▒ ◻ ◼ ☐ ⭘"},
    {"x", "×"},
    {"|", "│ ┃ ║"},
    {"+", "─ ━ ═ ┌ ┐ └ ┘ ├ ┤ ┬ ┴ ┼ ╔ ╗ ╚ ╝ ╠ ╣ ╦ ╩ ╬ ╟ ╢ ╤ ╧ ┏ ┓ ┗ ┛ ┣ ┫ ┳ ┻ ╋ ╭ ╮ ╰ ╯"},
    // Byte-order and direction marks, emoji selectors, and the end-of-file mark of DOS.
    {"", "\uFEFF \u200B \u200E \u200F \uFE0E \uFE0F \x1A"},
};

bool is_unusual(char byte) {
    return static_cast<signed char>(byte) < ' ' && byte != '\n' && byte != '\t';
}

// Moves all but the last `kept` bytes or so to the text. False if one is a control character.
bool simplify(std::string& bytes, std::size_t kept, std::string& text) {
    static const auto replacements = [] {
        std::vector<Spelling> each;
        for (const auto& [plain, all] : plain_spellings) {
            for (const std::string_view one : split_words(all, " ")) each.push_back({plain, one});
        }
        return each;
    }();
    std::string_view rest = bytes;
    // No early exit, so that the compiler can vectorise it.
    unsigned char unusual = 0;
    for (const char byte : rest) unusual |= static_cast<unsigned char>(is_unusual(byte));
    if (unusual == 0) text += std::exchange(rest, "");
    const auto fits = [&](const Spelling& one) { return rest.starts_with(one.typographic); };
    const auto none = replacements.end();
    bool is_text = true;
    while (rest.size() > kept) {
        const auto found = is_unusual(rest[0]) ? std::ranges::find_if(replacements, fits) : none;
        is_text &= found != none || !is_unusual(rest[0]) || (rest[0] & 0x80) != 0;
        found == none ? text += rest[0] : text += found->plain;
        rest.remove_prefix(found == none ? 1 : found->typographic.size());
    }
    bytes = rest;
    return is_text;
}

// RapidJSON tells UTF-8, UTF-16 and UTF-32 apart and transcodes them, through this stream. Unlike
// ICU, it does not map 30 MB of tables into a program that must run under a tight `ulimit -v`.
class Decoder {
public:
    using Ch = char;

    explicit Decoder(Input& input) : input_(input) {
        // The stream is one unit ahead.
        if (is_utf8() && !ended_) Put(static_cast<char>(units_.Peek()));
    }

    [[nodiscard]] const char* Peek4() const {
        return input_.ahead(4).size() < 4 ? nullptr : input_.ahead(4).data();
    }
    char Take() {
        const std::string_view byte = take(1);
        return ended_ ? '\0' : byte[0];
    }
    void Put(char byte) { utf8_ += byte; }

    bool append_to(std::string& text) {
        using Transcoder = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
        if (is_utf8()) utf8_ += take(std::string_view::npos);
        bool is_text = true;
        while (is_text && !is_utf8() && !ended_ && utf8_.size() < 65536)
            is_text = Transcoder::Transcode(units_, *this);
        constexpr std::size_t longest_spelling = 4;
        is_text &= simplify(utf8_, ended_ ? 0 : longest_spelling - 1, text);
        if (is_text) return !ended_;
        fail(
            "this is damaged, or neither text nor a binary placement; save text as UTF-8 or with "
            "a byte-order mark, and a spreadsheet as CSV");
    }

private:
    [[nodiscard]] bool is_utf8() const { return units_.GetType() == rapidjson::kUTF8; }

    std::string_view take(std::size_t most) {
        const std::string_view bytes = input_.ahead(1).substr(0, most);
        input_.advance(bytes.size());
        ended_ = bytes.empty();
        return bytes;
    }

    Input& input_;
    bool ended_ = false;
    std::string utf8_;
    rapidjson::AutoUTFInputStream<unsigned, Decoder> units_{*this};
};

}  // namespace

Text::Text(Input& input)
    : decode_(std::bind_front(&Decoder::append_to, std::make_shared<Decoder>(input))) {}

Text::Text(std::string string, Position where) : fixed_(where) { simplify(string, 0, window_); }

void Text::refill(std::size_t wanted) {
    dropped_ += next_;
    window_.erase(0, std::exchange(next_, 0));
    while (window_.size() < wanted && decode_) {
        if (!decode_(window_)) decode_ = nullptr;
    }
}

bool Text::rewind(std::uint64_t offset, Position position) {
    if (offset < dropped_) return false;
    next_ = offset - dropped_;
    position_ = position;
    return true;
}

std::string_view Text::line_ahead() {
    constexpr std::size_t size = 4096;
    const std::string_view text = ahead(size).substr(0, size);
    return text.substr(0, text.find('\n'));
}

bool Text::take(std::string_view word) {
    if (!ahead(word.size()).starts_with(word)) return false;
    advance(word.size());
    return true;
}

void Text::fail_expecting(std::string_view expected) {
    if (peek() == end) fail(position(), "expected {}, but the file ends", expected);
    const std::string_view line = line_ahead();
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;])", 1));
    fail(position(), "expected {}, but found {}", expected,
         word.empty() ? "the end of the line" : quote(word));
}

}  // namespace qs::formats
