format: 1
title: CUDA runtime
number: 1
header: cuda_runtime_api.h
ignore: [cudaErrorApiFailureBase]
aliases: [cuda, cudart, GPUassert, GPU API call, checkCudaErrors, THCudaCheck]
call_prefixes: [cuda]
shared_object: cudart
name_function: cudaGetErrorName
description_function: cudaGetErrorString
calls:
  allocate: [cudaMalloc*]
  pin: [cudaMallocHost, cudaHostAlloc, cudaHostRegister]
  free: [cudaFree]
  free_pinned: [cudaFreeHost]
  copy: [cudaMemcpy*]
  last_error: [cudaGetLastError, cudaPeekAtLastError]
  look_up: [cudaLibraryGet*]
  launch: [cudaLaunch*, cudaGraphLaunch]
# OpenMM's words for a status that it has no name for.
patterns:
  ["Error *: Invalid error code (#)", "CUDA error! #", "CUDA failure! #", "GPUassert:#"]
renumbered_in: "10.1"
codes:
  cudaSuccess:
    description: the call succeeded
  cudaErrorInvalidValue:
    description: an argument is null, out of range or inconsistent
    hint: >-
      Check pointers, sizes and flags. A launch needs every dimension above 0, at most 1024 threads
      a block, and cudaFuncSetAttribute to use over 48 KB of shared memory.
    keywords: ["invalid argument?"]
    old_value: 11
    patterns: ["invalid argument in *(error-code 1)"]
  cudaErrorMemoryAllocation:
    description: the request needs more GPU or pinned host memory than is free
    hint: >-
      Use less at once, such as a smaller batch, and see in nvidia-smi who else holds GPU memory. If
      the size is huge, look for an overflowed or negative int. At start-up on an empty GPU, suspect
      AddressSanitizer, or WSL with several GPUs.
    causes: [memory]
    keywords: ["out of memory?", "CUDA out of memory!", "OOM"]
    patterns: ["out of memory in *(error-code 2)"]
  cudaErrorInitializationError:
    description: CUDA could not be set up in this process
    hint: >-
      A child of fork cannot use CUDA if its parent already had: fork first, or spawn.[[ Otherwise
      run cuwhy --doctor.]]
    causes: [driver]
    keywords: ["initialization error?"]
  cudaErrorCudartUnloading:
    kind: shutdown
    description: the process is exiting and CUDA has already shut down
    hint: Release CUDA resources before main returns, not in static destructors or atexit handlers.
    keywords: ["driver shutting down?"]
    old_value: 29
  cudaErrorProfilerDisabled:
    description: profiler control is off, as when an outside tool is attached
    keywords: [profiler disabled]
    old_value: 55
  cudaErrorProfilerNotInitialized:
    description: profiling was toggled before its set-up (obsolete)
    keywords: [profiler not initialized]
  cudaErrorProfilerAlreadyStarted:
    description: profiling was started twice (obsolete)
    keywords: [profiler already started]
  cudaErrorProfilerAlreadyStopped:
    description: profiling was stopped twice (obsolete)
    keywords: [profiler already stopped]
  cudaErrorInvalidConfiguration:
    description: the launch's grid, block or shared memory size is impossible
    hint: >-
      Keep every dimension above 0, a block within 1024 threads, grid y and z within 65535, and
      shared memory within the device's limit.
    keywords: [invalid configuration argument!]
  cudaErrorVersionTranslation:
    description: this runtime is too old to read the driver's graph node data
    hint: Rebuild with a toolkit as new as the driver.
    keywords: [driver is newer than runtime ... parameters!]
  cudaErrorInvalidPitchValue:
    description: the row pitch is too small or too large
    hint: >-
      Give pitch and width in bytes, with the pitch at least the width. Use the pitch that
      cudaMallocPitch returned.
    keywords: [invalid pitch argument!]
  cudaErrorInvalidSymbol:
    description: the argument is no device variable known to the runtime
    hint: >-
      Pass the __device__ or __constant__ variable itself, not its address or a string, and build
      for this GPU's compute capability.
    causes: [capability]
    keywords: [invalid device symbol!]
  cudaErrorInvalidHostPointer:
    description: a pointer does not refer to usable host memory (obsolete)
    keywords: ["invalid host pointer?"]
  cudaErrorInvalidDevicePointer:
    description: a pointer does not refer to GPU memory (obsolete)
    keywords: ["invalid device pointer?"]
  cudaErrorInvalidTexture:
    description: the runtime does not recognize this texture
    keywords: [invalid texture reference!]
  cudaErrorInvalidTextureBinding:
    description: the texture reference has no memory bound to it
    hint: Bind the texture before asking for its alignment offset.
    keywords: [texture ... not bound]
  cudaErrorInvalidChannelDescriptor:
    description: the channel format or its bit widths are unusable
    hint: Build the descriptor with cudaCreateChannelDesc, for 1, 2 or 4 channels of equal width.
    keywords: [invalid channel descriptor!]
  cudaErrorInvalidMemcpyDirection:
    description: the copy's kind is unknown or not allowed for this call
    hint: >-
      Check the argument order, or pass cudaMemcpyDefault to infer the direction from the pointers.
    keywords: [copy direction ... memcpy!]
  cudaErrorAddressOfConstant:
    description: code took a __constant__ variable's address (obsolete)
    keywords: [invalid address ... constant]
  cudaErrorTextureFetchFailed:
    description: a texture read failed under device emulation (obsolete)
    keywords: [fetch ... texture failed]
  cudaErrorTextureNotBound:
    description: an unbound texture was read under device emulation (obsolete)
    keywords: [cannot fetch ... not bound]
  cudaErrorSynchronizationError:
    description: a wait failed under device emulation (obsolete)
    keywords: [incorrect ... __syncthreads!]
  cudaErrorInvalidFilterSetting:
    description: linear filtering needs a texture that is read as floats
    hint: >-
      Use cudaFilterModePoint, or read 8-bit and 16-bit integers with cudaReadModeNormalizedFloat.
    keywords: [linear filtering ... float]
  cudaErrorInvalidNormSetting:
    description: this texel type cannot be normalized when read
    hint: Use cudaReadModeElementType. Normalized reads suit 8-bit and 16-bit integers.
    keywords: [read as normalized]
  cudaErrorMixedDeviceExecution:
    description: real and emulated GPU code were used together (obsolete)
    keywords: [device emulation ... mixed]
  cudaErrorNotYetImplemented:
    description: a pre-release runtime lacked this function (obsolete)
    keywords: [feature ... implemented]
  cudaErrorMemoryValueTooLarge:
    description: a pointer outgrew 32 bits under device emulation (obsolete)
    keywords: [memory size ... too large]
  cudaErrorStubLibrary:
    description: the link-time stub of libcuda was loaded, not the driver
    hint: >-
      Take the toolkit's stubs folder out of LD_LIBRARY_PATH and the rpath, and make sure that a
      driver is installed.[[ cuwhy --doctor shows the stub's path.]]
    causes: [driver]
    keywords: [driver ... stub library!]
  cudaErrorInsufficientDriver:
    description: the NVIDIA driver is missing, or too old for this runtime
    hint: >-
      Install or update the driver, or build with an older toolkit. In a container, mount the
      driver, as docker run --gpus all does.[[ cuwhy --doctor shows what is there.]]
    causes: [versions, driver]
    keywords: [insufficient for CUDA!, CUDA driver ... is insufficient!]
  cudaErrorCallRequiresNewerDriver:
    description: the installed driver predates this function
    hint: Update the NVIDIA driver, or test cudaDriverGetVersion and avoid the call on older ones.
    causes: [versions]
    keywords: [call ... installed CUDA driver!]
  cudaErrorInvalidSurface:
    description: the runtime does not recognize this surface
    keywords: [invalid surface reference!]
  cudaErrorDuplicateVariableName:
    description: two source files register one device variable name
    hint: Rename one of the variables.
    keywords: [duplicate global variable]
  cudaErrorDuplicateTextureName:
    description: two source files register one texture name
    hint: Rename one of the textures.
    keywords: [duplicate texture]
  cudaErrorDuplicateSurfaceName:
    description: two source files register one surface name
    hint: Rename one of the surfaces.
    keywords: [duplicate surface]
  cudaErrorDevicesUnavailable:
    description: the GPU is taken, or closed to new contexts
    hint: >-
      Check the compute mode and other processes in nvidia-smi. If this process had a fatal GPU
      fault, restart it: cudaDeviceReset is not enough.
    keywords: [capable ... busy or unavailable!]
  cudaErrorIncompatibleDriverContext:
    description: the runtime cannot work in this thread's driver context
    hint: Make the primary context current, with cuDevicePrimaryCtxRetain and cuCtxSetCurrent.
    keywords: [incompatible driver context!]
  cudaErrorMissingConfiguration:
    description: a kernel was started with no grid and block sizes
    hint: Launch it with <<<grid, block>>> or cudaLaunchKernel, not through a plain function call.
    keywords: [__global__ ... not configured!]
  cudaErrorPriorLaunchFailure:
    description: an earlier kernel failed under device emulation (obsolete)
    keywords: [launch failure ... prior launch!]
  cudaErrorLaunchMaxDepthExceeded:
    description: kernels that launch kernels are nested too deeply
    hint: Limit the recursion, and finish the deepest levels in a loop.
    keywords: [depth ... nested launches!]
  cudaErrorLaunchFileScopedTex:
    description: a kernel launched from the GPU uses a texture reference
    hint: Pass it a cudaTextureObject_t instead.
    keywords: [file-scoped textures!]
  cudaErrorLaunchFileScopedSurf:
    description: a kernel launched from the GPU uses a surface reference
    hint: Pass it a cudaSurfaceObject_t instead.
    keywords: [file-scoped surfaces!]
  cudaErrorSyncDepthExceeded:
    description: a kernel waited for its children at too deep a nesting level
    hint: Raise cudaLimitDevRuntimeSyncDepth with cudaDeviceSetLimit before the first launch.
    keywords: [exceeds cudaLimitDevRuntimeSyncDepth!]
  cudaErrorLaunchPendingCountExceeded:
    description: too many launches from device code are outstanding
    hint: >-
      Raise cudaLimitDevRuntimePendingLaunchCount with cudaDeviceSetLimit, or launch fewer, larger
      grids.
    keywords: [exceed cudaLimitDevRuntimePendingLaunchCount!]
  cudaErrorInvalidDeviceFunction:
    description: the function is no kernel that this GPU can run
    hint: >-
      Pass a __global__ function, rebuild for this GPU's compute capability, and compile and link
      with the same toolkit.
    causes: [capability]
    keywords: [invalid device function!]
  cudaErrorNoDevice:
    description: the driver sees no GPU that this process may use
    hint: >-
      Check that CUDA_VISIBLE_DEVICES hides no GPU, and that a container or batch job was given one.
      Restart a container that had one and lost it.[[ cuwhy --doctor tests each step.]]
    causes: [visibility, driver]
    keywords: [no CUDA-capable device!]
    old_value: 38
  cudaErrorInvalidDevice:
    description: no visible GPU has this index, or it cannot do this
    hint: >-
      Use an index below the count from cudaGetDeviceCount. GPUs in CUDA_VISIBLE_DEVICES are
      renumbered from 0.
    causes: [visibility]
    keywords: [invalid device ordinal!]
  cudaErrorDeviceNotLicensed:
    description: this virtual GPU holds no licence for compute work
    hint: >-
      See the licence status in nvidia-smi -q, and check that nvidia-gridd can reach the licence
      server.
    keywords: [valid Grid license!]
  cudaErrorSoftwareValidityNotEstablished:
    description: the runtime or driver failed its integrity self-test
    hint: Reinstall the driver and the CUDA runtime.
    keywords: [integrity checks failed]
  cudaErrorStartupFailure:
    description: a fault inside the runtime itself stopped it from starting
    keywords: [startup failure]
  cudaErrorInvalidKernelImage:
    description: the GPU code is damaged or in a form that cannot load
    hint: >-
      Check that the cubin or fatbin is whole, built for this GPU, and from a toolkit that the
      driver supports.
    causes: [capability]
    keywords: [device kernel image ... invalid!]
    old_value: 47
  cudaErrorDeviceUninitialized:
    description: this thread has no live context, or a stale one was passed
    hint: Call cudaSetDevice on this thread, and check that no other code has destroyed its context.
    keywords: ["invalid device context?"]
  cudaErrorMapBufferObjectFailed:
    description: a buffer could not be mapped or registered for the GPU
    hint: >-
      For graphics interop, use the GPU that owns the buffer. For peer or IPC memory, check that the
      GPUs can access each other.
    keywords: [mapping ... object failed]
    old_value: 14
  cudaErrorUnmapBufferObjectFailed:
    description: a buffer could not be unmapped, or unregistered from the GPU
    keywords: [unmapping ... object failed]
    old_value: 15
  cudaErrorArrayIsMapped:
    description: the array cannot be freed while its mapping lasts
    hint: Unmap its resource with cudaGraphicsUnmapResources first.
    keywords: [array is mapped]
  cudaErrorAlreadyMapped:
    description: the resource was mapped twice with no unmap between
    hint: Reuse the existing mapping, or release it before mapping again.
    keywords: [resource already mapped]
  cudaErrorNoKernelImageForDevice:
    description: the program has no code for this GPU's architecture
    hint: >-
      Rebuild for this GPU's compute capability, with nvcc -arch=native or CMAKE_CUDA_ARCHITECTURES,
      or install a build that covers it.[[ cuwhy --doctor FILE shows which GPUs a file can run on.]]
    causes: [capability]
    keywords: [no kernel image ... execution!, no kernel image]
    old_value: 48
  cudaErrorAlreadyAcquired:
    description: the resource was acquired twice with no release between
    keywords: [resource already acquired]
  cudaErrorNotMapped:
    description: the resource was used or unmapped while it had no mapping
    hint: Call cudaGraphicsMapResources first, and unmap only once.
    keywords: [resource not mapped]
  cudaErrorNotMappedAsArray:
    description: the mapped resource is not an image, so it has no array
    hint: For a buffer, use cudaGraphicsResourceGetMappedPointer.
    keywords: [resource not mapped ... array]
  cudaErrorNotMappedAsPointer:
    description: the mapped resource is not a buffer, so it has no address
    hint: For a texture, use cudaGraphicsSubResourceGetMappedArray.
    keywords: [resource not mapped ... pointer]
  cudaErrorECCUncorrectable:
    # The header does not say so, but the driver ends the work of a context that meets this.
    kind: sticky
    description: GPU memory was corrupted beyond what ECC can repair
    hint: >-
      This is a hardware fault: see nvidia-smi -q -d ECC. The process must restart. If new processes
      fail too, reset the GPU with nvidia-smi -r, or reboot.
    keywords: [uncorrectable ECC ... encountered!]
    old_value: 39
  cudaErrorUnsupportedLimit:
    description: this GPU does not have the limit that was named
    hint: >-
      Skip this cudaDeviceSetLimit or cudaDeviceGetLimit call here. cudaLimitDevRuntimeSyncDepth,
      for one, ended with compute capability 9.0.
    causes: [capability]
    keywords: [limit ... supported ... architecture]
    old_value: 42
  cudaErrorDeviceAlreadyInUse:
    description: another thread holds this device exclusively
    hint: Have the other thread release it, or make the calls from that thread.
    keywords: [exclusive-thread device!]
    old_value: 54
  cudaErrorPeerAccessUnsupported:
    description: these two GPUs cannot reach each other's memory
    hint: >-
      Ask cudaDeviceCanAccessPeer first. cudaMemcpyPeer works without peer access, and nvidia-smi
      topo -m shows the links.
    keywords: [peer access ... not supported!]
    old_value: 64
  cudaErrorInvalidPtx:
    description: the driver could not compile the PTX for this GPU
    hint: >-
      Build for this GPU's compute capability, so that the compiler shows the error or no PTX is
      needed.
    causes: [capability]
    keywords: [PTX JIT ... failed!]
    old_value: 78
  cudaErrorInvalidGraphicsContext:
    description: no usable OpenGL or Direct3D context was found
    hint: Make the graphics context current on this thread, and create it on the NVIDIA GPU.
    keywords: [OpenGL or DirectX context!]
    old_value: 79
  cudaErrorNvlinkUncorrectable:
    # The header does not say so, but the driver ends the work of a context that meets this.
    kind: sticky
    description: an NVLink transfer failed beyond recovery
    hint: >-
      This is a link fault: see nvidia-smi nvlink -e and the Xid lines in dmesg. The process must
      restart to use the GPU again.
    keywords: [uncorrectable NVLink error!]
  cudaErrorJitCompilerNotFound:
    description: the driver's library for compiling PTX is missing
    hint: >-
      Install or mount the driver's libnvidia-ptxjitcompiler, or build for this GPU's compute
      capability.
    causes: [driver]
    keywords: [PTX JIT ... not found!]
  cudaErrorUnsupportedPtxVersion:
    description: the toolkit that made the PTX is newer than the driver
    hint: >-
      Update the driver, use an older toolkit, or build for this GPU's compute capability so that no
      PTX is needed.
    causes: [versions]
    keywords: [PTX ... unsupported toolchain!, unsupported PTX version!]
  cudaErrorJitCompilationDisabled:
    description: the code needs compiling from PTX, which is switched off
    hint: >-
      Unset CUDA_DISABLE_PTX_JIT and CUDA_DISABLE_JIT, or build for this GPU's compute capability.
    keywords: [PTX JIT ... disabled!]
  cudaErrorUnsupportedExecAffinity:
    description: this GPU cannot restrict a context in the requested way
    hint: Ask cuDeviceGetExecAffinitySupport first. A limit on the SM count needs MPS.
    keywords: [execution affinity ... supported!]
  cudaErrorUnsupportedDevSideSync:
    description: device code calls cudaDeviceSynchronize, which is unavailable
    hint: Move the work that follows the wait into a kernel launched on cudaStreamTailLaunch.
    keywords: [PTX ... unsupported call!]
  cudaErrorContained:
    kind: sticky
    description: the GPU isolated a bad peer access or a hardware fault
    hint: >-
      Check that peer memory outlives its users, and look for Xid lines in dmesg. The process must
      restart to use the GPU again.
    keywords: [access ... peer GPU ... nvlink!]
  cudaErrorInsufficientLoaderVersion:
    description: the fatbin is too new for the code that loads it
    hint: Update the driver, or build with an older toolkit.
    causes: [versions]
    keywords: [loader version ... insufficient for fatbin!]
  cudaErrorInvalidSource:
    description: the device code did not compile or link
    hint: Check that it is whole, and built for this GPU by a toolkit that the driver supports.
    causes: [capability]
    keywords: [device kernel image ... invalid!]
  cudaErrorFileNotFound:
    description: the file to load does not exist at that path
    hint: Check the path. A relative one starts at the working directory.
    keywords: [file not found]
  cudaErrorSharedObjectSymbolNotFound:
    description: a shared library lacks a symbol that CUDA needs
    hint: >-
      Check that the driver is installed and new enough.[[ cuwhy --doctor shows which libcuda is
      loaded.]]
    causes: [driver]
    keywords: [shared object symbol ... found]
    old_value: 40
  cudaErrorSharedObjectInitFailed:
    description: a shared library that CUDA needs could not start
    hint: >-
      Check that the driver is installed and libcuda.so.1 is on the library path. TensorFlow gives
      this code when it cannot load the driver.
    causes: [driver]
    keywords: [shared object initialization]
    old_value: 41
  cudaErrorOperatingSystem:
    description: the operating system refused a request from the driver
    hint: >-
      Check access to /dev/nvidia*, the limits on open files and locked memory, and any sandbox's
      rules.
    causes: [driver]
    keywords: [OS call failed]
    old_value: 63
  cudaErrorInvalidResourceHandle:
    description: a stream, event or other handle is stale or belongs elsewhere
    hint: >-
      Check that it was created, is not yet destroyed, and belongs to the current device. Record
      both events before timing them.
    keywords: [invalid resource handle!]
    old_value: 33
  cudaErrorIllegalState:
    description: the object's present state does not allow this call
    hint: Check the order of calls, such as ending a stream capture that never began.
    keywords: [operation ... present state]
  cudaErrorLossyQuery:
    description: the answer would leave out data that matters
    hint: >-
      Pass the optional outputs, such as edgeData for a graph's edges, or use the newest version of
      the call.
    keywords: [introspection ... lossy!]
  cudaErrorSymbolNotFound:
    description: no kernel, variable or function of that name is loaded
    hint: In a look-up, use the mangled name. Otherwise rebuild for this GPU's compute capability.
    causes: [capability]
    keywords: [named symbol ... found!]
  cudaErrorNotReady:
    kind: pending
    description: the queued work is still running
    hint: Ask again later, or wait with cudaStreamSynchronize or cudaEventSynchronize.
    keywords: ["device not ready?"]
  cudaErrorIllegalAddress:
    kind: sticky
    description: a kernel, perhaps an earlier one, touched invalid memory
    hint: >-
      This is a segfault on the GPU, often from a bad index or size, or a host pointer: run under
      [[cuwhy-run or ]]compute-sanitizer to find it. The process must restart to use the GPU again.
    keywords: [illegal memory access ... encountered!, "illegal memory access?", illegal address]
    old_value: 77
  cudaErrorLaunchOutOfResources:
    description: the block needs too many registers, or the arguments do not fit
    hint: >-
      Use fewer threads a block, or cap registers with __launch_bounds__. cudaFuncGetAttributes
      gives this kernel's maxThreadsPerBlock.
    keywords: [too many resources ... launch!]
  cudaErrorLaunchTimeout:
    kind: sticky
    description: the watchdog killed a kernel that ran too long
    hint: >-
      Look for an endless loop, split the work into shorter kernels, or use a GPU that drives no
      display. The process must restart to use the GPU again.
    keywords: [launch timed out ... terminated!, "launch timed out?", launch exceeded timeout!]
  cudaErrorLaunchIncompatibleTexturing:
    description: the kernel's way of using textures does not suit this launch
    keywords: [incompatible texturing!]
  cudaErrorPeerAccessAlreadyEnabled:
    description: access to that peer had been turned on before
    hint: >-
      Access works, so treat this as success. If you test for it yourself, clear it with
      cudaGetLastError, or the next launch check will report it.
    keywords: [peer access ... already enabled!]
    old_value: 50
  cudaErrorPeerAccessNotEnabled:
    description: there is no access to that peer to turn off
    hint: Disable only the access that cudaDeviceEnablePeerAccess enabled.
    keywords: [peer access ... not been!]
    old_value: 51
  cudaErrorSetOnActiveProcess:
    description: the setting came after the device was already in use
    hint: >-
      Call cudaSetValidDevices, or pick a device for graphics interop, before any call that
      allocates or launches.
    keywords: [cannot set ... device ... active!]
  cudaErrorContextIsDestroyed:
    description: this thread's context was torn down or never started
    hint: >-
      Look for an earlier cudaDeviceReset or cuCtxDestroy. Streams, events and memory from before it
      must be created anew.
    keywords: ["context is destroyed?"]
  cudaErrorAssert:
    kind: sticky
    description: an assertion failed in a kernel, perhaps an earlier one
    hint: >-
      Read the assertion line printed just before: it is usually an index or label out of range. The
      process must restart to use the GPU again.
    keywords: [side assert triggered!]
    old_value: 59
    patterns:
      - "block: [*], thread: [*] Assertion"
      - "Assertion `srcIndex < srcSelectDimSize` failed"
      - "Assertion `t >= 0 && t < n_classes` failed"
  cudaErrorTooManyPeers:
    description: a GPU has no room for another peer connection
    hint: Enable peer access only between GPUs that exchange data, and disable it when done.
    keywords: [peer mapping ... exhausted!]
    old_value: 60
  cudaErrorHostMemoryAlreadyRegistered:
    description: part of this host range is pinned already
    hint: >-
      Register each range once and without overlap, and call cudaHostUnregister before freeing it.
    keywords: [requested memory range ... mapped!]
    old_value: 61
  cudaErrorHostMemoryNotRegistered:
    description: no registered host range starts at this pointer
    hint: Pass the very pointer given to cudaHostRegister, and unregister it only once.
    keywords: [pointer ... registered memory region!]
    old_value: 62
  cudaErrorHardwareStackError:
    kind: sticky
    description: a kernel overflowed or corrupted its call stack
    hint: >-
      Cut recursion and large local arrays, or raise cudaLimitStackSize with cudaDeviceSetLimit;
      [[cuwhy-run or ]]compute-sanitizer finds the kernel. The process must restart to use the GPU
      again.
    keywords: ["hardware stack error?"]
    old_value: 72
  cudaErrorIllegalInstruction:
    kind: sticky
    description: a kernel ran an instruction that the GPU rejects
    hint: >-
      Check function pointers, inline PTX and the target architecture, and run under [[cuwhy-run or
      ]]compute-sanitizer. The process must restart to use the GPU again.
    keywords: [illegal instruction ... encountered!]
    old_value: 73
  cudaErrorMisalignedAddress:
    kind: sticky
    description: a kernel accessed data at an address unfit for its type
    hint: >-
      Check casts to wider types such as float4, and offsets into shared memory; [[cuwhy-run or
      ]]compute-sanitizer finds the access. The process must restart to use the GPU again.
    keywords: ["misaligned address?"]
    old_value: 74
  cudaErrorInvalidAddressSpace:
    kind: sticky
    description: a kernel used an instruction on the wrong kind of memory
    hint: >-
      Look for a wild index, an atomic on a local variable, or a mix-up of shared and global
      pointers; use [[cuwhy-run or ]]compute-sanitizer. The process must restart to use the GPU
      again.
    keywords: [supported ... global/shared address!]
    old_value: 75
  cudaErrorInvalidPc:
    kind: sticky
    description: a kernel jumped to an address that holds no code
    hint: >-
      Check for host function pointers or host-built virtual objects used on the GPU; [[cuwhy-run or
      ]]compute-sanitizer finds the kernel. The process must restart to use the GPU again.
    keywords: ["invalid program counter?"]
    old_value: 76
  cudaErrorLaunchFailure:
    kind: sticky
    description: a kernel, perhaps an earlier one, trapped or crashed
    hint: >-
      Run under [[cuwhy-run or ]]compute-sanitizer, or set CUDA_LAUNCH_BLOCKING=1, to find the
      kernel. The process must restart to use the GPU again.
    keywords: [unspecified launch failure!]
  cudaErrorCooperativeLaunchTooLarge:
    description: the cooperative grid's blocks cannot all be resident at once
    hint: >-
      Launch at most the SM count times the result of cudaOccupancyMaxActiveBlocksPerMultiprocessor.
    keywords: [many blocks ... cooperative!]
  cudaErrorTensorMemoryLeak:
    kind: sticky
    description: a kernel ended while still holding tensor memory
    hint: >-
      Match each tcgen05.alloc with a tcgen05.dealloc on every path. The process must restart to use
      the GPU again.
    keywords: [tensor memory ... freed]
  cudaErrorNotPermitted:
    description: this call is forbidden here, or to this user
    hint: >-
      Make no CUDA calls from a stream callback or host function. Otherwise check the process's
      privileges.
    keywords: [operation not permitted]
    old_value: 70
  cudaErrorNotSupported:
    description: this GPU, driver or platform lacks the feature
    hint: >-
      Test for the feature with cudaDeviceGetAttribute. Virtual GPUs, MIG, WSL and Windows each lack
      some.
    keywords: ["operation not supported?"]
    old_value: 71
  cudaErrorSystemNotReady:
    description: a service that the GPUs depend on is missing or not ready
    hint: >-
      On NVSwitch systems, install and start Fabric Manager (nvidia-fabricmanager), in the same
      version as the driver.
    causes: [driver]
    keywords: [system not yet initialized!]
  cudaErrorSystemDriverMismatch:
    description: libcuda and the kernel module come from different drivers
    hint: >-
      Reboot after a driver update. Take a stale libcuda, such as one from cuda-compat, off the
      library path[[: cuwhy --doctor shows which is loaded]].
    causes: [versions, driver]
    keywords: [unsupported display driver!]
  cudaErrorCompatNotSupportedOnDevice:
    description: the forward-compatibility libcuda cannot drive this GPU
    hint: >-
      Update the host's driver, or take cuda-compat off the library path. Reboot if the driver was
      just updated.
    causes: [versions, driver]
    keywords: [forward compatibility ... attempted!]
  cudaErrorMpsConnectionFailed:
    description: this process could not reach the MPS service
    hint: >-
      Check that nvidia-cuda-mps-control runs, that this user may use it, and that
      CUDA_MPS_PIPE_DIRECTORY matches its own.
    keywords: [MPS client ... connect ... daemon!]
  cudaErrorMpsRpcFailure:
    description: an exchange with the MPS server broke off
    hint: >-
      Read server.log in CUDA_MPS_LOG_DIRECTORY (/var/log/nvidia-mps by default): the server may
      have died.
    keywords: [remote procedural ... MPS!]
  cudaErrorMpsServerNotReady:
    description: the MPS server takes no clients now, as after a fault
    hint: Try again once the clients hit by the fault have exited.
    keywords: [MPS server ... not ready!]
  cudaErrorMpsMaxClientsReached:
    description: the MPS server has no room for another client
    hint: Run fewer processes on this GPU at once.
    keywords: [create MPS client ... exhausted!]
  cudaErrorMpsMaxConnectionsReached:
    description: MPS has no hardware queues left for this client
    hint: Lower CUDA_DEVICE_MAX_CONNECTIONS, or run fewer clients at once.
    keywords: [resources ... device connections ... exhausted!]
  cudaErrorMpsClientTerminated:
    kind: sticky
    description: the MPS server ended this process's use of the GPU
    hint: >-
      Look for the reason in the MPS server's and control daemon's logs. The process must restart to
      use the GPU again.
    keywords: [MPS client ... terminated!]
  cudaErrorCdpNotSupported:
    description: kernels cannot launch kernels in this set-up
    hint: Run without MPS, or launch those kernels from the host.
    keywords: [Dynamic Parallelism ... current configuration!]
  cudaErrorCdpVersionMismatch:
    description: old and new dynamic parallelism are mixed
    hint: >-
      Build all device code with one toolkit and the same setting of CUDA_FORCE_CDP1_IF_SUPPORTED.
    keywords: [different versions ... Dynamic Parallelism!]
  cudaErrorStreamCaptureUnsupported:
    description: this call cannot be made during a stream capture
    hint: >-
      Move waits, queries and cudaMalloc out of the capture, or use cudaMallocAsync. Another
      thread's capture counts too, if it began with cudaStreamCaptureModeGlobal.
    keywords: [permitted ... stream is capturing!]
  cudaErrorStreamCaptureInvalidated:
    description: an earlier failure spoiled this stream capture
    hint: >-
      Fix the first call that failed in the capture. Call cudaStreamEndCapture before using the
      stream again.
    keywords: [previous error during capture!]
  cudaErrorStreamCaptureMerge:
    description: the call would tie two separate captures together
    hint: Begin the capture on one stream only, and bring others in with cudaStreamWaitEvent.
    keywords: [merge ... capture sequences!]
  cudaErrorStreamCaptureUnmatched:
    description: the capture began on another stream
    hint: End it on the stream that was passed to cudaStreamBeginCapture.
    keywords: [capture ... ended ... same stream!]
  cudaErrorStreamCaptureUnjoined:
    description: a stream that branched off the capture never rejoined it
    hint: >-
      Record an event on each side stream, and make the origin stream wait for it before ending the
      capture.
    keywords: [capturing ... unjoined!]
  cudaErrorStreamCaptureIsolation:
    description: captured work would depend on work outside the capture
    hint: Wait only for events recorded in the same capture, or pass cudaEventWaitExternal.
    keywords: [dependency ... uncaptured work!]
  cudaErrorStreamCaptureImplicit:
    description: the legacy default stream was used during a capture
    hint: Issue the work on the capturing stream, or create that stream with cudaStreamNonBlocking.
    keywords: [legacy stream ... capturing!]
  cudaErrorCapturedEvent:
    description: the event belongs to a capture, so it marks no real work
    hint: Record it again outside the capture before querying it or waiting for it.
    keywords: [event ... recorded ... capturing stream!]
  cudaErrorStreamCaptureWrongThread:
    description: the capture was ended by a thread that did not begin it
    hint: End it on the same thread, or begin it with cudaStreamCaptureModeRelaxed.
    keywords: [terminate ... capture sequence!]
  cudaErrorTimeout:
    description: the wait ran out of time before its signal came
    hint: Check that the other side signals, or allow a longer timeout.
    keywords: [wait operation timed]
  cudaErrorGraphExecUpdateFailure:
    description: the graph changed too much to be updated in place
    hint: >-
      Instantiate the new graph instead. To learn what changed, pass the update's result to
      CUWHY_WARN.
    keywords: [graph update ... not performed!]
  cudaErrorExternalDevice:
    # Not sticky: only the asynchronous form kills the context, and both forms have this code.
    description: a device that works with the GPU reported a failure
    causes: [crash]
    hint: >-
      Distrust the data from that device, and check its logs. If later CUDA calls give this code
      too, the process must restart.
    keywords: [async error ... external entity!]
  cudaErrorInvalidClusterSize:
    description: the thread block cluster has a shape that cannot launch
    hint: >-
      Make each grid dimension a multiple of the cluster's. Up to 8 blocks a cluster is portable.
    keywords: [launch ... cluster misconfiguration!]
  cudaErrorFunctionNotLoaded:
    description: lazy loading has not yet brought in this kernel
    hint: Call cuFuncLoad first, or set CUDA_MODULE_LOADING=EAGER.
    keywords: [function handle ... loaded]
  cudaErrorInvalidResourceType:
    description: a part of the GPU, as for a green context, is of the wrong kind
    hint: "Check its type field: cudaDevSmResourceSplitByCount, for one, takes only an SM resource."
    keywords: [resources ... valid resource types!]
  cudaErrorInvalidResourceConfiguration:
    description: the device resources are too few or do not fit together
    hint: For a green context, check the SM counts, and combine only groups from one split.
    keywords: [resources ... insufficient ... applicable!]
  cudaErrorStreamDetached:
    description: the stream is cut off, as when its green context is gone
    hint: Destroy the stream, and create a new one in a live context.
    keywords: [green context ... stream ... destroyed!]
  cudaErrorGraphRecaptureFailure:
    description: a new capture into an existing graph had to be given up
    hint: >-
      Issue the same nodes in the same order, with the same allocations, and have the callback
      return success. Destroy this graph: it is no longer usable.
    keywords: [recapturing ... source graph failed!]
  cudaErrorFabricNotReady:
    description: the wait for the GPUs' NVLink fabric to come up ran out
    hint: >-
      Check that Fabric Manager is running, and try again later. CUDA_FABRIC_INIT_TIMEOUT_MS sets
      the wait at start-up.
    causes: [driver]
    keywords: [GPU fabric is not ready!]
  cudaErrorUnknown:
    description: the driver failed without giving a reason
    hint: >-
      Check that nvidia_uvm is loaded (reload it after a suspend) and that /dev/nvidia-uvm exists,
      in a container too. Then look for Xid lines in dmesg.[[ cuwhy --doctor tests these.]]
    causes: [driver]
    keywords: ["unknown error?", CUDA unknown error!]
    old_value: 30
    patterns: ["unknown error in *(error-code 999)"]
