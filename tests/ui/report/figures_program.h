#pragma once

#include <gmock/gmock.h>

#include "core/generator/generator.h"
#include "core/images/codec.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_data.h"
#include "tests/ui/report/shell.h"

namespace eigenface::test {

/// Runs `eigenface-lab` in a fresh folder.
class InFiguresFolder {
 protected:
  /// Writes `faces/`, and a list of them that gives each person the name in `people`.
  void write_faces(const std::vector<std::string>& people, int images,
                   const std::string& list = "list.csv") {
    const FaceSet faces = generate_faces({static_cast<int>(people.size()), images, {23, 28}});
    std::string lines;
    for (int i = 0; i < faces.size(); ++i) {
      scratch.write("faces/" + faces.images[i].name, encode_png(*faces.images[i].original));
      lines += "faces/" + faces.images[i].name + ";" + people[i / images] + "\n";
    }
    scratch.write(list, lines);
  }
  ShellRun run(const QString& arguments) const { return run_in_process(arguments, scratch.path()); }
  std::string read(const std::string& name) const { return read_file(scratch / name); }
  bool has(const std::string& name) const { return std::filesystem::exists(scratch / name); }

  /// The rows of a plain CSV file, without its header.
  std::vector<QStringList> table(const std::string& name) const {
    std::vector<QStringList> rows;
    for (const QString& line : QString::fromStdString(read(name)).trimmed().split('\n').mid(1))
      rows.push_back(line.split(','));
    return rows;
  }

  /// One column of the numbers of a figure that is made to order.
  std::vector<std::string> column(const QString& arguments, int index) const {
    std::filesystem::remove(scratch / "numbers.csv");
    const ShellRun ended = run(arguments + " -o numbers.csv");
    EXPECT_EQ(ended.code, 0) << ended.err;
    std::vector<std::string> cells;
    for (const QStringList& row : table("numbers.csv"))
      cells.push_back(row.value(index).toStdString());
    return cells;
  }

  ScratchFolder scratch;
};

class FiguresProgram : public testing::Test, protected InFiguresFolder {};
class FiguresProgramOnRealData : public WithTestData, protected InFiguresFolder {};

}  // namespace eigenface::test
