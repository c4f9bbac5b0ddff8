"""The numbered objects of a PDF, and the index that finds them.

ReportLab writes the objects. It has no object streams, without which a tree of tags would outweigh
the pages, so those and the index are ours.
"""

import struct
import zlib
from hashlib import sha256
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc

# PDF/UA-1 and the print preferences need no less.
_VERSION = (1, 7)
# Of zlib's nine. The usual 6 takes twice as long, for a slightly smaller file.
_COMPRESSION_LEVEL = 2
_OBJECTS_IN_A_STREAM = 500
_ID_DIGITS = 32

# A row of the index: the kind, then an offset or an object stream, then a place in that stream.
_INDEX_ROW = struct.Struct(">BIH")
_FREE_ROW = _INDEX_ROW.pack(0, 0, 0xFFFF)
_PLAIN, _PACKED = 1, 2

# ReportLab's type stubs lack much of this module.
_pdfdoc: Any = pdfdoc


def reference(number: int) -> str:
    return f"{number} 0 R"


class PdfFile:
    def __init__(self) -> None:
        self._document = _pdfdoc.PDFDocument(invariant=True)
        self._output = BytesIO()
        self._output.write(_pdfdoc.PDFFile(_VERSION).format(self._document))
        self._index = bytearray(_FREE_ROW)
        self._last_number = 0
        self._to_pack: list[tuple[int, str]] = []

    def reserve(self) -> int:
        """A number for an object that is referred to before it is written."""
        self._index += _FREE_ROW
        self._last_number += 1
        return self._last_number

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
            data = zlib.compress(data, _COMPRESSION_LEVEL)
            entries += " /Filter /FlateDecode"
        head = f"<< {entries} /Length {len(data)} >>\nstream\n"
        return self.add_object(head.encode("latin-1") + data + b"\nendstream", number)

    def pack(self, source: str, number: int | None = None) -> int:
        """`add`, for small objects that come in thousands and are compressed together."""
        number = number or self.reserve()
        self._to_pack.append((number, source))
        if len(self._to_pack) == _OBJECTS_IN_A_STREAM:
            self._write_packed()
        return number

    def finish(self, catalogue: int, info: int) -> bytes:
        if self._to_pack:
            self._write_packed()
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

    def _write_packed(self) -> None:
        stream = self.reserve()
        offsets = []
        offset = 0
        for place, (number, source) in enumerate(self._to_pack):
            _INDEX_ROW.pack_into(self._index, number * _INDEX_ROW.size, _PACKED, stream, place)
            offsets.append(f"{number} {offset} ")
            offset += len(source) + 1
        head = "".join(offsets)
        data = head + "\n".join(source for _, source in self._to_pack)
        entries = f"/Type /ObjStm /N {len(offsets)} /First {len(head)}"
        self.add_stream(entries, data.encode("latin-1"), stream)
        self._to_pack.clear()
