/* The steps of a saved item, spell or monster that need more than their key's row says. */
#include "binary/record_reader.h"

#include "binary/loading.h"

static int32_t take_number(dcl_record_reader *r)
{
    return dcl_stream_signed(r->stream, 4);
}

/* An import makes it 0. The export gives it, so that it can be set again. */
static void take_dialog_number(dcl_record_reader *r, const char *what)
{
    int32_t number = take_number(r);
    if (number != 0)
        dcl_step_loss(r, dcl_arena_format(r->arena, "%s (%d)", what, (int)number));
}

static dcl_text take_text(dcl_record_reader *r)
{
    return dcl_without_star(dcl_step_string(r));
}

void dcl_step_word(dcl_record_reader *r)
{
    const char *const *words = r->key->info.words;
    uint32_t stored = dcl_stream_unsigned(r->stream, 4), place = 0;
    dcl_stored_value *value = dcl_step_add(r, 1);
    if (strcmp(words[0], "yes") == 0 || strcmp(words[0], "no") == 0) {
        value->numbers[0] = stored != 0;
        dcl_value_add_word(value, stored ? DCL_TEXT("yes") : DCL_TEXT("no"));
        return;
    }
    while (place < stored && words[place])
        place++;
    if (!words[place]) {
        dcl_step_loss(r, "a choice that has no word");
        value->undefined = 1;
        place = 0;
    } else if (r->step->text) {
        place = (uint32_t)(r->step->text[place] - '0');
    }
    value->numbers[0] = (int32_t)place;
    dcl_value_add_word(value, dcl_text_of(words[place]));
    if (r->key->use == DCL_USE_TARGETING)
        r->targeting = (int32_t)place;
}

/* With the fewest digits that give the same number again. */
static void add_decimal(dcl_record_reader *r, double number, bool is_float)
{
    dcl_stored_value *value = dcl_step_add(r, 2);
    if (!(number > -INT32_MAX && number < INT32_MAX)) {
        dcl_step_loss(r, "a number that is too large");
        value->undefined = 3;
        return;
    }
    int64_t millionths = 0;
    bool is_exact = false;
    for (int32_t unit = DCL_MILLION; unit > 0 && !is_exact; unit /= 10) {
        millionths = (int64_t)(number * DCL_MILLION / unit + (number < 0 ? -0.5 : 0.5)) * unit;
        double again = (double)millionths / DCL_MILLION;
        is_exact = is_float ? (float)again == (float)number : again == number;
    }
    value->numbers[0] = (int32_t)(millionths / DCL_MILLION);
    value->numbers[1] = (int32_t)(millionths % DCL_MILLION);
    if (is_exact)
        return;
    char *digits = dcl_arena_format(r->arena, "%.*f", is_float ? 12 : 18, number);
    digits[strspn(digits, "-" DCL_DIGITS)] = '.'; /* whatever the host's locale */
    value->words[1] = dcl_text_of(digits);
}

void dcl_step_double(dcl_record_reader *r)
{
    add_decimal(r, dcl_stream_double(r->stream), false);
}

void dcl_step_float(dcl_record_reader *r)
{
    uint32_t bits = dcl_stream_unsigned(r->stream, 4);
    float number = 0;
    memcpy(&number, &bits, sizeof number);
    add_decimal(r, number, true);
}

void dcl_step_picture(dcl_record_reader *r)
{
    static const uint8_t stored_order[] = {
        DCL_PICTURE_DELAY, DCL_PICTURE_FRAMES, DCL_PICTURE_WIDTH, DCL_PICTURE_HEIGHT,
        DCL_PICTURE_FLAGS, DCL_PICTURE_LOOPS,  DCL_PICTURE_STYLE, DCL_PICTURE_USES_ALPHA};
    take_number(r); /* its kind */
    dcl_stored_value *value = dcl_step_add(r, DCL_PICTURE_NUMBERS);
    dcl_value_add_word(value, take_text(r));
    if (value->name.length == 0) {
        dcl_stream_bytes(r->stream, sizeof stored_order * 4 + 2 + 4);
        return;
    }
    for (size_t i = 0; i < sizeof stored_order; i++)
        value->numbers[stored_order[i]] = take_number(r);
    value->numbers[DCL_PICTURE_UNSTORED] = 1;
    value->numbers[DCL_PICTURE_ALPHA] = (int32_t)dcl_stream_unsigned(r->stream, 2);
    take_dialog_number(r, "a picture's restart frame");
}

void dcl_step_spare_picture(dcl_record_reader *r)
{
    const char *loss = r->record.loss;
    dcl_step_picture(r);
    r->values.count--;
    r->record.loss = loss;
}

/* ---- Items ---- */

/* Six characters as a number in base 38. */
void dcl_step_location(dcl_record_reader *r)
{
    enum { LENGTH = 6, BASE = 38 };
    static const char digits[] = "? " DCL_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    uint32_t number = dcl_stream_unsigned(r->stream, 4);
    char *word = dcl_arena_raw(r->arena, LENGTH, 1);
    for (size_t i = LENGTH; i-- > 0; number /= BASE)
        word[i] = digits[number % BASE];
    if (number > 0)
        dcl_step_loss(r, "a `readied location` that has no name");
    dcl_step_add_word(r, dcl_readied_place_loaded(dcl_text_trim_end((dcl_text){word, LENGTH})));
}

void dcl_step_use_event(dcl_record_reader *r)
{
    take_dialog_number(r, "the event for using it");
}

void dcl_step_attack_message(dcl_record_reader *r)
{
    dcl_text message = dcl_step_string(r);
    if (!dcl_text_equal(message, DCL_TEXT("attacks")))
        dcl_step_loss(r, dcl_arena_format(r->arena, "its attack message (`%s`)",
                                          dcl_text_show(r->arena, dcl_without_star(message))));
}

typedef struct {
    dcl_text key;
    int32_t flags;
    dcl_text value;
} attribute;

static attribute take_attribute(dcl_record_reader *r)
{
    attribute taken = {.key = dcl_step_string(r)};
    taken.flags = (int32_t)dcl_stream_unsigned(r->stream, 1);
    taken.value = dcl_step_string(r);
    return taken;
}

void dcl_step_attributes(dcl_record_reader *r)
{
    bool is_of_item = r->kind == DCL_KIND_ITEM;
    for (uint32_t left = dcl_stream_unsigned(r->stream, 2); left > 0; left--) {
        attribute next = take_attribute(r);
        dcl_stored_value *value = dcl_step_add(r, is_of_item);
        dcl_value_add_word(value, next.key);
        value->words[1] = next.value;
        if (is_of_item) {
            value->word_count++;
            value->numbers[0] = next.flags;
        } else if (!dcl_text_equal(next.value, DCL_TEXT("1"))) {
            dcl_step_loss(r, "the value of an attribute");
        }
    }
}

/* ---- Spells ---- */

void dcl_step_target_slots(dcl_record_reader *r)
{
    for (size_t i = 0; i < 5; i++) {
        dcl_text dice = dcl_step_dice(r);
        if (i < DCL_COUNT(r->target_slots))
            r->target_slots[i] = dice;
    }
}

void dcl_step_target_size(dcl_record_reader *r)
{
    bool is_used = dcl_targeting_uses(r->targeting, r->key->use);
    dcl_step_add_word(r, is_used ? r->target_slots[r->step->number - 1] : DCL_TEXT(""));
}

static void keep_effect_script(dcl_record_reader *r, const dcl_key *key, uint32_t number)
{
    dcl_stored_value script = {.key = key, .name = take_text(r), .level = number, .word_count = 1};
    if (script.name.length > 0)
        DCL_PUSH(r->arena, r->effect_scripts, script);
}

static void read_effect(dcl_record_reader *r, uint32_t number)
{
    enum {
        PERCENT = 2,
        TARGET = 4,
        CASTER = 8,
        CUMULATIVE = 0x10,
        ABSOLUTE = 0x20,
        REMOVE = 0x400
    };
    const dcl_list_index *index = r->record.index;
    const dcl_key *activate = &index->table->keys[index->of_use[DCL_USE_EFFECT_SCRIPT]];
    dcl_stored_value *effect = dcl_step_add(r, 3);
    effect->word_count = 3;
    effect->words[0] = take_text(r);
    uint32_t flags = dcl_stream_unsigned(r->stream, 4);
    dcl_stream_bytes(r->stream, 8);
    keep_effect_script(r, activate, number);
    dcl_stream_bytes(r->stream, 8);
    dcl_stream_string(r->stream);
    keep_effect_script(r, activate + 1, number);
    dcl_stream_string(r->stream);
    effect->words[2] = take_text(r);
    dcl_stream_skip_strings(r->stream, 5);
    dcl_stream_bytes(r->stream, 8);
    effect->words[1] = dcl_step_dice(r);

    uint32_t units = flags & (PERCENT | ABSOLUTE | REMOVE);
    effect->numbers[DCL_UNIT] = units & PERCENT ? 1 : units & ABSOLUTE ? 2 : units ? 3 : 0;
    effect->numbers[DCL_IS_FOR_CASTER] = (flags & CASTER) != 0;
    effect->numbers[DCL_IS_CUMULATIVE] = (flags & CUMULATIVE) != 0;
    if (!(flags & TARGET))
        dcl_step_loss(r, "an effect that spares the target");
    if (units & (units - 1))
        dcl_step_loss(r, "an effect with two units");
}

void dcl_step_effects(dcl_record_reader *r)
{
    for (uint32_t i = 0, count = dcl_stream_count(r->stream); i < count; i++)
        read_effect(r, i + 1);
}

void dcl_step_effect_scripts(dcl_record_reader *r)
{
    for (uint32_t i = 0; i < r->effect_scripts.count; i++)
        *dcl_step_add(r, 0) = r->effect_scripts.items[i];
}

/* ---- Monsters ---- */

void dcl_step_attack(dcl_record_reader *r)
{
    dcl_stored_value *attack = dcl_step_add(r, 3);
    for (size_t i = 0; i < 3; i++)
        attack->numbers[i] = take_number(r);
    dcl_value_add_word(attack, take_text(r));
    dcl_value_add_word(attack, dcl_step_string(r));
    dcl_stream_bytes(r->stream, 8);
}

/* Loading makes a monster without a race human. */
void dcl_step_race(dcl_record_reader *r)
{
    dcl_text race = {0};
    for (uint32_t left = dcl_stream_unsigned(r->stream, 2); left > 0; left--) {
        attribute next = take_attribute(r);
        if (dcl_text_equal(next.key, DCL_TEXT("$SYS$Race")))
            race = next.value;
        else
            dcl_step_loss(r, "its attributes");
    }
    dcl_step_add_word(r, race.length > 0 ? race : dcl_text_of(r->key->absent));
}

void dcl_step_carried_item(dcl_record_reader *r)
{
    const uint32_t not_readied = 2036836250; /* NOTRDY */
    take_number(r);                          /* a serial number */
    dcl_stored_value *item = dcl_step_add(r, 1);
    dcl_value_add_word(item, dcl_step_string(r));
    bool is_readied = dcl_stream_unsigned(r->stream, 4) != not_readied;
    item->numbers[0] = take_number(r);
    bool is_identified = take_number(r) != 0;
    dcl_stream_bytes(r->stream, 4 + 1 + 4); /* charges, cursed, the price paid */
    if (r->kind == DCL_KIND_MONSTER && (is_readied || is_identified))
        dcl_step_loss(r, "an item that is readied or identified");
}

static void add_money(dcl_record_reader *r, const char *name, int32_t amount)
{
    if (amount == 0)
        return;
    dcl_stored_value *money = dcl_step_add(r, 1);
    dcl_value_add_word(money, dcl_text_of(name));
    money->numbers[0] = amount;
}

void dcl_step_money(dcl_record_reader *r)
{
    enum { STANDARD_COINS = 5, COINS = 10 };
    const char *const *name = dcl_standard_coins;
    for (size_t i = 0; i < STANDARD_COINS; i++)
        add_money(r, *name++, take_number(r));
    for (size_t i = STANDARD_COINS; i < COINS; i++)
        take_dialog_number(r, "money in the design's own coins");
    for (; *name; name++) { /* gems and jewelry are listed one by one */
        uint32_t count = dcl_stream_count(r->stream);
        for (uint32_t i = 0; i < count; i++)
            dcl_stream_bytes(r->stream, 8);
        add_money(r, *name, (int32_t)count);
    }
}
