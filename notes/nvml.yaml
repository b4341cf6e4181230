format: 1
title: NVML
number: 11
header: nvml.h
aliases: [pynvml]
call_prefixes: [nvml]
uses_gpu: false
shared_object: nvidia-ml
windows_object: nvml
name_function: nvmlErrorString
description_function: nvmlErrorString
codes:
  NVML_SUCCESS:
    description: the call succeeded
  NVML_ERROR_UNINITIALIZED:
    description: NVML has not been started, or was shut down
    hint: Call nvmlInit first, and check what it returns.
    keywords: [uninitialized]
  NVML_ERROR_INVALID_ARGUMENT:
    description: a handle, index or pointer is unusable
    hint: Check for NULL outputs, and keep device indices below nvmlDeviceGetCount.
    keywords: [invalid argument]
  NVML_ERROR_NOT_SUPPORTED:
    description: this GPU lacks the feature in its present mode
    hint: >-
      Treat the value as absent. Many queries do not work on GeForce cards, MIG instances or WSL.
    keywords: ["Not Supported?"]
  NVML_ERROR_NO_PERMISSION:
    description: the call needs rights that this process lacks
    hint: Most settings need root. For queries, check access to /dev/nvidia*.
    keywords: ["Insufficient Permissions?"]
  NVML_ERROR_ALREADY_INITIALIZED:
    description: nvmlInit was called a second time (obsolete)
    keywords: [already initialized]
  NVML_ERROR_NOT_FOUND:
    description: nothing matches the query
    hint: Check the UUID, bus id or process id. For samples, there may be no new ones yet.
    keywords: ["not found", "query ... object was unsuccessful!"]
    patterns: ["determine the device handle for *: Not Found"]
  NVML_ERROR_INSUFFICIENT_SIZE:
    description: the result does not fit in the caller's buffer
    hint: Call again with a larger buffer. Most list queries write back the count that they need.
    keywords: [insufficient size]
  NVML_ERROR_INSUFFICIENT_POWER:
    description: a GPU is missing its auxiliary power
    hint: Switch the machine off and reseat the card's power cables.
    keywords: [insufficient external power]
  NVML_ERROR_DRIVER_NOT_LOADED:
    description: the nvidia kernel module is not running
    hint: >-
      Run [[cuwhy --doctor, or ]]modprobe nvidia and read dmesg. A kernel update or Secure Boot
      often stops the module from loading.
    causes: [driver]
    keywords: ["Driver Not Loaded?", communicate with the NVIDIA driver!]
  NVML_ERROR_TIMEOUT:
    description: the wait ended with no result
    hint: "From nvmlEventSetWait this only means that no event came: wait again."
    keywords: [timeout]
  NVML_ERROR_IRQ_ISSUE:
    description: the driver is not getting a GPU's interrupts properly
    hint: Look for NVRM lines in dmesg.
    keywords: [interrupt request issue]
  NVML_ERROR_LIBRARY_NOT_FOUND:
    description: libnvidia-ml could not be opened
    hint: >-
      It comes with the driver: install that, or start the container with GPU access (docker run
      --gpus all).
    causes: [driver]
    keywords: [NVML shared library ... found!, could not load NVML library!]
  NVML_ERROR_FUNCTION_NOT_FOUND:
    description: the installed driver's NVML lacks this call
    hint: Upgrade the driver, or use an older version of the function.
    keywords: ["Function Not Found?"]
  NVML_ERROR_CORRUPTED_INFOROM:
    description: the GPU's on-board data store is damaged
    hint: Run nvidia-bug-report.sh and send the result to the card's vendor.
    keywords: [corrupted infoROM!]
  NVML_ERROR_GPU_IS_LOST:
    description: the driver can no longer reach the GPU
    hint: >-
      Look for Xid 79 in dmesg, then reboot. If it recurs, check power, cooling and the PCIe slot.
    keywords: [GPU is lost!]
  NVML_ERROR_RESET_REQUIRED:
    description: the GPU is out of service until it is reset
    hint: Stop everything that uses it and run nvidia-smi --gpu-reset as root, or reboot.
    keywords: ["GPU requires restart", "GPU requires reset!"]
  NVML_ERROR_OPERATING_SYSTEM:
    description: the system denies access to the GPU's device files
    hint: Check that the container or batch job was granted a GPU and may open /dev/nvidiactl.
    causes: [driver]
    keywords: [operating system ... blocked, GPU access blocked!]
  NVML_ERROR_LIB_RM_VERSION_MISMATCH:
    description: the NVML library and the kernel module differ in version
    hint: >-
      The driver was probably upgraded while the old kernel module stayed loaded. Reboot, or reload
      the nvidia modules.
    causes: [driver]
    keywords: [driver/library version mismatch!, NVML/RM version mismatch!]
  NVML_ERROR_IN_USE:
    description: another client is holding the GPU
    hint: Find its users with fuser -v /dev/nvidia*, stop them and retry.
    keywords: [in use ... client]
  NVML_ERROR_MEMORY:
    description: NVML could not allocate what it needs
    keywords: [insufficient memory]
  NVML_ERROR_NO_DATA:
    description: there is no reading to return
    keywords: [no data]
  NVML_ERROR_VGPU_ECC_NOT_SUPPORTED:
    description: this vGPU feature does not work with ECC on
    hint: To use it, turn ECC off with nvidia-smi -e 0 and reboot.
    keywords: [vgpu operation ... ECC!]
  NVML_ERROR_INSUFFICIENT_RESOURCES:
    description: the GPU has no capacity left for this request
    hint: For MIG, destroy an instance or choose a smaller profile.
    keywords: [insufficient resources]
  NVML_ERROR_FREQ_NOT_SUPPORTED:
    description: the GPU cannot run at this clock rate
    hint: List the valid rates with nvidia-smi -q -d SUPPORTED_CLOCKS.
    keywords: [frequency ... supported, invalid frequency]
  NVML_ERROR_ARGUMENT_VERSION_MISMATCH:
    description: the driver rejects the struct's version field
    hint: >-
      Set the field from the struct's macro, such as nvmlMemory_v2. If it is set, upgrade the
      driver.
    keywords: [argument version mismatch]
  NVML_ERROR_DEPRECATED:
    description: this driver has retired the feature
    keywords: [deprecated, requested functionality ... deprecated]
  NVML_ERROR_NOT_READY:
    description: the data is not there yet, or a driver setting bars the request
    keywords: [not ready, system ... ready state]
  NVML_ERROR_GPU_NOT_FOUND:
    description: the driver sees no GPU
    hint: Check that lspci lists the card, and look for NVRM lines in dmesg.
    causes: [driver]
    keywords: [GPU not found, no supported GPUs]
  NVML_ERROR_INVALID_STATE:
    description: the target's present state rules this call out
    keywords: [invalid state, resource ... correct state]
  NVML_ERROR_RESET_TYPE_NOT_SUPPORTED:
    description: the GPU cannot be reset in this way
    keywords: [reset type ... supported]
  NVML_ERROR_UNKNOWN:
    description: the driver failed and gave no reason
    hint: Look for Xid lines in dmesg. If a running container lost its GPUs, restart the container.
    causes: [driver]
    keywords: ["Unknown Error?"]
