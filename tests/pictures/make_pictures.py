#!/usr/bin/env python3
"""Writes this folder's pictures again. It needs ImageMagick, avifenc, libheif and lcms2.

Each is orange (200, 100, 50) on the left and blue on the right, as stored. Those named "wide" say that
this is in Display P3, and those named "turned" that they are to be turned clockwise.
"""

import ctypes
import gzip
import os
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path

EXIF = b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 274, 3, 1, 6, 0, 0)
DRAWING = ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">'
           '<path d="M0 0h8v8H0z" fill="#00f"/><path d="M0 0h4v8H0z" fill="#c86432"/></svg>')


def doubles(*numbers):
    return (ctypes.c_double * len(numbers))(*numbers)


def write_p3_profile(path):
    lcms = ctypes.CDLL("liblcms2.so.2")
    lcms.cmsBuildParametricToneCurve.restype = lcms.cmsCreateRGBProfile.restype = ctypes.c_void_p
    srgb = doubles(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    curve = lcms.cmsBuildParametricToneCurve(None, 4, srgb)
    profile = lcms.cmsCreateRGBProfile(doubles(0.3127, 0.329, 1),
                                       doubles(0.68, 0.32, 1, 0.265, 0.69, 1, 0.15, 0.06, 1),
                                       (ctypes.c_void_p * 3)(curve, curve, curve))
    lcms.cmsSaveProfileToFile(ctypes.c_void_p(profile), path.encode())


def run(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def convert(*arguments):
    run("convert", "-size", "32x64", "xc:#c86432", "xc:blue", "+append", "-depth", "8", "-strip", *arguments)


def write_tiff():
    """Unlike ImageMagick's, its directory comes before its pixels."""
    pixels = Path("plain.ppm").read_bytes()[-64 * 64 * 3:]
    tags = {256: 64, 257: 64, 258: 8, 259: 1, 262: 2, 273: 122, 277: 3, 278: 64, 279: len(pixels)}
    directory = b"".join(struct.pack("<HHII", tag, 3, 1, value) for tag, value in tags.items())
    header = b"II*\0" + struct.pack("<IH", 8, len(tags))
    Path("plain.tiff").write_bytes(header + directory + bytes(4) + pixels)


def write_wide_heic(profile):
    """ImageMagick would leave the profile out."""
    heif, hevc, rgb, interleaved = ctypes.CDLL("libheif.so.1"), 1, 1, 10
    heif.heif_context_alloc.restype = heif.heif_image_get_plane.restype = ctypes.c_void_p
    context, encoder, image = ctypes.c_void_p(heif.heif_context_alloc()), ctypes.c_void_p(), ctypes.c_void_p()
    heif.heif_context_get_encoder_for_format(context, hevc, ctypes.byref(encoder))
    heif.heif_image_create(64, 64, rgb, interleaved, ctypes.byref(image))
    heif.heif_image_add_plane(image, interleaved, 64, 64, 8)
    plane = heif.heif_image_get_plane(image, interleaved, ctypes.byref(ctypes.c_int()))
    ctypes.memmove(plane, Path("plain.ppm").read_bytes()[-64 * 64 * 3:], 64 * 64 * 3)
    heif.heif_image_set_raw_color_profile(image, b"prof", profile, ctypes.c_size_t(len(profile)))
    heif.heif_context_encode_image(context, image, encoder, None, None)
    heif.heif_context_write_to_file(context, b"wide.heic")


def mark_properties_essential(path):
    """As an iPhone does with its profile."""
    data = bytearray(path.read_bytes())
    place = data.index(b"ipma") + 14
    for at in range(place + 1, place + 1 + data[place]):
        data[at] |= 0x80
    path.write_bytes(data)


def write_turned():
    png = Path("plain.png").read_bytes()
    chunk = struct.pack(">I", len(EXIF)) + b"eXIf" + EXIF + struct.pack(">I", zlib.crc32(b"eXIf" + EXIF))
    Path("turned.png").write_bytes(png[:33] + chunk + png[33:])
    Path("turned-late.png").write_bytes(png[:-12] + chunk + png[-12:])
    body = (b"WEBPVP8X" + struct.pack("<II", 10, 8) + b"\x3f\0\0" * 2 + Path("plain.webp").read_bytes()[12:]
            + b"EXIF" + struct.pack("<I", len(EXIF)) + EXIF)
    Path("turned.webp").write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)
    convert("-orient", "RightTop", "-compress", "lzw", "turned.tiff")
    run("avifenc", "--irot", "3", "plain.png", "turned.avif")


def main(profile):
    for ending in ("png", "jpg", "webp", "heic", "gif", "bmp", "ico", "ppm", "xpm"):
        convert(f"plain.{ending}")
    write_tiff()
    convert("-compress", "rle", "-orient", "TopLeft", "plain.tga")
    convert("-interlace", "JPEG", "plain-progressive.jpg")
    convert("-define", "webp:lossless=true", "plain-lossless.webp")
    run("avifenc", "plain.png", "plain.avif")
    Path("plain.svgz").write_bytes(gzip.compress(DRAWING.encode(), mtime=0))

    write_p3_profile(profile)
    for ending in ("png", "jpg", "webp"):
        run("convert", "plain.ppm", "-profile", profile, f"wide.{ending}")
    run("convert", "plain.ppm", "-profile", profile, "-compress", "lzw", "wide.tiff")
    run("convert", "plain.ppm", "-scale", "1700x1700", "-profile", profile, "wide-large.png")
    run("avifenc", "--icc", profile, "plain.png", "wide.avif")
    mark_properties_essential(Path("wide.avif"))
    run("avifenc", "--cicp", "12/13/6", "plain.png", "wide-primaries.avif")
    write_wide_heic(Path(profile).read_bytes())
    write_turned()


if __name__ == "__main__":
    os.chdir(Path(__file__).parent)
    with tempfile.TemporaryDirectory() as folder:
        main(f"{folder}/p3.icc")
