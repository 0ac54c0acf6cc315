/* The values of an item, a spell or a monster as lines. */
#include "binary/record_writer.h"

#include "binary/script_line.h"
#include "model/dice.h"

typedef dcl_record_writer writer;

/* A message is worth more with a character changed than left out. */
static dcl_text message_without(writer *w, dcl_text message, const char *bytes)
{
    dcl_text changed = message;
    for (; *bytes; bytes++)
        changed = dcl_text_replace(w->scratch, changed, *bytes, DCL_TEXT(" "));
    if (changed.bytes != message.bytes)
        dcl_write_loss(w, "a line break or a comma in a message");
    return changed;
}

/* A comma protects a blank at the end of the last term. */
static dcl_text closed(const writer *w, dcl_text terms)
{
    return dcl_text_trim_end(terms).length < terms.length
               ? dcl_text_concat(w->scratch, terms, DCL_TEXT(","))
               : terms;
}

static bool reads_back(const writer *w, const dcl_stored_value *value, dcl_text spelling)
{
    dcl_stored_value read;
    dcl_value_read(w->scratch, value->key, spelling, &read);
    return dcl_value_equal(value, &read);
}

static bool put_checked(writer *w, const dcl_stored_value *value, dcl_text spelling)
{
    return reads_back(w, value, spelling) && dcl_write_pair(w, value->key, 0, spelling);
}

static bool put_script(writer *w, const dcl_key *key, uint32_t number, dcl_text script)
{
    dcl_script_line line = dcl_script_on_one_line(w->scratch, script);
    if (!line.is_exact)
        dcl_write_loss(w, "the layout and comments of a script");
    return line.text.length == 0 || dcl_write_pair(w, key, number, line.text);
}

/* ---- Effects ---- */

/* Only these keys give an effect that is not cumulative. */
static const dcl_key *old_key_for(const dcl_stored_value *effect, const dcl_key_table *table)
{
    if (!dcl_value_is_zero_from(effect, 0) || effect->words[2].length > 0)
        return NULL;
    for (const dcl_key *key = table->keys; key < table->keys + table->count; key++)
        if (key->attribute && dcl_text_equal(dcl_text_of(key->attribute), effect->name))
            return key;
    return NULL;
}

static bool fits_in_effect(dcl_text script)
{
    return !dcl_is_blank(dcl_text_at(script, 0)) && !dcl_text_has(script, ',') &&
           !dcl_text_has(script, '\r') && !dcl_text_has(script, '\n');
}

/* `inner` are the two scripts that go on its own line. */
static bool put_effect_line(writer *w, dcl_stored_value effect, uint32_t number,
                            const dcl_text *inner)
{
    const dcl_key *old = old_key_for(&effect, w->record.index->table);
    if (old && inner[0].length + inner[1].length == 0)
        return dcl_write_pair(w, old, 0, effect.words[1]);
    if (!effect.numbers[DCL_IS_CUMULATIVE])
        dcl_write_loss(w, "an effect that is not cumulative");
    effect.numbers[DCL_IS_CUMULATIVE] = true;

    dcl_stored_value opening = effect;
    opening.words[2].length = 0;
    opening.name = effect.name.length > 0 ? effect.name : DCL_TEXT(" ");
    dcl_text line = dcl_value_spelling(w->scratch, &opening);
    dcl_text scripts[] = {inner[0], inner[1], effect.words[2]};
    size_t count = scripts[2].length ? 3 : scripts[1].length ? 2 : scripts[0].length > 0;
    for (size_t i = 0; i < count; i++)
        line = dcl_text_concat(w->scratch, dcl_text_concat(w->scratch, line, DCL_TEXT(",")),
                               scripts[i]);
    line = closed(w, line);
    return reads_back(w, &effect, line) && dcl_write_pair(w, effect.key, number, line);
}

/*
 * An import drops an effect that is like an earlier one as that stands at the time. So each
 * effect's scripts follow it at once, or go on its own line if it is a repeat without them.
 */
static bool put_effect(writer *w, dcl_stored_value effect, dcl_stored_list scripts,
                       dcl_table *earlier)
{
    const dcl_key *activate = dcl_key_of_use(DCL_KIND_SPELL, DCL_USE_EFFECT_SCRIPT);
    dcl_text whole[2] = {DCL_TEXT(""), DCL_TEXT("")}, inner[2] = {whole[0], whole[1]};
    effect.words[1] = effect.words[1].length > 0 ? effect.words[1] : DCL_TEXT("0");
    dcl_stored_value as_imported = effect;
    int32_t numbers[] = {effect.numbers[DCL_UNIT], effect.numbers[DCL_IS_FOR_CASTER],
                         !old_key_for(&effect, w->record.index->table)};
    as_imported.numbers = numbers;
    bool is_repeat = dcl_table_has(earlier, dcl_effect_identity(w->scratch, &as_imported, inner));
    DCL_EACH_VALUE (script, scripts) {
        dcl_script_line line = dcl_script_on_one_line(w->scratch, script->name);
        bool is_inner = fits_in_effect(script->name) && (is_repeat || !line.is_exact);
        whole[script->key - activate] = is_inner ? script->name : line.text;
        if (is_inner) {
            inner[script->key - activate] = script->name;
            numbers[DCL_IS_CUMULATIVE] = true;
        }
    }

    uint32_t number = earlier->count + 1;
    dcl_text identity = dcl_effect_identity(w->scratch, &as_imported, whole);
    if (dcl_table_has(earlier, identity) ||
        dcl_table_has(earlier, dcl_effect_identity(w->scratch, &as_imported, inner)) ||
        !dcl_dice_read(w->scratch, effect.words[1]).is_valid ||
        !put_effect_line(w, effect, number, inner))
        return false;
    dcl_table_add(w->scratch, earlier, identity, 0);
    bool is_whole = true;
    DCL_EACH_VALUE (script, scripts)
        if (inner[script->key - activate].length == 0)
            is_whole &= put_script(w, script->key, number, script->name);
    return is_whole;
}

static bool put_effects(writer *w)
{
    dcl_stored_list scripts = dcl_stored_values(&w->record, DCL_USE_EFFECT_SCRIPT);
    dcl_table earlier = {0};
    bool is_whole = true;
    for (uint32_t i = 0; i < w->list.count; i++)
        is_whole &= put_effect(w, w->list.items[i], dcl_take_scripts(&scripts, i + 1), &earlier);
    return is_whole;
}

/* ---- The rest ---- */

/* A size that the spell uses must have a line, or an earlier spell would decide it. */
static bool put_dice(writer *w, const dcl_stored_value *value)
{
    dcl_key_use use = value->key->use;
    if (value->name.length > 0)
        return put_checked(w, value, value->name);
    if (use < DCL_USE_TARGET_QUANTITY || use > DCL_USE_TARGET_RANGE ||
        !dcl_targeting_uses(dcl_stored_number(&w->record, DCL_USE_TARGETING), use))
        return true;
    return dcl_write_pair(w, value->key, 0,
                          use == DCL_USE_TARGET_RANGE ? DCL_TEXT("none") : DCL_TEXT("0"));
}

static bool put_string(writer *w, const dcl_stored_value *value)
{
    const dcl_key *key = value->key;
    dcl_text string = value->name;
    if (key->use == DCL_USE_UNDEAD && string.length == 0 &&
        dcl_undead_guess(w->record.name).length > 0)
        dcl_write_loss(w, "that it is not undead, in spite of its name");
    if (key->use == DCL_USE_READIED_BY && dcl_means_every_baseclass(string))
        return false;
    if (string.length == 0 && !key->absent && !(key->flags & (DCL_KEY_REQUIRED | DCL_KEY_REPEATS)))
        return true;
    if (key->type == DCL_VALUE_RAW)
        return put_checked(w, value, string);
    if (key->use == DCL_USE_SPELL_ATTRIBUTE && string.length == 0)
        return false;
    return dcl_write_pair(w, key, 0, key->shape ? string : message_without(w, string, "\r\n"));
}

static bool put_attack(writer *w, dcl_stored_value attack)
{
    attack.name = message_without(w, attack.name, ",\r\n");
    return put_checked(w, &attack, closed(w, dcl_value_spelling(w->scratch, &attack)));
}

static bool put_loot(writer *w, const dcl_stored_value *item)
{
    return item->numbers[0] > 0 && item->name.length > 0 &&
           put_checked(w, item, dcl_value_spelling(w->scratch, item));
}

static bool is_in_range(const dcl_stored_value *value)
{
    const int32_t *numbers = value->numbers;
    if (value->key->type == DCL_VALUE_DAMAGE)
        return (uint32_t)numbers[DCL_DICE_COUNT] <= UINT8_MAX &&
               (uint32_t)numbers[DCL_DICE_SIDES] <= UINT8_MAX &&
               numbers[DCL_DICE_BONUS] > INT32_MIN;
    return value->key->type != DCL_VALUE_INTEGER ||
           (numbers[0] >= value->key->min && numbers[0] <= value->key->max);
}

bool dcl_write_world_value(writer *w, const dcl_stored_value *value)
{
    const dcl_key *key = value->key;
    switch (key->type) {
    case DCL_VALUE_SCRIPT:
        return key->use == DCL_USE_EFFECT_SCRIPT || put_script(w, key, 0, value->name);
    case DCL_VALUE_EFFECT:
        return value != w->list.items || put_effects(w);
    case DCL_VALUE_DICE:
        return put_dice(w, value);
    case DCL_VALUE_ATTACK:
        return put_attack(w, *value);
    case DCL_VALUE_LOOT:
        return put_loot(w, value);
    case DCL_VALUE_TEXT:
    case DCL_VALUE_RAW:
        if (!(key->flags & DCL_KEY_FILE))
            return put_string(w, value);
        break;
    default:
        break;
    }
    dcl_text spelling = key->type == DCL_VALUE_DECIMAL && value->words[1].length > 0
                            ? value->words[1]
                            : dcl_value_spelling(w->scratch, value);
    if (dcl_key_is_strict(key))
        return is_in_range(value) && dcl_write_pair(w, key, 0, spelling);
    bool is_sound = key->type == DCL_VALUE_RAW && !key->shape;
    return put_checked(w, value,
                       is_sound ? dcl_text_replace(w->scratch, spelling, '\\', DCL_TEXT("/"))
                                : spelling);
}
