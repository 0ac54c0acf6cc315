"""What `show` says of an item, spell, monster or class: each formula, with worked examples."""

from support import STOCK, TESTDATA, Case, database, needs_stock

BASECLASSES = (
    "name = warden",
    "name = bard\nExpLevel = 0\nExpLevel = 10\nExpLevel = 20\nBase Spell Levels = 2,Song,1,0\n"
    "Base Spell Levels = 3,Song,1,1,0\nMaxSpellLevelByPrime = Song,Wisdom,0,0,3",
    "name = thief")
CLASSES = ("name = Warden\nBaseclass = warden", "name = Bard\nBaseclass = bard",
           "name = Rover\nBaseclass = warden\nBaseclass = bard\nBaseclass = thief",
           "name = Shade\nBaseclass = thief\nSpecial Ability = class_ClassSuppress")
SWORD = "weapon type = hand held cutting\ncombat range = 1\n"
SONG = "school = Song\nallow scribe = yes\ncast by = bard\n"


class SheetCase(Case):
    def design(self, **stems):
        for stem, bodies in {"baseclass": BASECLASSES, "classes": CLASSES, **stems}.items():
            self.write(f"{stem}.txt", database(stem, *bodies))

    def sheets(self, *arguments):
        return self.json("show", *arguments, status=0)["sheets"]

    def each(self, stem, bodies, **others):
        """The rows of records that have those bodies."""
        self.design(**{stem: [f"name = N{i}\n{body}" for i, body in enumerate(bodies)]}, **others)
        return [sheet["rows"] for sheet in self.sheets(f"{stem}.txt")]

    def check_figures(self, stem, row_id, cases, **others):
        found = [[(row["least"], row["most"]) for row in rows if row["id"] == row_id]
                 for rows in self.each(stem, cases, **others)]
        self.assertEqual(dict(zip(cases, found)),
                         {body: figure if isinstance(figure, list) else [figure]
                          for body, figure in cases.items()})

    def check_words(self, stem, row_id, cases):
        found = [" / ".join(row["text"] for row in rows if row["id"] == row_id)
                 for rows in self.each(stem, cases)]
        for (body, words), text in zip(cases.items(), found):
            self.assertRegex(text, words, body)


def row_of(rows, row_id):
    [row] = [row for row in rows if row["id"] == row_id]
    return row


class Items(SheetCase):
    def test_damage(self):
        dice = "small/medium damage dice = "
        self.check_figures("items", "damage", {
            SWORD: (1, 6),
            SWORD + dice + "2d4+1": (3, 9),
            SWORD + dice + "1d8+0\nattack bonus = 2": (5, 12),
            SWORD + dice + "1d8+0\nattack bonus = -2": (-1, 4),
            SWORD + dice + "3d0+2": (2, 2),
            SWORD + dice + "0d6+0": (1, 1),
            SWORD + "non lethal = yes": (0, 0),
            "weapon type = not weapon": []})
        self.check_figures("items", "large-damage", {SWORD + "large damage dice = 3d6+0": (3, 18)})

    def test_a_launcher_has_its_ammo_s_damage_and_its_own_bonus_once(self):
        bow, arrow, crossbow = self.each("items", [
            "weapon type = bow\nattack bonus = 3\nsmall/medium damage dice = 9d9+0",
            "weapon type = ammo\nattack bonus = 1", "weapon type = crossbow"])
        damage = row_of(bow, "damage")
        self.assertEqual((damage["least"], damage["most"]), (6, 11))
        self.assertEqual(row_of(bow, "fires")["names"], ["N1"])
        self.assertEqual(row_of(arrow, "fired-by")["names"], ["N0"])
        self.assertEqual(row_of(crossbow, "fires")["text"],
                         "nothing, as no ammo has the ammo type `CrossBow`")

    def test_attacks_reach_and_protection(self):
        self.check_words("items", "attacks", {
            SWORD + "ROF per round = 0.5": "^1$", SWORD + "ROF per round = 1.05": r"^1\.05$",
            SWORD + "ROF per round = 3": "^3$"})
        self.check_words("items", "reach", {
            SWORD: "^1 square$", "weapon type = sling\ncombat range = 9": "^2 to 9 ",
            "weapon type = sling\ncombat range = 1": "^nobody"})
        self.check_figures("items", "protection", {
            "AC base = -5\nAC bonus = -1": (-6, -6), "AC base = 8": (8, 8), "cost = 1": []})

    def test_slots(self):
        self.check_words("items", "slot", {
            "readied location = armored": "^ARMORE$", "readied location = cannot": "without ready",
            SWORD + "readied location = HANDS": "never attacks",
            "weapon type = ammo": "never fired"})

    def test_the_ways_to_cast(self):
        spell = "spell effect = Lull\n"
        self.check_words("items", "casts", {
            spell + "usable = yes\nnumber of charges = 7": r"^`Lull` with USE \(7 charges\)$",
            spell + "usable = yes": "^nothing", spell + SWORD: "^`Lull` on a hit$",
            spell + "weapon type = SpellCaster\nnumber of charges = 1": "for a monster",
            spell + "scribtable = yes\nnumber of charges = 1": "scribed"})

    def test_who_readies(self):
        anybody, cleared, thieves = self.each("items", [
            "cost = 1", "baseclass = thief\nbaseclass = any", "baseclass = thief"])
        self.assertEqual(row_of(anybody, "readied-by")["text"], "everyone")
        self.assertEqual(row_of(cleared, "readied-by")["text"], "everyone")
        self.assertEqual(row_of(thieves, "readied-by")["text"], "1 of 3 classes")
        self.assertEqual(row_of(thieves, "readied-by")["names"], ["Rover"])
        self.assertEqual(row_of(thieves, "hidden-classes")["names"], ["Shade"])

    def test_a_long_list_is_cut_short(self):
        [rows] = self.each("items", ["baseclass = bard"],
                           classes=[f"name = C{i}\nBaseclass = bard" for i in range(230)])
        row = row_of(rows, "readied-by")
        self.assertEqual((row["most"], len(row["names"]), row["unnamed"]), (230, 200, 30))
        self.assertIn("and 30 more", self.dclint("show", "items.txt").out)


class Spells(SheetCase):
    def test_who_learns(self):
        self.check_figures("spells", "learnt-by", {
            SONG + "level = 3": (2, 2),
            SONG + "level = 4": (0, 0),
            SONG + "level = 1\nallow scribe = no": (0, 0),
            SONG + "level = 1\nschool = Dance": (0, 0),
            # The caster and the school may be of two baseclasses.
            "school = Song\nallow scribe = yes\ncast by = warden\nlevel = 1": (1, 1)})

    def test_duration(self):
        self.check_words("spells", "duration", {
            "duration = 5": "instantaneous, so `duration = 5` is ignored",
            "duration = 0": "instantaneous$",
            "duration = 2d4\nduration units = rounds": r"^2d4 \(2 to 8\) rounds",
            "duration = 1\nduration units = hours": "^1 hour$",
            "duration = 2*level\nduration units = days": r"^`2\*level` days$",
            "duration = 0\nduration units = days": "^1 minute",
            "duration = 3\nduration units = nbr attacks": "^3 attacks$"})

    def test_targets(self):
        self.check_words("spells", "targets", {
            "level = 1": "^the caster, but nobody",
            "targeting type = touch\ntarget quantity = 0": "the game quits",
            "targeting type = selectByCount\ntarget quantity = 2\ntarget range = 0":
                "^2, chosen, at any range; enemies only$",
            "targeting type = areacircle\ntarget radius = 2\ntarget range = 6":
                "radius 2, within 6 squares; friend or enemy$"})

    def test_the_faults_of_the_game(self):
        self.check_words("spells", "saving-throw", {
            "save result = half damage": "halves nothing", "level = 1": "^none",
            "save result = negates\nsave versus = Pet/Poly": "^versus Pet/Poly, which negates",
            "save result = use THAC0": "only if a d20"})
        lasting = "duration units = rounds\nspell effect = $CHAR_"
        self.check_words("spells", "effect", {
            lasting + "AC,-2,delta,target,yes": "^changes armor class by -2 .* counts twice",
            lasting + "HITPOINTS,5,delta,target,yes": "counts twice$",
            lasting + "THAC0,-1,delta,target,yes": "counts once",
            lasting + "MORALE,1,delta,target,yes": "by 1 while it lasts$",
            lasting + "STR,19,absolute,target,yes": "adds that number",
            lasting + "STATUS,1,absolute,target,yes": "error box",
            lasting + "AC,1,delta,target,yes\nactivate script 1 = $DEBUG(1);": "so it never",
            "spell effect = $CHAR_HITPOINTS,-1d6,delta,target,yes": r"by -1d6 \(-6 to -1\)$",
            "spell effect = $CHAR_STR,1,delta,target,yes": "changes nothing",
            "spell effect = $CHAR_AC,-2,delta,target,yes": "for good$"})


class Monsters(SheetCase):
    def test_hit_points_and_level(self):
        fixed = "treat HD as hit points = no\nhit dice bonus = 6\nhit dice = "
        self.check_figures("monsters", "hit-points", {
            "hit dice = 6\nhit dice bonus = 6": (12, 54), "hit dice = 2.9": (2, 16),
            "hit dice = 0.5\nhit dice bonus = 1": (2, 5),
            "hit dice = 0.1\nhit dice bonus = 3": (3, 3),
            "morale = 1": (1, 1), fixed + "6.9": (6, 6), fixed + "0": (1, 1)})
        self.check_figures("monsters", "level", {
            "hit dice = 6.9": (6, 6), "hit dice = 0.5": (1, 1), "hit dice = 99": (40, 40),
            fixed + "9": (1, 1), fixed + "35": (4, 4)})

    def test_limits(self):
        [rows] = self.each("monsters", ["armor class = 12\nTHAC0 = 25\nmagic resistance = 150"])
        self.assertEqual([row_of(rows, row_id)["most"]
                          for row_id in ("armor-class", "thac0", "magic-resistance")],
                         [10, 20, 100])

    def test_attacks(self):
        self.check_figures("monsters", "attack", {
            "attack = 6,2,1,bites\nattack = 4,1,-2,claws": [(3, 13), (1, 2)],
            "attack = 1,8,0,bites": (8, 8), "morale = 1": (1, 6)})

    def test_experience(self):
        worth = "experience point value = 100\nClass = "
        self.check_figures("monsters", "experience", {
            worth + "Warden": (100, 100), worth + "Rover": (102, 102),
            worth + "Rover\nitem = Gem\nitem = Gem": (202, 202)},
            items=["name = Gem\nexperience = 50"])


class Classes(SheetCase):
    def test_items_and_spells(self):
        self.design(items=["name = $$Help", "name = Cap", "name = Lute\nbaseclass = bard",
                           "name = Pick\nbaseclass = thief"],
                    spells=[f"name = S{level}\n{SONG}level = {level}" for level in (2, 1, 3, 4)])
        warden, bard, rover, _ = (sheet["rows"] for sheet in self.sheets("classes.txt"))
        self.assertRegex(row_of(warden, "can-ready")["text"], r"^1 of 3 items \(only those")
        self.assertEqual(row_of(rover, "can-ready")["text"], "3 of 3 items")
        self.assertEqual(row_of(warden, "can-learn")["text"], "0 spells")
        self.assertEqual([(row["label"], row["text"], row.get("names")) for row in bard], [
            ("Can ready", "2 of 3 items", None), ("Can learn", "3 spells", None),
            ("Level 1 spells", "Song, from bard level 2", ["S1"]),
            ("Level 2 spells", "Song, from bard level 3", ["S2"]),
            ("Level 3 spells", "Song, but no level gives a slot for them", ["S3"])])


class Sources(SheetCase):
    def test_it_says_what_it_could_not_see(self):
        for stem, body, unseen in (("classes", CLASSES[0], ["item", "spell"]),
                                   ("items", "name = Lute\nbaseclass = bard", ["class"]),
                                   ("spells", f"name = Lull\n{SONG}", ["class"]),
                                   ("monsters", "name = Imp\nitem = Lute", ["item"])):
            path = self.write(f"only-{stem}/{stem}.txt", database(stem, body))
            [sheet] = self.sheets(path)
            self.assertEqual([row["unseen"] for row in sheet["rows"] if "unseen" in row], unseen)

    def test_a_rejected_line_is_told(self):
        [rows] = self.each("monsters", ["armor class = good"])
        self.assertEqual(row_of(rows, "rejected-lines")["most"], 1)

    def test_a_line_that_is_rejected_over_a_name_does_nothing(self):
        [rows] = self.each("items", ["spell effect = Zap"], spells=["name = Nap"])
        self.assertEqual([row["id"] for row in rows], ["readied-by", "slot", "rejected-lines"])

    def test_a_fragment_has_its_own_sheets_alone(self):
        self.write("monsters/a.txt", database("monsters", "name = Imp\nhit dice = 1"))
        self.write("monsters/b.txt", "\\(BEGIN)\nname = Näkki\nhit dice = 2\n\\(END)\n")
        self.assertEqual([sheet["name"] for sheet in self.sheets("monsters")], ["Imp", "Näkki"])
        self.assertEqual([sheet["name"] for sheet in self.sheets("monsters/b.txt")], ["Näkki"])
        self.assertIn("\n  Hit points         2 to 16 (2d8)\n",
                      self.dclint("show", "monsters/b.txt").out)

    def test_saved_files_give_the_sheets_of_their_text(self):
        for ending in ("txt", "dat"):
            for path in (TESTDATA / "conformance" / "saved-design").glob(f"*.{ending}"):
                self.write(f"{ending}/{path.name}", path.read_bytes())
        for stem in ("items", "spells", "monsters"):
            text, saved = (self.sheets(f"{ending}/{stem}.{ending}") for ending in ("txt", "dat"))
            self.assertTrue(text[0]["rows"])
            self.assertCountEqual(text, saved)

    @needs_stock
    def test_the_stock_troll(self):
        for path in ("2023/monsters.txt", "2023-fragments/monsters", "2023-dat/monsters.dat"):
            [troll] = self.sheets(STOCK / path, "troll")
            self.assertEqual(row_of(troll["rows"], "hit-points")["most"], 6)
