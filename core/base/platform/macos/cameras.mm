#include "core/base/platform/cameras.h"

#import <AVFoundation/AVFoundation.h>

// The list that OpenCV numbers comes from a call that Apple has deprecated.
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

namespace eigenface {

std::vector<Camera> system_cameras(const std::filesystem::path& /*devices*/) {
  std::vector<Camera> cameras;
  @autoreleasepool {
    NSArray* found = [[AVCaptureDevice devicesWithMediaType:AVMediaTypeVideo]
        arrayByAddingObjectsFromArray:[AVCaptureDevice devicesWithMediaType:AVMediaTypeMuxed]];
    NSSortDescriptor* by_id = [NSSortDescriptor sortDescriptorWithKey:@"uniqueID" ascending:YES];
    for (AVCaptureDevice* device in [found sortedArrayUsingDescriptors:@[ by_id ]]) {
      cameras.push_back({static_cast<int>(cameras.size()), device.localizedName.UTF8String});
    }
  }
  return cameras;
}

bool camera_exists(int index) { return index < std::ssize(system_cameras()); }

int camera_driver() { return 1200; }  // cv::CAP_AVFOUNDATION

}  // namespace eigenface
