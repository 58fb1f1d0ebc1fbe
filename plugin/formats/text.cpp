#include "formats/text.hpp"

#include "formats/strings.hpp"

namespace qs::formats {

void Text::refill(std::size_t wanted) {
    if (!decoder_) return;
    dropped_ += next_;
    window_.erase(0, std::exchange(next_, 0));
    while (window_.size() < wanted && decoder_) {
        if (!decoder_(window_)) decoder_ = nullptr;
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

void Text::skip_rest_of_line() {
    while (peek() != end && peek() != '\n') advance(line_ahead().size());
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
