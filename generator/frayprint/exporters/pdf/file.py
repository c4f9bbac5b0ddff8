"""The numbered objects of a PDF, and the index that finds them.

ReportLab writes the objects. It has no object streams, without which a tree of tags would outweigh
the pages, so those and the index are ours.
"""

import struct
import zlib
from collections.abc import Sequence
from hashlib import sha256
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc

# PDF/UA-1 and the print preferences need no less.
_VERSION = (1, 7)
# Of zlib's nine. The usual 6 takes twice as long, for a slightly smaller file.
_COMPRESSION_LEVEL = 2
_FEWEST_IN_A_STREAM = 400
_MOST_IN_A_STREAM = 800
_ID_DIGITS = 32

# A row of the index: the kind, then an offset or an object stream, then a place in that stream.
_INDEX_ROW = struct.Struct(">BIH")
_FREE_ROW = _INDEX_ROW.pack(0, 0, 0xFFFF)
_PLAIN, _PACKED = 1, 2

# ReportLab's type stubs lack much of this module.
_pdfdoc: Any = pdfdoc


def reference(number: int) -> str:
    return f"{number} 0 R"


def deflate(data: bytes) -> bytes:
    return zlib.compress(data, _COMPRESSION_LEVEL)


class PdfFile:
    def __init__(self) -> None:
        self._document = _pdfdoc.PDFDocument(invariant=True)
        self._output = BytesIO()
        self._output.write(_pdfdoc.PDFFile(_VERSION).format(self._document))
        self._index = bytearray(_FREE_ROW)
        # The objects that wait to be packed.
        self._waiting_numbers: list[int] = []
        self._waiting_sources: list[str] = []

    def reserve(self) -> int:
        """A number for an object that is referred to before it is written."""
        return self.reserve_many(1).start

    def reserve_many(self, count: int) -> range:
        first = len(self._index) // _INDEX_ROW.size
        self._index += _FREE_ROW * count
        return range(first, first + count)

    def string(self, text: str) -> str:
        """Any text, as PDF source."""
        whole = text.encode(errors="replace").decode()
        return str(_pdfdoc.PDFString(whole).format(self._document).decode("latin-1"))

    def add(self, source: str, number: int | None = None) -> int:
        return self.add_object(source.encode("latin-1"), number)

    def add_object(self, content: Any, number: int | None = None) -> int:
        """Bytes, or one of ReportLab's objects."""
        number = number or self.reserve()
        self._document.idToObjectNumberAndVersion[number] = (number, 0)
        _INDEX_ROW.pack_into(self._index, number * _INDEX_ROW.size, _PLAIN, self._output.tell(), 0)
        self._output.write(_pdfdoc.PDFIndirectObject(number, content).format(self._document))
        return number

    def add_stream(
        self, entries: str, data: bytes, number: int | None = None, *, compress: bool = True
    ) -> int:
        if compress:
            return self.add_deflated(entries, deflate(data), number)
        head = f"<< {entries} /Length {len(data)} >>\nstream\n"
        return self.add_object(head.encode("latin-1") + data + b"\nendstream", number)

    def add_deflated(self, entries: str, data: bytes, number: int | None = None) -> int:
        return self.add_stream(f"{entries} /Filter /FlateDecode", data, number, compress=False)

    def pack(self, source: str, number: int | None = None) -> int:
        """`add`, for small objects that come in thousands and are compressed together."""
        number = number or self.reserve()
        self.pack_many([source], [number])
        return number

    def pack_many(self, sources: Sequence[str], numbers: Sequence[int]) -> None:
        self._waiting_sources += sources
        self._waiting_numbers += numbers
        if len(self._waiting_numbers) >= _FEWEST_IN_A_STREAM:
            self._write_waiting()

    def finish(self, catalogue: int, info: int) -> bytes:
        self._write_waiting()
        file_id = sha256(self._output.getbuffer()).hexdigest()[:_ID_DIGITS]
        number, start = self.reserve(), self._output.tell()
        _INDEX_ROW.pack_into(self._index, number * _INDEX_ROW.size, _PLAIN, start, 0)
        entries = (
            f"/Type /XRef /W [1 4 2] /Size {number + 1} /Root {reference(catalogue)} "
            f"/Info {reference(info)} /ID [<{file_id}> <{file_id}>]"
        )
        self.add_stream(entries, bytes(self._index), number)
        self._output.write(f"startxref\n{start}\n%%EOF\n".encode())
        return self._output.getvalue()

    def _write_waiting(self) -> None:
        for first in range(0, len(self._waiting_numbers), _MOST_IN_A_STREAM):
            share = slice(first, first + _MOST_IN_A_STREAM)
            self._write_packed(self._waiting_numbers[share], self._waiting_sources[share])
        self._waiting_numbers.clear()
        self._waiting_sources.clear()

    def _write_packed(self, numbers: list[int], sources: list[str]) -> None:
        stream = self.reserve()
        index, row_size, write_row = self._index, _INDEX_ROW.size, _INDEX_ROW.pack_into
        offsets = []
        offset = 0
        for place, number in enumerate(numbers):
            write_row(index, number * row_size, _PACKED, stream, place)
            offsets.append(f"{number} {offset} ")
            offset += len(sources[place]) + 1
        head = "".join(offsets)
        data = head + "\n".join(sources)
        entries = f"/Type /ObjStm /N {len(numbers)} /First {len(head)}"
        self.add_stream(entries, data.encode("latin-1"), stream)
