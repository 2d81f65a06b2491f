#include "tests/core/formats/samples.h"

#include <gif_lib.h>
#include <tiffio.h>

#include <array>
#include <limits>
#include <opencv2/imgcodecs.hpp>

#include "core/base/files.h"
#include "core/images/opencv_view.h"
#include "tests/support/scratch_folder.h"

namespace eigenface::test {
namespace {

std::string encoded_matrix(const cv::Mat& picture, const std::string& extension,
                           const std::vector<int>& options) {
  std::vector<std::uint8_t> bytes;
  cv::imencode("." + extension, picture, bytes, options);
  return {bytes.begin(), bytes.end()};
}

}  // namespace

GreyImage slope(Size size) {
  GreyImage image(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x)
      image.at(x, y) = 160 * x / size.width + 90 * y / size.height;
  }
  return image;
}

std::string encoded(const GreyImage& image, const std::string& extension,
                    const std::vector<int>& options) {
  if (extension == "gif") return encoded_gif(image);
  if (extension == "tga") {
    constexpr int kGrey = 3, kFromTheTop = 32;
    return tga_header(kGrey, image.size, 8, kFromTheTop) +
           std::string(image.pixels.begin(), image.pixels.end());
  }
  if (extension == "pgm") return encoded_matrix(view(image), extension, options);
  cv::Mat colour;
  cv::merge(std::vector(3, view(image)), colour);
  return encoded_matrix(colour, extension, options);
}

std::string encoded_colour(int red, int green, int blue, int alpha, const std::string& extension) {
  const cv::Mat picture(16, 16, alpha < 255 ? CV_8UC4 : CV_8UC3,
                        cv::Scalar(blue, green, red, alpha));
  return encoded_matrix(picture, extension, {});
}

std::string encoded_gif(const GreyImage& image, bool interlaced, int transparent) {
  const ScratchFolder folder;
  GifFileType* gif = EGifOpenFileName((folder / "gif").c_str(), false, nullptr);
  ColorMapObject* palette = GifMakeMapObject(256, nullptr);
  for (int i = 0; i < 256; ++i) {
    const auto level = static_cast<GifByteType>(i);
    palette->Colors[i] = {level, level, level};
  }
  EGifSetGifVersion(gif, true);
  EGifPutScreenDesc(gif, image.size.width, image.size.height, 8, 0, palette);
  GifFreeMapObject(palette);
  const GraphicsControlBlock control{DISPOSAL_UNSPECIFIED, false, 0, transparent};
  std::array<GifByteType, 4> block{};
  EGifGCBToExtension(&control, block.data());
  EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data());
  EGifPutImageDesc(gif, 0, 0, image.size.width, image.size.height, interlaced, nullptr);
  using Passes = std::vector<std::pair<int, int>>;
  GreyImage rows = image;
  for (const auto& [first, step] :
       interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int y = first; y < image.size.height; y += step)
      EGifPutLine(gif, &rows.at(0, y), image.size.width);
  }
  EGifCloseFile(gif, nullptr);
  return read_file(folder / "gif");
}

std::string encoded_tiff(const GreyImage& image, int orientation, std::uint8_t alpha) {
  const ScratchFolder folder;
  TIFF* tiff = TIFFOpen((folder / "tiff").c_str(), "w");
  const std::uint16_t extra = EXTRASAMPLE_UNASSALPHA;
  TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, image.size.width);
  TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, image.size.height);
  TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
  TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 2);
  TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &extra);
  TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
  TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
  TIFFSetField(tiff, TIFFTAG_ORIENTATION, orientation);
  for (int y = 0; y < image.size.height; ++y) {
    std::vector<std::uint8_t> row;
    for (int x = 0; x < image.size.width; ++x) row.insert(row.end(), {image.at(x, y), alpha});
    TIFFWriteScanline(tiff, row.data(), y, 0);
  }
  TIFFClose(tiff);
  return read_file(folder / "tiff");
}

std::string tga_header(int type, Size size, int bits, int flags, int colours) {
  return little_endian(colours > 0 ? 256 : 0, 2) + little_endian(type, 3) +
         little_endian(colours, 2) + little_endian(colours > 0 ? 24 : 0, 5) +
         little_endian(size.width, 2) + little_endian(size.height, 2) + little_endian(bits, 1) +
         little_endian(flags, 1);
}

std::string little_endian(std::uint64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

double mean_difference(const GreyImage& a, const GreyImage& b) {
  if (a.size != b.size) return std::numeric_limits<double>::infinity();
  return cv::norm(view(a), view(b), cv::NORM_L1) / a.size.area();
}

}  // namespace eigenface::test
