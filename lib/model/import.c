/* Replays a record's lines, as far as their keys' rows say what they do. */
#include "model/import.h"

/* Most lines say what many others do, such as `cursed = no`, so each key remembers a few. */
typedef struct {
    dcl_text text;
    dcl_stored_value value;
} known_line;

enum { MOST_KNOWN = 16 };

struct dcl_importer {
    dcl_arena *arena;
    const dcl_database *database;
    dcl_list_index index;
    uint64_t skipped;                        /* a bit for each row */
    dcl_stored_list defaults[DCL_MOST_KEYS]; /* the lists of a record without lines */

    /* For each key that carries over, what each record starts with. */
    struct {
        uint8_t row;
        dcl_stored_value **values;
    } carried[DCL_MOST_KEYS];
    size_t carried_count;

    uint64_t recalled;                /* a bit for each row whose lines are remembered */
    known_line *(*known)[MOST_KNOWN]; /* for each row */

    dcl_line_judge *accepts;
    void *context;
};

static bool repeats(const dcl_key *key)
{
    return key->flags & (DCL_KEY_REPEATS | DCL_KEY_ONE_EACH);
}

static bool is_stored_though_rejected(const dcl_key *key)
{
    if (key->type == DCL_VALUE_DICE)
        return key->use != DCL_USE_EFFECT;
    return key->type == DCL_VALUE_RAW || key->type == DCL_VALUE_DECIMAL ||
           key->type == DCL_VALUE_SPRITE || key->type == DCL_VALUE_LIST || key->levels ||
           key->use == DCL_USE_DURATION_UNITS ||
           (key->use == DCL_USE_OLD_ATTACK && key->type == DCL_VALUE_INTEGER) ||
           (key->flags & DCL_KEY_UNGUARDED);
}

/* False if the line has no effect. */
static bool read_line(dcl_arena *arena, const dcl_database *database, const dcl_field *field,
                      dcl_stored_value *value)
{
    const dcl_key *key = &database->table->keys[dcl_key_main_row(database->table, field->key)];
    dcl_text text = dcl_field_value(field);
    if (field->rejected) {
        if (dcl_field_is_inert(field) || !is_stored_though_rejected(key))
            return false;
        if (dcl_key_is_strict(key) && key->type != DCL_VALUE_DECIMAL)
            text.length = 0;
    } else if (dcl_key_sets_nothing(key, text)) {
        return false;
    } else if (text.length == 0 && key->blank) {
        text = dcl_text_of(key->blank);
    }
    dcl_value_read(arena, key, text, value);
    value->field = field;
    value->undefined |= field->rejected && (key->flags & DCL_KEY_UNGUARDED);
    return !key->levels || value->level > 0;
}

/* The same, but quicker for a value that has no slice of its line, and that nothing changes. */
static bool recall_line(dcl_arena *arena, const dcl_importer *importer, const dcl_field *field,
                        dcl_stored_value *value)
{
    const dcl_database *database = importer->database;
    dcl_text text = dcl_field_value(field);
    if (field->rejected || text.length == 0 || !(importer->recalled >> field->key & 1))
        return read_line(arena, database, field, value);
    size_t hash =
        text.length + (uint8_t)text.bytes[0] + (size_t)3 * (uint8_t)text.bytes[text.length / 2];
    known_line **known = &importer->known[field->key][hash % MOST_KNOWN];
    if (!*known) {
        *known = dcl_arena_raw(importer->arena, 1, sizeof **known);
        (*known)->text = text;
        read_line(importer->arena, database, field, &(*known)->value);
    } else if (!dcl_text_equal((*known)->text, text)) {
        return read_line(arena, database, field, value);
    }
    *value = (*known)->value;
    value->field = field;
    return true;
}

/* Follows the keys that carry over through the whole file, dropped records and all. */
static void trace(dcl_importer *importer)
{
    const dcl_database *database = importer->database;
    dcl_stored_value *last[DCL_MOST_KEYS] = {0}, value;
    for (size_t i = 0; i < importer->carried_count; i++) {
        uint8_t row = importer->carried[i].row;
        last[row] = importer->defaults[row].items;
        last[row]->undefined = 1;
        importer->carried[i].values =
            dcl_arena_raw(importer->arena, database->records.count, sizeof(void *));
    }
    DCL_EACH_RECORD (record, database) {
        for (size_t i = 0; i < importer->carried_count; i++)
            importer->carried[i].values[record - database->records.items] =
                last[importer->carried[i].row];
        DCL_EACH_FIELD (field, database, record) {
            if (field->key == DCL_NO_KEY || !last[field->key] ||
                !read_line(importer->arena, database, field, &value))
                continue;
            value.field = NULL;
            last[field->key] = dcl_arena_raw(importer->arena, 1, sizeof value);
            *last[field->key] = value;
        }
    }
}

dcl_importer *dcl_importer_new(dcl_arena *arena, const dcl_database *database)
{
    dcl_importer *importer = DCL_NEW(arena, dcl_importer, 1);
    importer->arena = arena;
    importer->database = database;
    importer->known = dcl_arena_zeroed(arena, database->table->count, sizeof *importer->known);
    importer->index = dcl_list_index_of(database->kind);
    for (uint8_t row = 0; row < (uint8_t)database->table->count; row++) {
        const dcl_key *key = &database->table->keys[row];
        bool is_ignored = key->type == DCL_VALUE_FREE &&
                          (key->use != DCL_USE_SKILL_SCRIPT || database->kind != DCL_KIND_RACE);
        /* A class and a special ability read these lines themselves. */
        bool is_read_later =
            key->use == DCL_USE_BONUS || key->joins == DCL_USE_BONUS || key->joins == DCL_USE_ENTRY;
        if (is_ignored || is_read_later || key->use == DCL_USE_NAME) {
            importer->skipped |= UINT64_C(1) << row;
        } else if (importer->index.of_row[row] == row && dcl_key_has_one_value(key)) {
            dcl_stored_value *value = dcl_arena_raw(arena, 1, sizeof *value);
            dcl_value_read(arena, key, dcl_text_of(key->absent ? key->absent : ""), value);
            importer->defaults[row] = (dcl_stored_list){value, 1};
        }
        if (key->flags & DCL_KEY_CARRIES_OVER)
            importer->carried[importer->carried_count++].row = row;
        if ((dcl_key_is_strict(key) || key->use == DCL_USE_SLOT) && !repeats(key) && !key->joins)
            importer->recalled |= UINT64_C(1) << row;
    }
    if (importer->carried_count > 0)
        trace(importer);
    return importer;
}

void dcl_importer_skip(dcl_importer *importer, dcl_key_use use)
{
    for (size_t row = 0; row < importer->index.table->count; row++)
        if (importer->index.of_row[row] == importer->index.of_use[use])
            importer->skipped |= UINT64_C(1) << row;
}

void dcl_importer_read_only(dcl_importer *importer, const dcl_key_use *uses)
{
    uint64_t skipped = importer->skipped;
    importer->skipped = 0;
    for (; *uses != DCL_USE_NONE; uses++)
        dcl_importer_skip(importer, *uses);
    importer->skipped = ~importer->skipped | skipped;
}

void dcl_importer_ask(dcl_importer *importer, dcl_line_judge *accepts, void *context)
{
    importer->accepts = accepts;
    importer->context = context;
}

static uint32_t find_namesake(dcl_arena *arena, dcl_table *places, dcl_stored_list kept,
                              const dcl_stored_value *value, bool is_long)
{
    if (is_long && value->level == 0)
        return dcl_table_add(arena, places, value->name, kept.count);
    for (uint32_t i = 0; i < kept.count; i++)
        if (kept.items[i].level == value->level && dcl_text_equal(kept.items[i].name, value->name))
            return i;
    return DCL_NONE;
}

/* A repeat takes the place of the earlier line, unless it has nothing to say but the name. */
static void keep_one_each(dcl_arena *arena, dcl_stored_list *list)
{
    enum { MOST_SEARCHED = 16 };
    dcl_table places = {0};
    dcl_stored_list kept = {list->items, 0};
    uint32_t highest_level = 0;
    DCL_EACH_VALUE (value, *list) {
        uint32_t place = DCL_NONE;
        if (value->level > highest_level)
            highest_level = value->level;
        else
            place = find_namesake(arena, &places, kept, value, list->count > MOST_SEARCHED);
        if (place == DCL_NONE)
            place = kept.count++;
        else if (value->word_count + value->number_count == 1)
            continue;
        if (&kept.items[place] != value)
            kept.items[place] = *value;
    }
    *list = kept;
}

static bool is_wanted(const dcl_importer *importer, const dcl_field *field)
{
    return field->key != DCL_NO_KEY && !(importer->skipped >> field->key & 1);
}

static void add_lines(dcl_draft *draft, const dcl_importer *importer)
{
    const dcl_database *database = draft->database;
    const dcl_key *keys = database->table->keys;
    uint32_t counts[DCL_MOST_KEYS], total = 0;
    memset(counts, 0, database->table->count * sizeof *counts);
    DCL_EACH_FIELD (field, database, draft->written) {
        if (is_wanted(importer, field)) {
            counts[importer->index.of_row[field->key]]++;
            total++;
        }
    }

    dcl_stored_value *room = dcl_arena_raw(draft->arena, total, sizeof *room);
    DCL_EACH_FIELD (field, database, draft->written) {
        if (!is_wanted(importer, field) ||
            (importer->accepts && !importer->accepts(importer->context, field)))
            continue;
        uint8_t row = importer->index.of_row[field->key];
        dcl_stored_list *list = &draft->record.lists[row];
        if (counts[row] > 0) { /* no line has been stored yet */
            if (!recall_line(draft->arena, importer, field, room))
                continue;
            *list = (dcl_stored_list){room, 1};
            room += counts[row];
            counts[row] = 0;
        } else if (repeats(&keys[row])) {
            list->count += read_line(draft->arena, database, field, &list->items[list->count]);
        } else if (!(keys[field->key].flags & DCL_KEY_FIRST_WINS)) {
            read_line(draft->arena, database, field, list->items);
        }
    }
}

dcl_stored_record dcl_import_record(dcl_arena *arena, const dcl_importer *importer,
                                    const dcl_file_record *written)
{
    static void (*const finishers[DCL_KIND_COUNT])(dcl_draft *) = {
        [DCL_KIND_CLASS] = dcl_finish_class,
        [DCL_KIND_BASECLASS] = dcl_finish_baseclass,
        [DCL_KIND_ITEM] = dcl_finish_item,
        [DCL_KIND_SPELL] = dcl_finish_spell,
        [DCL_KIND_MONSTER] = dcl_finish_monster,
        [DCL_KIND_SPECIAL_ABILITY] = dcl_finish_special_ability,
    };
    const dcl_database *database = importer->database;
    size_t row_count = database->table->count;
    dcl_stored_list *lists = dcl_arena_raw(arena, row_count, sizeof *lists);
    memcpy(lists, importer->defaults, row_count * sizeof *lists);
    for (size_t i = 0; i < importer->carried_count; i++)
        lists[importer->carried[i].row].items =
            importer->carried[i].values[written - database->records.items];

    dcl_draft draft = {arena,
                       database,
                       written,
                       {.name = written->name, .index = &importer->index, .lists = lists}};
    add_lines(&draft, importer);
    if (finishers[database->kind])
        finishers[database->kind](&draft);
    for (size_t row = 0; row < row_count; row++)
        if (lists[row].count > 1 && dcl_key_is_stored_once_each(&database->table->keys[row]))
            keep_one_each(arena, &lists[row]);
    return draft.record;
}
