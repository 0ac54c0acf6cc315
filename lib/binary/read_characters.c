#include "binary/read_characters.h"

#include "model/school.h"

typedef struct {
    dcl_arena *arena;
    dcl_stream *stream;
    dcl_kind kind;
    const char *tag;    /* of the step being read */
    const dcl_key *key; /* likewise */
    DCL_VECTOR(dcl_stored_value) values;
    dcl_stored_record record;
    size_t text_size;
} reader;

/* The most that text needs for a record's own lines, a line's key, a byte and a number. */
enum { RECORD_TEXT = 512, KEY_TEXT = 40, BYTE_TEXT = 3, NUMBER_TEXT = sizeof "-2147483648" };

static void count_text(reader *r, size_t size)
{
    r->text_size += size;
    if (r->text_size > DCL_MAX_FILE_SIZE)
        dcl_fail(dcl_arena_heap(r->arena), DCL_OVER_LIMIT,
                 "as text it could pass the file size limit of %d MiB", DCL_MAX_FILE_SIZE >> 20);
}

static dcl_text counted(reader *r, dcl_text string)
{
    count_text(r, string.length * BYTE_TEXT);
    return string;
}

static dcl_text take_string(reader *r)
{
    return counted(r, dcl_stream_string(r->stream));
}

/* The place of the value, until the next is added. */
static dcl_stored_value *add(reader *r, size_t number_count)
{
    count_text(r, KEY_TEXT + number_count * NUMBER_TEXT);
    DCL_PUSH(r->arena, r->values, (dcl_stored_value){.key = r->key, .name = DCL_TEXT("")});
    dcl_stored_value *value = &r->values.items[r->values.count - 1];
    if (number_count > 0)
        dcl_value_add_numbers(r->arena, value, number_count);
    return value;
}

/* ---- Keys that are stored as their rows say ---- */

static void add_word(reader *r, dcl_text word)
{
    dcl_value_add_word(add(r, 0), word);
}

/* The words of its shape, then its numbers, each as wide as its limits need. */
static void read_terms(reader *r, size_t count, size_t size)
{
    dcl_stored_value *value = add(r, count);
    for (const char *term = r->key->shape; term && *term && *term != '0'; term++)
        dcl_value_add_word(value, *term == '%' ? dcl_stream_bytes(r->stream, 1) : take_string(r));
    for (size_t i = 0; i < count; i++)
        value->numbers[i] = dcl_stream_signed(r->stream, size);
}

static void read_equipment(reader *r)
{
    dcl_stream_item item = dcl_stream_carried_item(r->stream);
    dcl_stored_value *value = add(r, 1);
    dcl_value_add_word(value, counted(r, item.name));
    value->numbers[0] = item.quantity;
}

static void read_value(reader *r)
{
    const dcl_key *key = r->key;
    switch (key->type) {
    case DCL_VALUE_TEXT: /* only a name can be a star */
        add_word(r, key->shape ? take_string(r) : dcl_without_star(take_string(r)));
        break;
    case DCL_VALUE_RAW:
        add_word(r, take_string(r));
        break;
    case DCL_VALUE_DICE:
        add_word(r, dcl_without_star(
                        dcl_text_squeeze(r->arena, counted(r, dcl_stream_dice(r->stream)))));
        break;
    case DCL_VALUE_INTEGER:
        read_terms(r, 1, 4);
        break;
    case DCL_VALUE_BOOLEAN:
        add(r, 1)->numbers[0] = dcl_stream_signed(r->stream, 4) != 0;
        break;
    case DCL_VALUE_ALIGNMENT:
        add(r, 1)->numbers[0] = dcl_stream_signed(r->stream, 2) & DCL_ANY_ALIGNMENT;
        break;
    case DCL_VALUE_REQUIREMENT:
        dcl_stream_expect(r->stream, "ABL1");
        read_terms(r, 4, 2);
        break;
    case DCL_VALUE_EQUIPMENT:
        read_equipment(r);
        break;
    default:
        read_terms(r, key->slots, key->max == INT8_MAX ? 1 : key->max == INT16_MAX ? 2 : 4);
    }
}

static void read_key(reader *r)
{
    for (uint32_t left = dcl_key_has_one_value(r->key) ? 1 : dcl_stream_count(r->stream); left > 0;
         left--)
        read_value(r);
}

/* ---- The rest ---- */

static void read_tag(reader *r)
{
    dcl_stream_expect(r->stream, r->tag);
}

static void skip_obsolete_key(reader *r)
{
    dcl_stream_bytes(r->stream, 4);
}

static void skip_readied_items(reader *r)
{
    dcl_stream_bytes(r->stream, DCL_READIED_ITEMS_SIZE);
}

static void read_name(reader *r)
{
    dcl_text name = take_string(r);
    r->record.name = r->kind == DCL_KIND_SPECIAL_ABILITY ? name : dcl_without_star(name);
}

/* An import stores only empty ones, and only in a race. */
static void read_skill_scripts(reader *r)
{
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        for (size_t i = 0; i < 3; i++)
            if (dcl_without_star(take_string(r)).length > 0 || r->kind != DCL_KIND_RACE)
                r->record.loss = "a script that changes a skill";
        if (r->kind == DCL_KIND_RACE)
            add(r, 0);
    }
}

/* Each name follows its length and a full stop: `13.Fighter/Thief`. */
static void add_allowed_classes(reader *r, dcl_text list)
{
    while (list.length > 0) {
        size_t length = list.length;
        dcl_text digits = dcl_text_take(&list, '.');
        bool is_counted = digits.length < length && dcl_is_plain_number(digits);
        length = (size_t)dcl_slot_take(&digits, 0).value;
        if (!is_counted || length > list.length) {
            r->record.loss = "a damaged list of classes";
            return;
        }
        add_word(r, dcl_text_slice(list, 0, length));
        list = dcl_text_from(list, length);
    }
}

static void read_race_attributes(reader *r)
{
    r->record.takes_every_class = true;
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        dcl_text key = take_string(r);
        dcl_stream_bytes(r->stream, 1); /* flags */
        dcl_text value = take_string(r);
        if (dcl_text_equal(key, DCL_TEXT("AllowedClass"))) {
            r->record.takes_every_class = false;
            add_allowed_classes(r, dcl_without_star(value));
        } else {
            r->record.loss = "an attribute that has no key";
        }
    }
    if (r->record.takes_every_class)
        r->record.loss = "that it may take every class";
}

/* A score, a count and a spell level each, though the list is counted in bytes. */
static void read_bonus_spells(reader *r)
{
    uint32_t size = dcl_stream_unsigned(r->stream, 4);
    for (; size >= 3; size -= 3) {
        dcl_stored_value *value = add(r, 3);
        for (size_t i = 0; i < 3; i++)
            value->numbers[i] = (int32_t)dcl_stream_unsigned(r->stream, 1);
    }
    if (dcl_stream_bytes(r->stream, size).length > 0)
        r->record.loss = "an unfinished `BonusSpells`";
}

static void read_schools(reader *r)
{
    for (uint32_t left = dcl_stream_count(r->stream); left > 0; left--) {
        dcl_stored_school school = {.name = take_string(r)};
        school.ability = take_string(r);
        memcpy(school.bytes, dcl_stream_bytes(r->stream, DCL_SCHOOL_SIZE).bytes, DCL_SCHOOL_SIZE);
        DCL_RESERVE(r->arena, r->values, DCL_MOST_SCHOOL_VALUES);
        dcl_stored_list lines = {r->values.items + r->values.count, 0};
        dcl_school_add_values(r->arena, &school, &lines);
        r->values.count += lines.count;
        DCL_EACH_VALUE (line, lines)
            count_text(r, KEY_TEXT + (line->words[0].length + line->words[1].length) * BYTE_TEXT +
                              line->number_count * sizeof "255");
    }
}

static void read_hit_dice(reader *r)
{
    for (uint32_t level = 1; level <= DCL_LEVEL_COUNT; level++) {
        int32_t sides = dcl_stream_signed(r->stream, 4);
        int32_t count = dcl_stream_signed(r->stream, 4);
        int32_t bonus = dcl_stream_signed(r->stream, 4);
        if (sides == 0 && count == 0 && bonus == 0)
            continue;
        dcl_stored_value *value = add(r, 3);
        value->level = level;
        memcpy(value->numbers, (int32_t[]){count, sides, bonus}, 3 * sizeof(int32_t));
    }
}

static void read_entries(reader *r)
{
    /* The game has other numbers for what it has compiled. */
    static const uint8_t sorts[UINT8_MAX + 1] = {[1] = DCL_ENTRY_SCRIPT,
                                                 [2] = DCL_ENTRY_CONSTANT,
                                                 [3] = DCL_ENTRY_VARIABLE,
                                                 [7] = DCL_ENTRY_TABLE};
    for (uint32_t left = dcl_stream_unsigned(r->stream, 2); left > 0; left--) {
        dcl_stored_value *entry = add(r, 0);
        dcl_value_add_word(entry, take_string(r));
        uint8_t sort = sorts[dcl_stream_unsigned(r->stream, 1)];
        dcl_value_add_word(entry, take_string(r));
        entry->key = &r->record.index->table->keys[sort];
        if (sort == DCL_ENTRY_NAME) {
            r->values.count--;
            r->record.is_compiled = true;
            r->record.loss = "a compiled script";
        }
    }
}

/* ---- The layouts ---- */

typedef struct {
    const char *key; /* the one whose values it reads, or NULL */
    void (*read)(reader *);
    const char *tag;
} step;

#include "binary/record_layouts.def"

dcl_record_layout dcl_record_layout_of(dcl_kind kind)
{
    dcl_record_layout layout = {.kind = kind, .index = dcl_list_index_of(kind)};
    for (const step *next = layouts[kind]; next->read; next++)
        layout.rows[layout.step_count++] =
            next->key ? dcl_key_find(layout.index.table, dcl_text_of(next->key), 0) : DCL_NO_KEY;
    return layout;
}

dcl_stored_record dcl_read_character_record(dcl_arena *arena, dcl_stream *stream,
                                            const dcl_record_layout *layout, size_t *text_size)
{
    const dcl_key_table *table = layout->index.table;
    dcl_stored_list *lists = DCL_NEW(arena, dcl_stored_list, table->count);
    reader r = {.arena = arena,
                .stream = stream,
                .kind = layout->kind,
                .record = {.index = &layout->index, .lists = lists},
                .text_size = *text_size};
    count_text(&r, RECORD_TEXT);
    for (size_t i = 0; i < layout->step_count; i++) {
        uint8_t row = layout->rows[i];
        uint32_t first = r.values.count;
        r.key = row == DCL_NO_KEY ? NULL : &table->keys[row];
        r.tag = layouts[r.kind][i].tag;
        layouts[r.kind][i].read(&r);
        if (r.key)
            lists[row].count = r.values.count - first;
    }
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
