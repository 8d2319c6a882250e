"""Why the system refused something, in words that can be translated."""

import errno

from setupgen.text.messages import Message, say

_REASONS = {
    errno.EACCES: say("Permission denied"),
    errno.EPERM: say("Operation not permitted"),
    errno.ENOSPC: say("No space left on device"),
    errno.EDQUOT: say("Disk quota exceeded"),
    errno.EFBIG: say("File too large"),
    errno.EROFS: say("Read-only file system"),
    errno.ENAMETOOLONG: say("File name too long"),
    errno.ENOENT: say("No such file or directory"),
    errno.ENOTDIR: say("Not a directory"),
    errno.EINVAL: say('this system does not allow that name; leave out any of < > : " | ? *'),
    errno.EIO: say("Input/output error"),
    errno.EADDRINUSE: say("Address already in use"),
}


def reason(error: Exception) -> Message:
    """A rare reason stays in the system's own words."""
    known = _REASONS.get(getattr(error, "errno", None) or 0)
    why = known or getattr(error, "strerror", None) or str(error)
    if isinstance(error, PermissionError) and error.filename:
        return say("{why}; if it is open in another program, close it", why=why)
    return why
