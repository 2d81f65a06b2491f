#include "core/recognition/pixels/pixel_comparison.h"

#include <algorithm>
#include <cmath>

#include "core/images/transform.h"
#include "core/recognition/face_check.h"
#include "core/recognition/pixels/classifiers/classifier.h"
#include "core/recognition/pixels/misfit.h"
#include "core/recognition/pixels/pixel_thresholds.h"
#include "core/recognition/split_scorer.h"

namespace eigenface {
namespace {

constexpr std::size_t kMostPeopleExplained = 10;

Image rebuilt_from(const Model& model, std::span<const float> weights) {
  return to_image(reconstruct(*model.basis, weights.first(model.recipe.span())), model.recipe.size);
}

/// A model's gallery, arranged for search.
class PixelSearch {
 public:
  explicit PixelSearch(const Model& model)
      : model_(model),
        people_(number_people(model.gallery->entries)),
        matcher_(model),
        scale_(matcher_.scale()) {
    if (model.recipe.classifier == Recipe().classifier || count_people(people_) == 0) return;
    classifier_ = fit_classifier(model.recipe.classifier, matcher_,
                                 model.gallery->projections.weights, people_);
  }

  Measurement measure(const ProbeFace& face) const {
    Matrix<float> weights(1, static_cast<int>(face.projection.weights.size()));
    weights.set_row(0, face.projection.weights);
    Measurement measured{rebuilt_from(model_, weights.row(0)), {}, {}};
    const double surcharge = surcharge_for(face);
    matcher_.measure(weights, {.threads = 1}, [&](int /*row*/, const MatcherProbe& probe) {
      measured.distances.assign(probe.distances.begin(), probe.distances.end());
      std::vector<Support> ranking =
          classifier_ ? classifier_->weigh(probe) : nearest_of_each(people_, probe.distances);
      std::ranges::sort(ranking, is_ahead);
      for (const Support& support : ranking) {
        const std::string& name = model_.gallery->entries[support.nearest].person;
        const double match = support.distance + surcharge;
        measured.scores.push_back({name, support.nearest, match, model_.thresholds().match, match});
        if (!classifier_ || measured.evidence.size() == kMostPeopleExplained) continue;
        measured.evidence.push_back({name, support.nearest, std::abs(support.cost), support.margin,
                                     classifier_->likeness(probe, support.person)});
      }
    });
    return measured;
  }

 private:
  /// The misfit as a distance. An enrolled picture has none, since it is in the gallery itself.
  double surcharge_for(const ProbeFace& probe) const {
    const double weight = model_.calibration.misfit_weight;
    if (weight == 0 || find_same_picture(model_, probe.projection)) return 0;
    const auto& [weights, squared_length] = probe.projection;
    const double left = residual(std::span(weights).first(model_.recipe.span()), squared_length);
    return weight * scale_ * misfit(model_, probe.face.pixels, left);
  }

  const Model& model_;
  std::vector<int> people_;
  Matcher matcher_;
  double scale_;
  std::unique_ptr<Classifier> classifier_;  ///< Null when the nearest picture decides.
};

class PixelComparison : public Comparison {
 public:
  Calibration calibrate(const Model& model, const Samples& samples, const PcaWorkspace& workspace,
                        const Job& job) const override {
    return calibrate_pixels(model, samples, workspace, job);
  }

  Scorer scorer(const Model& model, const FaceFinder& /*finder*/) const override {
    return [search = std::make_shared<const PixelSearch>(model)](const ProbeFace& probe) {
      return search->measure(probe);
    };
  }

  ScoreKind score_kind(const Model& model) const override {
    constexpr double kNearMiss = 1.08;
    const Message& distance = kind_of(model.recipe.distance).label;
    if (model.calibration.misfit_weight == 0) {
      return {.name = Message::tr("{0} distance").with(distance),
              .grounds = Message::tr("their nearest picture lies at a distance of {0}, and a name "
                                     "needs at most {1}"),
              .near_miss = kNearMiss};
    }
    return {
        .name = Message::tr("{0} distance plus misfit").with(distance),
        .grounds = Message::tr("the distance to their nearest picture, plus what the eigenfaces "
                               "fail to rebuild, comes to {0}, and a name needs at most {1}"),
        .near_miss = kNearMiss};
  }

  Likeness likeness(const Model& model, const Image& /*compared*/, int entry,
                    const FaceFinder& /*finder*/) const override {
    return {rebuilt_from(model, model.gallery->projections.weights.row(entry))};
  }
};

/// All the splits share one matrix of dot products.
class PixelSplitScorer : public SplitScorer {
 public:
  PixelSplitScorer(const FaceSet& faces, const Recipe& recipe, int splits, const Job& job)
      : SplitScorer(faces, recipe, job), workspace_(samples().pixels, recipe.standardize) {
    const double start = seconds_now();
    workspace_.prepare(job);
    seconds_ = seconds_now() - start;
    // Only leave-one-out has nearly as many splits as faces, or a fifth of that under `auto`.
    if (splits > kFewSplits && 12 * splits > samples().rows())
      workspace_.prepare_leave_one_out(job);
  }

  double shared_seconds() const override { return seconds_; }

 private:
  FoldFit decompose(const SplitFit& fit, const ComponentChoice& components,
                    const Job& job) const override {
    return workspace_.fit_fold(fit.gallery, fit.probes, components, job);
  }

  Tally weigh(const Plan& plan, const SplitFit& fit, const Job& job,
              const Visitor& visit) const override {
    Tally tally;
    tally.recipe =
        settle_components(plan, fit.pca.eigenvalues, fit.pca.total_variance, tally.notes);
    const Recipe& recipe = tally.recipe;
    const double start = seconds_now();
    const Matcher matcher = fit_matcher(recipe, fit.pca, fit.people, job);
    const auto classifier =
        fit_classifier(recipe.classifier, matcher, fit.pca.training.weights, fit.people);
    tally.fit_seconds = seconds_now() - start;
    matcher.measure(fit.pca.probes.weights, job, [&](int row, const MatcherProbe& probe) {
      visit(row, classifier->weigh(probe));
    });
    tally.test_seconds = seconds_now() - start - tally.fit_seconds;
    if (const Message caveat = classifier->caveat(); !caveat.empty()) tally.notes.push_back(caveat);
    // The mean face, the eigenfaces, any Fisher axes and what the classifier keeps, all as floats.
    const std::int64_t axes = recipe.method == Method::Fisherfaces ? recipe.components : 0;
    tally.model_bytes = std::int64_t{sizeof(float)} * (recipe.dimensions() * (1 + recipe.span()) +
                                                       axes * axes + classifier->numbers_kept());
    return tally;
  }

  PcaWorkspace workspace_;
  double seconds_ = 0;
};

}  // namespace

std::shared_ptr<const Comparison> compare_by_pixels() {
  return std::make_shared<PixelComparison>();
}

std::unique_ptr<const SplitScorer> split_by_pixels(const FaceSet& faces, const Recipe& recipe,
                                                   int splits, const Job& job) {
  return std::make_unique<PixelSplitScorer>(faces, recipe, splits, job);
}

}  // namespace eigenface
