#include "ui/window/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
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
  const QString of_locale = QLocale::system().language() == QLocale::Chinese ? "zh_CN" : "en";
  return QSettings().value("language", of_locale).toString();
}

}  // namespace eigenface::ui
