// A sum of views of any kind, which becomes a Linear or a Reified record.
#pragma once

#include <cstdint>
#include <vector>

#include <gecode/int/linear.hh>

#include "engine/read/propagators/table.hpp"

namespace qs::engine::read {

using detail::Relation;
using detail::Span;

class Sum {
public:
    explicit Sum(Reading& reading) : reading_(reading) {}

    // Each argument is a view or an array of them.
    template <class... Views>
    Sum& plus(const Views&... views) {
        (add(1, views), ...);
        return *this;
    }
    template <class... Views>
    Sum& minus(const Views&... views) {
        (add(-1, views), ...);
        return *this;
    }

    // Either of these adds the record, and uses the sum up.
    void relate(Relation relation, std::int64_t bound);
    void reify(std::vector<Span> spans, Gecode::ReifyMode mode, BoolView control);
    void reify(const std::vector<Span>& spans, Gecode::ReifyMode mode, NegBoolView control);

    static std::vector<Span> exactly(std::int64_t value) { return {{value, value}}; }
    static std::vector<Span> at_most(std::int64_t value) { return {{-Span::unbounded, value}}; }
    static std::vector<Span> at_least(std::int64_t value) { return {{value, Span::unbounded}}; }

private:
    void add(int factor, IntView view);
    void add(int factor, BoolView view);
    void add(int factor, MinusView view) { add(-factor, view.base()); }
    void add(int factor, ConstIntView view) { fixed_ += std::int64_t{factor} * view.val(); }
    void add(int factor, OffsetView view) {
        fixed_ += std::int64_t{factor} * view.offset();
        add(factor, view.base());
    }
    void add(int factor, NegBoolView view) {
        fixed_ += factor;
        add(-factor, view.base());
    }
    template <class Value, class Unsigned>
    void add(int factor, Int::ScaleView<Value, Unsigned> view) {
        add(factor * view.scale(), view.base());
    }
    template <class View>
    void add(int factor, const Gecode::ViewArray<View>& views) {
        for (const View& view : views) add(factor, view);
    }
    void add(int factor, const Int::Linear::ScaleBoolArray& views);
    void add(int /*factor*/, Int::ZeroIntView /*zero*/) {}
    void add(int /*factor*/, const Gecode::ViewArray<Int::Linear::NoView>& /*none*/) {}
    void add(int /*factor*/, const Int::Linear::EmptyScaleBoolArray& /*none*/) {}

    template <class View>
    void add_variable(int factor, View view);

    Reading& reading_;
    Variables variables_;
    detail::Sequence<int> factors_;
    std::int64_t fixed_ = 0;  // What the constants and the assigned views add.
};

}  // namespace qs::engine::read
