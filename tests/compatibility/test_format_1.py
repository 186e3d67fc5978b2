"""Packs and a character from the first release keep loading, and give the same results.

Never edit those files, or a result here, to make a test pass. Each result is worked out from the
rules, as the comments show.
"""

import json
from pathlib import Path

import pytest
from calculator_commands import run
from evaluators import Evaluators, built, sound
from kibook import folders

FROZEN = Path(__file__).with_name("format-1")
CHARACTER = Path(__file__).with_name("saved-character.json")
CAPTAIN = "skyreach/builders/captain"


def half(top):
    return {"fraction": [top, 2]}


@pytest.fixture(scope="module")
def game(tmp_path_factory, node):
    return built(sound(FROZEN / "skyreach"), tmp_path_factory.mktemp("skyreach"), node)


@pytest.fixture(scope="module")
def house(tmp_path_factory, node):
    rulebook = sound(FROZEN / "skyreach", FROZEN / "house.yaml", FROZEN / "storms")
    return built(rulebook, tmp_path_factory.mktemp("house"), node)


def export_of(game):
    return json.loads((game.out / "json/rules.json").read_bytes())


def assert_has(found, expected):
    """Later releases may add keys."""
    assert {key: found.get(key) for key in expected} == expected


def test_fields_and_text(game):
    export = export_of(game)
    entries = {key.removeprefix("skyreach/"): entry for key, entry in export["entries"].items()}
    assert export["packs"]["skyreach"]["version"] == "1.10"
    assert entries["knacks/no"]["name"] == "No"
    assert entries["knacks/keen-eye"]["summary"] == "Adds 1 to guard."
    assert entries["tricks/dive"]["text"] == "It costs 9."  # 2 x 3 + 1 + 2
    assert entries["rules/sailing"]["text"] == (
        "A [[skyreach/fittings/harpoon]] costs 12, and [[skyreach/knacks/keen-eye|sharp eyes]]\n"
        "help. A score of 7 gives 3. Write \\[[ or `{{ x }}` to show the marks."
    )
    assert_has(entries["fittings/ballast"], {"cost": 4, "size": "small", "weight": 1, "reach": 0})
    copy = entries["fittings/long-harpoon"]
    assert_has(copy, {"cost": 20, "weight": half(5), "damage": {"dice": "2d6+1"}, "reach": "sight"})
    assert copy["spares"] == [{"pick": "skyreach/fittings/ballast", "rank": 2}]
    assert copy["suits"] == ["skyreach/stats/nerve", "skyreach/knacks/veteran"]
    assert copy["modes"][0] == {"name": "Hooked"}
    assert copy["modes"][1]["note"] == "Costs 40 with [[skyreach/knacks/stubborn]]."


@pytest.mark.parametrize(
    ("formula", "inputs", "value"),
    [
        (
            "arithmetic",
            {"x": 2.5},
            [half(7), half(-3), half(-15), 1, half(1), {"fraction": [25, 4]}, 3, 3, half(5), 29],
        ),
        ("logic", {"n": 2}, [True, False, True, True, True, 2]),
        ("logic", {"n": "many"}, ["lots"]),
        ("lists", {"xs": [5, 1, 7]}, [13, 3, 1, 9, 7, 5, 7, 5, 7, 10, 14]),
        ("verdicts", {"xs": [5, 1]}, [True, False]),
        ("volley", {"shot": "2d6+1"}, "Volley: 2d6\u00d72+2d4+2, 3 to 13, 8, 2, 4"),
        ("stores", {}, [40, 4, 2, True]),  # 12 + 4 + 4 + 20
    ],
)
def test_formulas(game, formula, inputs, value):
    assert game.one(f"skyreach/formulas/{formula}", **inputs) == {"value": value}


def test_tables_and_rolls(game):
    row = game.one("skyreach/tables/altitudes", miles=40)["value"]
    assert_has(row, {"miles": {"minimum": 7}, "fall": {"dice": "4d6*2"}, "wind": None})
    # The 1 is thrown again and shows 6, which earns the d4.
    [thrown] = game.agreed([{"id": "skyreach/rolls/dare", "inputs": {}, "faces": [1, 4, 6, 3]}])
    assert_has(thrown, {"total": 9, "faces": {"first": [1, 4, 6], "extra": [3]}})
    assert game.one("skyreach/rolls/omen")["odds"] == [
        {"total": 10, "chance": {"fraction": [3, 4]}},
        {"total": 20, "chance": {"fraction": [1, 4]}},
    ]


def test_a_build(game):
    build = game.one(
        CAPTAIN,
        best="nerve",
        knacks=[
            {"hawk-eye": 2},
            "veteran",
            {"pick": "drilled", "rank": 2, "choose": {"stat": "nerve"}},
            {"pick": "quartermaster", "choose": {"favourites": ["nerve", "wits"]}},
            "stubborn",
            "stubborn",
        ],
        wind="gale",
        tricks=["dive", {"name": "Loop", "given": {"height": 4}}],
    )
    assert build["values"] == {
        "nerve": 6,  # 6 + Drilled 2 - Gale 2
        "wits": 4,  # 3 + the Drilled that Veteran grants
        "nerve_bonus": 4,  # half of 6, and 1 for Drilled at rank 2
        "wits_bonus": 2,
        "aim": 8,  # 4 + 2 x 2
        "guard": 5,  # the builder's 2 + Keen Eye 1 + Stubborn twice
        "speed": 17,  # Gale sets 30, Keen Eye adds 4, and Plating halves it
        "load": 3,  # Plating and two Ballast
        "morale": 4,  # (6 + 8 + 2) / 4
        "gifts": ["skyreach/stats/wits"],
        "spent": 25,  # Keen Eye 1 + 2, Drilled 3 + 6, Dive 9 - 2, Loop 8 - 2
    }
    assert (build["problems"], build["reminders"]) == ([], [])


def test_a_build_that_breaks_rules(game):
    build = game.one(
        CAPTAIN,
        best="wits",
        knacks=[{"pick": "veteran", "choose": {"trophy": "harpoon"}}, "drilled"],
        fittings={"long-harpoon": 2},
        tricks=["plunge"],
    )
    # The trophy replaces Plating. The load is 3 x 2.5, and the points 3 + (12 - 3).
    assert_has(build["values"], {"guard": 2, "speed": 9, "load": 8, "spent": 12})
    assert {problem["code"] for problem in build["problems"]} == {
        *("unmet-requirement", "unanswered-choice", "not-allowed", "too-steep", "too-heavy")
    }
    assert [reminder["message"] for reminder in build["reminders"]] == ["You have 13 left."]


def test_patches_and_added_collections(house):
    entries = export_of(house)["entries"]
    assert_has(entries["skyreach/fittings/plating"], {"cost": 6, "page": None})
    assert entries["skyreach/knacks/keen-eye"]["tags"] == ["senses", "favourite"]
    assert entries["skyreach/fittings/long-harpoon"]["disabled"] is True
    assert entries["house/clouds/great-anvil"]["brings"] == "skyreach/winds/gale"
    assert house.one("skyreach/formulas/stores")["value"][0] == 22  # 12 + 6 + 4
    build = house.one(CAPTAIN, best="wits", fittings=["plating"])
    assert_has(build["values"], {"guard": 7, "speed": 4})  # half of 9, rounded down


PARSNIP = {
    "strength": 13,  # 8 + Saiyan 3 + Iron Fist 2
    "tenacity": 11,  # 6 + Saiyan 3 + Diehard 2
    "agility": 7,  # 4 + a perk's 3
    "life": 62,  # 30 rolled + (Saiyan 3 + Tenacity 5) x 4 levels
    "bloodied_at": 31,
    "injured_at": 15,
    "wounded_at": 6,
    "ki_pool": 78,  # 30 + 3 x 16
    "influx": 38,  # 14 + 3 x 8
    "soak": 9,  # Tenacity 5 + Resolve 2 + suit 2
    "strike": -2,  # half of 3, half of 1, and injured -3
    "defense": 3,
    "dodge": 0,  # 3 - 3
    "physical_wound": 3,  # 6 - 3
    "physical_wound_dice": 1,  # Iron Fist
    "steadfast_target": 10,  # 8 + 2
    "perks_left": 0,  # 3 by level and 2 set
    "talents_left": 0,
    "technique_points_left": 1,  # 12 + 20, less Fut Gar Kuen 18 and the beam's 7 + 6
}


def saved_inputs():
    saved = json.loads(CHARACTER.read_bytes())
    return saved.pop("$kibook")["calculator"], saved


def test_the_saved_character(rulebook, exported, node):
    builder, inputs = saved_inputs()
    build = Evaluators(rulebook, exported, node).one(builder, **inputs)
    assert_has(build["values"], PARSNIP)
    assert build["problems"] == []
    done = run(rulebook, "calc", builder, "--file", CHARACTER, "--format", "json")
    assert json.loads(done.stdout) == build


def test_homebrew_for_a_built_in_game():
    rulebook = sound(folders.CONTENT / "d10", FROZEN / "frost-clan.yaml")
    builder, inputs = saved_inputs()
    inputs["talents"][0] = "cold-blood"
    build = rulebook.library.build(builder, inputs)
    assert (build.values["soak"], build.values["strength"], build.problems) == (11, 11, ())
    assert rulebook.entries["d10/talents/lucky"]["disabled"]
    assert rulebook.entries["frost-clan/boosters/glacier-draught"]["name"] == "Glacier Draught"
