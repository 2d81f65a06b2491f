#include "core/sources/download.h"

#include <curl/curl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <array>
#include <memory>
#include <optional>

#include "core/base/error.h"
#include "core/base/files.h"

namespace eigenface {
namespace {

/// One request, advanced in short steps so that it can be cancelled while the network is silent.
class Transfer {
 public:
  explicit Transfer(const Download& download) : most_bytes_(download.bytes) {
    CURL* request = request_.get();
    curl_easy_setopt(request, CURLOPT_URL, download.url.c_str());
    curl_easy_setopt(request, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(request, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(request, CURLOPT_MAXREDIRS, 5L);
    curl_easy_setopt(request, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(request, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(request, CURLOPT_CONNECTTIMEOUT, 15L);
    curl_easy_setopt(request, CURLOPT_LOW_SPEED_LIMIT, 100L);
    curl_easy_setopt(request, CURLOPT_LOW_SPEED_TIME, 30L);
    curl_easy_setopt(request, CURLOPT_USERAGENT, "eigenface-lab");
    curl_easy_setopt(request, CURLOPT_WRITEFUNCTION, &Transfer::receive);
    curl_easy_setopt(request, CURLOPT_WRITEDATA, this);
    curl_multi_add_handle(driver_.get(), request);
  }
  ~Transfer() { curl_multi_remove_handle(driver_.get(), request_.get()); }

  /// Waits a moment for more bytes. Gives the outcome once the transfer has ended.
  std::optional<CURLcode> step() {
    int count = 0;
    curl_multi_poll(driver_.get(), nullptr, 0, 50, nullptr);
    if (curl_multi_perform(driver_.get(), &count) != CURLM_OK) return CURLE_FAILED_INIT;
    if (count > 0) return std::nullopt;
    const CURLMsg* ending = curl_multi_info_read(driver_.get(), &count);
    return ending ? ending->data.result : CURLE_FAILED_INIT;
  }

  const std::string& bytes() const { return bytes_; }

  long http_status() const {
    long status = 0;
    curl_easy_getinfo(request_.get(), CURLINFO_RESPONSE_CODE, &status);
    return status;
  }

 private:
  static std::size_t receive(char* data, std::size_t, std::size_t count, void* self) {
    auto& transfer = *static_cast<Transfer*>(self);
    if (transfer.bytes_.size() + count > transfer.most_bytes_) return 0;
    transfer.bytes_.append(data, count);
    return count;
  }

  std::uintmax_t most_bytes_;
  std::string bytes_;
  std::unique_ptr<CURL, void (*)(CURL*)> request_{curl_easy_init(), curl_easy_cleanup};
  std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> driver_{curl_multi_init(), curl_multi_cleanup};
};

Message transfer_fault(CURLcode outcome, long http_status) {
  const std::string detail = curl_easy_strerror(outcome);
  switch (outcome) {
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
    case CURLE_OPERATION_TIMEDOUT:
      return Message::tr("The server cannot be reached, so you may be offline ({0}).").with(detail);
    case CURLE_HTTP_RETURNED_ERROR:
      return Message::tr("The server answered with error {0}.").with(http_status);
    case CURLE_WRITE_ERROR:
      return Message::tr("The server sent a larger file than the archive, so it was not kept.");
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_URL_MALFORMAT:
      return Message::tr("It is not an http or https address.");
    default:
      return Message::tr("The download failed ({0}).").with(detail);
  }
}

}  // namespace

Download att_download() {
  return {"https://www.cl.cam.ac.uk/research/dtg/attarchive/pub/data/att_faces.zip", 3'769'022,
          "509d763bd2276aa054d260d7f1000e8be212738134f2f83d8ff13bc2adf1c8ec",
          "The Database of Faces, AT&T Laboratories Cambridge (Samaria and Harter, 1994)",
          user_data_folder() / "att_faces.zip"};
}

std::string sha256_of(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

void fetch(const Download& download, const Job& job) {
  const Message stage = Message::tr("Downloading");
  const Message remedy =
      Message::tr("Get a copy of {0} another way and open it like any zip, or save it as {1}.")
          .with(download.destination.filename().string(), download.destination.string());
  Transfer transfer(download);
  std::optional<CURLcode> outcome;
  while (!outcome) {
    job.report(stage, static_cast<double>(transfer.bytes().size()) / download.bytes);
    outcome = transfer.step();
  }
  if (outcome != CURLE_OK) {
    throw Error(ErrorKind::Network, download.url, transfer_fault(*outcome, transfer.http_status()),
                remedy);
  }
  if (sha256_of(transfer.bytes()) != download.sha256) {
    throw Error(ErrorKind::Damaged, download.url,
                Message::tr("The file's checksum is not the archive's, so it was not kept."),
                remedy);
  }
  job.report(stage, 1);
  std::error_code reported_by_write_file;
  std::filesystem::create_directories(download.destination.parent_path(), reported_by_write_file);
  write_file(download.destination, transfer.bytes());
}

}  // namespace eigenface
