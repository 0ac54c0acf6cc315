#include "binary/settle.h"

#include "binary/loading.h"
#include "binary/script_line.h"

typedef struct {
    dcl_arena *arena;
    dcl_kind kind;
    const dcl_document *items;
    dcl_stored_record *text, *saved;
} settler;

static dcl_stored_list *list_of(dcl_stored_record *record, dcl_key_use use)
{
    return &record->lists[record->index->of_use[use]];
}

/* An imported record shares its defaults with all the others. */
static void make_own(dcl_arena *arena, dcl_stored_value **value)
{
    dcl_stored_value shared = **value;
    *value = memcpy(dcl_arena_raw(arena, 1, sizeof shared), &shared, sizeof shared);
    if (shared.number_count > 0)
        memcpy(dcl_value_add_numbers(arena, *value, shared.number_count), shared.numbers,
               shared.number_count * sizeof *shared.numbers);
}

/* ---- Sounds and pictures ---- */

static dcl_text without_folder(dcl_text path)
{
    while (dcl_text_at(path, path.length - 1) == '\\')
        path.length--;
    size_t start = path.length;
    while (start > 0 && path.bytes[start - 1] != '\\')
        start--;
    return dcl_without_star(dcl_text_from(path, start));
}

/* What `DEFAULT` stands for, or NULL where config.txt decides. */
static const char *default_file(const settler *s, const dcl_key *key)
{
#define SPELL_ART(file) file ",210,2,48,48,0,5,6"
    static const char *const defaults[][2] = {{"launch sound", "Launch.wav"},
                                              {"hit sprite", "DEFAULT"},
                                              {"cast art", SPELL_ART("spl_DefSTH.png")},
                                              {"target hit art", SPELL_ART("spl_DefSTH.png")},
                                              {"missile art", SPELL_ART("spell_missile_MU.png")},
                                              {"target cover art", SPELL_ART("spl_DefSTC.png")},
                                              {"target linger art", SPELL_ART("spl_DefSTL.png")}};
    for (size_t i = 0; i < DCL_COUNT(defaults); i++)
        if (strcmp(key->info.name, defaults[i][0]) == 0)
            return defaults[i][1];
    if (key->type != DCL_VALUE_SPRITE)
        return NULL;
    static const char *const thrown[] = {"hand held or thrown", "thrown only", "SpellCaster",
                                         "Spell-like Ability", NULL};
    dcl_text type = dcl_stored_word(s->text, DCL_USE_WEAPON_TYPE);
    return dcl_text_among(type, thrown, false) ? "item_Dagger.png,0,2,48,48,0,1,6"
           : dcl_text_is_word(type, "sling")   ? "item_Stone.png,0,2,48,48,0,1,6"
           : dcl_text_is_word(type, "ammo")    ? "item_Arrow.png,0,8,48,48,1,1,6"
                                               : "none";
}

static void fill_in_default(const settler *s, dcl_stored_value *text, const dcl_stored_value *saved)
{
    const char *spelling = default_file(s, text->key);
    if (!spelling) {
        text->name = saved->name.length > 0 ? saved->name : text->name;
        return;
    }
    dcl_stored_value filled;
    dcl_value_read(s->arena, text->key, dcl_text_of(spelling), &filled);
    if (text->number_count > 0 && !dcl_text_is_word(filled.name, "DEFAULT"))
        memcpy(text->numbers, filled.numbers, DCL_PICTURE_UNSTORED * sizeof *text->numbers);
    text->name = filled.name;
}

/* The numbers that a picture's line does not set are left from an earlier line or monster. */
static uint64_t unset_numbers(const dcl_stored_value *picture)
{
    const uint64_t size =
        1 << DCL_PICTURE_FRAMES | 1 << DCL_PICTURE_WIDTH | 1 << DCL_PICTURE_HEIGHT;
    const uint64_t alphas = 1 << DCL_PICTURE_USES_ALPHA | 1 << DCL_PICTURE_ALPHA;
    dcl_text line = picture->field ? dcl_field_value(picture->field) : DCL_TEXT("");
    if (picture->key->use == DCL_USE_ICON &&
        (line.length == 0 || dcl_text_is_word(line, "DEFAULT")))
        return ~size;
    if (dcl_text_is_word(line, "DEFAULT") && strcmp(picture->key->info.name, "hit sprite") == 0)
        return UINT64_MAX;
    return dcl_split(picture->key, line).count < DCL_MOST_TERMS ? alphas : 0;
}

static void settle_file(const settler *s, dcl_stored_value *text, dcl_stored_value *saved)
{
    text->name = without_folder(text->name);
    saved->name = without_folder(saved->name);
    if (dcl_value_equal(text, saved))
        return;
    if (text->number_count > 0 && !s->text->is_saved)
        text->undefined = unset_numbers(text);
    if (dcl_text_is_word(text->name, "DEFAULT"))
        fill_in_default(s, text, saved);
    else if (s->kind == DCL_KIND_SPELL && text->number_count > 0 &&
             dcl_text_equal(text->name, DCL_TEXT("NA")))
        text->name.length = 0;
    if (text->number_count > 0 && text->name.length == 0)
        text->undefined = UINT64_MAX;
}

/* ---- Other single values ---- */

static void settle_decimal(dcl_stored_value *text, const dcl_stored_value *saved)
{
    double a = text->numbers[0] + (double)text->numbers[1] / DCL_MILLION;
    double b = saved->numbers[0] + (double)saved->numbers[1] / DCL_MILLION;
    bool is_float = text->key->use == DCL_USE_MONSTER_HIT_DICE;
    double gap = (is_float ? (double)(float)a - (float)b : a - b) * DCL_MILLION;
    if (gap > -1.5 && gap < 1.5)
        text->numbers = saved->numbers;
}

static void settle_script(dcl_arena *arena, dcl_stored_value *text, dcl_stored_value *saved)
{
    bool is_same = dcl_script_matches(arena, dcl_without_star(text->name), saved->name);
    saved->name = is_same ? text->name : dcl_script_on_one_line(arena, saved->name).text;
}

static void settle_value(const settler *s, dcl_stored_value *text, dcl_stored_value *saved)
{
    const dcl_key *key = text->key;
    if (key->flags & DCL_KEY_FILE)
        settle_file(s, text, saved);
    else if (key->type == DCL_VALUE_DECIMAL)
        settle_decimal(text, saved);
    else if (key->type == DCL_VALUE_SCRIPT)
        settle_script(s->arena, text, saved);
    else if (key->type == DCL_VALUE_DICE || (key->type == DCL_VALUE_TEXT && !key->shape))
        text->name = dcl_without_star(text->name);
    else if (key->use == DCL_USE_SLOT)
        text->name = dcl_readied_place_loaded(text->name);
    else if (key->type == DCL_VALUE_RAW && key->absent && text->name.length == 0)
        text->name = dcl_text_of(key->absent);
}

/* ---- Items ---- */

static void load_ammo_type(dcl_stored_record *item)
{
    dcl_stored_value *ammo = list_of(item, DCL_USE_AMMO_TYPE)->items;
    if (ammo->name.length == 0 || dcl_text_is_word(ammo->name, "None"))
        ammo->name = dcl_usual_ammo_type(item);
}

static void load_attributes(const settler *s, dcl_stored_list *list)
{
    dcl_table places = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        dcl_stored_value next = list->items[i];
        next.name = dcl_name_decayed(s->arena, next.name);
        if (s->kind == DCL_KIND_ITEM && dcl_text_equal(next.name, DCL_TEXT("MissArt")))
            continue;
        uint32_t place = dcl_table_add(s->arena, &places, next.name, kept);
        list->items[place == DCL_NONE ? kept++ : place] = next;
    }
    list->count = kept;
}

static dcl_table names_in(dcl_arena *arena, dcl_stored_list list)
{
    dcl_table names = {0};
    DCL_EACH_VALUE (value, list)
        dcl_table_add(arena, &names, value->name, (uint32_t)(value - list.items));
    return names;
}

/* Only a dialog can give one a comma. */
static void settle_item_attributes(const settler *s, dcl_stored_list *text, dcl_stored_list *saved)
{
    load_attributes(s, text);
    load_attributes(s, saved);
    dcl_table written = names_in(s->arena, *text);
    uint32_t kept = 0;
    DCL_EACH_VALUE (value, *saved)
        if (s->text->is_saved || dcl_table_has(&written, value->name) ||
            !(dcl_text_has(value->words[0], ',') || dcl_text_has(value->words[1], ',')))
            saved->items[kept++] = *value;
    saved->count = kept;
}

/* ---- Spells ---- */

/* The editor's export writes `key,value`. */
static void settle_spell_attributes(const settler *s, dcl_stored_list *text, dcl_stored_list *saved)
{
    load_attributes(s, saved);
    dcl_table keys = names_in(s->arena, *saved);
    for (uint32_t i = 0; i < saved->count; i++) {
        dcl_stored_value both = saved->items[i];
        both.word_count = 2;
        dcl_table_add(s->arena, &keys,
                      dcl_name_decayed(s->arena, dcl_value_spelling(s->arena, &both)), i);
    }
    for (uint32_t i = 0; i < text->count; i++) {
        uint32_t place = dcl_table_get(&keys, dcl_name_decayed(s->arena, text->items[i].name));
        if (place != DCL_NONE)
            text->items[i].name = saved->items[place].name;
    }
    load_attributes(s, text);
}

/* Loading drops a repeat. Whether an effect is cumulative is for the dialog to say. */
static void load_effects(const settler *s, dcl_stored_record *spell)
{
    dcl_stored_list *effects = list_of(spell, DCL_USE_EFFECT);
    dcl_stored_list *scripts = list_of(spell, DCL_USE_EFFECT_SCRIPT), rest = *scripts;
    const dcl_key *activate = dcl_key_of_use(DCL_KIND_SPELL, DCL_USE_EFFECT_SCRIPT);
    dcl_table earlier = {0};
    scripts->count = 0;
    for (uint32_t i = 0; i < effects->count; i++) {
        dcl_stored_value effect = effects->items[i];
        dcl_stored_list own = dcl_take_scripts(&rest, i + 1);
        dcl_text texts[2] = {DCL_TEXT(""), DCL_TEXT("")};
        DCL_EACH_VALUE (script, own)
            texts[script->key - activate] = dcl_without_star(script->name);
        for (size_t word = 0; word < effect.word_count; word++)
            effect.words[word] = dcl_without_star(effect.words[word]);
        dcl_text identity = dcl_effect_identity(s->arena, &effect, texts);
        if (dcl_table_add(s->arena, &earlier, identity, 0) != DCL_NONE)
            continue;
        effect.undefined = s->text->is_saved ? 0 : 1 << DCL_IS_CUMULATIVE;
        effects->items[earlier.count - 1] = effect;
        for (uint32_t k = 0; k < own.count; k++) {
            own.items[k].level = earlier.count;
            if (texts[own.items[k].key - activate].length > 0)
                scripts->items[scripts->count++] = own.items[k];
        }
    }
    effects->count = earlier.count;
}

static void settle_effects(const settler *s)
{
    load_effects(s, s->text);
    load_effects(s, s->saved);
    dcl_stored_list text = dcl_stored_values(s->text, DCL_USE_EFFECT_SCRIPT);
    dcl_stored_list saved = dcl_stored_values(s->saved, DCL_USE_EFFECT_SCRIPT);
    dcl_stored_value none = {.name = DCL_TEXT("")};
    for (uint32_t i = 0; i < saved.count; i++)
        settle_script(s->arena, i < text.count ? &text.items[i] : &none, &saved.items[i]);
}

/* ---- Monsters ---- */

static void load_attacks(const settler *s, dcl_stored_record *monster)
{
    dcl_stored_list *attacks = list_of(monster, DCL_USE_ATTACK);
    if (attacks->count == 0) {
        *attacks = (dcl_stored_list){DCL_NEW(s->arena, dcl_stored_value, 1), 1};
        dcl_value_read(s->arena, dcl_key_of_use(DCL_KIND_MONSTER, DCL_USE_ATTACK),
                       DCL_TEXT("6,1,0,attacks"), attacks->items);
    }
    for (uint32_t i = 0; i < attacks->count; i++)
        attacks->items[i].name = dcl_without_star(attacks->items[i].name);
}

static void load_loot(const settler *s, const dcl_table *known, dcl_stored_list *loot)
{
    uint32_t kept = 0;
    DCL_EACH_VALUE (item, *loot) {
        if (!dcl_table_has(known, item->name) || item->numbers[0] < 1)
            continue;
        if (s->items && !dcl_table_has(&s->items->contents->bundles, item->name))
            item->numbers[0] = 1;
        loot->items[kept++] = *item;
    }
    loot->count = kept;
}

/* Without items.dat, any item may have been unknown, or no bundle. */
static void settle_loot(const settler *s, dcl_stored_list *text, dcl_stored_list *saved)
{
    dcl_table known = s->items ? s->items->saved.table : names_in(s->arena, *saved);
    load_loot(s, &known, text);
    load_loot(s, &known, saved);
    for (uint32_t i = 0; !s->items && i < text->count && i < saved->count; i++)
        text->items[i].undefined = saved->items[i].numbers[0] == 1;
}

static void drop_coins(dcl_stored_list *money, bool drops_all)
{
    uint32_t kept = 0;
    DCL_EACH_VALUE (sum, *money)
        if (sum->numbers[0] > 0 && (!drops_all || dcl_money_adds_up(sum->name)))
            money->items[kept++] = *sum;
    money->count = kept;
}

/* Only game.dat knows which of the ten is a coin that the design has named. */
static void settle_money(dcl_stored_list *text, dcl_stored_list *saved)
{
    bool has_own_coin = false;
    DCL_EACH_VALUE (sum, *text)
        has_own_coin |= !dcl_text_among(sum->name, dcl_standard_coins, false);
    drop_coins(text, has_own_coin);
    drop_coins(saved, has_own_coin);
}

static void settle_monster(const settler *s)
{
    load_attacks(s, s->text);
    load_attacks(s, s->saved);
    settle_loot(s, list_of(s->text, DCL_USE_LOOT), list_of(s->saved, DCL_USE_LOOT));
    settle_money(list_of(s->text, DCL_USE_MONEY), list_of(s->saved, DCL_USE_MONEY));
    dcl_stored_value *undead = list_of(s->text, DCL_USE_UNDEAD)->items;
    bool is_guessed = !s->text->is_saved && (!undead->field || undead->field->length == 0);
    if (is_guessed && dcl_stored_word(s->saved, DCL_USE_UNDEAD).length == 0)
        undead->name.length = 0;
}

void dcl_settle_world(dcl_arena *arena, dcl_kind kind, const dcl_document *items,
                      dcl_stored_record *in_text, dcl_stored_record *in_saved)
{
    settler s = {arena, kind, items, in_text, in_saved};
    const dcl_key_table *table = in_text->index->table;
    for (size_t row = 0; row < table->count; row++) {
        const dcl_key *key = &table->keys[row];
        dcl_stored_list *text = &in_text->lists[row], *saved = &in_saved->lists[row];
        if (key->type == DCL_VALUE_ATTRIBUTE) {
            settle_item_attributes(&s, text, saved);
        } else if (key->use == DCL_USE_SPELL_ATTRIBUTE) {
            settle_spell_attributes(&s, text, saved);
        } else if (dcl_key_has_one_value(key) && text->count > 0) {
            make_own(arena, &text->items);
            settle_value(&s, text->items, saved->items);
        }
    }
    if (kind == DCL_KIND_ITEM) {
        load_ammo_type(in_text);
        load_ammo_type(in_saved);
    } else if (kind == DCL_KIND_SPELL) {
        settle_effects(&s);
    } else {
        settle_monster(&s);
    }
}
