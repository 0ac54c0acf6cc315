#include "binary/export.h"

#include "binary/record_writer.h"
#include "model/dice.h"
#include "syntax/entry.h"
#include "syntax/line.h"

typedef dcl_record_writer writer;

static void put(writer *w, dcl_text text)
{
    dcl_buffer_add(w->arena, &w->text, text);
}

static void put_line(writer *w, dcl_text text)
{
    put(w, text);
    put(w, DCL_TEXT("\r\n"));
}

static bool has_any(dcl_text text, dcl_text bytes)
{
    for (size_t i = 0; i < bytes.length; i++)
        if (dcl_text_has(text, bytes.bytes[i]))
            return true;
    return false;
}

/* Escapes can double its length. */
static bool fits_on_a_line(dcl_text value)
{
    enum { LONGEST = DCL_MAX_LINE_LENGTH / 2 - 64 };
    return value.length <= LONGEST && !has_any(value, DCL_TEXT("\r\n\0"));
}

static bool needs_quotes(const writer *w, const dcl_key *key, dcl_text value)
{
    if (key->type != DCL_VALUE_TEXT && key->type != DCL_VALUE_SCRIPT)
        return false;
    dcl_stored_value read;
    dcl_value_read(w->scratch, key, value, &read);
    return read.name.length < value.length;
}

bool dcl_write_pair(writer *w, const dcl_key *key, uint32_t number, dcl_text value)
{
    bool is_quoted = needs_quotes(w, key, value);
    if (!fits_on_a_line(value) || (!is_quoted && dcl_text_trim_end(value).length < value.length))
        return false;
    put(w, (dcl_text){key->info.name, key->length});
    if (number > 0)
        put(w, dcl_text_of(dcl_arena_format(w->scratch, " %u", (unsigned)number)));
    put(w, is_quoted ? DCL_TEXT(" = \"") : value.length > 0 ? DCL_TEXT(" = ") : DCL_TEXT(" ="));
    if (!is_quoted && dcl_is_blank(dcl_text_at(value, 0)))
        put(w, DCL_TEXT("\\"));
    put(w, dcl_text_replace(w->scratch, value, '\\', DCL_TEXT("\\\\")));
    put_line(w, is_quoted ? DCL_TEXT("\"") : DCL_TEXT(""));
    return true;
}

/* A run of letters and digits that starts with a letter, where `$` is one; or one character. */
static bool can_open_requirement(dcl_text ability)
{
    for (size_t i = 0; i < ability.length; i++) {
        char c = ability.bytes[i];
        if (!dcl_is_letter(c) && c != '$' && (i == 0 || !dcl_is_digit(c)))
            return ability.length == 1 && !dcl_is_blank(c);
    }
    return ability.length > 0;
}

static bool can_spell(const writer *w, const dcl_key *key, const dcl_stored_value *value)
{
    switch (key->type) {
    case DCL_VALUE_TEXT:
    case DCL_VALUE_RAW:
        return true;
    case DCL_VALUE_DICE:
        return dcl_text_equal(dcl_dice_clean(w->scratch, value->words[0]), value->words[0]);
    case DCL_VALUE_REQUIREMENT:
        return can_open_requirement(value->words[0]);
    case DCL_VALUE_SPECIAL_ABILITY:
        return !dcl_text_has(value->words[0], ',');
    case DCL_VALUE_INTEGER:
        return value->numbers[0] >= key->min && value->numbers[0] <= key->max;
    case DCL_VALUE_ALIGNMENT:
        return value->numbers[0] != 0;
    case DCL_VALUE_BONUS_SPELLS:
        return value->numbers[0] > 0 && value->numbers[0] <= DCL_SCORE_COUNT;
    default:
        for (size_t i = 0; i < value->word_count; i++)
            if (dcl_text_has(value->words[i], ','))
                return false;
        return true;
    }
}

/* An import keeps one line for each name of these keys. */
static bool is_repeat(writer *w, const dcl_stored_value *value)
{
    const dcl_key *key = value->key;
    bool is_by_name = (dcl_key_is_stored_once_each(key) && !key->levels) ||
                      key->joins == DCL_USE_ENTRY || key->use == DCL_USE_MOST_SPELL_LEVEL;
    return is_by_name && dcl_table_add(w->scratch, &w->listed, value->name, 0) != DCL_NONE;
}

/* What an import makes of a blank value for a table with a type. */
static bool is_blank_table(const dcl_stored_value *value)
{
    if (value->key->use != DCL_USE_BONUS_EXPERIENCE && value->key->use != DCL_USE_SKILL_BY_SCORE &&
        value->key->use != DCL_USE_SKILL_BY_LEVEL)
        return false;
    size_t type = value->word_count - 1U;
    return value->words[0].length == 0 && value->words[type - 1].length == 0 &&
           value->words[type].bytes[0] == ' ' && dcl_value_is_zero_from(value, 0);
}

/* A school that has rows and was given neither ByPrime line. `first` is the first of the two. */
static bool lacks_prime_lines(const writer *w, const dcl_stored_value *first)
{
    return first > w->list.items && first[-1].level > 0 && first->words[1].length == 0 &&
           dcl_value_is_zero_from(first, 0) && dcl_value_is_zero_from(first + 1, 0);
}

/* Whether an import gives the same without the line, which would only draw a finding. */
static bool goes_without_saying(const writer *w, const dcl_key *key, const dcl_stored_value *value)
{
    if (value->key->use == DCL_USE_MOST_SPELL_LEVEL || value->key->use == DCL_USE_MOST_SPELLS)
        return lacks_prime_lines(w, value - (value->key->use == DCL_USE_MOST_SPELLS));
    return !(key->flags & DCL_KEY_REPEATS) && value->word_count == 1 && value->number_count == 0 &&
           value->words[0].length == 0;
}

/* Only the older key, which takes the first baseclass for granted, can have one with a comma. */
static bool needs_old_bonus(const writer *w, const dcl_stored_value *value)
{
    if (value->key->use != DCL_USE_BONUS || !dcl_text_has(value->name, ','))
        return false;
    dcl_stored_list baseclasses = dcl_stored_values(&w->record, DCL_USE_BASECLASS);
    return baseclasses.count > 0 && dcl_text_equal(baseclasses.items->name, value->name);
}

static bool put_value(writer *w, const dcl_key *key, const dcl_stored_value *stored)
{
    if (goes_without_saying(w, key, stored))
        return true;
    if (is_blank_table(stored))
        return dcl_write_pair(w, key, 0, DCL_TEXT(""));
    dcl_stored_value value = *stored;
    if (needs_old_bonus(w, stored)) {
        key = dcl_key_of_use(w->kind, DCL_USE_OLD_BONUS);
        value.words[0] = value.words[--value.word_count];
    }
    if (!can_spell(w, key, &value))
        return false;

    dcl_text spelling = dcl_value_spelling(w->scratch, &value);
    if (key->type == DCL_VALUE_ALIGNMENT) {
        while (spelling.length > 0)
            dcl_write_pair(w, key, 0, dcl_text_trim(dcl_text_take(&spelling, ',')));
        return true;
    }
    if (key->type == DCL_VALUE_SPELL_LEVELS) {
        /* The last number is repeated into the rows below. */
        dcl_buffer row = {0};
        dcl_buffer_add(w->scratch, &row, spelling);
        dcl_buffer_add(w->scratch, &row, DCL_TEXT(",0"));
        spelling = dcl_buffer_text(&row);
    }
    return dcl_write_pair(w, key, 0, spelling);
}

static bool is_space(char c)
{
    return dcl_is_blank(c) || dcl_is_line_break(c);
}

static bool has_lone_break(dcl_text text)
{
    while (text.length > 0) {
        size_t feed = dcl_text_find(text, '\n');
        dcl_text line = dcl_text_slice(text, 0, feed);
        if (dcl_text_find(line, '\r') + (feed < text.length) != feed)
            return true;
        text = dcl_text_from(text, feed + (feed < text.length));
    }
    return false;
}

/* A special ability's text as an import could give it: CR LF between lines, and no space around. */
static dcl_text tidy_entry(dcl_arena *arena, dcl_text text)
{
    while (text.length > 0 && is_space(text.bytes[0]))
        text = dcl_text_from(text, 1);
    while (text.length > 0 && is_space(text.bytes[text.length - 1]))
        text.length--;
    if (!has_lone_break(text))
        return text;
    dcl_buffer tidy = {0};
    for (size_t i = 0; i < text.length; i++) {
        bool is_break = dcl_is_line_break(text.bytes[i]);
        dcl_buffer_add(arena, &tidy, is_break ? DCL_TEXT("\r\n") : dcl_text_slice(text, i, i + 1));
        i += text.bytes[i] == '\r' && dcl_text_at(text, i + 1) == '\n';
    }
    return dcl_buffer_text(&tidy);
}

static void put_continued(writer *w, dcl_text text)
{
    put(w, dcl_text_replace(w->scratch, text, '\n', DCL_TEXT("\n-")));
}

static bool is_tidy(const writer *w, dcl_text text)
{
    return dcl_text_equal(tidy_entry(w->scratch, text), text);
}

static bool put_entry(writer *w, dcl_text key, dcl_text value)
{
    enum { LONGEST = DCL_MAX_LINE_LENGTH - 64 };
    if (!is_tidy(w, key) || has_any(key, DCL_TEXT("=\0")) || dcl_text_has(value, '\0') ||
        key.length + value.length > LONGEST)
        return false;
    if (key.bytes[0] == '-' || key.bytes[0] == '\\')
        put(w, DCL_TEXT(" "));
    put_continued(w, key);
    put(w, value.length > 0 ? DCL_TEXT(" = ") : DCL_TEXT(" ="));
    put_continued(w, value);
    put_line(w, DCL_TEXT(""));
    return true;
}

static void write_entry(writer *w, const dcl_stored_value *entry)
{
    dcl_text key = entry->words[0], value = tidy_entry(w->scratch, entry->words[1]);
    if (!dcl_text_equal(value, entry->words[1]))
        dcl_write_loss(w, "the exact spaces and line breaks of a value");
    if (is_repeat(w, entry) || key.length == 0 || dcl_text_equal(key, DCL_TEXT("name")) ||
        (entry->key == &w->record.index->table->keys[DCL_ENTRY_CONSTANT] &&
         dcl_entry_closing_bracket(key)) ||
        !put_entry(w, dcl_value_key_spelling(w->scratch, entry), value))
        dcl_write_loss(w, "one of its entries");
}

static void write_value(writer *w, const dcl_stored_value *value)
{
    const dcl_key *key = value->key;
    if (is_repeat(w, value) || !(dcl_kind_is_of_world(w->kind) ? dcl_write_world_value(w, value)
                                                               : put_value(w, key, value)))
        dcl_write_loss(w, dcl_arena_format(w->scratch, "a value of `%s`", key->info.name));
}

static void put_remark(writer *w)
{
    put(w, w->kind == DCL_KIND_SPECIAL_ABILITY ? DCL_ENTRY_COMMENT : DCL_TEXT("//"));
    put(w, DCL_TEXT(" Left out, as no text can say it: "));
    put_line(w, dcl_text_of(w->record.loss));
}

static bool put_name(writer *w, dcl_text name)
{
    if (w->kind == DCL_KIND_SPECIAL_ABILITY)
        return is_tidy(w, name) && put_entry(w, DCL_TEXT("name"), name);
    dcl_text known_as =
        w->kind == DCL_KIND_ITEM ? dcl_stored_word(&w->record, DCL_USE_ID_NAME) : name;
    return !dcl_text_equal_any_case(known_as, DCL_TEXT("template")) &&
           dcl_write_pair(w, dcl_key_of_use(w->kind, DCL_USE_NAME), 0, name);
}

static void write_record(writer *w, const dcl_record_layout *layout)
{
    put_line(w, DCL_TEXT(""));
    uint32_t start = w->text.count;
    put_line(w, DCL_BEGIN);
    if (!put_name(w, w->record.name)) {
        w->text.count = start;
        w->record.loss = "a record whose name cannot be written";
        put_remark(w);
        return;
    }
    for (size_t step = 0; step < layout->step_count; step++) {
        if (layout->rows[step] == DCL_NO_KEY)
            continue;
        w->list = w->record.lists[layout->rows[step]];
        w->listed = (dcl_table){0};
        DCL_EACH_VALUE (value, w->list) {
            if (w->kind == DCL_KIND_SPECIAL_ABILITY)
                write_entry(w, value);
            else
                write_value(w, value);
        }
    }
    if (w->record.loss)
        put_remark(w);
    put_line(w, DCL_END);
}

dcl_export dcl_saved_export(dcl_arena *arena, const dcl_document *saved)
{
    dcl_export made = {0};
    dcl_kind kind = saved->source.kind;
    writer w = {.arena = arena, .scratch = dcl_arena_new(dcl_arena_heap(arena)), .kind = kind};
    put_line(&w, dcl_text_of(dcl_kind_describe(kind)->header));
    uint32_t limit = dcl_database_record_limit(&(dcl_database){.kind = kind});
    for (uint32_t i = 0; i < saved->saved.list.count; i++) {
        w.record = dcl_saved_record(w.scratch, saved, i);
        if (i >= limit)
            dcl_write_loss(&w, "this record, which is past the most that an import keeps");
        else if (dcl_table_has(&saved->contents->repeated, w.record.name))
            dcl_write_loss(&w, "a second record of this name");
        write_record(&w, &saved->contents->layout);
        if (w.record.loss && made.inexact.count == 0)
            made.first_loss = dcl_arena_copy(arena, dcl_text_of(w.record.loss)).bytes;
        if (w.record.loss)
            DCL_PUSH(arena, made.inexact, w.record.name);
        dcl_arena_reset(w.scratch);
    }
    dcl_arena_free(w.scratch);
    made.text = dcl_buffer_text(&w.text);
    return made;
}
