#pragma once

#include <cstdint>

#include "core/generator/brush.h"

namespace eigenface::generator {

/// What stays the same in every picture of a person, in the units of brush.h.
struct Person {
  float half_width, crown, chin, jaw_squareness, cheeks, ear_size, neck_width;
  float eye_x, eye_width, eye_height, eye_slant, eye_depth, iris_tone;
  float brow_height, brow_thickness, brow_arch;
  float nose_y, nose_width, nose_height;
  float mouth_y, mouth_width, lip_thickness, lip_tone;
  float skin_tone, age, moustache, beard;
  float hair_tone, hair_volume, hair_end, hairline, temples, parting, sweep, curl;
  bool bald;
  float glasses_habit, lens_height, lens_squareness, rim_width;
  float clothes_tone, backdrop_tone;
  std::uint32_t pattern;  ///< Seeds the noise in hair and skin.
};

/// What changes from one picture to the next.
struct PhotoConditions {
  float yaw, pitch, roll;  ///< In radians.
  float zoom;
  Spot shift;
  Direction light;
  float exposure, backdrop_tone;
  float smile, mouth_opening, eye_opening, brow_lift, gaze;
  bool glasses;
};

Person random_person(std::uint64_t seed);
PhotoConditions random_conditions(const Person& person, std::uint64_t seed);

}  // namespace eigenface::generator
