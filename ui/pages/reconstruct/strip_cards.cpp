#include "ui/pages/reconstruct/strip_cards.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/drawing/save_strip.h"
#include "ui/widgets/images.h"

namespace eigenface::ui {

constexpr int kSumTerms = 3;

StripCard::StripCard(const QString& title, const QString& name, int places) : Card(title) {
  QBoxLayout* row = make_row({}, 2);
  for (int place = 0; place < places; ++place) {
    signs_.push_back(make_label({}, TextRole::Heading));
    views_.push_back(named(name + QString::number(place), new PictureView));
    add_all(row, {signs_.back(), {views_.back(), 1}});
  }
  add({{row, 1}});
  offer_save_strip(this, [this] { return strip_; });
}

void StripCard::show_strip(std::vector<CaptionedPicture> strip, std::size_t first) {
  strip_ = std::move(strip);
  for (std::size_t place = 0; place < views_.size(); ++place) {
    const auto shown = first + place < strip_.size() ? strip_[first + place] : CaptionedPicture{};
    signs_[place]->setText(shown.sign);
    signs_[place]->setHidden(shown.sign.isEmpty());
    views_[place]->set_image(shown.image);
    views_[place]->set_caption(shown.caption.value(0));
    views_[place]->setAccessibleName(shown.caption.value(0));
    views_[place]->setHidden(shown.image.isNull());
  }
}

SumCard::SumCard() : StripCard(tr("The sum"), "term_", kSumTerms + 2) {
  set_note(tr("the mean face plus each eigenface times its weight"));
  for (int term = 1; term <= kSumTerms; ++term) {
    explain(view(term),
            tr("The weight z says how far this face lies from the mean along w, eigenface %1.")
                .arg(term));
  }
}

void SumCard::show_sum(const Basis& basis, Size size, const Reconstruction& rebuilt) {
  std::vector<CaptionedPicture> terms{{levels_image(basis.mean, size), {tr("Mean")}}};
  for (int term = 0; term < std::min(kSumTerms, rebuilt.components); ++term) {
    const float weight = std::abs(rebuilt.weights[term]);
    terms.push_back(
        {signed_image(basis.components.row(term), size, ColourMap::Grey),
         {QString::number(weight, 'f', weight < 10 ? 1 : 0) + " w" + QChar(u'₁' + term)},
         rebuilt.weights[term] < 0 ? "−" : "+"});
  }
  terms.push_back({levels_image(rebuilt.levels, size),
                   {tr("Sum")},
                   rebuilt.components > kSumTerms ? "+ … =" : "="});
  show_strip(std::move(terms));
}

}  // namespace eigenface::ui
