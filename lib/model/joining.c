#include "model/joining.h"

#include "model/seam.h"

typedef struct {
    dcl_arena *arena;
    const dcl_database *fragments, *joined;
    dcl_joining found;
    dcl_table lost;
} comparison;

static void add_loss(comparison *c, dcl_text name, dcl_location place, const char *cause)
{
    if (dcl_table_add(c->arena, &c->lost, name, 0) == DCL_NONE)
        DCL_PUSH(c->arena, c->found.losses,
                 (dcl_join_loss){name, dcl_location_in_file(place), cause});
}

/* Without its `\(BEGIN)` a record runs on from the one above, and only the last name counts. */
static void add_merged_records(comparison *c, const dcl_file_record *record, const dcl_seam *seam)
{
    DCL_EACH_FIELD (field, c->fragments, record) {
        dcl_text name = dcl_field_value(field);
        if (field->use != DCL_USE_NAME || field->line > seam->line)
            continue;
        if (field->line == seam->line && field->start < seam->place.span.start)
            name = dcl_text_trim(dcl_location_text(
                (dcl_location){seam->place.document, {field->start, seam->place.span.start}}));
        name = dcl_text_unquote(name);
        if (name.length > 0 && !dcl_table_has(&c->fragments->stored, name))
            add_loss(c, name, seam->place,
                     "runs into the next record, because this fragment has no last line ending");
    }
}

static void find_losses_at_seams(comparison *c)
{
    const dcl_database *fragments = c->fragments;
    const dcl_file_record *merged = NULL;
    dcl_seam seam;
    DCL_EACH_RECORD (record, fragments)
        if (record->name.length > 0 && dcl_seam_that_loses(fragments, record, &seam))
            add_loss(c, record->name, seam.place,
                     "loses its `\\(BEGIN)`, because this fragment has no last line ending");
    /* From the end, so that one look at a record covers all of its seams. */
    for (uint32_t i = fragments->document->piece_count; i-- > 0;) {
        if (!dcl_seam_after(fragments, i, &seam) || !dcl_seam_swallows_begin(&seam))
            continue;
        const dcl_file_record *record = dcl_database_record_at(fragments, seam.line);
        if (record && record != merged && record->fate != DCL_FATE_LOST)
            add_merged_records(c, merged = record, &seam);
    }
    for (uint32_t i = 0; i < fragments->document->piece_count; i++) {
        dcl_location left_out = dcl_piece_left_out(fragments->document->pieces[i]);
        if (left_out.span.end - left_out.span.start < 2)
            continue;
        dcl_text_list names = dcl_names_in_text(c->arena, left_out);
        for (uint32_t j = 0; j < names.count; j++)
            add_loss(c, names.items[j], dcl_location_start(left_out),
                     "lies behind a Ctrl-Z, where `copy` stops reading this fragment");
    }
}

static bool is_read(const dcl_file_record *record)
{
    return record->fate != DCL_FATE_LOST && record->name.length > 0;
}

/* Lines are compared, and not stored values: joining replaces a rejected line or a template too. */
static bool are_alike(const comparison *c, const dcl_field *x, const dcl_field *y)
{
    dcl_text left = dcl_field_value(x), right = dcl_field_value(y);
    if (x->key != y->key)
        return false;
    if (c->joined->kind != DCL_KIND_SPECIAL_ABILITY)
        return dcl_text_equal(dcl_text_trim(left), dcl_text_trim(right));
    if (!dcl_text_equal(dcl_location_text(dcl_field_key_location(c->joined, x)),
                        dcl_location_text(dcl_field_key_location(c->fragments, y))))
        return false;
    /* Line by line, so that the kind of line ending does not count. */
    while (left.length > 0 || right.length > 0)
        if (!dcl_text_equal(dcl_text_trim_space(dcl_text_take(&left, '\n')),
                            dcl_text_trim_space(dcl_text_take(&right, '\n'))))
            return false;
    return true;
}

/* False if the two records are alike. */
static bool find_change(const comparison *c, const dcl_file_record *joined,
                        const dcl_file_record *fragment, dcl_drift *drift)
{
    for (uint32_t i = 0; i < joined->field_count || i < fragment->field_count; i++) {
        const dcl_field *x = dcl_file_record_field(c->joined, joined, i);
        const dcl_field *y = dcl_file_record_field(c->fragments, fragment, i);
        if (x && y && are_alike(c, x, y))
            continue;
        *drift = (dcl_drift){DCL_DRIFT_CHANGED, joined->name,
                             dcl_database_line(c->joined, x ? x->line : joined->last_line),
                             dcl_database_line(c->fragments, y ? y->line : fragment->last_line)};
        return true;
    }
    return false;
}

static void compare_pair(comparison *c, const dcl_file_record *joined,
                         const dcl_file_record *fragment)
{
    dcl_drift drift;
    /* A lost record has its own finding, and no lines to compare. */
    if (fragment->fate != DCL_FATE_LOST && find_change(c, joined, fragment, &drift))
        DCL_PUSH(c->arena, c->found.drifts, drift);
    if (joined->fate == DCL_FATE_STORED && !dcl_table_has(&c->fragments->stored, joined->name))
        add_loss(c, joined->name, dcl_database_line(c->fragments, fragment->first_line),
                 fragment->fate == DCL_FATE_LOST ? "has no proper `\\(BEGIN)` in this fragment"
                                                 : "is not imported from this fragment");
}

/* `namesake` is the first of that name in the fragments, or NULL. */
static void add_unpaired(comparison *c, const dcl_file_record *record,
                         const dcl_file_record *namesake)
{
    dcl_location place = dcl_file_record_name_location(c->joined, record);
    dcl_drift drift = {namesake ? DCL_DRIFT_EXTRA_COPY : DCL_DRIFT_ONLY_JOINED, record->name, place,
                       namesake ? dcl_file_record_name_location(c->fragments, namesake)
                                : (dcl_location){0}};
    DCL_PUSH(c->arena, c->found.drifts, drift);
    if (!namesake || find_change(c, record, namesake, &drift))
        add_loss(c, record->name, place,
                 namesake ? "is here once more than in the fragments" : "is in no fragment");
}

static void compare_records(comparison *c)
{
    const dcl_database *fragments = c->fragments;
    const dcl_file_record *all = fragments->records.items;
    /* Namesakes pair up in order: the table holds the first of each name that is still unpaired. */
    dcl_table unpaired = {0}, firsts = {0};
    uint32_t *next_namesake = DCL_NEW(c->arena, uint32_t, fragments->records.count);
    for (uint32_t i = fragments->records.count; i-- > 0;) {
        if (all[i].name.length > 0) {
            uint32_t *first = dcl_table_place(c->arena, &unpaired, all[i].name);
            next_namesake[i] = *first;
            *first = *dcl_table_place(c->arena, &firsts, all[i].name) = i;
        }
    }
    DCL_EACH_RECORD (record, c->joined) {
        /* One that the editor skips is no drift, but is somebody's work all the same. */
        if (!is_read(record) && record->name.length > 0 && !dcl_table_has(&firsts, record->name))
            add_loss(c, record->name, dcl_file_record_name_location(c->joined, record),
                     "is in no fragment");
        if (!is_read(record))
            continue;
        uint32_t *next = dcl_table_place(c->arena, &unpaired, record->name);
        if (*next != DCL_NONE) {
            compare_pair(c, record, &all[*next]);
            *next = next_namesake[*next];
        } else {
            uint32_t first = dcl_table_get(&firsts, record->name);
            add_unpaired(c, record, first == DCL_NONE ? NULL : &all[first]);
        }
    }
    for (uint32_t i = 0; i < fragments->records.count; i++)
        if (is_read(&all[i]) && all[i].namesake == DCL_NONE &&
            dcl_table_get(&unpaired, all[i].name) <= i)
            DCL_PUSH(c->arena, c->found.drifts,
                     (dcl_drift){DCL_DRIFT_NOT_JOINED, all[i].name, dcl_database_line(c->joined, 0),
                                 dcl_file_record_name_location(fragments, &all[i])});
}

dcl_joining dcl_joining_of(dcl_arena *arena, const dcl_database *fragments,
                           const dcl_database *joined)
{
    comparison c = {.arena = arena, .fragments = fragments, .joined = joined};
    if (joined && joined->header == DCL_HEADER_EXACT && joined->stored.count > 0 &&
        fragments->header != DCL_HEADER_EXACT)
        add_loss(&c, DCL_TEXT(""), dcl_database_line(fragments, fragments->header_line),
                 fragments->header == DCL_HEADER_UTF16
                     ? "is lost to the editor, because this fragment is saved as UTF-16"
                     : "is refused by the editor, because the fragments do not start with the "
                       "exact header");
    find_losses_at_seams(&c);
    if (!joined || (!fragments->is_legible && c.found.losses.count > 0))
        return c.found;
    compare_records(&c);
    if (c.found.drifts.count == 0 && joined->header != DCL_HEADER_EXACT &&
        fragments->header == DCL_HEADER_EXACT)
        DCL_PUSH(arena, c.found.drifts,
                 (dcl_drift){.type = DCL_DRIFT_HEADER, .in_joined = dcl_database_line(joined, 0)});
    return c.found;
}
