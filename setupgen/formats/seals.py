"""A checksum on a file's last line, by which a later run knows that nobody has edited it."""

import hashlib
from dataclasses import dataclass

_BLANKS = str.maketrans("01", " \t")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


@dataclass(frozen=True)
class Seal:
    """JSON has no comments, so with no `comment` the checksum is spelt in spaces and tabs."""

    comment: str | None
    salt: str = ""
    line: str = "# {}"

    def on(self, text: str) -> str:
        checksum = digest(self.salt + text)
        if self.comment is None:
            return text + f"{int(checksum, 16):048b}\n".translate(_BLANKS)
        return text + self.line.format(f"{self.comment} Checksum: {checksum}") + "\n"

    def is_intact(self, text: str) -> bool:
        return text == self.on(text[: text.rfind("\n", 0, -1) + 1])


JSON_SEAL = Seal(None)
YAML_SEAL = Seal("Once this file is edited, setupgen replaces it only with --force.")
HTML_SEAL = Seal("setupgen", line="<!-- {} -->")


def game_seal(table: int, round: int) -> Seal:
    """The file of one table and round, if it is copied to another's name, counts as edited."""
    comment = "`setupgen pack` keeps and prints this file once it is edited."
    return Seal(comment, f"{table} {round}\n")
