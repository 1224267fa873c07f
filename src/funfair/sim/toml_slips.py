"""Says in plain words why some text is not TOML, since the parser only says where it gave up."""

import re

_ANYWHERE = (
    (r"\A\{\\rtf", "This is rich text. Save it again as plain text."),
    (r"(?i)\A\s*<(!doctype|html)", "This is a web page. Download the raw file instead."),
    (r"\0", "Save it again as plain text with the encoding UTF-8."),
    (r"\r(?!\n)", "Save it again with Windows or Unix line endings."),
)
# Each is tried on the faulty line, in which ^ marks the place.
_AT_THE_PLACE = (
    (r"\^[“”„«‘’]|[“”‘’][\s,\]}]*\^$", 'Use straight quotes, as in "text", and not curly ones.'),
    (r"\^[–—−]", "Use a plain - for a minus sign."),
    (r"\^[\xa0\u2000-\u200b\u202f\u3000\ufeff]", "There is an invisible character there. Type that part again."),
    (r"= *-?\d+(\^,\d|,\d+ *\^)", "Write a number with a decimal point and no commas, as in 1250.5."),
    (r"\^-?\.\d|\d\^\.(?!\d)", "Put a digit on each side of the point, as in 0.5."),
    (r"\b0\^\d", "Leave out the zero in front."),
    (r"(?i)\^(true|false|yes|no|on|off)\b *($|[#,\]}])", "Write true or false, in small letters."),
    (r"\d *\^ ?([a-z%°/]+) *($|[#,\]}])", "Write the number alone, with no unit."),
    (r'"[^"]*\\.?\^', "In double quotes, write / in a path, or else \\\\ for each backslash."),
    (r"^\s*\^(//|;|--)", "Begin a comment with #."),
    (r"^\s*[\w-]+ *\^:", "Write = after a key, and not a colon."),
    (r"^\s*\w+ +\^[^=]*$", "If this line is a title or a note, begin it with #."),
    (r"= *\^[^\W\d]", 'Put text in quotes, as in "text".'),
    (r", *\^\}|[{,] *\^$", "Keep a table in {braces} on one line, with no comma after its last key."),
    (r'^[^"]*("[^"]*"[^"]*)*"[^"]*\^$', "The quotes on this line are not closed."),
)
_REACH = 200  # letters on each side of the place


def advice(text: str, complaint: str) -> str:
    """A sentence to follow the parser's complaint, or nothing."""
    if found := next((fix for slip, fix in _ANYWHERE if re.search(slip, text)), None):
        return found
    if complaint.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "That key or table is given twice. Remove one."
    lines = text.replace("^", " ").replace("\r", "").split("\n")
    place = re.search(r"\(at line (\d+), column (\d+)\)$", complaint)
    line, column = (lines[int(place[1]) - 1], int(place[2]) - 1) if place else (lines[-1], len(lines[-1]))
    marked = f"{line[:column][-_REACH:]}^{line[column:][:_REACH]}"
    return next((fix for slip, fix in _AT_THE_PLACE if re.search(slip, marked)), "")
