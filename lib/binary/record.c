/* Follows record_layouts.def, and reads the keys that are stored as their rows say. */
#include "binary/record_reader.h"

void dcl_record_add_loss(dcl_arena *arena, dcl_stored_record *record, const char *what)
{
    if (!record->loss)
        record->loss = what;
    else if (!strstr(record->loss, what))
        record->loss = dcl_arena_format(arena, "%s and %s", record->loss, what);
}

static void require_room_as_text(const dcl_record_reader *r)
{
    if (r->text_size > DCL_MAX_FILE_SIZE)
        dcl_fail(dcl_arena_heap(r->arena), DCL_OVER_LIMIT,
                 "as text it could pass the file size limit of %d MiB", DCL_MAX_FILE_SIZE >> 20);
}

dcl_stored_value *dcl_step_add(dcl_record_reader *r, size_t number_count)
{
    r->text_size += DCL_KEY_TEXT + number_count * DCL_NUMBER_TEXT;
    require_room_as_text(r);
    DCL_PUSH(r->arena, r->values, (dcl_stored_value){.key = r->key, .name = DCL_TEXT("")});
    dcl_stored_value *value = &r->values.items[r->values.count - 1];
    if (number_count > 0)
        dcl_value_add_numbers(r->arena, value, number_count);
    return value;
}

void dcl_step_add_word(dcl_record_reader *r, dcl_text word)
{
    dcl_value_add_word(dcl_step_add(r, 0), word);
}

dcl_text dcl_step_dice(dcl_record_reader *r)
{
    dcl_stream_expect(r->stream, "DP2");
    dcl_text expression = dcl_step_string(r);
    dcl_stream_string(r->stream); /* the compiled form */
    return dcl_without_star(dcl_text_squeeze(r->arena, expression));
}

/* The words of its shape, then its numbers, each as wide as its limits need. */
static int32_t *read_terms(dcl_record_reader *r, size_t count, size_t size)
{
    dcl_stored_value *value = dcl_step_add(r, count);
    for (const char *term = r->key->shape; term && *term && *term != '0'; term++)
        dcl_value_add_word(value,
                           *term == '%' ? dcl_stream_bytes(r->stream, 1) : dcl_step_string(r));
    for (size_t i = 0; i < count; i++)
        value->numbers[i] = dcl_stream_signed(r->stream, size);
    return value->numbers;
}

static void read_damage(dcl_record_reader *r)
{
    int32_t *numbers = read_terms(r, 3, 4), sides = numbers[0];
    numbers[DCL_DICE_COUNT] = numbers[1];
    numbers[DCL_DICE_SIDES] = sides;
}

static void read_flags(dcl_record_reader *r)
{
    size_t count = 0; /* the last word is `none` */
    while (r->key->info.words[count + 1])
        count++;
    uint32_t bits = dcl_stream_unsigned(r->stream, 4);
    dcl_step_add(r, 1)->numbers[0] = (int32_t)(bits & ~(UINT32_MAX << count));
    if (bits >> count)
        dcl_step_loss(r, "a flag that has no word");
}

static void read_string(dcl_record_reader *r)
{
    const dcl_key *key = r->key;
    dcl_text string = dcl_step_string(r);
    /* Only a name can be a star. */
    bool is_literal = key->type == DCL_VALUE_RAW ? !(key->flags & DCL_KEY_FILE) : !!key->shape;
    dcl_step_add_word(r, is_literal ? string : dcl_without_star(string));
    if (key->type == DCL_VALUE_SCRIPT)
        dcl_stream_string(r->stream); /* the compiled form */
}

static void read_value(dcl_record_reader *r)
{
    const dcl_key *key = r->key;
    switch (key->type) {
    case DCL_VALUE_SCRIPT:
    case DCL_VALUE_TEXT:
    case DCL_VALUE_RAW:
        read_string(r);
        break;
    case DCL_VALUE_DICE:
        dcl_step_add_word(r, dcl_step_dice(r));
        break;
    case DCL_VALUE_INTEGER:
        read_terms(r, 1, 4);
        break;
    case DCL_VALUE_BOOLEAN:
        dcl_step_add(r, 1)->numbers[0] = dcl_stream_signed(r->stream, 4) != 0;
        break;
    case DCL_VALUE_WORD:
        dcl_step_word(r);
        break;
    case DCL_VALUE_ALIGNMENT:
        dcl_step_add(r, 1)->numbers[0] = dcl_stream_signed(r->stream, 2) & DCL_ANY_ALIGNMENT;
        break;
    case DCL_VALUE_FLAGS:
        read_flags(r);
        break;
    case DCL_VALUE_DAMAGE:
        read_damage(r);
        break;
    case DCL_VALUE_REQUIREMENT:
        dcl_stream_expect(r->stream, "ABL1");
        read_terms(r, 4, 2);
        break;
    case DCL_VALUE_SPRITE:
        dcl_step_picture(r);
        break;
    case DCL_VALUE_EQUIPMENT:
    case DCL_VALUE_LOOT:
        dcl_step_carried_item(r);
        break;
    case DCL_VALUE_ATTACK:
        dcl_step_attack(r);
        break;
    default:
        read_terms(r, key->slots, key->max == INT8_MAX ? 1 : key->max == INT16_MAX ? 2 : 4);
    }
}

static void read_key(dcl_record_reader *r)
{
    for (uint32_t left = dcl_key_has_one_value(r->key) ? 1 : dcl_stream_count(r->stream); left > 0;
         left--)
        read_value(r);
}

static void read_tag(dcl_record_reader *r)
{
    dcl_stream_expect(r->stream, r->step->text);
}

static void skip_bytes(dcl_record_reader *r)
{
    dcl_stream_bytes(r->stream, r->step->number);
}

static void read_name(dcl_record_reader *r)
{
    dcl_text name = dcl_step_string(r);
    r->record.name = r->kind == DCL_KIND_SPECIAL_ABILITY ? name : dcl_without_star(name);
}

/* The step for the lowest bit reads the number that they share. */
static void read_bit(dcl_record_reader *r)
{
    if (r->step->number == 1)
        r->bits = dcl_stream_unsigned(r->stream, 4);
    bool is_set = r->bits & r->step->number;
    dcl_stored_value *value = dcl_step_add(r, 1);
    value->numbers[0] = is_set;
    if (r->key->type == DCL_VALUE_WORD)
        dcl_value_add_word(value, is_set ? DCL_TEXT("yes") : DCL_TEXT("no"));
}

#include "binary/record_layouts.def"

dcl_record_layout dcl_record_layout_of(dcl_kind kind)
{
    dcl_record_layout layout = {.kind = kind, .index = dcl_list_index_of(kind)};
    for (const dcl_record_step *next = layouts[kind]; next->read; next++)
        layout.rows[layout.step_count++] =
            next->key ? dcl_key_find(layout.index.table, dcl_text_of(next->key), 0) : DCL_NO_KEY;
    return layout;
}

dcl_stored_record dcl_record_read(dcl_arena *arena, dcl_stream *stream,
                                  const dcl_record_layout *layout, size_t *text_size)
{
    const dcl_key_table *table = layout->index.table;
    dcl_stored_list *lists = DCL_NEW(arena, dcl_stored_list, table->count);
    dcl_record_reader r = {.arena = arena,
                           .stream = stream,
                           .kind = layout->kind,
                           .record = {.index = &layout->index, .lists = lists},
                           .text_size = *text_size + DCL_RECORD_TEXT};
    DCL_RESERVE(arena, r.values, layout->step_count);
    for (size_t i = 0; i < layout->step_count; i++) {
        uint8_t row = layout->rows[i];
        uint32_t first = r.values.count;
        r.key = row == DCL_NO_KEY ? NULL : &table->keys[row];
        r.step = &layouts[r.kind][i];
        r.step->read(&r);
        if (r.key)
            lists[row].count = r.values.count - first;
    }
    require_room_as_text(&r);
    /* The values have stopped moving. */
    for (uint32_t i = 0, first = 0; first < r.values.count; i++) {
        if (layout->rows[i] != DCL_NO_KEY) {
            lists[layout->rows[i]].items = r.values.items + first;
            first += lists[layout->rows[i]].count;
        }
    }
    *text_size = r.text_size;
    return r.record;
}
