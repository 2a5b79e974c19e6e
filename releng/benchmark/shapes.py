"""Seeded projects of other shapes than the bank, with their input. The benchmarks load this file with runpy."""

import random
import textwrap
from pathlib import Path
from typing import Callable, Iterable, Iterator, NamedTuple

CODES = 1000


def write(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in lines)


def table(path: Path, header: str, rows: Iterable[str]) -> None:
    write(path, (line for part in ([header], rows) for line in part))


class Column(NamedTuple):
    type: str
    rule: str
    cell: Callable[[random.Random], str]


def word(chance: random.Random) -> str:
    return "".join(chance.choices("bcdfgklmnprstaaeeiioouuäé", k=chance.randint(3, 12)))


def prose(chance: random.Random) -> str:
    """A quoted cell of about 2 kB, with commas, quotes and line breaks."""
    marks = chance.choices([" ", ", ", ". ", ' ""', ".\n"], [30, 4, 3, 1, 1], k=chance.randint(20, 400))
    return '"' + "".join(word(chance) + mark for mark in marks) + 'end"'


MIXED = [
    Column("text(20)", "trim({})", word),
    Column("integer", "{}", lambda chance: str(chance.randrange(10**6))),
    Column("text(20)", "{}", word),
    Column("decimal(11, 2)", "{}", lambda chance: f"{chance.randrange(10**7) / 100:.2f}"),
    Column("date", "{}", lambda chance: f"{chance.randint(1950, 2030)}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}"),
]
PROSE = [Column("text(8000)", rule, prose) for rule in ("trim({})", "upper({})", 'replace({}, ". ", "; ")')]


class Type(NamedTuple):
    """A business object O<name>, which table t<name> fills, and which delivers s<name>."""

    name: str
    columns: list[Column]
    rows: int
    children: tuple["Type", ...] = ()
    related: tuple[str, ...] = ()

    def family(self) -> Iterator["Type"]:
        yield self
        for child in self.children:
            yield from child.family()

    def fields(self, line: str) -> list[str]:
        return [line.format(name=f"f{i}", type=it.type, rule=it.rule.format(f"f{i}")) for i, it in enumerate(self.columns)]


def wide(columns: int, rows: int) -> list[Type]:
    return [Type("0", MIXED * (columns // 5), rows)]


def deep(levels: int, rows: int) -> list[Type]:
    """Each level has half as many rows again as the one above it."""
    below: tuple[Type, ...] = ()
    for level in reversed(range(levels)):
        below = (Type(str(level), MIXED, int(rows * 1.5**level), below),)
    return list(below)


def text_heavy(rows: int) -> list[Type]:
    return [Type("0", PROSE, rows)]


def many_objects(roots: int, rows: int) -> list[Type]:
    """Each root has two children, and one relationship on average."""
    chance = random.Random(1)
    return [
        Type(str(n), MIXED * 2, rows, tuple(Type(f"{n}_{k}", MIXED * 2, rows) for k in range(2)),
             tuple(str(chance.randrange(n)) for _ in range(chance.choice([0, 1, 1, 2]) if n else 0)))
        for n in range(roots)
    ]


SHAPES = {
    "wide": {"small": wide(100, 100), "large": wide(1000, 5000)},
    "deep": {"small": deep(4, 100), "large": deep(12, 3000)},
    "text": {"small": text_heavy(20), "large": text_heavy(8000)},
    "many": {"small": many_objects(10, 20), "large": many_objects(100, 1000)},
}


def block(head: str, *lines: str) -> str:
    return head + " {\n" + textwrap.indent("\n".join(lines), "  ") + "\n}"


def business_object(keyword: str, it: Type) -> str:
    return block(
        f"{keyword} O{it.name}",
        "key external id: integer",
        "external code: text(8)",
        *it.fields("external {name}: {type}"),
        *(f"relationship r{k} -> O{other}(id) on missing ignore" for k, other in enumerate(it.related)),
        block(f"deliver s{it.name}", "id = id", "code = codeOf(code) on notFound rejects root", *it.fields("{name} = {rule}")),
        *(business_object("child", child) for child in it.children),
    )


def export(it: Type, join: str) -> str:
    children = (export(child, " on up = parent.id") for child in it.children)
    return block(f"export O{it.name} from t{it.name}{join}", "id = id", "code = code", *it.fields("{name} = {name}"), *children)


def test(it: Type) -> str:
    chance = random.Random(1)
    values = {"text": lambda cell: '"Text"', "date": lambda cell: "#" + cell}
    given = (f"f{i} = {values.get(column.type[:4], str)(column.cell(chance))}" for i, column in enumerate(it.columns))
    return block(
        f'test "O{it.name} is delivered"',
        'given Codes (OLD, NEW) { ("C1", "N1") }',
        block(f"given O{it.name}", "id = 1", 'code = "C1"', *given),
        f'delivers s{it.name} (id, code) {{ (1, "N1") }}',
    )


def write_maps(folder: Path, roots: list[Type]) -> None:
    types = [it for root in roots for it in root.family()]
    structures = (block(f"structure s{it.name}", "key id: integer", "code: text(8)", *it.fields("{name}: {type}")) for it in types)
    tables = (
        block(f'table t{it.name} from "t{it.name}.csv"', "id: integer", *["up: integer"] * (it not in roots), "code: text(8)", *it.fields("{name}: {type}"))
        for it in types
    )
    codes = 'dynamic value set Codes (key OLD: text(8), NEW: text(8)) from "codes.csv"', "lookup rule codeOf = Codes.NEW"
    objects = (business_object("object", root) for root in roots)
    write(folder / "target.mw", [block("target map New", *codes, *structures, *objects, *map(test, roots))])
    write(folder / "source.mw", [block("source map Old for New", *tables, *(export(root, "") for root in roots))])
    write(folder / "jobs.mw", [block("job All", "run Old")])


def write_codes(folder: Path, first: str = "N0") -> None:
    """A root and all below it have one code, so a change of the first translation affects a thousandth of them."""
    table(folder / "in/codes.csv", "OLD,NEW", (f"C{i},{f'N{i}' if i else first}" for i in range(CODES)))


def write_input(folder: Path, roots: list[Type], seed: int) -> None:
    chance = random.Random(seed)
    # Drawing from pools is many times quicker than making each cell.
    pools = {column.cell: [column.cell(chance) for _ in range(500 if column in PROSE else 20_000)] for column in dict.fromkeys(roots[0].columns)}

    def fill(it: Type, parents: list[int]) -> None:
        ups = chance.choices(range(len(parents)), k=it.rows) if parents else []
        codes = [parents[up] for up in ups] or [row % CODES for row in range(it.rows)]
        columns = {"id": map(str, range(it.rows)), **({"up": map(str, ups)} if parents else {}), "code": (f"C{code}" for code in codes)}
        columns.update({f"f{i}": chance.choices(pools[column.cell], k=it.rows) for i, column in enumerate(it.columns)})
        table(folder / f"in/t{it.name}.csv", ",".join(columns), map(",".join, zip(*columns.values())))
        for child in it.children:
            fill(child, codes)

    write_codes(folder)
    for root in roots:
        fill(root, [])


def describe(folder: Path, roots: list[Type]) -> str:
    types = [it for root in roots for it in root.family()]
    size = sum(file.stat().st_size for file in (folder / "in").iterdir())
    return f"{len(types)} × {len(types[0].columns) + 2:,} fields, {sum(it.rows for it in types):,} rows, {size / 1e6:.1f} MB"
