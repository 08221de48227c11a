"""A zip file whose parts are saved without being compressed again, unless they have changed.

A changed part is a list of pieces, each deflated on its own. Laid end to end they are one ordinary deflate stream, so
a long part can be saved with only one of its pieces made anew. `zipfile` cannot write data that is already compressed.
"""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO, NamedTuple

from gmsheets.files.safekeeping import Chunk

_END_OF_PIECE = re.compile(b"\x00\x00\xff\xff")  # what a flush leaves in a deflate stream
_END_OF_STREAM = b"\x03\x00"
_LONGEST_PIECE = 2_000_000
_WITHOUT_HEADER = -zlib.MAX_WBITS
_ALL_ONES = 0xFFFFFFFF
_VERSION = 20  # of the zip format: the first that has deflate
_ENCRYPTED = 0x1
_NAME_IN_UTF_8 = 0x800
_LOCAL_HEADER_LENGTHS = struct.Struct("<26xHH")  # of the name and of the extra field, which follow


class Piece(NamedTuple):
    deflated: Chunk
    size: int
    crc: int

    @classmethod
    def of(cls, content: bytes) -> "Piece":
        compressor = zlib.compressobj(1, wbits=_WITHOUT_HEADER)
        deflated = compressor.compress(content) + compressor.flush(zlib.Z_FULL_FLUSH)
        return cls(deflated, len(content), zlib.crc32(content))

    def content(self) -> bytes:
        return zlib.decompressobj(_WITHOUT_HEADER).decompress(self.deflated)


class NotInPieces(Exception):
    """Another program compressed the part."""


class _Stream(NamedTuple):
    """A whole part, deflated."""

    chunks: list[Chunk]
    size: int
    crc: int


class Archive:
    """A part is known by its path in lower case."""

    def __init__(self, data: bytes) -> None:
        self._data = memoryview(data)
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.parts = {info.filename.replace("\\", "/").lower(): info for info in self._zip.infolist()}
        self.unpacked_size = sum(info.file_size for info in self._zip.infolist())
        self._changed: dict[str, list[Piece]] = {}
        self.is_changed = False

    def open(self, part: str) -> IO[bytes]:
        if part in self._changed:
            return io.BytesIO(b"".join(piece.content() for piece in self._changed[part]))
        return self._zip.open(self.parts[part])

    def read(self, part: str) -> bytes:
        with self.open(part) as stream:
            return stream.read()

    def replace(self, part: str, pieces: list[Piece]) -> None:
        self.parts.setdefault(part, zipfile.ZipInfo(part))
        self._changed[part] = pieces
        self.is_changed = True

    def pieces(self, part: str) -> Iterator[tuple[Piece, bytes]]:
        """Each with its content. Raises NotInPieces, perhaps only after the last, unless it was saved so."""
        if part in self._changed:
            return ((piece, piece.content()) for piece in self._changed[part])
        return self._saved_pieces(self.parts[part])

    def _saved_pieces(self, info: zipfile.ZipInfo) -> Iterator[tuple[Piece, bytes]]:
        if not _is_plainly_deflated(info):
            raise NotInPieces
        stream = self._deflated(info)
        start = size = crc = 0
        for end in _END_OF_PIECE.finditer(stream):
            deflated = stream[start : end.end()]
            content = _inflated_alone(deflated)
            start = end.end()
            size += len(content)
            crc = zlib.crc32(content, crc)
            if size > info.file_size:
                raise NotInPieces
            yield Piece(deflated, len(content), zlib.crc32(content)), content
        if stream[start:] != _END_OF_STREAM or size != info.file_size or crc != info.CRC:
            raise NotInPieces

    def _deflated(self, info: zipfile.ZipInfo) -> memoryview:
        self._zip.open(info).close()  # which checks its header
        lengths = _LOCAL_HEADER_LENGTHS.unpack_from(self._data, info.header_offset)
        start = info.header_offset + _LOCAL_HEADER_LENGTHS.size + sum(lengths)
        return self._data[start : start + info.compress_size]

    def _stream(self, part: str) -> _Stream:
        info = self.parts[part]
        if part in self._changed:
            return _joined(self._changed[part])
        if _is_plainly_deflated(info):
            return _Stream([self._deflated(info)], info.file_size, info.CRC)
        return _joined([Piece.of(self.read(part))])

    def to_chunks(self) -> list[Chunk]:
        """The zip file: each part after a header, and then a directory that repeats the headers."""
        chunks: list[Chunk] = []
        directory = b""
        offset = 0
        for part, info in self.parts.items():
            name = info.filename.encode()
            stream = self._stream(part)
            description = _description(info, stream)
            entry = [b"PK\x03\x04" + description + name, *stream.chunks]
            directory += struct.pack("<4sH26s10xL", b"PK\x01\x02", _VERSION, description, offset) + name
            chunks += entry
            offset += sum(map(len, entry))
        count = len(self.parts)
        return [*chunks, directory, struct.pack("<4s4xHHLL2x", b"PK\x05\x06", count, count, len(directory), offset)]


def _is_plainly_deflated(info: zipfile.ZipInfo) -> bool:
    return info.compress_type == zipfile.ZIP_DEFLATED and not info.flag_bits & _ENCRYPTED


def _inflated_alone(deflated: Chunk) -> bytes:
    """One that is cut short at the limit fails the check of the part's size."""
    try:
        return zlib.decompressobj(_WITHOUT_HEADER).decompress(deflated, _LONGEST_PIECE)
    except zlib.error:
        raise NotInPieces from None


def _joined(pieces: list[Piece]) -> _Stream:
    """The CRC of A and then B is that of B, XOR that of A carried on over as many zeros as B has bytes."""
    crc = 0
    for piece in pieces:
        carried_on = zlib.crc32(bytes(piece.size), crc ^ _ALL_ONES) ^ _ALL_ONES  # zlib inverts it before and after
        crc = piece.crc ^ carried_on
    chunks = [piece.deflated for piece in pieces]
    return _Stream([*chunks, _END_OF_STREAM], sum(piece.size for piece in pieces), crc)


def _description(info: zipfile.ZipInfo, stream: _Stream) -> bytes:
    """The fields that a part's header and its line in the directory have in common."""
    year, month, day, hour, minute, second = info.date_time
    time = hour << 11 | minute << 5 | second // 2
    date = (year - 1980) << 9 | month << 5 | day
    flags = 0 if info.filename.isascii() else _NAME_IN_UTF_8
    sizes = (sum(map(len, stream.chunks)), stream.size, len(info.filename.encode()))
    return struct.pack("<HHHHHLLLH2x", _VERSION, flags, zipfile.ZIP_DEFLATED, time, date, stream.crc, *sizes)
