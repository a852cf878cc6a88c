#!/usr/bin/env python3
"""make-face-sheet.py THEME SHEET INDEX puts a theme's SVG faces on one sheet, for the guest's page.

Each face is followed by its reaction to being selected. INDEX is JSON: the sheet's number of columns, and
the faces' names in order.
"""

import copy
import json
import math
import sys
from pathlib import Path
from xml.etree import ElementTree

SVG = "http://www.w3.org/2000/svg"
COLUMNS = 12
SIDE = 64


def pose(face: ElementTree.Element, unwanted: str) -> ElementTree.Element:
    """A copy of the face without the group of that id, and with the other group shown."""
    posed = copy.deepcopy(face)
    for parent in list(posed.iter()):
        for group in parent.findall("*[@id]"):
            if group.attrib.pop("id") == unwanted:
                parent.remove(group)
            group.attrib.pop("display", None)
    return posed


def main(theme: Path, sheet_path: Path, index_path: Path) -> None:
    ElementTree.register_namespace("", SVG)
    faces = list(ElementTree.parse(theme).iter("face"))
    pictures = [pose(ElementTree.parse(theme.parent / face[0].attrib["file"]).getroot(), unwanted)
                for face in faces for unwanted in ("selected", "calm")]
    width, height = str(COLUMNS * SIDE), str(math.ceil(len(pictures) / COLUMNS) * SIDE)
    sheet = ElementTree.Element(f"{{{SVG}}}svg", width=width, height=height, viewBox=f"0 0 {width} {height}")
    for place, picture in enumerate(pictures):
        row, column = divmod(place, COLUMNS)
        picture.attrib.update(x=str(column * SIDE), y=str(row * SIDE), width=str(SIDE), height=str(SIDE))
        sheet.append(picture)
    ElementTree.ElementTree(sheet).write(sheet_path, encoding="utf-8")
    index_path.write_text(json.dumps({"columns": COLUMNS, "names": [face.attrib["name"] for face in faces]}))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
