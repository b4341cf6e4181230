format: 1
title: CUDA driver
number: 2
header: cuda.h
aliases: [cuda, CUresult, CU result, libcuda, nvcuda, CuError, checkCudaErrors]
call_prefixes: [cu]
shared_object: cuda
windows_object: nvcuda
name_out_function: cuGetErrorName
description_out_function: cuGetErrorString
calls:
  allocate: [cuMemAlloc*, cuMemCreate]
  pin: [cuMemAllocHost, cuMemHostAlloc, cuMemHostRegister]
  free: [cuMemFree]
  free_pinned: [cuMemFreeHost]
  copy: [cuMemcpy*]
  look_up: [cuLibraryGet*]
# TensorRT's compiler.
patterns: ["Myelin (Error # ", "Myelin (*] Error # ", "CU Error (#)",
           "err # != CUDA_SUCCESS", "failed cuda call cu*): #",
           "CUDA error DRIVER: #", "CUDA error DRIVER: '#'"]
codes:
  CUDA_SUCCESS:
    description: the call succeeded
  CUDA_ERROR_INVALID_VALUE:
    description: an argument is null, out of range or inconsistent
    hint: >-
      Check pointers, sizes and flags. A launch needs every dimension above 0, at most 1024 threads
      a block, and cuFuncSetAttribute to use over 48 KB of shared memory.
    patterns: ["Invalid value in CUDA queue"]
  CUDA_ERROR_OUT_OF_MEMORY:
    description: the request needs more GPU or pinned host memory than is free
    hint: >-
      If the size is huge, look for an overflowed or negative int. Otherwise free other buffers, and
      see in nvidia-smi who holds GPU memory. At start-up on an empty GPU, suspect AddressSanitizer,
      or WSL with several GPUs.
    causes: [memory]
  CUDA_ERROR_NOT_INITIALIZED:
    description: cuInit has not succeeded in this process
    hint: >-
      Call cuInit(0) first and check its result. A child of fork cannot use CUDA if its parent
      already had: fork first, or spawn.
    causes: [driver]
  CUDA_ERROR_DEINITIALIZED:
    kind: shutdown
    description: the process is exiting and CUDA has already shut down
    hint: Release CUDA resources before main returns, not in static destructors or atexit handlers.
  CUDA_ERROR_PROFILER_DISABLED:
    description: profiler control is off, as when an outside tool is attached
  CUDA_ERROR_PROFILER_NOT_INITIALIZED:
    description: profiling was toggled before its set-up (obsolete)
  CUDA_ERROR_PROFILER_ALREADY_STARTED:
    description: profiling was started twice (obsolete)
  CUDA_ERROR_PROFILER_ALREADY_STOPPED:
    description: profiling was stopped twice (obsolete)
  CUDA_ERROR_STUB_LIBRARY:
    description: the link-time stub of libcuda was loaded, not the driver
    hint: >-
      Take the toolkit's stubs folder out of LD_LIBRARY_PATH and the rpath, and make sure that a
      driver is installed.
    causes: [driver]
  CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER:
    description: the installed driver predates this function
    hint: Update the NVIDIA driver, or test cuDriverGetVersion and avoid the call on older ones.
    causes: [versions]
  CUDA_ERROR_DEVICE_UNAVAILABLE:
    description: the GPU is taken, or closed to new contexts
    hint: >-
      Check the compute mode and other processes in nvidia-smi. If this process had a fatal GPU
      fault, restart it: a new context is not enough.
  CUDA_ERROR_MULTICAST_RESOURCE_FULL:
    description: the hardware has no room for another multicast binding
    hint: Release bindings that are no longer needed, with cuMulticastUnbind.
  CUDA_ERROR_NO_DEVICE:
    description: the driver sees no GPU that this process may use
    hint: >-
      Check that CUDA_VISIBLE_DEVICES hides no GPU, and that a container or batch job was given one.
      Restart a container that had one and lost it.[[ cuwhy --doctor tests each step.]]
    causes: [visibility, driver]
  CUDA_ERROR_INVALID_DEVICE:
    description: no visible GPU has this index, or it cannot do this
    hint: >-
      Use an index below the count from cuDeviceGetCount. GPUs in CUDA_VISIBLE_DEVICES are
      renumbered from 0.
    causes: [visibility]
  CUDA_ERROR_DEVICE_NOT_LICENSED:
    description: this virtual GPU holds no licence for compute work
    hint: >-
      See the licence status in nvidia-smi -q, and check that nvidia-gridd can reach the licence
      server.
  CUDA_ERROR_INVALID_IMAGE:
    description: the GPU code is damaged or in a form that cannot load
    hint: >-
      Check that the cubin or fatbin is whole, built for this GPU, and from a toolkit that the
      driver supports.
    causes: [capability]
  CUDA_ERROR_INVALID_CONTEXT:
    description: this thread has no live context, or a stale one was passed
    hint: >-
      Make a context current on every thread that calls the driver, with cuDevicePrimaryCtxRetain
      and cuCtxSetCurrent.
    patterns: ["invalid device context - no currently active context"]
  CUDA_ERROR_CONTEXT_ALREADY_CURRENT:
    description: the active context was pushed again (obsolete)
    keywords: [context already current]
  CUDA_ERROR_MAP_FAILED:
    description: a buffer could not be mapped or registered for the GPU
    hint: >-
      For graphics interop, use the GPU that owns the buffer. For peer or IPC memory, check that the
      GPUs can access each other.
  CUDA_ERROR_UNMAP_FAILED:
    description: a buffer could not be unmapped, or unregistered from the GPU
  CUDA_ERROR_ARRAY_IS_MAPPED:
    description: the array cannot be freed while its mapping lasts
    hint: Unmap its resource with cuGraphicsUnmapResources first.
  CUDA_ERROR_ALREADY_MAPPED:
    description: the resource was mapped twice with no unmap between
    hint: Reuse the existing mapping, or release it before mapping again.
  CUDA_ERROR_NO_BINARY_FOR_GPU:
    description: the module has no code for this GPU's architecture
    hint: >-
      Rebuild for this GPU's compute capability, with nvcc -arch=native or CMAKE_CUDA_ARCHITECTURES,
      or install a build that covers it.[[ cuwhy --doctor FILE shows which GPUs a file can run on.]]
    causes: [capability]
  CUDA_ERROR_ALREADY_ACQUIRED:
    description: the resource was acquired twice with no release between
  CUDA_ERROR_NOT_MAPPED:
    description: the resource was used or unmapped while it had no mapping
    hint: Call cuGraphicsMapResources first, and unmap only once.
  CUDA_ERROR_NOT_MAPPED_AS_ARRAY:
    description: the mapped resource is not an image, so it has no array
    hint: For a buffer, use cuGraphicsResourceGetMappedPointer.
  CUDA_ERROR_NOT_MAPPED_AS_POINTER:
    description: the mapped resource is not a buffer, so it has no address
    hint: For a texture, use cuGraphicsSubResourceGetMappedArray.
  CUDA_ERROR_ECC_UNCORRECTABLE:
    # The header does not say so, but the driver ends the work of a context that meets this.
    kind: sticky
    description: GPU memory was corrupted beyond what ECC can repair
    hint: >-
      This is a hardware fault: see nvidia-smi -q -d ECC. The process must restart. If new processes
      fail too, reset the GPU with nvidia-smi -r, or reboot.
  CUDA_ERROR_UNSUPPORTED_LIMIT:
    description: this GPU does not have the limit that was named
    hint: >-
      Skip this cuCtxSetLimit or cuCtxGetLimit call here. CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH, for one,
      ended with compute capability 9.0.
    causes: [capability]
  CUDA_ERROR_CONTEXT_ALREADY_IN_USE:
    description: another thread holds this context exclusively
    hint: Have the other thread release it, or make the calls from that thread.
  CUDA_ERROR_PEER_ACCESS_UNSUPPORTED:
    description: these two GPUs cannot reach each other's memory
    hint: >-
      Ask cuDeviceCanAccessPeer first. cuMemcpyPeer works without peer access, and nvidia-smi topo
      -m shows the links.
  CUDA_ERROR_INVALID_PTX:
    description: the driver could not compile the PTX for this GPU
    hint: >-
      Read the compiler's message by passing CU_JIT_ERROR_LOG_BUFFER to cuModuleLoadDataEx. Check
      that the PTX's target is not newer than the GPU.
    causes: [capability]
  CUDA_ERROR_INVALID_GRAPHICS_CONTEXT:
    description: no usable OpenGL or Direct3D context was found
    hint: Make the graphics context current on this thread, and create it on the NVIDIA GPU.
  CUDA_ERROR_NVLINK_UNCORRECTABLE:
    # The header does not say so, but the driver ends the work of a context that meets this.
    kind: sticky
    description: an NVLink transfer failed beyond recovery
    hint: >-
      This is a link fault: see nvidia-smi nvlink -e and the Xid lines in dmesg. The process must
      restart to use the GPU again.
  CUDA_ERROR_JIT_COMPILER_NOT_FOUND:
    description: the driver's library for compiling PTX is missing
    hint: >-
      Install or mount the driver's libnvidia-ptxjitcompiler, or build for this GPU's compute
      capability.
    causes: [driver]
  CUDA_ERROR_UNSUPPORTED_PTX_VERSION:
    description: the toolkit that made the PTX is newer than the driver
    hint: >-
      Update the driver, use an older toolkit, or build for this GPU's compute capability so that no
      PTX is needed.
    causes: [versions]
  CUDA_ERROR_JIT_COMPILATION_DISABLED:
    description: the code needs compiling from PTX, which is switched off
    hint: >-
      Unset CUDA_DISABLE_PTX_JIT and CUDA_DISABLE_JIT, or build for this GPU's compute capability.
  CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY:
    description: this GPU cannot restrict a context in the requested way
    hint: Ask cuDeviceGetExecAffinitySupport first. A limit on the SM count needs MPS.
  CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC:
    description: device code calls cudaDeviceSynchronize, which is unavailable
    hint: Move the work that follows the wait into a kernel launched on cudaStreamTailLaunch.
  CUDA_ERROR_CONTAINED:
    kind: sticky
    description: the GPU isolated a bad peer access or a hardware fault
    hint: >-
      Check that peer memory outlives its users, and look for Xid lines in dmesg. The process must
      restart to use the GPU again.
  CUDA_ERROR_INSUFFICIENT_LOADER_VERSION:
    description: the fatbin is too new for the code that loads it
    hint: Update the driver, or build with an older toolkit.
    causes: [versions]
  CUDA_ERROR_INVALID_SOURCE:
    description: the device code did not compile or link
    hint: Check that it is whole, and built for this GPU by a toolkit that the driver supports.
    causes: [capability]
  CUDA_ERROR_FILE_NOT_FOUND:
    description: the file to load does not exist at that path
    hint: Check the path. A relative one starts at the working directory.
  CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND:
    description: a shared library lacks a symbol that CUDA needs
    hint: >-
      Check that the driver is installed and new enough.[[ cuwhy --doctor shows which libcuda is
      loaded.]]
    causes: [driver]
  CUDA_ERROR_SHARED_OBJECT_INIT_FAILED:
    description: a shared library that CUDA needs could not start
    hint: >-
      Check that the driver is installed and libcuda.so.1 is on the library path. TensorFlow gives
      this code when it cannot load the driver.
    causes: [driver]
  CUDA_ERROR_OPERATING_SYSTEM:
    description: the operating system refused a request from the driver
    hint: >-
      Check access to /dev/nvidia*, the limits on open files and locked memory, and any sandbox's
      rules.
    causes: [driver]
  CUDA_ERROR_INVALID_HANDLE:
    description: a stream, event or other handle is stale or belongs elsewhere
    hint: >-
      Check that it was created, is not yet destroyed, and belongs to the current context. Record
      both events before timing them.
  CUDA_ERROR_ILLEGAL_STATE:
    description: the object's present state does not allow this call
    hint: Check the order of calls, such as ending a stream capture that never began.
  CUDA_ERROR_LOSSY_QUERY:
    description: the answer would leave out data that matters
    hint: >-
      Pass the optional outputs, such as edgeData for a graph's edges, or use the newest version of
      the call.
  CUDA_ERROR_NOT_FOUND:
    description: no kernel, variable or function of that name is loaded
    hint: >-
      Use the mangled name, or declare the kernel extern "C". Check that the module was built for
      this GPU.
  CUDA_ERROR_NOT_READY:
    kind: pending
    description: the queued work is still running
    hint: Ask again later, or wait with cuStreamSynchronize or cuEventSynchronize.
  CUDA_ERROR_ILLEGAL_ADDRESS:
    kind: sticky
    description: a kernel, perhaps an earlier one, touched invalid memory
    hint: >-
      This is a segfault on the GPU, often from a bad index or size, or a host pointer: run under
      [[cuwhy-run or ]]compute-sanitizer to find it. The process must restart to use the GPU again.
  CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES:
    description: the block needs too many registers, or the arguments do not fit
    hint: >-
      Use fewer threads a block, or cap registers with __launch_bounds__. Check the number and sizes
      of the kernel's arguments.
  CUDA_ERROR_LAUNCH_TIMEOUT:
    kind: sticky
    description: the watchdog killed a kernel that ran too long
    hint: >-
      Look for an endless loop, split the work into shorter kernels, or use a GPU that drives no
      display. The process must restart to use the GPU again.
  CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING:
    description: the kernel's way of using textures does not suit this launch
  CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED:
    description: access to that peer had been turned on before
    hint: Access works, so treat this status as success.
  CUDA_ERROR_PEER_ACCESS_NOT_ENABLED:
    description: there is no access to that peer to turn off
    hint: Disable only the access that cuCtxEnablePeerAccess enabled.
  CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE:
    description: the device's primary context is in use, which rules this call out
    hint: >-
      Have its other users, such as the CUDA runtime, finish with it first. Where it is shared, call
      cuDevicePrimaryCtxRelease, not cuDevicePrimaryCtxReset.
  CUDA_ERROR_CONTEXT_IS_DESTROYED:
    description: this thread's context was torn down or never started
    hint: >-
      Look for an earlier cudaDeviceReset or cuCtxDestroy. Streams, events and memory from before it
      must be created anew.
  CUDA_ERROR_ASSERT:
    # The header asks only for a new context, but a reset does not bring the GPU back.
    kind: sticky
    description: an assertion failed in a kernel, perhaps an earlier one
    hint: >-
      Read the assertion line printed just before: it is usually an index or label out of range. The
      process must restart to use the GPU again.
  CUDA_ERROR_TOO_MANY_PEERS:
    description: a GPU has no room for another peer connection
    hint: Enable peer access only between GPUs that exchange data, and disable it when done.
  CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED:
    description: part of this host range is pinned already
    hint: >-
      Register each range once and without overlap, and call cuMemHostUnregister before freeing it.
  CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED:
    description: no registered host range starts at this pointer
    hint: Pass the very pointer given to cuMemHostRegister, and unregister it only once.
  CUDA_ERROR_HARDWARE_STACK_ERROR:
    kind: sticky
    description: a kernel overflowed or corrupted its call stack
    hint: >-
      Cut recursion and large local arrays, or raise CU_LIMIT_STACK_SIZE with cuCtxSetLimit;
      [[cuwhy-run or ]]compute-sanitizer finds the kernel. The process must restart to use the GPU
      again.
  CUDA_ERROR_ILLEGAL_INSTRUCTION:
    kind: sticky
    description: a kernel ran an instruction that the GPU rejects
    hint: >-
      Check function pointers, inline PTX and the target architecture, and run under [[cuwhy-run or
      ]]compute-sanitizer. The process must restart to use the GPU again.
  CUDA_ERROR_MISALIGNED_ADDRESS:
    kind: sticky
    description: a kernel accessed data at an address unfit for its type
    hint: >-
      Check casts to wider types such as float4, and offsets into shared memory; [[cuwhy-run or
      ]]compute-sanitizer finds the access. The process must restart to use the GPU again.
  CUDA_ERROR_INVALID_ADDRESS_SPACE:
    kind: sticky
    description: a kernel used an instruction on the wrong kind of memory
    hint: >-
      Look for a wild index, an atomic on a local variable, or a mix-up of shared and global
      pointers; use [[cuwhy-run or ]]compute-sanitizer. The process must restart to use the GPU
      again.
  CUDA_ERROR_INVALID_PC:
    kind: sticky
    description: a kernel jumped to an address that holds no code
    hint: >-
      Check for host function pointers or host-built virtual objects used on the GPU; [[cuwhy-run or
      ]]compute-sanitizer finds the kernel. The process must restart to use the GPU again.
  CUDA_ERROR_LAUNCH_FAILED:
    kind: sticky
    description: a kernel, perhaps an earlier one, trapped or crashed
    hint: >-
      Run under [[cuwhy-run or ]]compute-sanitizer, or set CUDA_LAUNCH_BLOCKING=1, to find the
      kernel. The process must restart to use the GPU again.
  CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE:
    description: the cooperative grid's blocks cannot all be resident at once
    hint: >-
      Launch at most the SM count times the result of cuOccupancyMaxActiveBlocksPerMultiprocessor.
  CUDA_ERROR_TENSOR_MEMORY_LEAK:
    kind: sticky
    description: a kernel ended while still holding tensor memory
    hint: >-
      Match each tcgen05.alloc with a tcgen05.dealloc on every path. The process must restart to use
      the GPU again.
  CUDA_ERROR_NOT_PERMITTED:
    description: this call is forbidden here, or to this user
    hint: >-
      Make no CUDA calls from a stream callback or host function. Otherwise check the process's
      privileges.
  CUDA_ERROR_NOT_SUPPORTED:
    description: this GPU, driver or platform lacks the feature
    hint: >-
      Test for the feature with cuDeviceGetAttribute. Virtual GPUs, MIG, WSL and Windows each lack
      some.
  CUDA_ERROR_SYSTEM_NOT_READY:
    description: a service that the GPUs depend on is missing or not ready
    hint: >-
      On NVSwitch systems, install and start Fabric Manager (nvidia-fabricmanager), in the same
      version as the driver.
    causes: [driver]
  CUDA_ERROR_SYSTEM_DRIVER_MISMATCH:
    description: libcuda and the kernel module come from different drivers
    hint: >-
      Reboot after a driver update. Take a stale libcuda, such as one from cuda-compat, off the
      library path[[: cuwhy --doctor shows which is loaded]].
    causes: [versions, driver]
  CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE:
    description: the forward-compatibility libcuda cannot drive this GPU
    hint: >-
      Update the host's driver, or take cuda-compat off the library path. Reboot if the driver was
      just updated.
    causes: [versions, driver]
  CUDA_ERROR_MPS_CONNECTION_FAILED:
    description: this process could not reach the MPS service
    hint: >-
      Check that nvidia-cuda-mps-control runs, that this user may use it, and that
      CUDA_MPS_PIPE_DIRECTORY matches its own.
  CUDA_ERROR_MPS_RPC_FAILURE:
    description: an exchange with the MPS server broke off
    hint: >-
      Read server.log in CUDA_MPS_LOG_DIRECTORY (/var/log/nvidia-mps by default): the server may
      have died.
  CUDA_ERROR_MPS_SERVER_NOT_READY:
    description: the MPS server takes no clients now, as after a fault
    hint: Try again once the clients hit by the fault have exited.
  CUDA_ERROR_MPS_MAX_CLIENTS_REACHED:
    description: the MPS server has no room for another client
    hint: Run fewer processes on this GPU at once.
  CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED:
    description: MPS has no hardware queues left for this client
    hint: Lower CUDA_DEVICE_MAX_CONNECTIONS, or run fewer clients at once.
  CUDA_ERROR_MPS_CLIENT_TERMINATED:
    kind: sticky
    description: the MPS server ended this process's use of the GPU
    hint: >-
      Look for the reason in the MPS server's and control daemon's logs. The process must restart to
      use the GPU again.
  CUDA_ERROR_CDP_NOT_SUPPORTED:
    description: kernels cannot launch kernels in this set-up
    hint: Run without MPS, or launch those kernels from the host.
  CUDA_ERROR_CDP_VERSION_MISMATCH:
    description: old and new dynamic parallelism are mixed
    hint: >-
      Build all device code with one toolkit and the same setting of CUDA_FORCE_CDP1_IF_SUPPORTED.
  CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED:
    description: this call cannot be made during a stream capture
    hint: >-
      Move waits, queries and cuMemAlloc out of the capture, or use cuMemAllocAsync. Another
      thread's capture counts too, if it began with CU_STREAM_CAPTURE_MODE_GLOBAL.
  CUDA_ERROR_STREAM_CAPTURE_INVALIDATED:
    description: an earlier failure spoiled this stream capture
    hint: >-
      Fix the first call that failed in the capture. Call cuStreamEndCapture before using the stream
      again.
  CUDA_ERROR_STREAM_CAPTURE_MERGE:
    description: the call would tie two separate captures together
    hint: Begin the capture on one stream only, and bring others in with cuStreamWaitEvent.
  CUDA_ERROR_STREAM_CAPTURE_UNMATCHED:
    description: the capture began on another stream
    hint: End it on the stream that was passed to cuStreamBeginCapture.
  CUDA_ERROR_STREAM_CAPTURE_UNJOINED:
    description: a stream that branched off the capture never rejoined it
    hint: >-
      Record an event on each side stream, and make the origin stream wait for it before ending the
      capture.
  CUDA_ERROR_STREAM_CAPTURE_ISOLATION:
    description: captured work would depend on work outside the capture
    hint: Wait only for events recorded in the same capture, or pass CU_EVENT_WAIT_EXTERNAL.
  CUDA_ERROR_STREAM_CAPTURE_IMPLICIT:
    description: the legacy default stream was used during a capture
    hint: Issue the work on the capturing stream, or create that stream with CU_STREAM_NON_BLOCKING.
  CUDA_ERROR_CAPTURED_EVENT:
    description: the event belongs to a capture, so it marks no real work
    hint: Record it again outside the capture before querying it or waiting for it.
  CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD:
    description: the capture was ended by a thread that did not begin it
    hint: End it on the same thread, or begin it with CU_STREAM_CAPTURE_MODE_RELAXED.
  CUDA_ERROR_TIMEOUT:
    description: the wait ran out of time before its signal came
    hint: Check that the other side signals, or allow a longer timeout.
  CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE:
    description: the graph changed too much to be updated in place
    hint: >-
      Instantiate the new graph instead. To learn what changed, pass the update's result to
      CUWHY_WARN.
  CUDA_ERROR_EXTERNAL_DEVICE:
    # Not sticky: only the asynchronous form kills the context, and both forms have this code.
    description: a device that works with the GPU reported a failure
    causes: [crash]
    hint: >-
      Distrust the data from that device, and check its logs. If later CUDA calls give this code
      too, the process must restart.
  CUDA_ERROR_INVALID_CLUSTER_SIZE:
    description: the thread block cluster has a shape that cannot launch
    hint: >-
      Make each grid dimension a multiple of the cluster's. Up to 8 blocks a cluster is portable.
  CUDA_ERROR_FUNCTION_NOT_LOADED:
    description: lazy loading has not yet brought in this kernel
    hint: Call cuFuncLoad first, or set CUDA_MODULE_LOADING=EAGER.
  CUDA_ERROR_INVALID_RESOURCE_TYPE:
    description: a part of the GPU, as for a green context, is of the wrong kind
    hint: "Check its type field: cuDevSmResourceSplitByCount, for one, takes only an SM resource."
  CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION:
    description: the device resources are too few or do not fit together
    hint: For a green context, check the SM counts, and combine only groups from one split.
  CUDA_ERROR_KEY_ROTATION:
    description: the keys that encrypt traffic with the GPU could not be renewed
    keywords: [key rotation sequence]
  CUDA_ERROR_STREAM_DETACHED:
    description: the stream is cut off, as when its green context is gone
    hint: Destroy the stream, and create a new one in a live context.
  CUDA_ERROR_GRAPH_RECAPTURE_FAILURE:
    description: a new capture into an existing graph had to be given up
    hint: >-
      Issue the same nodes in the same order, with the same allocations, and have the callback
      return success. Destroy this graph: it is no longer usable.
  CUDA_ERROR_FABRIC_NOT_READY:
    description: the wait for the GPUs' NVLink fabric to come up ran out
    hint: >-
      Check that Fabric Manager is running, and try again later. CUDA_FABRIC_INIT_TIMEOUT_MS sets
      the wait at start-up.
    causes: [driver]
  CUDA_ERROR_UNKNOWN:
    description: the driver failed without giving a reason
    hint: >-
      Check that nvidia_uvm is loaded (reload it after a suspend) and that /dev/nvidia-uvm exists,
      in a container too. Then look for Xid lines in dmesg.[[ cuwhy --doctor tests these.]]
    causes: [driver]
