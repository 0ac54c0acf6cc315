/* The stored record and its comparison. No public function shows them for every database. */
#include "unit.h"

#include "api/linter.h"
#include "model/compare.h"

typedef struct {
    dcl_kind kind;
    const char *before, *after; /* lines, with `;;` between records; the last is compared */
    const char *differences;
} change;

static const change changes[] = {
    {DCL_KIND_ITEM, "", "cost = 05\ncursed = TRUE", "cost: 0 > 5; cursed: no > yes; "},
    {DCL_KIND_ITEM, "", "bundle quantity =\ncan drop = yes\nreadied location = weaponry", ""},
    {DCL_KIND_ITEM, "cost = 5", "cost = 5\ncost = five", ""},
    {DCL_KIND_ITEM, "usable = no", "usable = no\nusable = y", "usable: no > no?; "},
    {DCL_KIND_ITEM, "readied location = ARMOR", "location carried = o-k",
     "readied location: ARMOR > O?K; "},
    {DCL_KIND_ITEM, "ROF per round = 1/2", "ROF per round = -5e-2", "ROF per round: 1 > -0.05; "},
    {DCL_KIND_ITEM, "", "large damage dice = 2 D 4 - 1", "large damage dice: 1d6+0 > 2d4-1; "},
    {DCL_KIND_ITEM, "weapon type = ammo\nammo type = None", "weapon type = crossbow",
     "weapon type: ammo > crossbow; ammo type: Bow > CrossBow; "},
    {DCL_KIND_ITEM, "baseclass = a\nbaseclass = ANY\nbaseclass = b", "baseclass = c\nbaseclass = b",
     "baseclass: - > c; "},
    {DCL_KIND_ITEM, "ASL = k,v,0x1\nASL = k,w,0x10f", "ASL = k,w,0x0E",
     "ASL: k,w,0x0F > k,w,0x0E; "},
    {DCL_KIND_ITEM, "hit sound = a/b.wav",
     "hit sound = a\\\\b.wav\nmiss sound =", "miss sound: none > DEFAULT; "},
    {DCL_KIND_ITEM, "hit sprite = NA", "hit sprite = a b.png,7,x",
     "hit sprite: none > ab.png,7,0,0,0,0,1,6,1,0,0; "},

    {DCL_KIND_SPELL, "", "lingers =\nin camp = no", "in camp: yes > no; lingers: no > yes; "},
    {DCL_KIND_SPELL, "duration units = days", "duration units = days\nduration units = Days",
     "duration units: days > instantaneous; "},
    {DCL_KIND_SPELL, "target quantity = 2;;targeting type = touch\ntarget quantity = none",
     "target quantity = 3;;targeting type = touch\ntarget range = 9", "target quantity: 2 > 3; "},
    {DCL_KIND_SPELL, "targeting type = touch", "targeting type = touch\ntarget quantity = 1",
     "target quantity: ? > 1; "},
    {DCL_KIND_SPELL, "healing = 1d8", "spell effect = $CHAR_HITPOINTS, 1d8,x,y,no",
     "spell effect: $CHAR_HITPOINTS,1d8,delta,target,no > $CHAR_HITPOINTS,1d8,delta,target,yes; "},
    {DCL_KIND_SPELL, "damage = 1d4\ndamage = 1D4\nhealing = 2\nmodify script 2 = a;",
     "damage = 1d4\nmodify script 2 = a;\nhealing = 2", "modify script 2: a; > -; "},
    {DCL_KIND_SPELL, "spell effect = A,1,delta,target,yes,s;\nspell effect = A,1,delta,target,yes",
     "spell effect = A,1,,,yes\nactivate script 1 = s;\nspell effect = A,1,,,yes", ""},
    {DCL_KIND_SPELL, "savingThrowScript = a;\nsaving throw script = b;\nsavingThrowScript = NA",
     "saving throw script = \"a;\"\nspell attribute =", ""},

    {DCL_KIND_MONSTER, "money = Gems,2\nmoney = Gems,3\nmoney = Gold,1\nmoney = Gold,0",
     "money = Gems,4", "money: Gems,5 > Gems,4; "},
    {DCL_KIND_MONSTER, "Number of Attacks = 2\nAttack dice = 1d4+3",
     "attack = 4,1,3,attacks,No Spell\nNumber of Attacks = 3", "attack: - > 4,1,3,attacks,; "},
    {DCL_KIND_MONSTER, "item = Net,0\nitem = \"Axe\"", "item = Axe,2", "item: Axe,1 > Axe,2; "},
    {DCL_KIND_MONSTER, "name = Old GHOUL", "Undead = Lich", "Undead: Ghoul > Lich; "},
    {DCL_KIND_MONSTER, "form = giant + snake+\nimmunity = poison",
     "form = giant\nimmunity = poison\nimmunity =", "form: snake+giant > mammal; "},
    {DCL_KIND_MONSTER, "Class = Thief;;hit dice =", "Class = Thief\nicon file = a.png,5,9,96,96",
     "icon file: DEFAULT,0,2,48,48,0,1,2,1,0,0 > a.png,5,2,48,48,0,1,2,1,0,0; "
     "hit dice: 2.71828 > 0; "},

    {DCL_KIND_RACE, "AllowedMultiClass = A\nAllowedMultiClass = B",
     "AllowedMultiClass = C\nAllowedMultiClass = A\nAllowedMultiClass = A",
     "AllowedMultiClass: B > -; AllowedMultiClass: - > C; "},
    {DCL_KIND_BASECLASS, "HitDice = 2,1,8\nAllowed Alignment = any",
     "HitDice = 02,1,8,8\nHitDice = 1,0,0,0\nAllowed Alignment = lawful good",
     "Allowed Alignment: any > Lawful Good; "},
    {DCL_KIND_SPECIAL_ABILITY, "[a] = 1;\nb = 2", "b = 2\n(a) = 1;", "[a]: 1; > 1;; "},
};

static dcl_stored_record store(dcl_linter *linter, dcl_arena *arena, dcl_kind kind,
                               const char *lines)
{
    dcl_buffer file = {0};
    dcl_buffer_add(arena, &file, text(dcl_kind_describe(kind)->header));
    for (dcl_text rest = text(lines);;) {
        size_t end = dcl_text_search(rest, text(";;"));
        dcl_buffer_add(arena, &file, text("\n\\(BEGIN)\nname = A\n"));
        dcl_buffer_add(arena, &file, dcl_text_slice(rest, 0, end));
        if (end == rest.length)
            break;
        rest = dcl_text_from(rest, end + 2);
    }
    DCL_PUSH(arena, file, '\0');
    add(linter, kind, file.items);
    const dcl_database *database = dcl_design_text(&linter->design, kind);
    return dcl_import_record(arena, dcl_importer_new(arena, database),
                             &database->records.items[database->records.count - 1]);
}

/* A question mark follows what is undefined. */
static const char *spell(dcl_arena *arena, const dcl_stored_value *value)
{
    if (!value)
        return "-";
    return dcl_arena_format(arena, "%s%s",
                            dcl_arena_copy(arena, dcl_value_spelling(arena, value)).bytes,
                            value->undefined ? "?" : "");
}

static void check_change(const change *tried)
{
    dcl_linter *old = dcl_linter_new(NULL), *new = dcl_linter_new(NULL);
    dcl_arena *arena = dcl_arena_new(&old->heap);
    dcl_arena_keep(arena);
    dcl_stored_record before = store(old, arena, tried->kind, tried->before);
    dcl_stored_record after = store(new, arena, tried->kind, tried->after);
    dcl_differences found = dcl_stored_compare(arena, &before, &after, dcl_value_equal);
    const char *words = "";
    for (uint32_t i = 0; i < found.count; i++) {
        dcl_difference next = found.items[i];
        dcl_text key = dcl_value_key_spelling(arena, next.before ? next.before : next.after);
        words = dcl_arena_format(arena, "%s%s: %s > %s; ", words, dcl_arena_copy(arena, key).bytes,
                                 spell(arena, next.before), spell(arena, next.after));
    }
    assert_string_equal(words, tried->differences);
    dcl_arena_free(arena);
    dcl_linter_free(old);
    dcl_linter_free(new);
}

TEST(a_comparison_lists_what_the_editor_would_store_otherwise)
{
    for (size_t i = 0; i < DCL_COUNT(changes); i++)
        check_change(&changes[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comparison_lists_what_the_editor_would_store_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
