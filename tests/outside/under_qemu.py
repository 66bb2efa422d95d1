#!/usr/bin/python3 -IS
"""Linked as NAME, starts NAME.arm under QEMU."""

import ctypes
import os
import sys

PR_SET_CHILD_SUBREAPER = 36

# The referee and each bot ask to adopt their orphans. QEMU 7 refuses that call, so it is made here.
ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
os.execvp("qemu-aarch64", ["qemu-aarch64", sys.argv[0] + ".arm", *sys.argv[1:]])
