<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>eigenface::Message</name>
    <message>
        <source>It cannot be read ({0}).</source>
        <translation>无法读取（{0}）。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>a colour is not in its palette</source>
        <translation>有颜色不在调色板中</translation>
    </message>
    <message>
        <source>something else stands where a number should</source>
        <translation>本应是数字的位置出现了其他内容</translation>
    </message>
    <message>
        <source>Its line ends were converted as if it were text, which has shifted the pixels.</source>
        <translation>它被当作文本转换了换行符，导致像素错位。</translation>
    </message>
    <message>
        <source>Git on Windows does this. Get the original archive, or clone again with core.autocrlf=false.</source>
        <translation>Windows 上的 Git 会这样做。请获取原始压缩包，或设置 core.autocrlf=false 后重新克隆。</translation>
    </message>
    <message>
        <source>A person needs a name.</source>
        <translation>姓名不能为空。</translation>
    </message>
    <message>
        <source>Its symbolic links form a loop.</source>
        <translation>其符号链接构成了循环。</translation>
    </message>
    <message>
        <source>At most {0} faces, with {1} pixels in all, can be generated at once.</source>
        <translation>一次最多生成 {0} 张人脸，总计不超过 {1} 个像素。</translation>
    </message>
    <message>
        <source>Ask for fewer or smaller faces.</source>
        <translation>请减少人脸数量或缩小尺寸。</translation>
    </message>
    <message>
        <source>It is a workbook or a zip, not text.</source>
        <translation>这是工作簿或 zip，不是文本。</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>It cannot be written ({0}).</source>
        <translation>无法写入（{0}）。</translation>
    </message>
    <message>
        <source>Check that the folder exists, is writable and has room.</source>
        <translation>请确认文件夹存在、可写且空间充足。</translation>
    </message>
    <message>
        <source>No face was found in any training image.</source>
        <translation>所有训练图像中都未检测到人脸。</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>正在测试</translation>
    </message>
    <message>
        <source>The number of repeats must be from 1 to {0}.</source>
        <translation>重复次数必须在 1 到 {0} 之间。</translation>
    </message>
    <message>
        <source>The images have no names, so there is no right answer to score.</source>
        <translation>这些图像没有姓名，因此没有可供评分的正确答案。</translation>
    </message>
    <message>
        <source>Give each person a folder of their own.</source>
        <translation>请为每个人单独建一个文件夹。</translation>
    </message>
    <message>
        <source>{0} trainings on {1} images are too many.</source>
        <translation>在 {1} 张图像上训练 {0} 次，次数过多。</translation>
    </message>
    <message>
        <source>Use kfold:10, or fewer repeats.</source>
        <translation>请使用 kfold:10，或减少重复次数。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a protocol.</source>
        <translation>“{0}”不是有效的评估协议。</translation>
    </message>
    <message>
        <source>{0} leaves no image to test on.</source>
        <translation>按 {0} 划分后没有测试图像。</translation>
    </message>
    <message>
        <source>{0} leaves no image to train on.</source>
        <translation>按 {0} 划分后没有训练图像。</translation>
    </message>
    <message>
        <source>Choose another protocol, or add images of each person.</source>
        <translation>请选择其他评估协议，或为每个人添加图像。</translation>
    </message>
    <message>
        <source>Test images that are identical to a training image, which flatters the score: {0}, such as {1} and {2}.</source>
        <translation>有 {0} 张测试图像与训练图像完全相同，会使得分虚高，例如 {1} 和 {2}。</translation>
    </message>
    <message>
        <source>Test images with no face found, counted as wrong: {0}.</source>
        <translation>有 {0} 张测试图像未检测到人脸，计为错误。</translation>
    </message>
    <message>
        <source>Test images of people with no training image, counted as wrong: {0}.</source>
        <translation>有 {0} 张测试图像的本人没有训练图像，计为错误。</translation>
    </message>
    <message>
        <source>Images with no name, left out: {0}.</source>
        <translation>有 {0} 张图像没有姓名，已略去。</translation>
    </message>
    <message>
        <source>OpenCV&apos;s face detector is missing.</source>
        <translation>缺少 OpenCV 的人脸检测器。</translation>
    </message>
    <message>
        <source>Install the package opencv-data.</source>
        <translation>请安装软件包 opencv-data。</translation>
    </message>
    <message>
        <source>This is not dlib&apos;s 68-point face model.</source>
        <translation>这不是 dlib 的 68 点人脸模型。</translation>
    </message>
    <message>
        <source>Install the package libdlib-data, or correct EIGENFACE_LANDMARKS.</source>
        <translation>请安装软件包 libdlib-data，或更正 EIGENFACE_LANDMARKS。</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>文件头无效</translation>
    </message>
    <message>
        <source>its pixels cannot be unpacked</source>
        <translation>像素数据无法解压</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>It is a PDF document, not a picture.</source>
        <translation>这是 PDF 文档，不是图片。</translation>
    </message>
    <message>
        <source>It is a video, not a picture.</source>
        <translation>这是视频，不是图片。</translation>
    </message>
    <message>
        <source>It is a Git LFS pointer, not the picture itself.</source>
        <translation>这是 Git LFS 指针，不是图片本身。</translation>
    </message>
    <message>
        <source>Run “git lfs pull”.</source>
        <translation>请运行“git lfs pull”。</translation>
    </message>
    <message>
        <source>It is a web page (HTML), not a picture.</source>
        <translation>这是网页（HTML），不是图片。</translation>
    </message>
    <message>
        <source>If it was downloaded, download it again.</source>
        <translation>如果是下载得到的，请重新下载。</translation>
    </message>
    <message>
        <source>It is not a picture.</source>
        <translation>这不是图片。</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>内存不足，无法读取。</translation>
    </message>
    <message>
        <source>Use fewer or smaller pictures.</source>
        <translation>请减少图片数量或缩小图片。</translation>
    </message>
    <message>
        <source>The file is larger than {0} MiB, the limit for a picture.</source>
        <translation>文件超过了图片的大小上限 {0} MiB。</translation>
    </message>
    <message>
        <source>Save a smaller copy.</source>
        <translation>请另存一份较小的副本。</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>图片不完整。</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>请重新复制或下载。</translation>
    </message>
    <message>
        <source>The picture is damaged ({0}).</source>
        <translation>图片已损坏（{0}）。</translation>
    </message>
    <message>
        <source>This kind of picture cannot be read ({0}).</source>
        <translation>无法读取这类图片（{0}）。</translation>
    </message>
    <message>
        <source>Save it as PNG or JPEG.</source>
        <translation>请另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>it has no width or no height</source>
        <translation>宽度或高度为零</translation>
    </message>
    <message>
        <source>The picture has {0}x{1} pixels; the limit is {2} million, and {3} on a side.</source>
        <translation>图片为 {0}x{1} 像素；上限为 {2} 百万像素，且边长不超过 {3}。</translation>
    </message>
    <message>
        <source>it has no frame</source>
        <translation>没有任何帧</translation>
    </message>
    <message>
        <source>a pixel is above the header&apos;s maximum</source>
        <translation>有像素值超过了文件头中的最大值</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size.</source>
        <translation>“{0}”不是有效的尺寸。</translation>
    </message>
    <message>
        <source>Give a width and a height from 1 to {0}, as in 92x112.</source>
        <translation>请给出 1 到 {0} 之间的宽和高，例如 92x112。</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>正在检测人脸</translation>
    </message>
    <message>
        <source>This photo is too narrow or too wide to search at this face height.</source>
        <translation>这张照片过窄或过宽，无法按此人脸高度搜索。</translation>
    </message>
    <message>
        <source>Choose a smaller face height, or crop the photo.</source>
        <translation>请减小人脸高度，或裁剪照片。</translation>
    </message>
    <message>
        <source>This lesson needs two named people, with two or more images each.</source>
        <translation>本课需要两个有姓名的人，每人至少两张图像。</translation>
    </message>
    <message>
        <source>Open a set with a folder for each person, or name the faces on the Faces page.</source>
        <translation>请打开每人一个文件夹的数据集，或在“人脸”页为人脸命名。</translation>
    </message>
    <message>
        <source>This lesson needs at least two different faces.</source>
        <translation>本课至少需要两张不同的人脸。</translation>
    </message>
    <message>
        <source>Open a set of faces, or add some on the Faces page.</source>
        <translation>请打开一个人脸数据集，或在“人脸”页添加人脸。</translation>
    </message>
    <message>
        <source>No camera was found.</source>
        <translation>未找到摄像头。</translation>
    </message>
    <message>
        <source>There is no camera {0}.</source>
        <translation>摄像头 {0} 不存在。</translation>
    </message>
    <message>
        <source>Plug one in, or use photos or a video file.</source>
        <translation>请接入摄像头，或改用照片或视频文件。</translation>
    </message>
    <message>
        <source>The camera could not be opened.</source>
        <translation>无法打开摄像头。</translation>
    </message>
    <message>
        <source>Close any other program that uses it, and check that you may use it.</source>
        <translation>请关闭其他正在使用它的程序，并确认你有使用权限。</translation>
    </message>
    <message>
        <source>This is not a video that can be read.</source>
        <translation>这不是可以读取的视频。</translation>
    </message>
    <message>
        <source>Try an MP4, WebM or AVI file.</source>
        <translation>请尝试 MP4、WebM 或 AVI 文件。</translation>
    </message>
    <message>
        <source>The camera has stopped sending pictures.</source>
        <translation>摄像头已停止传送画面。</translation>
    </message>
    <message>
        <source>Check that it is still plugged in, and start it again.</source>
        <translation>请确认它仍然连接着，然后重新启动。</translation>
    </message>
    <message>
        <source>The camera sends no picture.</source>
        <translation>摄像头没有画面。</translation>
    </message>
    <message>
        <source>Close any other program that uses it, or choose another camera.</source>
        <translation>请关闭其他正在使用它的程序，或选择其他摄像头。</translation>
    </message>
    <message>
        <source>It is too dark. Uncover the camera, or turn on a light.</source>
        <translation>光线太暗。请移开镜头前的遮挡物，或打开灯。</translation>
    </message>
    <message>
        <source>One person at a time, please.</source>
        <translation>每次只能有一个人。</translation>
    </message>
    <message>
        <source>Come closer.</source>
        <translation>请靠近一些。</translation>
    </message>
    <message>
        <source>Look straight at the camera.</source>
        <translation>请正视摄像头。</translation>
    </message>
    <message>
        <source>Turn your head a little to the left.</source>
        <translation>请把头稍向左转。</translation>
    </message>
    <message>
        <source>Turn your head a little to the right.</source>
        <translation>请把头稍向右转。</translation>
    </message>
    <message>
        <source>Raise or lower your chin a little.</source>
        <translation>请稍稍抬头或低头。</translation>
    </message>
    <message>
        <source>Smile, or say something.</source>
        <translation>请微笑，或说句话。</translation>
    </message>
    <message>
        <source>The picture is blurred. Move more slowly.</source>
        <translation>画面模糊。请放慢动作。</translation>
    </message>
    <message>
        <source>There is no such video file.</source>
        <translation>视频文件不存在。</translation>
    </message>
    <message>
        <source>Give a camera&apos;s number, from 0 to 99, or a file on this computer.</source>
        <translation>请给出摄像头编号（0 到 99），或本机上的文件。</translation>
    </message>
    <message>
        <source>Projecting the images</source>
        <translation>正在投影图像</translation>
    </message>
    <message>
        <source>EIGENFACE_KERNEL is &quot;{0}&quot;, which names no kernel.</source>
        <translation>EIGENFACE_KERNEL 的值“{0}”不是任何计算内核的名称。</translation>
    </message>
    <message>
        <source>Making the eigenfaces</source>
        <translation>正在生成特征脸</translation>
    </message>
    <message>
        <source>Comparing the images</source>
        <translation>正在比较图像</translation>
    </message>
    <message>
        <source>Training on {0} images of {1} pixels needs {2} MB of memory, and {3} MB is free.</source>
        <translation>用 {0} 张 {1} 像素的图像训练需要 {2} MB 内存，而可用内存只有 {3} MB。</translation>
    </message>
    <message>
        <source>Use fewer images, or smaller ones: --size {0}x{0} would fit.</source>
        <translation>请减少图像数量或缩小图像：使用 --size {0}x{0} 即可容纳。</translation>
    </message>
    <message>
        <source>Finding the eigenvectors</source>
        <translation>正在求特征向量</translation>
    </message>
    <message>
        <source>The values are so large that their variance cannot be computed.</source>
        <translation>数值过大，无法计算方差。</translation>
    </message>
    <message>
        <source>Use a larger unit.</source>
        <translation>请改用更大的单位。</translation>
    </message>
    <message>
        <source>PCA needs at least two rows of numbers.</source>
        <translation>PCA 至少需要两行数值。</translation>
    </message>
    <message>
        <source>No face was found in the pictures of {0}.</source>
        <translation>在 {0} 的图片中未检测到人脸。</translation>
    </message>
    <message>
        <source>Use pictures that show the face from the front.</source>
        <translation>请使用正面的人脸图片。</translation>
    </message>
    <message>
        <source>Nobody called {0} is enrolled.</source>
        <translation>没有录入过名为 {0} 的人。</translation>
    </message>
    <message>
        <source>The imported basis cannot be retrained, so it keeps the share that {0} had in it.</source>
        <translation>导入的基无法重新训练，因此其中仍保留着 {0} 的贡献。</translation>
    </message>
    <message>
        <source>OpenCV&apos;s EigenFaceRecognizer cannot express {0}: it only compares plain pixels by Euclidean distance. Train with the textbook preset, or export npz.</source>
        <translation>OpenCV 的 EigenFaceRecognizer 无法表达 {0}：它只能按欧氏距离比较原始像素。请用“教科书”预设训练，或导出 npz。</translation>
    </message>
    <message>
        <source>An OpenCV model needs at least one component and one named person.</source>
        <translation>OpenCV 模型至少需要一个主成分和一个有姓名的人。</translation>
    </message>
    <message>
        <source>Writing pictures</source>
        <translation>正在写入图片</translation>
    </message>
    <message>
        <source>The project has no trained model to export.</source>
        <translation>项目中没有可导出的已训练模型。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>It is not a whole model saved by OpenCV&apos;s EigenFaceRecognizer.</source>
        <translation>这不是由 OpenCV 的 EigenFaceRecognizer 保存的完整模型。</translation>
    </message>
    <message>
        <source>Only eigenface models in YAML or XML can be imported, not Fisher or LBPH.</source>
        <translation>只能导入 YAML 或 XML 格式的特征脸模型，不支持 Fisher 或 LBPH。</translation>
    </message>
    <message>
        <source>Its faces have {0} pixels, but the size {1} has {2}.</source>
        <translation>其人脸有 {0} 个像素，而尺寸 {1} 有 {2} 个。</translation>
    </message>
    <message>
        <source>Give the size of the images that it was trained on.</source>
        <translation>请给出其训练图像的尺寸。</translation>
    </message>
    <message>
        <source>Sizes that fit: {0}.</source>
        <translation>相符的尺寸：{0}。</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>正在读取模型</translation>
    </message>
    <message>
        <source>The model&apos;s own threshold of {0} is kept.</source>
        <translation>已保留模型自带的阈值 {0}。</translation>
    </message>
    <message>
        <source>OpenCV does not save the total variance, so shares are of these {0} components alone.</source>
        <translation>OpenCV 不保存总方差，因此方差占比仅相对于这 {0} 个主成分计算。</translation>
    </message>
    <message>
        <source>It is an input, so it is not replaced.</source>
        <translation>它是输入文件，因此未替换。</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>请为输出另选一个名称。</translation>
    </message>
    <message>
        <source>No folder can be made there ({0}).</source>
        <translation>无法在该位置创建文件夹（{0}）。</translation>
    </message>
    <message>
        <source>Another program is still saving it.</source>
        <translation>另一个程序仍在保存它。</translation>
    </message>
    <message>
        <source>Try again when that has finished.</source>
        <translation>请等保存完成后重试。</translation>
    </message>
    <message>
        <source>It is not an Eigenface Lab project.</source>
        <translation>这不是 Eigenface Lab 项目。</translation>
    </message>
    <message>
        <source>Choose another file; this one is left as it is.</source>
        <translation>请选择其他文件；此文件未作改动。</translation>
    </message>
    <message>
        <source>A newer Eigenface Lab saved it, in format {0}; this one reads {1}.</source>
        <translation>它由较新的 Eigenface Lab 以格式 {0} 保存；当前版本只能读取格式 {1}。</translation>
    </message>
    <message>
        <source>Update Eigenface Lab to open it.</source>
        <translation>请更新 Eigenface Lab 后再打开。</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>The project is damaged ({0}).</source>
        <translation>项目已损坏（{0}）。</translation>
    </message>
    <message>
        <source>Restore it from a copy, or train a new one under another name.</source>
        <translation>请从副本恢复，或换个名称重新训练一个项目。</translation>
    </message>
    <message>
        <source>The project cannot be saved ({0}), so nothing was changed.</source>
        <translation>无法保存项目（{0}），因此未作任何更改。</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>正在保存项目</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>The model is out of date ({0}), so nothing was saved.</source>
        <translation>模型已过时（{0}），因此未保存。</translation>
    </message>
    <message>
        <source>Train again, then save.</source>
        <translation>请重新训练后再保存。</translation>
    </message>
    <message>
        <source>Another program changed it meanwhile, so nothing was saved.</source>
        <translation>其间另一个程序修改了它，因此未保存。</translation>
    </message>
    <message>
        <source>Open it again, or save under another name.</source>
        <translation>请重新打开，或换个名称保存。</translation>
    </message>
    <message>
        <source>An imported model cannot be retrained without some of its images.</source>
        <translation>导入的模型无法在去掉部分图像后重新训练。</translation>
    </message>
    <message>
        <source>{0} is a duplicate of {1}, already enrolled as {2}.</source>
        <translation>{0} 与 {1} 重复，后者已录入为 {2}。</translation>
    </message>
    <message>
        <source>{0} looks like {1}, who is already enrolled, in {2} of {3} pictures.</source>
        <translation>在 {3} 张图片中，有 {2} 张的 {0} 看起来像已录入的 {1}。</translation>
    </message>
    <message>
        <source>Of {0} recipes, auto chose {1}, which named {2}% of the training images in cross-validation.</source>
        <translation>“自动”从 {0} 种方案中选择了 {1}，它在交叉验证中正确识别了 {2}% 的训练图像。</translation>
    </message>
    <message>
        <source>Cross-validation needs two people with two images each, so auto uses the {0} preset.</source>
        <translation>交叉验证需要两个人且每人两张图像，因此“自动”改用 {0} 预设。</translation>
    </message>
    <message>
        <source>Trying recipes</source>
        <translation>正在尝试各种方案</translation>
    </message>
    <message>
        <source>Setting thresholds</source>
        <translation>正在设定阈值</translation>
    </message>
    <message>
        <source>The images come in {0} sizes. Each was scaled to cover {1} and cropped about its centre.</source>
        <translation>这些图像有 {0} 种尺寸。每张都已缩放至铺满 {1}，并居中裁剪。</translation>
    </message>
    <message>
        <source>Fisherfaces need at least two people to tell apart, so eigenfaces are used.</source>
        <translation>Fisher 脸至少需要两个人才能区分，因此改用特征脸。</translation>
    </message>
    <message>
        <source>Fisherfaces learn how a person&apos;s images vary, and everyone has only one, so eigenfaces are used.</source>
        <translation>Fisher 脸要学习同一个人的图像如何变化，而每人只有一张图像，因此改用特征脸。</translation>
    </message>
    <message>
        <source>These images have only {0} components, so {1} are dropped, not {2}.</source>
        <translation>这些图像只有 {0} 个主成分，因此舍弃 {1} 个，而不是 {2} 个。</translation>
    </message>
    <message>
        <source>The images do not vary, so there is a mean face but no eigenface.</source>
        <translation>这些图像没有差异，因此只有平均脸，没有特征脸。</translation>
    </message>
    <message>
        <source>{0} components were asked for, but the rank of these images is {1}, so {2} are used.</source>
        <translation>要求 {0} 个主成分，但这些图像的秩为 {1}，因此使用 {2} 个。</translation>
    </message>
    <message>
        <source>Preparing faces</source>
        <translation>正在预处理人脸</translation>
    </message>
    <message>
        <source>This is not a face: the picture is blank.</source>
        <translation>这不是人脸：图片是空白的。</translation>
    </message>
    <message>
        <source>This is not a face: it lies {0} from face space, and faces lie within {1}.</source>
        <translation>这不是人脸：它到人脸空间的距离为 {0}，而人脸应在 {1} 以内。</translation>
    </message>
    <message>
        <source>This is a face, but nobody is enrolled yet.</source>
        <translation>这是人脸，但还没有录入任何人。</translation>
    </message>
    <message>
        <source>This is a face, but the nearest image has no name. To recognise people, give each a folder of their own, or name their images.</source>
        <translation>这是人脸，但最近的图像没有姓名。要识别身份，请为每个人单独建一个文件夹，或为其图像命名。</translation>
    </message>
    <message>
        <source>No face was found in this picture.</source>
        <translation>这张图片中未检测到人脸。</translation>
    </message>
    <message>
        <source>{0} shows {1} faces. The largest, favouring the centre, was taken.</source>
        <translation>{0} 中有 {1} 张人脸。已选用最大的一张（靠近中心者优先）。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not one of {1}.</source>
        <translation>“{0}”不是以下选项之一：{1}。</translation>
    </message>
    <message>
        <source>Give either the number of components or the share of variance, not both.</source>
        <translation>主成分个数和方差占比只能指定其中一个。</translation>
    </message>
    <message>
        <source>The number of components must be at least 1.</source>
        <translation>主成分个数必须至少为 1。</translation>
    </message>
    <message>
        <source>The share of variance must be above 0 and at most 1, such as 0.95.</source>
        <translation>方差占比必须大于 0 且不超过 1，例如 0.95。</translation>
    </message>
    <message>
        <source>The number of dropped components cannot be negative.</source>
        <translation>舍弃的主成分个数不能为负。</translation>
    </message>
    <message>
        <source>The false-accept rate must lie between 0 and 1, such as 0.02.</source>
        <translation>误识率必须在 0 和 1 之间，例如 0.02。</translation>
    </message>
    <message>
        <source>This is not a face: the eigenfaces do not rebuild its features, and the face detector finds none.</source>
        <translation>这不是人脸：特征脸无法重建它的特征，人脸检测器也没有找到人脸。</translation>
    </message>
    <message>
        <source>On pictures like these, expect about {0}% of strangers to be given a name, and {1}% of enrolled people to be named rightly.</source>
        <translation>对于这类图片，预计约 {0}% 的陌生人会被误认，{1}% 的已录入者能被正确识别。</translation>
    </message>
    <message>
        <source>Expect about {0}% of strangers to be given a name. There are too few images of each person to estimate how often they are recognised.</source>
        <translation>预计约 {0}% 的陌生人会被误认。每人的图像太少，无法估计已录入者的识别率。</translation>
    </message>
    <message>
        <source>There are too few people to estimate how often a stranger is given a name. On pictures like these, expect about {0}% of enrolled people to be named.</source>
        <translation>人数太少，无法估计陌生人被误认的比例。对于这类图片，预计约 {0}% 的已录入者能被认出。</translation>
    </message>
    <message>
        <source>There are too few people and images to estimate the error rates.</source>
        <translation>人数和图像都太少，无法估计错误率。</translation>
    </message>
    <message>
        <source>There is no image to train on.</source>
        <translation>没有可用于训练的图像。</translation>
    </message>
    <message>
        <source>No face was found in any image.</source>
        <translation>所有图像中都未检测到人脸。</translation>
    </message>
    <message>
        <source>If the images are cropped faces already, use --crop none.</source>
        <translation>如果图像已经是裁剪好的人脸，请使用 --crop none。</translation>
    </message>
    <message>
        <source>The server cannot be reached, so you may be offline ({0}).</source>
        <translation>无法连接服务器，你可能处于离线状态（{0}）。</translation>
    </message>
    <message>
        <source>The server answered with error {0}.</source>
        <translation>服务器返回错误 {0}。</translation>
    </message>
    <message>
        <source>The server sent a larger file than the archive, so it was not kept.</source>
        <translation>服务器发来的文件比应有的压缩包大，因此未保留。</translation>
    </message>
    <message>
        <source>It is not an http or https address.</source>
        <translation>这不是 http 或 https 地址。</translation>
    </message>
    <message>
        <source>The download failed ({0}).</source>
        <translation>下载失败（{0}）。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Get a copy of {0} another way and open it like any zip, or save it as {1}.</source>
        <translation>请通过其他途径获取 {0}，像普通 zip 一样打开，或将它保存为 {1}。</translation>
    </message>
    <message>
        <source>The file&apos;s checksum is not the archive&apos;s, so it was not kept.</source>
        <translation>文件的校验和与应有的压缩包不符，因此未保留。</translation>
    </message>
    <message>
        <source>Generated faces: none of these people exists.</source>
        <translation>生成的人脸：这些人都不存在。</translation>
    </message>
    <message>
        <source>Drawing faces</source>
        <translation>正在绘制人脸</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not a file.</source>
        <translation>这是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>It is a link that leads nowhere.</source>
        <translation>这是一个失效的链接。</translation>
    </message>
    <message>
        <source>It is a link back to a folder that is already being read.</source>
        <translation>这个链接指回了正在读取的文件夹。</translation>
    </message>
    <message>
        <source>It names no file.</source>
        <translation>它没有指明任何文件。</translation>
    </message>
    <message>
        <source>It is a table of numbers, not a list of pictures.</source>
        <translation>这是数值表格，不是图片列表。</translation>
    </message>
    <message>
        <source>Analyse it with “eigenface pca”, or on the Learn page.</source>
        <translation>请用“eigenface pca”或在“学习”页分析它。</translation>
    </message>
    <message>
        <source>It is text, but not a list of pictures.</source>
        <translation>这是文本，但不是图片列表。</translation>
    </message>
    <message>
        <source>Write one “path;label” on each line.</source>
        <translation>请每行写一条“路径;标签”。</translation>
    </message>
    <message>
        <source>Its files are not found: line {0} leads to {1}.</source>
        <translation>找不到其中的文件：第 {0} 行指向 {1}。</translation>
    </message>
    <message>
        <source>Write one “path;label” on each line, with the path absolute or starting from the list&apos;s folder.</source>
        <translation>请每行写一条“路径;标签”，路径为绝对路径，或相对于列表所在的文件夹。</translation>
    </message>
    <message>
        <source>Line {0} has more than a path and a label, so the label is unclear.</source>
        <translation>第 {0} 行除路径和标签外还有其他内容，无法确定标签。</translation>
    </message>
    <message>
        <source>Line {0} names {1} again; it counts each time.</source>
        <translation>第 {0} 行再次列出了 {1}；每次出现都会计入。</translation>
    </message>
    <message>
        <source>Its name is not text in the UTF-8 encoding. Rename it.</source>
        <translation>其名称不是 UTF-8 编码的文本。请重命名。</translation>
    </message>
    <message>
        <source>Its name marks it as set aside or as a backup.</source>
        <translation>其名称表明它已被搁置或是备份。</translation>
    </message>
    <message>
        <source>It has more than {0} entries, the limit.</source>
        <translation>条目数超过了上限 {0}。</translation>
    </message>
    <message>
        <source>Open a part of it.</source>
        <translation>请只打开其中一部分。</translation>
    </message>
    <message>
        <source>Its folders are nested more than {0} deep, the limit.</source>
        <translation>文件夹嵌套超过了上限 {0} 层。</translation>
    </message>
    <message>
        <source>Open the folder that holds the people.</source>
        <translation>请打开直接包含各人文件夹的那一层。</translation>
    </message>
    <message>
        <source>Put each person&apos;s pictures in a subfolder of their own.</source>
        <translation>请把每个人的图片放入各自的子文件夹。</translation>
    </message>
    <message>
        <source>It holds no pictures.</source>
        <translation>其中没有图片。</translation>
    </message>
    <message>
        <source>It holds no usable picture (files skipped: {0}).</source>
        <translation>其中没有可用的图片（已跳过 {0} 个文件）。</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>Reading pictures</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>The size differs from the usual {2} in {1} of {0} pictures, such as {3} ({4}). If they are not faces, leave them out, as with --exclude &apos;{5}&apos;.</source>
        <translation>{0} 张图片中有 {1} 张的尺寸不同于常见的 {2}，例如 {3}（{4}）。如果它们不是人脸，请将其排除，例如使用 --exclude &apos;{5}&apos;。</translation>
    </message>
    <message>
        <source>All the pictures are in one folder, so they count as one person, “{0}”.</source>
        <translation>所有图片都在同一个文件夹中，因此被当作同一个人“{0}”。</translation>
    </message>
    <message>
        <source>It is in a subfolder, but most of the pictures are not.</source>
        <translation>它在子文件夹中，而大多数图片不在。</translation>
    </message>
    <message>
        <source>It is not in any person&apos;s folder.</source>
        <translation>它不在任何人的文件夹中。</translation>
    </message>
    <message>
        <source>It unpacks to more than {0} GiB, the limit.</source>
        <translation>解压后超过了上限 {0} GiB。</translation>
    </message>
    <message>
        <source>Unpack it, and open the folder.</source>
        <translation>请先解压，再打开文件夹。</translation>
    </message>
    <message>
        <source>It is a single picture, not a set of faces.</source>
        <translation>这是单张图片，不是人脸数据集。</translation>
    </message>
    <message>
        <source>It is an OpenCV model, not a set of faces.</source>
        <translation>这是 OpenCV 模型，不是人脸数据集。</translation>
    </message>
    <message>
        <source>Bring it in with “eigenface import”.</source>
        <translation>请用“eigenface import”导入。</translation>
    </message>
    <message>
        <source>It is a project or another database, not a set of faces.</source>
        <translation>这是项目或其他数据库，不是人脸数据集。</translation>
    </message>
    <message>
        <source>Open a project by a name that ends in .eflab.</source>
        <translation>要作为项目打开，文件名须以 .eflab 结尾。</translation>
    </message>
    <message>
        <source>It is a workbook, not text.</source>
        <translation>这是工作簿，不是文本。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>The pattern “{0}” leaves out no file.</source>
        <translation>模式“{0}”没有排除任何文件。</translation>
    </message>
    <message>
        <source>No file is left after excluding “{0}”.</source>
        <translation>排除“{0}”后没有剩下任何文件。</translation>
    </message>
    <message>
        <source>The AT&amp;T faces have not been downloaded.</source>
        <translation>尚未下载 AT&amp;T 人脸库。</translation>
    </message>
    <message>
        <source>Run “eigenface download att”, or open a copy of att_faces.zip.</source>
        <translation>请运行“eigenface download att”，或打开 att_faces.zip 的副本。</translation>
    </message>
    <message>
        <source>The measurements start on line {0}.</source>
        <translation>测量数据从第 {0} 行开始。</translation>
    </message>
    <message>
        <source>Line {0} has {1} cells, but the header on line {2} has {3}.</source>
        <translation>第 {0} 行有 {1} 个单元格，而第 {2} 行的表头有 {3} 个。</translation>
    </message>
    <message>
        <source>Give every column a heading, and put quotes around a cell that holds the separator, such as a decimal comma.</source>
        <translation>请为每列加上列名，并给含有分隔符（例如用作小数点的逗号）的单元格加上引号。</translation>
    </message>
    <message>
        <source>Column “{0}” is empty, and left out.</source>
        <translation>“{0}”列为空，已略去。</translation>
    </message>
    <message>
        <source>Line {0} is read as the header.</source>
        <translation>第 {0} 行被当作表头。</translation>
    </message>
    <message>
        <source>The file is larger than {0} MiB, the limit for a list or a table.</source>
        <translation>文件超过了列表或表格的大小上限 {0} MiB。</translation>
    </message>
    <message>
        <source>It has more than {0} columns, the limit.</source>
        <translation>列数超过了上限 {0}。</translation>
    </message>
    <message>
        <source>It has more than {0} cells, the limit.</source>
        <translation>单元格数超过了上限 {0}。</translation>
    </message>
    <message>
        <source>Line {0} opens a quotation mark that is never closed.</source>
        <translation>第 {0} 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>Close it, and write a quotation mark within a cell twice.</source>
        <translation>请补上引号；单元格内的引号要连写两次。</translation>
    </message>
    <message>
        <source>It has no column of numbers.</source>
        <translation>其中没有数值列。</translation>
    </message>
    <message>
        <source>Separate the cells with commas, semicolons or tabs, and keep units in the header.</source>
        <translation>请用逗号、分号或制表符分隔单元格，并把单位写在表头中。</translation>
    </message>
    <message>
        <source>Column “{0}” has a decimal point on line {1} and a decimal comma on line {2}.</source>
        <translation>“{0}”列在第 {1} 行用句点作小数点，在第 {2} 行却用逗号。</translation>
    </message>
    <message>
        <source>Use one of them throughout.</source>
        <translation>请统一使用其中一种。</translation>
    </message>
    <message>
        <source>Line {0} has “{1}” among the numbers of column “{2}”.</source>
        <translation>第 {0} 行的“{1}”混在“{2}”列的数值中。</translation>
    </message>
    <message>
        <source>Correct it, or leave the cell empty.</source>
        <translation>请更正，或将该单元格留空。</translation>
    </message>
    <message>
        <source>On line {0}, “{1}” in column “{2}” could mean {3} or {4}.</source>
        <translation>第 {0} 行“{2}”列的“{1}”既可能是 {3}，也可能是 {4}。</translation>
    </message>
    <message>
        <source>Save the numbers without thousands separators, and with more or fewer than three decimals.</source>
        <translation>保存数值时请不要使用千位分隔符，且小数不要恰好是三位。</translation>
    </message>
    <message>
        <source>Every row from line {0} on lacks a number.</source>
        <translation>从第 {0} 行起，每一行都缺少数值。</translation>
    </message>
    <message>
        <source>Remove the columns that are mostly empty.</source>
        <translation>请删除大部分为空的列。</translation>
    </message>
    <message>
        <source>Column “{0}” is used as a label: “{1}” is not a number.</source>
        <translation>“{0}”列被用作标签：“{1}”不是数值。</translation>
    </message>
    <message>
        <source>{0} draws nothing at random, so it is not repeated.</source>
        <translation>{0} 不含随机抽样，因此不重复。</translation>
    </message>
    <message>
        <source>Some of these faces are generated.</source>
        <translation>其中部分人脸是生成的。</translation>
    </message>
    <message>
        <source>It holds more than {0} MiB, the limit for a model.</source>
        <translation>它超过了模型的上限 {0} MiB。</translation>
    </message>
    <message>
        <source>The model is cut short or damaged.</source>
        <translation>模型不完整或已损坏。</translation>
    </message>
    <message>
        <source>Save it again from OpenCV.</source>
        <translation>请用 OpenCV 重新保存。</translation>
    </message>
    <message>
        <source>Remarks from line {0} on are left out.</source>
        <translation>从第 {0} 行起的备注已略去。</translation>
    </message>
    <message>
        <source>No header was found, so line {0} is read as measurements. If it is the header, put a letter in each heading.</source>
        <translation>没有找到表头，因此第 {0} 行按测量值读取。如果它是表头，请在每个列名中加一个字母。</translation>
    </message>
    <message>
        <source>Line {0}, “{1}”, is left out as a summary.</source>
        <translation>第 {0} 行“{1}”是汇总行，已略去。</translation>
    </message>
    <message>
        <source>Line {0}, “{1}”, is read as measurements. If it is a summary, remove it.</source>
        <translation>第 {0} 行“{1}”按测量值读取。如果它是汇总行，请删除它。</translation>
    </message>
    <message>
        <source>Further summaries left out: {0}.</source>
        <translation>另有 {0} 个汇总行已略去。</translation>
    </message>
    <message>
        <source>The name does not say what would be written.</source>
        <translation>文件名与要写入的格式不符。</translation>
    </message>
    <message>
        <source>End it with {0}.</source>
        <translation>请以 {0} 结尾。</translation>
    </message>
    <message>
        <source>It is a link, not a file.</source>
        <translation>这是链接，不是文件。</translation>
    </message>
    <message>
        <source>It is not of the size that the archive states.</source>
        <translation>它的大小与压缩包所记录的不符。</translation>
    </message>
    <message>
        <source>“{0}” is not the name of an encoding.</source>
        <translation>“{0}”不是编码的名称。</translation>
    </message>
    <message>
        <source>Try gbk, big5, shift_jis, euc-kr or windows-1252.</source>
        <translation>请试试 gbk、big5、shift_jis、euc-kr 或 windows-1252。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a list of whole numbers from {1} up.</source>
        <translation>“{0}”不是由不小于 {1} 的整数组成的列表。</translation>
    </message>
    <message>
        <source>Write it like 3,50,170 or 1-16, or 10-100:10 for steps of ten.</source>
        <translation>请写成 3,50,170 或 1-16；步长为 10 时写成 10-100:10。</translation>
    </message>
    <message>
        <source>A list holds at most {0} numbers.</source>
        <translation>一个列表最多包含 {0} 个数。</translation>
    </message>
    <message>
        <source>about {0} s left</source>
        <translation>还需约 {0} 秒</translation>
    </message>
    <message>
        <source>about {0} min left</source>
        <translation>还需约 {0} 分钟</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>NMF</source>
        <translation>NMF</translation>
    </message>
    <message>
        <source>ICA</source>
        <translation>ICA</translation>
    </message>
    <message>
        <source>Kernel PCA</source>
        <translation>核 PCA</translation>
    </message>
    <message>
        <source>Finding independent components</source>
        <translation>正在寻找独立成分</translation>
    </message>
    <message>
        <source>The kernel&apos;s width must be above zero.</source>
        <translation>核宽度必须大于零。</translation>
    </message>
    <message>
        <source>The sample has {0} values, but the basis is for {1}.</source>
        <translation>样本有 {0} 个值，但基适用于 {1} 个值。</translation>
    </message>
    <message>
        <source>Finding the parts</source>
        <translation>正在寻找部件</translation>
    </message>
    <message>
        <source>{0} components were asked for, but the basis has {1}.</source>
        <translation>要求 {0} 个成分，但基只有 {1} 个。</translation>
    </message>
    <message>
        <source>Kernel PCA of {0} images needs {1} MB of memory, and {2} MB is free.</source>
        <translation>对 {0} 张图像做核 PCA 需要 {1} MB 内存，而可用内存为 {2} MB。</translation>
    </message>
    <message>
        <source>Use fewer images.</source>
        <translation>请减少图像数量。</translation>
    </message>
    <message>
        <source>The pictures and the mask differ in size.</source>
        <translation>图片与掩码的大小不一致。</translation>
    </message>
    <message>
        <source>Choose fewer values.</source>
        <translation>请减少取值。</translation>
    </message>
    <message>
        <source>Use --features pixels.</source>
        <translation>请使用 --features pixels。</translation>
    </message>
    <message>
        <source>Test images that are near copies of a training image, which flatters the score: {0}, such as {1} and {2}.</source>
        <translation>与某张训练图像几乎相同、会使得分偏高的测试图像：{0} 张，例如 {1} 和 {2}。</translation>
    </message>
    <message>
        <source>Nobody has a second training image to validate on.</source>
        <translation>没有人有第二张训练图像可用于验证。</translation>
    </message>
    <message>
        <source>Train on more images of each person, or choose k yourself.</source>
        <translation>请为每人使用更多训练图像，或自行选择 k。</translation>
    </message>
    <message>
        <source>The held-out images have no names, so there is no right answer to score.</source>
        <translation>留出的图像没有姓名，因此没有可供评分的正确答案。</translation>
    </message>
    <message>
        <source>Nobody has an image number {0}: a person has {1} at most.</source>
        <translation>没有人有第 {0} 张图像：每人最多只有 {1} 张。</translation>
    </message>
    <message>
        <source>Count each person&apos;s images from 1, in the order of their names.</source>
        <translation>每人的图像按文件名排序，从 1 开始计数。</translation>
    </message>
    <message>
        <source>A square confusion matrix is written for at most {0} people, not {1}.</source>
        <translation>方阵形式的混淆矩阵最多支持 {0} 人，而不是 {1} 人。</translation>
    </message>
    <message>
        <source>Patches do not depend on k, so there is none to choose.</source>
        <translation>图块与 k 无关，因此无需选择 k。</translation>
    </message>
    <message>
        <source>The crowd&apos;s statistics are cut short.</source>
        <translation>人群统计数据不完整。</translation>
    </message>
    <message>
        <source>HEIC and AVIF pictures need libheif, and this program was built without it.</source>
        <translation>读取 HEIC 和 AVIF 图片需要 libheif，而本程序构建时未包含它。</translation>
    </message>
    <message>
        <source>Save it as PNG or JPEG, or install libheif and build again.</source>
        <translation>请另存为 PNG 或 JPEG，或安装 libheif 后重新构建。</translation>
    </message>
    <message>
        <source>libheif has no decoder for this picture.</source>
        <translation>libheif 没有可用于这张图片的解码器。</translation>
    </message>
    <message>
        <source>Save it as PNG or JPEG, or install libheif&apos;s plugin: libheif-plugin-libde265 for HEIC, libheif-plugin-aomdec for AVIF.</source>
        <translation>请另存为 PNG 或 JPEG，或安装 libheif 的插件：HEIC 需要 libheif-plugin-libde265，AVIF 需要 libheif-plugin-aomdec。</translation>
    </message>
    <message>
        <source>Describing faces by patches</source>
        <translation>正在用图像块描述人脸</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>正在迭代相乘</translation>
    </message>
    <message>
        <source>Set it to plain, avx2, avx-vnni, avx512-vnni or neon-dot, or unset it.</source>
        <translation>请将它设为 plain、avx2、avx-vnni、avx512-vnni 或 neon-dot，或取消该设置。</translation>
    </message>
    <message>
        <source>No face in view. Come closer, and look at the camera.</source>
        <translation>画面中没有人脸。请靠近一些，并看着摄像头。</translation>
    </message>
    <message>
        <source>There is no picture in this folder.</source>
        <translation>此文件夹中没有图片。</translation>
    </message>
    <message>
        <source>Recognising</source>
        <translation>正在识别</translation>
    </message>
    <message>
        <source>Copying photos</source>
        <translation>正在复制照片</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏距离</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿距离</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦距离</translation>
    </message>
    <message>
        <source>Mahalanobis</source>
        <translation>马氏距离</translation>
    </message>
    <message>
        <source>Whitened cosine</source>
        <translation>白化余弦距离</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Distance: {0}</source>
        <translation>距离：{0}</translation>
    </message>
    <message>
        <source>The person with the nearest image wins.</source>
        <translation>拥有最近图像的人胜出。</translation>
    </message>
    <message>
        <source>Vote of {0}</source>
        <translation>{0} 近邻投票</translation>
    </message>
    <message>
        <source>Votes: {0}</source>
        <translation>票数：{0}</translation>
    </message>
    <message>
        <source>The {0} nearest images vote. A tie goes to the person with the nearest image.</source>
        <translation>由最近的 {0} 张图像投票。平票时，拥有最近图像的人胜出。</translation>
    </message>
    <message>
        <source>Nearest mean</source>
        <translation>最近类均值</translation>
    </message>
    <message>
        <source>The person whose mean face is nearest wins.</source>
        <translation>平均脸最近的人胜出。</translation>
    </message>
    <message>
        <source>Nearest subspace</source>
        <translation>最近子空间</translation>
    </message>
    <message>
        <source>Error: {0}</source>
        <translation>误差：{0}</translation>
    </message>
    <message>
        <source>The person whose own images rebuild the face best wins.</source>
        <translation>用本人图像重建这张脸误差最小的人胜出。</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>线性 SVM</translation>
    </message>
    <message>
        <source>Wins: {0}</source>
        <translation>胜场：{0}</translation>
    </message>
    <message>
        <source>A plane divides each pair of people. Whoever wins the most pairs wins.</source>
        <translation>每两个人之间有一个分界平面，两两比较中获胜最多的人胜出。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a classifier.</source>
        <translation>“{0}”不是有效的分类器。</translation>
    </message>
    <message>
        <source>Use one of {0}, with N from 1.</source>
        <translation>请使用 {0} 之一，N 至少为 1。</translation>
    </message>
    <message>
        <source>With so few components, one person&apos;s images rebuild any face exactly, so subspace cannot tell people apart. Use at least as many components as a person has images.</source>
        <translation>主成分太少时，一个人的图像就能精确重建任何人脸，subspace 因而无法区分不同的人。主成分个数应不少于每人的图像数。</translation>
    </message>
    <message>
        <source>The SVM learns every pair of people, so it takes at most {0}, not {1}.</source>
        <translation>SVM 要对每两个人分别学习，因此最多支持 {0} 人，而不是 {1} 人。</translation>
    </message>
    <message>
        <source>Choose another classifier.</source>
        <translation>请选择其他分类器。</translation>
    </message>
    <message>
        <source>No training image is in colour, so grey is used.</source>
        <translation>训练图像中没有彩色图像，因此使用灰度。</translation>
    </message>
    <message>
        <source>Patches choose the person by a rule of their own, so the method, distance and classifier are not used.</source>
        <translation>图块按自己的规则判定身份，因此不使用所选的方法、距离和分类器。</translation>
    </message>
    <message>
        <source>This is {0}: this very picture was enrolled.</source>
        <translation>这是 {0}：登记的正是这张图片。</translation>
    </message>
    <message>
        <source>The face is {0}, but the model&apos;s faces are {1}.</source>
        <translation>这张人脸的尺寸是 {0}，而模型的人脸尺寸是 {1}。</translation>
    </message>
    <message>
        <source>Its arrays take more than {0} GiB, the limit.</source>
        <translation>其数组超过 {0} GiB 的上限。</translation>
    </message>
    <message>
        <source>Save fewer faces, or save them as 8-bit numbers.</source>
        <translation>请少存一些人脸，或存为 8 位数值。</translation>
    </message>
    <message>
        <source>The array file is cut short or damaged.</source>
        <translation>数组文件不完整或已损坏。</translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which are never opened, since that can run any code.</source>
        <translation>其中是用 pickle 保存的 Python 对象。打开它可能执行任意代码，因此从不打开。</translation>
    </message>
    <message>
        <source>If you trust it, load it in Python and save plain arrays: numpy.savez(&apos;faces.npz&apos;, faces=faces, labels=labels).</source>
        <translation>如果信任该文件，请在 Python 中载入并另存为普通数组：numpy.savez(&apos;faces.npz&apos;, faces=faces, labels=labels)。</translation>
    </message>
    <message>
        <source>The faces are read from {0}.</source>
        <translation>人脸读取自 {0}。</translation>
    </message>
    <message>
        <source>One of its pixels is missing or not a number.</source>
        <translation>它有像素缺失或不是数值。</translation>
    </message>
    <message>
        <source>Every face has a pixel that is missing or not a number.</source>
        <translation>每张人脸都有像素缺失或不是数值。</translation>
    </message>
    <message>
        <source>No size is stored with the pixels. They are read as faces {0} wide and {1} high; if those look wrong, use --image-size or --transpose.</source>
        <translation>像素数据未附带尺寸，现按宽 {0}、高 {1} 读取；如果看起来不对，请使用 --image-size 或 --transpose。</translation>
    </message>
    <message>
        <source>Give --labels a file with one label for each, or use --per-person.</source>
        <translation>请用 --labels 指定一个每张人脸一个标签的文件，或使用 --per-person。</translation>
    </message>
    <message>
        <source>No labels were found for “{0}”. To recognise its faces, name the people with --labels or --per-person.</source>
        <translation>没有找到“{0}”的标签。要识别其中的人脸，请用 --labels 或 --per-person 指定人物。</translation>
    </message>
    <message>
        <source>Reading pixels</source>
        <translation>正在读取像素</translation>
    </message>
    <message>
        <source>The values run from {0} to {1}, and are stretched to the grey levels 0 to 255.</source>
        <translation>数值范围为 {0} 到 {1}，已拉伸到 0 到 255 的灰度。</translation>
    </message>
    <message>
        <source>The array “{0}” holds neither plain numbers nor text.</source>
        <translation>数组“{0}”中既不是普通数值，也不是文本。</translation>
    </message>
    <message>
        <source>Save the pixels and the labels as arrays of their own.</source>
        <translation>请把像素和标签分别存为独立的数组。</translation>
    </message>
    <message>
        <source>Reading arrays</source>
        <translation>正在读取数组</translation>
    </message>
    <message>
        <source>“{0}” is left out: {1}</source>
        <translation>已略去“{0}”：{1}</translation>
    </message>
    <message>
        <source>Lines without pixels are left out, such as line {0}.</source>
        <translation>不含像素的行已略去，例如第 {0} 行。</translation>
    </message>
    <message>
        <source>Line {0} has {1} numbers, but line {2} has {3}.</source>
        <translation>第 {0} 行有 {1} 个数，而第 {2} 行有 {3} 个。</translation>
    </message>
    <message>
        <source>If the file was cut short, copy or download it again.</source>
        <translation>如果文件不完整，请重新复制或下载。</translation>
    </message>
    <message>
        <source>It holds no array of faces.</source>
        <translation>其中没有人脸数组。</translation>
    </message>
    <message>
        <source>Its arrays are: {0}.</source>
        <translation>其中的数组有：{0}。</translation>
    </message>
    <message>
        <source>Faces of {0}, or {1} pixels, do not fit {2}.</source>
        <translation>{0}（即 {1} 个像素）的人脸与 {2} 不符。</translation>
    </message>
    <message>
        <source>Give another --image-size, or none.</source>
        <translation>请换一个 --image-size，或不指定。</translation>
    </message>
    <message>
        <source>Its numbers do not look like pictures of any size: {0}.</source>
        <translation>其中的数值不像任何尺寸的图片：{0}。</translation>
    </message>
    <message>
        <source>If they are, give their size with --image-size WxH. A table of numbers is for “eigenface pca”.</source>
        <translation>如果确是图片，请用 --image-size WxH 给出尺寸。数值表格请用“eigenface pca”。</translation>
    </message>
    <message>
        <source>“{0}” is not a whole number from 1 to {1}.</source>
        <translation>“{0}”不是 1 到 {1} 之间的整数。</translation>
    </message>
    <message>
        <source>The archive&apos;s names are not in Unicode, and are read as old DOS text, as in “{0}”. If that looks wrong, name their encoding, as with --encoding gbk.</source>
        <translation>压缩包中的名称不是 Unicode，已按旧式 DOS 文本读取，例如“{0}”。如果看起来不对，请指定其编码，例如 --encoding gbk。</translation>
    </message>
    <message>
        <source>Its archives are nested more than {0} deep, the limit.</source>
        <translation>压缩包嵌套超过 {0} 层的上限。</translation>
    </message>
    <message>
        <source>It holds no pictures, and more than {0} files of data, the limit for reading them together.</source>
        <translation>其中没有图片，而数据文件超过了可一并读取的 {0} 个上限。</translation>
    </message>
    <message>
        <source>Open one of them.</source>
        <translation>请打开其中一个。</translation>
    </message>
    <message>
        <source>Give a folder, a file of faces, a project, “att” or “builtin”.</source>
        <translation>请给出文件夹、人脸文件、项目、“att”或“builtin”。</translation>
    </message>
    <message>
        <source>It is the trained data of an OpenCV 1 program, without the faces.</source>
        <translation>这是 OpenCV 1 程序的训练结果，不含人脸。</translation>
    </message>
    <message>
        <source>Open the pictures or the list, often train.txt, that it was trained on.</source>
        <translation>请打开训练时所用的图片或列表（通常是 train.txt）。</translation>
    </message>
    <message>
        <source>It is an HDF5 file, but not one of MATLAB&apos;s.</source>
        <translation>这是 HDF5 文件，但不是 MATLAB 的。</translation>
    </message>
    <message>
        <source>Read it in Python with h5py, and save its arrays with numpy.savez.</source>
        <translation>请在 Python 中用 h5py 读取，再用 numpy.savez 保存其数组。</translation>
    </message>
    <message>
        <source>It is in Octave&apos;s own format.</source>
        <translation>这是 Octave 自己的格式。</translation>
    </message>
    <message>
        <source>Save it in Octave with “save -v7”.</source>
        <translation>请在 Octave 中用“save -v7”保存。</translation>
    </message>
    <message>
        <source>It is a Git LFS pointer, not the file itself.</source>
        <translation>这是 Git LFS 指针，不是文件本身。</translation>
    </message>
    <message>
        <source>It is a web page (HTML), not a set of faces.</source>
        <translation>这是网页（HTML），不是人脸数据集。</translation>
    </message>
    <message>
        <source>Save it from a spreadsheet as “CSV UTF-8” or as .xlsx.</source>
        <translation>请在电子表格软件中另存为“CSV UTF-8”或 .xlsx。</translation>
    </message>
    <message>
        <source>If it is a contact sheet, give its columns and rows, as with --grid 10x4. Otherwise open the folder that holds the set.</source>
        <translation>如果这是人脸拼图，请给出列数和行数，例如 --grid 10x4。否则请打开数据集所在的文件夹。</translation>
    </message>
    <message>
        <source>A picture of {0} cannot be cut into a grid of {1}.</source>
        <translation>{0} 的图片无法切成 {1} 的网格。</translation>
    </message>
    <message>
        <source>It is blank.</source>
        <translation>它是空白的。</translation>
    </message>
    <message>
        <source>Put brackets around the person&apos;s part of the name, as in --person &apos;^(...)&apos; for its first three characters.</source>
        <translation>请给名称中表示人的部分加上括号，例如 --person &apos;^(...)&apos; 表示前三个字符。</translation>
    </message>
    <message>
        <source>“{0}” is not a usable regular expression.</source>
        <translation>“{0}”不是可用的正则表达式。</translation>
    </message>
    <message>
        <source>“{0}” finds no person in {1} of {2} names, such as {3}.</source>
        <translation>“{0}”在 {2} 个名称中的 {1} 个里找不到人物，例如 {3}。</translation>
    </message>
    <message>
        <source>The files are not where the list says, but were found beside it: {0} is read from {1}.</source>
        <translation>文件不在列表所写的位置，但在列表旁找到了：{0} 从 {1} 读取。</translation>
    </message>
    <message>
        <source>It has no column “{0}”.</source>
        <translation>其中没有“{0}”列。</translation>
    </message>
    <message>
        <source>Put quotes around a name that holds the separator.</source>
        <translation>含有分隔符的姓名请加上引号。</translation>
    </message>
    <message>
        <source>It is in neither the training nor the test folder.</source>
        <translation>它既不在训练文件夹中，也不在测试文件夹中。</translation>
    </message>
    <message>
        <source>It is a MATLAB file, and this program was built without libmatio.</source>
        <translation>这是 MATLAB 文件，而本程序构建时未包含 libmatio。</translation>
    </message>
    <message>
        <source>Install libmatio and build it again, or save the faces in MATLAB with writematrix.</source>
        <translation>请安装 libmatio 后重新构建，或在 MATLAB 中用 writematrix 保存人脸。</translation>
    </message>
    <message>
        <source>“{0}” is left out, since it is no plain array.</source>
        <translation>“{0}”不是普通数组，已略去。</translation>
    </message>
    <message>
        <source>Convert it in MATLAB with full, double or cellstr, and save with -v7.</source>
        <translation>请在 MATLAB 中用 full、double 或 cellstr 转换，再用 -v7 保存。</translation>
    </message>
    <message>
        <source>{0} faces do not divide into runs of {1}, so the last person has {2}.</source>
        <translation>{0} 张人脸无法按每 {1} 张均分，因此最后一人只有 {2} 张。</translation>
    </message>
    <message>
        <source>The {0} held-out faces do not divide among {1} people, so they are unlabelled.</source>
        <translation>{0} 张留出的人脸无法均分给 {1} 人，因此未加标签。</translation>
    </message>
    <message>
        <source>--{0} has no effect on this source.</source>
        <translation>--{0} 对此来源不起作用。</translation>
    </message>
    <message>
        <source>The archive is cut short or damaged.</source>
        <translation>压缩包不完整或已损坏。</translation>
    </message>
    <message>
        <source>It unpacks to more than {0} MiB, the limit.</source>
        <translation>解压后超过 {0} MiB 的上限。</translation>
    </message>
    <message>
        <source>It is locked with a password. Unpack the archive first.</source>
        <translation>它有密码保护。请先解压。</translation>
    </message>
    <message>
        <source>It is packed in an unusual way. Unpack the archive first.</source>
        <translation>它的压缩方式不常见。请先解压。</translation>
    </message>
    <message>
        <source>Its part of the archive is damaged ({0}).</source>
        <translation>它在压缩包中的数据已损坏（{0}）。</translation>
    </message>
    <message>
        <source>Its names cannot be read in the encoding “{0}”.</source>
        <translation>无法按“{0}”编码读取其中的名称。</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>{0} cannot be unpacked into the temporary folder.</source>
        <translation>无法将 {0} 解压到临时文件夹。</translation>
    </message>
    <message>
        <source>Give a number from 1, or one of: {0}.</source>
        <translation>请给出从 1 开始的列号，或以下之一：{0}。</translation>
    </message>
    <message>
        <source>Column “{0}” is taken as a label, not as a measurement. To analyse it, name it with --columns.</source>
        <translation>“{0}”列被当作标签，而不是测量值。要分析它，请用 --columns 指定。</translation>
    </message>
    <message>
        <source>If each row is a picture, open it as a set of faces.</source>
        <translation>如果每行是一张图片，请将其作为人脸数据集打开。</translation>
    </message>
    <message>
        <source>Line {0} is not text in the {1} encoding.</source>
        <translation>第 {0} 行不是 {1} 编码的文本。</translation>
    </message>
    <message>
        <source>Name its encoding, as with --encoding gbk or --encoding windows-1252, or save it from a spreadsheet as “CSV UTF-8”.</source>
        <translation>请指定其编码，例如 --encoding gbk 或 --encoding windows-1252，或在电子表格软件中另存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>The workbook is damaged.</source>
        <translation>工作簿已损坏。</translation>
    </message>
    <message>
        <source>Drawing the figures</source>
        <translation>正在绘制图表</translation>
    </message>
    <message>
        <source>This figure has no numbers to write.</source>
        <translation>这张图没有可写出的数据。</translation>
    </message>
    <message>
        <source>This recipe has no Fisherfaces.</source>
        <translation>此方案没有 Fisher 脸。</translation>
    </message>
    <message>
        <source>Choose the method fisherfaces.</source>
        <translation>请选择 fisherfaces 方法。</translation>
    </message>
    <message>
        <source>Choose components from 1 to {0}.</source>
        <translation>请在 1 到 {0} 之间选择主成分。</translation>
    </message>
    <message>
        <source>Choose two different components from 1 to {0}, such as 1,2.</source>
        <translation>请在 1 到 {0} 之间选择两个不同的主成分，例如 1,2。</translation>
    </message>
    <message>
        <source>There are no test images.</source>
        <translation>没有测试图像。</translation>
    </message>
    <message>
        <source>Train on a part of the images, as with the protocol first:5.</source>
        <translation>请只用一部分图像训练，例如使用 first:5 协议。</translation>
    </message>
    <message>
        <source>No image or person here is called &quot;{0}&quot;.</source>
        <translation>这里没有名为“{0}”的图像或人。</translation>
    </message>
    <message>
        <source>The names are like {0}.</source>
        <translation>名称形如 {0}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a kind of figure.</source>
        <translation>“{0}”不是一种图表。</translation>
    </message>
    <message>
        <source>The kinds are: {0}.</source>
        <translation>可选的种类有：{0}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a whole number from {1} up.</source>
        <translation>“{0}”不是不小于 {1} 的整数。</translation>
    </message>
    <message>
        <source>The figure {0} does not take {1}.</source>
        <translation>图表 {0} 不接受 {1}。</translation>
    </message>
    <message>
        <source>For this figure, {0} is one of: {1}.</source>
        <translation>对于这种图表，{0} 只能是：{1}。</translation>
    </message>
    <message>
        <source>This model came without images.</source>
        <translation>此模型不带图像。</translation>
    </message>
    <message>
        <source>Give it other pictures to rebuild.</source>
        <translation>请提供其他图片供它重建。</translation>
    </message>
    <message>
        <source>This figure needs at least two different pictures to train on.</source>
        <translation>这张图至少需要两张不同的图片用于训练。</translation>
    </message>
    <message>
        <source>That makes {0} pictures, and a figure holds at most {1}.</source>
        <translation>这样共有 {0} 张图片，而一张图最多容纳 {1} 张。</translation>
    </message>
    <message>
        <source>This figure needs distances both to the right person and to others.</source>
        <translation>这张图同时需要到本人和到他人的距离。</translation>
    </message>
    <message>
        <source>held-out leaves no image to test on, since the set has no test part.</source>
        <translation>held-out 没有留下可测试的图像，因为这个数据集没有测试部分。</translation>
    </message>
    <message>
        <source>Choose another protocol, or give the test images as a second set.</source>
        <translation>请选择其他协议，或把测试图像作为第二个数据集给出。</translation>
    </message>
    <message>
        <source>“{0}” differs from “{1}” only in its capitals, but counts as another person.</source>
        <translation>“{0}”与“{1}”只有大小写不同，但会被当作另一个人。</translation>
    </message>
    <message>
        <source>The width comes first, so the faces are {0} wide and {1} high. If they lie on their side, use --image-size {1}x{0}.</source>
        <translation>宽度写在前面，所以人脸宽 {0}、高 {1}。如果它们是横着的，请使用 --image-size {1}x{0}。</translation>
    </message>
    <message>
        <source>The values 0 to 1 are read as the grey levels 0 to 255, so eigenvalues are 255² times those of the stored numbers.</source>
        <translation>数值 0 到 1 被读作灰度 0 到 255，所以特征值是原始数值特征值的 255² 倍。</translation>
    </message>
    <message>
        <source>A lecture plan holds at most {0} slides and {1} MB.</source>
        <translation>一份教案最多包含 {0} 张幻灯片、{1} MB。</translation>
    </message>
    <message>
        <source>There are only {0} people, not {1}.</source>
        <translation>只有 {0} 个人，不足 {1} 个。</translation>
    </message>
    <message>
        <source>Nobody has {0} training images: a person has {1} at most.</source>
        <translation>没有人有 {0} 张训练图像：每人最多 {1} 张。</translation>
    </message>
    <message>
        <source>{0} non-faces were asked for, but {1} were given.</source>
        <translation>要求 {0} 张非人脸图片，但只提供了 {1} 张。</translation>
    </message>
    <message>
        <source>Give a folder with enough pictures that show no face.</source>
        <translation>请提供一个含有足够多非人脸图片的文件夹。</translation>
    </message>
    <message>
        <source>Use first:N, last:N or random:N (N from 1), kfold:N (N from 2), images:1,3,5, loo, half or held-out.</source>
        <translation>请使用 first:N、last:N 或 random:N（N 至少为 1）、kfold:N（N 至少为 2）、images:1,3,5、loo、half 或 held-out。</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>Precision, recall and F1</source>
        <translation>精确率、召回率和 F1</translation>
    </message>
    <message>
        <source>Precision is the share of the images named as a person that show them. Recall is the share of their test images that are named rightly. F1 is the harmonic mean of the two. The weighted average weighs each person by their test images.</source>
        <translation>精确率是被识别为某人的图像中确为此人的比例。召回率是此人的测试图像中识别正确的比例。F1 是两者的调和平均。加权平均以每人的测试图像数为权重。</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>测试数</translation>
    </message>
    <message>
        <source>Macro average</source>
        <translation>宏平均</translation>
    </message>
    <message>
        <source>Weighted average</source>
        <translation>加权平均</translation>
    </message>
    <message>
        <source>Each fold</source>
        <translation>各折</translation>
    </message>
    <message>
        <source>The accuracy of each split into training and test images. The standard deviation divides by one fewer than their number.</source>
        <translation>每次划分训练图像和测试图像所得的准确率。标准差的分母为划分次数减一。</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Draw {0}, fold {1}</source>
        <translation>第 {0} 次抽取，第 {1} 折</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <translation>第 {0} 次抽取</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Accuracy, time and memory</source>
        <translation>准确率、时间和内存</translation>
    </message>
    <message>
        <source>Time is for fitting the classifier and naming every test image, after the shared decomposition. Memory is what recognition must hold: the mean face, the eigenfaces and what the classifier keeps.</source>
        <translation>时间指共用的分解完成之后，拟合分类器并识别全部测试图像所用的时间。内存指识别时必须保留的数据：平均脸、特征脸和分类器保留的内容。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Components, k</source>
        <translation>主成分个数 k</translation>
    </message>
    <message>
        <source>Variance kept</source>
        <translation>保留的方差</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻数</translation>
    </message>
    <message>
        <source>Dropped components</source>
        <translation>舍弃的主成分数</translation>
    </message>
    <message>
        <source>Fisher axes (plain LDA)</source>
        <translation>Fisher 轴数（普通 LDA）</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>图片尺寸</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Training images for each person</source>
        <translation>每人的训练图像数</translation>
    </message>
    <message>
        <source>Number of people</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Number of non-faces</source>
        <translation>非人脸图片数</translation>
    </message>
    <message>
        <source>Test noise (σ, grey levels)</source>
        <translation>测试噪声（σ，灰度级）</translation>
    </message>
    <message>
        <source>Give its values too, as in {0}={1}.</source>
        <translation>请同时给出它的取值，例如 {0}={1}。</translation>
    </message>
    <message>
        <source>Give {0} one list of values.</source>
        <translation>请只为 {0} 给出一个取值列表。</translation>
    </message>
    <message>
        <source>{0} and {1} decide the same thing, so vary only one of them.</source>
        <translation>{0} 和 {1} 决定的是同一件事，请只改变其中一个。</translation>
    </message>
    <message>
        <source>Patches do not depend on {0}.</source>
        <translation>图像块匹配与 {0} 无关。</translation>
    </message>
    <message>
        <source>An experiment has at most {0} combinations, not {1}.</source>
        <translation>一次实验最多有 {0} 种组合，而不是 {1} 种。</translation>
    </message>
    <message>
        <source>No face can be cropped out of a non-face.</source>
        <translation>无法从非人脸图片中裁剪出人脸。</translation>
    </message>
    <message>
        <source>Use --crop none.</source>
        <translation>请使用 --crop none。</translation>
    </message>
    <message>
        <source>{0} combinations on {1} splits each are too many.</source>
        <translation>{0} 种组合、每种 {1} 次划分，数量太多。</translation>
    </message>
    <message>
        <source>This program was built without libmatio, so it writes no MATLAB file.</source>
        <translation>此程序构建时未包含 libmatio，因此无法写入 MATLAB 文件。</translation>
    </message>
    <message>
        <source>Export a .csv file, which MATLAB&apos;s readtable reads.</source>
        <translation>请导出 .csv 文件，MATLAB 的 readtable 可以读取它。</translation>
    </message>
    <message>
        <source>This program is not allowed to use the camera.</source>
        <translation>本程序无权使用摄像头。</translation>
    </message>
    <message>
        <source>Allow it in the system&apos;s privacy settings or, on Linux, join the group “video”.</source>
        <translation>请在系统的隐私设置中允许使用；在 Linux 上请加入“video”用户组。</translation>
    </message>
    <message>
        <source>This command did not write it, or it has changed since, so it is not replaced.</source>
        <translation>它不是此命令写入的，或此后已被修改，因此不会被替换。</translation>
    </message>
    <message>
        <source>Choose another name. On the command line, --force replaces it.</source>
        <translation>请换一个名称。在命令行中，可用 --force 替换它。</translation>
    </message>
    <message>
        <source>Writing files</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>Pictures that were kept only in grey would be mixed with colour ones: {0}, such as {1}.</source>
        <translation>只保留了灰度的图片会与彩色图片混在一起：共 {0} 张，例如 {1}。</translation>
    </message>
    <message>
        <source>Stay with grey, or start again from the photos in colour.</source>
        <translation>请继续使用灰度，或从彩色照片重新开始。</translation>
    </message>
    <message>
        <source>This face does not match the {0} who is already enrolled. If it is someone else, use another name.</source>
        <translation>这张人脸与已录入的 {0} 不符。如果是另一个人，请换一个名字。</translation>
    </message>
    <message>
        <source>Likeness of patches</source>
        <translation>图像块相似度</translation>
    </message>
    <message>
        <source>its patches match theirs with a score of {0}, and a name needs at least {1}</source>
        <translation>两者图像块的匹配得分为 {0}，给出名字至少需要 {1}</translation>
    </message>
    <message>
        <source>{0} distance</source>
        <translation>{0}</translation>
    </message>
    <message>
        <source>their nearest picture lies at a distance of {0}, and a name needs at most {1}</source>
        <translation>与其最近图片的距离为 {0}，给出名字要求不超过 {1}</translation>
    </message>
    <message>
        <source>{0} distance plus misfit</source>
        <translation>{0}加失配量</translation>
    </message>
    <message>
        <source>the distance to their nearest picture, plus what the eigenfaces fail to rebuild, comes to {0}, and a name needs at most {1}</source>
        <translation>与其最近图片的距离加上特征脸未能重建的部分共为 {0}，给出名字要求不超过 {1}</translation>
    </message>
    <message>
        <source>Pictures this large are trained on at {0}. --size sets another.</source>
        <translation>这么大的图片按 {0} 训练。可用 --size 指定其他尺寸。</translation>
    </message>
    <message>
        <source>{0} people have only {1} Fisher axes, so those are used.</source>
        <translation>{0} 个人只有 {1} 条 Fisher 轴，因此使用这些轴。</translation>
    </message>
    <message>
        <source>The number of Fisher axes must be at least 1.</source>
        <translation>Fisher 轴的数量至少为 1。</translation>
    </message>
    <message>
        <source>Only Fisherfaces have Fisher axes, so the method cannot be eigenfaces.</source>
        <translation>只有 Fisher 脸才有 Fisher 轴，因此方法不能是特征脸。</translation>
    </message>
    <message>
        <source>This is {0}: {1}.</source>
        <translation>这是 {0}：{1}。</translation>
    </message>
    <message>
        <source>This is probably {0}, who only just misses: {1}.</source>
        <translation>这可能是 {0}，只差一点：{1}。</translation>
    </message>
    <message>
        <source>This is nobody I know, though {0} comes closest: {1}.</source>
        <translation>这不是我认识的人，最接近的是 {0}：{1}。</translation>
    </message>
    <message>
        <source>This is nobody I know: it comes closest to someone remembered as a stranger.</source>
        <translation>这不是我认识的人：最接近的是一位被记为陌生人的人。</translation>
    </message>
    <message>
        <source>This looks like {0}, but another face in the picture is more like them, and a name goes to one face only.</source>
        <translation>这张脸像 {0}，但图片中另一张脸更像，而一个名字只给一张脸。</translation>
    </message>
    <message>
        <source>The number before each face&apos;s pixels</source>
        <translation>每张人脸像素之前的数字</translation>
    </message>
    <message>
        <source>The number after each face&apos;s pixels</source>
        <translation>每张人脸像素之后的数字</translation>
    </message>
    <message>
        <source>The row in which a face lies</source>
        <translation>人脸所在的行</translation>
    </message>
    <message>
        <source>The column in which a face lies</source>
        <translation>人脸所在的列</translation>
    </message>
    <message>
        <source>Each array is taken as one person.</source>
        <translation>每个数组被当作一个人。</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>“{0}”</translation>
    </message>
    <message>
        <source>{0} does not give a label to each of the {1} faces.</source>
        <translation>{0} 没有为全部 {1} 张人脸各给出一个标签。</translation>
    </message>
    <message>
        <source>The face from line {0} on has {1} rows, but most have {2}.</source>
        <translation>从第 {0} 行开始的人脸有 {1} 行，而大多数有 {2} 行。</translation>
    </message>
    <message>
        <source>Each array is one person</source>
        <translation>每个数组是一个人</translation>
    </message>
    <message>
        <source>It is a list of pictures.</source>
        <translation>这是一份图片列表。</translation>
    </message>
    <message>
        <source>Open the list itself.</source>
        <translation>请直接打开该列表。</translation>
    </message>
    <message>
        <source>Some pictures are there again, converted, scaled or cropped, so {0} copies are left out: {1} is read, and not {2}.</source>
        <translation>有些图片经转换、缩放或裁剪后重复出现，因此略去了 {0} 个副本：读取 {1}，而不读取 {2}。</translation>
    </message>
    <message>
        <source>Each file&apos;s name before any number</source>
        <translation>文件名中数字之前的部分</translation>
    </message>
    <message>
        <source>Each file&apos;s name without its counter</source>
        <translation>去掉序号的文件名</translation>
    </message>
    <message>
        <source>The first word of each file&apos;s name</source>
        <translation>文件名的第一个词</translation>
    </message>
    <message>
        <source>Each file&apos;s name up to its first number</source>
        <translation>文件名中到第一个数字为止的部分</translation>
    </message>
    <message>
        <source>Files that Eigenface Lab exported into this folder are left out: {0}.</source>
        <translation>已略过 Eigenface Lab 导出到此文件夹的文件：{0} 个。</translation>
    </message>
    <message>
        <source>It holds copies that Eigenface Lab sorted.</source>
        <translation>其中是 Eigenface Lab 分类整理的副本。</translation>
    </message>
    <message>
        <source>Column “{0}”</source>
        <translation>“{0}”列</translation>
    </message>
    <message>
        <source>The list gives no labels.</source>
        <translation>列表没有给出标签。</translation>
    </message>
    <message>
        <source>Each picture&apos;s folder</source>
        <translation>每张图片所在的文件夹</translation>
    </message>
    <message>
        <source>The folder within each folder</source>
        <translation>各文件夹内的子文件夹</translation>
    </message>
    <message>
        <source>Each folder with its subfolder</source>
        <translation>文件夹连同其子文件夹</translation>
    </message>
    <message>
        <source>{0} counts as the person “{1}”.</source>
        <translation>{0} 算作“{1}”。</translation>
    </message>
    <message>
        <source>{0} {1} shows “{2}”. If that is wrong, use --labels or --person.</source>
        <translation>{0}{1} 是“{2}”。如果不对，请使用 --labels 或 --person。</translation>
    </message>
    <message>
        <source>The file names do not tell people apart, so the faces are unlabelled. To recognise them, give each person a folder, or use --labels, --person or --per-person.</source>
        <translation>文件名无法区分不同的人，因此这些人脸没有标签。要识别它们，请为每个人建一个文件夹，或使用 --labels、--person 或 --per-person。</translation>
    </message>
    <message>
        <source>{0} of {1} faces, such as {2}, are unlabelled.</source>
        <translation>{1} 张人脸中有 {0} 张没有标签，例如 {2}。</translation>
    </message>
    <message>
        <source>The set comes with a test part, so {0} of its {1} faces, such as {2}, are held out.</source>
        <translation>该人脸集自带测试部分，因此 {1} 张人脸中有 {0} 张被留出，例如 {2}。</translation>
    </message>
    <message>
        <source>It is one part of an archive that was split into several files.</source>
        <translation>这是分卷压缩包中的一卷。</translation>
    </message>
    <message>
        <source>Unpack them together, and open the folder.</source>
        <translation>请把各卷一起解压，再打开文件夹。</translation>
    </message>
    <message>
        <source>It unpacks to more than {0} times its size, the limit.</source>
        <translation>它解压后超过自身大小的 {0} 倍，超出上限。</translation>
    </message>
    <message>
        <source>If you trust it, unpack it first.</source>
        <translation>如果你信任它，请先解压。</translation>
    </message>
    <message>
        <source>The file is cut short or damaged.</source>
        <translation>文件不完整或已损坏。</translation>
    </message>
    <message>
        <source>{0}; {1}</source>
        <translation>{0}；{1}</translation>
    </message>
    <message>
        <source>Choose one: {0}.</source>
        <translation>请选择一种：{0}。</translation>
    </message>
    <message>
        <source>“{0}” is neither a file nor a part of it.</source>
        <translation>“{0}”既不是文件，也不是它的一部分。</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>It can be read in several ways.</source>
        <translation>它有多种读法。</translation>
    </message>
    <message>
        <source>{0}: {1} ({2} people, such as “{3}”)</source>
        <translation>{0}：{1}（{2} 人，例如“{3}”）</translation>
    </message>
    <message>
        <source>{0} gives the people.</source>
        <translation>人物取自{0}。</translation>
    </message>
    <message>
        <source>Name another, as with --encoding gbk or --encoding windows-1252.</source>
        <translation>请指定另一种编码，例如 --encoding gbk 或 --encoding windows-1252。</translation>
    </message>
    <message>
        <source>Its &quot;{0}&quot; must be text in quotes.</source>
        <translation>它的“{0}”必须是带引号的文本。</translation>
    </message>
    <message>
        <source>This release has no step called &quot;{0}&quot;.</source>
        <translation>此版本没有名为“{0}”的步骤。</translation>
    </message>
    <message>
        <source>It has no step, title, text or picture.</source>
        <translation>它没有步骤、标题、文字或图片。</translation>
    </message>
    <message>
        <source>Its minutes must be a whole number from 0 to {0}.</source>
        <translation>它的分钟数必须是 0 到 {0} 之间的整数。</translation>
    </message>
    <message>
        <source>This lecture plan is cut short or mistyped near line {0}.</source>
        <translation>这份教案在第 {0} 行附近被截断或有书写错误。</translation>
    </message>
    <message>
        <source>Ask for a new copy, or mend it in a text editor.</source>
        <translation>请重新索取一份，或用文本编辑器修正。</translation>
    </message>
    <message>
        <source>This lecture plan was saved by a later release.</source>
        <translation>这份教案是由更新的版本保存的。</translation>
    </message>
    <message>
        <source>This is not a lecture plan.</source>
        <translation>这不是教案。</translation>
    </message>
    <message>
        <source>A plan is saved from the Learn page, and its name ends in .eflecture.</source>
        <translation>教案在“学习”页保存，文件名以 .eflecture 结尾。</translation>
    </message>
    <message>
        <source>Slide {0} cannot be read.</source>
        <translation>无法读取第 {0} 张幻灯片。</translation>
    </message>
    <message>
        <source>The page needs at least two different pictures to train on.</source>
        <translation>网页至少需要两张不同的图片用于训练。</translation>
    </message>
    <message>
        <source>The faces were reduced to {0} for the page.</source>
        <translation>网页中的人脸已缩小到 {0}。</translation>
    </message>
    <message>
        <source>What follows the number in each file&apos;s name</source>
        <translation>文件名中数字之后的部分</translation>
    </message>
    <message>
        <source>{0} neighbours cannot be found among {1} training images.</source>
        <translation>在 {1} 张训练图像中找不到 {0} 个近邻。</translation>
    </message>
    <message>
        <source>It is a folder, a pipe or a device, and only files are written.</source>
        <translation>这是文件夹、管道或设备，而输出只能写入普通文件。</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>已用于训练</translation>
    </message>
    <message>
        <source>Unseen face</source>
        <translation>未见过的人脸</translation>
    </message>
    <message>
        <source>Unseen person</source>
        <translation>未见过的人</translation>
    </message>
    <message>
        <source>Not a face</source>
        <translation>不是人脸</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>This lesson needs at least three different faces.</source>
        <translation>本课至少需要三张不同的人脸。</translation>
    </message>
    <message>
        <source>Only patches of whole pictures take a second look.</source>
        <translation>只有整幅图片的图块匹配才会再看第二眼。</translation>
    </message>
    <message>
        <source>Skipped {0}: {1}</source>
        <translation>已跳过 {0}：{1}</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Banner</name>
    <message>
        <source>Close this notice</source>
        <translation>关闭此通知</translation>
    </message>
    <message>
        <source>Point here for %1 more.</source>
        <translation>指向此处可查看另外 %1 条。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::BasisCharts</name>
    <message>
        <source>Eigenvalue spectrum</source>
        <translation>特征值谱</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Grey levels²</source>
        <translation>灰度级²</translation>
    </message>
    <message>
        <source>Each eigenvalue is the variance of the training faces along its eigenface.</source>
        <translation>每个特征值是训练人脸沿对应特征脸方向的方差。</translation>
    </message>
    <message>
        <source>Cumulative variance</source>
        <translation>累计方差</translation>
    </message>
    <message>
        <source>Components kept</source>
        <translation>保留的主成分数</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Share of the variance</source>
        <translation>方差占比</translation>
    </message>
    <message>
        <source>The share of the total variance that the first k eigenfaces hold.</source>
        <translation>前 k 个特征脸在总方差中所占的比例。</translation>
    </message>
    <message>
        <source>Reconstruction error</source>
        <translation>重建误差</translation>
    </message>
    <message>
        <source>Eigenfaces used</source>
        <translation>使用的特征脸数</translation>
    </message>
    <message>
        <source>RMS error (grey levels)</source>
        <translation>RMSE（灰度级）</translation>
    </message>
    <message>
        <source>The error over all the pixels of each group of images. Only the training faces were used to find the eigenfaces.</source>
        <translation>每组图像所有像素上的误差。求特征脸时只用了训练人脸。</translation>
    </message>
    <message>
        <source>Training faces</source>
        <translation>训练人脸</translation>
    </message>
    <message>
        <source>Held-out faces</source>
        <translation>留出人脸</translation>
    </message>
    <message>
        <source>This face</source>
        <translation>当前人脸</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::BeyondLesson</name>
    <message>
        <source>NMF: parts</source>
        <translation>NMF：部件</translation>
    </message>
    <message>
        <source>ICA: independent components</source>
        <translation>ICA：独立成分</translation>
    </message>
    <message>
        <source>Kernel PCA</source>
        <translation>核 PCA</translation>
    </message>
    <message>
        <source>PCA: eigenfaces</source>
        <translation>PCA：特征脸</translation>
    </message>
    <message>
        <source>Outer ring</source>
        <translation>外环</translation>
    </message>
    <message>
        <source>Inner ring</source>
        <translation>内环</translation>
    </message>
    <message>
        <source>Weight z along w</source>
        <translation>沿 w 的权重 z</translation>
    </message>
    <message>
        <source>Weight z on the first kernel component</source>
        <translation>第一个核成分上的权重 z</translation>
    </message>
    <message>
        <source>Two rings</source>
        <translation>两个环</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Width σ</source>
        <translation>宽度 σ</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::CameraBar</name>
    <message>
        <source>Camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>Video…</source>
        <translation>视频…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Which camera</source>
        <translation>选择摄像头</translation>
    </message>
    <message>
        <source>Turns the camera on, until you stop it or leave this page.</source>
        <translation>打开摄像头，直到你停止它或离开此页。</translation>
    </message>
    <message>
        <source>Plays a video file in place of the camera.</source>
        <translation>播放视频文件来代替摄像头。</translation>
    </message>
    <message>
        <source>Shows the preview as a mirror would. Recognition is not affected.</source>
        <translation>像照镜子一样显示预览，不影响识别。</translation>
    </message>
    <message>
        <source>Starting the camera…</source>
        <translation>正在启动摄像头…</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>正在打开视频…</translation>
    </message>
    <message>
        <source>Play a video</source>
        <translation>播放视频</translation>
    </message>
    <message>
        <source>Videos (*.mp4 *.m4v *.mov *.mkv *.webm *.avi *.mpg *.ogv);;All files (*)</source>
        <translation>视频 (*.mp4 *.m4v *.mov *.mkv *.webm *.avi *.mpg *.ogv);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::CapturePanel</name>
    <message>
        <source>2. Add pictures</source>
        <translation>2. 添加图片</translation>
    </message>
    <message>
        <source>Picture to enrol</source>
        <translation>待录入的图片</translation>
    </message>
    <message>
        <source>Photos…</source>
        <translation>照片…</translation>
    </message>
    <message>
        <source>Pictures taken</source>
        <translation>已拍摄的图片</translation>
    </message>
    <message>
        <source>Choose photos</source>
        <translation>选择照片</translation>
    </message>
    <message>
        <source>Reading the photos</source>
        <translation>正在读取照片</translation>
    </message>
    <message>
        <source>That folder has no photos directly in it. Drop the photos of one person.</source>
        <translation>该文件夹中没有直接存放的照片。请拖入同一个人的照片。</translation>
    </message>
    <message>
        <source>Look straight at the camera.</source>
        <translation>请正视摄像头。</translation>
    </message>
    <message>
        <source>That is enough. Discard any poor picture, then enrol.</source>
        <translation>数量够了。丢弃不好的图片，然后录入。</translation>
    </message>
    <message>
        <source>Only %1 of %2 pictures were different enough to keep. You can enrol with them, or add more in other poses.</source>
        <translation>%2 张图片中只有 %1 张差异足够大而被保留。可以直接录入，也可以再添加其他姿态的图片。</translation>
    </message>
    <message>
        <source>The video ended without a usable picture. It must show one face, sharp and from the front.</source>
        <translation>视频已结束，没有得到可用的图片。画面中须只有一张清晰的正面人脸。</translation>
    </message>
    <message>
        <source>Press Camera, and about ten pictures are taken for you.
Or drop photos or a video of this person here.</source>
        <translation>单击“摄像头”，会自动为你拍摄约十张图片。
也可以把此人的照片或视频拖放到这里。</translation>
    </message>
    <message>
        <source>No face was found. Drag a box round it, or leave it out.</source>
        <translation>未检测到人脸。请拖动框出人脸，或不用这张图片。</translation>
    </message>
    <message>
        <source>Click the face to enrol. The others are not kept.</source>
        <translation>单击要录入的人脸。其他人脸不会保留。</translation>
    </message>
    <message>
        <source>This picture is taken whole.</source>
        <translation>这张图片将整张使用。</translation>
    </message>
    <message>
        <source>If the rings miss the eyes, drag them there.</source>
        <translation>如果圆环没有对准眼睛，请把它们拖过去。</translation>
    </message>
    <message>
        <source>%1 The pictures so far are kept.</source>
        <translation>%1已有的图片都还在。</translation>
    </message>
    <message>
        <source>This picture was taken for %1. Discard it if that is who it shows.</source>
        <translation>这张图片被认成了 %1。如果确是此人，请丢弃它。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Card</name>
    <message>
        <source>Save or copy</source>
        <translation>保存或复制</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ChoicesForm</name>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>The encoding of the computer that wrote the file.</source>
        <translation>写出该文件的计算机所用的编码。</translation>
    </message>
    <message>
        <source>&amp;Columns and rows</source>
        <translation>列数和行数(&amp;C)</translation>
    </message>
    <message>
        <source>How many faces the sheet has across and down.</source>
        <translation>拼图横向和纵向各有多少张人脸。</translation>
    </message>
    <message>
        <source>&amp;Faces</source>
        <translation>人脸(&amp;F)</translation>
    </message>
    <message>
        <source>The array that holds the faces.</source>
        <translation>存放人脸的数组。</translation>
    </message>
    <message>
        <source>&amp;Width x height</source>
        <translation>宽 x 高(&amp;W)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The size of one face in pixels, which the file does not store.</source>
        <translation>一张人脸的像素尺寸，文件中没有记录。</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>人物(&amp;P)</translation>
    </message>
    <message>
        <source>What says whose face each one is.</source>
        <translation>由什么指明每张人脸是谁。</translation>
    </message>
    <message>
        <source>Person in the file &amp;name</source>
        <translation>文件名中的人物(&amp;N)</translation>
    </message>
    <message>
        <source>For example ^(...)</source>
        <translation>例如 ^(...)</translation>
    </message>
    <message>
        <source>A regular expression. What its first brackets match is the person: ^(...) takes the first three characters.</source>
        <translation>正则表达式。第一对括号匹配到的内容就是人物：^(...) 取前三个字符。</translation>
    </message>
    <message>
        <source>Faces of each pe&amp;rson</source>
        <translation>每人的人脸数(&amp;R)</translation>
    </message>
    <message>
        <source>For faces in order: each run of so many is one person.</source>
        <translation>适用于按顺序排列的人脸：每连续这么多张是同一个人。</translation>
    </message>
    <message>
        <source>For faces that lie on their side.</source>
        <translation>适用于横躺着的人脸。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Not by order</source>
        <translation>不按顺序</translation>
    </message>
    <message>
        <source>&amp;Swap rows and columns</source>
        <translation>行列互换(&amp;S)</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>韩文（EUC-KR）</translation>
    </message>
    <message>
        <source>Western European (Windows)</source>
        <translation>西欧（Windows）</translation>
    </message>
    <message>
        <source>Central European (Windows)</source>
        <translation>中欧（Windows）</translation>
    </message>
    <message>
        <source>Cyrillic (Windows)</source>
        <translation>西里尔文（Windows）</translation>
    </message>
    <message>
        <source>Cyrillic (DOS)</source>
        <translation>西里尔文（DOS）</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Names of the faces, in order</source>
        <translation>按顺序排列的人脸姓名</translation>
    </message>
    <message>
        <source>A file of names…</source>
        <translation>姓名文件…</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::CloudView</name>
    <message>
        <source>Pilots</source>
        <translation>飞行员</translation>
    </message>
    <message>
        <source>Keyboard: Space picks a dot, Shift and an arrow moves it, Insert adds one and Delete removes it.</source>
        <translation>键盘：空格键选点，Shift 加方向键移动，Insert 添加，Delete 删除。</translation>
    </message>
    <message>
        <source>Skill (points)</source>
        <translation>技能（分）</translation>
    </message>
    <message>
        <source>Enjoyment (points)</source>
        <translation>乐趣（分）</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ComparisonCard</name>
    <message>
        <source>Face</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>复原</translation>
    </message>
    <message>
        <source>No face was found in this picture.</source>
        <translation>这张图片中未检测到人脸。</translation>
    </message>
    <message>
        <source>Drag over the face to cover part of it.</source>
        <translation>在人脸上拖动可遮挡一部分。</translation>
    </message>
    <message>
        <source>The standard deviation of the added noise, in grey levels.</source>
        <translation>所加噪声的标准差，以灰度级为单位。</translation>
    </message>
    <message>
        <source>Cover eyes</source>
        <translation>遮住眼睛</translation>
    </message>
    <message>
        <source>Or drag over the original to cover any part of it.</source>
        <translation>也可以在原图上拖动，遮挡任意部分。</translation>
    </message>
    <message>
        <source>Takes the covers and the noise away.</source>
        <translation>去掉遮挡和噪声。</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>受损图像</translation>
    </message>
    <message>
        <source>%1 from the undamaged</source>
        <translation>与未受损图像相差 %1</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>from 1 eigenface</source>
        <translation>使用 1 个特征脸</translation>
    </message>
    <message>
        <source>from %1 eigenfaces</source>
        <translation>使用 %1 个特征脸</translation>
    </message>
    <message>
        <source>Error: %1 grey levels</source>
        <translation>误差：%1 灰度级</translation>
    </message>
    <message>
        <source>The original less its reconstruction: blue at −%1 grey levels, red at +%1. The error is the root mean square over all pixels. PSNR says the same in decibels, where higher is better.</source>
        <translation>原图减去重建图像：蓝色为 −%1 灰度级，红色为 +%1。误差是所有像素上的均方根。PSNR 以分贝表示同一信息，越高越好。</translation>
    </message>
    <message>
        <source>Fills in what is covered from the rest of the face, by probabilistic PCA. Without it, a cover is taken for a black part of the face.</source>
        <translation>用概率 PCA 根据人脸的其余部分补全被遮挡处。否则，遮挡会被当作脸上的一块黑色。</translation>
    </message>
    <message>
        <source>MSE %1, PSNR %2 dB</source>
        <translation>MSE %1，PSNR %2 dB</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>修复结果</translation>
    </message>
    <message>
        <source>Error where covered: %1</source>
        <translation>遮挡处的误差：%1</translation>
    </message>
    <message>
        <source>the mean face&apos;s guess: %1</source>
        <translation>用平均脸填补：%1</translation>
    </message>
    <message>
        <source>Damage it</source>
        <translation>破坏图像</translation>
    </message>
    <message>
        <source>Add noise or cover a part of the face, and see what comes back.</source>
        <translation>添加噪声或遮住脸的一部分，看看能恢复出什么。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Confusion</name>
    <message>
        <source>%1 named correctly: %2</source>
        <translation>%1 识别正确：%2</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 被误认为 %2：%3</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>识别结果</translation>
    </message>
    <message>
        <source>Who it is</source>
        <translation>真实身份</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Who each test image was taken for. Correct answers lie on the diagonal.</source>
        <translation>每张测试图像被识别成了谁。正确的结果位于对角线上。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ConfusionView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Corrections</name>
    <message>
        <source>No, this is someone else…</source>
        <translation>不，这是别人…</translation>
    </message>
    <message>
        <source>Enrols this picture too, so that the next one like it is known.</source>
        <translation>把这张图片也登记进来，下次遇到类似的图片就能认出。</translation>
    </message>
    <message>
        <source>Enrols this picture under the right name, or remembers it as a stranger.</source>
        <translation>把这张图片录入到正确的姓名下，或记为陌生人。</translation>
    </message>
    <message>
        <source>Yes, this is %1</source>
        <translation>是的，这是 %1</translation>
    </message>
    <message>
        <source>All pictures of %1 come from one sitting.</source>
        <translation>%1 的图片都来自同一次拍摄。</translation>
    </message>
    <message>
        <source>Add a sitting</source>
        <translation>再拍一次</translation>
    </message>
    <message>
        <source>A stranger</source>
        <translation>陌生人</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>这是谁？</translation>
    </message>
    <message>
        <source>Choose or type their name. A stranger&apos;s face is kept too, so that it gets nobody&apos;s name again.</source>
        <translation>请选择或输入姓名。陌生人的人脸也会保存，以免再被认成别人。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::CovarianceLesson</name>
    <message>
        <source>Reset the pilots</source>
        <translation>重置飞行员</translation>
    </message>
    <message>
        <source>Click a pixel, or press Shift and an arrow key.</source>
        <translation>单击一个像素，或按 Shift 加方向键。</translation>
    </message>
    <message>
        <source>The covariance matrix C</source>
        <translation>协方差矩阵 C</translation>
    </message>
    <message>
        <source>C along w₁ and w₂</source>
        <translation>沿 w₁ 和 w₂ 的 C</translation>
    </message>
    <message>
        <source>The mean face</source>
        <translation>平均脸</translation>
    </message>
    <message>
        <source>Its covariance with every pixel</source>
        <translation>它与每个像素的协方差</translation>
    </message>
    <message>
        <source>Turn the cloud</source>
        <translation>转动点云</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::DecisionCard</name>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>间隔 %1</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Dialogs</name>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>图片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::DirectionLesson</name>
    <message>
        <source>Turn to the best</source>
        <translation>转到最佳方向</translation>
    </message>
    <message>
        <source>Reset the pilots</source>
        <translation>重置飞行员</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Variance and error against the angle</source>
        <translation>方差和误差随角度的变化</translation>
    </message>
    <message>
        <source>Squared points</source>
        <translation>分²</translation>
    </message>
    <message>
        <source>In squared points</source>
        <translation>单位：分²</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>Angle of w (degrees)</source>
        <translation>w 的角度（度）</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Document</name>
    <message>
        <source>Change the recipe</source>
        <translation>更改方案</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>Move the thresholds</source>
        <translation>移动阈值</translation>
    </message>
    <message>
        <source>Reset the thresholds</source>
        <translation>重置阈值</translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation>录入 %1</translation>
    </message>
    <message>
        <source>Checking the pictures</source>
        <translation>正在检查图片</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::EigenfacesLesson</name>
    <message>
        <source>Click a cell, or press Shift and an arrow key.</source>
        <translation>单击一个元素，或按 Shift 加方向键。</translation>
    </message>
    <message>
        <source>The face</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>The small matrix</source>
        <translation>小矩阵</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Faces averaged</source>
        <translation>参与平均的人脸数</translation>
    </message>
    <message>
        <source>Faces in the sum</source>
        <translation>参与求和的人脸数</translation>
    </message>
    <message>
        <source>Grey level</source>
        <translation>灰度值</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>一行</translation>
    </message>
    <message>
        <source>Entries from row %1</source>
        <translation>第 %1 行的分量</translation>
    </message>
    <message>
        <source>The flattened face</source>
        <translation>展平后的人脸</translation>
    </message>
    <message>
        <source>All entries of x</source>
        <translation>x 的全部分量</translation>
    </message>
    <message>
        <source>The first faces</source>
        <translation>前几张人脸</translation>
    </message>
    <message>
        <source>The mean of %1</source>
        <translation>%1 张的均值</translation>
    </message>
    <message>
        <source>The face, x</source>
        <translation>人脸 x</translation>
    </message>
    <message>
        <source>The mean, μ</source>
        <translation>均值 μ</translation>
    </message>
    <message>
        <source>The difference, x − μ</source>
        <translation>差值 x − μ</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>中心化后</translation>
    </message>
    <message>
        <source>An eigenvector of the small matrix</source>
        <translation>小矩阵的一个特征向量</translation>
    </message>
    <message>
        <source>Entry of v</source>
        <translation>v 的分量</translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Eigenvalue λ</source>
        <translation>特征值 λ</translation>
    </message>
    <message>
        <source>The faces with the largest entries</source>
        <translation>分量最大的人脸</translation>
    </message>
    <message>
        <source>Eigenface %1</source>
        <translation>特征脸 %1</translation>
    </message>
    <message>
        <source>The sum of %1</source>
        <translation>%1 张之和</translation>
    </message>
    <message>
        <source>Eigenfaces; the faded ones are dropped</source>
        <translation>特征脸（变淡的被舍弃）</translation>
    </message>
    <message>
        <source>Variance kept</source>
        <translation>保留的方差</translation>
    </message>
    <message>
        <source>Eigenfaces kept</source>
        <translation>保留的特征脸数</translation>
    </message>
    <message>
        <source>Rebuilt, k = %1</source>
        <translation>重建，k = %1</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Eigenface</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>Weight z (grey levels)</source>
        <translation>权重 z（灰度级）</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>Eigenfaces</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::EigenfacesPage</name>
    <message>
        <source>Eigenfaces</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>Fisherfaces</source>
        <translation>Fisher 脸</translation>
    </message>
    <message>
        <source>Mean face</source>
        <translation>平均脸</translation>
    </message>
    <message>
        <source>The average of the training faces, pixel by pixel.</source>
        <translation>训练人脸逐像素的平均值。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>蓝到红</translation>
    </message>
    <message>
        <source>Black or blue is negative; white or red is positive.</source>
        <translation>黑色或蓝色为负，白色或红色为正。</translation>
    </message>
    <message>
        <source>Eigenvalue spectrum</source>
        <translation>特征值谱</translation>
    </message>
    <message>
        <source>the variance along each eigenface</source>
        <translation>各特征脸方向上的方差</translation>
    </message>
    <message>
        <source>Cumulative variance</source>
        <translation>累计方差</translation>
    </message>
    <message>
        <source>drag the line to choose k</source>
        <translation>拖动竖线选择 k</translation>
    </message>
    <message>
        <source>of %L1 images</source>
        <translation>来自 %L1 张图像</translation>
    </message>
    <message>
        <source>Eigenface %1 holds %2 of the variance.</source>
        <translation>特征脸 %1 占总方差的 %2。</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已舍弃</translation>
    </message>
    <message>
        <source>Along Fisherface %1, people differ %2 times as much as each one&apos;s own images do.</source>
        <translation>沿 Fisher 脸 %1 的方向，人与人之间的差异是同一个人各图像之间差异的 %2 倍。</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>使用 %1 个</translation>
    </message>
    <message>
        <source>eigenface %1</source>
        <translation>特征脸 %1</translation>
    </message>
    <message>
        <source>Fisherface %1</source>
        <translation>Fisher 脸 %1</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::EnrolPage</name>
    <message>
        <source>Enrol</source>
        <translation>录入</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Keep the present eigenfaces</source>
        <translation>保留现有特征脸</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>输入姓名</translation>
    </message>
    <message>
        <source>1. Who is it?</source>
        <translation>1. 这是谁？</translation>
    </message>
    <message>
        <source>3. Check and enrol</source>
        <translation>3. 检查并录入</translation>
    </message>
    <message>
        <source>Only projects the new pictures into the face space that there is. Otherwise the eigenfaces are computed anew with them.</source>
        <translation>只把新图片投影到现有的人脸空间。否则会连同新图片重新计算特征脸。</translation>
    </message>
    <message>
        <source>Leaves out the selected pictures.</source>
        <translation>去掉选中的图片。</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet.</source>
        <translation>还没有录入任何人。</translation>
    </message>
    <message>
        <source>Enrolled: %1</source>
        <translation>已录入：%1</translation>
    </message>
    <message>
        <source>This is a demo set. You can join it, but friends are recognised far better in a project of their own.</source>
        <translation>这是演示数据集。你可以加入其中，但为朋友单独建一个项目，识别效果会好得多。</translation>
    </message>
    <message>
        <source>Start a friends project</source>
        <translation>新建朋友项目</translation>
    </message>
    <message>
        <source>1 picture</source>
        <translation>1 张图片</translation>
    </message>
    <message>
        <source>%1 pictures</source>
        <translation>%1 张图片</translation>
    </message>
    <message>
        <source>The pictures gather here. Nothing is stored until you enrol.</source>
        <translation>图片会汇集在这里。录入之前不会存储任何内容。</translation>
    </message>
    <message>
        <source>Type the person&apos;s name to enrol them.</source>
        <translation>输入此人的姓名即可录入。</translation>
    </message>
    <message>
        <source>This person is enrolled already, and gets these pictures too.</source>
        <translation>此人已录入，这些图片会添加到其名下。</translation>
    </message>
    <message>
        <source>Five or more different pictures make recognition much surer.</source>
        <translation>有五张或更多不同的图片，识别会可靠得多。</translation>
    </message>
    <message>
        <source>Checking the pictures</source>
        <translation>正在检查图片</translation>
    </message>
    <message>
        <source>Enrol anyway</source>
        <translation>仍然录入</translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation>录入 %1</translation>
    </message>
    <message>
        <source>%1 is enrolled. Add someone else, or try it out.</source>
        <translation>已录入 %1。可以再添加其他人，或试试识别效果。</translation>
    </message>
    <message>
        <source>Recognize</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>These pictures have not been enrolled. Discard them?</source>
        <translation>这些图片还没有录入。要丢弃吗？</translation>
    </message>
    <message>
        <source>A crop around each head is stored, in this project alone.</source>
        <translation>只保存每个头部周围的区域，且只存在本项目中。</translation>
    </message>
    <message>
        <source>Earlier pictures wait until this person is enrolled.</source>
        <translation>先前的图片已暂存，录入此人后继续。</translation>
    </message>
    <message>
        <source>The pictures of %1 wait until this person is enrolled.</source>
        <translation>%1 的图片已暂存，录入此人后继续。</translation>
    </message>
    <message>
        <source>Go back to them</source>
        <translation>回到这些图片</translation>
    </message>
    <message>
        <source>%1 is enrolled, but from one sitting. A second, in other light or on another day, helps most.</source>
        <translation>已录入 %1，但图片来自同一次拍摄。换种光线或改天再拍一次，帮助最大。</translation>
    </message>
    <message>
        <source>Add a sitting</source>
        <translation>再拍一次</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::EvaluatePage</name>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>An imported model cannot be evaluated</source>
        <translation>无法评估导入的模型</translation>
    </message>
    <message>
        <source>A fair test trains afresh without its test images, and this model came without the images it was trained on. Open those to evaluate them.</source>
        <translation>公平的测试需要排除测试图像后重新训练，而此模型不含它的训练图像。请打开那些图像来评估。</translation>
    </message>
    <message>
        <source>Evaluation needs names</source>
        <translation>评估需要姓名</translation>
    </message>
    <message>
        <source>Go to Faces</source>
        <translation>前往“人脸”页</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>测试已取消。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The share of test images that are named correctly.</source>
        <translation>测试图像中识别正确的比例。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Accuracy against k</source>
        <translation>准确率随 k 的变化</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Each person</source>
        <translation>各人</translation>
    </message>
    <message>
        <source>Each fold</source>
        <translation>各折</translation>
    </message>
    <message>
        <source>Rank curve</source>
        <translation>累积匹配曲线</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>That was at k = %1. Testing again with the new k…</source>
        <translation>这是 k = %1 时的结果。正在用新的 k 重新测试…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>没有得分</translation>
    </message>
    <message>
        <source>Each fold finds its k from its own training images.</source>
        <translation>每一折都根据自己的训练图像确定 k。</translation>
    </message>
    <message>
        <source>drag the line to choose k</source>
        <translation>拖动竖线选择 k</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::EvaluationCharts</name>
    <message>
        <source>Accuracy against k</source>
        <translation>准确率随 k 的变化</translation>
    </message>
    <message>
        <source>Components, k</source>
        <translation>主成分个数 k</translation>
    </message>
    <message>
        <source>Rank curve</source>
        <translation>累积匹配曲线</translation>
    </message>
    <message>
        <source>Rank, r</source>
        <translation>名次 r</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Equal error rate %1</source>
        <translation>等错误率 %1</translation>
    </message>
    <message>
        <source>Genuine and impostor distances</source>
        <translation>本人与他人的距离分布</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Share of its kind</source>
        <translation>在同类中的占比</translation>
    </message>
    <message>
        <source>%1 distance</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Genuine</source>
        <translation>本人</translation>
    </message>
    <message>
        <source>Impostor</source>
        <translation>他人</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Within rank r</source>
        <translation>前 r 名命中率</translation>
    </message>
    <message>
        <source>False accepts</source>
        <translation>误识率</translation>
    </message>
    <message>
        <source>True accepts</source>
        <translation>正确接受率</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>How many test images are named correctly with k components.</source>
        <translation>使用 k 个主成分时，有多少测试图像被正确识别。</translation>
    </message>
    <message>
        <source>How often the right person is among the r best-ranked people.</source>
        <translation>正确的人排在前 r 名之内的比例。</translation>
    </message>
    <message>
        <source>What each threshold on the distance accepts. At the equal error rate, the share of impostors accepted equals the share of genuine matches rejected.</source>
        <translation>各个距离阈值下的接受情况。在等错误率处，他人被接受的比例等于本人被拒绝的比例。</translation>
    </message>
    <message>
        <source>From each test image to the nearest training image of the same person (genuine), and of each other person (impostor). No threshold can separate where they overlap.</source>
        <translation>每张测试图像到本人最近训练图像的距离，以及到其他每个人最近训练图像的距离。两者重叠之处，任何阈值都无法分开。</translation>
    </message>
    <message>
        <source>Accuracy against: %1</source>
        <translation>准确率随%1的变化</translation>
    </message>
    <message>
        <source>The share of test images that are named correctly, as one setting changes.</source>
        <translation>随一项设置的变化，被正确识别的测试图像所占的比例。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::EvaluationWords</name>
    <message>
        <source>These images have no names, so there is no right answer to score. Give each person a folder of their own, or name the images on the Faces page.</source>
        <translation>这些图像没有姓名，因此没有可供评分的正确答案。请为每个人单独建一个文件夹，或在“人脸”页为图像命名。</translation>
    </message>
    <message>
        <source>With one person there is nobody to mistake them for. Add a second person.</source>
        <translation>只有一个人时，不可能认错。请再添加一个人。</translation>
    </message>
    <message>
        <source>Everyone has one image, so none is left to test on. Add a second image of each person.</source>
        <translation>每人只有一张图像，没有图像可用于测试。请为每个人再添加一张。</translation>
    </message>
    <message>
        <source>%1 of %2 test images named correctly, at k = %3.</source>
        <translation>k = %3 时，%2 张测试图像中有 %1 张识别正确。</translation>
    </message>
    <message>
        <source>%1 of %2 correct at k = %3; ± 1 σ over %4 draws.</source>
        <translation>k = %3 时，%2 张中有 %1 张正确；± 为 %4 次抽样的 1 σ。</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>%1 draws</source>
        <translation>抽取 %1 次</translation>
    </message>
    <message>
        <source>validation on %1</source>
        <translation>每人 %1 张用于验证</translation>
    </message>
    <message>
        <source>%1 of %2 correct, by patches, which do not depend on k.</source>
        <translation>%2 张中正确 %1 张；使用图块，与 k 无关。</translation>
    </message>
    <message>
        <source>%1 of %2 correct. Validation chose k = %3.</source>
        <translation>%2 张中正确 %1 张。验证选出 k = %3。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ExperimentPanel</name>
    <message>
        <source>Along the axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>A curve for each</source>
        <translation>每条曲线对应</translation>
    </message>
    <message>
        <source>Adopt the best</source>
        <translation>采用最佳者</translation>
    </message>
    <message>
        <source>Nothing: one curve</source>
        <translation>无：只画一条曲线</translation>
    </message>
    <message>
        <source>The test images took part in the choice, so expect less on new images.</source>
        <translation>测试图像参与了挑选，因此在新图像上的得分可能更低。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Accuracy, time and memory</source>
        <translation>准确率、时间和内存</translation>
    </message>
    <message>
        <source>Pictures that show no face</source>
        <translation>不含人脸的图片</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>With commas between them. 10-100:10 goes in steps of ten.</source>
        <translation>用逗号分隔。10-100:10 表示步长为十。</translation>
    </message>
    <message>
        <source>Choose the non-faces…</source>
        <translation>选择非人脸图片…</translation>
    </message>
    <message>
        <source>Running the experiment</source>
        <translation>正在运行实验</translation>
    </message>
    <message>
        <source>Choose a setting and its values, then press Run.</source>
        <translation>选择一项设置及其取值，然后点击“运行”。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FaceSpacePage</name>
    <message>
        <source>Face space</source>
        <translation>人脸空间</translation>
    </message>
    <message>
        <source>Rebuilt from weights</source>
        <translation>由权重重建</translation>
    </message>
    <message>
        <source>Under the pointer</source>
        <translation>指针所在处</translation>
    </message>
    <message>
        <source>Built face</source>
        <translation>合成的人脸</translation>
    </message>
    <message>
        <source>The most ordinary face at the pointer&apos;s place: the mean face, moved along these two axes alone.</source>
        <translation>指针所在处最普通的人脸：仅沿这两条轴移动后的平均脸。</translation>
    </message>
    <message>
        <source>The mean face plus k weighted eigenfaces. The ring on the plot is its place.</source>
        <translation>平均脸加上 k 个加权的特征脸。图中的圆环是它的位置。</translation>
    </message>
    <message>
        <source>The spot you picked
Nobody real</source>
        <translation>你选的位置
并非真人</translation>
    </message>
    <message>
        <source>Your own mix
Nobody real</source>
        <translation>你调配的人脸
并非真人</translation>
    </message>
    <message>
        <source>The mean face
Every weight is zero</source>
        <translation>平均脸
所有权重为零</translation>
    </message>
    <message>
        <source>Too few faces for a map</source>
        <translation>人脸太少，无法绘图</translation>
    </message>
    <message>
        <source>Two axes need at least three different pictures to train on.</source>
        <translation>两条轴至少需要三张不同的训练图片。</translation>
    </message>
    <message>
        <source>Add faces</source>
        <translation>添加人脸</translation>
    </message>
    <message>
        <source>Under the pointer
%1, %2</source>
        <translation>指针所在处
%1，%2</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>已留出</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>已用于训练</translation>
    </message>
    <message>
        <source>A random face
Nobody real</source>
        <translation>随机人脸
并非真人</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Set every weight to zero, which leaves the mean face.</source>
        <translation>把所有权重设为零，只剩下平均脸。</translation>
    </message>
    <message>
        <source>Draw all k weights at random, each with the spread of the training faces.</source>
        <translation>随机抽取全部 k 个权重，各自的离散程度与训练人脸一致。</translation>
    </message>
    <message>
        <source>Weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>How much of eigenface %1 is added to the mean. One σ is the standard deviation of this weight over the training faces.</source>
        <translation>在均值上加入多少特征脸 %1。一个 σ 是此权重在训练人脸上的标准差。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FaceView</name>
    <message>
        <source>Click a face to pick it. Drag its box, corner or eyes to correct them, or drag round a face that was missed.
Keys: Space picks the next face, the arrows move the box, + and − resize it, and E turns the arrows to each eye.</source>
        <translation>单击人脸可选中它。拖动方框、框角或眼睛可修正位置，也可以拖动框出漏检的人脸。
按键：空格键选下一张人脸，方向键移动方框，+ 和 − 调整大小，E 让方向键依次控制两只眼睛。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FacesPage</name>
    <message>
        <source>Faces</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Add pictures</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>No faces yet</source>
        <translation>还没有人脸</translation>
    </message>
    <message>
        <source>Drop pictures of one person here, or a folder or zip with a folder for each person. The File menu has ready-made sets.</source>
        <translation>把一个人的图片拖放到这里，或拖入每人一个文件夹的目录或 zip。“文件”菜单中有现成的数据集。</translation>
    </message>
    <message>
        <source>Enrol someone</source>
        <translation>录入新人</translation>
    </message>
    <message>
        <source>Whose are they? Choose a name or type a new one:</source>
        <translation>这些是谁的图片？请选择姓名或输入新姓名：</translation>
    </message>
    <message>
        <source>Enrol someone…</source>
        <translation>录入新人…</translation>
    </message>
    <message>
        <source>Add a person by camera or from photos.</source>
        <translation>用摄像头或照片添加一个人。</translation>
    </message>
    <message>
        <source>Files skipped: %L1</source>
        <translation>已跳过 %L1 个文件</translation>
    </message>
    <message>
        <source>Notes and skipped files</source>
        <translation>说明和跳过的文件</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FailuresLesson</name>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Face height</source>
        <translation>人脸高度</translation>
    </message>
    <message>
        <source>Click a place, or press Shift and an arrow key.</source>
        <translation>单击一个位置，或按 Shift 加方向键。</translation>
    </message>
    <message>
        <source>Open a photo…</source>
        <translation>打开照片…</translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation>打开照片</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>The photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>The face map</source>
        <translation>人脸分布图</translation>
    </message>
    <message>
        <source>Reading the photo</source>
        <translation>正在读取照片</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FieldWords</name>
    <message>
        <source>Faces</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Images, people or patterns, such as s1/1.pgm, s2, */3.pgm. &quot;each&quot; is one image of each person; &quot;training&quot; or &quot;test&quot; keeps only those images.</source>
        <translation>图像、人名或通配模式，例如 s1/1.pgm, s2, */3.pgm。“each”表示每人一张；“training”或“test”表示只保留训练图像或测试图像。</translation>
    </message>
    <message>
        <source>Other pictures</source>
        <translation>其他图片</translation>
    </message>
    <message>
        <source>Pictures or a set from elsewhere: other people, or things that are not faces.</source>
        <translation>来自别处的图片或图像集：其他人，或不是人脸的东西。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Their numbers, such as 1-16. &quot;last:8&quot; is the last eight, and &quot;mean&quot; the mean face.</source>
        <translation>主成分的序号，例如 1-16。“last:8”表示最后八个，“mean”表示平均脸。</translation>
    </message>
    <message>
        <source>Values of k</source>
        <translation>k 的取值</translation>
    </message>
    <message>
        <source>Such as 3,50,170, or 10-100:10 for steps of ten.</source>
        <translation>例如 3,50,170；步长为 10 时写成 10-100:10。</translation>
    </message>
    <message>
        <source>Along the axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The setting that changes along the axis, such as neighbors=1,3,5,7.</source>
        <translation>沿横轴变化的设置，例如 neighbors=1,3,5,7。</translation>
    </message>
    <message>
        <source>A curve for each</source>
        <translation>每条曲线对应</translation>
    </message>
    <message>
        <source>The setting that changes from curve to curve, such as method=eigenfaces,lda.</source>
        <translation>在各曲线之间变化的设置，例如 method=eigenfaces,lda。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Classifiers, distances or methods, such as nearest, vote:3, svm or euclidean, cosine.</source>
        <translation>分类器、距离或方法，例如 nearest, vote:3, svm 或 euclidean, cosine。</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>成功例数</translation>
    </message>
    <message>
        <source>How many correct matches to show.</source>
        <translation>显示多少个正确的匹配。</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败例数</translation>
    </message>
    <message>
        <source>How many wrong matches to show.</source>
        <translation>显示多少个错误的匹配。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>How many pictures go in a row.</source>
        <translation>每行放多少张图片。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>What is written under each picture.</source>
        <translation>每张图片下方所写的内容。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>The mean squared error, or its root, which is in grey levels.</source>
        <translation>均方误差，或以灰度级为单位的均方根误差。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>The scale of the vertical axis.</source>
        <translation>纵轴的刻度。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>What stands for an image on the plot.</source>
        <translation>在图上用什么表示一张图像。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Black or blue is negative; white or red is positive.</source>
        <translation>黑色或蓝色为负，白色或红色为正。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Your own title, in place of the usual one.</source>
        <translation>用自己的标题代替默认标题。</translation>
    </message>
    <message>
        <source>Share of the variance</source>
        <translation>方差占比</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>圆点</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>蓝到红</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FigureCommand</name>
    <message>
        <source>Figures written to %1</source>
        <translation>图表已写入 %1</translation>
    </message>
    <message>
        <source>Report written to %1</source>
        <translation>报告已写入 %1</translation>
    </message>
    <message>
        <source>Figure written to %1</source>
        <translation>图表已写入 %1</translation>
    </message>
    <message>
        <source>Eigenfaces</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>Figure added to %1</source>
        <translation>图表已添加到 %1</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FigureData</name>
    <message>
        <source>An imported model has no training images, so recognition is not evaluated.</source>
        <translation>导入的模型没有训练图像，因此不评估识别效果。</translation>
    </message>
    <message>
        <source>The recognition figures are left out. %1</source>
        <translation>已略去有关识别的图表。%1</translation>
    </message>
    <message>
        <source>Files that were skipped: %1, such as %2. %3</source>
        <translation>已跳过 %1 个文件，例如 %2。%3</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FigureForm</name>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Kind of figure</source>
        <translation>图表种类</translation>
    </message>
    <message>
        <source>Add pictures…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Other pictures</source>
        <translation>其他图片</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose among all the images</source>
        <translation>从全部图像中选择</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>已选 %1 项</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FigureMaker</name>
    <message>
        <source>Faces</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>The images as the model sees them.</source>
        <translation>模型所见的图像。</translation>
    </message>
    <message>
        <source>Mean face</source>
        <translation>平均脸</translation>
    </message>
    <message>
        <source>The average of the training images, pixel by pixel. It is subtracted from every face.</source>
        <translation>训练图像逐像素的平均值。每张人脸都要先减去它。</translation>
    </message>
    <message>
        <source>Eigenface %1</source>
        <translation>特征脸 %1</translation>
    </message>
    <message>
        <source>Eigenfaces, with their shares of the variance</source>
        <translation>特征脸及其方差占比</translation>
    </message>
    <message>
        <source>Eigenfaces, with their eigenvalues</source>
        <translation>特征脸及其特征值</translation>
    </message>
    <message>
        <source>Eigenfaces</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>The directions in which the training faces vary, numbered by falling variance. Each is stretched to the full range, with zero in the middle.</source>
        <translation>训练人脸变化的方向，按方差从大到小编号。每张都拉伸到整个范围，零位于正中。</translation>
    </message>
    <message>
        <source>Fisherface %1</source>
        <translation>Fisher 脸 %1</translation>
    </message>
    <message>
        <source>Fisherfaces, with how well they separate people</source>
        <translation>Fisher 脸及其区分不同人的能力</translation>
    </message>
    <message>
        <source>Along each, people differ so many times as much as each one&apos;s own images do.</source>
        <translation>沿每个方向，人与人之间的差异是同一人各图像之间差异的相应倍数。</translation>
    </message>
    <message>
        <source>Eigenvalue (grey levels²)</source>
        <translation>特征值（灰度级²）</translation>
    </message>
    <message>
        <source>Test images on components %1 and %2</source>
        <translation>主成分 %1 和 %2 上的测试图像</translation>
    </message>
    <message>
        <source>Faces on components %1 and %2</source>
        <translation>主成分 %1 和 %2 上的人脸</translation>
    </message>
    <message>
        <source>Each face at two of its weights, in standard deviations, coloured by person.</source>
        <translation>每张人脸按其两个权重放置，以标准差为单位，按人着色。</translation>
    </message>
    <message>
        <source>Fisherfaces</source>
        <translation>Fisher 脸</translation>
    </message>
    <message>
        <source>Eigenvalue spectrum</source>
        <translation>特征值谱</translation>
    </message>
    <message>
        <source>Cumulative variance</source>
        <translation>累计方差</translation>
    </message>
    <message>
        <source>Reconstructions</source>
        <translation>重建结果</translation>
    </message>
    <message>
        <source>Error against k</source>
        <translation>误差随 k 的变化</translation>
    </message>
    <message>
        <source>Faces on two components</source>
        <translation>两个主成分上的人脸</translation>
    </message>
    <message>
        <source>Successes and failures</source>
        <translation>成功与失败的例子</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Accuracy against k</source>
        <translation>准确率随 k 的变化</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Rank curve</source>
        <translation>累积匹配曲线</translation>
    </message>
    <message>
        <source>Genuine and impostor distances</source>
        <translation>本人与他人的距离分布</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Scores of each person</source>
        <translation>每个人的得分</translation>
    </message>
    <message>
        <source>Scores of each fold</source>
        <translation>每一折的得分</translation>
    </message>
    <message>
        <source>Training images: %1</source>
        <translation>训练图像：%1 张</translation>
    </message>
    <message>
        <source>There are only %1 components, so the others are left out.</source>
        <translation>只有 %1 个主成分，其余的已略去。</translation>
    </message>
    <message>
        <source>These training images give only %1 components, so k stops there.</source>
        <translation>这些训练图像只能给出 %1 个主成分，因此 k 到此为止。</translation>
    </message>
    <message>
        <source>Original, and its reconstructions from k eigenfaces</source>
        <translation>原图及其由 k 张特征脸得到的重建</translation>
    </message>
    <message>
        <source>Each original, then the mean plus its first k weighted eigenfaces. MSE is the mean squared error over all pixels, and RMSE its root, in grey levels.</source>
        <translation>先是原图，然后是平均脸加上前 k 张加权的特征脸。MSE 是所有像素上的均方误差，RMSE 是它的平方根，以灰度级为单位。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The other pictures are all in this set already, so they add no curve.</source>
        <translation>这些图片都已在此图像集中，因此不会增加曲线。</translation>
    </message>
    <message>
        <source>Unseen faces</source>
        <translation>未见过的人脸</translation>
    </message>
    <message>
        <source>Unseen people</source>
        <translation>未见过的人</translation>
    </message>
    <message>
        <source>Non-faces</source>
        <translation>非人脸</translation>
    </message>
    <message>
        <source>Mean squared error (grey levels²)</source>
        <translation>均方误差（灰度级²）</translation>
    </message>
    <message>
        <source>Reconstruction error of the training faces</source>
        <translation>训练人脸的重建误差</translation>
    </message>
    <message>
        <source>Successes in this test: only %1.</source>
        <translation>本次测试中只有 %1 个成功的例子。</translation>
    </message>
    <message>
        <source>Failures in this test: only %1.</source>
        <translation>本次测试中只有 %1 个失败的例子。</translation>
    </message>
    <message>
        <source>Correct: %1</source>
        <translation>正确：%1</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>距离 %1</translation>
    </message>
    <message>
        <source>Test image (left) and its match (right)</source>
        <translation>测试图像（左）及其匹配（右）</translation>
    </message>
    <message>
        <source>There is none to show.</source>
        <translation>没有可显示的例子。</translation>
    </message>
    <message>
        <source>Mistakes: test image and nearest training image</source>
        <translation>错误：测试图像与最近的训练图像</translation>
    </message>
    <message>
        <source>First %1 of %2 mistakes: test image and nearest training image</source>
        <translation>%2 个错误中的前 %1 个：测试图像与最近的训练图像</translation>
    </message>
    <message>
        <source>Every test image was named correctly.</source>
        <translation>所有测试图像都识别正确。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FiguresPage</name>
    <message>
        <source>Figures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The figure was not drawn.</source>
        <translation>图表未绘制。</translation>
    </message>
    <message>
        <source>Draw it</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>As PNG, PDF or SVG, or its numbers as CSV.</source>
        <translation>保存为 PNG、PDF 或 SVG，或将数据保存为 CSV。</translation>
    </message>
    <message>
        <source>The command that makes it again</source>
        <translation>重新生成它的命令</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Drawing the figure</source>
        <translation>正在绘制图表</translation>
    </message>
    <message>
        <source>Export all fi&amp;gures…</source>
        <translation>导出全部图表(&amp;G)…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Report (%1)</source>
        <translation>报告（%1）</translation>
    </message>
    <message>
        <source>These faces are no longer those of their source. Save the project, and a command can make this figure again.</source>
        <translation>这些人脸已与其来源不同。保存项目后，即可用命令重新生成此图。</translation>
    </message>
    <message>
        <source>Export the figures into a folder</source>
        <translation>将图表导出到文件夹</translation>
    </message>
    <message>
        <source>Preparing the figures</source>
        <translation>正在准备图表</translation>
    </message>
    <message>
        <source>Figures written to %1</source>
        <translation>图表已写入 %1</translation>
    </message>
    <message>
        <source>Add to report</source>
        <translation>添加到报告</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a &amp;folder of faces…</source>
        <translation>打开人脸文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a folder of faces</source>
        <translation>打开人脸文件夹</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;built-in faces</source>
        <translation>打开内置人脸(&amp;B)</translation>
    </message>
    <message>
        <source>Open the AT&amp;&amp;T faces</source>
        <translation>打开 AT&amp;&amp;T 人脸库</translation>
    </message>
    <message>
        <source>&amp;Download the AT&amp;&amp;T faces (3.8 MB)</source>
        <translation>下载 AT&amp;&amp;T 人脸库，3.8 MB(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import an OpenCV model…</source>
        <translation>导入 OpenCV 模型(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Mean face and eigenfaces as &amp;pictures…</source>
        <translation>平均脸和特征脸图片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;NumPy arrays…</source>
        <translation>NumPy 数组(&amp;N)…</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npz)</source>
        <translation>NumPy 数组 (*.npz)</translation>
    </message>
    <message>
        <source>&amp;Weights as a table…</source>
        <translation>权重表格(&amp;W)…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>&amp;OpenCV model…</source>
        <translation>OpenCV 模型(&amp;O)…</translation>
    </message>
    <message>
        <source>YAML (*.yml *.yaml);;XML (*.xml)</source>
        <translation>YAML (*.yml *.yaml);;XML (*.xml)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Eigenface Lab project (*.eflab)</source>
        <translation>Eigenface Lab 项目 (*.eflab)</translation>
    </message>
    <message>
        <source>AT&amp;T faces</source>
        <translation>AT&amp;T 人脸库</translation>
    </message>
    <message>
        <source>Import an OpenCV model</source>
        <translation>导入 OpenCV 模型</translation>
    </message>
    <message>
        <source>OpenCV models (*.yml *.yaml *.xml);;All files (*)</source>
        <translation>OpenCV 模型 (*.yml *.yaml *.xml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The file does not say what shape its faces have. Width x height, in pixels:</source>
        <translation>文件中没有记录人脸的尺寸。请输入宽 x 高（像素）：</translation>
    </message>
    <message>
        <source>Export into a folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>&amp;Open a project or a file of faces…</source>
        <translation>打开项目或人脸文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Projects and face sets (%1)</source>
        <translation>项目和人脸集 (%1)</translation>
    </message>
    <message>
        <source>S&amp;hare with students…</source>
        <translation>分享给学生(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Data matrix and labels…</source>
        <translation>数据矩阵和标签(&amp;D)…</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npz);;CSV table (*.csv);;MATLAB file (*.mat)</source>
        <translation>NumPy 数组 (*.npz);;CSV 表格 (*.csv);;MATLAB 文件 (*.mat)</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FillingLesson</name>
    <message>
        <source>The eyes</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>One half</source>
        <translation>半张脸</translation>
    </message>
    <message>
        <source>Wipe clean</source>
        <translation>全部擦除</translation>
    </message>
    <message>
        <source>Error %1</source>
        <translation>误差 %1</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>剩下的部分</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>遮住 %1</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>真实图像</translation>
    </message>
    <message>
        <source>Not trained on</source>
        <translation>未参与训练</translation>
    </message>
    <message>
        <source>Probabilistic PCA</source>
        <translation>概率 PCA</translation>
    </message>
    <message>
        <source>Plain projection</source>
        <translation>直接投影</translation>
    </message>
    <message>
        <source>The mean face</source>
        <translation>平均脸</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Pixels lost</source>
        <translation>丢失的像素</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FisherLesson</name>
    <message>
        <source>Your guess</source>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>一个人</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>另一个人</translation>
    </message>
    <message>
        <source>Weight z along w</source>
        <translation>沿 w 的权重 z</translation>
    </message>
    <message>
        <source>Between over within</source>
        <translation>类间与类内之比</translation>
    </message>
    <message>
        <source>Angle of w (degrees)</source>
        <translation>w 的角度（度）</translation>
    </message>
    <message>
        <source>Eigenfaces</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>Fisherfaces</source>
        <translation>Fisher 脸</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>两个人</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FolderDialog</name>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Copy into folders by name…</source>
        <translation>按姓名复制到文件夹…</translation>
    </message>
    <message>
        <source>Who is in these photos</source>
        <translation>这些照片里有谁</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Copies each photo into a subfolder for everyone who is known in it. The originals stay as they are.</source>
        <translation>把每张照片复制到其中每位已知人物的子文件夹。原文件保持不变。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Looking for faces…</source>
        <translation>正在检测人脸…</translation>
    </message>
    <message>
        <source>Recognising photos</source>
        <translation>正在识别照片</translation>
    </message>
    <message>
        <source>Photos: %1. With someone known in them: %2. Click one to see why.</source>
        <translation>照片：%1 张。其中有已知人物的：%2 张。点击一张可查看依据。</translation>
    </message>
    <message>
        <source>Where to put the copies</source>
        <translation>副本的存放位置</translation>
    </message>
    <message>
        <source>Copying photos</source>
        <translation>正在复制照片</translation>
    </message>
    <message>
        <source>Copies made in %1: %2. Already there: %3.</source>
        <translation>已在 %1 中创建副本：%2 个。原已存在：%3 个。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::FormulaView</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::HandoutPages</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ImagesCard</name>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Show the images</source>
        <translation>图像显示方式</translation>
    </message>
    <message>
        <source>As loaded</source>
        <translation>原始图像</translation>
    </message>
    <message>
        <source>As the model sees them</source>
        <translation>模型所见</translation>
    </message>
    <message>
        <source>Add pictures…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Move to another person…</source>
        <translation>移至另一个人…</translation>
    </message>
    <message>
        <source>Hold out as probes, or put back</source>
        <translation>留出作待测图像，或放回</translation>
    </message>
    <message>
        <source>Remove these images</source>
        <translation>移除这些图像</translation>
    </message>
    <message>
        <source>Move images</source>
        <translation>移动图像</translation>
    </message>
    <message>
        <source>Whose are they? Choose a name or type a new one:</source>
        <translation>这些是谁的图片？请选择姓名或输入新姓名：</translation>
    </message>
    <message>
        <source>Move images to %1</source>
        <translation>将图像移至 %1</translation>
    </message>
    <message>
        <source>Train on images</source>
        <translation>将图像用于训练</translation>
    </message>
    <message>
        <source>Hold out images</source>
        <translation>留出图像</translation>
    </message>
    <message>
        <source>Remove images</source>
        <translation>移除图像</translation>
    </message>
    <message>
        <source>Images removed: %L1.</source>
        <translation>已移除图像：%L1 张。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ImportDialog</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>No faces yet</source>
        <translation>还没有人脸</translation>
    </message>
    <message>
        <source>It can be read in several ways. Which is right?</source>
        <translation>它有多种读法。哪一种是对的？</translation>
    </message>
    <message>
        <source>Read it this way</source>
        <translation>按此读取</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::IterationLesson</name>
    <message>
        <source>Deflate</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Eigenface %1</source>
        <translation>特征脸 %1</translation>
    </message>
    <message>
        <source>Power iteration</source>
        <translation>幂迭代</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Angle to the eigenface (degrees)</source>
        <translation>与特征脸的夹角（度）</translation>
    </message>
    <message>
        <source>What the guess is made of</source>
        <translation>猜测的组成</translation>
    </message>
    <message>
        <source>Eigenface</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>Size of its weight in the guess</source>
        <translation>它在猜测中的权重大小</translation>
    </message>
    <message>
        <source>From the SVD</source>
        <translation>由 SVD 得到</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The Left and Right keys turn the steps; Up and Down change the lesson.</source>
        <translation>左右方向键切换步骤，上下方向键切换课程。</translation>
    </message>
    <message>
        <source>Open a table of numbers…</source>
        <translation>打开数据表…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Full screen, with one picture and one sentence (F5).</source>
        <translation>全屏显示，一幅图配一句话（F5）。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Save a handout</source>
        <translation>保存讲义</translation>
    </message>
    <message>
        <source>PCA handout</source>
        <translation>PCA 讲义</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Cancel the handout</source>
        <translation>取消生成讲义</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save the lecture as a handout</source>
        <translation>将这堂课保存为讲义</translation>
    </message>
    <message>
        <source>Plan the lecture…</source>
        <translation>编排教案…</translation>
    </message>
    <message>
        <source>Choose and order the steps, and add slides and notes of your own.</source>
        <translation>选择步骤并排序，添加你自己的幻灯片和备注。</translation>
    </message>
    <message>
        <source>Without answers…</source>
        <translation>不含答案…</translation>
    </message>
    <message>
        <source>With answers…</source>
        <translation>含答案…</translation>
    </message>
    <message>
        <source>For the presenter, with notes…</source>
        <translation>讲课人用，含备注…</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Save the lecture as a PDF file.</source>
        <translation>将这堂课保存为 PDF 文件。</translation>
    </message>
    <message>
        <source>Click an answer, or press its number. Each wrong one says why it is wrong.</source>
        <translation>单击一个答案，或按它的编号。每个错误答案都会说明错在哪里。</translation>
    </message>
    <message>
        <source>Check yourself</source>
        <translation>自测</translation>
    </message>
    <message>
        <source>Back to the lecture (F5)</source>
        <translation>返回讲课 (F5)</translation>
    </message>
    <message>
        <source>Presenter&apos;s notes</source>
        <translation>讲课备注</translation>
    </message>
    <message>
        <source>Making the handout: slide %1 of %2</source>
        <translation>正在生成讲义：第 %1 张，共 %2 张</translation>
    </message>
    <message>
        <source>Saving the handout</source>
        <translation>正在保存讲义</translation>
    </message>
    <message>
        <source>The handout is still being made. Discard it?</source>
        <translation>讲义仍在生成。要放弃吗？</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::LectureRecorder</name>
    <message>
        <source>Principal component analysis</source>
        <translation>主成分分析</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Lesson</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Preparing the lesson</source>
        <translation>正在准备课程</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::LessonPlayer</name>
    <message>
        <source>Guess first</source>
        <translation>先猜一猜</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::MainWindow</name>
    <message>
        <source>There is no picture to paste.</source>
        <translation>没有可粘贴的图片。</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
    <message>
        <source>Your friends are enrolled in this project already.</source>
        <translation>你的朋友已经录入这个项目了。</translation>
    </message>
    <message>
        <source>Start an empty project</source>
        <translation>新建空项目</translation>
    </message>
    <message>
        <source>The language changes when this work has ended.</source>
        <translation>这项工作结束后即切换语言。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Files are still being written. Quit anyway?</source>
        <translation>文件仍在写入。仍要退出吗？</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste a picture</source>
        <translation>粘贴图片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Try a picture from a file…</source>
        <translation>试用图片文件(&amp;T)…</translation>
    </message>
    <message>
        <source>Try a picture</source>
        <translation>试用图片</translation>
    </message>
    <message>
        <source>&amp;Enrol someone…</source>
        <translation>录入新人(&amp;E)…</translation>
    </message>
    <message>
        <source>Recognize my friends</source>
        <translation>识别我的朋友</translation>
    </message>
    <message>
        <source>One component &amp;more</source>
        <translation>增加一个主成分(&amp;M)</translation>
    </message>
    <message>
        <source>One component f&amp;ewer</source>
        <translation>减少一个主成分(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Present the lessons</source>
        <translation>演示课程(&amp;P)</translation>
    </message>
    <message>
        <source>Larger &amp;text</source>
        <translation>较大文字(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help on this page</source>
        <translation>本页帮助(&amp;H)</translation>
    </message>
    <message>
        <source>A &amp;tour of the window</source>
        <translation>窗口导览(&amp;T)</translation>
    </message>
    <message>
        <source>The &amp;mathematics</source>
        <translation>数学原理(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Eigenface Lab</source>
        <translation>关于 Eigenface Lab(&amp;A)</translation>
    </message>
    <message>
        <source>About Eigenface Lab</source>
        <translation>关于 Eigenface Lab</translation>
    </message>
    <message>
        <source>See how PCA and eigenfaces work, on real faces. This is a teaching tool, not access control.</source>
        <translation>在真实人脸上了解 PCA 和特征脸的原理。这是教学工具，不能用于门禁或身份验证。</translation>
    </message>
    <message>
        <source>Faces stay on this computer: in the projects that you save, and in %1 for downloads and unsaved work.</source>
        <translation>人脸只保存在本机：在你保存的项目中；下载的内容和未保存的工作则在 %1 中。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>The author of dlib&apos;s landmark model says that it is not for commercial products. The AT&amp;T faces are by AT&amp;T Laboratories Cambridge. The Chinese translation was made by a language model.</source>
        <translation>dlib 关键点模型的作者声明该模型不得用于商业产品。AT&amp;T 人脸库来自 AT&amp;T Laboratories Cambridge。中文翻译由语言模型生成。</translation>
    </message>
    <message>
        <source>Patches use statistics of Labeled Faces in the Wild (Huang, Ramesh, Berg and Learned-Miller) and of FairFace (Kärkkäinen and Joo, CC BY 4.0).</source>
        <translation>图像块匹配使用了 Labeled Faces in the Wild（Huang、Ramesh、Berg 和 Learned-Miller）与 FairFace（Kärkkäinen 和 Joo，CC BY 4.0）的统计量。</translation>
    </message>
    <message>
        <source>Imported model</source>
        <translation>导入的模型</translation>
    </message>
    <message>
        <source>Images: %L1</source>
        <translation>图像：%L1 张</translation>
    </message>
    <message>
        <source>People: %L1</source>
        <translation>人数：%L1</translation>
    </message>
    <message>
        <source>Generated faces: nobody real</source>
        <translation>生成的人脸：并非真人</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消（Esc）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::MistakesPanel</name>
    <message>
        <source>Test images and their nearest training images</source>
        <translation>测试图像及其最近的训练图像</translation>
    </message>
    <message>
        <source>Back to all mistakes</source>
        <translation>返回全部错误</translation>
    </message>
    <message>
        <source>Test image</source>
        <translation>测试图像</translation>
    </message>
    <message>
        <source>Nearest training image</source>
        <translation>最近的训练图像</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Click a cell to see its faces</source>
        <translation>单击单元格可查看对应的人脸</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>没有错误</translation>
    </message>
    <message>
        <source>Mistaken pairs: %1</source>
        <translation>认错的图像对：%1</translation>
    </message>
    <message>
        <source>Pick a cell</source>
        <translation>请选择单元格</translation>
    </message>
    <message>
        <source>No face was found in the test image</source>
        <translation>测试图像中未检测到人脸</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>测试：%1</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Nearest: %1</source>
        <translation>最近邻：%1</translation>
    </message>
    <message>
        <source>Save as a square CSV table with names…</source>
        <translation>保存为带姓名的 CSV 方阵…</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ModelBar</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Components, k</source>
        <translation>主成分个数 k</translation>
    </message>
    <message>
        <source>How much of the training faces&apos; variation these k eigenfaces hold.</source>
        <translation>这 k 个特征脸包含了训练人脸的多少方差。</translation>
    </message>
    <message>
        <source>Recipe…</source>
        <translation>方案…</translation>
    </message>
    <message>
        <source>Recognize my friends</source>
        <translation>识别我的朋友</translation>
    </message>
    <message>
        <source>Start an empty project, and enrol people by camera or from photos.</source>
        <translation>新建一个空项目，用摄像头或照片录入人员。</translation>
    </message>
    <message>
        <source>%1 of variance</source>
        <translation>占方差的 %1</translation>
    </message>
    <message>
        <source>The recipe departs from this preset. Choose it again to go back.</source>
        <translation>当前方案与此预设不同。再次选择该预设即可恢复。</translation>
    </message>
    <message>
        <source>Eigenfaces used, k</source>
        <translation>特征脸个数 k</translation>
    </message>
    <message>
        <source>k is how many eigenfaces describe a face. More of them keep more detail. Every page follows at once.</source>
        <translation>k 是用来描述一张脸的特征脸个数，越多保留的细节越多。所有页面会立即跟随。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::MorphCard</name>
    <message>
        <source>Morph from</source>
        <translation>渐变起点</translation>
    </message>
    <message>
        <source>Morph to</source>
        <translation>渐变终点</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>How far along the straight line from one person&apos;s mean weights to the other&apos;s.</source>
        <translation>从一个人的平均权重沿直线走向另一个人，已走过的比例。</translation>
    </message>
    <message>
        <source>%1 → %2
%3 of the way</source>
        <translation>%1 → %2
进度 %3</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Notices</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>These faces are generated. For real ones, drop a folder or a zip here, or fetch the classic AT&amp;T set.</source>
        <translation>这些人脸是生成的。要使用真实人脸，请把文件夹或 zip 拖放到这里，或下载经典的 AT&amp;T 人脸库。</translation>
    </message>
    <message>
        <source>Download (3.8 MB)</source>
        <translation>下载（3.8 MB）</translation>
    </message>
    <message>
        <source>Eigenface Lab stopped before some changes to your faces were saved.</source>
        <translation>Eigenface Lab 上次退出时，你对人脸的部分更改尚未保存。</translation>
    </message>
    <message>
        <source>Restore them</source>
        <translation>恢复更改</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>删除更改</translation>
    </message>
    <message>
        <source>These look like uncropped photos. Eigenfaces work far better on faces that are found and aligned.</source>
        <translation>这些看起来是未经裁剪的照片。先检测并对齐人脸，特征脸的效果会好得多。</translation>
    </message>
    <message>
        <source>Use the Photos preset</source>
        <translation>使用“照片”预设</translation>
    </message>
    <message>
        <source>Another program has changed or removed “%1”.</source>
        <translation>另一个程序修改或删除了“%1”。</translation>
    </message>
    <message>
        <source>Reload and lose my changes</source>
        <translation>重新载入并放弃我的更改</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Save mine as…</source>
        <translation>将我的版本另存为…</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>This project compares faces pixel by pixel. Patches recognise people far better in photos from other days.</source>
        <translation>此项目逐像素比较人脸。对于其他日子拍的照片，图块的识别效果要好得多。</translation>
    </message>
    <message>
        <source>Retrain with patches</source>
        <translation>用图块重新训练</translation>
    </message>
    <message>
        <source>Whole pictures this large take much memory, and make a very large project.</source>
        <translation>这么大的整幅图片会占用大量内存，项目文件也会非常大。</translation>
    </message>
    <message>
        <source>Train at %1</source>
        <translation>以 %1 训练</translation>
    </message>
    <message>
        <source>This project holds whole photos, with anyone else who is in them. It needs only the heads.</source>
        <translation>此项目保存着完整的照片，包括照片中的其他人。它只需要头部。</translation>
    </message>
    <message>
        <source>Keep only the heads</source>
        <translation>只保留头部</translation>
    </message>
    <message>
        <source>No picture was added.</source>
        <translation>未添加任何图片。</translation>
    </message>
    <message>
        <source>Pictures added to %1: %2.</source>
        <translation>已为 %1 添加 %2 张图片。</translation>
    </message>
    <message>
        <source>Start a project of my own</source>
        <translation>新建我自己的项目</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Page</name>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>This page fills in as soon as the model is ready.</source>
        <translation>模型就绪后，此页会立即显示内容。</translation>
    </message>
    <message>
        <source>These faces are not trained</source>
        <translation>这些人脸尚未训练</translation>
    </message>
    <message>
        <source>Train them, change the recipe, or undo the last change.</source>
        <translation>请开始训练、更改方案，或撤销上一次更改。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>No faces yet</source>
        <translation>还没有人脸</translation>
    </message>
    <message>
        <source>Too few faces</source>
        <translation>人脸太少</translation>
    </message>
    <message>
        <source>Eigenfaces need at least two different pictures to train on. Drop a folder or a zip of faces here, or enrol someone.</source>
        <translation>特征脸至少需要两张不同的训练图片。请把人脸文件夹或 zip 拖放到这里，或录入一个人。</translation>
    </message>
    <message>
        <source>Enrol someone</source>
        <translation>录入新人</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::PaintedPicture</name>
    <message>
        <source>What is left</source>
        <translation>剩下的部分</translation>
    </message>
    <message>
        <source>Drag to paint, or press Shift and an arrow key.</source>
        <translation>拖动以涂抹，或按 Shift 加方向键。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::PatchesLesson</name>
    <message>
        <source>Learn them from these faces</source>
        <translation>用这些人脸来学习</translation>
    </message>
    <message>
        <source>Take the crowd away</source>
        <translation>去掉人群的共性</translation>
    </message>
    <message>
        <source>Shifted by %1</source>
        <translation>平移 %1</translation>
    </message>
    <message>
        <source>A code for each pixel</source>
        <translation>每个像素一个编码</translation>
    </message>
    <message>
        <source>A face</source>
        <translation>一张脸</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>What a shift costs</source>
        <translation>平移的代价</translation>
    </message>
    <message>
        <source>Shift (pixels)</source>
        <translation>平移（像素）</translation>
    </message>
    <message>
        <source>Distance; someone else is at 100%</source>
        <translation>距离（他人为 100%）</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>图像块</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>Eigenpatches</source>
        <translation>特征块</translation>
    </message>
    <message>
        <source>Weights on number %1</source>
        <translation>第 %1 个的权重</translation>
    </message>
    <message>
        <source>Anyone else</source>
        <translation>他人</translation>
    </message>
    <message>
        <source>Same person</source>
        <translation>本人</translation>
    </message>
    <message>
        <source>Each probe against every known face</source>
        <translation>每张待测图像与所有已知人脸</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>待测图像</translation>
    </message>
    <message>
        <source>Likeness (cosine)</source>
        <translation>相似度（余弦）</translation>
    </message>
    <message>
        <source>Eigenpatch</source>
        <translation>特征块</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::PeopleCard</name>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>New name for %1:</source>
        <translation>%1 的新姓名：</translation>
    </message>
    <message>
        <source>Merge into someone else…</source>
        <translation>合并到另一个人…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>%1 is the same person as:</source>
        <translation>与 %1 是同一个人的是：</translation>
    </message>
    <message>
        <source>Remove this person</source>
        <translation>移除此人</translation>
    </message>
    <message>
        <source>Images: %L1</source>
        <translation>图像：%L1 张</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>将 %1 合并到 %2</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>将 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>So were the faces and names in the report.</source>
        <translation>报告中的人脸和名字也已移除。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::PeoplePreview</name>
    <message>
        <source>The first faces, by person</source>
        <translation>按人排列的前几张人脸</translation>
    </message>
    <message>
        <source>Faces: %1</source>
        <translation>人脸：%1</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Further people: %1</source>
        <translation>其余人数：%1</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>已留出</translation>
    </message>
    <message>
        <source>People: %1</source>
        <translation>人数：%1</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Held out: %1</source>
        <translation>留出：%1</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>跳过：%1</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::PixelsLesson</name>
    <message>
        <source>Click a place, or press Shift and an arrow key.</source>
        <translation>单击一个位置，或按 Shift 加方向键。</translation>
    </message>
    <message>
        <source>A face</source>
        <translation>一张脸</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 个像素</translation>
    </message>
    <message>
        <source>Left pixel (grey level)</source>
        <translation>左像素（灰度）</translation>
    </message>
    <message>
        <source>Right pixel (grey level)</source>
        <translation>右像素（灰度）</translation>
    </message>
    <message>
        <source>Top pixel</source>
        <translation>上像素</translation>
    </message>
    <message>
        <source>Middle pixel</source>
        <translation>中像素</translation>
    </message>
    <message>
        <source>Bottom pixel</source>
        <translation>下像素</translation>
    </message>
    <message>
        <source>Weight z₁ (grey levels)</source>
        <translation>权重 z₁（灰度）</translation>
    </message>
    <message>
        <source>Weight z₂ (grey levels)</source>
        <translation>权重 z₂（灰度）</translation>
    </message>
    <message>
        <source>At the ring</source>
        <translation>圆环处</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>The faces as points</source>
        <translation>把人脸看作点</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::PlanDialog</name>
    <message>
        <source>Quiz: %1</source>
        <translation>自测：%1</translation>
    </message>
    <message>
        <source>Lecture plan (*.eflecture)</source>
        <translation>教案 (*.eflecture)</translation>
    </message>
    <message>
        <source>Lessons and their steps</source>
        <translation>课程及其步骤</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Your lecture</source>
        <translation>你的教案</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Plan the lecture</source>
        <translation>编排教案</translation>
    </message>
    <message>
        <source>The lecture&apos;s title</source>
        <translation>这堂课的标题</translation>
    </message>
    <message>
        <source>The picture was removed.</source>
        <translation>图片已移除。</translation>
    </message>
    <message>
        <source>Start from:</source>
        <translation>起点：</translation>
    </message>
    <message>
        <source>Your plan was replaced.</source>
        <translation>你的教案已被替换。</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Open a plan…</source>
        <translation>打开教案…</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>打开教案</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>A file for a colleague. It holds your slides and notes, and none of the faces.</source>
        <translation>可交给同事的文件。它包含你的幻灯片和备注，不含任何人脸数据。</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>讲课内容</translation>
    </message>
    <message>
        <source>Add to the lecture</source>
        <translation>加入教案</translation>
    </message>
    <message>
        <source>Add my own slide</source>
        <translation>添加自己的幻灯片</translation>
    </message>
    <message>
        <source>My slide</source>
        <translation>我的幻灯片</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1 min in all</source>
        <translation>共 %1 分钟</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Removed “%1”.</source>
        <translation>已移除“%1”。</translation>
    </message>
    <message>
        <source>Removed %1 slides.</source>
        <translation>已移除 %1 张幻灯片。</translation>
    </message>
    <message>
        <source>Discard your changes to the plan?</source>
        <translation>要放弃对教案的修改吗？</translation>
    </message>
    <message>
        <source>Minutes for this slide</source>
        <translation>这张幻灯片的分钟数</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>你的文字</translation>
    </message>
    <message>
        <source>Notes that only you see</source>
        <translation>只有你能看到的备注</translation>
    </message>
    <message>
        <source>A line that starts with a dash becomes a bullet.</source>
        <translation>以短横线开头的行会成为列表项。</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>添加图片</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Plane</name>
    <message>
        <source>Component %1</source>
        <translation>主成分 %1</translation>
    </message>
    <message>
        <source>%1 (σ), %2 of variance</source>
        <translation>%1（σ），占方差的 %2</translation>
    </message>
    <message>
        <source>Fisher axis %1</source>
        <translation>Fisher 轴 %1</translation>
    </message>
    <message>
        <source>%1 (σ within a person)</source>
        <translation>%1（类内 σ）</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Plot</name>
    <message>
        <source>Small matrix</source>
        <translation>小矩阵</translation>
    </message>
    <message>
        <source>Eigenface %1, by both routes</source>
        <translation>两条路线得到的特征脸 %1</translation>
    </message>
    <message>
        <source>Eigenvalues by both routes</source>
        <translation>两条路线得到的特征值</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Eigenvalue λ</source>
        <translation>特征值 λ</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Check yourself</source>
        <translation>自测</translation>
    </message>
    <message>
        <source>→ next   + − slider   F formula   D demo   N notes   Esc leave</source>
        <translation>→ 下一步   + − 滑块   F 公式   D 现场演示   N 备注   Esc 退出</translation>
    </message>
    <message>
        <source>Presenter&apos;s notes</source>
        <translation>讲课备注</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>这张幻灯片没有备注。</translation>
    </message>
    <message>
        <source>Minutes %1 to %2 of %3</source>
        <translation>第 %1 至 %2 分钟，共 %3 分钟</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一张：%1</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::QuestionView</name>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>The answer:</source>
        <translation>答案：</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::RecipeEditor</name>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>预设：%1</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Aligning by the eyes makes the same pixel mean the same part of every face.</source>
        <translation>按眼睛对齐后，同一个像素在每张人脸上都对应同一个部位。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Equalising evens out the exposure; Tan-Triggs also removes shadows.</source>
        <translation>直方图均衡化可统一曝光；Tan-Triggs 还能去除阴影。</translation>
    </message>
    <message>
        <source>Mirrored copies</source>
        <translation>镜像副本</translation>
    </message>
    <message>
        <source>Also trains on each face&apos;s mirror image.</source>
        <translation>同时用每张人脸的镜像训练。</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Divides each pixel by its standard deviation.</source>
        <translation>把每个像素除以它的标准差。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Fisherfaces use the names to find the directions that tell people apart.</source>
        <translation>Fisher 脸利用姓名，寻找最能区分不同人的方向。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>How two faces&apos; weights are compared.</source>
        <translation>如何比较两张人脸的权重。</translation>
    </message>
    <message>
        <source>Strangers named</source>
        <translation>陌生人误识率</translation>
    </message>
    <message>
        <source>The share of strangers that the match threshold may let through.</source>
        <translation>匹配阈值允许放过的陌生人比例。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The width and height, in pixels, that every face is brought to.</source>
        <translation>所有人脸统一调整到的宽和高（像素）。</translation>
    </message>
    <message>
        <source>Components, k</source>
        <translation>主成分个数 k</translation>
    </message>
    <message>
        <source>How many eigenfaces to keep.</source>
        <translation>保留多少个特征脸。</translation>
    </message>
    <message>
        <source>Or variance to keep</source>
        <translation>或保留的方差</translation>
    </message>
    <message>
        <source>Keeps the fewest eigenfaces that hold this share of the variance.</source>
        <translation>保留达到此方差占比所需的最少特征脸。</translation>
    </message>
    <message>
        <source>Leading components to drop</source>
        <translation>舍弃前几个主成分</translation>
    </message>
    <message>
        <source>The first few eigenfaces often hold the lighting, not the person.</source>
        <translation>最前面的几个特征脸往往反映的是光照，而不是身份。</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>对应的命令行：%1</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Keeps red, green and blue, if the pictures have them.</source>
        <translation>如果图片是彩色的，则保留红、绿、蓝三个通道。</translation>
    </message>
    <message>
        <source>Match by</source>
        <translation>匹配依据</translation>
    </message>
    <message>
        <source>Patches recognise people on another day. Pixels match by eigenface weights, with the method and the distance below.</source>
        <translation>图像块能认出不同日子拍摄的同一个人。像素则按特征脸权重匹配，使用下面的方法和距离。</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>How the person is chosen.</source>
        <translation>如何判定是哪个人。</translation>
    </message>
    <message>
        <source>What you changed is in blue.</source>
        <translation>您改动过的项显示为蓝色。</translation>
    </message>
    <message>
        <source>Back to the preset: %1</source>
        <translation>恢复为预设：%1</translation>
    </message>
    <message>
        <source>That of the pictures</source>
        <translation>与图片相同</translation>
    </message>
    <message>
        <source>Enough for the variance below</source>
        <translation>由下面的方差决定</translation>
    </message>
    <message>
        <source>What k eigenfaces hold</source>
        <translation>由 k 决定</translation>
    </message>
    <message>
        <source>Second look</source>
        <translation>再看一眼</translation>
    </message>
    <message>
        <source>If patches of a whole picture name nobody, its face is tried aligned.</source>
        <translation>整幅图片的图块认不出任何人时，再把脸对齐试一次。</translation>
    </message>
    <message>
        <source>Plain LDA axes</source>
        <translation>普通 LDA 轴数</translation>
    </message>
    <message>
        <source>Matches on just this many of Fisher&apos;s axes, as textbooks do.</source>
        <translation>像教科书那样，只用这么多条 Fisher 轴来匹配。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::RecipeWords</name>
    <message>
        <source>Textbook</source>
        <translation>教科书</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Find and align the face</source>
        <translation>检测并对齐人脸</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>整张图片</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>不处理</translation>
    </message>
    <message>
        <source>Equalised</source>
        <translation>直方图均衡化</translation>
    </message>
    <message>
        <source>Tan-Triggs</source>
        <translation>Tan-Triggs</translation>
    </message>
    <message>
        <source>Fisherfaces</source>
        <translation>Fisher 脸</translation>
    </message>
    <message>
        <source>Eigenfaces</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Pixels as they are, eigenfaces and the Euclidean nearest neighbour.</source>
        <translation>原始像素、特征脸，以及按欧氏距离的最近邻。</translation>
    </message>
    <message>
        <source>For cropped faces under hard light.</source>
        <translation>适用于强烈光照下已裁剪的人脸。</translation>
    </message>
    <message>
        <source>Chooses a recipe by cross-validation on the training images.</source>
        <translation>在训练图像上通过交叉验证选择方案。</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Mirrored copies</source>
        <translation>镜像副本</translation>
    </message>
    <message>
        <source>First %1 dropped</source>
        <translation>舍弃前 %1 个</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>图像块</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>For everyday photos from different days: finds the face, and matches it by patches.</source>
        <translation>适用于不同日子拍摄的日常照片：找到人脸，并按图像块匹配。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>LDA on %1 axes</source>
        <translation>LDA（%1 个轴）</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::RecognisingLesson</name>
    <message>
        <source>Clutter</source>
        <translation>杂乱图案</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>待测图像</translation>
    </message>
    <message>
        <source>%1, and the nearest</source>
        <translation>%1 及其最近邻</translation>
    </message>
    <message>
        <source>Same person</source>
        <translation>本人</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>The probe in face space</source>
        <translation>人脸空间中的待测图像</translation>
    </message>
    <message>
        <source>Not a face</source>
        <translation>不是人脸</translation>
    </message>
    <message>
        <source>The four cases</source>
        <translation>四种情形</translation>
    </message>
    <message>
        <source>d: distance from the nearest person</source>
        <translation>d：到最近的人的距离</translation>
    </message>
    <message>
        <source>ε: distance from face space</source>
        <translation>ε：到人脸空间的距离</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>熟人</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>陌生人</translation>
    </message>
    <message>
        <source>Disguise</source>
        <translation>伪装</translation>
    </message>
    <message>
        <source>Weight z₁ (grey levels)</source>
        <translation>权重 z₁（灰度）</translation>
    </message>
    <message>
        <source>Weight z₂ (grey levels)</source>
        <translation>权重 z₂（灰度）</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>熟人</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>陌生人</translation>
    </message>
    <message>
        <source>Each picture, and below it rebuilt</source>
        <translation>各图像，下方是其重建结果</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>The limit</source>
        <translation>阈值</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::RecognizePage</name>
    <message>
        <source>Drop or paste a picture here, or use the camera.</source>
        <translation>把图片拖放或粘贴到这里，或使用摄像头。</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>不会录制任何内容。</translation>
    </message>
    <message>
        <source>No face in view</source>
        <translation>画面中没有人脸</translation>
    </message>
    <message>
        <source>Face the camera, in good light.</source>
        <translation>请在光线充足处面向摄像头。</translation>
    </message>
    <message>
        <source>The video has ended. This is its last frame.</source>
        <translation>视频已结束。这是最后一帧。</translation>
    </message>
    <message>
        <source>Recognize</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Enrol someone</source>
        <translation>录入新人</translation>
    </message>
    <message>
        <source>Recognize a picture</source>
        <translation>识别图片</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet</source>
        <translation>还没有录入任何人</translation>
    </message>
    <message>
        <source>To be recognised, a person needs a name and a few pictures. Enrol someone by camera or photo, or drop a folder that has a folder for each person.</source>
        <translation>要识别一个人，需要其姓名和几张图片。请用摄像头或照片录入，或拖入每人一个文件夹的目录。</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>还没有图片</translation>
    </message>
    <message>
        <source>Looking for faces…</source>
        <translation>正在检测人脸…</translation>
    </message>
    <message>
        <source>Click a face to see its verdict.</source>
        <translation>单击人脸可查看判定结果。</translation>
    </message>
    <message>
        <source>Drag the box or the eyes to correct them.</source>
        <translation>拖动方框或眼睛可修正位置。</translation>
    </message>
    <message>
        <source>If there is a face, drag a box round it.</source>
        <translation>如果其中有人脸，请拖动框出它。</translation>
    </message>
    <message>
        <source>Pick a face below, or drop or paste a picture.</source>
        <translation>在下方选一张人脸，或拖放、粘贴一张图片。</translation>
    </message>
    <message>
        <source>Opens a picture to recognise, or several to sort. You can also drop or paste them, or their folder.</source>
        <translation>打开一张图片来识别，或打开多张来整理。也可以拖入或粘贴图片或其所在的文件夹。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>这是谁？</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定结果</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The textbook&apos;s answer beside the patches&apos; answer.</source>
        <translation>并排显示教科书方法和图像块方法的答案。</translation>
    </message>
    <message>
        <source>Faces to try</source>
        <translation>可供试用的人脸</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ReconstructPage</name>
    <message>
        <source>Reconstruct</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Previous image</source>
        <translation>上一张图像</translation>
    </message>
    <message>
        <source>Next image</source>
        <translation>下一张图像</translation>
    </message>
    <message>
        <source>Choose among all the images</source>
        <translation>从全部图像中选择</translation>
    </message>
    <message>
        <source>Try any picture. You can also drop or paste one.</source>
        <translation>试用任意图片。也可以拖放或粘贴。</translation>
    </message>
    <message>
        <source>Try a picture</source>
        <translation>试用图片</translation>
    </message>
    <message>
        <source>No face to rebuild</source>
        <translation>没有可重建的人脸</translation>
    </message>
    <message>
        <source>This model came without images. Drop or paste any picture here.</source>
        <translation>此模型不含图像。请把任意图片拖放或粘贴到这里。</translation>
    </message>
    <message>
        <source>Open a picture…</source>
        <translation>打开图片…</translation>
    </message>
    <message>
        <source>Finding the face</source>
        <translation>正在检测人脸</translation>
    </message>
    <message>
        <source>not in the project</source>
        <translation>不在项目中</translation>
    </message>
    <message>
        <source>held out: never seen</source>
        <translation>已留出：模型从未见过</translation>
    </message>
    <message>
        <source>used in training</source>
        <translation>已用于训练</translation>
    </message>
    <message>
        <source>Starts from the mean face, and adds the eigenfaces up to k.</source>
        <translation>从平均脸开始，逐个加上特征脸，直到第 k 个。</translation>
    </message>
    <message>
        <source>Error against k</source>
        <translation>误差随 k 的变化</translation>
    </message>
    <message>
        <source>A face is stored as its k weights. The whole set also needs the mean face and the k eigenfaces, once.</source>
        <translation>每张人脸只需存储 k 个权重。整个数据集还需存储一份平均脸和 k 个特征脸。</translation>
    </message>
    <message>
        <source>click one to use that k</source>
        <translation>单击一张即可使用对应的 k</translation>
    </message>
    <message>
        <source>Measuring the errors</source>
        <translation>正在计算误差</translation>
    </message>
    <message>
        <source>One face: %L1 numbers in place of %L2.
The whole set: %3 of the numbers.</source>
        <translation>一张人脸：用 %L1 个数代替 %L2 个。
整个数据集：数据量为原来的 %3。</translation>
    </message>
    <message>
        <source>Build up</source>
        <translation>逐步叠加</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>显示求和</translation>
    </message>
    <message>
        <source>Growing k</source>
        <translation>逐渐增大 k</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ReportEditor</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>小标题</translation>
    </message>
    <message>
        <source>Edit the report</source>
        <translation>编辑报告</translation>
    </message>
    <message>
        <source>Parts of the report</source>
        <translation>报告的各部分</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>添加文字</translation>
    </message>
    <message>
        <source>Add the usual figures</source>
        <translation>添加常用图表</translation>
    </message>
    <message>
        <source>Export as PDF or HTML…</source>
        <translation>导出为 PDF 或 HTML…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写入报告</translation>
    </message>
    <message>
        <source>Report written to %1</source>
        <translation>报告已写入 %1</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>PDF document (*.pdf);;Web page (*.html)</source>
        <translation>PDF 文档 (*.pdf);;网页 (*.html)</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>图 %1：%2</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>表 %1. %2</translation>
    </message>
    <message>
        <source>Text: %1</source>
        <translation>文字：%1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>As it was when it was added</source>
        <translation>保持添加时的样子</translation>
    </message>
    <message>
        <source>Press Add to report on any plot or table, on any page.</source>
        <translation>在任意页面的图或表上选择“添加到报告”。</translation>
    </message>
    <message>
        <source>This was removed, since it showed someone who has been forgotten.</source>
        <translation>此内容已移除，因为其中含有已被忘记的人。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ReportFile</name>
    <message>
        <source>This was removed, since it showed someone who has been forgotten.</source>
        <translation>此内容已移除，因为其中含有已被忘记的人。</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>表 %1. %2</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>图 %1：%2</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Made with Eigenface Lab %1.</source>
        <translation>由 Eigenface Lab %1 生成。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::RulesLesson</name>
    <message>
        <source>Subtract the mean</source>
        <translation>减去均值</translation>
    </message>
    <message>
        <source>Keep w at length 1</source>
        <translation>保持 w 的长度为 1</translation>
    </message>
    <message>
        <source>Keep the directions orthogonal</source>
        <translation>保持方向正交</translation>
    </message>
    <message>
        <source>Reset the pilots</source>
        <translation>重置飞行员</translation>
    </message>
    <message>
        <source>Variance claimed</source>
        <translation>声称的方差</translation>
    </message>
    <message>
        <source>Total variance</source>
        <translation>总方差</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Error with the rule</source>
        <translation>遵守规则时的误差</translation>
    </message>
    <message>
        <source>In squared points</source>
        <translation>单位：分²</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SaveAndCopy</name>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Add to report</source>
        <translation>添加到报告</translation>
    </message>
    <message>
        <source>Added to the report, which is on the Figures page.</source>
        <translation>已添加到报告，报告位于“图表”页。</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;PDF figure (*.pdf);;SVG figure (*.svg)</source>
        <translation>PNG 图片 (*.png);;PDF 图 (*.pdf);;SVG 图 (*.svg)</translation>
    </message>
    <message>
        <source>CSV numbers (*.csv)</source>
        <translation>CSV 数据 (*.csv)</translation>
    </message>
    <message>
        <source>%1: the first %L2 of %L3</source>
        <translation>%1：共 %L3 张中的前 %L2 张</translation>
    </message>
    <message>
        <source>Save all, with labels…</source>
        <translation>连同标签全部保存…</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Scatter</name>
    <message>
        <source>Face space</source>
        <translation>人脸空间</translation>
    </message>
    <message>
        <source>Solid: trained on. Rings and dashed frames: held out.</source>
        <translation>实心和实线框：参与训练。圆环和虚线框：留出。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ScatterCard</name>
    <message>
        <source>Face space</source>
        <translation>人脸空间</translation>
    </message>
    <message>
        <source>PCA axes</source>
        <translation>PCA 轴</translation>
    </message>
    <message>
        <source>Fisher axes</source>
        <translation>Fisher 轴</translation>
    </message>
    <message>
        <source>Kind of axes</source>
        <translation>坐标轴类型</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Fisher axes need two named people, one of them with two images.</source>
        <translation>Fisher 轴需要两个有姓名的人，其中一人须有两张图像。</translation>
    </message>
    <message>
        <source>PCA axes show where the faces vary most. Fisher axes show where people differ most, compared with each person&apos;s own images.</source>
        <translation>PCA 轴是人脸变化最大的方向。Fisher 轴是相对于同一个人各图像之间的差异，人与人差异最大的方向。</translation>
    </message>
    <message>
        <source>Fitted to the training faces, so it flatters them.</source>
        <translation>坐标轴按训练人脸拟合，因此效果偏乐观。</translation>
    </message>
    <message>
        <source>Colour shows the person.</source>
        <translation>颜色表示不同的人。</translation>
    </message>
    <message>
        <source>Click a face or a gap.</source>
        <translation>单击人脸或空白处。</translation>
    </message>
    <message>
        <source>Rings and dashes: held out.</source>
        <translation>圆环和虚线框：留出图像。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ScatterView</name>
    <message>
        <source>Face space</source>
        <translation>人脸空间</translation>
    </message>
    <message>
        <source>The arrow keys move the pointer, and Space picks what is under it. Page Up and Page Down step through the faces.</source>
        <translation>方向键移动指针，空格键选中指针所在处。Page Up 和 Page Down 逐张切换人脸。</translation>
    </message>
    <message>
        <source>Placing the faces…</source>
        <translation>正在排布人脸…</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SceneView</name>
    <message>
        <source>Number of dots</source>
        <translation>点数</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ScoreList</name>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1 · needs %2 or more</source>
        <translation>%1 · 须不低于 %2</translation>
    </message>
    <message>
        <source>%1 · needs %2 or less</source>
        <translation>%1 · 须不高于 %2</translation>
    </message>
    <message>
        <source>The mark on the bar is the score needed. Their nearest picture is %1.</source>
        <translation>条上的刻线是所需得分。此人最接近的图片是 %1。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ScoreTableView</name>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SelectedCard</name>
    <message>
        <source>Selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>As loaded</source>
        <translation>原始图像</translation>
    </message>
    <message>
        <source>For the model</source>
        <translation>模型所见</translation>
    </message>
    <message>
        <source>There is no model yet.</source>
        <translation>还没有模型。</translation>
    </message>
    <message>
        <source>No face was found, so the model leaves it out.</source>
        <translation>未检测到人脸，因此模型不使用它。</translation>
    </message>
    <message>
        <source>Held out: the model has never seen it.</source>
        <translation>已留出：模型从未见过它。</translation>
    </message>
    <message>
        <source>The model was trained on it.</source>
        <translation>它已用于训练模型。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ShareDialog</name>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Include the lecture that is chosen on the Learn page</source>
        <translation>包含在“学习”页选定的讲课内容</translation>
    </message>
    <message>
        <source>Save the page…</source>
        <translation>保存网页…</translation>
    </message>
    <message>
        <source>Share with students</source>
        <translation>分享给学生</translation>
    </message>
    <message>
        <source>Whose faces it will hold</source>
        <translation>网页将包含谁的人脸</translation>
    </message>
    <message>
        <source>One web page that works offline in any browser. Whoever has the file has these people&apos;s pictures and names. Anyone without a tick stays out of the eigenfaces and the lecture too.</source>
        <translation>一个可在任何浏览器中离线使用的网页。拿到文件的人就拿到了这些人的图片和姓名。未勾选的人也不会出现在特征脸和讲课内容中。</translation>
    </message>
    <message>
        <source>%1 (pictures: %2)</source>
        <translation>%1（%2 张）</translation>
    </message>
    <message>
        <source>%1 (pictures: %2) · enrolled, or not found in the source</source>
        <translation>%1（%2 张）· 后来录入，或在来源中找不到</translation>
    </message>
    <message>
        <source>Tick those who have agreed, or open other faces.</source>
        <translation>请勾选已同意的人，或打开其他人脸。</translation>
    </message>
    <message>
        <source>In the file: %1. Left out: %2.</source>
        <translation>包含 %1 人，不包含 %2 人。</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>正在生成网页…</translation>
    </message>
    <message>
        <source>Saved %1 (%2 MB). Send it to your students, or put it on the course&apos;s site.</source>
        <translation>已保存 %1（%2 MB）。可以发给学生，或放到课程网站上。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SheetView</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>打开表格</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ShotTray</name>
    <message>
        <source>Pictures to enrol</source>
        <translation>待录入的图片</translation>
    </message>
    <message>
        <source>no face</source>
        <translation>无人脸</translation>
    </message>
    <message>
        <source>%1 faces</source>
        <translation>%1 张人脸</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>像 %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SideBySide</name>
    <message>
        <source>Textbook</source>
        <translation>教科书</translation>
    </message>
    <message>
        <source>Textbook: %1</source>
        <translation>教科书：%1</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>图像块</translation>
    </message>
    <message>
        <source>Patches: %1</source>
        <translation>图像块：%1</translation>
    </message>
    <message>
        <source>Not trained</source>
        <translation>尚未训练</translation>
    </message>
    <message>
        <source>Open this view again to train.</source>
        <translation>重新打开此视图即可训练。</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>%1 eigenfaces</source>
        <translation>%1 个特征脸</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SpaceLesson</name>
    <message>
        <source>Best view</source>
        <translation>最佳视角</translation>
    </message>
    <message>
        <source>Look along w₁</source>
        <translation>沿 w₁ 看</translation>
    </message>
    <message>
        <source>Look along the plane</source>
        <translation>沿平面看</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Enjoyment</source>
        <translation>乐趣</translation>
    </message>
    <message>
        <source>Daring</source>
        <translation>胆量</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>屏幕上</translation>
    </message>
    <message>
        <source>In the plane</source>
        <translation>平面内</translation>
    </message>
    <message>
        <source>Lost in depth</source>
        <translation>纵深中丢失</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Along w₁</source>
        <translation>沿 w₁</translation>
    </message>
    <message>
        <source>Along w₂</source>
        <translation>沿 w₂</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>Pilots</source>
        <translation>飞行员</translation>
    </message>
    <message>
        <source>Variance, in squared points</source>
        <translation>方差（分的平方）</translation>
    </message>
    <message>
        <source>Walk round</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Turn w₂</source>
        <translation>转动 w₂</translation>
    </message>
    <message>
        <source>Tilt the plane</source>
        <translation>倾斜平面</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SpaceView</name>
    <message>
        <source>Drag to turn the cloud, or press Shift and an arrow key.</source>
        <translation>拖动以转动点云，或按 Shift 加方向键。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SplitCard</name>
    <message>
        <source>Train on</source>
        <translation>训练图像</translation>
    </message>
    <message>
        <source>The first N</source>
        <translation>前 N 张</translation>
    </message>
    <message>
        <source>All but the last N</source>
        <translation>除最后 N 张外</translation>
    </message>
    <message>
        <source>These images</source>
        <translation>指定的图像</translation>
    </message>
    <message>
        <source>A random N</source>
        <translation>随机 N 张</translation>
    </message>
    <message>
        <source>A random half</source>
        <translation>随机的一半</translation>
    </message>
    <message>
        <source>All but the held-out</source>
        <translation>除留出图像外</translation>
    </message>
    <message>
        <source>All; test in N folds</source>
        <translation>全部；N 折测试</translation>
    </message>
    <message>
        <source>All; leave one out</source>
        <translation>全部；留一法测试</translation>
    </message>
    <message>
        <source>The project has one split, which every page follows.</source>
        <translation>项目只有一种划分，所有页面都遵循它。</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>训练图像</translation>
    </message>
    <message>
        <source>Such as 1,3,5,7,9 or 1-5.</source>
        <translation>例如 1,3,5,7,9 或 1-5。</translation>
    </message>
    <message>
        <source>The same seed draws the same images again.</source>
        <translation>相同的种子会抽到相同的图像。</translation>
    </message>
    <message>
        <source>Draw this many times, to see how much the score depends on luck.</source>
        <translation>重复抽样这么多次，看看得分有多少取决于运气。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Sets some of each person&apos;s training images aside, and takes the k that names those best. The test images play no part in the choice.</source>
        <translation>从每人的训练图像中留出一部分，选用对它们识别最好的 k。测试图像不参与选择。</translation>
    </message>
    <message>
        <source>Test on another set</source>
        <translation>用另一个数据集测试</translation>
    </message>
    <message>
        <source>Other images of the same people, under the same names. They join the project in place of its test part.</source>
        <translation>同一批人的其他图像，名字须相同。它们会加入项目，取代原有的测试部分。</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Choose the test set</source>
        <translation>选择测试集</translation>
    </message>
    <message>
        <source>Zip, list or project…</source>
        <translation>zip、列表或项目…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Seed, repeats, validation, another test set</source>
        <translation>种子、重复次数、验证、另一个测试集</translation>
    </message>
    <message>
        <source>Trains on each person&apos;s first %1, and tests on the rest.</source>
        <translation>用每人的前 %1 张训练，其余用于测试。</translation>
    </message>
    <message>
        <source>Tests on each person&apos;s last %1, and trains on the rest.</source>
        <translation>用每人的最后 %1 张测试，其余用于训练。</translation>
    </message>
    <message>
        <source>Tests each image in turn, after training on all the others.</source>
        <translation>依次测试每张图像，每次用其余全部图像训练。</translation>
    </message>
    <message>
        <source>Tests each of %1 folds in turn, after training on the others.</source>
        <translation>依次测试 %1 折中的每一折，每次用其余各折训练。</translation>
    </message>
    <message>
        <source>Trains on a random %1 of each person&apos;s images, and tests on the rest.</source>
        <translation>每人随机取 %1 张训练，其余用于测试。</translation>
    </message>
    <message>
        <source>Trains on a random half of each person&apos;s images, and tests on the rest.</source>
        <translation>每人随机取一半图像训练，其余用于测试。</translation>
    </message>
    <message>
        <source>Tests on images that are kept out of the training.</source>
        <translation>用未参与训练的图像测试。</translation>
    </message>
    <message>
        <source>Trains on these images of each person, counted from 1, and tests on the rest.</source>
        <translation>用每人的这几张图像（从 1 开始计数）训练，用其余图像测试。</translation>
    </message>
    <message>
        <source>Reading the test set</source>
        <translation>正在读取测试集</translation>
    </message>
    <message>
        <source>The model itself is trained on all %L1.</source>
        <translation>模型本身用全部 %L1 张训练。</translation>
    </message>
    <message>
        <source>%L1 to train on, %L2 held out.</source>
        <translation>%L1 张用于训练，%L2 张留出。</translation>
    </message>
    <message>
        <source>Change the split</source>
        <translation>更改划分</translation>
    </message>
    <message>
        <source>The split stays as it was.</source>
        <translation>划分保持不变。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::StartPage</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Any face is the mean face plus a few eigenfaces</source>
        <translation>任何一张脸都是平均脸加上若干特征脸</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>您想做什么？</translation>
    </message>
    <message>
        <source>Learn PCA</source>
        <translation>学习 PCA</translation>
    </message>
    <message>
        <source>Short lessons, from a cloud of points to recognising faces. Present them, or share them with a class.</source>
        <translation>简短的课程，从点云讲到人脸识别。可以演示，也可以分享给全班。</translation>
    </message>
    <message>
        <source>Begin the lessons</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>Open my faces</source>
        <translation>打开我的人脸</translation>
    </message>
    <message>
        <source>A folder, a zip, a MATLAB or NumPy file, or a saved project.</source>
        <translation>文件夹、zip、MATLAB 或 NumPy 文件，或已保存的项目。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Recognize my friends</source>
        <translation>识别我的朋友</translation>
    </message>
    <message>
        <source>Enrol people by camera or from photos, and see them named. Their faces stay on this computer.</source>
        <translation>用摄像头或照片录入朋友，看程序叫出他们的名字。人脸只保存在本机。</translation>
    </message>
    <message>
        <source>Enrol someone</source>
        <translation>录入新人</translation>
    </message>
    <message>
        <source>Do an assignment</source>
        <translation>完成作业</translation>
    </message>
    <message>
        <source>Make the figures and tables that your sheet asks for, and put them into a report.</source>
        <translation>制作作业要求的图和表，并汇成报告。</translation>
    </message>
    <message>
        <source>Make a figure</source>
        <translation>制作图表</translation>
    </message>
    <message>
        <source>k is how many are added up: here %1</source>
        <translation>k 是相加的特征脸个数：这里是 %1</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Storage</name>
    <message>
        <source>Built-in faces</source>
        <translation>内置人脸</translation>
    </message>
    <message>
        <source>AT&amp;T faces</source>
        <translation>AT&amp;T 人脸库</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SumCard</name>
    <message>
        <source>The sum</source>
        <translation>加权求和</translation>
    </message>
    <message>
        <source>the mean face plus each eigenface times its weight</source>
        <translation>平均脸加上各特征脸与其权重的乘积</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>The weight z says how far this face lies from the mean along w, eigenface %1.</source>
        <translation>权重 z 表示这张人脸沿 w（特征脸 %1）偏离平均脸多远。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::SwingCard</name>
    <message>
        <source>Swing</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>Swing to and fro</source>
        <translation>来回摆动</translation>
    </message>
    <message>
        <source>Standard deviations from the mean face</source>
        <translation>偏离平均脸的标准差倍数</translation>
    </message>
    <message>
        <source>How far to go from the mean face, in standard deviations of the training faces along this direction.</source>
        <translation>偏离平均脸多远，以训练人脸沿此方向的标准差为单位。</translation>
    </message>
    <message>
        <source>along %1</source>
        <translation>沿%1</translation>
    </message>
    <message>
        <source>Mean face moved along %1</source>
        <translation>沿%1 移动后的平均脸</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::TableFigures</name>
    <message>
        <source>PC%1</source>
        <translation>PC%1</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Share of variance (%)</source>
        <translation>方差占比（%）</translation>
    </message>
    <message>
        <source>Each component</source>
        <translation>各主成分</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>Scree plot</source>
        <translation>碎石图</translation>
    </message>
    <message>
        <source>Share of variance</source>
        <translation>方差占比</translation>
    </message>
    <message>
        <source>PC%1 (%2)</source>
        <translation>PC%1（%2）</translation>
    </message>
    <message>
        <source>one row in %1 is drawn</source>
        <translation>每 %1 行画出一行</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::TableLesson</name>
    <message>
        <source>Eigenvalues</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Loadings</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>Save this sheet…</source>
        <translation>保存此表…</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Columns to analyse</source>
        <translation>要分析的列</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The column that names each row&apos;s group, and colours its dot.</source>
        <translation>标明每一行所属分组并决定点的颜色的列。</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>Made-up exam marks</source>
        <translation>虚构的考试成绩</translation>
    </message>
    <message>
        <source>Rows left out for a missing number: %1</source>
        <translation>因缺少数值而略去的行：%1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Biplot</source>
        <translation>双标图</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::Tasks</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ThresholdCard</name>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Across: how far the face is from the closest person. Up: how much of it the eigenfaces cannot rebuild. The large dot is the probe. Small dots are held-out faces, and crosses those that lie nearest to the wrong person.
Drag a line, or use the arrow keys, to move its threshold.</source>
        <translation>横轴：人脸到最接近的人有多远。纵轴：特征脸无法重建的部分有多大。大圆点是待测图像，小圆点是留出的人脸，叉号是其中最近邻为他人的人脸。
拖动阈值线或使用方向键可调整阈值。</translation>
    </message>
    <message>
        <source>False-accept rate</source>
        <translation>误识率</translation>
    </message>
    <message>
        <source>The false-accept rate: the share of strangers that the calibrated threshold may give a name. A lower one also misses more friends.</source>
        <translation>误识率：校准后的阈值可能把陌生人认作熟人的比例。调低它也会漏认更多熟人。</translation>
    </message>
    <message>
        <source>Goes back to the calibrated thresholds.</source>
        <translation>恢复为校准后的阈值。</translation>
    </message>
    <message>
        <source>Allow %1% of strangers</source>
        <translation>允许误认 %1% 的陌生人</translation>
    </message>
    <message>
        <source>Match distance to the closest person</source>
        <translation>到最接近的人的匹配距离</translation>
    </message>
    <message>
        <source>Match distance against residual</source>
        <translation>匹配距离与残差</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>熟人</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>陌生人</translation>
    </message>
    <message>
        <source>Not a face</source>
        <translation>不是人脸</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>已留出</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>待测图像</translation>
    </message>
    <message>
        <source>Mismatched</source>
        <translation>匹配有误</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>手动设置</translation>
    </message>
    <message>
        <source>%1 With no threshold, which is how Evaluate counts accuracy, %2% would be named rightly, but every stranger would get a name.</source>
        <translation>%1若不设阈值（“评估”页的准确率即如此计算），%2% 能被正确识别，但每个陌生人都会被误认。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::ThumbnailView</name>
    <message>
        <source>held out</source>
        <translation>已留出</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>no face</source>
        <translation>无人脸</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::TrialLesson</name>
    <message>
        <source>Disturbed</source>
        <translation>扰动后</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Fisherfaces</source>
        <translation>Fisher 脸</translation>
    </message>
    <message>
        <source>Light fixed</source>
        <translation>光照校正</translation>
    </message>
    <message>
        <source>As taken</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Eigenfaces</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>No face</source>
        <translation>没有人脸</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>待测图像</translation>
    </message>
    <message>
        <source>✓ Nearest</source>
        <translation>✓ 最近邻</translation>
    </message>
    <message>
        <source>✗ Someone else</source>
        <translation>✗ 别人</translation>
    </message>
    <message>
        <source>Probes named rightly</source>
        <translation>识别正确的待测图像</translation>
    </message>
    <message>
        <source>Side light</source>
        <translation>侧光</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::TrialPictures</name>
    <message>
        <source>no face found</source>
        <translation>未检测到人脸</translation>
    </message>
    <message>
        <source>On the left of each pair is the test image, and on the right the face it was taken for.</source>
        <translation>每一对中，左边是测试图像，右边是它被误认成的人脸。</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::TrickLesson</name>
    <message>
        <source>Large matrix</source>
        <translation>大矩阵</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Small matrix</source>
        <translation>小矩阵</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Both matrices to scale</source>
        <translation>按比例绘制的两个矩阵</translation>
    </message>
    <message>
        <source>Time on one core</source>
        <translation>单核用时</translation>
    </message>
    <message>
        <source>With more faces</source>
        <translation>人脸更多时</translation>
    </message>
    <message>
        <source>Pixels, at most</source>
        <translation>像素数上限</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::UnitsLesson</name>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Made-up cars</source>
        <translation>虚构的汽车</translation>
    </message>
    <message>
        <source>Eigenvalues, log scale</source>
        <translation>特征值（对数坐标）</translation>
    </message>
    <message>
        <source>Loadings, from −1 to 1</source>
        <translation>载荷（−1 到 1）</translation>
    </message>
    <message>
        <source>A face less the mean</source>
        <translation>人脸减去均值</translation>
    </message>
    <message>
        <source>Each pixel&apos;s deviation σ</source>
        <translation>各像素的标准差 σ</translation>
    </message>
    <message>
        <source>The face divided by σ</source>
        <translation>人脸除以 σ</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>PC%1</source>
        <translation>PC%1</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::UsualReport</name>
    <message>
        <source>Eigenfaces</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>Eigenfaces of %1</source>
        <translation>%1 的特征脸</translation>
    </message>
    <message>
        <source>The faces, the recipe and the score</source>
        <translation>人脸、方案与得分</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Images: %1. People: %2.</source>
        <translation>%1 张图像，%2 人。</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>基</translation>
    </message>
    <message>
        <source>Training images: %1. k = %2 holds %3 of their variance.</source>
        <translation>训练图像：%1 张。k = %2 时保留其方差的 %3。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Equal error rate</source>
        <translation>等错误率</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::VerdictCard</name>
    <message>
        <source>Verdict</source>
        <translation>判定结果</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>陌生人</translation>
    </message>
    <message>
        <source>Not a face</source>
        <translation>不是人脸</translation>
    </message>
    <message>
        <source>This is a training image, so a match proves nothing.</source>
        <translation>这是训练图像，匹配成功不能说明问题。</translation>
    </message>
    <message>
        <source>The model was not trained on this picture.</source>
        <translation>这张图片未用于训练模型。</translation>
    </message>
    <message>
        <source>Missed: it is a held-out picture of %1.</source>
        <translation>漏认：这是 %1 的留出图片。</translation>
    </message>
    <message>
        <source>Right, and the model never saw this held-out picture.</source>
        <translation>正确，而且模型从未见过这张留出图片。</translation>
    </message>
    <message>
        <source>Wrong: it is a held-out picture of %1.</source>
        <translation>错误：这是 %1 的留出图片。</translation>
    </message>
    <message>
        <source>The face was cut out and framed like the mean face.</source>
        <translation>人脸已裁出，并按平均脸的构图对齐。</translation>
    </message>
    <message>
        <source>Probably %1</source>
        <translation>很可能是 %1</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::WebPage</name>
    <message>
        <source>PCA and eigenfaces</source>
        <translation>PCA 与特征脸</translation>
    </message>
    <message>
        <source>Try it on these faces, and on your own. Nothing leaves your device.</source>
        <translation>用这些人脸试一试，也用你自己的试一试。任何内容都不会离开你的设备。</translation>
    </message>
    <message>
        <source>If this line stays, open the file in a current web browser. A file preview cannot run it.</source>
        <translation>如果这行字一直不消失，请用新版浏览器打开此文件。文件预览无法运行它。</translation>
    </message>
    <message>
        <source>Made with Eigenface Lab, a teaching tool.</source>
        <translation>由教学工具 Eigenface Lab 生成。</translation>
    </message>
    <message>
        <source>Eigenfaces</source>
        <translation>特征脸</translation>
    </message>
    <message>
        <source>Eigenfaces are the directions in which faces differ most from their mean. Pick one, and swing the mean face along it.</source>
        <translation>特征脸是人脸与平均脸差异最大的那些方向。选一个，让平均脸沿它摆动。</translation>
    </message>
    <message>
        <source>Mean face</source>
        <translation>平均脸</translation>
    </message>
    <message>
        <source>of %L1 images</source>
        <translation>来自 %L1 张图像</translation>
    </message>
    <message>
        <source>with each one&apos;s share of the variance</source>
        <translation>及各自所占的方差比例</translation>
    </message>
    <message>
        <source>Eigenface %1</source>
        <translation>特征脸 %1</translation>
    </message>
    <message>
        <source>Along eigenface %1</source>
        <translation>沿特征脸 %1</translation>
    </message>
    <message>
        <source>Reconstruct</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>A face is the mean plus each eigenface times a weight. k is how many are used: more of them keep more detail.</source>
        <translation>一张脸等于平均脸加上各特征脸与其权重的乘积。k 是所用特征脸的个数，越多保留的细节越多。</translation>
    </message>
    <message>
        <source>Choose a face</source>
        <translation>选择一张脸</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>%1 grey levels</source>
        <translation>%1 灰度级</translation>
    </message>
    <message>
        <source>used in training</source>
        <translation>已用于训练</translation>
    </message>
    <message>
        <source>held out: never seen</source>
        <translation>已留出：模型从未见过</translation>
    </message>
    <message>
        <source>yours: never seen</source>
        <translation>你的脸：模型从未见过</translation>
    </message>
    <message>
        <source>Eigenfaces used</source>
        <translation>使用的特征脸数</translation>
    </message>
    <message>
        <source>Error against k</source>
        <translation>误差随 k 的变化</translation>
    </message>
    <message>
        <source>RMS error (grey levels)</source>
        <translation>RMSE（灰度级）</translation>
    </message>
    <message>
        <source>This face</source>
        <translation>当前人脸</translation>
    </message>
    <message>
        <source>Training faces</source>
        <translation>训练人脸</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>and their distances over k weights</source>
        <translation>及其在 k 个权重上的距离</translation>
    </message>
    <message>
        <source>Someone is always nearest, even to a stranger. Light and pose count as much as looks.</source>
        <translation>即使是陌生人，也总有人离他最近。光线和姿态的影响不亚于长相。</translation>
    </message>
    <message>
        <source>Use my photo</source>
        <translation>用我的照片</translation>
    </message>
    <message>
        <source>Use my camera</source>
        <translation>用我的摄像头</translation>
    </message>
    <message>
        <source>Line up your face</source>
        <translation>对齐你的脸</translation>
    </message>
    <message>
        <source>Drag the picture or use the arrow keys, and zoom, until your eyes lie on the mean face&apos;s.</source>
        <translation>拖动图片或使用方向键，并调整缩放，直到你的眼睛与平均脸的眼睛重合。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>It stays on this device.</source>
        <translation>图片只留在本设备上。</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>就用这张</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>“%1” cannot be read: it is damaged, or no picture that this browser knows. Try a JPEG or PNG file.</source>
        <translation>无法读取“%1”：文件已损坏，或不是此浏览器支持的图片。请换用 JPEG 或 PNG 文件。</translation>
    </message>
    <message>
        <source>The camera did not start. Allow it in the browser and close other programs that use it, or use a photo.</source>
        <translation>摄像头未能启动。请在浏览器中允许使用并关闭占用它的其他程序，或改用照片。</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>讲课内容</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Drag the ring to turn the line. Drag a dot, or move it with the arrow keys.</source>
        <translation>拖动圆环可转动直线。圆点可以拖动，也可以用方向键移动。</translation>
    </message>
    <message>
        <source>Dot %1</source>
        <translation>圆点 %1</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>(pictures without a name)</source>
        <translation>（没有姓名的图片）</translation>
    </message>
</context>
<context>
    <name>eigenface::ui::WhyCard</name>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>找到时</translation>
    </message>
    <message>
        <source>The face, cut from the picture.</source>
        <translation>从图片中裁出的人脸。</translation>
    </message>
    <message>
        <source>As aligned</source>
        <translation>对齐后</translation>
    </message>
    <message>
        <source>Turned and scaled, so that its eyes lie where everyone&apos;s do.</source>
        <translation>经过旋转和缩放，使眼睛与其他人的位置一致。</translation>
    </message>
    <message>
        <source>As compared</source>
        <translation>比较时</translation>
    </message>
    <message>
        <source>All that the scores are worked out from. Eigenfaces compare what they can rebuild; patches compare the face bent onto one shape.</source>
        <translation>得分完全由此算出。特征脸比较的是它能重建的部分；图像块比较的是变形到统一形状的人脸。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>The enrolled picture that is most like it, as compared.</source>
        <translation>与它最像的已录入图片在比较时的样子。</translation>
    </message>
    <message>
        <source>The cosine between the two faces&apos; patches in each block, beyond what all faces share. Left and right count as one.</source>
        <translation>每个区域内两张人脸图像块的余弦，已去除所有人脸的共性。左右两侧合并计算。</translation>
    </message>
    <message>
        <source>Patches agree: 0</source>
        <translation>图像块一致度：0</translation>
    </message>
</context>
</TS>
