/// \file
/// Passing a Script's `-seed` to the engine, and printing its report, with no change to the model.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <ostream>
#include <type_traits>
#include <utility>

#include <qs/engine_options.hpp>

namespace qs {

/// \cond
namespace detail {

struct NoBase {};

// Prints an engine's last report when the engine ends, which is after the driver's own summary.
class FinalReport {
public:
    explicit FinalReport(std::ostream& out) : out_(out) {}
    FinalReport(const FinalReport&) = delete;
    FinalReport& operator=(const FinalReport&) = delete;
    ~FinalReport() {
        if (latest) out_ << *latest << std::flush;
    }

    std::optional<Report> latest;

private:
    std::ostream& out_;
};

}  // namespace detail
/// \endcond

/// A Script that hands the `-seed` of its options to the engine. With a stream, the engine also
/// prints its report there when it ends:
///
///     Script::run<qs::Seeded<Queens, &std::cout>, qs::QS, SizeOptions>(options);
///
/// The model must allow a derived class to copy it. If it is Configured, its other options stay.
template <class Model, std::ostream* Out = nullptr>
class Seeded
    : public Model,
      public std::conditional_t<std::is_base_of_v<Configured, Model>, detail::NoBase, Configured> {
public:
    /// Constructs the model from the driver's options.
    template <class Options>
    explicit Seeded(const Options& options) : Model(options), seed_of_engine_(options.seed()) {}

    /// A clone, for Gecode.
    Gecode::Space* copy() override { return new Seeded(*this); }

    /// The options for one engine.
    [[nodiscard]] EngineOptions engine_options() const override {
        EngineOptions options;
        if constexpr (std::is_base_of_v<Configured, Model>) options = Model::engine_options();
        options.seed = seed_of_engine_;
        // Whether there is a stream. Comparing its address with null draws a warning.
        if constexpr (!std::is_same_v<Seeded, Seeded<Model>>) {
            options.on_report = [final_report = std::make_shared<detail::FinalReport>(*Out),
                                 models_own = std::move(options.on_report)](const Report& report) {
                final_report->latest = report;
                if (models_own) models_own(report);
            };
        }
        return options;
    }

private:
    Seeded(Seeded& other)
        : Model(static_cast<Model&>(other)), seed_of_engine_(other.seed_of_engine_) {}

    std::uint64_t seed_of_engine_;
};

}  // namespace qs
