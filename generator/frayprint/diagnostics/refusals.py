"""Why the operating system refused a file, and what to do about it."""

import errno
from typing import NamedTuple

from frayprint.diagnostics.messages import Message


class FileRefusal(NamedTuple):
    reason: Message | str
    advice: Message


FOLDER_GIVEN = FileRefusal(Message("files.reason_folder"), Message("files.advice_name_file"))
LOCKED = FileRefusal(Message("files.reason_locked"), Message("files.advice_close"))
_NO_PERMISSION = FileRefusal(Message("files.reason_permission"), Message("files.advice_permission"))
_DISK_FULL = FileRefusal(Message("files.reason_disk_full"), Message("files.advice_make_room"))
_NO_FOLDER = FileRefusal(Message("files.reason_no_folder"), Message("files.advice_other_folder"))
_BAD_NAME = FileRefusal(Message("files.reason_bad_name"), Message("files.advice_other_name"))

# The system words its errors in English, so the usual ones have phrases of our own.
_BY_ERRNO = {
    errno.EACCES: _NO_PERMISSION,
    errno.EPERM: _NO_PERMISSION,
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EEXIST: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
    errno.EBUSY: LOCKED,
    errno.ETXTBSY: LOCKED,
    errno.EINVAL: _BAD_NAME,
    errno.EILSEQ: _BAD_NAME,
    errno.EISDIR: FOLDER_GIVEN,
    errno.ELOOP: FileRefusal(Message("files.reason_link_loop"), Message("files.advice_mend_link")),
    errno.ENAMETOOLONG: FileRefusal(
        Message("files.reason_long_name"), Message("files.advice_shorten")
    ),
    errno.ENOENT: FileRefusal(Message("files.reason_missing"), Message("files.check_name")),
    errno.EROFS: FileRefusal(Message("files.reason_read_only"), Message("files.advice_other_disk")),
}
# Windows' sharing and lock violations, which Python reports as a lack of permission.
_WINDOWS_LOCKS = (32, 33)


def refusal_of(error: OSError | ValueError) -> FileRefusal:
    """A `ValueError` is what Python raises for a name with a null in it."""
    if not isinstance(error, OSError):
        return _BAD_NAME
    if getattr(error, "winerror", None) in _WINDOWS_LOCKS:
        return LOCKED
    if error.errno in _BY_ERRNO:
        return _BY_ERRNO[error.errno]
    return FileRefusal(error.strerror or str(error), Message("files.advice_check_disk"))
