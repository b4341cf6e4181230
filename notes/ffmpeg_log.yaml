# FFmpeg's words for failures of NVENC and NVDEC that have no status.
format: 1
title: FFmpeg
number: 67
command_only: true
codes:
  FFMPEG_ENCODER_LACKS_FEATURE:
    description: >-
      this GPU's encoder does not take the codec, pixel format, size or options that were asked for
    hint: >-
      For 10-bit input, add -pix_fmt yuv420p, or use hevc_nvenc. For another feature, drop its
      option. AV1 needs a GPU of the Ada generation or later.
    patterns:
      - "bit encode not supported"
      - "YUV444P not supported"
      - "YUV422P not supported"
      - "Provided device doesn't support required NVENC features"
      - "h264_nvenc @ *not supported"
      - "hevc_nvenc @ *not supported"
      - "av1_nvenc @ *not supported"
      - "h264_nvenc @ *] Width # exceeds"
      - "hevc_nvenc @ *] Width # exceeds"
      - "h264_nvenc @ *] Height # exceeds"
      - "hevc_nvenc @ *] Height # exceeds"
      - "av1_nvenc @ *] Width # exceeds"
      - "Frame Dimension less than the minimum supported value"
      - "av1_nvenc @ *] Height # exceeds"
  FFMPEG_NO_USABLE_GPU:
    role: wraps
    description: NVENC could not be opened for this encoding
    hint: >-
      The line before gives the reason, or -v verbose does: too many sessions, no CUDA context, or a
      format or codec that the GPU lacks.
    patterns:
      - "No NVENC capable devices found"
      - "h264_nvenc @ *] No capable devices"
      - "hevc_nvenc @ *] No capable devices"
      - "av1_nvenc @ *] No capable devices"
      - "Failed to create nvenc instance"
      - "Could not open codec [*_nvenc]"
      - "Couldn't find any encoder matching [nvenc]"
      - "Failed to open NVENC codec"
      - "cannot open encoding session, context is NULL"
    wordings:
      - "not|! ~ open|create|initialize|start ... nvenc"
      - "nvenc ... not supported|available"
  FFMPEG_CANNOT_DECODE:
    description: this video stream could not be decoded on the GPU
    hint: >-
      Check that the GPU's decoder has this codec, depth and size, that the stream is whole, and
      that a container has the driver capability "video". Without -hwaccel, FFmpeg decodes on the
      CPU.
    patterns:
      - "Failed setup for format cuda"
      - "No device available for decoder: device type cuda"
      - "Failed loading nvcuvid"
      - "Codec *_cuvid is not supported"
      - "h264_cuvid @ *] Video * not within range"
      - "hevc_cuvid @ *] Video * not within range"
      - "Codec not supported on this GPU"
      - "Resolution not supported on this GPU"
      - "Decode Error occurred for picture"
      - "HW decoder faced error"
      - "Cuvid parser faced error"
      - "Invalid codec for NvDecoder"
      - "Could not get NVDEC Channel handle"
      - "unable to decode by cuvid"
    wordings: ["not|! ~ query|create|open ~ decoder + @"]
  FFMPEG_BUILT_WITHOUT_NVENC:
    description: >-
      this build of FFmpeg lacks NVENC, NVDEC or that GPU filter, or the headers to compile it
    hint: >-
      Install a build whose `ffmpeg -encoders`, `-decoders` or `-filters` lists it, or build one
      with nv-codec-headers.
    patterns:
      - "Unknown encoder '*_nvenc'"
      - "Unknown decoder '*_cuvid'"
      - "No such filter: '*_cuda'"
      - "No such filter: '*_npp'"
      - "Unrecognized hwaccel: cuda"
      - "Unrecognized hwaccel: cuvid"
      - "ERROR: nvenc requested, but not all dependencies are satisfied"
      - "cuda requested, but not all dependencies are satisfied"
      - "cuvid requested, but not all dependencies are satisfied"
  FFMPEG_OUT_OF_SURFACES:
    description: the filters or the encoder hold all of the GPU decoder's frames
    hint: Add -extra_hw_frames 8 before the input, or use fewer B-frames and less look-ahead.
    patterns: ["No decoder surfaces left"]
  FFMPEG_FRAMES_IN_WRONG_MEMORY:
    description: a filter got frames on the GPU and needs them on the host, or the other way round
    hint: >-
      Put hwdownload,format=nv12 before a CPU filter and hwupload_cuda before a GPU filter, or leave
      out -hwaccel_output_format cuda.
    patterns:
      - "Impossible to convert between the formats supported by the filter *_cuda"
      - "Impossible to convert between the formats supported by the filter *_npp"
  FFMPEG_NO_FILTER_DEVICE:
    description: the hwupload filter was given no device to upload frames to
    hint: >-
      For an NVIDIA GPU, use hwupload_cuda, or add -init_hw_device cuda=gpu -filter_hw_device gpu.
    patterns: ["A hardware device reference is required to upload frames to"]
