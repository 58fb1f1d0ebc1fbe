// A cursor over a file's text that knows its line and column. It holds only a window of the file,
// so a line may be gigabytes long. The text is plain UTF-8: no byte-order marks, "\n" for every
// line ending, and ASCII for typographic spaces, quotes, dashes, queens and frames.
#pragma once

#include "formats/input.hpp"

namespace qs::formats {

// A place in a text, counted from 1.
struct Position {
    std::uint64_t line = 1;
    std::uint64_t column = 1;

    bool operator==(const Position&) const = default;
};

template <class... Values>
[[noreturn]] void fail(Position where, fmt::format_string<const Values&...> message,
                       const Values&... values) {
    fail("line {}, column {}: {}", where.line, where.column, fmt::format(message, values...));
}

class Text {
public:
    static constexpr int end = -1;

    explicit Text(Input& input);
    // A string that lies in another text. All of it counts as being at that place.
    Text(std::string string, Position where);

    // The unread text at hand: at least `wanted` bytes, unless the file ends before. The view
    // lasts until the next call that reads.
    std::string_view ahead(std::size_t wanted) {
        if (window_.size() - next_ < wanted && decode_) refill(wanted);
        return {window_.data() + next_, window_.size() - next_};
    }
    // The rest of this line, or the first few thousand bytes of it.
    std::string_view line_ahead();
    int peek() { return ahead(1).empty() ? end : static_cast<unsigned char>(window_[next_]); }

    // Moves over bytes that ahead() has shown and that hold no line break.
    void advance(std::size_t bytes) {
        next_ += bytes;
        position_.column += bytes;
    }
    // Moves over one byte of any kind.
    void skip() {
        if (peek() == end) return;
        advance(1);
        if (window_[next_ - 1] == '\n') position_ = {position_.line + 1, 1};
    }
    // Takes the word if it comes next.
    bool take(std::string_view word);

    [[nodiscard]] Position position() const { return fixed_.value_or(position_); }
    // How many bytes have been passed.
    [[nodiscard]] std::uint64_t offset() const { return dropped_ + next_; }
    // Goes back to an earlier offset and its position, if the window still holds it.
    bool rewind(std::uint64_t offset, Position position);

    // Says that what comes next is not what was expected.
    [[noreturn]] void fail_expecting(std::string_view expected);

private:
    void refill(std::size_t wanted);

    // Appends the next block, and says whether more may follow. Empty once there is no more.
    std::function<bool(std::string& text)> decode_;
    std::string window_;
    std::uint64_t dropped_ = 0;
    std::size_t next_ = 0;
    Position position_;
    std::optional<Position> fixed_;
};

}  // namespace qs::formats
