"""Describes the hardware and the programs that a run measures."""

import os
import platform
import re
from pathlib import Path

from .processes import output_of
from .rig import Rig


def processor() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return model[1] if model else platform.machine()


def describe(rig: Rig, real_display: bool) -> str:
    cores = len(os.sched_getaffinity(0))
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    bare_lua = " ".join(output_of(["lua5.4", "-v"]).split()[:2])
    facts = {
        "Hardware": f"{processor()}, {cores} cores, {memory:.0f} GiB",
        "System": f"{system}, load average {os.getloadavg()[0]:.1f} at the start",
        "Display": "the desktop's" if real_display else "Xvfb, with GALLIUM_NOOP=1",
        "Engine": "; ".join(rig.engine.versions()),
        "Second engine": rig.box2d3_engine and "; ".join(rig.box2d3_engine.versions()),
        "Peers": f"{output_of(['love', '--version']).strip()}; {bare_lua}",
        "Runs": f"the best of {rig.runs}",
    }
    return "\n".join(f"- {name}: {fact}" for name, fact in facts.items() if fact)
