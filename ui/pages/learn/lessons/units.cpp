#include <QCheckBox>
#include <QCoreApplication>
#include <QFileInfo>
#include <QTabWidget>
#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "core/lessons/walkthrough.h"
#include "ui/charts/plot.h"
#include "ui/document/text.h"
#include "ui/pages/learn/lessons/lessons.h"
#include "ui/pages/learn/parts/numbers.h"
#include "ui/pages/learn/parts/table_figures.h"
#include "ui/pages/learn/parts/tables.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/images.h"
#include "ui/widgets/picture_view.h"

namespace eigenface::ui {

namespace {

/// A face as measured and with each pixel standardised, and the deviations that it is divided by.
struct PixelSpread {
  Size size;
  std::vector<float> deviations{};
  std::vector<float> centred{};
  std::vector<float> standardised{};
};

PixelSpread measure_pixel_spread(const FaceSet& sample) {
  lessons::require_variety(sample);
  const ByteMatrix rows = lessons::flatten(sample);
  const Matrix<double> centred = lessons::centre(rows);
  PixelSpread spread{sample.images.front().original->size};
  for (int d = 0; const double deviation : lessons::deviations_of(rows)) {
    const double level = centred(0, d++);
    spread.deviations.push_back(static_cast<float>(deviation));
    spread.centred.push_back(static_cast<float>(level));
    spread.standardised.push_back(static_cast<float>(deviation > 0 ? level / deviation : 0));
  }
  return spread;
}

class UnitsLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(eigenface::ui::UnitsLesson)
  enum Step { Redundancy, Units, Pixels, OwnTable };

 public:
  explicit UnitsLesson(Document& document) : Lesson(document, "units") {
    add_column({Redundancy}, 3, {cars_view_});
    add_column({Redundancy}, 1, {eigenvalues_});
    add_column({Units}, 2, {loadings_});
    add_column({OwnTable}, 4, {sheets_});
    add_column({Units, OwnTable}, 3, {scatter_});
    for (PictureView* view : {centred_, deviations_, standardised_})
      add_column({Pixels}, 1, {view});
    for (const QString& title : {tr("Table"), tr("Eigenvalues"), tr("Loadings"), tr("Scores")}) {
      sheets_->addTab(new SheetView(title), title);
    }
    add_button("open_table", {OwnTable}, tr("Open a CSV…"), [this] {
      take_file(Dialogs::open_file(this, tr("Open a table"), tr("Tables (*.csv *.tsv *.txt)")));
    });
    add_button("save_sheet", {OwnTable}, tr("Save this sheet…"),
               [this] { sheet(sheets_->currentIndex())->save(); });
    standardise_ = add_switch("standardise", {Units, OwnTable}, tr("Standardise"), false);
    add_slider("component", {Units}, component_);
    add_control({OwnTable}, source_, 1);
    source_->setFocusPolicy(Qt::NoFocus);
    source_->setText(tr("Made-up exam marks"));
    cars_view_->set_sheet(cars_.values());
  }

  bool take_file(const QString& path) override {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (step() != OwnTable || !QStringList{"csv", "tsv", "txt"}.contains(suffix)) return false;
    reading_.start(
        tr("Reading the table"), [path](const Job&) { return read_table(to_path(path)); },
        [this, path](Table table) {
          QStringList about{QFileInfo(path).fileName()};
          for (const Message& note : table.notes) about << translated(note);
          source_->setText(about.join(" · "));
          explain(source_, about.join('\n'));
          table_ = std::make_shared<const Table>(std::move(table));
          own_.forget();
          redraw();
        });
    return true;
  }

 private:
  SheetView* sheet(int index) const { return qobject_cast<SheetView*>(sheets_->widget(index)); }

  void react(Changes changes) override {
    if (changes.testFlag(Change::Faces)) pixels_.forget();
  }

  LiveValues present() override {
    if (step() == OwnTable) return present_own_table();
    const bool standardised = step() == Units && standardise_->isChecked();
    const TableFigures& cars = standardised ? standardised_cars_ : cars_;
    eigenvalues_->set_bars(cars.eigenvalue_bars(), 1);
    loadings_->set_bars(cars.loading_bars(qRound(component_->value()) - 1), 1, -1);
    scatter_->set_chart(cars.scatter());
    LiveValues values = table_values(cars);
    const auto [least, most] = std::ranges::minmax(standardised_cars_.pca().scale);
    values["ratio"] = whole(most / least);
    if (step() == Pixels) values.insert(present_pixels());
    return values;
  }

  static LiveValues table_values(const TableFigures& figures) {
    const std::vector<double>& eigenvalues = figures.pca().eigenvalues;
    const auto rank = std::ssize(eigenvalues) - std::ranges::count(eigenvalues, 0.0);
    return {{"rows", whole(figures.table().values.rows())},
            {"columns", whole(figures.table().values.columns())},
            {"incomplete", whole(figures.table().incomplete_rows)},
            {"rank", QString::number(rank)},
            {"last", figure(eigenvalues.back())},
            {"share", percent(figures.share(0))}};
  }

  LiveValues present_pixels() {
    const auto spread = need(pixels_, [sample = training_faces({})](const Job& job) {
      return measure_pixel_spread(sample(job));
    });
    if (!spread) return {};
    const auto [low, high] = std::ranges::minmax(spread->deviations);
    std::vector<float> levels = spread->deviations;
    for (float& level : levels) level *= 255 / high;
    deviations_->set_image(levels_image(levels, spread->size));
    centred_->set_image(signed_image(spread->centred, spread->size, ColourMap::Diverging));
    standardised_->set_image(
        signed_image(spread->standardised, spread->size, ColourMap::Diverging, 3));
    return {{"low", figure(low)}, {"high", figure(high)}};
  }

  LiveValues present_own_table() {
    const bool standardise = standardise_->isChecked();
    if (std::exchange(own_standardised_, standardise) != standardise) own_.expire();
    const auto own = need(own_, [table = table_, standardise](const Job&) {
      return TableFigures(*table, standardise);
    });
    if (!own) return {};
    if (std::exchange(shown_, own) != own) {
      sheet(0)->set_sheet(own->values());
      sheet(1)->set_sheet(own->eigenvalues());
      sheet(2)->set_sheet(own->loadings());
      sheet(3)->set_sheet(own->scores());
    }
    scatter_->set_chart(own->scatter());
    return table_values(*own);
  }

  TableFigures cars_{teaching_table("cars"), false};
  TableFigures standardised_cars_{cars_.table(), true};
  std::shared_ptr<const Table> table_ = std::make_shared<Table>(teaching_table("marks"));
  Lazy<TableFigures> own_{document()};
  bool own_standardised_ = false;
  std::shared_ptr<const TableFigures> shown_;
  Lazy<PixelSpread> pixels_{document()};
  Task reading_{document().tasks()};

  SheetView* cars_view_ = new SheetView(tr("Made-up cars"));
  QTabWidget* sheets_ = named("sheets", new QTabWidget);
  BarList* eigenvalues_ = new BarList(tr("Eigenvalues, log scale"));
  BarList* loadings_ = named("loadings", new BarList(tr("Loadings, from −1 to 1")));
  Plot* scatter_ = named("scatter", new Plot);
  PictureView* centred_ = new PictureView(tr("A face less the mean"));
  PictureView* deviations_ = new PictureView(tr("Each pixel's deviation σ"));
  PictureView* standardised_ = new PictureView(tr("The face divided by σ"));
  LabelledSlider* component_ =
      new LabelledSlider(tr("Component"), 1, cars_.table().values.columns(), 1);
  QCheckBox* standardise_ = nullptr;
  QLabel* source_ = new ElidedLabel;
};

}  // namespace

Lesson* units_lesson(Document& document) { return new UnitsLesson(document); }

}  // namespace eigenface::ui
