// What the engine's tests share.
#pragma once

#include <atomic>
#include <memory>

#include <qs/gecode.hpp>

#include "models/queens.hpp"

namespace qs::tests {

// Fires at every k-th question, so that a search is stopped at all sorts of places.
class EveryFewSteps : public Gecode::Search::Stop {
public:
    explicit EveryFewSteps(unsigned int period) : period_(period) {}
    bool stop(const Gecode::Search::Statistics& /*statistics*/,
              const Gecode::Search::Options& /*options*/) override {
        return ++asked_ % period_ == 0;
    }

private:
    unsigned int period_;
    std::atomic<unsigned int> asked_ = 0;
};

// A model that carries engine options.
class Carrying : public models::Queens, public Configured {
public:
    Carrying(int n, EngineOptions options) : Queens(n), options_(std::move(options)) {}
    Gecode::Space* copy() override { return new Carrying(*this); }
    [[nodiscard]] EngineOptions engine_options() const override { return options_; }

private:
    Carrying(Carrying& other) = default;

    EngineOptions options_;
};

inline Gecode::Search::Options stopped_by(Gecode::Search::Stop& stop) {
    Gecode::Search::Options options;
    options.stop = &stop;
    return options;
}

// The next solution, resuming after every stop.
template <class Model>
std::unique_ptr<Model> resume(Gecode::Search::Base<Model>& engine) {
    while (true) {
        std::unique_ptr<Model> solution(engine.next());
        if (solution || !engine.stopped()) return solution;
    }
}

template <class Model>
bool holds_solution(const std::unique_ptr<Model>& model) {
    return model && verify(models::placement_of(model->q)).valid;
}

}  // namespace qs::tests
