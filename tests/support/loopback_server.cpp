#include "tests/support/loopback_server.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <string_view>
#include <system_error>

namespace eigenface::test {
namespace {

std::string http_response(const std::string& body, LoopbackServer::Reply reply) {
  using Reply = LoopbackServer::Reply;
  if (reply == Reply::NotFound) return "HTTP/1.0 404 Not Found\r\n\r\n";
  if (reply == Reply::Redirect) return "HTTP/1.0 302 Found\r\nLocation: " + body + "\r\n\r\n";
  if (reply == Reply::Unsized) return "HTTP/1.0 200 OK\r\n\r\n" + body;
  return "HTTP/1.0 200 OK\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" +
         body.substr(0, reply == Reply::Whole ? body.size() : body.size() / 2);
}

/// False when stopped before the socket is ready.
bool wait_for_socket(int socket, short event, const std::stop_token& stop) {
  pollfd watched{socket, event, 0};
  while (!stop.stop_requested()) {
    if (poll(&watched, 1, 20) > 0) return true;
  }
  return false;
}

bool receive_request(int client, const std::stop_token& stop) {
  std::string request;
  std::array<char, 1024> piece{};
  while (!request.ends_with("\r\n\r\n") && wait_for_socket(client, POLLIN, stop)) {
    const ssize_t count = recv(client, piece.data(), piece.size(), 0);
    if (count <= 0) return false;
    request.append(piece.data(), count);
  }
  return !stop.stop_requested();
}

void send_response(int client, std::string_view bytes, const std::stop_token& stop) {
  while (!bytes.empty() && wait_for_socket(client, POLLOUT, stop)) {
    const ssize_t count = send(client, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count <= 0) return;
    bytes.remove_prefix(count);
  }
}

}  // namespace

LoopbackServer::LoopbackServer(const std::string& body, Reply reply)
    : response_(http_response(body, reply)),
      stalls_(reply == Reply::Stalled),
      listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  setenv("no_proxy", "127.0.0.1", 1);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t length = sizeof address;
  if (bind(listener_, generic, length) != 0 || getsockname(listener_, generic, &length) != 0 ||
      (reply != Reply::Offline && listen(listener_, 4) != 0)) {
    throw std::system_error(errno, std::generic_category(), "loopback server");
  }
  port_ = ntohs(address.sin_port);
  if (reply == Reply::Offline) return;
  thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

LoopbackServer::~LoopbackServer() {
  thread_ = {};  // Stops and joins it while its socket is still open.
  close(listener_);
}

std::string LoopbackServer::url() const {
  return "http://127.0.0.1:" + std::to_string(port_) + "/faces.zip";
}

void LoopbackServer::serve(const std::stop_token& stop) {
  while (wait_for_socket(listener_, POLLIN, stop)) {
    const int client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC);
    if (client < 0) continue;
    if (receive_request(client, stop)) {
      ++requests_;
      send_response(client, response_, stop);
      if (stalls_) wait_for_socket(client, POLLIN, stop);
    }
    close(client);
  }
}

}  // namespace eigenface::test
