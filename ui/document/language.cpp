#include "ui/document/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace eigenface::ui {

namespace {

/// Asks for the languages of texts, which may differ from the locale of numbers and dates.
QString language_of_locale() {
  for (const QString& wanted : QLocale::system().uiLanguages()) {
    const QLocale::Language language = QLocale(wanted).language();
    if (language == QLocale::Chinese) return "zh_CN";
    if (language == QLocale::English) break;
  }
  return "en";
}

}  // namespace

void install_language(const QString& code) {
  qDeleteAll(qApp->findChildren<QTranslator*>("language"));
  qApp->setProperty("language", code);
  const QString qt_folder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
  for (const QString& file :
       QStringList{qt_folder + "/qtbase_" + code, ":/translations/eigenface_" + code}) {
    auto* translator = new QTranslator(qApp);
    translator->setObjectName("language");
    if (translator->load(file)) QCoreApplication::installTranslator(translator);
  }
}

QString current_language() {
  const QString code = qApp->property("language").toString();
  return code.isEmpty() ? "en" : code;
}

QString preferred_language() {
  return QSettings().value("language", language_of_locale()).toString();
}

}  // namespace eigenface::ui
