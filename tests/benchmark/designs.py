"""The benchmark's inputs."""

from extremes import items, word
from support import HEADERS, database, records, sound_baseclass

TABLE = "-2,-2,-2,-1,-1,-1,0,0,0,0,0,0,0,0,1,2,3,4,5,5,6,6,6,7,7"
BASECLASSES = ["warden", "hedgeWitch", "cutpurse", "lampbearer"]
GEAR = ["Boar Sword", "Quilted Coat", "Reed Bow", "Reed Arrow", "Ash Staff", "Mending Salve"]
SPECIALS = ["class_baseName", "class_ThievingSkills", "class_AttacksPerRound", "class_Sweep"]


def save(folder, **texts):
    folder.mkdir()
    for stem, text in texts.items():
        (folder / f"{stem}.txt").write_text(text, newline="\r\n")
    return folder


def class_name(number):
    return f"{word(number).title()} / Wanderer"


def clean_class(number):
    """About 750 bytes, with every key of a class."""
    first, second = BASECLASSES[number % 4], BASECLASSES[(number + 1) % 4]
    return "\n".join([
        f"name = {class_name(number)}",
        *(f"HitDiceLevelBonus = {name},Constitution,{TABLE}" for name in (first, second)),
        "HitDiceBaseclass = *Average*",
        "StrengthBonusDice = 1D100",
        *(f"Starting Equipment = {name}" for name in GEAR[number % 2:][:5]),
        f"baseclass = {first}\nbaseclass = {second}",
        *(f"Special Ability = {name},${first}" for name in SPECIALS),
        '// Special Ability = class_ClassSuppress,"Y"'])


def classes(folder, count):
    return save(folder, classes=database("classes", *map(clean_class, range(count))))


def classes_in_a_design(folder, count):
    """With every database that a class can refer to, so that no rule is skipped."""
    def named(stem, names):
        return database(stem, *(f"name = {name}" for name in names))

    offers = "".join(f"\nAllowedMultiClass = {class_name(number)}" for number in range(count))
    return save(folder, classes=database("classes", *map(clean_class, range(count))),
                baseclass=database("baseclass", *map(sound_baseclass, BASECLASSES)),
                races=database("races", f"name = Fenkin\nmaxage = 90{offers}"),
                items=named("items", GEAR), spells=named("spells", ["Zap"]),
                ability=named("ability", ["Constitution"]),
                specialAbilities=named("specialAbilities", SPECIALS))


def classes_in_fragments(folder, count):
    classes_in_a_design(folder, count)
    (folder / "classes.txt").unlink()
    (folder / "classes").mkdir()
    for number in range(count):
        header = f"{HEADERS['classes']}\n//\n" if number == 0 else ""
        (folder / "classes" / f"{number:05}.txt").write_text(
            header + records(clean_class(number)), newline="\r\n")
    return folder


def monsters(folder, count, line):
    bodies = (f"name = m{i}\nhit dice = 1\nmovement rate = 9\n{line(i)}" for i in range(count))
    return save(folder, monsters=database("monsters", *bodies), items=items(count))


def many_records(folder, count):
    return monsters(folder, count, lambda _: "size = small")


def many_references(folder, count):
    return monsters(folder, count, lambda i: f"item = {word(i)}")


def many_findings(folder, count):
    return monsters(folder, count, lambda i: f"item = {word(i)[1:]}")
