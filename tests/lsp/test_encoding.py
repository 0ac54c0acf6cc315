"""Unicode in the editor, a code page on disk."""

from client import Case, support

MARK = b"\xef\xbb\xbf"


class CodePages(Case):
    def test_a_name_matches_between_buffer_and_disk(self):
        self.open("monsters.txt")
        self.assertEqual(self.rules("monsters.txt"), [])
        self.replace("monsters.txt", "Näkki", "Näkkí")
        self.assertEqual(self.marked("monsters.txt"), [("unknown-race", "Näkkí")])
        self.assertIn("`Näkki`", self.diagnostics("monsters.txt")[0]["message"])

    def test_columns_in_each_unit(self):
        line = "name = Näkki€🐸/Ranger"
        text = support.database("baseclass", line)
        for page in ["windows-1252", "utf-8"]:
            for unit, codec, size in [("utf-8", "utf-8", 1), ("utf-16", "utf-16-le", 2),
                                      ("utf-32", "utf-32-le", 4)]:
                result = self.start(f"--encoding={page}", "--disable=name-case", capabilities={
                    "general": {"positionEncodings": ["ebcdic", unit, "utf-16"]}})
                self.assertEqual(result["capabilities"]["positionEncoding"], unit)
                self.open("baseclass.txt", text)
                column = len(line[:line.index("/")].encode(codec)) // size
                span = {"start": {"line": 3, "character": column},
                        "end": {"line": 3, "character": column + 2}}
                self.assertEqual([d["range"] for d in self.diagnostics("baseclass.txt")], [span])
                self.change("baseclass.txt", {"range": span, "text": " r"})
                self.assertEqual(self.rules("baseclass.txt"), [])

    def test_a_code_page_of_two_bytes_a_character(self):
        self.write("dclint.json", '{"encoding": "cp932"}')
        self.write("races.txt", support.database("races", "name = 河童").encode("cp932"))
        self.open("ability.txt", support.database("ability", 'name = A\nRoll = "Race_河童" + Lvl'))
        self.assertEqual(self.marked("ability.txt"), [("unknown-ability", "Lvl")])
        [found] = self.ask("definition", "ability.txt", "河‸童")
        self.assertEqual(found["range"]["end"], {"line": 3, "character": 9})

    def test_every_line_ending_counts_as_the_protocol_says(self):
        for ending in ["\n", "\r", "\r\r\n"]:
            self.open("classes.txt", self.read("classes.txt").replace("\r\n", ending))
            self.assertIn(("colour-code", "/R"), self.marked("classes.txt"))

    def test_a_nul_arrives(self):
        self.open("races.txt", self.read("races.txt").replace("Reed", "Re\0ed"))
        self.assertEqual(self.marked("races.txt"), [("nul-byte", "\0")])


class HowItIsSaved(Case):
    def test_a_hidden_byte_order_mark_is_reported_until_it_is_gone(self):
        text = self.read("classes.txt")
        self.write("classes.txt", MARK + text.encode())
        self.open("classes.txt", text)
        self.replace("classes.txt", "2D100", "3D100")
        self.assertEqual(self.marked("classes.txt")[:2],
                         [("bad-header", ""), ("strength-bonus-range", "3D100")])
        self.assertIn("byte-order mark", self.diagnostics("classes.txt")[0]["message"])
        self.write("classes.txt", text)
        self.client.notify("textDocument/didSave",
                           {"textDocument": {"uri": self.uri("classes.txt")}})
        self.assertNotIn("bad-header", self.rules("classes.txt"))

    def test_a_mark_that_the_editor_shows_can_be_deleted(self):
        text = self.read("items.txt")
        self.write("items.txt", MARK + text.encode())
        for shown in ["\ufeff", "ï»¿"]:
            self.open("items.txt", shown + text)
            self.assertEqual(self.marked("items.txt"), [("bad-header", shown)])
            self.replace("items.txt", shown, "")
            self.assertEqual(self.rules("items.txt"), [])
            self.close("items.txt")

    def test_utf16_is_reported(self):
        text = self.read("items.txt")
        self.write("items.txt", text.encode("utf-16"))
        self.open("items.txt", text)
        self.assertIn("UTF-16", self.diagnostics("items.txt")[0]["message"])

    def test_utf8_is_reported_however_the_editor_read_it(self):
        text = self.read("races.txt")
        self.write("races.txt", text.encode())
        for shown, letter in [(text, "ä"), (self.read("races.txt"), "Ã¤")]:
            self.open("races.txt", shown)
            self.assertEqual(self.marked("races.txt"), [("utf8-text", letter)])
            self.close("races.txt")
