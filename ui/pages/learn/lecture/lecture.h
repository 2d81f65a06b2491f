#pragma once

#include <QImage>
#include <QStringList>
#include <optional>
#include <vector>

#include "ui/pages/learn/lesson_text.h"
#include "ui/pages/learn/parts/scene_view.h"

namespace eigenface::ui {

/// Points with a line through their mean, for a page that lets a student drag them.
struct SlideCloud : Scene {
  double angle = 0;  ///< Of the line, in degrees anticlockwise from x.
};

/// A step's words with their numbers, and what it showed. The prose has only p, b, i, ul, li and
/// `<span data-value="NAME">`, which holds a live number.
struct Slide : StepText {
  QImage picture{};                   ///< Null if there is none.
  QString notice{};                   ///< Why a step has no picture with these faces.
  std::optional<SlideCloud> cloud{};  ///< What the picture shows, if that is such a cloud.
};

/// A plan as it was played, in the window's language: all that students may have, and so never the
/// presenter's notes. It has a slide for each item of the plan.
struct Lecture {
  QString title;
  QString credit;  ///< For the faces.
  std::vector<Slide> slides{};
};

/// The lecture as a PDF file of A4 pages. A slide is never split between two. The quizzes'
/// `answers` go on a last page, and each of the presenter's `notes` under its slide.
QByteArray handout_pdf(const Lecture& lecture, bool answers, const QStringList& notes = {});

}  // namespace eigenface::ui
