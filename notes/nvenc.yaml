format: 1
title: NVENC
number: 49
header: nvEncodeAPI.h
type: NVENCSTATUS
version: [NVENCAPI_MAJOR_VERSION, NVENCAPI_MINOR_VERSION]
optional: true
shared_object: nvidia-encode
windows_object: nvEncodeAPI64
call_prefixes: [nvEnc, NvEnc]
# FFmpeg ends its line with the status, and names the encoder only in a tag.
patterns: ["h264_nvenc @ *: * (#)", "hevc_nvenc @ *: * (#)", "av1_nvenc @ *: * (#)",
           "OpenEncodeSessionEx failed: * (#)", "InitializeEncoder failed: * (#)",
           "failed to reconfigure nvenc: * (#)"]
codes:
  NV_ENC_SUCCESS:
    description: the call succeeded
  NV_ENC_ERR_NO_ENCODE_DEVICE:
    description: no GPU here has a video encoder
    hint: Check that this GPU model has NVENC, and that a container was given it.
    causes: [visibility, driver]
    keywords: ["no encode capable devices!"]
  NV_ENC_ERR_UNSUPPORTED_DEVICE:
    description: the session cannot be opened on this GPU
    hint: >-
      Check that this GPU model has NVENC. Some drivers also give this in a container that holds
      only some of the host's GPUs.
    causes: [capability, driver]
  NV_ENC_ERR_INVALID_ENCODERDEVICE:
    description: the encoder handle is not usable
    hint: Pass the one that NvEncOpenEncodeSessionEx gave.
  NV_ENC_ERR_INVALID_DEVICE:
    description: the CUDA context or graphics device is not usable
    hint: Check that it is live, and of the kind that deviceType names.
  NV_ENC_ERR_DEVICE_NOT_EXIST:
    description: the device has gone away since the session began
    hint: Free the buffers, destroy the session and the device, and make them anew.
  NV_ENC_ERR_INVALID_PTR:
    description: a required pointer is NULL or unusable
  NV_ENC_ERR_INVALID_EVENT:
    description: the frame's completion event is not usable
  NV_ENC_ERR_INVALID_PARAM:
    description: an argument or encoder setting is not allowed
    hint: NvEncGetLastErrorString may name it. Check the frame size, preset, level and rate control.
  NV_ENC_ERR_INVALID_CALL:
    description: the calls came in the wrong order
  NV_ENC_ERR_OUT_OF_MEMORY:
    description: the encoder ran out of memory, or of sessions
    hint: >-
      When a session will not open, stop other encoders: GeForce cards allow only a few at once.
      Otherwise free GPU memory, or use fewer buffers.
    causes: [memory, wraps_cuda]
  NV_ENC_ERR_ENCODER_NOT_INITIALIZED:
    description: the session was used before it was configured
    hint: Call NvEncInitializeEncoder first, and check its status.
  NV_ENC_ERR_UNSUPPORTED_PARAM:
    description: this encoder cannot use one of the settings
    hint: Ask NvEncGetEncodeCaps what this GPU can do.
  NV_ENC_ERR_LOCK_BUSY:
    kind: pending
    description: the encoded frame is not ready to read yet
    hint: Call NvEncLockBitstream again shortly, or clear doNotWait.
  NV_ENC_ERR_NOT_ENOUGH_BUFFER:
    description: the result does not fit in the caller's buffer
  NV_ENC_ERR_INVALID_VERSION:
    description: the driver rejects a struct's version field
    hint: >-
      Set the field from the struct's _VER macro. If it is set, the driver is too old for these
      headers: see NvEncodeAPIGetMaxSupportedVersion.
    causes: [versions]
    keywords: [support ... required nvenc API version!]
  NV_ENC_ERR_MAP_FAILED:
    description: the input frame could not be mapped for the encoder
    causes: [wraps_cuda]
  NV_ENC_ERR_NEED_MORE_INPUT:
    kind: warning
    description: the frame was taken, and its output waits for later frames
    hint: >-
      This is normal with B-frames. Send more frames, and lock the outputs, in order, only once a
      call gives NV_ENC_SUCCESS.
  NV_ENC_ERR_ENCODER_BUSY:
    kind: pending
    description: the encoder has no room for this frame yet
    hint: Pass the frame to NvEncEncodePicture again shortly.
  NV_ENC_ERR_EVENT_NOT_REGISTERD:
    description: the encoder has no record of the completion event
    hint: Give it to NvEncRegisterAsyncEvent first.
  NV_ENC_ERR_GENERIC:
    description: the encoder failed without giving a reason
    hint: NvEncGetLastErrorString may say more.
    causes: [wraps_cuda]
  NV_ENC_ERR_INCOMPATIBLE_CLIENT_KEY:
    description: this GPU is not licensed for the feature, or for another session
    hint: >-
      When a session will not open, stop other encoders: GeForce cards allow only a few at once.
  NV_ENC_ERR_UNIMPLEMENTED:
    description: this release of the encoder has no code for the feature
  NV_ENC_ERR_RESOURCE_REGISTER_FAILED:
    description: the encoder would not accept the buffer or texture
    hint: Check its type, format and pitch, and that it belongs to the session's device.
    causes: [wraps_cuda]
  NV_ENC_ERR_RESOURCE_NOT_REGISTERED:
    description: the encoder has no record of this buffer or texture
    hint: Unregister only what NvEncRegisterResource gave, and only once.
  NV_ENC_ERR_RESOURCE_NOT_MAPPED:
    description: the input frame has no mapping to release
    hint: Unmap only what NvEncMapInputResource gave, and only once.
  NV_ENC_ERR_NEED_MORE_OUTPUT:
    kind: pending
    description: the encoder needs one more output buffer, as for an AV1 overlay frame
    hint: Repeat NvEncRestoreEncoderState with an outputBitstream.
