"""Takes the camera's notes out of a JPEG, and leaves its picture untouched."""

_START, _END = b"\xff\xd8", b"\xff\xd9"
# A segment is 0xFF, one of these markers, and its own length in two bytes.
_SCAN = 0xDA
# Baseline and progressive frames, their tables, and the two notes on how colours are stored.
_NEEDED = {0xC0, 0xC1, 0xC2, 0xC4, 0xDB, 0xDD, 0xE0, 0xEE}
# Notes, such as where a photograph was taken, and previews of it before it was cropped.
_NOTES = {*range(0xE0, 0xF0), 0xFE} - _NEEDED


def bare_jpeg(content: bytes) -> bytes | None:
    """None for a kind that not every PDF reader knows."""
    kept = [_START]
    start = len(_START)
    while content[start : start + 1] == b"\xff" and start + 4 <= len(content):
        marker = content[start + 1]
        if marker == _SCAN:
            # A phone may put a film after the picture's end.
            end = content.find(_END, start)
            return b"".join([*kept, content[start:end], _END]) if end > 0 else None
        end = start + 2 + int.from_bytes(content[start + 2 : start + 4])
        if marker in _NEEDED:
            kept.append(content[start:end])
        elif marker not in _NOTES:
            return None
        start = end
    return None
