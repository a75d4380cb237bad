"""The computer that the rig runs on."""

import logging
import os
import socket
import subprocess
from pathlib import Path

from hardware.errors import HardwareError

MODEL_FILE = Path("/proc/device-tree/model")

log = logging.getLogger(__name__)


def on_a_pi() -> bool:
    return MODEL_FILE.exists() and b"Raspberry Pi" in MODEL_FILE.read_bytes()


def power_off() -> None:
    if not on_a_pi():
        raise HardwareError("This is not a Raspberry Pi. Shut it down in the usual way.")
    command = ["systemctl", "--no-ask-password", "poweroff"]
    try:
        subprocess.run(command, check=True, capture_output=True, text=True, timeout=10)
    except subprocess.CalledProcessError as error:
        raise _cannot_power_off(error.stderr.strip()) from error
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _cannot_power_off(str(error)) from error


def _cannot_power_off(reason: str) -> HardwareError:
    return HardwareError(
        f"The Pi would not switch off ({reason}). Run the installer again to allow it."
    )


def tell_systemd(message: str) -> None:
    """Send `READY=1` or `WATCHDOG=1`, if systemd is listening. Never blocks or raises."""
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    if address.startswith("@"):
        address = "\0" + address[1:]
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notifier:
            notifier.sendto(message.encode(), socket.MSG_DONTWAIT, address)
    except OSError as error:
        log.warning("systemd did not get %s: %s", message, error)
