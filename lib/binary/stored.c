#include "binary/stored.h"

dcl_stored_value *dcl_stored_add(dcl_arena *arena, dcl_stored_record *record, dcl_key_use use,
                                 size_t number_count)
{
    DCL_PUSH(arena, record->values,
             (dcl_stored_value){.use = (uint8_t)use,
                                .numbers =
                                    number_count > 0 ? DCL_NEW(arena, int32_t, number_count) : NULL,
                                .number_count = (uint8_t)number_count});
    return &record->values.items[record->values.count - 1];
}

static void fill_from_school(dcl_stored_value *value, const dcl_school_lines *school, size_t offset)
{
    dcl_stored_add_word(value, school->name);
    for (size_t i = 0; i < value->number_count; i++) {
        value->numbers[i] = school->bytes[offset + i];
        value->undefined |= (uint64_t)!dcl_school_is_defined(school, offset + i) << i;
    }
}

static void add_prime_line(dcl_arena *arena, dcl_stored_record *record,
                           const dcl_school_lines *school, dcl_key_use use)
{
    bool is_level = use == DCL_USE_MOST_SPELL_LEVEL;
    dcl_stored_value *value = dcl_stored_add(arena, record, use, DCL_SCORE_COUNT);
    fill_from_school(value, school, is_level ? DCL_SCHOOL_MOST_LEVEL : DCL_SCHOOL_MOST_SPELLS);
    dcl_stored_add_word(value, school->ability);

    const dcl_field *other = is_level ? school->most_spells : school->prime.field;
    value->field = is_level ? school->prime.field : school->most_spells;
    value->is_overruled = other && (!value->field || other->line > value->field->line);
    if (value->field) {
        int32_t numbers[DCL_SCORE_COUNT];
        dcl_text list = dcl_field_value(value->field);
        dcl_text_take(&list, ',');
        dcl_text_take(&list, ',');
        value->written = dcl_list_read(list, numbers, DCL_SCORE_COUNT).written;
    }
}

void dcl_stored_add_school(dcl_arena *arena, dcl_stored_record *record,
                           const dcl_school_lines *school)
{
    /* A line writes 40 numbers, and so reaches into the four rows below its own. */
    enum { ROWS_REACHED = (DCL_LEVEL_COUNT - 1) / DCL_SPELL_LEVEL_COUNT + 1 };
    const dcl_spell_row *writers[DCL_LEVEL_COUNT + ROWS_REACHED] = {0};
    for (uint32_t i = 0; i < school->rows.count; i++)
        for (size_t below = 0; below < ROWS_REACHED; below++)
            writers[school->rows.items[i].level + below] = &school->rows.items[i];

    static const uint8_t no_spells[DCL_SPELL_LEVEL_COUNT];
    for (size_t level = 1; level <= DCL_LEVEL_COUNT; level++) {
        const dcl_spell_row *writer = writers[level];
        size_t offset = (level - 1) * DCL_SPELL_LEVEL_COUNT;
        if (!writer && memcmp(school->bytes + offset, no_spells, sizeof no_spells) == 0)
            continue;
        dcl_stored_value *row =
            dcl_stored_add(arena, record, DCL_USE_SPELL_ROW, DCL_SPELL_LEVEL_COUNT);
        fill_from_school(row, school, offset);
        row->level = (uint8_t)level;
        row->field = writer ? writer->field : NULL;
        row->written = writer && writer->level == level ? writer->extent.written : 0;
    }
    add_prime_line(arena, record, school, DCL_USE_MOST_SPELL_LEVEL);
    add_prime_line(arena, record, school, DCL_USE_MOST_SPELLS);
}

bool dcl_stored_is_zero_from(const dcl_stored_value *value, size_t first)
{
    for (size_t i = first; i < value->number_count; i++)
        if (value->numbers[i] != 0)
            return false;
    return true;
}

const dcl_key *dcl_stored_key(dcl_kind kind, dcl_key_use use)
{
    const dcl_key *key = dcl_keys_of(kind)->keys;
    while (key->use != use)
        key++;
    return key;
}

static void add_number(dcl_arena *arena, dcl_buffer *text, int32_t number)
{
    char digits[sizeof "-2147483648"], *first = digits + sizeof digits;
    for (int64_t rest = number < 0 ? -(int64_t)number : number;
         first == digits + sizeof digits || rest > 0; rest /= 10)
        *--first = (char)('0' + rest % 10);
    if (number < 0)
        *--first = '-';
    dcl_buffer_add(arena, text, (dcl_text){first, (size_t)(digits + sizeof digits - first)});
}

static dcl_text spell_requirement(dcl_arena *arena, const dcl_stored_value *value)
{
    dcl_buffer text = {0};
    dcl_buffer_add(arena, &text, value->words[0]);
    for (size_t limit = 0; limit < 4; limit += 2) {
        DCL_PUSH(arena, text, limit == 0 ? ' ' : '/');
        add_number(arena, &text, value->numbers[limit]);
        if (value->numbers[limit + 1] != 0) {
            DCL_PUSH(arena, text, '(');
            add_number(arena, &text, value->numbers[limit + 1]);
            DCL_PUSH(arena, text, ')');
        }
    }
    return dcl_buffer_text(&text);
}

static dcl_text spell_alignments(dcl_arena *arena, uint32_t mask)
{
    if (mask == DCL_ANY_ALIGNMENT)
        return DCL_TEXT("any");
    dcl_buffer text = {0};
    for (unsigned bit = 0; bit < DCL_ALIGNMENT_COUNT; bit++) {
        if (mask >> bit & 1) {
            dcl_buffer_add(arena, &text, text.count ? DCL_TEXT(", ") : DCL_TEXT(""));
            dcl_buffer_add(arena, &text, dcl_text_of(dcl_alignment_word(bit)));
        }
    }
    return dcl_buffer_text(&text);
}

/* Whether the first word says it all. A blank at its end needs a comma to protect it. */
static bool is_bare_name(const dcl_stored_value *value)
{
    bool lacks_rest = value->use == DCL_USE_EQUIPMENT
                          ? value->numbers[0] == 0 && value->words[0].length > 0
                          : value->use == DCL_USE_SPECIAL_ABILITY && value->words[1].length == 0;
    return lacks_rest && !dcl_is_blank(dcl_text_at(value->words[0], value->words[0].length - 1));
}

dcl_text dcl_stored_spelling(dcl_arena *arena, const dcl_key *key, const dcl_stored_value *value)
{
    if (key->type == DCL_VALUE_REQUIREMENT)
        return spell_requirement(arena, value);
    if (key->type == DCL_VALUE_ALIGNMENT)
        return spell_alignments(arena, (uint32_t)value->numbers[0]);
    if (key->type == DCL_VALUE_BOOLEAN)
        return value->numbers[0] ? DCL_TEXT("yes") : DCL_TEXT("no");
    if (is_bare_name(value))
        return value->words[0];

    dcl_buffer text = {0};
    if (value->level > 0) {
        add_number(arena, &text, value->level);
        DCL_PUSH(arena, text, ',');
    }
    for (size_t i = 0; i < value->word_count; i++) {
        dcl_buffer_add(arena, &text, value->words[i]);
        DCL_PUSH(arena, text, ',');
    }
    for (size_t i = 0; i < value->number_count; i++) {
        add_number(arena, &text, value->numbers[i]);
        DCL_PUSH(arena, text, ',');
    }
    text.count -= text.count > 0;
    return dcl_buffer_text(&text);
}

dcl_text dcl_stored_entry_key(dcl_arena *arena, const dcl_stored_value *entry)
{
    if (entry->sort == DCL_ENTRY_CONSTANT)
        return entry->words[0];
    const char *brackets = entry->sort == DCL_ENTRY_SCRIPT     ? "[]"
                           : entry->sort == DCL_ENTRY_VARIABLE ? "()"
                                                               : "<>";
    dcl_buffer key = {0};
    DCL_PUSH(arena, key, brackets[0]);
    dcl_buffer_add(arena, &key, entry->words[0]);
    DCL_PUSH(arena, key, brackets[1]);
    return dcl_buffer_text(&key);
}
