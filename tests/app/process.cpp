#include "tests/app/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

#include "core/base/files.h"

namespace eigenface::test {

Process::Process(Words command, const std::filesystem::path& folder, const std::string& terminal) {
  command.insert(command.begin(), {"env", "-C", folder, "XDG_DATA_HOME=" + folder.string()});
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  const std::string out = outputs_.write("out", "");
  const std::string err = outputs_.write("err", "");
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(
      &files, STDERR_FILENO, (terminal.empty() ? err : terminal).c_str(), O_WRONLY | O_NOCTTY, 0);
  const int failure = posix_spawnp(&id_, "env", &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) throw std::system_error(failure, std::generic_category());
}

void Process::send(int signal) const { kill(id_, signal); }

Ended Process::wait() const {
  int status = 0;
  waitpid(id_, &status, 0);
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status),
          read_file(outputs_ / "out"), read_file(outputs_ / "err")};
}

}  // namespace eigenface::test
