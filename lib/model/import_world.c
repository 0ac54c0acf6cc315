/* What the lines of an item, a spell or a monster do to each other. */
#include "model/import.h"

#include "syntax/line.h"

bool dcl_means_every_baseclass(dcl_text name)
{
    return name.length == 0 || dcl_text_equal_any_case(name, DCL_TEXT("any"));
}

dcl_text dcl_usual_ammo_type(const dcl_stored_record *item)
{
    dcl_text type = dcl_stored_word(item, DCL_USE_WEAPON_TYPE);
    if (dcl_text_equal(type, DCL_TEXT("bow")) || dcl_text_equal(type, DCL_TEXT("ammo")))
        return DCL_TEXT("Bow");
    return dcl_text_equal(type, DCL_TEXT("crossbow")) ? DCL_TEXT("CrossBow") : DCL_TEXT("");
}

static void fill_if_empty(const dcl_draft *draft, dcl_key_use use, dcl_text word)
{
    if (word.length > 0 && dcl_stored_word(&draft->record, use).length == 0)
        dcl_draft_own_value(draft, use)->name = word;
}

void dcl_finish_item(dcl_draft *draft)
{
    dcl_stored_list *users = dcl_draft_list(draft, DCL_USE_READIED_BY);
    DCL_EACH_VALUE (user, *users) {
        if (dcl_means_every_baseclass(user->name)) {
            users->count -= (uint32_t)(user + 1 - users->items);
            users->items += user + 1 - users->items;
        }
    }
    fill_if_empty(draft, DCL_USE_AMMO_TYPE, dcl_usual_ammo_type(&draft->record));
}

/* ---- Spells ---- */

bool dcl_targeting_uses(int32_t targeting, dcl_key_use size)
{
    enum { QUANTITY = 1, WIDTH = 2, HEIGHT = 4, LENGTH = 8, RADIUS = 16, NUMBER = 32, RANGE = 64 };
    enum { LINE = WIDTH | LENGTH | RANGE, CIRCLE = QUANTITY | RADIUS | RANGE };
    /* In the order of the key's words. */
    static const uint8_t sizes[] = {0,    QUANTITY | RANGE,       0,    QUANTITY,      CIRCLE, LINE,
                                    LINE, WIDTH | HEIGHT | RANGE, LINE, NUMBER | RANGE};
    return sizes[targeting] >> (size - DCL_USE_TARGET_QUANTITY) & 1;
}

static void drop_unused_sizes(const dcl_draft *draft)
{
    int32_t targeting = dcl_stored_number(&draft->record, DCL_USE_TARGETING);
    for (dcl_key_use use = DCL_USE_TARGET_QUANTITY; use <= DCL_USE_TARGET_RANGE; use++) {
        if (dcl_targeting_uses(targeting, use))
            continue;
        dcl_stored_value *size = dcl_draft_own_value(draft, use);
        *size = (dcl_stored_value){.key = size->key, .name = DCL_TEXT(""), .word_count = 1};
    }
}

typedef struct {
    dcl_stored_value value;
    dcl_stored_value scripts[2]; /* to activate and to modify; without a key if there is none */
} effect;

typedef struct {
    const dcl_draft *draft;
    const dcl_key *key, *script_keys;
    effect *items;
    uint32_t count;
    dcl_table places; /* from each identity that an effect has had */
} effect_list;

dcl_text dcl_effect_identity(dcl_arena *arena, const dcl_stored_value *value,
                             const dcl_text *scripts)
{
    dcl_text texts[] = {value->words[1], value->words[0], value->words[2], scripts[0], scripts[1]};
    size_t length = value->number_count;
    for (size_t i = 0; i < DCL_COUNT(texts); i++)
        length += texts[i].length + 1;
    char *bytes = dcl_arena_raw(arena, length, 1), *at = bytes;
    for (size_t i = 0; i < value->number_count; i++)
        *at++ = (char)value->numbers[i];
    for (size_t i = 0; i < DCL_COUNT(texts); i++, *at++ = '\n')
        for (size_t k = 0; k < texts[i].length; k++)
            *at++ = (char)(i == 0 ? dcl_to_upper(texts[i].bytes[k]) : texts[i].bytes[k]);
    return (dcl_text){bytes, length};
}

static dcl_text identity_of(dcl_arena *arena, const effect *known)
{
    return dcl_effect_identity(arena, &known->value,
                               (dcl_text[]){known->scripts[0].name, known->scripts[1].name});
}

dcl_stored_list dcl_take_scripts(dcl_stored_list *rest, uint32_t number)
{
    dcl_stored_list own = {rest->items, 0};
    for (; rest->count > 0 && rest->items->level == number; rest->items++, rest->count--)
        own.count++;
    return own;
}

/* The old keys are dice alone, and the only effects that are not cumulative. */
static effect read_effect(const effect_list *effects, const dcl_stored_value *line)
{
    effect made = {.value = *line};
    if (line->key != effects->key) {
        made.value = (dcl_stored_value){
            .key = effects->key,
            .field = line->field,
            .words = {dcl_text_of(line->key->attribute), line->name, DCL_TEXT("")},
            .word_count = 3};
        dcl_value_add_numbers(effects->draft->arena, &made.value, 3);
        return made;
    }
    dcl_parts parts = dcl_field_parts(effects->draft->database, line->field);
    for (size_t i = 0; i < DCL_COUNT(made.scripts); i++)
        made.scripts[i] =
            (dcl_stored_value){.key = effects->script_keys + i,
                               .field = line->field,
                               .name = dcl_text_trim_start(parts.terms[DCL_EFFECT_ACTIVATE + i]),
                               .word_count = 1};
    return made;
}

static void add_effect(effect_list *effects, const dcl_stored_value *line)
{
    dcl_arena *arena = effects->draft->arena;
    effect *added = &effects->items[effects->count];
    *added = read_effect(effects, line);
    dcl_text identity = identity_of(arena, added);
    uint32_t *place = dcl_table_place(arena, &effects->places, identity);
    if (*place == DCL_NONE ||
        !dcl_text_equal(identity, identity_of(arena, &effects->items[*place])))
        *place = effects->count++;
}

static void add_script(effect_list *effects, const dcl_stored_value *line)
{
    dcl_arena *arena = effects->draft->arena;
    dcl_text key = dcl_location_text(dcl_field_key_location(effects->draft->database, line->field));
    uint32_t index = dcl_line_cut_number(&key) - 1;
    if (index >= effects->count)
        return;
    effects->items[index].scripts[line->key - effects->script_keys] = *line;
    *dcl_table_place(arena, &effects->places, identity_of(arena, &effects->items[index])) = index;
}

/* A repeat is dropped, and a script goes to the effect that has its number among those so far. */
static void number_effects(const dcl_draft *draft)
{
    dcl_stored_list *lines = dcl_draft_list(draft, DCL_USE_EFFECT);
    dcl_stored_list *scripts = dcl_draft_list(draft, DCL_USE_EFFECT_SCRIPT);
    const dcl_key *keys = draft->database->table->keys;
    effect_list effects = {.draft = draft,
                           .key = keys + (lines - draft->record.lists),
                           .script_keys = keys + (scripts - draft->record.lists),
                           .items = dcl_arena_raw(draft->arena, lines->count, sizeof(effect))};
    for (uint32_t e = 0, s = 0; e < lines->count || s < scripts->count;) {
        if (s == scripts->count ||
            (e < lines->count && lines->items[e].field < scripts->items[s].field))
            add_effect(&effects, &lines->items[e++]);
        else
            add_script(&effects, &scripts->items[s++]);
    }

    *scripts =
        (dcl_stored_list){dcl_arena_raw(draft->arena, effects.count, 2 * sizeof *lines->items), 0};
    for (lines->count = 0; lines->count < effects.count;) {
        effect *kept = &effects.items[lines->count];
        lines->items[lines->count++] = kept->value;
        for (size_t i = 0; i < DCL_COUNT(kept->scripts); i++) {
            kept->scripts[i].level = lines->count;
            if (kept->scripts[i].name.length > 0)
                scripts->items[scripts->count++] = kept->scripts[i];
        }
    }
}

void dcl_finish_spell(dcl_draft *draft)
{
    drop_unused_sizes(draft);
    number_effects(draft);
    dcl_stored_list *attributes = dcl_draft_list(draft, DCL_USE_SPELL_ATTRIBUTE);
    uint32_t kept = 0;
    DCL_EACH_VALUE (attribute, *attributes)
        if (attribute->name.length > 0)
            attributes->items[kept++] = *attribute;
    attributes->count = kept;
}

/* ---- Monsters ---- */

/* The old keys make every attack so far like the first, or give them all new dice. */
static void replay_attacks(const dcl_draft *draft)
{
    dcl_stored_list *lines = dcl_draft_list(draft, DCL_USE_ATTACK);
    const dcl_key *key = draft->database->table->keys + (lines - draft->record.lists);
    dcl_stored_value copied; /* the attacks so far are `copies` of this, and then `written` */
    dcl_value_read(draft->arena, key, DCL_TEXT(""), &copied);
    uint32_t copies = 0;
    dcl_stored_list written = {lines->items, 0};
    DCL_EACH_VALUE (line, *lines) {
        if (line->key == key) {
            written.items[written.count++] = *line;
            continue;
        }
        if (line->key->type == DCL_VALUE_DAMAGE) {
            copied.numbers = line->numbers;
            int32_t count = line->numbers[DCL_DICE_COUNT];
            copied.numbers[0] = line->numbers[DCL_DICE_SIDES];
            copied.numbers[1] = count;
            copied.words[0] = DCL_TEXT("attacks");
            copied.words[1] = DCL_TEXT("");
            copies += written.count;
        } else {
            copied = copies == 0 && written.count > 0 ? written.items[0] : copied;
            copies = (uint32_t)line->numbers[0];
        }
        copied.field = line->field;
        copies += copies == 0;
        written.count = 0;
    }
    *lines =
        (dcl_stored_list){dcl_arena_raw(draft->arena, copies + written.count, sizeof copied), 0};
    while (lines->count < copies)
        lines->items[lines->count++] = copied;
    DCL_EACH_VALUE (attack, written)
        lines->items[lines->count++] = *attack;
}

static void drop_empty_loot(dcl_stored_list *loot)
{
    uint32_t kept = 0;
    DCL_EACH_VALUE (item, *loot)
        if (item->numbers[0] > 0)
            loot->items[kept++] = *item;
    loot->count = kept;
}

/* Each such line gets the total so far, as the last of a name is the one that is kept. */
static void add_up_valuables(dcl_stored_list money)
{
    int64_t totals[2] = {0};
    DCL_EACH_VALUE (line, money) {
        if (!dcl_money_adds_up(line->name))
            continue;
        int64_t *total = &totals[line->name.bytes[0] == 'G'];
        *total += line->numbers[0] > 0 ? line->numbers[0] : 0;
        line->numbers[0] = (int32_t)(*total < INT32_MAX ? *total : INT32_MAX);
    }
}

dcl_text dcl_undead_guess(dcl_text name)
{
    static const char *const sorts[] = {"Skeleton", "Zombie",  "Ghoul",  "Shadow",
                                        "wight",    "Ghast",   "Wraith", "Mummy",
                                        "Spectre",  "Vampire", "Ghost",  "Lich"};
    for (size_t i = 0; i < DCL_COUNT(sorts); i++) {
        dcl_text sort = dcl_text_of(sorts[i]);
        for (size_t at = 0; at + sort.length <= name.length; at++)
            if (dcl_text_starts_any_case(dcl_text_from(name, at), sort))
                return sort;
    }
    return DCL_TEXT("");
}

/* The editor takes a blank `immunity` for a blank `form`. */
static void mistake_blank_immunity(const dcl_draft *draft)
{
    const dcl_field *form = dcl_stored_value_of(&draft->record, DCL_USE_FORM)->field;
    DCL_EACH_FIELD (field, draft->database, draft->written) {
        if (field->use != DCL_USE_IMMUNITY || field->length > 0 || (form && form > field))
            continue;
        dcl_stored_value *value = dcl_draft_own_value(draft, DCL_USE_FORM);
        dcl_value_read(draft->arena, value->key, dcl_text_of(value->key->blank), value);
        value->field = field;
    }
}

void dcl_finish_monster(dcl_draft *draft)
{
    replay_attacks(draft);
    drop_empty_loot(dcl_draft_list(draft, DCL_USE_LOOT));
    add_up_valuables(*dcl_draft_list(draft, DCL_USE_MONEY));
    fill_if_empty(draft, DCL_USE_UNDEAD, dcl_undead_guess(draft->record.name));
    mistake_blank_immunity(draft);
}
