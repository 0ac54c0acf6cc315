"""Designs with thousands of classes and hundreds of races, which make millions of pairs."""

import itertools

from designs import GEAR, SPECIALS, TABLE, save
from support import database

SAVES = ("PPDM", "PP", "RSW", "BR", "SP")
ABILITIES = "Strength Intelligence Wisdom Dexterity Constitution Charisma".split()
BASECLASS_COUNT = 40


def numbers(values):
    return ",".join(map(str, values))


def baseclass(number, races):
    """A caster of 40 levels, as large as the default design's."""
    name, levels = f"base{number}", range(1, 41)
    return "\n".join([
        f"name = {name}", f"AbilityRequirement = {ABILITIES[number % 6]} 9/18",
        *(f"Allowed Race = Race{race}" for race in range(number % 2, races, 2)),
        *(f"ExpLevel = {(level - 1) * 2000}" for level in levels),
        *(f"HitDice = {level},1,8,0" for level in levels),
        f"THAC0 = {numbers(20 - level // 3 for level in levels)}",
        *(f"Skill = Save Vs {kind},15" for kind in SAVES),
        *(f"SkillAdjBaseclass = Save Vs {kind},{name},-,{numbers(level // 4 for level in levels)}"
          for kind in SAVES),
        "SkillAdjRace = MaxLevel$SYS$,CapBonus,I,0",
        *(f"SkillAdjRace = MaxLevel$SYS$,Race{race},\\=,{5 + race % 9}"
          for race in range(0, races, 3)),
        *(f"Base Spell Levels = {level},Song,{level},0" for level in levels),
        "MaxSpellLevelByPrime = Song,Wisdom,0,0,0,0,9"])


def race(number, classes, listed, cap):
    return "\n".join([
        f"name = Race{number}", "maxage = 90",
        f"AbilityRequirement = {ABILITIES[number % 6]} 6/17",
        f"Skill = MaxLevel$SYS$,{cap}",
        f"SkillAdjAbility = CapBonus,Strength,+,{numbers([0] * 16 + [1, 2])}",
        *(f"AllowedMultiClass = Class{(number * listed + i) % classes}" for i in range(listed))])


def character_class(number, mix):
    return "\n".join([
        f"name = Class{number}", "HitDiceBaseclass = *Average*", "StrengthBonusDice = 1D100",
        *(f"HitDiceLevelBonus = base{part},Constitution,{TABLE}" for part in mix),
        *(f"Starting Equipment = {name}" for name in GEAR),
        *(f"Baseclass = base{part}" for part in mix),
        *(f"Special Ability = {name},1" for name in SPECIALS)])


def design(folder, classes=9990, races=300, listed=40, mixed=3, cap=20):
    """No two classes of three baseclasses have the same three, until the 9,880 mixes run out."""
    mixes = itertools.cycle(itertools.combinations(range(BASECLASS_COUNT), mixed))
    casters = "".join(f"\ncast by = base{number}" for number in range(BASECLASS_COUNT))
    return save(
        folder,
        classes=database("classes", *map(character_class, range(classes), mixes)),
        baseclass=database("baseclass", *(baseclass(i, races) for i in range(BASECLASS_COUNT))),
        races=database("races", *(race(i, classes, listed, cap) for i in range(races))),
        spells=database("spells", "name = Lull\nschool = Song\nallow scribe = yes\n"
                                  f"can target friend = yes{casters}"),
        items=database("items", *(f"name = {name}" for name in GEAR)),
        ability=database("ability", *(f"name = {name}\nRoll = 3d6" for name in ABILITIES)),
        specialAbilities=database("specialAbilities", *(f"name = {name}" for name in SPECIALS)))


# A title, how it differs from design()'s defaults, the most times inih's, and the exit status.
SHAPES = [
    ("9,990 single classes and 300 races", {"mixed": 1, "listed": 0}, 2.0, 0),
    ("9,990 multi-classes, 40 for each of 300 races", {}, 3.0, 0),
    ("the same with 1,000 for each", {"listed": 1000}, 6.0, 0),
    ("the same with most level caps broken", {"listed": 1000, "cap": 0}, 6.0, 1),
]
