import json
import math
from dataclasses import replace
from pathlib import Path

import pages
import pytest
from pypdf import PdfReader

from setupgen import ghosts
from setupgen.games.ghosts import art
from setupgen.games.ghosts.deal import Token
from setupgen.games.ghosts.token_pages import DRIFT

OUTLINES = [figure[0][0] for figure in (*art._MONSTERS, *art._GHOSTS)]
IN_ORDER = "players: [Ana, Ben]\ngrid:\n" + "".join(
    "  - " + " ".join(f"{monster}/{ghost}" for ghost in range(1, 7)) + "\n"
    for monster in range(1, 7)
)


def test_json_has_the_promised_shape_and_can_be_validated(run, write):
    output = run("ghosts", "shuffle", "--players", 3, "--seed", 7, "--count", 2, "--json").stdout
    first, second = json.loads(output)["shuffles"]
    assert (first["seed"], second["seed"], first["players"]) == (7, 8, 3)
    assert [[Token(**cell) for cell in row] for row in second["grid"]] == [
        list(row) for row in ghosts.shuffle(seed=8).grid
    ]
    assert run("ghosts", "validate", write(output, "all.json")).stdout.count("legal") == 2


@pytest.mark.parametrize("ending", ["yaml", "json", "svg"])
def test_a_saved_shuffle_prints_again(run, ending):
    options = ["--players", "No,Zoé <b>", "--seed", 1, "--mode", "spread", "--key"]
    first = run("ghosts", "shuffle", *options, "-o", f"a.{ending}", "-o", "first.svg").stdout
    again = run("ghosts", "render", f"a.{ending}", "--key", "-o", "again.svg").stdout
    assert Path("first.svg").read_bytes() == Path("again.svg").read_bytes()
    assert first.splitlines()[:10] == again.splitlines()[:10]
    assert "2. Zoé <b>" in pages.words("again.svg")


def test_the_players_view_does_not_depend_on_the_ghosts(run):
    dealt = ghosts.shuffle(seed=1)
    grid = tuple(tuple(Token(it.monster, 7 - it.ghost) for it in row) for row in dealt.grid)
    views = []
    for shuffle in (dealt, replace(dealt, grid=grid)):
        ghosts.save(shuffle, "a.yaml")
        text = run("ghosts", "render", "a.yaml", "-o", "a.png").stdout
        key = run("ghosts", "render", "a.yaml", "--key", "-o", "b.png").stdout
        pictures = [Path(name).read_bytes() for name in ("a.png", "b.png", "b-page-2.png")]
        views.append((text, *pictures, key))
    assert [a == b for a, b in zip(*views, strict=True)] == [True, True, True, False, False]


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        (
            "3/4",
            "1/2",
            [
                "2: monster 3 with ghost 4 is missing",
                "5: monster 1 with ghost 2 is there twice: in row 1, column 2 and in row 3, "
                "column 4",
            ],
        ),
        (" 2/6\n  -", "\n  - 2/6", ["4: row 2 has 5 places; it needs 6", "5: row 3 has 7 places"]),
        ("Ben", "Ben, Cy, Di, Ed", ["1: the game is for 2 to 4 players, not 5"]),
        ("6/6", "6/7", ["2: monster 6 with ghost 6 is missing", "8: there is no monster 6 with"]),
        (
            "5/6\n  - 6/1 6/2 6/3 6/4 6/5 6/6\n",
            "-\n  - 6/1 6/2 6/3 6/4 6/5 -\nboards:\n  ben: [5/6, 6/6]\n",
            ["10: Ben’s board has ghost 6 twice"],
        ),
    ],
)
def test_each_fault_is_named_with_its_line(run, write, old, new, faults):
    run("ghosts", "validate", write(IN_ORDER, "g.yaml"))
    result = run("ghosts", "validate", write(IN_ORDER.replace(old, new), "g.yaml"), status=1)
    for line, fault in zip(result.stdout.splitlines()[:-1], faults, strict=True):
        assert line.startswith(f"g.yaml:{fault}")
    assert "g.yaml:" in run("ghosts", "kit", "g.yaml", status=2).stderr


@pytest.mark.parametrize(
    "options",
    ["shuffle --players 5", "shuffle --players Ana", "shuffle --players Ana,ana", "play --bots 3",
     "simulate --memory 2", "simulate --memory nan"],
)  # fmt: skip
def test_bad_options_are_refused(run, options):
    assert run("ghosts", *options.split(), status=2).stderr


def figures(path):
    """Return each figure's centre on the page, its size, and its first outline."""
    top, found = pages.root(path), []
    turned = [it for it in top if it.get("transform", "").startswith("rotate(180")]
    for parent in (top, *turned):
        for group in (it for it in parent.findall(f"{pages.SVG}g") if it not in turned):
            x, y, scale = pages.numbers(group.get("transform"))
            x, y = x + 50 * scale, y + 50 * scale
            if parent is not top:
                _, u, v = pages.numbers(parent.get("transform"))
                x, y = 2 * u - x, 2 * v - y
            found.append(((x, y), 100 * scale, group[0].get("d")))
    return found


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_ghost_is_printed_behind_its_own_monster(run, paper, flip):
    run("ghosts", "kit", "--seed", 4, "--paper", paper, "--flip", flip, "-o", "k.svg")
    assert len(set(OUTLINES)) == 12
    width, height = pages.size("k.svg")
    fronts = sorted(figures("k.svg"), key=lambda figure: figure[0][::-1])
    side, printed = fronts[1][0][0] - fronts[0][0][0], []
    for (x, y), _, monster in fronts:
        behind = (width - x, y) if flip == "long" else (x, height - y)
        ((_, size, ghost),) = [
            it for it in figures("k-page-2.svg") if it[0] == pytest.approx(behind, abs=0.02)
        ]
        assert size + 2 * DRIFT <= side
        printed.append((OUTLINES.index(monster) + 1, OUTLINES.index(ghost) - 5))
    assert printed == [token for row in ghosts.shuffle(seed=4).grid for token in row]


@pytest.mark.sweep
@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_pages_are_clean_and_the_rules_take_one(run, paper, lang):
    style = ["--paper", paper, "--lang", lang, "--ink"]
    run("ghosts", "kit", *style, "-o", "k.svg", "-o", "k.pdf")
    run("ghosts", "shuffle", *style, "--players", f"Ana,{'W' * 40}", "--key", "-o", "s.svg")
    assert len(PdfReader("k.pdf").pages) == 5
    assert "Luca Borsa" in pages.words("k.pdf")
    for page in Path().glob("*.svg"):
        assert not pages.blemishes(page)
        assert all(map(pages.is_grey, pages.colours(page)))


def test_a_person_can_play_against_a_simulated_player(run, write):
    every_move = "".join(f"{column}{row}\n" for column in "ABCDEF" for row in range(1, 7)) + "p\n"
    options = [write(IN_ORDER), "--bots", 1, "--seed", 2]
    output = run("ghosts", "play", *options, input="what\n2 6\n" + every_move * 200).stdout
    assert output.count("Type a place") == 2
    assert "there is no token there" in output
    assert "but the die shows" in output
    assert output.endswith(" wins!\n")
    assert "wins" not in run("ghosts", "play", *options, input="q\n").stdout


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_each_ghost_folds_up_behind_its_own_monster(run, paper):
    run("ghosts", "kit", "--fold", "--seed", 4, "--paper", paper, "-o", "k.svg", "-o", "k.pdf")
    book = PdfReader("k.pdf")
    assert (len(book.pages), book.viewer_preferences.get("/Duplex")) == (4, None)
    printed = []
    for page in ("k.svg", "k-page-2.svg"):
        found = figures(page)
        folds = [
            pages.numbers(it.get("d"))[1] for it in pages.root(page) if it.get("stroke-dasharray")
        ]
        for (x, y), _, monster in (it for it in found if OUTLINES.index(it[2]) < 6):
            mirrored = x, 2 * min(fold for fold in folds if fold > y) - y
            (ghost,) = [it[2] for it in found if it[0] == pytest.approx(mirrored, abs=0.02)]
            printed.append((OUTLINES.index(monster) + 1, OUTLINES.index(ghost) - 5))
        assert not pages.blemishes(page)
    assert printed == [token for row in ghosts.shuffle(seed=4).grid for token in row]


@pytest.mark.parametrize("fold", [(), ("--fold",)])
def test_each_of_a_class_s_sets_has_its_letter_and_its_names(run, fold):
    names = "Ana,Ben,Cléo,Dan,Eva,Félix," + "W" * 40
    run("ghosts", "kit", *fold, "--sets", 3, "--players", names, "--lang", "fr", "-o", "k.svg")
    files = sorted(Path().glob("*.svg"), key=lambda it: (len(it.name), it.name))
    each = 3 if fold else 4
    assert len(files) == 3 * each + (2 if fold else 3)
    assert not [found for it in files if (found := pages.blemishes(it))]
    for index, (letter, own) in enumerate(
        zip("ABC", ["Ana Ben Cléo", "Dan Eva", "Félix"], strict=True)
    ):
        words = [it.text for page in files[index * each :][:each] for it in pages.texts(page)]
        assert words.count(letter) == 36 + 4 + 6 + (not fold)  # Tokens, boards, die, and the grid.
        assert [word for word in words if word in names.split(",")] == own.split()


def pips(path):
    """Return the centre of each face of a die on a page, and the number that it shows."""
    top = pages.root(path)
    dots = [
        (float(it.get("cx")), float(it.get("cy")))
        for it in top.findall(f"{pages.SVG}circle")
        if not it.get("stroke")
    ]
    found = []
    for it in top.findall(f"{pages.SVG}rect[@rx]"):
        x, y, side, height = (float(it.get(key)) for key in ("x", "y", "width", "height"))
        if side == height and (n := sum(x < u < x + side and y < v < y + side for u, v in dots)):
            found.append(((x + side / 2, y + side / 2), n))
    return found


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_every_board_gives_each_monster_a_face_of_an_ordinary_die(run, paper):
    run("ghosts", "kit", "--paper", paper, "-o", "k.svg")
    page = "k-page-3.svg"
    assert "An ordinary die will do" in pages.words(page)
    beside = [
        (n, OUTLINES.index(min(figures(page), key=lambda it: math.dist(it[0], at))[2]) + 1)
        for at, n in pips(page)
    ]
    assert beside == [(n, n) for n in range(1, 7)] * 4
    assert [it.text for it in pages.texts(page) if it.text.isdigit()] == list("123456" * 4)


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize(("lang", "title"), [("en", "Set {}:"), ("fr", "Jeu {} –")])
def test_each_set_has_its_own_half_page_of_rules(run, paper, lang, title):
    run("ghosts", "kit", "--sets", 2, "--paper", paper, "--lang", lang, "-o", "k.svg")
    page = "k-page-9.svg"
    cut, texts = pages.size(page)[1] / 2, pages.texts(page)
    above = [it.text for it in texts if it.bottom < cut - 5]
    below = [it.text for it in texts if it.top > cut + 5]
    assert (above[0][:7].strip(), below[0][:7].strip()) == (title.format("A"), title.format("B"))
    assert above[1:] == below[1:]
    assert len(above) + len(below) == len(texts)
    assert "…" not in pages.words(page)
    assert not pages.blemishes(page)


def test_nothing_is_printed_behind_a_set_s_rules(run):
    run("ghosts", "kit", "--sets", 3, "-o", "k.pdf")
    first, back, last = (it.extract_text() for it in PdfReader("k.pdf").pages[12:])
    assert [it.count("How to win") for it in (first, last)] == [2, 1]
    assert back == "Left plain for two-sided printing"


def test_the_pictured_turn_follows_the_rules(run):
    run("ghosts", "kit", "-o", "k.svg")
    *key, (_, roll) = pips("k-page-5.svg")[:7]
    assert [n for _, n in key] == [1, 2, 3, 4, 5, 6]
    shown = [OUTLINES.index(it[2]) + 1 for it in figures("k-page-5.svg")]
    assert shown[:12] == [7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5, 6]
    rolled, *middle, front, ghost = shown[12:21]
    assert (rolled, front, middle.count(roll)) == (roll, roll, 1)
    *lacking, kept = shown[21:24]
    *having, returned, hidden = shown[24:]
    assert (kept, returned, hidden) == (ghost, ghost, roll)
    assert (ghost in lacking, ghost in having) == (False, True)


def test_a_long_name_is_whole_on_its_board(run):
    name = "Marie-Charlotte de La Tour d’Auvergne"
    run("ghosts", "kit", "--players", f"Ana,{name}", "-o", "k.svg")
    assert name in pages.words("k-page-3.svg")
    assert not pages.blemishes("k-page-3.svg")


def test_names_go_on_the_boards_of_a_single_set(run):
    ghosts.kit(ghosts.shuffle(["Ana", "Ben"]), "k.svg")
    assert {"Ana", "Ben"} <= {it.text for it in pages.texts("k-page-3.svg")}
    assert "--flip" in run("ghosts", "kit", "--fold", "--flip", "long", status=2).stderr


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--players A,B,C,D,E", "5 players need 2 sets; give --sets 2"),
        ("--players A,B,C,D,E,F,G,H,I --sets 2", "9 players need 3 sets; give --sets 3"),
        ("--players A,B,C,D,E --lang fr", "indiquez --sets 2"),
        ("--players 80", "give --sets 20"),
        ("--players 81 --sets 20", "--sets goes up to 20, for 80 players, so share these 81"),
    ],
)
def test_too_few_sets_for_a_class_are_refused_with_the_option_to_give(run, options, advice):
    assert advice in run("ghosts", "kit", *options.split(), status=2).stderr


@pytest.mark.parametrize(("players", "shares"), [(7, ["4", "3"]), (3, ["3", "3"])])
def test_a_number_too_large_for_one_set_is_the_whole_class(run, players, shares):
    said = run("ghosts", "kit", "--sets", 2, "--players", players, "-o", "k.svg").stdout
    assert [line.split()[2] for line in said.splitlines()[:2]] == shares


def test_the_kit_says_who_is_in_each_set(run):
    said = run("ghosts", "kit", "--sets", 2, "--players", "A,B,C,D,E", "--seed", 4, "-o", "k.svg")
    assert said.stdout.splitlines()[:2] == [
        "Set A: 3 players, seed 4, A, B, C",
        "Set B: 2 players, seed 5, D, E",
    ]


def test_the_players_view_gives_away_neither_the_ghosts_nor_the_seed(run):
    deal = ["--seed", 987654, "--players", 2]
    shown = run("ghosts", "shuffle", *deal, "-o", "a.svg", "-o", "a.pdf").stdout
    shown += run("ghosts", "play", *deal, input="q\n").stdout + Path("a.svg").read_text()
    shown += PdfReader("a.pdf").pages[0].extract_text()
    assert "987654" not in shown and "monster:" not in shown
    assert "--key" in run("ghosts", "render", "a.svg", status=2).stderr
    assert "seed 987654" in run("ghosts", "shuffle", *deal, "--key", "-o", "a.svg").stdout
    assert ["987654" in pages.words(it) for it in ("a.svg", "a-page-2.svg")] == [False, True]
    assert ghosts.load("a.svg") == ghosts.shuffle(2, seed=987654)


def test_a_name_that_is_given_twice_is_named(run):
    said = run("ghosts", "kit", "--players", "Léa,Ben,léa", "-o", "a.pdf", status=2).output
    assert "Léa is named twice; add an initial, as in Léa B" in " ".join(said.split())
