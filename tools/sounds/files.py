"""Writes sound files that are the same, byte for byte, each time."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from game.engine.speaker import SAMPLE_RATE
from tools.sounds.waves import Wave

FULL_SCALE = 32768
VORBIS_COMPRESSION = 0.7
# libsndfile can overflow its stack when it is given a whole tune to encode at once.
VORBIS_BLOCK = 8192
OGG_HEADER_BYTES = 27
OGG_SERIAL = slice(14, 18)
OGG_CHECKSUM = slice(22, 26)


def write_wav(path: Path, wave: Wave) -> None:
    soundfile.write(path, np.round(wave * FULL_SCALE).astype(np.int16), SAMPLE_RATE, "PCM_16")


def write_ogg(path: Path, loop: Wave) -> None:
    stream = io.BytesIO()
    with soundfile.SoundFile(
        stream, "w", SAMPLE_RATE, 2, "VORBIS", format="OGG", compression_level=VORBIS_COMPRESSION
    ) as ogg:
        for start in range(0, loop.shape[-1], VORBIS_BLOCK):
            ogg.write(loop[:, start : start + VORBIS_BLOCK].T)
    path.write_bytes(_with_fixed_serial(stream.getvalue()))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder stamps every page with a random number, which git would see as a change."""
    pages = bytearray()
    while (start := len(pages)) < len(ogg):
        table = start + OGG_HEADER_BYTES
        body = table + ogg[table - 1]
        page = bytearray(ogg[start : body + sum(ogg[table:body])])
        page[OGG_SERIAL] = b"Link"
        page[OGG_CHECKSUM] = bytes(4)
        page[OGG_CHECKSUM] = _checksum(page)
        pages += page
    return bytes(pages)


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order, and with no inversions."""
    mirror = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
    crc = zlib.crc32(page.translate(mirror), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(mirror)
