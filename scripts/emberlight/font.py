"""A proportional pixel font, as TrueType. At size 10, one of its pixels is one of the screen's."""

import re
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

PIXEL = 128  # Font units.
EM, ASCENT, DESCENT, CAPITAL = 10, 9, 3, 7  # Pixels.

# A character, the rows to leave empty below the height of capitals, and then its own rows.
GLYPHS = r"""
A 0 .###. #...# #...# ##### #...# #...# #...#
B 0 ####. #...# #...# ####. #...# #...# ####.
C 0 .###. #...# #.... #.... #.... #...# .###.
D 0 ####. #...# #...# #...# #...# #...# ####.
E 0 ##### #.... #.... ####. #.... #.... #####
F 0 ##### #.... #.... ####. #.... #.... #....
G 0 .###. #...# #.... #..## #...# #...# .####
H 0 #...# #...# #...# ##### #...# #...# #...#
I 0 ### .#. .#. .#. .#. .#. ###
J 0 ..## ...# ...# ...# ...# #..# .##.
K 0 #...# #..#. #.#.. ###.. #..#. #...# #...#
L 0 #... #... #... #... #... #... ####
M 0 #.....# ##...## #.#.#.# #..#..# #.....# #.....# #.....#
N 0 #...# ##..# #.#.# #..## #...# #...# #...#
O 0 .###. #...# #...# #...# #...# #...# .###.
P 0 ####. #...# #...# #...# ####. #.... #....
Q 0 .###. #...# #...# #...# #...# #..#. .##.#
R 0 ####. #...# #...# ####. #..#. #...# #...#
S 0 .###. #...# #.... .###. ....# #...# .###.
T 0 ##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..
U 0 #...# #...# #...# #...# #...# #...# .###.
V 0 #...# #...# #...# #...# .#.#. .#.#. ..#..
W 0 #.....# #.....# #..#..# #..#..# #..#..# #..#..# .##.##.
X 0 #...# #...# .#.#. ..#.. .#.#. #...# #...#
Y 0 #...# #...# #...# .#.#. ..#.. ..#.. ..#..
Z 0 ##### ....# ...#. ..#.. .#... #.... #####
a 2 .##. ...# .### #..# .###
b 0 #... #... ###. #..# #..# #..# ###.
c 2 .### #... #... #... .###
d 0 ...# ...# .### #..# #..# #..# .###
e 2 .##. #..# #### #... .###
f 0 .## #.. ### #.. #.. #.. #..
g 2 .### #..# #..# #..# .### ...# .##.
h 0 #... #... ###. #..# #..# #..# #..#
i 0 # . # # # # #
j 0 .# .. .# .# .# .# .# .# #.
k 0 #... #... #..# #.#. ##.. #.#. #..#
l 0 #. #. #. #. #. #. .#
m 2 ###.##. #..#..# #..#..# #..#..# #..#..#
n 2 ###. #..# #..# #..# #..#
o 2 .##. #..# #..# #..# .##.
p 2 ###. #..# #..# #..# ###. #... #...
q 2 .### #..# #..# #..# .### ...# ...#
r 2 #.## ##.. #... #... #...
s 2 .### #... .##. ...# ###.
t 1 .#. ### .#. .#. .#. ..#
u 2 #..# #..# #..# #..# .###
v 2 #...# #...# .#.#. .#.#. ..#..
w 2 #...# #.#.# #.#.# #.#.# .#.#.
x 2 #...# .#.#. ..#.. .#.#. #...#
y 2 #..# #..# #..# #..# .### ...# .##.
z 2 #### ...# .##. #... ####
0 0 .###. #...# #...# #.#.# #...# #...# .###.
1 0 ..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.
2 0 .###. #...# ....# ..##. .#... #.... #####
3 0 .###. #...# ....# ..##. ....# #...# .###.
4 0 ...#. ..##. .#.#. #..#. ##### ...#. ...#.
5 0 ##### #.... ####. ....# ....# #...# .###.
6 0 .###. #.... ####. #...# #...# #...# .###.
7 0 ##### ....# ...#. ...#. ..#.. ..#.. ..#..
8 0 .###. #...# #...# .###. #...# #...# .###.
9 0 .###. #...# #...# #...# .#### ....# .###.
! 0 # # # # # . #
" 0 #.# #.#
# 1 .#.#. ##### .#.#. ##### .#.#.
$ 0 ..#.. .#### #.#.. .###. ..#.# ####. ..#..
% 0 ##..# ##..# ...#. ..#.. .#... #..## #..##
& 0 .##.. #..#. #.#.. .#... #.#.# #..#. .##.#
' 0 # #
( 0 .# #. #. #. #. #. #. .#
) 0 #. .# .# .# .# .# .# #.
* 0 #.# .#. #.#
+ 1 ..#.. ..#.. ##### ..#.. ..#..
, 6 .# .# #.
- 3 ###
. 6 #
/ 0 ..# ..# .#. .#. .#. #.. #..
: 2 # . . . #
; 2 .# .. .. .. .# #.
< 1 ..# .#. #.. .#. ..#
= 2 #### .... ####
> 1 #.. .#. ..# .#. #..
? 0 .###. #...# ....# ...#. ..#.. ..... ..#..
@ 0 .####. #....# #.##.# #.##.# #..##. #..... .####.
[ 0 ## #. #. #. #. #. #. ##
\ 0 #.. #.. .#. .#. .#. ..# ..#
] 0 ## .# .# .# .# .# .# ##
^ 0 .#. #.#
_ 7 #####
` 0 #. .#
{ 0 ..# .#. .#. #.. .#. .#. .#. ..#
| 0 # # # # # # # #
} 0 #.. .#. .#. ..# .#. .#. .#. #..
~ 3 .##.# #..#.
… 6 #.#.#
× 2 #...# .#.#. ..#.. .#.#. #...#
← 1 ..#... .#.... ###### .#.... ..#...
→ 1 ...#.. ....#. ###### ....#. ...#..
↑ 0 ..#.. .###. #.#.# ..#.. ..#.. ..#.. ..#..
↓ 0 ..#.. ..#.. ..#.. ..#.. #.#.# .###. ..#..
· 3 #
’ 0 .# .# #.
"""


def outline(rows: list[str], skipped: int) -> TTGlyphPen:
    """A rectangle for each run of pixels."""
    pen = TTGlyphPen(None)
    for y, row in enumerate(rows, skipped):
        top, bottom = (CAPITAL - y) * PIXEL, (CAPITAL - y - 1) * PIXEL
        for run in re.finditer("#+", row):
            left, right = run.start() * PIXEL, run.end() * PIXEL
            pen.moveTo((left, bottom))
            for corner in ((left, top), (right, top), (right, bottom)):
                pen.lineTo(corner)
            pen.closePath()
    return pen


def save(path: Path) -> None:
    shapes = {".notdef": (["####"] + ["#..#"] * 5 + ["####"], 0), "space": ([".."], 0)}
    names = {ord(" "): "space"}
    for character, skipped, *rows in map(str.split, GLYPHS.strip().splitlines()):
        names[ord(character)] = f"uni{ord(character):04X}"
        shapes[names[ord(character)]] = (rows, int(skipped))

    def metrics(rows: list[str]) -> tuple[int, int]:
        bearing = min((row.index("#") for row in rows if "#" in row), default=0)
        return (len(rows[0]) + 1) * PIXEL, bearing * PIXEL

    builder = FontBuilder(EM * PIXEL, isTTF=True)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(*shape).glyph() for name, shape in shapes.items()})
    builder.setupHorizontalMetrics({name: metrics(rows) for name, (rows, _) in shapes.items()})
    builder.setupHorizontalHeader(ascent=ASCENT * PIXEL, descent=-DESCENT * PIXEL)
    builder.setupNameTable({"familyName": "Ember", "styleName": "Regular"})
    builder.setupOS2(usWinAscent=ASCENT * PIXEL, usWinDescent=DESCENT * PIXEL, fsType=0)
    builder.setupPost()
    # With no date in it, the same glyphs give the same file.
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.save(path)
