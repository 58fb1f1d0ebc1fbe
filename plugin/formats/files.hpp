// What all reading and writing shares.
#pragma once

#include <unistd.h>

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace qs::formats {

// A file that cannot be read, understood or written. The message names the file and the place.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Called every few milliseconds of long work, with its name and the share done (0 if unknown).
// It may throw to end the work.
using Pulse = std::function<void(std::string_view activity, double done)>;

inline void ignore_pulse(std::string_view /*activity*/, double /*done*/) {}

inline double share(std::uint64_t done, std::uint64_t all) {
    return all == 0 ? 0 : static_cast<double>(done) / static_cast<double>(all);
}

// Visits `count` things in blocks, as the first and the size of each, with a pulse between them.
template <class Visit>
void for_each_block(std::uint64_t count, std::uint64_t size, const Pulse& pulse,
                    std::string_view activity, Visit visit) {
    for (std::uint64_t done = 0; done < count; done += size) {
        if (done > 0) pulse(activity, share(done, count));
        visit(done, std::min(size, count - done));
    }
}

// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (is_open()) ::close(number_);
    }

    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    [[nodiscard]] int get() const { return number_; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

}  // namespace qs::formats
