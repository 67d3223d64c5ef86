"""A display for the programs that this process starts."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from .processes import BenchError

# With GALLIUM_NOOP, Mesa discards draw calls, so its software rasteriser is not what gets timed.
VIRTUAL_DEVICES = {
    "GALLIUM_NOOP": "1",
    "SDL_VIDEODRIVER": "x11",
    "SDL_AUDIODRIVER": "dummy",
    "ALSOFT_DRIVERS": "null",
}


@contextmanager
def virtual_display() -> Iterator[None]:
    # -displayfd picks a free display, and prints its number once it is ready.
    command = "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            if not number:
                raise BenchError(f"'{' '.join(command)}' did not start")
            os.environ.update(VIRTUAL_DEVICES, DISPLAY=f":{number}")
            yield
        finally:
            server.terminate()
