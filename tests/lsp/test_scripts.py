"""Help inside the scripts of special abilities and spells."""

from client import Case, edited, support

ABILITIES, SPELLS = "specialAbilities.txt", "spells.txt"
GIVE = "$GIVE_CHAR_ITEM($CharacterContext(), "


class Scripts(Case):
    def type_in(self, name, lines, newline="\r\n"):
        """Opens a database with one more record. Gives the place of its ‸."""
        where = f"name = New\n{lines}".replace("\n", newline)
        self.open(name, self.read(name).replace("\r\n", newline) +
                  f"\\(BEGIN){newline}{where.replace('‸', '')}{newline}\\(END){newline}")
        return where


class Completion(Scripts):
    def complete(self, lines, name=ABILITIES):
        """Maps each label to the last line as it would be after choosing it."""
        items = self.ask("completion", name, self.type_in(name, lines))
        self.items = {item["label"]: item for item in items}
        return {item["label"]: edited(self.texts[name], [item["textEdit"]]).splitlines()[-2]
                for item in items}

    def test_functions_and_keywords(self):
        offered = self.complete("[CanAim] = $VAR a;\n-$GIVE‸_X(a);")
        self.assertEqual(offered["$GIVE_CHAR_ITEM"], "-$GIVE_CHAR_ITEM(a);")
        self.assertEqual(self.items["$GIVE_CHAR_ITEM"]["detail"], "$GIVE_CHAR_ITEM(actor, item)")
        self.assertEqual(offered["$WHILE"], "-$WHILE(a);")
        self.assertEqual(sum(item["kind"] == 3 for item in self.items.values()), 339)

    def test_a_script_that_is_still_blank_or_ends_in_a_blank_line(self):
        for lines, line in [("[CanAim] = ‸", "[CanAim] = $IF"), ("[CanAim] = $VAR a;\n-‸", "-$IF"),
                            ("[CanAim] = ‸ a", "[CanAim] = $IF a")]:
            self.assertEqual(self.complete(lines)["$IF"], line)

    def test_the_variables_declared_above_in_this_script(self):
        offered = self.complete("[A] = $VAR other;\n[B] = $VAR hp; $VAR hp; $FUNC f(x){} f;\n"
                                "-h‸ = 1; $VAR late;")
        self.assertEqual([label for label in offered if label[0] != "$"],
                         ["hp", "f", "x", "true", "false"])
        self.assertEqual(offered["hp"], "-hp = 1; $VAR late;")

    def test_an_actor_argument_takes_only_what_gives_an_actor(self):
        offered = self.complete("[A] = $VAR a; $GIVE_CHAR_ITEM(‸")
        self.assertIn("$CharacterContext", offered)
        self.assertFalse({"a", "$RANDOM", "$IF"} & set(offered))
        self.assertNotIn("$CharacterContext", self.complete("[A] = $RANDOM(‸"))

    def test_a_record_gets_the_quotes_that_it_lacks(self):
        for typed in ['"Oa‸k");', '"‸");', '"Oa‸);', '‸);', 'Oa‸);']:
            self.assertEqual(self.complete(f"[A] = {GIVE}{typed}")["Oak Staff"],
                             f'[A] = {GIVE}"Oak Staff");')

    def test_a_name_gets_the_escapes_of_its_place(self):
        self.open("items.txt", support.database("items", 'name = 6" Nail', "name = Pin{"))
        self.assertEqual(self.complete(f'[A] = {GIVE}"‸");')['6" Nail'],
                         f'[A] = {GIVE}"6\\" Nail");')
        self.assertEqual(self.complete(f'begin script = {GIVE}"‸");', SPELLS),
                         {'6" Nail': f'begin script = {GIVE}"6\\\\" Nail");'})

    def test_skills_and_scripts(self):
        self.open("races.txt", support.database("races", "name = Elf\nSkill = Whistle,5"))
        self.assertIn("Whistle", self.complete('[A] = $SkillAdj($CharacterContext(), "‸"'))
        self.assertIn("Helper", self.complete('[Helper] = \n[A] = $ForEachPartyMember("x", "‸"'))

    def test_nothing_where_a_word_is_the_designers_own(self):
        for line in ["[A] = // $GI‸", "[A] = $VAR h‸", '[A] = a = "te‸xt";', "[A] = a = 1‸",
                     f'[A] = {GIVE}"Net"‸);']:
            self.assertEqual(self.complete(line), {}, line)

    def test_hooks(self):
        for typed, line in [("‸", "[CanAim] = "), ("Can‸", "[CanAim] = "), ("[Can‸", "[CanAim] = "),
                            ("[Can‸]", "[CanAim] = "), ("[Can‸] = a;", "[CanAim] = a;")]:
            self.assertEqual(self.complete(typed)["CanAim"], line)
        self.assertIn("may be attacked", self.items["CanAim"]["documentation"])
        self.assertNotIn("CanKnowSpell", self.items)

    def in_order(self, lines, name=ABILITIES):
        self.complete(lines, name)
        return sorted(self.items, key=lambda label: self.items[label]["sortText"])

    def test_the_contexts_that_work_come_first_and_those_that_cannot_last(self):
        order = self.in_order("[ComputeDamage] = $IndexOf(‸")
        self.assertEqual(order[:2], ["$AttackerContext", "$TargetContext"])
        self.assertEqual(order[-2:], ["$CharacterContext", "$CombatantContext"])
        self.assertIn("sets no combatant", self.items["$CombatantContext"]["documentation"])
        self.assertEqual(self.in_order("termination script = $IndexOf(‸", SPELLS)[-1],
                         "$TargetContext")

    def test_the_parameters_of_the_hook(self):
        self.assertEqual(self.in_order("[ComputeDamage] = $SET_HOOK_PARAM(‸")[:2], ["5", "7"])
        self.assertEqual(self.items["7"]["detail"], "a message to show")
        self.assertNotIn("7", self.complete("[ComputeDamage] = $GET_HOOK_PARAM(‸"))


class Hover(Scripts):
    def says(self, lines, name=ABILITIES):
        text = self.hover(name, self.type_in(name, lines))
        return text and text.replace("\\", "").replace("**", "")

    def test_a_function_shows_its_arguments(self):
        for name, key in [(ABILITIES, "[A] = $VAR a;\n-"), (SPELLS, "begin script = ")]:
            self.assertIn("$GIVE_CHAR_ITEM(actor, item)\n\nTakes 2 arguments.",
                          self.says(f"{key}$GIVE_‸CHAR_ITEM(", name))
        self.assertIn("error box", self.says("[A] = $AURA_Set‸Data(1, 2);"))

    def test_an_argument(self):
        self.assertRegex(self.says(f'[A] = {GIVE}"Oak‸ Staff");'),
                         r"(?s)^Item Oak Staff.*In argument 2 of \$GIVE_CHAR_ITEM")
        self.assertIn("does not take so many", self.says("[A] = $RANDOM(1, ‸2);"))

    def test_keywords_and_the_scripts_own_names(self):
        self.assertIn("$ENDSWITCH;", self.says("[A] = $SWI‸TCH"))
        self.assertRegex(self.says("[A] = $VAR hp;\n-h‸p = 1;"), r"^Variable hp .* on line \d+")
        self.assertIsNone(self.says("[A] = $NO‸SUCH(); // $RANDOM"))
        self.assertIsNone(self.says("[A] = // $RAN‸DOM"))

    def test_a_hook_says_when_it_runs(self):
        self.assertRegex(self.says("[Can‸Aim] = $RETURN 1;"),
                         r"(?s)^Hook CanAim.*whether a target may be attacked.*item, character")
        self.assertIn("never runs", self.says("[CanKnow‸Spell] = $RETURN 1;"))
        self.assertIn("Without square brackets", self.says("Can‸Aim = $RETURN 1;"))
        self.assertIn("No hook has this name", self.says("[can‸aim] = $RETURN 1;"))

    def test_a_hook_gives_its_contract(self):
        self.assertRegex(self.says("[Compute‸Damage] = $RETURN;"),
                         r"(?s)Owners: item \(weapon\).*\$TargetContext\(\); sometimes \$Spell"
                         r".*given: 2 \(.*read back: 5 \(the damage dealt\).*Result: not used")
        self.assertRegex(self.says("begin‸ script = $RETURN 1;", SPELLS),
                         r"(?s)Contexts: \$SpellContext.*Result: unless it is 1")

    def test_a_parameter_says_what_it_holds_in_this_hook(self):
        for line, words in [
                ("[ComputeDamage] = $GET_HOOK_PARAM(‸5);", "the damage so far. The game reads it"),
                ("[SpellRange] = $SET_HOOK_PARAM(5‸, 1);", "as rolled. The game does not"),
                ('[SpellRange] = $GET_HOOK_PARAM("‸4");', "Parameter 4 of SpellRange: empty"),
                ("[SpellRange] = $GET_HOOK_PARAM(‸0);", "the result of the script before")]:
            self.assertIn(words, self.says(line))
        for line in ["[SpellRange] = $SET_HOOK_PARAM(1, ‸5);", "[Own] = $GET_HOOK_PARAM(‸5);",
                     "[SpellRange] = $GET_HOOK_PARAM(‸5 +# 1);"]:
            self.assertNotIn("Parameter", self.says(line))


class Colours(Scripts):
    def last_colours(self, name, lines):
        self.type_in(name, lines)
        tokens = self.colours(name)
        return tokens[tokens.index(("class", "New")) + 3:-1]

    def test_a_special_ability(self):
        self.assertEqual(
            self.last_colours(ABILITIES, f'[A] = $VAR a; // ä\n-a = 1 +# $Nope;\n-{GIVE}"Net");'),
            [("keyword", "$VAR"), ("variable", "a"), ("comment", "// ä"), ("variable", "a"),
             ("operator", "="), ("number", "1"), ("operator", "+#"),
             ("function", "$GIVE_CHAR_ITEM"), ("function", "$CharacterContext"), ("string", '"'),
             ("type", "Net"), ("string", '"')])

    def test_a_spell_through_its_escapes(self):
        self.assertEqual(self.last_colours(SPELLS, 'begin script = $IF (1) {$RETURN "a\\\\"b";};'),
                         [("keyword", "$IF"), ("number", "1"), ("keyword", "$RETURN"),
                          ("string", '"a\\\\"b"')])


class Names(Scripts):
    def setUp(self):
        super().setUp()
        self.where = self.type_in(ABILITIES, f'[CanAim] = $VAR a;\n-{GIVE}"Oak‸ Staff");')

    def test_a_literal_leads_to_its_record(self):
        self.assertEqual(self.places("definition", ABILITIES, self.where),
                         [("items.txt", 5, "Oak Staff")])

    def test_references_and_rename_reach_a_literal(self):
        self.assertIn(ABILITIES, [name for name, _, _ in self.places(
            "references", ABILITIES, self.where, context={"includeDeclaration": False})])
        self.apply(self.ask("rename", ABILITIES, self.where, newName='5" Rod'))
        self.assertIn(f'{GIVE}"5\\" Rod");', self.texts[ABILITIES])
        self.assertIn('name = 5" Rod', self.texts["items.txt"])
        self.assertEqual(self.rules(ABILITIES), [])

    def test_a_literal_in_a_spell(self):
        where = self.type_in(SPELLS, f'end script = $IF (1) {{{GIVE}"‸Oak Staff");}};')
        self.assertEqual(self.ask("prepareRename", SPELLS, where)["placeholder"], "Oak Staff")
        self.assertEqual(self.places("definition", SPELLS, where), [("items.txt", 5, "Oak Staff")])


class Suppressions(Scripts):
    def test_a_comment_inside_a_script_is_the_scripts_own(self):
        for newline in ["\r\n", "\n"]:
            where = self.type_in(
                ABILITIES, f'[CanAim] = {GIVE}"Rod");\n-{GIVE}"‸Net");\n-$RETURN 1;', newline)
            self.assertEqual(self.rules(ABILITIES), ["script-unknown-name"] * 2)
            offered = self.actions(ABILITIES, where)
            self.apply(offered["Suppress script-unknown-name on this line"]["edit"])
            self.assertIn(f";{newline}-// dclint: ignore script-unknown-name{newline}-$GIVE",
                          self.texts[ABILITIES])
            self.assertEqual(self.marked(ABILITIES), [("script-unknown-name", "Rod")])
