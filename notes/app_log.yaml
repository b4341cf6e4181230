# The words of GROMACS, Ollama, hashcat and other programs for failures that have no status.
format: 1
title: Application
number: 74
command_only: true
codes:
  GROMACS_CANNOT_USE_GPU:
    description: GROMACS cannot put this task on a GPU
    hint: >-
      The rest of the message says why. Leave -nb, -pme, -bonded and -update at auto, and see in gmx
      --version and the top of md.log whether this build has CUDA and finds the GPUs.
    patterns:
      - "Nonbonded interactions on the GPU were required"
      - "Cannot compute PME interactions on a GPU, because"
      - "PME tasks were required to run on GPUs"
      - "Update task on the GPU was required"
      - "Bonded interactions on the GPU were required"
      - "Cannot use GPU offload without a compatible GPU"
      - "Reconsider your GPU task assignment"
      - "it targets GPU execution, but no compatible devices"
      - "You limited the set of compatible GPUs to a set that included"
      - "GPU tasks found on node *but # GPUs were available"
  HASHCAT_NO_TOOLKIT:
    description: hashcat found the driver, but not NVRTC, and so cannot use CUDA
    hint: >-
      Install the CUDA toolkit, or only its NVRTC, in a release that the driver supports. Until then
      hashcat uses OpenCL.
    patterns:
      - "CUDA SDK Toolkit installation NOT detected"
      - "CUDA SDK Toolkit not installed or incorrectly installed"
  OPTIX_FAILED:
    description: OptiX, the ray tracer in the driver, is missing or does not suit the program
    hint: >-
      Update the driver. A container needs the driver capability "graphics" for libnvoptix, and WSL
      lacks that library.
    patterns:
      - "OPTIX_ERROR_LIBRARY_NOT_FOUND"
      - "OPTIX_ERROR_UNSUPPORTED_ABI_VERSION"
      - "OPTIX_ERROR_ENTRY_SYMBOL_NOT_FOUND"
      - "Optix call 'optixInit()' failed"
      - "DrJit considers the driver of your graphics card buggy"
      - "Failed to load OptiX library"
  OLLAMA_GPU_DISCOVERY_FAILED:
    description: Ollama could not find or examine a GPU
    hint: >-
      Run `cuwhy --doctor` as the user, or in the container, that runs the server. After a suspend,
      reload nvidia_uvm. OLLAMA_DEBUG=2 shows each step.
    patterns:
      - "failure during GPU discovery"
      - "failure during llama-server GPU discovery"
      - "error looking up nvidia GPU memory"
      - "gpu support may not be enabled, check that you have installed GPU drivers"
  OPTIX_CALL_FAILED:
    description: a call to OptiX failed
    hint: >-
      OptiX's log, nearby, says why. The driver compiles its programs, so a failure in a module or a
      pipeline often comes and goes with the driver's release: try another. If it names a CUDA
      error, a kernel crashed or memory ran out.
    patterns:
      - "Optix call '*' failed"
      - "OptiX call '*' failed"
      - "OptiX API error"
      - "Failed to create OptiX denoiser"
      - "Critical Dr.Jit compiler failure: jit_optix"
      - "OptiX initialization failed"
      - "Could not initialize OptiX"
      - "Failed to load OptiX kernel from"
    wordings:
      - "optix ... failed|error"
      - "optixpipelinecreate|optixlaunch|optixmodulecreate|optixmodulecreatefromptx ~ failed"
      - "optix_error_pipeline_link_error|optix_error_invalid_value|optix_error_cuda_error|optix_error_launch_failure|optix_error_internal_compiler_error|optix_error_unknown ~ @"
  PHYSX_GPU_FAILED:
    description: PhysX reported an error in its simulation on the GPU
    hint: >-
      It mostly runs out of GPU memory or of one of its fixed buffers. Use fewer environments, raise
      the GPU buffer sizes in the scene's settings, and look for bodies that start inside each
      other. If it names DIRECT_GPU_API, it refused a call that is only for the CPU pipeline.
    patterns:
      - "PhysX error: GPU "
      - "internal error : *kernel fail"
      - "internal error : SynchronizeStreams cu"
      - "PxgDynamicsMemoryConfig::*buffer overflow"
      - "PxgCudaDeviceMemoryAllocator fail to allocate"
      - "PhysX error: *DIRECT_GPU_API"
      - "needs to increase PxgDynamicsMemoryConfig::"
      - "needs to increase PxGpuDynamicsMemoryConfig::"
  DEEPSTREAM_FAILED:
    role: wraps
    description: one of DeepStream's elements failed
    hint: >-
      The first error says which. Check the paths, the output layers and the parser in nvinfer's
      configuration, and build the engine and any custom library on this machine with this
      DeepStream.
    patterns:
      - "Error in NvDsInferContextImpl::"
      - "nvinfer error:NVDSINFER_"
      - "NvBufSurfTransform failed with error"
      - "NvDsInfer Error: NVDSINFER_"
      - "gst_nvinfer_output_loop:*error: "
  NVAPI_CALL_FAILED:
    description: a call to NVAPI, the driver's interface for settings and sensors, failed
    hint: >-
      The name after NVAPI_ gives the reason. NOT_SUPPORTED means that this GPU or driver lacks that
      sensor or control. After a driver update, restart the program.
    patterns: ["NVIDIAApiException: NVAPI_"]
