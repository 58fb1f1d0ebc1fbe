// Holding the model that is read against the propagators that it was read from, by brute force.
#pragma once

#include <functional>
#include <vector>

#include <gecode/minimodel.hh>

#include <qs/random.hpp>

namespace qs::testing {

// A space whose makers draw small random variables and arguments.
class Sample : public Gecode::Space {
public:
    explicit Sample(std::uint64_t seed) : random_(seed) {}
    Sample(Sample& original);
    Gecode::Space* copy() override { return new Sample(*this); }

    int number(int least, int most);
    bool coin() { return number(0, 1) == 1; }
    Gecode::IntArgs numbers(int count, int least, int most);
    Gecode::IntSet set(int least, int most);

    // With holes, and now and then assigned.
    Gecode::IntVar integer(int least = -3, int most = 3);
    Gecode::IntVarArgs integers(int count, int least = -2, int most = 2);
    Gecode::BoolVar boolean();
    Gecode::BoolVarArgs booleans(int count);

    Gecode::IntPropLevel level();
    Gecode::IntRelType relation();
    Gecode::Reify reify();

    std::vector<Gecode::Int::IntView> integer_views;
    std::vector<Gecode::Int::BoolView> boolean_views;

private:
    Random random_;
};

// Posts on many samples. Requires, at the root, after branching steps and after cloning, that
// nothing is opaque and that the model has exactly the solutions that Gecode accepts.
void check_meaning(const char* what, const std::function<void(Sample&)>& post);

}  // namespace qs::testing
