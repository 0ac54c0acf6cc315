/*
 * Where a copy goes. A record may take values from the one above it, so the place that is always
 * right is directly below the original. A new fragment must read the same as that.
 */
#include "edit/copy.h"

#include "edit/judge.h"
#include "model/compare.h"

/* Whether the fragment that sorts before this one would run on into it. */
static bool follows_open_line(const dcl_copied *one)
{
    const dcl_document *whole = one->database->document;
    uint32_t start = 0;
    for (uint32_t i = 0; i < whole->piece_count; i++)
        if (dcl_document_name_order(whole->pieces[i].file->source.name, one->fragment) < 0)
            start = whole->pieces[i].span.end;
    return start > 0 && whole->source.content.bytes[start - 1] != '\n';
}

static const dcl_document *home_of(const dcl_copied *one)
{
    return dcl_location_in_file(dcl_file_record_name_location(one->database, one->record)).document;
}

static dcl_document *new_fragment(const dcl_copying *c, const dcl_copied *one)
{
    const dcl_document *home = home_of(one);
    dcl_buffer text = {0};
    if (follows_open_line(one))
        dcl_buffer_add(c->arena, &text, one->newline);
    dcl_buffer_add(c->arena, &text, one->text);
    dcl_buffer_add(c->arena, &text, one->newline);
    dcl_source source = home->source;
    source.name = one->fragment;
    source.content = dcl_buffer_text(&text);
    source.borrowed = false;
    return dcl_document_new(dcl_arena_heap(c->arena), &source, home->utf8);
}

static dcl_trial *try_places(const dcl_copying *c)
{
    dcl_edit_list edits = {0};
    for (uint32_t i = 0; i < c->edits.count; i++)
        DCL_PUSH(c->arena, edits, c->edits.items[i]);
    for (uint32_t i = 0; i < c->count; i++)
        if (!c->records[i].fragment)
            DCL_PUSH(c->arena, edits, c->records[i].insertion);
    dcl_fix fix = dcl_fix_in_files(c->arena, (dcl_fix){"", false, edits.count, edits.items});
    dcl_trial *trial = dcl_trial_new(c->design, fix.edits, fix.edit_count);
    for (uint32_t i = 0; i < c->count; i++)
        if (c->records[i].fragment)
            dcl_trial_put(trial, new_fragment(c, &c->records[i]));
    return trial;
}

static bool store_the_same(dcl_arena *arena, const dcl_database *a, const dcl_database *b)
{
    bool are_same = a->header == b->header && a->stored.count == b->stored.count;
    const dcl_importer *importers[] = {dcl_importer_new(arena, a), dcl_importer_new(arena, b)};
    dcl_arena *scratch = dcl_arena_new(dcl_arena_heap(arena));
    for (uint32_t i = 0; i < a->records.count && are_same; i++) {
        const dcl_file_record *record = &a->records.items[i];
        if (record->fate != DCL_FATE_STORED)
            continue;
        uint32_t other = dcl_table_get(&b->stored, record->name);
        if (other == DCL_NONE)
            return false;
        dcl_stored_record x = dcl_import_record(scratch, importers[0], record);
        dcl_stored_record y = dcl_import_record(scratch, importers[1], &b->records.items[other]);
        are_same = dcl_stored_compare(scratch, &x, &y, dcl_value_equal).count == 0;
        dcl_arena_reset(scratch);
    }
    return are_same;
}

/* A name that every system takes for a file, and sorts alike. */
static const char *file_stem(dcl_arena *arena, dcl_text name)
{
    enum { LONGEST = 60 };
    name.length = name.length < LONGEST ? name.length : LONGEST;
    char *stem = (char *)dcl_arena_copy(arena, name).bytes;
    for (char *at = stem; *at; at++)
        if (!dcl_is_letter(*at) && !dcl_is_digit(*at) && !strchr(" -+'()", *at))
            *at = '_';
    return stem;
}

/* Windows opens a device for these, whatever their ending. */
static bool is_device(dcl_text stem)
{
    static const char *const plain[] = {"AUX", "CON", "NUL", "PRN", NULL};
    static const char *const numbered[] = {"COM", "LPT", NULL};
    return stem.length == 4 && dcl_is_digit(stem.bytes[3])
               ? dcl_text_among(dcl_text_slice(stem, 0, 3), numbered, true)
               : dcl_text_among(stem, plain, true);
}

static bool is_free(const dcl_design *design, const char *name)
{
    for (uint32_t i = 0; i < design->documents.count; i++)
        if (dcl_text_equal_any_case(dcl_text_of(design->documents.items[i]->source.name),
                                    dcl_text_of(name)))
            return false;
    return true;
}

static bool try_fragment(dcl_copying *c, dcl_copied *one, const char *name, dcl_trial **best)
{
    if (!is_free(c->design, name))
        return false;
    one->fragment = name;
    dcl_trial *trial = try_places(c);
    bool is_same = store_the_same(c->arena, dcl_design_text(&(*best)->after, one->kind),
                                  dcl_design_text(&trial->after, one->kind));
    dcl_arena_free(is_same ? (*best)->arena : trial->arena);
    *best = is_same ? trial : *best;
    one->fragment = is_same ? name : NULL;
    return is_same;
}

/* It is named for the record if it can be, and else so that it follows the original's. */
static void seek_fragment(dcl_copying *c, dcl_copied *one, dcl_trial **best)
{
    const char *home = home_of(one)->source.name, *stem = file_stem(c->arena, one->new_name);
    int length = (int)strlen(home), folder = length;
    while (folder > 0 && home[folder - 1] != '/' && home[folder - 1] != '\\')
        folder--;
    if (dcl_text_ends_any_case(dcl_text_of(home), DCL_TEXT(".txt")))
        length -= (int)DCL_TEXT(".txt").length;
    if (is_device(dcl_text_of(stem)) ||
        !try_fragment(c, one, dcl_arena_format(c->arena, "%.*s%s.txt", folder, home, stem), best))
        try_fragment(c, one, dcl_arena_format(c->arena, "%.*s_%s.txt", length, home, stem), best);
}

static void require_copy(const dcl_copying *c, const dcl_copied *one, dcl_trial *trial)
{
    const dcl_database *after = dcl_design_text(&trial->after, one->kind);
    if (!dcl_table_has(&after->stored, one->new_name) ||
        after->stored.count != one->database->stored.count + 1)
        dcl_copying_refuse(c, "the editor would not import the copy under that name",
                           dcl_file_record_name_location(one->database, one->record));
}

dcl_trial *dcl_copying_place(dcl_copying *c)
{
    dcl_trial *best = try_places(c);
    dcl_harm_list harms = dcl_judge(best, NULL);
    if (harms.count > 0)
        dcl_copying_refuse(c, dcl_arena_format(c->arena, "it would %s", harms.items[0].words),
                           (dcl_location){0});
    for (uint32_t i = 0; i < c->count; i++) {
        require_copy(c, &c->records[i], best);
        if (c->design->files[c->records[i].kind].fragment_count > 0)
            seek_fragment(c, &c->records[i], &best);
    }
    return best;
}
