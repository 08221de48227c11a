"""Data as text that a cell keeps exactly, and that Find and Replace cannot match by accident."""

import base64
import json
import zlib
from datetime import datetime
from typing import Any

from gmsheets.core import limits
from gmsheets.core.values import Broken, Formula

_CHUNK = 8000


def pack(data: Any) -> list[str]:
    text = json.dumps(data, default=_encode, separators=(",", ":"), check_circular=False)
    packed = base64.b64encode(zlib.compress(text.encode(), 3)).decode()
    return [packed[start : start + _CHUNK] for start in range(0, len(packed), _CHUNK)]


def unpack(chunks: list[str]) -> Any:
    """Raises ValueError if a chunk is missing or altered."""
    try:
        text = zlib.decompressobj().decompress(base64.b64decode("".join(chunks)), limits.UNPACKED_BYTES)
    except zlib.error as error:
        raise ValueError(error) from None
    return json.loads(text, object_hook=_decode)


def _encode(value: datetime | Broken | Formula) -> dict[str, Any]:
    if isinstance(value, Formula):
        return {" formula": [value.text, value.row, value.column, value.value]}
    return {" error": value.code} if isinstance(value, Broken) else {" time": value.isoformat()}


def _decode(data: dict[str, Any]) -> Any:
    """No header or key begins with a space, so none can be mistaken for these."""
    if " formula" in data:
        return Formula(*data[" formula"])
    if " error" in data:
        return Broken(data[" error"])
    return datetime.fromisoformat(data[" time"]) if " time" in data else data
