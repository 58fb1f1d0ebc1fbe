// RapidJSON tells UTF-8, UTF-16 and UTF-32 apart and transcodes them. Unlike ICU, it does not map
// 30 MB of tables into a program that must run under a tight `ulimit -v`.
#include "formats/decoder.hpp"

#include <algorithm>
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

// Appends all but the last `kept` bytes or so, and returns how many it used.
std::size_t simplify(std::string_view utf8, std::size_t kept, std::string& text) {
    // No early exit, so that the compiler can vectorise it.
    unsigned char unusual = 0;
    for (const char byte : utf8) unusual |= static_cast<unsigned char>(is_unusual(byte));
    if (unusual == 0) {
        text += utf8;
        return utf8.size();
    }
    static const auto replacements = [] {
        std::vector<Spelling> each;
        for (const auto& [plain, all] : plain_spellings) {
            for (const std::string_view one : split_words(all, " ")) each.push_back({plain, one});
        }
        return each;
    }();
    std::string_view rest = utf8;
    while (rest.size() > kept) {
        const auto fits = [&](const Spelling& one) { return rest.starts_with(one.typographic); };
        const auto found = is_unusual(rest.front())
                               ? std::find_if(replacements.begin(), replacements.end(), fits)
                               : replacements.end();
        if (found == replacements.end()) text += rest.front();
        if (found != replacements.end()) text += found->plain;
        rest.remove_prefix(found == replacements.end() ? 1 : found->typographic.size());
    }
    return utf8.size() - rest.size();
}

// An Input as RapidJSON reads one, and the text that it writes.
struct ByteStream {
    using Ch = char;

    [[nodiscard]] const char* Peek4() const {
        return input.ahead(4).size() < 4 ? nullptr : input.ahead(4).data();
    }
    char Take() {
        const std::string_view bytes = input.ahead(1);
        ended = bytes.empty();
        input.advance(ended ? 0 : 1);
        return ended ? '\0' : bytes.front();
    }

    void Put(char byte) { utf8 += byte; }

    Input& input;
    bool ended = false;
    std::string utf8{};
};

class Transcoding {
public:
    explicit Transcoding(Input& input) : bytes_{input}, units_(bytes_) {
        // The stream is one unit ahead.
        if (is_utf8() && !bytes_.ended) bytes_.utf8 += static_cast<char>(units_.Peek());
    }

    bool append_to(std::string& text) {
        is_utf8() ? copy_block() : transcode_block();
        const std::size_t before = text.size();
        constexpr std::size_t longest_spelling = 4;
        bytes_.utf8.erase(0, simplify(bytes_.utf8, bytes_.ended ? 0 : longest_spelling - 1, text));
        unsigned char control = 0;
        for (const char byte : std::string_view(text).substr(before)) {
            control |= static_cast<unsigned char>(is_unusual(byte) & ((byte & 0x80) == 0));
        }
        if (control != 0) fail();
        return !bytes_.ended;
    }

private:
    [[nodiscard]] bool is_utf8() const { return units_.GetType() == rapidjson::kUTF8; }

    void copy_block() {
        const std::string_view block = bytes_.input.ahead(1);
        bytes_.ended = block.empty();
        bytes_.utf8 += block;
        bytes_.input.advance(block.size());
    }

    void transcode_block() {
        using Transcoder = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;

        while (!bytes_.ended && bytes_.utf8.size() < 65536) {
            if (!Transcoder::Transcode(units_, bytes_)) fail();
        }
    }

    [[noreturn]] void fail() const {
        bytes_.input.fail(
            "this is damaged, or neither text nor a binary placement; save text as UTF-8 or with "
            "a byte-order mark, and a spreadsheet as CSV");
    }

    ByteStream bytes_;
    rapidjson::AutoUTFInputStream<unsigned, ByteStream> units_;
};

}  // namespace

Decoder decoder_of(Input& input) {
    return [transcoding = std::make_shared<Transcoding>(input)](std::string& text) {
        return transcoding->append_to(text);
    };
}

std::string simplified(std::string_view utf8) {
    std::string text;
    simplify(utf8, 0, text);
    return text;
}

}  // namespace qs::formats
