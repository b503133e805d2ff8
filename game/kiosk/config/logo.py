"""A café's logo, as cameras and print shops save it."""

import io
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from game.language import _
from game.storage import disk

LARGEST_SIDE = 640
MAX_BYTES, MAX_PIXELS = 40_000_000, 40_000_000
SUFFIXES = (".png", ".jpg", ".jpeg")
PALE = 200
"""Of 255. Ink that is lighter than this is lost on a cream plate."""


def load(path: Path) -> Image.Image:
    """Upright, in RGBA and no larger than needed. A ValueError says what is wrong."""
    try:
        found = path.stat()
        return _load(path, found.st_mtime_ns, found.st_size)
    except OSError as error:
        advice = _("put the picture at {path}").format(path=path)
        raise ValueError(f"{error.strerror}; {advice}") from error


def needs_dark_plate(logo: Image.Image) -> bool:
    """For pale ink on nothing. A picture with a ground of its own brings its own contrast."""
    ink = logo.getchannel("A").point(lambda alpha: 255 * (alpha > 64))
    if ink.getextrema() == (0, 0):
        return False
    lightness = ImageStat.Stat(logo.convert("L"), ink)
    if ink.getextrema() == (255, 255):
        return bool(lightness.extrema[0][0] > PALE)
    return bool(lightness.median[0] > PALE)


def as_png(logo: Image.Image) -> bytes:
    logo.save(content := io.BytesIO(), "PNG")
    return content.getvalue()


@lru_cache(maxsize=4)
def _load(path: Path, _changed_at: int, size: int) -> Image.Image:
    too_large = ValueError(_("the picture is too large; make it smaller"))
    if size > MAX_BYTES:
        raise too_large
    content = io.BytesIO(disk.read_start(path, MAX_BYTES))
    try:
        picture = Image.open(content, formats=("PNG", "JPEG"))
        picture.draft(None, (LARGEST_SIDE, LARGEST_SIDE))
        if picture.width * picture.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        logo = ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        raise ValueError(_("save the picture as PNG or JPEG")) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ValueError(_("the picture is damaged or cut off; copy it again")) from error
    logo = logo.crop(logo.getbbox())
    logo.thumbnail((LARGEST_SIDE, LARGEST_SIDE))
    return logo
