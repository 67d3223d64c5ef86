"""Save files made from the manual's description alone."""

import re

TOKEN = re.compile(rb'"(?:\\.|[^"\\])*"|[^ \t\r\n]', re.DOTALL)


def checksum(body: str) -> str:
    """64-bit FNV-1a of the text, less the white space outside its strings."""
    value = 0xCBF29CE484222325
    for byte in b"".join(TOKEN.findall(body.encode())):
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return f"{value:016x}"


def save_file(body: str, version: int = 1) -> str:
    return f"troupe save {version}\n{body}\nchecksum {checksum(body)}\n"
