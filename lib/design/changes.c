#include "design/changes.h"

#include <stdlib.h>

#include "base/diff.h"
#include "binary/loading.h"
#include "binary/mismatch.h"

typedef struct {
    dcl_text name, matched_by;
    uint32_t index; /* among the text's records, or the .dat file's names */
} entry;

typedef struct {
    dcl_stored_source source;
    const dcl_importer *importer; /* NULL without a text */
    DCL_VECTOR(entry) entries;
} side;

typedef DCL_VECTOR(const dcl_key_change *) key_changes;

dcl_stored_source dcl_design_stored_source(dcl_design *design, dcl_kind kind)
{
    const dcl_kind_files *files = &design->files[kind];
    const dcl_document *text = dcl_design_source(design, kind);
    dcl_heap *heap = dcl_arena_heap(design->arena);
    const dcl_kind_info *info = dcl_kind_describe(kind);
    if (files->is_unreadable)
        dcl_fail(heap, DCL_UNREADABLE, "the %s database cannot be read", info->noun);
    if (text && !dcl_design_trusted(design, kind)) {
        heap->error.location = dcl_location_in_file((dcl_location){.document = text});
        dcl_fail(heap, DCL_UNREADABLE,
                 "this cannot be read as the %s database; check it with dclint to see why",
                 info->noun);
    }
    return (dcl_stored_source){dcl_design_text(design, kind), files->saved,
                               design->files[DCL_KIND_ITEM].saved};
}

static bool is_saved(dcl_stored_source source)
{
    return !source.text && source.saved;
}

static int entry_order(const void *left, const void *right)
{
    const entry *a = left, *b = right;
    int order = dcl_text_compare(a->matched_by, b->matched_by);
    return order ? order : dcl_text_compare(a->name, b->name);
}

static side side_of(dcl_arena *arena, dcl_stored_source source, bool names_decay)
{
    const dcl_database *text = source.text;
    side s = {source, .importer = text ? dcl_importer_new(arena, text) : NULL};
    uint32_t count = text ? text->records.count : source.saved ? source.saved->saved.list.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        dcl_text name = text ? text->records.items[i].name : source.saved->saved.list.items[i];
        if (dcl_is_name_in_game(name) && (!text || text->records.items[i].fate == DCL_FATE_STORED))
            DCL_PUSH(arena, s.entries,
                     (entry){name, names_decay ? dcl_name_decayed(arena, name) : name, i});
    }
    if (s.entries.count > 1)
        qsort(s.entries.items, s.entries.count, sizeof(entry), entry_order);
    return s;
}

static dcl_stored_record record_of(dcl_arena *arena, const side *s, const entry *listed)
{
    return s->importer ? dcl_import_record(arena, s->importer,
                                           &s->source.text->records.items[listed->index])
                       : dcl_saved_record(arena, s->source.saved, listed->index);
}

/* Loading and saving change some values, always the same way. `later` has been through that. */
static dcl_differences differences_after_saving(dcl_arena *arena, dcl_stored_record first,
                                                const side *later, dcl_stored_record second)
{
    if (first.is_compiled || second.is_compiled)
        return (dcl_differences){0};
    return is_saved(later->source)
               ? dcl_saved_differences(arena, &later->source.saved->contents->layout,
                                       later->source.items, &first, &second)
               : dcl_stored_compare(arena, &first, &second, dcl_value_equal);
}

/* The older record is saved, so it may be the one that has been through more. */
static dcl_differences shorter_way(dcl_differences forwards, dcl_differences backwards,
                                   const side *after)
{
    if (is_saved(after->source) && forwards.count <= backwards.count)
        return forwards;
    for (uint32_t i = 0; i < backwards.count; i++) {
        dcl_difference *turned = &backwards.items[i];
        *turned = (dcl_difference){turned->after, turned->before, turned->list, turned->position};
    }
    return backwards;
}

/* With LF after every line, so that a last line is like any other. */
static dcl_text plain_lines(dcl_arena *arena, dcl_text text)
{
    dcl_buffer lines = {0};
    while (text.length > 0) {
        dcl_text line = dcl_text_take(&text, '\n');
        line.length -= dcl_text_at(line, line.length - 1) == '\r';
        dcl_buffer_add(arena, &lines, line);
        DCL_PUSH(arena, lines, '\n');
    }
    return dcl_buffer_text(&lines);
}

static dcl_text diff_of(dcl_arena *arena, dcl_text before, dcl_text after)
{
    enum { CONTEXT = 2 };
    dcl_diff_lines lines = dcl_diff(arena, plain_lines(arena, before), plain_lines(arena, after));
    dcl_buffer shown = {0};
    for (uint32_t i = 0, next = 0; i < lines.count; i++) {
        if (lines.items[i].mark == ' ')
            continue;
        if (i > next + CONTEXT) {
            dcl_buffer_add(arena, &shown, shown.count > 0 ? DCL_TEXT("...\n") : DCL_TEXT(""));
            next = i - CONTEXT;
        }
        for (; next <= i + CONTEXT && next < lines.count; next++) {
            DCL_PUSH(arena, shown, lines.items[next].mark);
            dcl_buffer_add(arena, &shown, lines.items[next].text);
        }
    }
    return dcl_buffer_text(&shown);
}

static dcl_text spelling_of(dcl_arena *arena, dcl_arena *scratch, const dcl_stored_value *value)
{
    return value ? dcl_arena_copy(arena, dcl_value_spelling(scratch, value)) : (dcl_text){0};
}

static const dcl_key_change *key_change_of(dcl_arena *arena, dcl_arena *scratch,
                                           dcl_difference difference)
{
    const dcl_stored_value *either = difference.after ? difference.after : difference.before;
    dcl_key_change *change = DCL_NEW(arena, dcl_key_change, 1);
    *change = (dcl_key_change){dcl_arena_copy(arena, dcl_value_key_spelling(scratch, either)),
                               spelling_of(arena, scratch, difference.before),
                               spelling_of(arena, scratch, difference.after), DCL_TEXT("")};
    if (either->key->type == DCL_VALUE_SCRIPT || dcl_text_has(change->before, '\n') ||
        dcl_text_has(change->after, '\n'))
        change->diff = dcl_arena_copy(arena, diff_of(scratch, change->before, change->after));
    return change;
}

/* Lists are compared place by place, and two keys may share one. */
static void add_difference(dcl_arena *arena, dcl_arena *scratch, dcl_difference difference,
                           key_changes *keys)
{
    if (difference.before && difference.after &&
        !dcl_text_equal(dcl_value_key_spelling(scratch, difference.before),
                        dcl_value_key_spelling(scratch, difference.after))) {
        DCL_PUSH(arena, *keys,
                 key_change_of(arena, scratch, (dcl_difference){.before = difference.before}));
        difference.before = NULL;
    }
    if (difference.before || difference.after)
        DCL_PUSH(arena, *keys, key_change_of(arena, scratch, difference));
}

/* The editor keeps these lines in their order, which makes no difference to the game. */
static bool is_of_a_set(const dcl_stored_value *value)
{
    dcl_key_use use = value->key->use;
    return use == DCL_USE_READIED_BY || use == DCL_USE_CAST_BY || use == DCL_USE_BONUS ||
           use == DCL_USE_BONUS_SPELLS || use == DCL_USE_SKILL;
}

/* One side of some differences, by the lines that its values of sets would be written as. */
typedef struct {
    dcl_text *lines; /* for each difference; empty where it has no such value */
    dcl_table counts, skills;
} set_lines;

/* Of two lines for one skill the first counts, so each is known by its turn too. */
static void add_set_line(dcl_arena *arena, set_lines *set, uint32_t index,
                         const dcl_stored_value *value)
{
    if (!value || !is_of_a_set(value))
        return;
    dcl_key_use use = value->key->use;
    unsigned turn = use == DCL_USE_SKILL ? ++*dcl_table_tally(arena, &set->skills, value->name) : 0;
    dcl_text spelling = dcl_arena_copy(arena, dcl_value_spelling(arena, value));
    set->lines[index] =
        dcl_text_of(dcl_arena_format(arena, "%d %u %s", (int)use, turn, spelling.bytes));
    ++*dcl_table_tally(arena, &set->counts, set->lines[index]);
}

static bool take_line(dcl_arena *arena, set_lines *set, dcl_text line)
{
    uint32_t *count = line.length > 0 ? dcl_table_tally(arena, &set->counts, line) : NULL;
    if (!count || *count == 0)
        return false;
    --*count;
    return true;
}

/* A difference may be left with neither side. */
static void drop_moved_values(dcl_arena *arena, dcl_differences all)
{
    set_lines before = {.lines = DCL_NEW(arena, dcl_text, all.count + 1)};
    set_lines after = {.lines = DCL_NEW(arena, dcl_text, all.count + 1)};
    for (uint32_t i = 0; i < all.count; i++) {
        add_set_line(arena, &before, i, all.items[i].before);
        add_set_line(arena, &after, i, all.items[i].after);
    }
    for (uint32_t i = 0; i < all.count; i++) {
        if (take_line(arena, &after, before.lines[i]))
            all.items[i].before = NULL;
        if (take_line(arena, &before, after.lines[i]))
            all.items[i].after = NULL;
    }
}

/* For what a saved record holds beside its lines. A side that lacks it is NULL. */
static void add_unwritten(dcl_arena *arena, const char *key, const char *before, const char *after,
                          key_changes *keys)
{
    if (before && after ? strcmp(before, after) == 0 : before == after)
        return;
    dcl_key_change *change = DCL_NEW(arena, dcl_key_change, 1);
    *change = (dcl_key_change){
        dcl_text_of(key), before ? dcl_arena_copy(arena, dcl_text_of(before)) : (dcl_text){0},
        after ? dcl_arena_copy(arena, dcl_text_of(after)) : (dcl_text){0}, DCL_TEXT("")};
    DCL_PUSH(arena, *keys, change);
}

static key_changes keys_of(dcl_arena *arena, dcl_arena *scratch, const side *before,
                           const entry *old, const side *after, const entry *new)
{
    key_changes keys = {0};
    dcl_stored_record was = record_of(scratch, before, old), is = record_of(scratch, after, new);
    dcl_differences all = differences_after_saving(scratch, was, after, is);
    if (all.count > 0 && was.is_saved)
        all = shorter_way(all,
                          differences_after_saving(scratch, record_of(scratch, after, new), before,
                                                   record_of(scratch, before, old)),
                          after);
    drop_moved_values(scratch, all);
    for (uint32_t i = 0; i < all.count; i++)
        add_difference(arena, scratch, all.items[i], &keys);
    if (was.takes_every_class != is.takes_every_class)
        add_unwritten(arena, dcl_key_of_use(DCL_KIND_RACE, DCL_USE_ALLOWED_CLASS)->info.name,
                      was.takes_every_class ? "(every class)" : NULL,
                      is.takes_every_class ? "(every class)" : NULL, &keys);
    else if (was.is_saved && is.is_saved && !was.is_compiled && !is.is_compiled)
        add_unwritten(arena, "(set in a dialog)", was.loss, is.loss, &keys);
    return keys;
}

static bool is_editors_own(dcl_arena *scratch, const side *s, const entry *listed)
{
    return is_saved(s->source) &&
           dcl_saved_is_added_by_loading(scratch, s->source.saved, listed->index);
}

void dcl_record_changes_add(dcl_arena *arena, dcl_kind kind, dcl_stored_source before,
                            dcl_stored_source after, dcl_record_changes *changes)
{
    dcl_arena *work = dcl_arena_new(dcl_arena_heap(arena));
    dcl_arena *scratch = dcl_arena_new(dcl_arena_heap(arena));
    bool names_decay = kind == DCL_KIND_SPECIAL_ABILITY && (is_saved(before) || is_saved(after));
    side old = side_of(work, before, names_decay), new = side_of(work, after, names_decay);
    for (uint32_t o = 0, n = 0; o < old.entries.count || n < new.entries.count;) {
        int order = o == old.entries.count   ? 1
                    : n == new.entries.count ? -1
                                             : dcl_text_compare(old.entries.items[o].matched_by,
                                                                new.entries.items[n].matched_by);
        const entry *either = order < 0 ? &old.entries.items[o] : &new.entries.items[n];
        key_changes keys = order == 0
                               ? keys_of(arena, scratch, &old, &old.entries.items[o], &new, either)
                               : (key_changes){0};
        if (order == 0 ? keys.count > 0 : !is_editors_own(scratch, order < 0 ? &old : &new, either))
            DCL_PUSH(arena, *changes,
                     (dcl_record_change){kind, dcl_arena_copy(arena, either->name),
                                         order > 0   ? DCL_RECORD_ADDED
                                         : order < 0 ? DCL_RECORD_REMOVED
                                                     : DCL_RECORD_CHANGED,
                                         keys.items, keys.count});
        o += order <= 0;
        n += order >= 0;
        dcl_arena_reset(scratch);
    }
    dcl_arena_free(scratch);
    dcl_arena_free(work);
}
