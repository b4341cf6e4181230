# The words of TensorRT and trtexec for failures that have no status.
format: 1
title: TensorRT
number: 73
command_only: true
codes:
  TENSORRT_ENGINE_MISMATCH:
    description: >-
      the TensorRT engine is from another release, GPU or platform, or its file is damaged
    hint: >-
      Build the engine again, on this kind of GPU and with the TensorRT that will run it. If those
      match, the file is damaged or is no engine.
    patterns:
      - "engine plan file is not compatible with this version of TensorRT"
      - "engine plan file is generated on an incompatible device"
      - "Serialization assertion *Version tag does not match"
      - "Serialization assertion *Magic tag does not match"
      - "Serialization Error in verifyHeader"
      - "Serialization assertion *magicTag"
      - "Serialization assertion *Version"
      - "Serialization Error in *Version tag does not match"
      - "Platform specific tag mismatch detected"
      - "Internal Error (Failed due to an old deserialization"
      - "engine plan file is incompatible with this version of TensorRT"
      - "Serialization assertion plan->header.size == blobSize"
  TENSORRT_NO_PLUGIN:
    description: TensorRT knows no such operator or plug-in
    hint: >-
      Load the plug-in's library and call initLibNvInferPlugins before the model or engine is read.
      If the operator is a standard one, use a newer TensorRT, or export with another opset.
    patterns:
      - "getPluginCreator could not find plugin"
      - "IPluginCreator not found in Plugin Registry"
      - "Plugin not found, are the plugin name"
      - "No importer registered for op"
      - "Cannot find plugin: *, version: #"
    wordings: ["not in the plugin list of tensorrt"]
  TENSORRT_ENGINE_NOT_LOADED:
    role: wraps
    description: TensorRT could not read the engine
    hint: >-
      The error before it says why. If there is none, check that the file exists and is not empty,
      and build it again on this machine.
    keywords:
      - "failed to deserialize TensorRT engine!"
      - "failed to deserialize the TensorRT engine!"
      - "failed to deserialize CUDA engine!"
      - "failed to load TensorRT engine!"
    patterns:
      - "Engine deserialization failed"
      - "Deserialize the cuda engine failed"
      - "Cannot deserialize with an empty memory buffer"
      - "engine deserialization failed"
      - "invalid engine cache file size"
      - "Deserialize engine failed because file path"
      - "NoneType' object has no attribute 'create_execution_context'"
    wordings: ["!|not|t ~ deserialize|load|read ~ tensorrt|trt ~ engine"]
  TENSORRT_API_MISUSE:
    description: a call to TensorRT broke one of its rules
    hint: >-
      The condition in the message says which. The usual ones are an input whose shape is unset or
      outside the optimization profile, a missing binding, and a runtime that is destroyed before
      its engines.
    patterns:
      - "ERROR: Parameter check failed at: *.cpp::"
      - "TRT] Parameter check failed at"
      - "Network has dynamic or shape inputs, but no optimization profile"
      - "Error Code 3: API Usage Error"
      - "Error Code 4: API Usage Error"
      - "Error Code 3: Internal Error (Parameter check failed"
      - "Parameter check failed at: *condition: "
      - "ONNX parser only supports TensorRT INetworkDefinitions with an explicit batch"
  TENSORRT_INTERNAL_ERROR:
    description: one of TensorRT's own checks failed
    hint: >-
      Try the newest TensorRT, and more workspace. trtexec --verbose shows the layer at which it
      stops.
    patterns: ["Error Code 2: Internal Error (Assertion"]
  TENSORRT_NO_TACTIC:
    description: TensorRT found no kernel for a layer
    hint: >-
      Raise the workspace limit, and free GPU memory. If that does not help, this release lacks the
      layer's shape or precision on this GPU: try a newer one.
    patterns: ["Could not find any implementation for node"]
  TENSORRT_UNSUPPORTED_GPU:
    description: this release of TensorRT does not support this GPU
    hint: >-
      A new GPU needs a newer TensorRT, and an old one an older TensorRT: NVIDIA's support matrix
      lists them.
    patterns: ["Unsupported SM: 0x", "Target GPU SM # is not supported by this TensorRT"]
  TENSORRT_KERNEL_FAILED:
    description: TensorRT could not run one of its kernels
    hint: >-
      Usually the current CUDA context is not the one in which the engine was loaded, as with PyCUDA
      beside PyTorch or in another thread. Otherwise a buffer is on the host or too small, or two
      threads share one execution context.
    patterns:
      - "Error Code 1: Cask ("
      - "Error Code 1: CuTensor ("
      - "Cask Error in checkCaskExecError"
      - "Myelin *Called with an already loaded binary graph"
      - "Cask (shader run failed)"
  TENSORRT_REJECTS_NETWORK:
    description: TensorRT cannot read this model, or take one of its layers or shapes
    hint: >-
      The message names the layer. Fold the constants with polygraphy surgeon sanitize, give every
      dynamic input a profile, and try a newer TensorRT or another opset.
    patterns:
      - "Error Code 4: Internal Error (*IShuffleLayer"
      - "Error Code 4: Internal Error (*Layer"
      - "Error Code 4: Internal Error (*dimension"
      - "Error Code 4: Internal Error (Network"
      - "Error Code 4: Miscellaneous ("
      - "Error Code 4: Shape Error"
      - "Error Code 7: Internal Error ("
      - "Error Code 9: Internal Error ("
      - "ERROR: onnxOpImporters.cpp:# In function"
      - "Network must have at least one output"
      - "TRT] *Network validation failed"
      - "Error Code 3: Internal Error (*Layer"
      - "In node *): UNSUPPORTED_NODE: "
      - "In node *): INVALID_GRAPH: "
      - "In node *): INVALID_NODE: "
      - "While parsing node number #"
      - "ModelImporter.cpp:# In function"
      - "builtin_op_importers.cpp:# In function"
      - "Error code: UNSUPPORTED_NODE"
      - "TensorRT] ERROR: *(Unnamed Layer"
      - "Error Code 4: Internal Error (*incompatible"
      - "CaffeParser: Could not "
      - "UffParser: *rror"
      - "onnx2trt_utils.*pp:# In function"
      - "node can not be handled by Myelin"
      - "Tensor volume exceeds (2^31)-1"
  TENSORRT_BUILD_FAILED:
    role: wraps
    description: TensorRT could not build or set up the engine
    hint: >-
      The first error that TensorRT logged says why. trtexec --verbose shows the layer at which it
      stops.
    keywords:
      - "building TensorRT engine failed!"
      - "TensorRT engine build failed!"
      - "TRT engine build failed!"
      - "failed to build TensorRT engine!"
      - "failed to build the TensorRT engine!"
      - "unable to build TRT engine!"
    patterns:
      - "Engine could not be created from network"
      - "Engine set up failed"
      - "Failed to create engine from model"
      - "could not build engine for fused node"
      - "could not build Engine for fused node"
      - "Failed to build CUDA engine"
      - "Builder failed while configuring INT8 mode"
      - "Static model does not take explicit shapes"
      - "Cannot find input tensor with name * in the network inputs"
      - "Calibration failure occurred with no scaling factors detected"
    wordings:
      - "!|not|t ~ build|create|building|creating ~ tensorrt|trt ~ engine"
      - "!|not|t ~ build|create|building|creating ~ engine + @"
  TENSORRT_LOGGED_ERROR:
    role: wraps
    description: TensorRT logged an error
    hint: >-
      Its first error says why, and the later ones follow from it. trtexec --verbose on the same
      model shows whether the fault is the model's or the program's.
    wordings: ["TRT E", "E TRT", "TensorRT error"]
    patterns: ["FAILED TensorRT.trtexec"]
