/* What the lines of a class, a baseclass or a special ability do to each other. */
#include "model/import.h"

#include "model/class.h"
#include "model/school.h"
#include "syntax/entry.h"

void dcl_finish_class(dcl_draft *draft)
{
    dcl_class class = dcl_class_build(draft->arena, draft->database, draft->written);
    const dcl_key *key = dcl_key_of_use(DCL_KIND_CLASS, DCL_USE_BONUS);
    dcl_stored_value *values = dcl_arena_raw(draft->arena, class.bonus_count, sizeof *values);
    for (uint32_t i = 0; i < class.bonus_count; i++) {
        const dcl_bonus_line *line = &class.bonuses[i];
        values[i] = (dcl_stored_value){.key = key,
                                       .field = line->field,
                                       .words = {line->bonus.baseclass, line->bonus.ability},
                                       .word_count = 2,
                                       .written = (uint8_t)line->written};
        int32_t *numbers = dcl_value_add_numbers(draft->arena, &values[i], DCL_SCORE_COUNT);
        for (size_t score = 0; score < DCL_SCORE_COUNT; score++)
            numbers[score] = (int32_t)line->bonus.values[score];
        dcl_value_undefine_from(&values[i], line->bonus.defined);
    }
    *dcl_draft_list(draft, DCL_USE_BONUS) = (dcl_stored_list){values, class.bonus_count};
}

/* The lines make one value, whose place is the first of them, even if that is rejected. */
static void join_alignments(const dcl_draft *draft, dcl_stored_list *list)
{
    for (; list->count > 1; list->count--)
        list->items->numbers[0] |= list->items[list->count - 1].numbers[0];
    DCL_EACH_FIELD (field, draft->database, draft->written) {
        if (field->use == DCL_USE_ALIGNMENT) {
            dcl_draft_own_value(draft, DCL_USE_ALIGNMENT)->field = field;
            break;
        }
    }
}

/* Each pair of a line becomes a score, a count and a spell level. */
static void split_bonus_spells(dcl_arena *arena, dcl_stored_list *list)
{
    DCL_VECTOR(dcl_stored_value) triples = {0};
    DCL_EACH_VALUE (line, *list) {
        dcl_text rest = dcl_field_value(line->field);
        dcl_slot level = dcl_slot_take(&rest, 0);
        while (rest.length > 0) {
            dcl_slot count = dcl_slot_take(&rest, level.value);
            level = dcl_slot_take(&rest, count.value);
            if (count.is_bad || level.is_bad)
                break;
            dcl_stored_value triple = {.key = line->key, .field = line->field};
            int32_t *numbers = dcl_value_add_numbers(arena, &triple, 3);
            numbers[0] = (int32_t)line->level;
            numbers[1] = (uint8_t)count.value;
            numbers[2] = (uint8_t)level.value;
            DCL_PUSH(arena, triples, triple);
        }
    }
    *list = (dcl_stored_list){triples.items, triples.count};
}

static void write_to_school(dcl_arena *arena, dcl_stored_school *school,
                            const dcl_stored_value *line)
{
    size_t offset = 0;
    if (line->key->use == DCL_USE_SPELL_ROW) {
        offset = (size_t)(line->level - 1) * DCL_SPELL_LEVEL_COUNT;
        DCL_PUSH(arena, school->rows, line);
    } else {
        bool is_level = line->key->use == DCL_USE_MOST_SPELL_LEVEL;
        offset = is_level ? DCL_SCHOOL_MOST_LEVEL : DCL_SCHOOL_MOST_SPELLS;
        *(is_level ? &school->prime : &school->most_spells) = line;
        school->ability = line->words[1];
    }
    size_t count = line->number_count;
    size_t defined = line->undefined ? dcl_value_defined_count(line) : count;
    const int32_t *numbers = line->numbers;
    for (size_t i = 0; i < count; i++)
        school->bytes[offset + i] = (uint8_t)numbers[i];
    memset(school->is_undefined + offset, false, defined);
    memset(school->is_undefined + offset + defined, true, count - defined);
}

static void gather_schools(dcl_draft *draft, dcl_stored_list *list)
{
    DCL_VECTOR(dcl_stored_school) schools = {0};
    dcl_table places = {0};
    DCL_EACH_VALUE (line, *list) {
        uint32_t place = dcl_table_add(draft->arena, &places, line->name, schools.count);
        if (place >= schools.count) {
            place = schools.count;
            DCL_PUSH(draft->arena, schools,
                     (dcl_stored_school){.name = line->name, .ability = DCL_TEXT("")});
        }
        write_to_school(draft->arena, &schools.items[place], line);
    }
    draft->record.schools = schools.items;
    draft->record.school_count = schools.count;

    DCL_VECTOR(dcl_stored_value) values = {0};
    for (uint32_t i = 0; i < schools.count; i++) {
        DCL_RESERVE(draft->arena, values, DCL_MOST_SCHOOL_VALUES);
        *list = (dcl_stored_list){values.items, values.count};
        dcl_school_add_values(draft->arena, &schools.items[i], list);
        values.count = list->count;
    }
}

void dcl_finish_baseclass(dcl_draft *draft)
{
    join_alignments(draft, dcl_draft_list(draft, DCL_USE_ALIGNMENT));
    split_bonus_spells(draft->arena, dcl_draft_list(draft, DCL_USE_BONUS_SPELLS));
    gather_schools(draft, dcl_draft_list(draft, DCL_USE_SPELL_ROW));
}

/* A repeated key replaces. `places` has the keys so far. */
static void add_entries(const dcl_draft *draft, const dcl_file_record *record, dcl_table *places)
{
    const dcl_database *database = draft->database;
    dcl_stored_list *entries = dcl_draft_list(draft, DCL_USE_ENTRY);
    DCL_EACH_FIELD (field, database, record) {
        if (dcl_field_is_inert(field) || field->key == DCL_ENTRY_NAME)
            continue;
        dcl_text key = dcl_location_text(dcl_field_key_location(database, field));
        key = dcl_entry_join(draft->arena, dcl_entry_bare_key(key));
        uint32_t place = dcl_table_add(draft->arena, places, key, entries->count);
        entries->items[place == DCL_NONE ? entries->count++ : place] = (dcl_stored_value){
            .key = dcl_field_key(database, field),
            .field = record == draft->written ? field : NULL,
            .words = {key, dcl_entry_join(draft->arena, dcl_field_value(field))},
            .word_count = 2,
        };
    }
}

/* The entries of records without a name leak into the next that has one. */
void dcl_finish_special_ability(dcl_draft *draft)
{
    const dcl_file_record *first = draft->written;
    bool takes_leaks = first->fate != DCL_FATE_NAMELESS && first->fate != DCL_FATE_LOST;
    uint32_t count = first->field_count;
    while (takes_leaks && first > draft->database->records.items &&
           (first[-1].fate == DCL_FATE_NAMELESS || first[-1].fate == DCL_FATE_LOST))
        count += (--first)->field_count;
    dcl_draft_list(draft, DCL_USE_ENTRY)->items =
        dcl_arena_raw(draft->arena, count, sizeof(dcl_stored_value));
    dcl_table places = {0};
    for (; first <= draft->written; first++)
        add_entries(draft, first, &places);
}
