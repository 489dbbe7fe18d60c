"""The tree as a LaTeX document with one TikZ picture."""

from collections.abc import Iterator
from string import Template

from solver.handouts.drawing import LOOKS, caption, edges, places_of, tiles
from solver.handouts.excerpt import Excerpt

_FOR_TEX = str.maketrans({"×": r"$\times$", "’": "'"})

_DOCUMENT = Template(r"""% Compile with $engine.
\documentclass[tikz, border=4mm]{standalone}
$preamble
\begin{document}
\begin{tikzpicture}[x=${across}cm, y=-${down}cm,
$styles
  board/.style={rounded corners, inner sep=2pt},
  values/.style={below, font=\scriptsize},
  move/.style={above right, black, font=\small\ttfamily},
  number/.style={circle, fill=black, text=white, inner sep=1.5pt, font=\scriptsize\bfseries}]
\setlength{\tabcolsep}{3pt}\renewcommand{\baselinestretch}{1}\normalsize
$picture
\node[below=4mm, text width=14cm, align=left, font=\footnotesize] at (current bounding box.south)
  {$caption};
\end{tikzpicture}
\end{document}
""")


def tikz(excerpt: Excerpt) -> Iterator[str]:
    places = places_of(excerpt)
    rows, columns = excerpt.trace.puzzle.shape
    is_chinese = excerpt.language == "zh"
    preamble, styles = [r"\usepackage{ctex}"] if is_chinese else [], []
    for status, (stroke, fill, line) in LOOKS.items():
        preamble.append(rf"\definecolor{{{status}}}{{HTML}}{{{stroke}}}")
        preamble.append(rf"\definecolor{{{status}fill}}{{HTML}}{{{fill}}}")
        line = line.replace("bold", "very thick")
        styles.append(f"  {status} node/.style={{draw={status}, fill={status}fill, {line}}},")

    picture = [line for row, place in places.items() for line in _node(excerpt, row, place)]
    for parent, row in edges(excerpt):
        pen = "draw=path, very thick" if row in excerpt.path else "gray"
        move = f"node[move] {{{excerpt.move(row)}}}"
        picture.append(
            rf"\draw[{pen}] (v{parent}.south) -- ++(0pt, -4pt) -| (n{row}.north) {move};"
        )
    widest_label = max(len(excerpt.label(row)) for row in places)
    yield _DOCUMENT.substitute(
        engine="xelatex" if is_chinese else "pdflatex",
        preamble="\n".join(preamble),
        across=round(max(0.55 * columns + 0.4, 0.155 * widest_label), 2),
        down=round(0.45 * rows + 1.5, 2),
        styles="\n".join(styles),
        picture="\n".join(picture),
        caption="\\\\\n  ".join(caption(excerpt)).translate(_FOR_TEX),
    )


def _node(excerpt: Excerpt, row: int, place: tuple[float, int]) -> Iterator[str]:
    lines = tiles(excerpt, row)
    table = r" \\ ".join(" & ".join(line) for line in lines)
    yield rf"\node[board, {excerpt.status(row)} node] (n{row}) at ({place[0]:g}, {place[1]})"
    yield rf"  {{\begin{{tabular}}{{{'c' * len(lines[0])}}} {table} \end{{tabular}}}};"
    yield rf"\node[values] (v{row}) at (n{row}.south) {{{excerpt.label(row).translate(_FOR_TEX)}}};"
    if number := excerpt.number(row):
        yield rf"\node[number] at (n{row}.north west) {{{number}}};"
