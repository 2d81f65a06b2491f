#pragma once

#include <QStackedLayout>
#include <QStringList>
#include <QWidget>
#include <any>
#include <functional>
#include <optional>
#include <vector>

#include "ui/document/document.h"
#include "ui/widgets/controls.h"

namespace eigenface::ui {

/// What a page shows in place of its content: why there is nothing, and what to do next.
struct EmptyState {
  QString title;
  QString advice;
  QString action{};  ///< The text of a button, if there is one.
  std::function<void()> act{};
};

/// When a value that a page keeps through a change of language is given back to it.
enum class Kept {
  AtOnce,        ///< Right after its constructor, even if it is hidden or there is no model.
  AfterRefresh,  ///< After its first `refresh`.
  WithTheFaces,  ///< The same, unless the faces have changed since it was last shown.
};

/// One page of the window. It is refreshed only while it is visible, and catches up when shown.
class Page : public QWidget {
  Q_OBJECT

 public:
  /// `id` is the object name, and the name of the page's icon.
  Page(Document& document, const QString& id, const QString& title);

  Document& document() const { return document_; }
  QString id() const { return objectName(); }
  QString title() const { return accessibleName(); }
  /// The widget to lay the page out in. The window provides the outer margins.
  QWidget* content() const { return content_; }

  /// Offered files that are dropped or pasted on it. If it declines, the window opens a source,
  /// or makes a picture the document's outside picture.
  virtual bool take_files(const QStringList& /*paths*/) { return false; }
  /// Whether it shows the outside picture. If not, a new one leads to a page that does.
  virtual bool shows_picture() const { return false; }
  /// Whether k bears on what it shows. If not, the model bar hides k.
  virtual bool uses_k() const { return true; }
  /// A question to ask before quitting, if it holds work that is not in the document yet.
  virtual QString unfinished_work() const { return {}; }
  /// What it adds to the File menu. It owns the actions.
  virtual QList<QAction*> file_actions() { return {}; }

  /// Goes on where the page of the same class that it replaces left off.
  void take_over(const Page& earlier);

 signals:
  void page_requested(const QString& id);
  void enrolment_requested(const QString& person);
  void face_offered(const eigenface::ui::OutsidePicture& face);
  /// The same as pressing "Recognize my friends".
  void friends_requested();
  /// A line for the status bar.
  void announced(const QString& text);

 protected:
  /// A change of language builds every page anew. Call this in the constructor for whatever the
  /// user would miss: `get()` of the old page goes to `set(value)` of the new one.
  template <typename Get, typename Set>
  void keep(Kept when, Get get, Set set) {
    kept_.push_back({when, [get] { return std::any(get()); },
                     [set](const std::any& value) {
                       set(std::any_cast<const std::decay_t<decltype(get())>&>(value));
                     }});
  }
  /// The same for the standard controls with these object names, after the first `refresh`.
  void keep_controls(const QStringList& names);

  /// Brings the content up to date. The first call has every flag set. It is not called while
  /// there is an empty state; the changes wait.
  virtual void refresh(Changes changes) = 0;
  /// By default the page needs a model with at least one component.
  virtual std::optional<EmptyState> empty_state();

  void showEvent(QShowEvent* event) override;

 private:
  struct KeptValue {
    Kept when;
    std::function<std::any()> get;
    std::function<void(const std::any&)> set;
    std::any waiting{};
  };

  void catch_up(Changes changes);
  void drop_stale_values(Changes changes);

  Document& document_;
  Changes pending_ = kNewProject | Change::Opened;
  bool was_refreshed_ = false;
  std::vector<KeptValue> kept_;
  QStackedLayout* stack_ = new QStackedLayout(this);
  QWidget* content_ = new QWidget;
  QLabel* empty_title_ = named("empty_title", make_paragraph({}, TextRole::Title));
  QLabel* empty_advice_ = named("empty_advice", make_paragraph({}, TextRole::Muted));
  QPushButton* empty_button_ = make_primary_button("empty_action", {});
};

}  // namespace eigenface::ui
