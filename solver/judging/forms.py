"""A path in the forms that people write: letters, words, sentences, or the tiles that slide."""

import re
from collections.abc import Iterator, Sequence
from itertools import batched, chain, combinations, pairwise
from typing import NamedTuple

from solver.judging.finding import tidied
from solver.puzzle.board import BLANK, Board, Puzzle, Shape
from solver.puzzle.moves import LETTERS, OPPOSITE, replay, successors
from solver.search.settings import WAYS

_ARROWS = {"↑": "u", "↓": "d", "←": "l", "→": "r"}
_WAYS = WAYS | {"north": "u", "south": "d", "west": "l", "east": "r"} | _ARROWS
_TIMES = {"twice": 2, "two": 2, "两": 2, "二": 2, "thrice": 3, "three": 3, "三": 3}
_MOVE = re.compile(
    r"(?:(?P<sign>[上下左右↑↓←→])|(?<![a-z])(?<![a-z]')(?:move(?=\w\w))?"
    rf"(?P<word>{'|'.join(_WAYS)}|[udlr]++)(?:wards?)?(?![a-z]))"
    r"(?P<again> ?[x×*] ?\d(?!\d)| twice| thrice"
    r"|(?: |移动?|走)?(?:\d|two|three|[两二三]) ?(?:times|squares|[次格]))?"
)
_COUNT = re.compile(rf"\d|{'|'.join(_TIMES)}")
_NOT_MOVES = re.compile(
    r"(?:is (?:this|that|it)|all|am i|that's|it's|hope (?:this|it) is|the) right(?= *[?!])"
    r"|right (?:answer|path|order|place|position|now|away|one)"
    r"|(?:top|bottom|upper|lower)[- ](?:left|right)"
    r"|(?:end(?:s|ed)?|set|c[ao]me|gave|add(?:s|ed)?|messed|shows?) up\b|up to \d"
    r"|(?:writ(?:e|ten)|wrote) (?:it )?down|[udlr]\([a-z]\d*\)"
    r"|(?:can't|cannot|can not) (?:go|move) \w+|不能[向往]?[上下左右]"
    r"|left to right|\b[a-z]:[\\/]\S*|\bdr\.(?= ?[a-z])"
    r"|(?<!可)(?:[如以一剩接]下|以上)|[上下](?:面|一|述|图|表|列|机|界)|[左右][上下]角"
    r"|(?<![a-z])[udlr] ?[=:-]? ?(?:up|down|left|right|向?[上下左右])"
    r"(?:[,; /]*[udlr] ?[=:-]? ?(?:up|down|left|right|向?[上下左右])){3}(?= ?[,;)]|$)"
)
"""Other senses of the words, and a key to the four letters."""
_OF_AN_ORDER = re.compile(
    r"order|priorit|operators|tried|trying|letters|(?:can|may) (?:move|go|slide)"
    r"|可以|顺序|算符|优先|表示"
)
_FILLER = re.compile(
    r"(?:[^a-z]|mov(?:es?|ed|ing)|step|then|and|or|the|blank|actions?|directions?|go(?:es)?|tile|to"
    r"|slides?|empty|space|gap|square|cell|finally|next|first|last(?:ly)?|again|after|that|it"
    r"|one|once|more|now|we|i|swap|with|of|by|push|shift|piece|number|x)*+"
)
_ORDINAL = re.compile(r"^\W*\d+ ?[.):,](?!\d| \d+,)|step ?\d+|第 ?\d+|move ?\d+ ?[:.)]|#\d+", re.M)
_SMALL_NUMBER = re.compile(r"(?<![\w.])\d{1,2}(?!\d| (?:moves|steps)(?! [a-z]))", re.ASCII)
_OF_TILES = re.compile(r"tile|slid|swap|piece|数字|数码|棋子|交换|滑")
_OF_A_LENGTH = re.compile("共|长度|步数|代价")
_OF_THE_BLANK = re.compile(r"blank|empty|space|gap|空")
_WORD = re.compile(r"[a-z]+|\d+|[\u4e00-\u9fff]{1,2}")
_WORDS_BESIDE_ONE_MOVE = 5
_MOST_RUNS = 12


class Written(NamedTuple):
    """One way to read a path."""

    letters: str
    """As they were written: for the blank or for the tiles. Empty if only tiles are named."""
    tiles: tuple[int, ...] = ()
    is_of_the_blank: bool = False
    """Whether the text says that its directions are the blank's."""
    is_partial: bool = False
    """Whether it passes over something that may be a move."""


class Played(NamedTuple):
    letters: str
    """The blank's."""
    boards: list[Board]
    """As far as the moves can be made."""
    written: Written

    @property
    def length(self) -> int:
        return len(self.written.tiles or self.letters)

    @property
    def is_legal(self) -> bool:
        return len(self.boards) > self.length

    def reaches(self, goal: Board) -> bool:
        return self.is_legal and self.boards[-1] == goal


class _Move(NamedTuple):
    letters: str
    start: int
    end: int


def paths_in(text: str) -> list[Written]:
    """Each way to read the moves in a text, the likeliest first."""
    text = _without_other_senses(text)
    runs = _runs_in(text)
    if not runs:
        return _tiles_alone(text)
    moves = [*chain(*runs)]
    if len(_letters(moves)) == 1 and len(_WORD.findall(text)) > _WORDS_BESIDE_ONE_MOVE:
        return _tiles_alone(text)  # among other words, one move alone is just a word
    is_of_the_blank = bool(_OF_THE_BLANK.search(text)) and not _OF_TILES.search(text)
    whole = [*_whole_readings(text, moves, runs)]
    parts = [Written(letters, is_partial=True) for letters in _parts_of(runs)]
    return [each._replace(is_of_the_blank=is_of_the_blank) for each in whole + parts]


def _without_other_senses(text: str) -> str:
    text = _NOT_MOVES.sub(" ", tidied(text).lower())
    signs = {move["sign"] for move in _MOVE.finditer(text)}
    if signs - _ARROWS.keys() or (signs == {"→"} and re.search(r"[\d\ue000\ue001] ?→", text)):
        text = re.sub("[↑↓←→]", " ", text)  # between moves, or saying them again
    return "".join(map(_without_an_order, re.split(r"(\n|\. )", text)))


def _without_an_order(line: str) -> str:
    """`Moves are tried in the order up, down, left, right` names no path."""
    for run in reversed(_runs_in(line)) if _OF_AN_ORDER.search(line) else ():
        fours = batched(_letters(run), len(LETTERS), strict=False)
        if all(sorted(four) == sorted(LETTERS) for four in fours) and "in order:" not in line:
            line = line[: run[0].start] + line[run[-1].end :]
    return line


def _runs_in(text: str) -> list[list[_Move]]:
    """Moves with only small words between them."""
    runs: list[list[_Move]] = []
    for found in _MOVE.finditer(text):
        way, count = found["word"] or found["sign"], _COUNT.search(found["again"] or "1")
        times = count[0] if count else "1"
        move = _Move(_WAYS.get(way, way) * (_TIMES.get(times) or int(times)), *found.span())
        if not runs or not _FILLER.fullmatch(text, runs[-1][-1].end, move.start):
            runs.append([])
        runs[-1].append(move)
    return runs


def _letters(moves: Sequence[_Move]) -> str:
    return "".join(move.letters for move in moves)


def _whole_readings(text: str, moves: list[_Move], runs: list[list[_Move]]) -> Iterator[Written]:
    letters = _letters(moves)
    half, first, second = len(letters) // 2, letters[::2], letters[1::2]
    if half > 1 and second in (first, first.translate(OPPOSITE)):  # `left (tile 3 goes right)`
        yield Written(first)
    numbers = _numbers_among(text, moves)
    if len(numbers) == len(letters):
        counts_steps = sorted({*numbers}) == numbers
        if not any(numbers) or (counts_steps and numbers[0] <= 1):
            yield Written(letters)
        if all(numbers):
            yield Written(letters, tuple(numbers))
        return
    if half > 1 and letters[:half] == letters[half:]:  # in words, and again in letters
        yield Written(letters[:half])
    has_a_count = any(text[move.end : move.end + 1].isdigit() for move in moves)  # `D2`
    yield Written(letters, is_partial=has_a_count)


def _numbers_among(text: str, moves: list[_Move]) -> list[int]:
    """One for each move, if each has one before it or each has one after it."""
    line_start = text.rfind("\n", 0, moves[0].start) + 1
    edges = [line_start, *chain(*((move.start, move.end) for move in moves)), len(text)]
    plain = re.sub(rf"{_ORDINAL.pattern}|\d+[.)] ", lambda it: " " * len(it[0]), text, flags=re.M)
    gaps = [_SMALL_NUMBER.findall(plain[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]
    if all(gaps[:-1]):
        return [int(numbers[-1]) for numbers in gaps[:-1]]
    return [int(numbers[0]) for numbers in gaps[1:]] if all(gaps[1:]) and moves[1:] else []


def _parts_of(runs: list[list[_Move]]) -> list[str]:
    """Words in a sentence may look like moves. These readings leave some out, the fewest first."""
    spelt = [*map(_letters, runs)]
    if len(spelt) > _MOST_RUNS:
        return [max(spelt, key=len)]
    parts = {"".join(spelt[a:b]) for a, b in combinations(range(len(spelt) + 1), 2)}
    parts |= {"".join(spelt[:at] + spelt[at + 1 :]) for at in range(len(spelt))}
    return sorted(parts - {"", "".join(spelt)}, key=lambda part: (-len(part), part))


def _tiles_alone(text: str) -> list[Written]:
    """A bare list of numbers may be something else, so it is no more than a guess."""
    is_said = bool(_OF_TILES.search(text))
    plain = _ORDINAL.sub(" ", text) if "\n" in text.strip() else text
    runs: list[list[int]] = []
    end = 0
    for number in _SMALL_NUMBER.finditer(plain):
        gap = plain[end : number.start()]
        if not runs or not _FILLER.fullmatch(gap) or _OF_A_LENGTH.search(gap):
            runs.append([])
        runs[-1].append(int(number[0]))
        end = number.end()
    tiles = max(runs, key=len, default=[])
    if len(tiles) < (2 if is_said else 3) or not all(tiles):
        return []
    return [Written("", tuple(tiles), is_partial=not is_said)]


def play(written: Written, puzzle: Puzzle) -> Played:
    """Directions may be the blank's or the tiles'. They are read in the way that gets further."""
    start, goal, shape = puzzle
    if not written.letters:
        return _slide_tiles(written, puzzle)
    ways = [written.letters, written.letters.translate(OPPOSITE)]
    if written.tiles:
        played = [_as_far_as_its_tiles(Played(w, replay(start, shape, w), written)) for w in ways]
        return max(played[::-1], key=lambda each: len(each.boards))
    as_written, flipped = (Played(way, replay(start, shape, way), written) for way in ways)
    is_flipped = flipped.reaches(goal) and not as_written.reaches(goal)
    return flipped if is_flipped and not written.is_of_the_blank else as_written


def _slide_tiles(written: Written, puzzle: Puzzle) -> Played:
    boards, letters = [puzzle.start], []
    for tile in written.tiles:
        blank = boards[-1].index(BLANK)
        moves = [
            (k, b) for k, b in successors(boards[-1], puzzle.shape).items() if b[blank] == tile
        ]
        if not moves:
            break
        letters.append(moves[0][0])
        boards.append(moves[0][1])
    return Played("".join(letters), boards, written)


def _as_far_as_its_tiles(played: Played) -> Played:
    slid = (old[new.index(BLANK)] for old, new in pairwise(played.boards))
    for at, (tile, named) in enumerate(zip(slid, played.written.tiles, strict=False)):
        if tile != named:
            return played._replace(boards=played.boards[: at + 1])
    return played


def best_reading(paths: Sequence[Written], puzzle: Puzzle) -> Played:
    """The shortest that reaches the goal, if any does, and otherwise the likeliest."""
    played = [play(each, puzzle) for each in paths]
    reaching = (each for each in played if each.reaches(puzzle.goal))
    return min(reaching, key=lambda each: each.length, default=played[0])


def letters_along(boards: Sequence[Board], shape: Shape) -> str:
    """As far as each board is one move from the last."""
    letters = []
    for board, following in pairwise(boards):
        ways = [letter for letter, new in successors(board, shape).items() if new == following]
        if not ways:
            break
        letters += ways
    return "".join(letters)


def is_path(boards: Sequence[Board], shape: Shape) -> bool:
    return len(letters_along(boards, shape)) == len(boards) - 1


def is_only_moves(text: str) -> bool:
    written = next((each for each in paths_in(text) if each.letters), None)
    return written is not None and (bool(written.tiles) or not re.search(r"\d", text))


def every_move_in(text: str) -> str:
    """All the moves that a text names, whatever stands between them."""
    if re.search("[a-zA-Z]", text):
        text = text.replace("→", " ")  # between things, and not a move
    return _letters([*chain(*_runs_in(_without_other_senses(text)))])
