# The statuses that NVIDIA's kernel module logs, as in "NVRM: ... [NV_ERR_TIMEOUT] (0x00000065)".
# The numbers are those of nvstatuscodes.h in the open kernel modules. Statuses that healthy
# machines log too, such as NV_ERR_NOT_SUPPORTED, are left out.
format: 1
title: Kernel module
number: 70
command_only: true
codes:
  NV_ERR_ECC_ERROR:
    value: 11
    description: the GPU's memory has an error that ECC reported
    hint: >-
      The hardware is the likely fault. Read the Xids beside it, and nvidia-smi -q -d
      ECC,ROW_REMAPPER. Stop the GPU's users and reset it (nvidia-smi -r), or reboot.
  NV_ERR_GPU_IS_LOST:
    value: 15
    description: the driver can no longer reach the GPU
    hint: >-
      The hardware is the likely fault, as for Xid 79. Power the machine off and on. If it recurs,
      check the power supply and its cables, the cooling, and the card's seat and any riser.
    patterns:
      - "fallen off the bus and is not responding"
      - "NVRM: GPU *: GPU has fallen off the bus"
      - "NVRM: GPU at * has fallen off the bus"
  NV_ERR_GPU_IN_FULLCHIP_RESET:
    value: 16
    description: the GPU is being reset, or was left in a reset
    hint: Look for the Xid that came first. If the message goes on, reboot.
  NV_ERR_GPU_NOT_FULL_POWER:
    value: 17
    description: the GPU was asleep when the driver needed it
    hint: >-
      This comes with suspend, or with a laptop's power saving. If the GPU does not wake, update the
      driver, or set the module option NVreg_DynamicPowerManagement=0.
  NV_ERR_INSUFFICIENT_RESOURCES:
    value: 26
    description: the driver ran out of something other than memory, such as channels
    hint: >-
      Run fewer processes on this GPU at once, and look in nvidia-smi for ones that were left
      behind.
  NV_ERR_INSUFFICIENT_POWER:
    value: 28
    description: the GPU does not get enough power
    hint: Check that each of its power cables is plugged in, and that the supply is large enough.
    patterns: ["GPU does not have the necessary power cables connected"]
  NV_ERR_MEMORY_TRAINING_FAILED:
    value: 71
    description: the GPU could not set up the link to its own memory
    hint: >-
      The hardware is the likely fault. Power the machine off and on, and undo any overclock. If it
      recurs, contact the GPU's vendor.
  NV_ERR_NO_MEMORY:
    value: 81
    description: the driver could not allocate GPU or host memory
    hint: >-
      See in nvidia-smi and free what holds the memory. A program that tries a large allocation and
      recovers leaves this line too.
    patterns: ["Failed to allocate NVKMS memory for GEM object"]
  NV_ERR_OPERATING_SYSTEM:
    value: 89
    description: a request that the driver made of the kernel or the machine's firmware failed
    hint: >-
      The message names the function. If CUDA and the display work, it is harmless. Otherwise update
      the driver and the machine's firmware.
  NV_ERR_RC_ERROR:
    value: 96
    description: the driver stopped a program's GPU work after a fault
    hint: The Xid before it says which fault. Restart that program.
  NV_ERR_RESET_REQUIRED:
    value: 98
    description: the GPU needs a reset before it can run anything
    hint: >-
      Stop the GPU's users and reset it (nvidia-smi -r), or reboot. The first Xid before it says
      why.
  NV_ERR_TIMEOUT:
    value: 101
    description: the GPU or its firmware did not answer in time
    hint: >-
      Look for Xid 119 or 120 beside it. Stop the GPU's users and reset it (nvidia-smi -r), or
      reboot. If it recurs, update the driver.
  NV_ERR_LIB_RM_VERSION_MISMATCH:
    value: 106
    description: the driver's libraries and its kernel module are of different releases
    hint: Reboot, so that the updated module is loaded. `cuwhy --doctor` shows both versions.
  NV_ERR_FATAL_ERROR:
    value: 113
    description: the driver met an error that it cannot recover from
    hint: Read the Xids beside it. Stop the GPU's users and reset it (nvidia-smi -r), or reboot.
  NV_ERR_MEMORY_ERROR:
    value: 114
    description: an access to the GPU's memory failed
    hint: >-
      Read the Xids beside it. Stop the GPU's users and reset it (nvidia-smi -r), or reboot. If it
      recurs, test the GPU with dcgmi diag.
  NV_ERR_INVALID_LICENSE:
    value: 115
    description: the virtual GPU's licence was rejected
    hint: Check its state with nvidia-smi -q, and that the guest can reach the licence server.
  NV_ERR_NVLINK_TRAINING_ERROR:
    value: 119
    description: an NVLink connection could not be brought up
    hint: >-
      The hardware is the likely fault. Reboot, and see which link is down in nvidia-smi nvlink -s.
      Reseat any bridge.
  NV_ERR_FABRIC_MANAGER_NOT_PRESENT:
    value: 122
    description: Fabric Manager is not running
    hint: Install the release that is exactly the driver's, and start nvidia-fabricmanager.
  NV_ERR_NVLINK_FABRIC_FAILURE:
    value: 130
    description: the GPU could not join the NVLink fabric
    hint: >-
      Read Fabric Manager's log, and Fabric in nvidia-smi -q. Stop the GPU's users and reset it
      (nvidia-smi -r), or reboot.
  NV_ERR_GPU_MEMORY_ONLINING_FAILURE:
    value: 131
    description: the GPU's memory could not be added to the system's
    hint: >-
      On a Grace system the kernel must bring it online as movable: boot with
      memhp_default_state=online_movable.
  NV_ERR_FABRIC_STATE_OUT_OF_SYNC:
    value: 135
    description: the driver's view of the NVLink fabric is out of date
    hint: >-
      This follows a restart of Fabric Manager. Stop the GPU's users and reset it (nvidia-smi -r),
      or reboot.
