/* Spells that cannot be cast, that stop the game, or whose keys the game takes otherwise. */
#include "rules/world/world.h"

#include "script/role.h"

#define HOLDS(condition) DCL_HOLDS(spell, condition)
#define NUMBER(use) dcl_number(spell, DCL_USE_##use)
#define WORD(use) dcl_word(spell, DCL_USE_##use)
#define LINE(first, second) dcl_either_line(spell, DCL_USE_##first, DCL_USE_##second)
#define REPORT(rule, ...) dcl_world_report(spell, DCL_RULE_SPELL_##rule, __VA_ARGS__)
#define TARGETS(type) (NUMBER(TARGETING) == DCL_TARGETING_##type)

/*
 * Most spells of a design are cast only by scripts, hits and monsters, which choose no targets. A
 * player aims those of a spell book and of a wand.
 */
static bool is_in_a_book(dcl_world_record *spell)
{
    return NUMBER(ALLOW_SCRIBE) && (!spell->world->play->roster->baseclass_text ||
                                    dcl_school_is_taught(spell->world, WORD(SCHOOL)));
}

static bool is_cast_by(const dcl_world_record *spell, uint32_t way)
{
    uint32_t ways = dcl_table_get(&spell->world->item_spells, spell->record->name);
    return ways != DCL_NONE && (ways & way);
}

/* Such a script casts another spell in its place. */
static bool may_be_a_menu(dcl_world_record *spell, dcl_rule_id rule)
{
    DCL_EACH_FIELD (line, spell->database, spell->record) {
        if (line->use != DCL_USE_SPECIAL_ABILITY || line->length == 0)
            continue;
        const dcl_database *abilities =
            dcl_world_needs(spell->world, rule, DCL_KIND_SPECIAL_ABILITY);
        if (!abilities)
            return true;
        if (!spell->world->menus) {
            spell->world->menus = DCL_NEW(spell->check->work, dcl_table, 1);
            *spell->world->menus = dcl_abilities_with_script(spell->check->work, abilities,
                                                             DCL_HOOK_REPLACES_SPELL, NULL);
        }
        if (dcl_table_has(spell->world->menus, dcl_field_parts(spell->database, line).terms[0]))
            return true;
    }
    return false;
}

static bool is_aimed(dcl_world_record *spell, dcl_rule_id rule)
{
    if (!spell->world->items)
        spell->check->undecided[rule] = true;
    return (is_cast_by(spell, DCL_CAST_BY_WAND) || is_in_a_book(spell)) &&
           !may_be_a_menu(spell, rule);
}

static bool fights(dcl_world_record *spell, dcl_rule_id rule)
{
    return is_aimed(spell, rule) && (is_cast_by(spell, DCL_CAST_BY_WAND) || NUMBER(IN_COMBAT));
}

static void check_castable(dcl_world_record *spell)
{
    const dcl_rule_id rule = DCL_RULE_SPELL_UNCASTABLE;
    if (HOLDS(!NUMBER(IN_COMBAT) && !NUMBER(IN_CAMP) && is_in_a_book(spell)))
        REPORT(UNCASTABLE, LINE(IN_COMBAT, IN_COMBAT),
               "this spell is allowed neither in combat nor in camp, so it is in no cast menu\n"
               "write `yes` for `in combat` or for `in camp`");
    else if (HOLDS(!NUMBER(IN_COMBAT) && !NUMBER(TARGETS_FRIEND) && is_in_a_book(spell)))
        REPORT(UNCASTABLE, LINE(IN_COMBAT, IN_COMBAT),
               "this spell is not for combat, and outside it everyone is a friend, so it never "
               "finds a target\nwrite `yes` for `in combat` or for `can target friend`");
    else if (HOLDS((TARGETS(SELF) || TARGETS(PARTY)) && !NUMBER(TARGETS_FRIEND) &&
                   is_aimed(spell, rule))) {
        bool has_type = LINE(TARGETING, TARGETING) != NULL;
        dcl_finding *finding =
            REPORT(UNCASTABLE, LINE(TARGETS_FRIEND, TARGETING),
                   "this spell is for %s, but may not target a friend, so it never finds a "
                   "target\nwrite `can target friend = yes`%s",
                   TARGETS(SELF) ? "its caster" : "the party",
                   has_type ? "" : ", or give it a `targeting type`");
        if (has_type)
            dcl_offer_value(spell, finding, DCL_USE_TARGETS_FRIEND, "yes");
    } else if (HOLDS((TARGETS(BY_COUNT) || TARGETS(TOUCH) || TARGETS(BY_HIT_DICE)) &&
                     !NUMBER(TARGETS_FRIEND) && !NUMBER(TARGETS_ENEMY) && is_aimed(spell, rule)))
        REPORT(UNCASTABLE, LINE(TARGETS_ENEMY, TARGETS_ENEMY),
               "this spell may target neither friend nor enemy, so it never finds a target\nwrite "
               "`yes` for `can target friend` or for `can target enemy`");

    if (HOLDS(dcl_is_cloud(spell) && !dcl_is_lasting(spell) &&
              (DCL_VALUES(spell, DCL_USE_EFFECT).count > 0 || NUMBER(SAVE_RESULT)) &&
              (is_cast_by(spell, DCL_CAST_BY_SPELL_WEAPON) || fights(spell, rule))))
        REPORT(UNCASTABLE, LINE(LINGERS, LINGERS),
               "in combat a lingering square hits nobody when it is cast, and this one is gone at "
               "once, so it does nothing\nwrite `lingers = no`, or give it a `duration` and "
               "`duration units`");
}

/* Returns whether the game may quit. */
static bool check_target_count(dcl_world_record *spell)
{
    const dcl_rule_id rule = DCL_RULE_SPELL_ABORTS;
    bool by_dice = TARGETS(BY_HIT_DICE);
    dcl_key_use use = by_dice ? DCL_USE_TARGET_NUMBER : DCL_USE_TARGET_QUANTITY;
    dcl_text count = dcl_word(spell, use);
    if (!HOLDS(dcl_reading(spell, DCL_USE_TARGETING) &&
               dcl_spell_picks_nobody(dcl_reading(spell, use)) && fights(spell, rule)))
        return false;
    REPORT(ABORTS, dcl_either_line(spell, use, DCL_USE_TARGETING),
           "this spell's `%s`%s allows no target, so the game quits with a fatal error when a "
           "player casts it in combat\n%s",
           DCL_VALUE(spell, use)->key->info.name,
           count.length && !dcl_line_of(spell, use) ? ", which it gets from an earlier spell," : "",
           by_dice ? "give the hit dice that it affects, such as `target number = 2d4`"
                   : "write a `target quantity` of 1 or more");
    return true;
}

static void check_targeting(dcl_world_record *spell)
{
#define SIZE(name) (1U << (DCL_USE_TARGET_##name - DCL_USE_TARGET_QUANTITY))
    static const unsigned needed[] = {
        [DCL_TARGETING_BY_COUNT] = SIZE(QUANTITY) | SIZE(RANGE),
        [DCL_TARGETING_TOUCH] = SIZE(QUANTITY),
        [DCL_TARGETING_CIRCLE] = SIZE(RADIUS) | SIZE(RANGE),
        [DCL_TARGETING_LINE_START] = SIZE(RANGE),
        [DCL_TARGETING_LINE_END] = SIZE(RANGE),
        [DCL_TARGETING_SQUARE] = SIZE(WIDTH) | SIZE(HEIGHT) | SIZE(RANGE),
        [DCL_TARGETING_CONE] = SIZE(WIDTH) | SIZE(LENGTH) | SIZE(RANGE),
        [DCL_TARGETING_BY_HIT_DICE] = SIZE(NUMBER) | SIZE(RANGE)};
    if (check_target_count(spell))
        return;
    if (HOLDS((TARGETS(PARTY) || TARGETS(LINE_END) ||
               (TARGETS(BY_HIT_DICE) && dcl_reading(spell, DCL_USE_TARGET_NUMBER))) &&
              fights(spell, DCL_RULE_SPELL_ERROR_BOX)))
        REPORT(ERROR_BOX, LINE(TARGETING, TARGETING),
               "the engine is unfinished for " DCL_DETAIL(
                   "`%s`") ", so the first such spell that a player casts in "
                           "combat shows three \"Un-Implemented code\" boxes\nchoose another type, "
                           "such as " DCL_DETAIL("`%s`"),
               dcl_show(spell->check, WORD(TARGETING)),
               TARGETS(LINE_END) ? "arealinepickstart" : "selectByCount");

    const char *inherited = "";
    unsigned sizes = needed[NUMBER(TARGETING)];
    for (dcl_key_use use = DCL_USE_TARGET_QUANTITY; sizes; use++, sizes >>= 1)
        if (HOLDS((sizes & 1) && !dcl_line_of(spell, use) && dcl_word(spell, use).length > 0 &&
                  dcl_reading(spell, DCL_USE_TARGETING) && fights(spell, DCL_RULE_SPELL_MISREAD)))
            inherited = dcl_list_with(spell->check->scratch, inherited,
                                      dcl_phrase(spell->check, "`%s = %s`",
                                                 DCL_VALUE(spell, use)->key->info.name,
                                                 dcl_show(spell->check, dcl_word(spell, use))));
    if (*inherited)
        REPORT(MISREAD, LINE(TARGETING, TARGETING),
               "this spell gets " DCL_DETAIL(
                   "%s") " from an earlier spell in the file\n"
                         "give it a line of its own for each size that it uses",
               inherited);
}

/* The first line that gives a saving throw script, or NULL. */
static const dcl_field *first_saving_script(dcl_world_record *spell)
{
    const dcl_field *first = NULL;
    for (dcl_key_use use = DCL_USE_SAVING_SCRIPT; use <= DCL_USE_FAILED_SCRIPT; use++) {
        const dcl_stored_value *script = DCL_VALUE(spell, use);
        if (!dcl_key_means_none(script->key, script->name) && (!first || script->field < first))
            first = script->field;
    }
    return first;
}

static void check_saving(dcl_world_record *spell)
{
    const dcl_field *result = LINE(SAVE_RESULT, SAVE_RESULT);
    if (HOLDS(NUMBER(SAVE_RESULT) == DCL_SAVE_NONE && first_saving_script(spell)))
        REPORT(
            MISREAD, result ? result : first_saving_script(spell),
            "with the save result `none` there is no saving throw, so this spell's saving throw "
            "scripts never run\nchoose a `save result` such as `negates`, or delete the scripts");
    if (HOLDS(NUMBER(SAVE_RESULT) == DCL_SAVE_THAC0 && WORD(SAVING_SCRIPT).length == 0))
        REPORT(MISREAD, result,
               "the engine gets this roll backwards, so the spell never lands for a caster whose "
               "THAC0 is 10 or worse\nwrite `negates` or `none`");
}

static bool holds(dcl_text script, const char *function)
{
    return dcl_text_search(script, dcl_text_of(function)) < script.length;
}

static void offer_termination(dcl_world_record *spell, dcl_finding *finding, const dcl_field *line)
{
    const char *key = dcl_hook_with(DCL_HOOK_RUNS_AT_EXPIRY)->name;
    DCL_EACH_FIELD (other, spell->database, spell->record)
        if (other->key != DCL_NO_KEY &&
            strcmp(dcl_field_key(spell->database, other)->info.name, key) == 0)
            return;
    dcl_check *check = spell->check;
    dcl_edit_list edits = {0};
    DCL_PUSH(check->scratch, edits,
             (dcl_edit){dcl_field_key_location(spell->database, line), dcl_text_of(key)});
    dcl_text rest = dcl_field_value(line), myself = DCL_TEXT("$Myself");
    for (size_t at = 0; (at = dcl_text_search(rest, myself)) < rest.length;) {
        dcl_text call = dcl_text_slice(rest, at, at + myself.length);
        DCL_PUSH(
            check->scratch, edits,
            (dcl_edit){dcl_field_place(spell->database, line, call), DCL_TEXT("$AttackerContext")});
        rest = dcl_text_from(rest, at + myself.length);
    }
    dcl_offer_edits(check, finding, DCL_UNSAFE, dcl_phrase(check, "make it the `%s`", key),
                    edits.items, edits.count);
}

static void check_end_script(dcl_world_record *spell)
{
    if (!HOLDS(dcl_is_lasting(spell) && holds(WORD(END_SCRIPT), "$TAKE_CHAR_ITEM") &&
               holds(WORD(BEGIN_SCRIPT), "$GIVE_CHAR_ITEM") &&
               !holds(WORD(END_SCRIPT), "$GIVE_CHAR_ITEM")))
        return;
    const dcl_field *line = LINE(END_SCRIPT, END_SCRIPT);
    dcl_finding *finding =
        REPORT(MISREAD, line,
               "an end script runs straight after the casting, so the item is taken back as soon "
               "as it is given\nmake this the `termination script`, which runs when the spell "
               "expires, and there write `$AttackerContext()` for `$Myself()`");
    offer_termination(spell, finding, line);
}

void dcl_check_spell_in_play(dcl_world_record *spell)
{
    check_castable(spell);
    dcl_check_learning(spell);
    check_targeting(spell);
    check_saving(spell);
    check_end_script(spell);
    dcl_check_effects(spell);
}
