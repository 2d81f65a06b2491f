#include "core/generator/looks.h"

#include <algorithm>

#include "core/base/random.h"

namespace eigenface::generator {
namespace {

/// Each draw is a statement of its own, because C++ leaves the order of operands open.
struct Dice : Random {
  using Random::Random;

  float between(double low, double high) { return static_cast<float>(uniform(low, high)); }
  /// Bell-shaped, but cut off at two deviations so that nobody is a caricature.
  float about(double mean, double deviation) {
    return static_cast<float>(mean + deviation * std::clamp(normal(), -2.0, 2.0));
  }
  bool chance(double probability) { return uniform() < probability; }
};

void roll_shape(Person& person, bool rugged, Dice& dice) {
  person.half_width = dice.about(rugged ? 73 : 70, 2.5);
  person.crown = dice.about(-101, 2.5);
  person.chin = dice.about(rugged ? 114 : 108, 3);
  person.jaw_squareness = rugged ? dice.between(0.3, 1) : dice.between(0, 0.45);
  person.cheeks = dice.between(2.5, 6);
  person.ear_size = dice.about(1, 0.08);
  person.neck_width = person.half_width * (rugged ? 0.76F : 0.66F);
  person.nose_y = dice.about(person.chin * 0.375, 1.8);
  person.nose_width = dice.about(rugged ? 1.05 : 0.93, 0.08);
  person.nose_height = dice.about(rugged ? 1.05 : 0.88, 0.1);
  person.mouth_y = dice.about(mix(person.nose_y, person.chin, 0.385F), 1.2);
  person.mouth_width = dice.about(25.5, 1.7);
  person.lip_thickness = dice.about(rugged ? 7.8 : 9, 1);
  person.lip_tone = dice.about(rugged ? 0.76 : 0.64, 0.05);
}

void roll_eyes(Person& person, bool rugged, Dice& dice) {
  person.eye_x = dice.about(person.half_width * 0.445, 1.2);
  person.eye_width = dice.about(14, 0.7);
  person.eye_height = dice.about(rugged ? 5.2 : 5.9, 0.5);
  person.eye_slant = dice.about(0.06, 0.05);
  person.eye_depth = dice.about(rugged ? 1.1 : 0.85, 0.15);
  person.iris_tone = dice.between(0.08, 0.3);
  person.brow_height = dice.about(rugged ? 16 : 19, 1.5);
  person.brow_thickness = dice.about(rugged ? 3.4 : 2.4, 0.45);
  person.brow_arch = dice.about(rugged ? 3 : 5, 0.9);
  person.glasses_habit = dice.chance(0.3) ? 0.65F : 0;
  person.lens_height = dice.between(15, 20);
  person.lens_squareness = dice.between(0.2, 1);
  person.rim_width = dice.between(0.7, 1.6);
}

void roll_hair(Person& person, bool rugged, Dice& dice) {
  const bool fair = dice.chance(person.skin_tone > 0.68 || person.age > 0.8 ? 0.35 : 0);
  person.hair_tone = fair ? dice.between(0.36, 0.54) : dice.between(0.07, 0.22);
  person.bald = rugged && dice.chance(0.3 * person.age);
  person.hair_volume = rugged ? dice.between(6, 14) : dice.between(10, 17);
  person.hair_end = rugged ? dice.between(-2, 14) : dice.between(55, 170);
  const bool fringe = dice.chance(0.3);
  person.hairline = fringe ? dice.between(-52, -40) : dice.between(-74, -60);
  person.temples = rugged ? dice.between(0, 14) : dice.between(20, 38);
  person.parting = dice.between(-40, 40);
  person.sweep = dice.between(0, fringe ? 10 : 22);
  person.curl = dice.chance(0.25) ? dice.between(0.6, 1) : dice.between(0, 0.2);
  person.beard = rugged && dice.chance(0.3) ? dice.between(0.4, 0.9) : 0;
  person.moustache = rugged && dice.chance(0.12) ? 0.85F : person.beard;
}

}  // namespace

Person random_person(std::uint64_t seed) {
  Dice dice(seed);
  Person person{};
  const bool rugged = dice.chance(0.58);
  person.skin_tone = dice.chance(0.3) ? dice.between(0.5, 0.68) : dice.between(0.68, 0.82);
  person.age = dice.between(0, 1);
  person.clothes_tone = dice.between(0.1, 0.6);

  person.pattern = dice.below(1 << 30);
  roll_shape(person, rugged, dice);
  roll_eyes(person, rugged, dice);
  roll_hair(person, rugged, dice);
  // The backdrop is chosen to set off the hair.
  person.backdrop_tone = dice.about(person.hair_tone > 0.3 ? 0.19 : 0.32, 0.02);
  return person;
}

PhotoConditions random_conditions(const Person& person, std::uint64_t seed) {
  Dice dice(seed);
  PhotoConditions conditions{};
  conditions.yaw = dice.about(0, 0.095);
  conditions.pitch = dice.about(0, 0.04);
  conditions.roll = dice.about(0, 0.028);
  conditions.zoom = dice.about(1, 0.015);
  conditions.shift = {dice.about(0, 1.6), dice.about(0, 1.6)};
  conditions.light = Direction{dice.about(0, 0.28), dice.about(-0.45, 0.12), 1}.unit();
  conditions.exposure = dice.about(1.04, 0.03);
  conditions.backdrop_tone = dice.about(person.backdrop_tone, 0.012);
  conditions.smile = dice.chance(0.45) ? dice.between(0.5, 1) : dice.between(0.1, 0.4);
  conditions.mouth_opening = conditions.smile > 0.65 ? dice.between(3, 7) : 0;
  conditions.eye_opening = dice.chance(0.03) ? 0.3F : dice.about(1 - 0.18 * conditions.smile, 0.06);
  conditions.brow_lift = dice.about(0, 1.2);
  conditions.gaze = dice.about(-11 * conditions.yaw, 0.4);
  conditions.glasses = dice.chance(person.glasses_habit);
  return conditions;
}

}  // namespace eigenface::generator
