# shellcheck shell=bash disable=SC2034
# The Debian packages that the scripts need, and how they install them.

product_packages=(
  g++ cmake ninja-build ccache pkgconf
  qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n
  libgl-dev fonts-inter fonts-wqy-microhei
  libeigen3-dev libopencv-dev opencv-data libdlib-dev libdlib-data libblas-dev liblapack-dev
  libgif-dev libheif-dev libjpeg-dev libpng-dev libtiff-dev libwebp-dev libexif-dev
  libsqlite3-dev libarchive-dev zlib1g-dev libexpat1-dev libicu-dev
  libcurl4-openssl-dev libssl-dev ca-certificates
  libmatio-dev libsvm-dev libcli11-dev nlohmann-json3-dev libfmt-dev
)
# After Debian 12, these parts of Qt and libheif have packages of their own.
plugin_packages=(qt6-svg-plugins libheif-plugin-libde265 libheif-plugin-aomdec)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev python3-numpy lld)
browser_packages=(chromium)
lint_packages=(clang-format shellcheck)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)

is_installed() {
  [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

as_root() {
  if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

stop() {
  printf '%s\n' "$@" >&2
  exit 1
}

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build lacks a library, see docs/install.md." >&2
    return
  fi
  local package missing=() without_root="Or use conda-forge, which needs no root: see docs/install.md."
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  if [[ ${#missing[@]} -eq 0 ]]; then return; fi
  echo "Installing: ${missing[*]}"
  as_root true || stop "Installing needs root. Ask an administrator for the packages above." "$without_root"
  # One unreachable list, such as an old third party's, need not hold up the others.
  as_root apt-get update -qq || true
  if [[ " ${missing[*]} " =~ \ (qt6-svg-dev|libheif-dev)\  ]]; then
    for package in "${plugin_packages[@]}"; do
      if [[ $(LC_ALL=C apt-cache policy "$package") =~ Candidate:\ [0-9] ]]; then
        echo "Installing also: $package"
        missing+=("$package")
      fi
    done
  fi
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" >/dev/null ||
    stop "apt could not install them, for the reason above. It has removed nothing." \
      "Check the network, or settle the conflict with: sudo apt install ${missing[*]}" "$without_root"
}
