#pragma once

#include <atomic>
#include <stop_token>
#include <string>
#include <thread>

namespace eigenface::test {

/// A web server on a free port of 127.0.0.1 that gives every request the same reply.
class LoopbackServer {
 public:
  enum class Reply {
    Whole,
    Unsized,   ///< The whole body, without saying its length first.
    CutShort,  ///< Half of the body, then the connection closes.
    Stalled,   ///< Half of the body, then silence until the client leaves.
    NotFound,
    Redirect,  ///< To the address that the body holds.
    Offline,   ///< Keeps its port, but refuses every connection.
  };

  /// Also sets `no_proxy`, so that this process and its children reach the server directly.
  explicit LoopbackServer(const std::string& body, Reply reply = Reply::Whole);
  ~LoopbackServer();
  LoopbackServer(const LoopbackServer&) = delete;
  LoopbackServer& operator=(const LoopbackServer&) = delete;

  std::string url() const;
  int requests() const { return requests_; }

 private:
  void serve(const std::stop_token& stop);

  std::string response_;
  bool stalls_;
  int listener_;
  int port_ = 0;
  std::atomic<int> requests_ = 0;
  std::jthread thread_;
};

}  // namespace eigenface::test
