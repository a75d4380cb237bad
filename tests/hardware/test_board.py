import os
import socket
import uuid

import pytest

from hardware.board import on_a_pi, power_off, tell_systemd
from hardware.errors import HardwareError


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """A stand-in that is the only command on the path."""
    monkeypatch.setenv("PATH", str(tmp_path))
    command = tmp_path / "systemctl"
    command.write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/asked\n')
    command.chmod(0o755)
    return command


def test_a_pi_is_known_by_its_model(model_file):
    assert not on_a_pi()
    model_file.write_bytes(b"Pine64 RockPro64\0")
    assert not on_a_pi()
    model_file.write_bytes(b"Raspberry Pi Zero 2 W Rev 1.0\0")
    assert on_a_pi()


def test_power_off_asks_systemd(a_pi, systemctl, tmp_path):
    power_off()
    assert (tmp_path / "asked").read_text() == "--no-ask-password poweroff\n"


def test_a_refused_power_off_gives_the_reason(a_pi, systemctl):
    systemctl.write_text("#!/bin/sh\necho Access denied >&2\nexit 1\n")
    with pytest.raises(HardwareError, match="Access denied"):
        power_off()
    systemctl.unlink()
    with pytest.raises(HardwareError, match="would not switch off"):
        power_off()


def test_a_laptop_is_never_powered_off(systemctl, tmp_path):
    with pytest.raises(HardwareError, match="not a Raspberry Pi"):
        power_off()
    assert not (tmp_path / "asked").exists()


@pytest.mark.parametrize(
    "prefix",
    [
        "",
        pytest.param("@", marks=pytest.mark.skipif(os.uname()[0] != "Linux", reason="Linux only")),
    ],
)
def test_systemd_hears_the_message(tmp_path, monkeypatch, prefix):
    monkeypatch.chdir(tmp_path)
    address = prefix + uuid.uuid4().hex
    monkeypatch.setenv("NOTIFY_SOCKET", address)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address.replace("@", "\0"))
        tell_systemd("READY=1")
        assert systemd.recv(64, socket.MSG_DONTWAIT) == b"READY=1"


def test_without_systemd_nothing_happens_and_a_dead_socket_is_only_logged(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    tell_systemd("WATCHDOG=1")
    assert caplog.text == ""
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "gone"))
    tell_systemd("WATCHDOG=1")
    assert "systemd did not get WATCHDOG=1" in caplog.text
