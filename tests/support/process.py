"""Runs the engine and tells a crash from an ordinary failure."""

import os
import re
import signal
import subprocess
from pathlib import Path

# Only a guard against a hang: far above what any test needs, sanitizers included.
HANG_SECONDS = 300

SANITIZER_REPORT = re.compile(r"(ERROR|WARNING|SUMMARY): \w+Sanitizer|:\d+:\d+: runtime error: ")


def run_process(
    command: list[str], cwd: Path, env: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    """Captures both streams, with their line endings as they were written."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=HANG_SECONDS,
        check=False,
    )
    return subprocess.CompletedProcess(
        command, done.returncode, decode(done.stdout), decode(done.stderr)
    )


def decode(data: bytes) -> str:
    return data.decode("utf-8", errors="backslashreplace")


def describe_crash(exit_code: int, stderr: str) -> str | None:
    """None if the process ended in good order, whatever its exit code."""
    if SANITIZER_REPORT.search(stderr):
        return "a sanitizer reported a fault"
    if exit_code < 0:
        return f"the engine was ended by {signal.Signals(-exit_code).name}"
    return None


def font_path() -> Path:
    """DejaVu Sans, for games that need a font file: the repository holds none."""
    debian_path = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
    return Path(os.environ.get("TROUPE_TEST_FONT") or debian_path)
