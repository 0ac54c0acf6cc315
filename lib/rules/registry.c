#include "rules/registry.h"

#include "base/near.h"

#define ANY "Any database"
#define CLASSES "Classes"
#define DESIGN "Across a design"
#define OWN "Your own rules"

/* clang-format off */
static const dcl_rule rules[DCL_RULE_COUNT] = {
    [DCL_RULE_BAD_HEADER] = {"bad-header", ANY, DCL_SEVERITY_ERROR,
        "the first line is not exactly the one that the editor expects",
        "The editor compares line 1 with a fixed text, letter for letter. If it differs at "
        "all, the editor refuses the whole file. The cause is often invisible: a space at the"
        " end, or a mark that a text editor adds when it saves as UTF-8 or Unicode. Save "
        "databases as ANSI.",
        "// class database file", "// Class database file"},
    [DCL_RULE_LINE_ENDING] = {"line-ending", ANY, DCL_SEVERITY_ERROR,
        "a line ends in a way that the editor misreads",
        "Windows (CR LF) and Unix (LF) line endings both work. After a lone CR, the editor "
        "moves the next line's first letter up to the end of this one. It also loses a last "
        "line that has no ending and is exactly 128, 256, ... characters long, and a fragment"
        " without a last line ending runs into the next one.",
        "name = Warden<CR>Baseclass = warden", "name = Warden\nBaseclass = warden"},
    [DCL_RULE_NUL_BYTE] = {"nul-byte", ANY, DCL_SEVERITY_ERROR,
        "a line holds an invisible NUL character",
        "The editor cuts a line off at a NUL. It usually comes from a damaged file, or from "
        "text pasted out of a binary one.",
        "Baseclass = war<NUL>den", "Baseclass = warden"},
    [DCL_RULE_UTF8_TEXT] = {"utf8-text", ANY, DCL_SEVERITY_WARNING,
        "text is saved as UTF-8, which the game shows garbled",
        "The game reads one byte as one letter. UTF-8 spends two or more on each accented "
        "letter or curly quote, so players see two or more wrong ones, and the name no longer"
        " matches the same name in other files. Comments do not matter.",
        "(a file with accented letters, saved as UTF-8)", "(the same file saved as ANSI)"},
    [DCL_RULE_LOST_RECORD] = {"lost-record", ANY, DCL_SEVERITY_ERROR,
        "the editor skips a record because its `\\(BEGIN)` is damaged or missing",
        "After `\\(END)` the editor skips everything up to the next line that starts with "
        "`\\(BEGIN)`. It reports nothing, so the record is simply not in the game.",
        "(BEGIN)\nname = Skald\n\\(END)", "\\(BEGIN)\nname = Skald\n\\(END)"},
    [DCL_RULE_MISSING_END] = {"missing-end", ANY, DCL_SEVERITY_NOTE,
        "a record has no `\\(END)`",
        "The next `\\(BEGIN)` or the end of the file closes the record just as well, so the "
        "import is not affected. But notes written below the record count as part of it.",
        "\\(BEGIN)\nname = Skald", "\\(BEGIN)\nname = Skald\n\\(END)"},
    [DCL_RULE_BEGIN_AFTER_HEADER] = {"begin-after-header", ANY, DCL_SEVERITY_NOTE,
        "`\\(BEGIN)` is on line 2",
        "The import works, but the editor first shows an \"internal error\" box.",
        "// Class database file\n\\(BEGIN)", "// Class database file\n//\n\\(BEGIN)"},
    [DCL_RULE_MISSING_EQUALS] = {"missing-equals", ANY, DCL_SEVERITY_ERROR,
        "a line in a record has no `=`",
        "Inside a record, every line must be `key = value`, an empty line, or a comment whose"
        " `//` is at the very start. In the special abilities file the comment mark inside a "
        "record is two backslashes, further lines of a script start with `-`, and one bad "
        "line discards the rest of its record.",
        "Baseclass warden", "Baseclass = warden"},
    [DCL_RULE_BAD_ESCAPE] = {"bad-escape", ANY, DCL_SEVERITY_ERROR,
        "a line ends in a backslash",
        "A backslash means \"take the next character as it is\". With nothing after it the "
        "editor drops the line, and does not even log it. It does not continue the value on "
        "the next line. Write two for a real backslash.",
        "Special Ability = class_Art,pics\\", "Special Ability = class_Art,pics\\\\"},
    [DCL_RULE_UNKNOWN_KEY] = {"unknown-key", ANY, DCL_SEVERITY_ERROR,
        "the editor does not know a key",
        "Each database has a fixed list of keys. Capitals do not matter, but spelling and the"
        " spaces between words do. The editor drops any other line.",
        "StartingEquipment = Spear", "Starting Equipment = Spear"},
    [DCL_RULE_BAD_VALUE] = {"bad-value", ANY, DCL_SEVERITY_ERROR,
        "a value is not in the form that its key needs",
        "The editor rejects the line, and keeps the record with that value missing or half "
        "read. Numbers take no `+`, no decimal point and no words after them. The tutorial's "
        "`HitDiceBonus` with a baseclass is rejected too: that form belongs to "
        "`HitDiceLevelBonus`.",
        "StrengthBonusDice = d100", "StrengthBonusDice = 1d100"},
    [DCL_RULE_TRAILING_COMMENT] = {"trailing-comment", ANY, DCL_SEVERITY_WARNING,
        "a remark after a value becomes part of it",
        "A comment must have a line of its own, with `//` at the very start. Anything after a"
        " value is read as more of the value, including the explanations in the tutorial's "
        "examples.",
        "Baseclass = warden // the main one", "// the main one\nBaseclass = warden"},
    [DCL_RULE_INVISIBLE_CHARACTER] = {"invisible-character", ANY, DCL_SEVERITY_WARNING,
        "a value starts or ends with a character that cannot be seen",
        "The editor trims only real spaces and tabs. A no-break space, as text copied from a "
        "web page often has, or a Ctrl-Z at the end of the file becomes part of the value, so "
        "that a name no longer matches and a number is rejected.",
        "name =<no-break space>Warden", "name = Warden"},
    [DCL_RULE_CUT_SCRIPT] = {"cut-script", ANY, DCL_SEVERITY_WARNING,
        "an empty line, a comment or a missing `-` cuts a special ability's script in two",
        "A script goes on only while each line starts with `-`. From any other line, the rest is "
        "a new entry, and if it holds an `=` the editor stores it without a word.",
        "[Go] = $VAR n;\n\n-n = 1;", "[Go] = $VAR n;\n-\n-n = 1;"},
    [DCL_RULE_REPEATED_KEY] = {"repeated-key", ANY, DCL_SEVERITY_WARNING,
        "a key that holds one value is set twice",
        "The editor keeps the last value without a word. So it does with two `HitDice` lines for "
        "one level, or two requirements for one ability; of two `Skill` lines the first counts. "
        "A second `name` usually means that the `\\(END)` and `\\(BEGIN)` between two records are "
        "missing, so that they merge into one.",
        "StrengthBonusDice = 1d50\nStrengthBonusDice = 1d100", "StrengthBonusDice = 1d100"},
    [DCL_RULE_MISSING_NAME] = {"missing-name", ANY, DCL_SEVERITY_ERROR,
        "a record has no name",
        "The editor drops a record whose name is missing or blank.",
        "\\(BEGIN)\nBaseclass = warden\n\\(END)",
        "\\(BEGIN)\nname = Warden\nBaseclass = warden\n\\(END)"},
    [DCL_RULE_DUPLICATE_NAME] = {"duplicate-name", ANY, DCL_SEVERITY_ERROR,
        "two records have the same name",
        "The editor keeps the first and drops the second; for special abilities it keeps the "
        "last. Names that differ in capitals are different names.",
        "name = Warden\n...\nname = Warden", "name = Warden\n...\nname = Marsh Warden"},
    [DCL_RULE_TOO_MANY_RECORDS] = {"too-many-records", ANY, DCL_SEVERITY_ERROR,
        "a database holds more records than the editor keeps",
        "The editor keeps 6 abilities, and 9999 classes, baseclasses or races. It drops the "
        "rest without a word. Templates and `$$Help` records may be dropped, and are not "
        "reported.",
        "(a seventh ability)", "(six abilities)"},
    [DCL_RULE_NUMBER_MISREAD] = {"number-misread", ANY, DCL_SEVERITY_WARNING,
        "a number is accepted, but stored as something else",
        "The editor does not check that numbers in a list fit: a hit point bonus of 300 is "
        "stored as 44. A `-` anywhere makes the whole number negative, so `3-4` is -34, and a"
        " gap between two commas repeats the number before it.",
        "THAC0 = 20,20,18-16", "THAC0 = 20,20,18,16"},
    [DCL_RULE_DICE_MISREAD] = {"dice-misread", ANY, DCL_SEVERITY_WARNING,
        "dice are accepted, but rolled as something else",
        "Dice use whole numbers only, at most 127 dice of at most 127 sides. The editor skips"
        " one odd character at the start and stops at the next, so `.5*level` is `5*level` "
        "and `1.5` is 1. `18/00` is a division, `2(3)` gives -1, and an ability's name always"
        " counts as 0.",
        "duration = .5*level", "duration = level/2"},
    [DCL_RULE_VALUE_MISREAD] = {"value-misread", ANY, DCL_SEVERITY_WARNING,
        "a value is accepted, but does not do what it says",
        "The editor drops a single backslash from a file's name, and takes an unknown word in a "
        "spell effect as `delta`, `target` or `no`. The game cuts a race's name at `|`, shows an "
        "error box for an unknown kind of skill adjustment, and has only spell levels 1 to 9.",
        "hit sound = sfx\\hum.wav", "hit sound = sfx\\\\hum.wav"},
    [DCL_RULE_UNUSED_SUPPRESSION] = {"unused-suppression", ANY, DCL_SEVERITY_WARNING,
        "a `dclint:` comment silences nothing",
        "Either the fault that it covered has been mended, or the comment is mistyped. Left "
        "in place, it could hide a new fault.",
        "// dclint: ignore colour-code\nname = Warden", "name = Warden"},
    [DCL_RULE_NAME_COLLISION] = {"name-collision", CLASSES, DCL_SEVERITY_WARNING,
        "a class is named exactly like a baseclass, item, spell, race or ability",
        "The tutorial forbids this. Version 5.29 keeps the databases apart, so nothing breaks"
        " there, but other versions may not, and the two are easy to mix up in scripts.",
        "name = warden\nBaseclass = warden", "name = Warden\nBaseclass = warden"},
    [DCL_RULE_COLOUR_CODE] = {"colour-code", CLASSES, DCL_SEVERITY_WARNING,
        "a class or baseclass name holds a display code",
        "To the game, a slash followed by one of the letters B C G H K M N O R S T V W Y "
        "(large or small), by `#` or by two digits is a code for a colour or a font. It never"
        " draws the slash or what follows, so `Cleric/Ranger` appears as `Clericanger`, and "
        "the tutorial's `Ranger/Cleric` as `Rangerleric`. Races and monsters refer to a class"
        " by name, so use `dclint rename` or the fix, which change them too.",
        "name = Cleric/Ranger", "name = Cleric / Ranger"},
    [DCL_RULE_STRENGTH_BONUS_RANGE] = {"strength-bonus-range", CLASSES, DCL_SEVERITY_WARNING,
        "the strength bonus dice can give more than 100 or less than 0",
        "Exceptional strength runs from 18/01 to 18/100. The game treats anything higher as "
        "100, so the best bonus comes up more often than you meant. A negative result counts "
        "as 0 in combat, but can give the best carrying capacity.",
        "StrengthBonusDice = 2d100", "StrengthBonusDice = 2d50"},
    [DCL_RULE_TOO_MANY_BASECLASSES] = {"too-many-baseclasses", CLASSES, DCL_SEVERITY_WARNING,
        "a class has more than three baseclasses",
        "The game does use them all for experience, hit points and limits. But the character "
        "sheet has three level lines and draws further ones beside or over them, and the "
        "editor's NPC dialog wipes the experience of all but the first three when it stores "
        "an NPC.",
        "Baseclass = warden\nBaseclass = skald\nBaseclass = sneak\nBaseclass = hexer",
        "Baseclass = warden\nBaseclass = skald\nBaseclass = sneak"},
    [DCL_RULE_NO_BASECLASS] = {"no-baseclass", CLASSES, DCL_SEVERITY_ERROR,
        "a class has no baseclass",
        "The editor imports it without a word. The game shares experience out among the "
        "baseclasses, so it divides by zero and crashes when such a character gets any, "
        "starting experience included.",
        "name = Warden", "name = Warden\nBaseclass = warden"},
    [DCL_RULE_BONUS_ABILITY] = {"bonus-ability", CLASSES, DCL_SEVERITY_ERROR,
        "a hit point bonus does not name one of the six abilities exactly",
        "Only Strength, Intelligence, Wisdom, Dexterity, Constitution and Charisma work, with"
        " that capital and no space or quotes. With anything else the game reads a wrong or "
        "stray number as the bonus. The editor's own export writes such a line, `HitDiceBonus"
        " = ` and the class's name: delete it.",
        "HitDiceLevelBonus = warden, Constitution,...",
        "HitDiceLevelBonus = warden,Constitution,..."},
    [DCL_RULE_BONUS_COUNT] = {"bonus-count", CLASSES, DCL_SEVERITY_WARNING,
        "a hit point bonus does not have 25 numbers",
        "There is one number for each ability score from 1 to 25, not for each level. If the "
        "list is short, its last number is used for all higher scores. Numbers past the 25th "
        "are ignored.",
        "HitDiceLevelBonus = warden,Constitution,0,0,-2,-1,-1,-1,0,0,0,0,0,0,0,0,1,2",
        "HitDiceLevelBonus = "
        "warden,Constitution,0,0,-2,-1,-1,-1,0,0,0,0,0,0,0,0,1,2,2,2,2,2,2,2,2,2,2"},
    [DCL_RULE_BONUS_BASECLASS] = {"bonus-baseclass", CLASSES, DCL_SEVERITY_WARNING,
        "a hit point bonus is for a baseclass that the class does not have",
        "A bonus is added for each level of its baseclass, so this one never applies.",
        "HitDiceLevelBonus = skald,Constitution,...\nBaseclass = warden",
        "HitDiceLevelBonus = warden,Constitution,...\nBaseclass = warden"},
    [DCL_RULE_DUPLICATE_BONUS] = {"duplicate-bonus", CLASSES, DCL_SEVERITY_WARNING,
        "two hit point bonuses are for the same baseclass and ability",
        "The game adds them together. `HitDiceBonus` is the older way to write the first "
        "baseclass's bonus, so it doubles a `HitDiceLevelBonus` for that baseclass.",
        "HitDiceBonus = Constitution,...\nHitDiceLevelBonus = warden,Constitution,...",
        "HitDiceLevelBonus = warden,Constitution,..."},
    [DCL_RULE_HIT_DICE_BASECLASS] = {"hit-dice-baseclass", CLASSES, DCL_SEVERITY_WARNING,
        "`HitDiceBaseclass` is missing, blank or not recognised",
        "It must be exactly `*Average*`, `*Maximum*` or one of the class's own baseclasses, "
        "even for a class with only one. Otherwise the character counts as having 0 hit dice "
        "for spells and scripts. Whatever the tutorial says, there is no default, and it does"
        " not affect hit points.",
        "HitDiceBaseclass = Average", "HitDiceBaseclass = *Average*"},
    [DCL_RULE_DUPLICATE_BASECLASS] = {"duplicate-baseclass", CLASSES, DCL_SEVERITY_WARNING,
        "a class lists a baseclass twice",
        "The editor drops the repeat without a word. Often the line was copied, and meant to "
        "name another baseclass.",
        "Baseclass = warden\nBaseclass = warden", "Baseclass = warden"},
    [DCL_RULE_DUPLICATE_SPECIAL_ABILITY] = {"duplicate-special-ability", CLASSES, DCL_SEVERITY_WARNING,
        "a class has the same special ability twice",
        "A class holds each special ability once. The editor keeps the last value and drops "
        "the others without a word.",
        "Special Ability = class_Sweep,warden\nSpecial Ability = class_Sweep,skald",
        "Special Ability = class_Sweep,$warden$skald"},
    [DCL_RULE_EQUIPMENT_QUANTITY] = {"equipment-quantity", CLASSES, DCL_SEVERITY_WARNING,
        "a starting item's quantity is not what it seems",
        "A quantity that is not a plain number becomes 1, and a negative one is kept. Listing"
        " an item again without a quantity does not give a second one: it gives none, and "
        "resets the first to 1.",
        "Starting Equipment = Dart\nStarting Equipment = Dart", "Starting Equipment = Dart,2"},
    [DCL_RULE_CLASS_SUPPRESS_VALUE] = {"class-suppress-value", CLASSES, DCL_SEVERITY_WARNING,
        "`class_ClassSuppress` is set to no, but still hides the class",
        "The usual script for this special ability never looks at its value, so the class is "
        "hidden as long as the line is there.",
        "Special Ability = class_ClassSuppress,\"N\"",
        "// Special Ability = class_ClassSuppress,\"Y\""},
    [DCL_RULE_BONUS_EXPORT_LOSS] = {"bonus-export-loss", CLASSES, DCL_SEVERITY_NOTE,
        "a hit point bonus would change if it were exported and imported",
        "The editor's export leaves out zeros at the end of a list, and its import fills a "
        "short list with the last number. A table that ends `2,0,0` comes back as `2,2,2`.",
        "(a table that ends 2,0,0, exported and imported again)",
        "(your own text file kept as the master copy)"},
    [DCL_RULE_NAME_CASE] = {"name-case", CLASSES, DCL_SEVERITY_NOTE,
        "a class starts with a small letter, or a baseclass with a capital",
        "This is the convention of the default design, which keeps the class `Thief` apart "
        "from the baseclass `thief`. The game does not need it.",
        "name = marsh warden", "name = Marsh Warden"},
    [DCL_RULE_UNKNOWN_ITEM] = {"unknown-item", DESIGN, DCL_SEVERITY_ERROR,
        "a class or monster names an item that does not exist",
        "A class loses the item when the design is next loaded; a monster's line is rejected "
        "on import. Use the item's `name`, with any `|` part. The tutorial says to use the "
        "`id name`, which does not work.",
        "Starting Equipment = Dagger +1", "Starting Equipment = Dagger|1"},
    [DCL_RULE_UNKNOWN_BASECLASS] = {"unknown-baseclass", DESIGN, DCL_SEVERITY_ERROR,
        "a line names a baseclass that does not exist",
        "Names must match exactly, capitals included. A class gets no levels or hit points "
        "from an unknown baseclass and wastes experience on it, and nobody can use an item or"
        " cast a spell through one.",
        "Baseclass = Warden", "Baseclass = warden"},
    [DCL_RULE_UNKNOWN_CLASS] = {"unknown-class", DESIGN, DCL_SEVERITY_ERROR,
        "a race, monster or dice names a class that does not exist",
        "Names must match exactly, spaces included, and without quotes, whatever the tutorial"
        " says. This is often left over from renaming a class by hand; `dclint rename` "
        "changes every use.",
        "AllowedMultiClass = Cleric/Ranger", "AllowedMultiClass = Cleric / Ranger"},
    [DCL_RULE_UNKNOWN_RACE] = {"unknown-race", DESIGN, DCL_SEVERITY_ERROR,
        "a baseclass, monster, skill or dice names a race that does not exist",
        "Names must match exactly. In dice, an unknown `Race_` name always counts as 0.",
        "Allowed Race = Half Elf", "Allowed Race = Half-Elf"},
    [DCL_RULE_UNKNOWN_SPELL] = {"unknown-spell", DESIGN, DCL_SEVERITY_ERROR,
        "an item or a monster's attack names a spell that does not exist",
        "Names must match exactly, with any `|` part. The item or attack casts nothing.",
        "spell effect = Barkhide", "spell effect = Barkhide|lesser"},
    [DCL_RULE_UNKNOWN_ABILITY] = {"unknown-ability", DESIGN, DCL_SEVERITY_ERROR,
        "a line names an ability that does not exist",
        "Names must match exactly. An ability's `Roll` can name only abilities above it in "
        "the file.",
        "AbilityRequirement = Strenght 9/18", "AbilityRequirement = Strength 9/18"},
    [DCL_RULE_UNKNOWN_SPECIAL_ABILITY] = {"unknown-special-ability", DESIGN, DCL_SEVERITY_NOTE,
        "a special ability is nearly, but not quite, one that is defined",
        "Made-up names are allowed, and scripts can read their values, so only a near miss of"
        " a defined name is reported. If it is a slip, the script that you meant never runs.",
        "Special Ability = class_Swep", "Special Ability = class_Sweep"},
    [DCL_RULE_CLASS_NOT_OFFERED] = {"class-not-offered", DESIGN, DCL_SEVERITY_WARNING,
        "no race can take a class",
        "A race is offered a class if it has no `AllowedMultiClass` line at all, if one of "
        "those lines names the class, or if the class has a single baseclass that names the "
        "race in `Allowed Race`. Classes hidden on purpose with `class_ClassSuppress` are not"
        " reported.",
        "(a new multi-class that no race lists)", "AllowedMultiClass = Warden / Skald"},
    [DCL_RULE_ORPHAN_SCRIPT] = {"orphan-script", DESIGN, DCL_SEVERITY_WARNING,
        "a spell script belongs to an effect that does not exist",
        "`activate script 2` and `modify script 2` belong to the second effect above them in "
        "the record. If there is none, the editor drops the script without a word.",
        "spell effect 1 = ...\nactivate script 2 = ...",
        "spell effect 1 = ...\nactivate script 1 = ..."},
    [DCL_RULE_STALE_BUILD] = {"stale-build", DESIGN, DCL_SEVERITY_WARNING,
        "a joined file differs from its fragment folder",
        "When a folder such as `races` holds one file for each record, dclint checks those. "
        "The editor imports only the joined `races.txt`, so changes reach the game only once "
        "the fragments are joined again. Comments, spacing and the order of records do not "
        "count.",
        "(a file in races changed, races.txt not)", "copy races\\*txt races.txt"},
    [DCL_RULE_NOT_IMPORTED] = {"not-imported", DESIGN, DCL_SEVERITY_NOTE,
        "a text file and its `.dat` file hold different names",
        "The game reads only the `.dat` file. If the text is the newer, import it and save "
        "the design. If the `.dat` is, export it before you edit the text, or the next import"
        " will undo those changes.",
        "(a class added to classes.txt only)",
        "(Database > Import-Export Databases, Import Text, then save)"},
    [DCL_RULE_NAMING_CONVENTION] = {"naming-convention", OWN, DCL_SEVERITY_WARNING,
        "a name does not follow the design's own convention",
        "Conventions are patterns under `naming` in `dclint.json`. Without them this rule "
        "finds nothing.",
        "(with the pattern ^[A-Z] for items)\nname = spear", "name = Spear"},
    [DCL_RULE_HOUSE_RULE] = {"house-rule", OWN, DCL_SEVERITY_WARNING,
        "a value breaks one of the design's own rules",
        "House rules are listed under `house_rules` in `dclint.json`. Each has a pattern that"
        " a key's values must or must not match, and a message.",
        "(with a rule that forbids the pattern Vorpal)\nStarting Equipment = Vorpal Sword",
        "Starting Equipment = Long Sword"},
    [DCL_RULE_PATTERN_LIMIT] = {"pattern-limit", OWN, DCL_SEVERITY_ERROR,
        "a pattern in `dclint.json` takes too long to match",
        "Patterns that repeat a repeat can take longer than a lifetime on one short value. "
        "dclint stops such a pattern at a limit, and does not try it on the remaining values.",
        "^(\\w+ ?)*$", "^[\\w ]*$"},
};
/* clang-format on */

const dcl_rule *dcl_rule_at(size_t index)
{
    return index < DCL_RULE_COUNT ? &rules[index] : NULL;
}

dcl_rule_id dcl_rule_named(dcl_text id)
{
    dcl_rule_id rule = 0;
    while (rule < DCL_RULE_COUNT && !dcl_text_equal(id, dcl_text_of(rules[rule].id)))
        rule++;
    return rule;
}

const dcl_rule *dcl_rule_nearest(dcl_text id)
{
    dcl_nearest nearest = DCL_NEAREST(id);
    for (size_t rule = 0; rule < DCL_RULE_COUNT; rule++)
        dcl_nearest_offer(&nearest, dcl_text_of(rules[rule].id), rule);
    return dcl_rule_at(nearest.index);
}

const dcl_rule *dcl_rule_find(const char *id)
{
    return dcl_rule_at(dcl_rule_named(dcl_text_of(id)));
}

const dcl_rule *dcl_rule_suggest(const char *id)
{
    return dcl_rule_nearest(dcl_text_of(id));
}
