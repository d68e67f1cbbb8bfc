"""Reading a maze from text. Each form becomes a `Sheet`, whose symbols then get their roles."""

from mazelab.errors import FormatError, brief
from mazelab.mazes.reading import drawings, headings, literals, matrices
from mazelab.mazes.reading.ends import Parts, find_ends
from mazelab.mazes.reading.options import Options
from mazelab.mazes.reading.sheet import Sheet, without_margin
from mazelab.mazes.reading.symbols import assign_roles, names_floor


def read_text(text: str, options: Options) -> Parts:
    if not isinstance(text, str):
        raise FormatError(f"{brief(text)} is not text: type the maze as a string, one row a line.")
    lines = headings.split_lines(text)
    heading = headings.take_heading(lines, options)
    options = heading.apply_to(options)
    if not any(line.strip() for line in lines):
        raise FormatError("There is no maze here, only blank text: type rows such as S.#G.")
    drawing = drawings.read(lines)
    sheet = (
        drawing or literals.read(lines) or matrices.read(lines, options) or Sheet.of_lines(lines)
    )
    roles = assign_roles(sheet, options)
    if not drawing:
        sheet = without_margin(sheet, roles, names_floor(sheet, roles), heading.size)
    heading.check_size(sheet.shape, in_cells=bool(drawing))
    return find_ends(sheet.kinds(roles), options, sheet.place)
