/* The keys of the databases that fill the world: items, spells, monsters and special abilities. */
#include "model/keys.h"

enum { MOST = 2000000000 };

#define COINS "Platinum", "Electrum", "Gold", "Silver", "Copper", "Gems", "Jewelry"
const char *const dcl_standard_coins[] = {COINS, NULL};

#define FILE_NAME IS(RAW), .flags = DCL_KEY_FILE, WORDS("none", "DEFAULT")
#define SOUND FILE_NAME, .absent = "none"
#define PICTURE .shape = ".0000000000"
#define SPRITE                                                                                     \
    IS(SPRITE), PICTURE, .flags = DCL_KEY_FILE, WORDS("none", "NA", "DEFAULT"),                    \
                         .example = "art.png,0,2,48,48,0,1,4,1,0,0"
#define DAMAGE IS(DAMAGE), .shape = "000", .example = "1d6+0"
#define YES_OR_NO IS(WORD), WORDS("yes", "no")
#define NO_OR_YES IS(WORD), WORDS("no", "yes")
#define UNGUARDED .flags = DCL_KEY_UNGUARDED
#define OPTIONAL_DICE IS(DICE), WORDS("none")
#define AREA_DICE IS(DICE), .flags = DCL_KEY_REQUIRED | DCL_KEY_CARRIES_OVER
#define EFFECT_DICE IS(DICE), .use = DCL_USE_EFFECT, .flags = DCL_KEY_REQUIRED | DCL_KEY_REPEATS
#define OPTIONAL_SCRIPT IS(SCRIPT), WORDS("none", "NA", "DEFAULT")
#define EFFECT_SCRIPT OPTIONAL_SCRIPT, REPEATS, .use = DCL_USE_EFFECT_SCRIPT
#define SAVING_SCRIPT OPTIONAL_SCRIPT, .flags = DCL_KEY_KEEPS_EARLIER
#define YIELDING_SCRIPT OPTIONAL_SCRIPT, .flags = DCL_KEY_SYNONYM | DCL_KEY_FIRST_WINS
#define ENTRY(sort) IS(sort), .joins = DCL_USE_ENTRY
#define INHERITED " If absent, an earlier spell decides."

/* clang-format off */
static const dcl_key item_keys[] = {
    NAME_KEY("The item's own name, by which classes and monsters refer to it. Players do not see "
             "the part from | on."),
    KEY("id name", "What players see once the item is identified. Nothing can refer to it. NA "
        "means no such name, and with template the editor drops the item.",
        IS(TEXT), .use = DCL_USE_ID_NAME),
    KEY("launch sound", "The sound of firing it.", SOUND),
    KEY("hit sound", "The sound of a hit.", SOUND),
    KEY("miss sound", "The sound of a miss.", SOUND),
    KEY("missile sprite", "Its picture in flight: a file name and 10 numbers.", SPRITE),
    KEY("hit sprite", "The picture of a hit: a file name and 10 numbers.", SPRITE),
    KEY("ROF per round", "Its attacks in a round, such as 1 or 1.5. Below 1, or absent, means 1.",
        IS(DECIMAL),
        .absent = "1", .use = DCL_USE_RATE_OF_FIRE),
    KEY("combat range", "How far it reaches. A neighbour is 1 away, and a missile needs 2 or more. "
        "Blank means 1, but absent means 0, which reaches nobody.",
        INTEGER(0, 2000000), .blank = "1",
        .use = DCL_USE_COMBAT_RANGE),
    KEY("cost", "Its price.", INTEGER(0, MOST)),
    KEY("hands to carry", "The hands needed to ready it. Blank or absent means 1.",
        INTEGER(0, 2), .blank = "1", .absent = "1"),
    KEY("baseclass", "A baseclass that may use it, one to a line. With none, everyone may. A blank "
        "or any clears the lines above.",
        IS(RAW), REPEATS, .shape = "b", WORDS("any"), .use = DCL_USE_READIED_BY),
    KEY("small/medium damage dice", "Damage to a small or medium foe. Absent means 1d6+0. A bow or "
        "crossbow does its ammo's damage instead.", DAMAGE,
        .absent = "1d6+0", .use = DCL_USE_SMALL_DAMAGE),
    KEY("large damage dice", "Damage to a large foe. Absent means 1d6+0. A bow or crossbow does "
        "its ammo's damage instead.", DAMAGE,
        .absent = "1d6+0", .use = DCL_USE_LARGE_DAMAGE),
    KEY("AC base", "Added to armor class, so negative is better: -2 for armor class 8.",
        INTEGER(-MOST, MOST), .use = DCL_USE_AC_BASE),
    KEY("AC bonus", "Added to armor class as well, so negative is better.", INTEGER(-MOST, MOST),
        .use = DCL_USE_AC_BONUS),
    KEY("attack bonus", "Its bonus to attacks. The game also adds it to damage, twice.",
        INTEGER(-MOST, MOST),
        .use = DCL_USE_ATTACK_BONUS),
    KEY("experience", "The experience that it is worth.", INTEGER(0, MOST), .use = DCL_USE_WORTH),
    KEY("encumbrance", "Its weight.", INTEGER(0, MOST)),
    KEY("cursed", "Whether it is cursed.", BOOLEAN, .use = DCL_USE_CURSED),
    KEY("non lethal", "Whether it does no damage at all. Blank means yes, but absent means no.",
        BOOLEAN, .blank = "yes", .use = DCL_USE_NON_LETHAL),
    KEY("readied location", "Its slot, which holds one item. Any first 6 letters make one; the "
        "game itself knows WEAPON, SHIELD, ARMOR, QUIVER, and CANNOT for an item that is used "
        "without readying. Absent means WEAPON.", IS(RAW),
        .absent = "WEAPON", .use = DCL_USE_SLOT),
    KEY("location carried", "Another spelling of readied location.",
        IS(RAW), .flags = DCL_KEY_SYNONYM),
    KEY("bundle quantity", "How many come in a bundle. Blank or absent means 1.",
        INTEGER(1, 1000), .blank = "1", .absent = "1", .use = DCL_USE_BUNDLE),
    KEY("weapon type", "What sort of weapon it is. Blank or absent means not weapon, which cannot "
        "attack.", IS(WORD), .use = DCL_USE_WEAPON_TYPE,
        WORDS("not weapon", "hand held blunt", "hand held cutting", "hand held or thrown", "sling",
              "bow", "crossbow", "thrown only", "ammo", "SpellCaster", "Spell-like Ability")),
    KEY("ammo type", "A bow or crossbow fires only ammo with exactly its type; a sling uses none. "
        "Blank, absent, NA and None mean Bow, or CrossBow for a crossbow.",
        IS(TEXT), .use = DCL_USE_AMMO_TYPE),
    KEY("usable", "Whether USE casts its spell, which also takes a charge. Absent means no.",
        BOOLEAN, UNGUARDED, .use = DCL_USE_USABLE),
    KEY("not magical", "Whether it counts as not magical.", BOOLEAN, UNGUARDED),
    KEY("scribtable", "Whether its spell can be scribed, which also needs a charge. The key is "
        "spelt this way.", BOOLEAN,
        UNGUARDED, .use = DCL_USE_SCRIBABLE),
    KEY("can drop", "Whether it can be dropped. Absent means yes, but blank means no.", BOOLEAN,
        UNGUARDED, .absent = "yes", .use = DCL_USE_CAN_DROP),
    KEY("CanHalveJoin", "Whether bundles of it can be split and joined. Absent means yes, but "
        "blank means no.", BOOLEAN,
        UNGUARDED, .absent = "yes"),
    KEY("number of charges", "How often it can be used. Absent means 0, so never. A weapon that "
        "casts its spell on a hit needs none.", INTEGER(0, MOST), .use = DCL_USE_CHARGES),
    KEY("Examine Event ID", "The event that examining it starts. Blank means -1.",
        INTEGER(-1, MOST), .blank = "-1", UNGUARDED),
    KEY("Examine Label", "The menu's word for examining it. Absent means EXAMINE.",
        IS(TEXT), .absent = "EXAMINE"),
    KEY("recharge rate", "When its charges return.", IS(WORD), WORDS("never", "daily")),
    KEY("spell effect", "The spell that it casts when it is used or when it hits, or none.",
        IS(TEXT), .flags = DCL_KEY_CHECKED, .shape = "s", WORDS("none"), .use = DCL_USE_ITEM_SPELL),
    KEY("ASL", "A key, a value and flags such as 0x00, which the game never reads.",
        IS(ATTRIBUTE), .flags = DCL_KEY_REPEATS | DCL_KEY_DISTINCT, .shape = "..*",
        .example = "key,value,0x00"),
    SHARED_KEYS,
};

static const dcl_key spell_keys[] = {
    NAME_KEY("The spell's name, by which items and monsters refer to it. Players do not see the "
             "part from | on."),
    KEY("casting sound", "The sound of casting it.", SOUND),
    KEY("cast msg", "The message shown when it is cast.", IS(TEXT)),
    KEY("missile sound", "The sound of its flight.", SOUND),
    KEY("coverage sound", "The sound of it covering its area.", SOUND),
    KEY("hit sound", "The sound of a hit.", SOUND),
    KEY("linger sound", "The sound of it lingering.", SOUND),
    KEY("cast art", "The picture of casting it: a file name and 10 numbers.", SPRITE),
    KEY("missile art", "Its picture in flight: a file name and 10 numbers.", SPRITE),
    KEY("target cover art", "The picture over its area: a file name and 10 numbers.", SPRITE),
    KEY("target hit art", "The picture of a hit: a file name and 10 numbers.", SPRITE),
    KEY("target linger art", "The picture while it lingers: a file name and 10 numbers.", SPRITE),
    KEY("school", "Its school of magic, as baseclasses name it.", IS(RAW), .use = DCL_USE_SCHOOL),
    KEY("cast by", "A baseclass that may cast it, one to a line.",
        IS(RAW), .flags = DCL_KEY_REPEATS | DCL_KEY_CHECKED | DCL_KEY_REQUIRED, .shape = "b",
        .use = DCL_USE_CAST_BY),
    KEY("can target friend", "Whether it can be cast on friends, who include the caster and, "
        "outside combat, everyone. Blank or absent means no. An area in combat ignores it.",
        NO_OR_YES,
        .use = DCL_USE_TARGETS_FRIEND),
    KEY("can target enemy", "Whether it can be cast on enemies. Absent means yes, but blank means "
        "no. An area in combat ignores it.", NO_OR_YES,
        .absent = "yes", .use = DCL_USE_TARGETS_ENEMY),
    KEY("cumulative", "Whether a second casting adds to the first. Absent means yes, but blank "
        "means no.", NO_OR_YES,
        .absent = "yes", .use = DCL_USE_CUMULATIVE),
    KEY("can memorize", "The game never reads it. To keep a spell from being learnt, use allow "
        "scribe.", NO_OR_YES, .absent = "yes"),
    KEY("allow scribe", "Whether it can be learnt: creation and training offer only such spells. "
        "Blank or absent means no.", NO_OR_YES, .use = DCL_USE_ALLOW_SCRIBE),
    KEY("auto scribe", "Whether it is scribed without asking.", NO_OR_YES),
    KEY("in combat", "Whether it is in the cast menu in combat. Items ignore it. Blank or absent "
        "means yes.", YES_OR_NO,
        .use = DCL_USE_IN_COMBAT),
    KEY("in camp", "Whether it can be cast in camp, from an item too. Blank or absent means yes.",
        YES_OR_NO,
        .use = DCL_USE_IN_CAMP),
    KEY("can be dispelled", "Whether it can be dispelled. Blank or absent means yes.", YES_OR_NO),
    KEY("lingers", "Whether it stays on the battlefield, for which it needs a duration. Blank "
        "means yes, but absent means no.", YES_OR_NO,
        .absent = "no", .use = DCL_USE_LINGERS),
    KEY("linger affects once", "Whether it affects each target only once as it lingers. Blank "
        "means yes, but absent means no.", YES_OR_NO, .absent = "no"),
    KEY("save versus", "The saving throw against it. Blank or absent means spell.", IS(WORD),
        WORDS("spell", "Par/Pois/DM", "Pet/Poly", "Rod/Staff/Wand", "Breath Weapon"),
        .use = DCL_USE_SAVE_VERSUS),
    KEY("save result", "What a saving throw does. With none, or if absent, there is no throw and "
        "no magic resistance. The engine halves nothing for half damage. It gets use THAC0 "
        "backwards: without a savingThrowScript, the spell never lands for a caster with THAC0 10 "
        "or worse.", IS(WORD),
        WORDS("none", "negates", "half damage", "use THAC0"), .use = DCL_USE_SAVE_RESULT),
    KEY("targeting type", "How its targets are chosen. Blank or absent means self, which needs can "
        "target friend. In combat, party, arealinepickend and SelectByHitDice show error boxes.",
        IS(WORD),
        WORDS("self", "selectByCount", "party", "touch", "areacircle", "arealinepickstart",
              "arealinepickend", "areasquare", "areacone", "SelectByHitDice"),
        .use = DCL_USE_TARGETING),
    KEY("level", "Its spell level. Blank means 1, but absent means 0.", INTEGER(0, 9), .blank = "1",
        .use = DCL_USE_SPELL_LEVEL),
    KEY("casting time", "How long it takes to cast. Blank means 1, but absent means 0.",
        INTEGER(0, 1000), .blank = "1"),
    KEY("casting time units", "What the casting time is counted in. Absent means initiative, but "
        "blank means immediate.", IS(WORD),
        WORDS("immediate", "initiative", "rounds", "turns"), .absent = "initiative"),
    KEY("target quantity", "Dice for how many targets it has. With 0, selectByCount and touch make "
        "the game quit; a circle that a player casts never reads it. If absent, blank or none, an "
        "earlier line or spell decides.",
        OPTIONAL_DICE, .flags = DCL_KEY_KEEPS_EARLIER | DCL_KEY_CARRIES_OVER,
        .use = DCL_USE_TARGET_QUANTITY),
    KEY("target width", "Dice for the width of a square or cone. The game never reads it for a "
        "line." INHERITED, AREA_DICE,
        .use = DCL_USE_TARGET_WIDTH),
    KEY("target height", "Dice for the height of a square." INHERITED, AREA_DICE,
        .use = DCL_USE_TARGET_HEIGHT),
    KEY("target length", "Dice for the length of a cone. The game never reads it for a "
        "line." INHERITED, AREA_DICE,
        .use = DCL_USE_TARGET_LENGTH),
    KEY("target radius", "Dice for the radius of a circle." INHERITED, AREA_DICE,
        .use = DCL_USE_TARGET_RADIUS),
    KEY("target number", "Dice for how many hit dice SelectByHitDice affects. With 0 the game "
        "quits." INHERITED, AREA_DICE,
        .use = DCL_USE_TARGET_NUMBER),
    KEY("duration", "Dice for how long it lasts. It is ignored unless there are duration units.",
        OPTIONAL_DICE, .use = DCL_USE_DURATION),
    KEY("duration units", "What the duration is counted in; a round is a minute. Blank or absent "
        "means instantaneous, whose effects never wear off.", IS(WORD),
        WORDS("instantaneous", "rounds", "damage taken", "hours", "days", "nbr attacks"),
        .use = DCL_USE_DURATION_UNITS),
    KEY("target duration", "Dice that the game never reads. To set how long it lasts, use duration.",
        OPTIONAL_DICE),
    KEY("target range", "Dice for how far it reaches; 0 means no limit." INHERITED,
        OPTIONAL_DICE, CARRIES_OVER,
        .use = DCL_USE_TARGET_RANGE),
    KEY("price", "What it costs to have it cast.", INTEGER(0, MOST)),
    KEY("priority", "Its priority among spells. Absent means 500.",
        INTEGER(-134217727, INT32_MAX), .absent = "500"),
    KEY("spell effect", "One effect: an attribute such as $CHAR_AC, dice, a unit (delta, percent, "
        "absolute, remove), and two words that do nothing: write target,yes. Damage is a negative "
        "delta on $CHAR_HITPOINTS. A lasting delta on that or on $CHAR_AC counts twice.",
        IS(EFFECT), REPEATS, .shape = "........", .use = DCL_USE_EFFECT, WORDS("none", "NA", "DEFAULT"),
        .example = "$CHAR_HITPOINTS,-1d6,delta,target,yes"),
    KEY("activate script", "A script that decides whether an effect works. It needs that effect's "
        "number, as in activate script 1.", EFFECT_SCRIPT),
    KEY("modify script", "A script that changes an effect. It needs that effect's number, as in "
        "modify script 1.", EFFECT_SCRIPT),
    KEY("savingThrowScript", "A script run for the saving throw. Its result counts only with use "
        "THAC0, and with the save result none it never runs.", SAVING_SCRIPT,
        .use = DCL_USE_SAVING_SCRIPT),
    KEY("saving throw script", "An older spelling of savingThrowScript. It is ignored if the spell "
        "has that script already.", YIELDING_SCRIPT),
    KEY("savingThrowSucceededScript", "A script run when the target saves.", SAVING_SCRIPT,
        .use = DCL_USE_SAVED_SCRIPT),
    KEY("saving throw succeeded script", "An older spelling of savingThrowSucceededScript. It is "
        "ignored if the spell has that script already.", YIELDING_SCRIPT),
    KEY("savingThrowFailedScript", "A script run when the target fails to save.", SAVING_SCRIPT,
        .use = DCL_USE_FAILED_SCRIPT),
    KEY("saving throw failed script", "An older spelling of savingThrowFailedScript.",
        IS(SCRIPT), .flags = DCL_KEY_SYNONYM),
    KEY("begin script", "A script run on each target before the effects, which are skipped unless "
        "it returns 1.", IS(SCRIPT),
        .use = DCL_USE_BEGIN_SCRIPT),
    KEY("end script", "A script run on each target straight after the effects, not when the spell "
        "expires: for that, use termination script.", IS(SCRIPT),
        .use = DCL_USE_END_SCRIPT),
    KEY("initiation script", "A script run when the casting starts.", IS(SCRIPT)),
    KEY("termination script", "A script run when the spell expires.", IS(SCRIPT)),
    KEY("spell attribute", "An attribute of the spell, one to a line.",
        IS(TEXT), .flags = DCL_KEY_REPEATS | DCL_KEY_DISTINCT, .use = DCL_USE_SPELL_ATTRIBUTE),
    KEY("attack bonus", "An old key: dice for an effect that is added to THAC0, so negative is "
        "better.", EFFECT_DICE, .attribute = "$CHAR_THAC0"),
    KEY("damage", "An old key that hurts nobody: its dice are an effect on the damage bonus. To do "
        "damage, use a spell effect on $CHAR_HITPOINTS.",
        EFFECT_DICE, .attribute = "$CHAR_DAMAGEBONUS"),
    KEY("protection bonus", "An old key: dice for an effect that is added to armor class, so "
        "negative is better.", EFFECT_DICE, .attribute = "$CHAR_AC"),
    KEY("healing", "An old key: dice for an effect that is added to hit points.",
        EFFECT_DICE, .attribute = "$CHAR_HITPOINTS"),
    SHARED_KEYS,
};

static const dcl_key monster_keys[] = {
    NAME_KEY("The monster's name. Players do not see the part from | on."),
    KEY("icon file", "Its picture in combat: a file name and 10 numbers. With fewer it loses its "
        "size, and becomes 2 frames of 48 by 48.", FILE_NAME, PICTURE, .use = DCL_USE_ICON),
    KEY("miss sound", "The sound of a miss.", FILE_NAME),
    KEY("hit sound", "The sound of a hit.", FILE_NAME),
    KEY("move sound", "The sound of its step.", FILE_NAME),
    KEY("death sound", "The sound of its death.", FILE_NAME),
    KEY("intelligence", "Its intelligence.", INTEGER(0, 2000000)),
    KEY("armor class", "Its armor class, which counts as 10 at worst. Absent means 0.",
        INTEGER(-200000, 2000000), .use = DCL_USE_ARMOR_CLASS),
    KEY("movement rate", "How far it moves. Blank means 1, but absent means 0, so that it never "
        "moves.", INTEGER(0, 2000000), .blank = "1",
        .use = DCL_USE_MONSTER_MOVEMENT),
    KEY("hit dice", "Its hit dice, such as 4 or 0.5. Blank means 2.71828. Absent means 0, which "
        "gives 1 hit point.", IS(DECIMAL), .blank = "2.71828", .use = DCL_USE_MONSTER_HIT_DICE),
    KEY("treat HD as hit points", "It works backwards: yes, or no such line, rolls a d8 for each "
        "hit die, while no or blank makes the hit dice its hit points.",
        NO_OR_YES, .use = DCL_USE_ROLLS_HIT_DICE, .absent = "yes"),
    KEY("hit dice bonus", "Hit points added to its hit dice, but only if those are rolled.",
        INTEGER(0, 2000000),
        .use = DCL_USE_HIT_DICE_BONUS),
    KEY("THAC0", "The roll that it needs to hit armor class 0, which counts as 20 at worst. Blank "
        "means 10, but absent means 20.",
        INTEGER(-100, 100), .blank = "10", .absent = "20", .use = DCL_USE_MONSTER_THAC0),
    KEY("magic resistance", "Its resistance to magic, up to 100. It works only against spells "
        "whose save result is negates or half damage.", INTEGER(0, 1000),
        .use = DCL_USE_MAGIC_RESISTANCE),
    KEY("size", "Its size. Blank means small, but absent means medium.",
        IS(WORD), WORDS("small", "medium", "large"),
        .absent = "medium"),
    KEY("morale", "Its morale.", INTEGER(0, 1000)),
    KEY("experience point value", "The experience for defeating it.", INTEGER(0, 10000000),
        .use = DCL_USE_WORTH),
    KEY("Class", "Its class. If absent, the monster above decides.",
        IS(RAW), .flags = DCL_KEY_REQUIRED | DCL_KEY_CARRIES_OVER, .shape = "c",
        .use = DCL_USE_MONSTER_CLASS),
    KEY("Race", "Its race. If absent, Human.", IS(RAW), .flags = DCL_KEY_REQUIRED, .shape = "r",
        .absent = "Human"),
    KEY("form", "What sort of creature it is: words joined by +. Blank means mammal. Only scripts "
        "read mammal, snake and giant.", IS(FLAGS), .blank = "mammal", .use = DCL_USE_FORM,
        WORDS("mammal", "animal", "snake", "giant", "large", "none")),
    KEY("penalty", "Who has an edge against it: words joined by +.", IS(FLAGS),
        WORDS("DwarfAC", "GnomeAC", "DwarfTHAC0", "GnomeTHAC0", "RangerDmg", "none")),
    KEY("immunity", "What cannot harm it: words joined by +, or none. Only scripts read poison and "
        "confusion. A blank leaves that as it is, and sets its form to mammal.",
        IS(FLAGS), .use = DCL_USE_IMMUNITY,
        WORDS("poison", "death magic", "confusion", "vorpal weapon", "none")),
    KEY("Misc Options", "What else affects it: words joined by +. Only scripts read them.",
        IS(FLAGS),
        WORDS("can be held/charmed", "affected by dispel evil", "none")),
    KEY("item", "An item that it carries, then a comma and a quantity if the item comes in "
        "bundles.",
        IS(LOOT), .flags = DCL_KEY_REPEATS | DCL_KEY_CHECKED, .shape = "i#", WORDS("none"),
        .use = DCL_USE_LOOT),
    KEY("attack", "One attack: the dice's sides, how many dice, a bonus, a message, and a spell if "
        "you like. With no such line it has one attack of 1d6.",
        IS(ATTACK), REPEATS, .shape = "000.s", WORDS("none"),
        .example = "6,1,0,bites", .use = DCL_USE_ATTACK),
    KEY("Undead", "The table of Turn$SYS$ by which it is turned, or none. If blank or absent, it "
        "is guessed from the name.", IS(RAW), .use = DCL_USE_UNDEAD),
    KEY("money", "A coin, Gems or Jewelry, then a comma and an amount. The same coin again "
        "replaces the amount, but Gems and Jewelry add up.", IS(MONEY), ONE_EACH, .shape = ".#",
        WORDS("none", COINS),
        .example = "Gold,10", .use = DCL_USE_MONEY),
    KEY("Number of Attacks", "An old key: its attacks in a round. Blank means 1.",
        INTEGER(0, 1000), .blank = "1", .use = DCL_USE_OLD_ATTACK, .joins = DCL_USE_ATTACK),
    KEY("Attack dice", "An old key: the damage of its attacks, such as 1d6+0.",
        DAMAGE, .use = DCL_USE_OLD_ATTACK, .joins = DCL_USE_ATTACK),
    SHARED_KEYS,
};

static const dcl_key entry_keys[] = {
    [DCL_ENTRY_NAME] = KEY("name", "The special ability's name. The key must be in lower case.",
                           IS(RAW), .use = DCL_USE_NAME),
    [DCL_ENTRY_SCRIPT] = KEY("[script]", "A script. Each further line starts with a dash.",
                             ENTRY(SCRIPT)),
    [DCL_ENTRY_VARIABLE] = KEY("(variable)", "A variable and its first value.", ENTRY(RAW)),
    [DCL_ENTRY_TABLE] = KEY("<table>", "A table of numbers, one to a line after a dash.",
                            ENTRY(RAW)),
    [DCL_ENTRY_CONSTANT] = KEY("constant", "A fixed value that scripts can read.", ENTRY(RAW)),
};
/* clang-format on */

_Static_assert(DCL_COUNT(spell_keys) <= DCL_MOST_KEYS, "the longest table must fit");

const dcl_key_table dcl_item_keys = {item_keys, DCL_COUNT(item_keys)};
const dcl_key_table dcl_spell_keys = {spell_keys, DCL_COUNT(spell_keys)};
const dcl_key_table dcl_monster_keys = {monster_keys, DCL_COUNT(monster_keys)};
const dcl_key_table dcl_entry_keys = {entry_keys, DCL_COUNT(entry_keys)};
