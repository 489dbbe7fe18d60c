"""A verdict as plain HTML: for a notebook, or as a page to send back to a student."""

from html import escape

from solver.handouts.markup import boards_in_a_row, paragraph
from solver.messages import say
from solver.reviewing.verdict import Excerpt, Verdict, mark_of, moves_in_words

_COLOURS = {True: "#13773A", False: "#B3261E", None: "inherit"}
_MOST_BOARDS = 60


def verdict_as_html(verdict: Verdict, language: str = "en") -> str:
    def words(key: str, **values: object) -> str:
        return escape(say(key, **values).render(language))

    mark = f'<b style="color:{_COLOURS[verdict.right]}">{mark_of(verdict).render(language)}</b>'
    if verdict.tried:
        mark += f" · {words('review.passed-of', tried=verdict.tried, passed=verdict.passed)}"
    parts = [f'<p style="font-size:1.3em">{mark}</p>']
    parts += [paragraph(sentence, language) for sentence in verdict.sentences]
    parts += [
        paragraph(say("feedback.reading", name=name, label=label), language)
        for name, label in verdict.readings
    ]
    if verdict.puzzle:
        start, goal, shape = verdict.puzzle
        exhibits = [(board, caption.render(language)) for _, board, caption in verdict.exhibits]
        parts.append(boards_in_a_row(exhibits, shape))
        if verdict.kind != "program":
            ends = [
                (start, say("start.title").render(language)),
                (goal, say("goal.title").render(language)),
            ]
            steps = [
                (board, str(step)) for step, board in enumerate(verdict.steps[:_MOST_BOARDS], 1)
            ]
            ways = [way.render(language) for way in moves_in_words(verdict.moves[:_MOST_BOARDS])]
            parts += [f"<p><b>{words('review.read-as')}</b></p>", boards_in_a_row(ends, shape)]
            parts.append(
                boards_in_a_row(steps or [*zip(verdict.path[1:], ways, strict=False)], shape)
            )
    if verdict.excerpt:
        parts.append(_code(verdict.excerpt))
    if verdict.details:
        details = "".join(paragraph(each, language) for each in verdict.details)
        parts.append(f"<details><summary>{words('review.details')}</summary>{details}</details>")
    return "<div>" + "\n".join(parts) + "</div>"


def _code(excerpt: Excerpt) -> str:
    lines = []
    for number, line in enumerate(excerpt.lines, excerpt.first):
        text = escape(f"{number:>4}  {line}")
        lines.append(f"<mark>{text}</mark>" if number == excerpt.marked else text)
    code = "\n".join(lines)
    return f'<p>{escape(excerpt.file)}</p><pre style="white-space:pre-wrap">{code}</pre>'


def feedback_page(student: str, verdict: Verdict, language: str) -> str:
    title = escape(say("feedback.title", student=student).render(language))
    return f"""<!doctype html>
<html lang="{say("app.language-tag").render(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<body style="max-width:44em;margin:2em auto;padding:0 1em;font:1em/1.5 system-ui,sans-serif">
<h1 style="font-size:1.5em">{title}</h1>
{verdict_as_html(verdict, language)}
</body>
</html>
"""


def page_name(student: str, in_use: set[str]) -> str:
    """One that any system takes, and that stays in its folder. It is added to those in use."""
    plain = "".join(each if each.isalnum() or each in " -_()" else "_" for each in student)
    name = plain.strip()[:60]
    while name.lower() in in_use:
        name += "_"
    in_use.add(name.lower())
    return f"{name}.html"
