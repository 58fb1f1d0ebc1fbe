// A cursor over decoded text that knows its line and column. It holds only a window of the file,
// so a line may be gigabytes long.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/decoder.hpp"

namespace qs::formats {

class Text {
public:
    static constexpr int end = -1;

    explicit Text(Input& input) : input_(input), decoder_(decoder_of(input)) {}
    // A string that lies in another text. All of it counts as being at that place.
    Text(const Text& outer, std::string_view string, Position where)
        : input_(outer.input_), window_(simplified(string)), fixed_(where) {}

    // The unread text at hand: at least `wanted` bytes, unless the file ends before. The view
    // lasts until the next call that reads.
    std::string_view ahead(std::size_t wanted) {
        if (window_.size() - next_ < wanted) refill(wanted);
        return {window_.data() + next_, window_.size() - next_};
    }

    // The rest of this line, or the first few thousand bytes of it.
    std::string_view line_ahead();

    int peek() {
        const std::string_view text = ahead(1);
        return text.empty() ? end : static_cast<unsigned char>(text.front());
    }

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
    // Moves up to the line break, not over it.
    void skip_rest_of_line();
    // Takes the word if it comes next.
    bool take(std::string_view word);

    [[nodiscard]] Position position() const { return fixed_.value_or(position_); }

    // How many bytes have been passed.
    [[nodiscard]] std::uint64_t offset() const { return dropped_ + next_; }
    // Goes back to an earlier offset and its position, if the window still holds it.
    bool rewind(std::uint64_t offset, Position position);

    template <class... Values>
    [[noreturn]] void fail(Position where, fmt::format_string<const Values&...> message,
                           const Values&... values) const {
        input_.fail("line {}, column {}: {}", where.line, where.column,
                    fmt::format(message, values...));
    }
    // Says that what comes next is not what was expected.
    [[noreturn]] void fail_expecting(std::string_view expected);

private:
    void refill(std::size_t wanted);

    Input& input_;
    Decoder decoder_;  // Empty once the window holds the end.
    std::string window_;
    std::uint64_t dropped_ = 0;
    std::size_t next_ = 0;
    Position position_;
    std::optional<Position> fixed_;
};

}  // namespace qs::formats
