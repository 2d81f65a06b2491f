#include "ui/share/web_page.h"

#include <webp/encode.h>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <algorithm>

#include "ui/pages/learn/parts/formula.h"

namespace eigenface::ui {

namespace {

QString page_part(const QString& name) {
  QFile file(":/web/page/" + name);
  return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QString();
}

/// The modules as one, each after those that it imports.
QString page_script() {
  QString script;
  for (const QString name : {"lab", "pca", "elements", "basis", "curve", "light", "own_face",
                             "rebuilding", "cloud", "lecture", "main"}) {
    script += page_part(name + ".js") + '\n';
  }
  return script.remove(QRegularExpression("^import [^;]*;\n", QRegularExpression::MultilineOption));
}

/// As WebP, in which a whole lecture's pictures take less room than the faces.
QString picture_url(const QImage& picture) {
  constexpr int kWidest = 1000;
  constexpr float kQuality = 55;
  if (picture.isNull()) return {};
  const QImage rgba =
      picture.scaledToWidth(std::min(picture.width(), kWidest), Qt::SmoothTransformation)
          .convertToFormat(QImage::Format_RGBA8888);
  std::uint8_t* bytes = nullptr;
  const std::size_t size = WebPEncodeRGBA(rgba.constBits(), rgba.width(), rgba.height(),
                                          static_cast<int>(rgba.bytesPerLine()), kQuality, &bytes);
  const QByteArray webp = QByteArrayView(bytes, static_cast<qsizetype>(size)).toByteArray();
  WebPFree(bytes);
  return "data:image/webp;base64," + webp.toBase64();
}

QJsonObject cloud_json(const SlideCloud& cloud) {
  QJsonArray points;
  for (const Vector point : cloud.points) points << QJsonArray{point.x, point.y};
  const QRectF& frame = cloud.frame;
  return {{"points", points},
          {"angle", cloud.angle},
          {"frame", QJsonArray{frame.x(), frame.y(), frame.width(), frame.height()}},
          {"axes", QJsonArray::fromStringList(cloud.axes)}};
}

QJsonObject quiz_json(const Question& quiz) {
  QJsonArray choices;
  for (const auto& [text, explanation, right] : quiz.choices)
    choices << QJsonObject{{"text", text}, {"explanation", explanation}, {"right", right}};
  return {{"text", quiz.text}, {"choices", choices}};
}

QJsonObject slide_json(const Slide& slide) {
  QJsonObject json{{"section", slide.section},
                   {"title", slide.title},
                   {"html", slide.prose},
                   {"mathml", slide.formula.isEmpty() ? QString() : formula_mathml(slide.formula)},
                   {"picture", slide.cloud ? QString() : picture_url(slide.picture)},
                   {"notice", slide.notice}};
  if (slide.quiz) json["quiz"] = quiz_json(*slide.quiz);
  if (slide.cloud) json["cloud"] = cloud_json(*slide.cloud);
  return json;
}

}  // namespace

std::string WebPage::html(const Project& project, const Lecture& lecture, const FaceFinder& finder,
                          const Job& job) {
  QJsonObject lab = lab_numbers(project, finder, job);
  QJsonArray slides;
  for (const Slide& slide : lecture.slides) {
    job.throw_if_stopped();
    slides << slide_json(slide);
  }
  lab["slides"] = slides;

  QMap<QString, QString> parts = words(project, lecture);
  QJsonObject script_words;
  for (auto [name, text] : parts.asKeyValueRange()) {
    script_words[name] = text;
    text = text.toHtmlEscaped();
  }
  lab["words"] = script_words;
  parts["style"] = page_part("page.css");
  parts["script"] = page_script();
  // So that no name can end the element that holds the data.
  parts["lab"] = QJsonDocument(lab).toJson(QJsonDocument::Compact).replace('<', "\\u003c");

  // Every second piece names a part. What is put in is never searched again.
  QStringList pieces = page_part("page.html").split(QRegularExpression(R"(\{\{|\}\})"));
  for (qsizetype i = 1; i < pieces.size(); i += 2) pieces[i] = parts.value(pieces[i]);
  return pieces.join(QString()).toStdString();
}

QString WebPage::shown_name(const std::string& person) {
  return person.empty() ? tr("(pictures without a name)") : QString::fromStdString(person);
}

}  // namespace eigenface::ui
