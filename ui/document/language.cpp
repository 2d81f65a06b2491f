#include "ui/document/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>

namespace eigenface::ui {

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
  // The languages of texts, which may differ from the locale of numbers and dates.
  const QStringList ours = QLocale::system().uiLanguages().filter(QRegularExpression("^(en|zh)"));
  return QSettings().value("language", ours.value(0).startsWith("zh") ? "zh_CN" : "en").toString();
}

}  // namespace eigenface::ui
