# shellcheck shell=bash disable=SC2034
# The Debian packages that the scripts need, and how they install them.

product_packages=(
  g++ cmake ninja-build ccache pkg-config
  qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n
  libgl-dev fonts-inter fonts-wqy-microhei
  libeigen3-dev libopencv-dev opencv-data libdlib-dev libdlib-data libblas-dev liblapack-dev
  libgif-dev libheif-dev libjpeg-dev libpng-dev libtiff-dev libwebp-dev libexif-dev
  libsqlite3-dev libarchive-dev zlib1g-dev libexpat1-dev libicu-dev
  libcurl4-openssl-dev libssl-dev ca-certificates
  libmatio-dev libsvm-dev libcli11-dev nlohmann-json3-dev libfmt-dev
)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev python3-numpy lld)

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu: see docs/install.md for the packages to install." >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  if [[ ${#missing[@]} -eq 0 ]]; then return; fi
  if [[ $EUID -ne 0 ]]; then as_root=(sudo); fi
  echo "Installing: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" >/dev/null
}
