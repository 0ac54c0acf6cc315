#include "edit/apply.h"

#include <inttypes.h>

#include "edit/lost_text.h"

#define LEFT_OUT "the fix \"%s\" was left out, because"

typedef struct {
    const dcl_finding *finding;
    bool is_in;       /* otherwise it waits for the next pass, unless it has a `harm` */
    const char *harm; /* that it is blamed for */
} candidate;

typedef struct {
    const dcl_settings *settings;
    dcl_fixing *fixing;
    size_t trials_left;
    dcl_table refused; /* from a fix to its harm */
    dcl_text_list harms;
    bool gives_credit; /* a fix may bring a finding that the next pass can mend safely */
    dcl_table debts;   /* those findings, by rule and record */
    dcl_arena *arena;

    /* One pass. */
    dcl_trial *done; /* all the fixes so far */
    dcl_arena *scratch;
    DCL_VECTOR(candidate) candidates;
    dcl_table claimed_lines;
} run;

/* Lines move between passes, so a fix is known as a baseline would know it. */
static dcl_text key_of_fix(dcl_arena *arena, const dcl_finding *finding)
{
    return dcl_text_of(dcl_arena_format(arena, "%" PRIx64 " %s %s", finding->fingerprint,
                                        finding->location.document->source.name,
                                        finding->fix->title));
}

static const char *known_harm(const run *r, const dcl_finding *finding)
{
    uint32_t index = r->harms.count && finding->fix
                         ? dcl_table_get(&r->refused, key_of_fix(r->scratch, finding))
                         : DCL_NONE;
    return index == DCL_NONE ? NULL : r->harms.items[index].bytes;
}

static void refuse(run *r, const dcl_finding *finding, const char *harm)
{
    dcl_table_add(r->arena, &r->refused, key_of_fix(r->arena, finding), r->harms.count);
    DCL_PUSH(r->arena, r->harms, dcl_arena_copy(r->arena, dcl_text_of(harm)));
}

/* Two fixes that share a line go in different passes: each was worked out for it as it stands. */
static bool claim_lines(run *r, const dcl_fix *fix)
{
    for (uint32_t is_claiming = 0; is_claiming <= 1; is_claiming++) {
        for (size_t i = 0; i < fix->edit_count; i++) {
            dcl_location place = dcl_design_place_in_whole(&r->done->after, fix->edits[i].location);
            uint32_t last = place.span.end - (place.span.end > place.span.start);
            uintptr_t line[] = {(uintptr_t)place.document,
                                dcl_document_line_at(place.document, place.span.start)};
            dcl_text key = {(const char *)line, sizeof line};
            for (; line[1] <= dcl_document_line_at(place.document, last); line[1]++) {
                if (is_claiming)
                    dcl_table_add(r->scratch, &r->claimed_lines, dcl_arena_copy(r->scratch, key),
                                  0);
                else if (dcl_table_has(&r->claimed_lines, key))
                    return false;
            }
        }
    }
    return true;
}

static bool is_wanted(const dcl_fixing *fixing, const dcl_finding *finding)
{
    return finding->fix && (finding->fix->safe || fixing->unsafe) &&
           (!fixing->wants || fixing->wants(fixing->context, finding));
}

static void choose_fixes(run *r)
{
    dcl_arena_reset(r->scratch);
    memset(&r->candidates, 0, sizeof r->candidates);
    r->claimed_lines = (dcl_table){0};
    dcl_finding_list findings = dcl_trial_check(r->done, r->settings)->findings;
    for (uint32_t i = 0; i < findings.count; i++) {
        const dcl_finding *finding = findings.items[i];
        if (known_harm(r, finding) || !is_wanted(r->fixing, finding))
            continue;
        const char *loss = dcl_lost_text(&r->done->after, r->scratch, finding);
        if (loss)
            refuse(r, finding, loss);
        else if (claim_lines(r, finding->fix))
            DCL_PUSH(r->scratch, r->candidates, (candidate){finding, true, NULL});
    }
}

static uint32_t count_in(const run *r)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < r->candidates.count; i++)
        count += r->candidates.items[i].is_in;
    return count;
}

/* The fixes in a trial that lie in one harmed record, or all of them. */
typedef struct {
    const char *harm;
    uint32_t count, seen;
} suspects;

/* One alone is to blame. Of several, half wait for the next pass. */
static void question(candidate *fix, suspects *group)
{
    if (group->count == 1)
        *fix = (candidate){fix->finding, false, group->harm};
    else if (++group->seen > group->count / 2)
        fix->is_in = false;
}

static dcl_text key_of_record(dcl_arena *arena, dcl_kind kind, dcl_text name)
{
    return dcl_text_of(dcl_arena_format(arena, "%d %.*s", kind, (int)name.length, name.bytes));
}

/*
 * Takes fixes out after a trial that did harm. A fix nearly always harms its own record, so many
 * bad ones cost no more trials than one. If the harm stays when such a fix is out, it was
 * another's.
 */
static void narrow_down(run *r, dcl_arena *arena, const dcl_harm_list *harms)
{
    dcl_table harmed = {0};
    suspects *groups = DCL_NEW(arena, suspects, harms->count);
    for (uint32_t i = 0; i < harms->count; i++) {
        const dcl_harm *harm = &harms->items[i];
        groups[i].harm = dcl_arena_copy(r->scratch, dcl_text_of(harm->words)).bytes;
        dcl_table_add(arena, &harmed, key_of_record(arena, harm->kind, harm->record_name), i);
    }
    suspects all = {.harm = groups[0].harm, .count = count_in(r)};
    uint32_t *group_of = DCL_NEW(arena, uint32_t, r->candidates.count), in_groups = 0;
    for (uint32_t i = 0; i < r->candidates.count; i++) {
        const dcl_finding *finding = r->candidates.items[i].finding;
        group_of[i] =
            dcl_table_get(&harmed, key_of_record(arena, finding->location.document->source.kind,
                                                 finding->record_name));
        if (group_of[i] != DCL_NONE && r->candidates.items[i].is_in) {
            groups[group_of[i]].count++;
            in_groups++;
        }
    }
    for (uint32_t i = 0; i < r->candidates.count; i++) {
        candidate *fix = &r->candidates.items[i];
        suspects *group = group_of[i] == DCL_NONE ? NULL : &groups[group_of[i]];
        if (!fix->is_in && group)
            fix->harm = NULL;
        else if (fix->is_in && (group || in_groups == 0))
            question(fix, group ? group : &all);
    }
}

static dcl_text key_of_debt(dcl_arena *arena, const dcl_finding *finding)
{
    dcl_text record =
        key_of_record(arena, finding->location.document->source.kind, finding->record_name);
    return dcl_text_of(dcl_arena_format(arena, "%s %s", finding->rule->id, record.bytes));
}

/* One fault hides another on its line, and the two fixes together may be safe. */
static void give_credit(run *r, dcl_harm_list *harms)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < harms->count; i++) {
        const dcl_finding *finding = harms->items[i].finding;
        if (finding && is_wanted(r->fixing, finding))
            dcl_table_add(r->arena, &r->debts, key_of_debt(r->arena, finding), 0);
        else
            harms->items[kept++] = harms->items[i];
    }
    harms->count = kept;
}

static bool has_debts(run *r)
{
    dcl_finding_list findings = dcl_trial_check(r->done, r->settings)->findings;
    for (uint32_t i = 0; i < findings.count && r->debts.count > 0; i++)
        if (dcl_table_has(&r->debts, key_of_debt(r->scratch, findings.items[i])))
            return true;
    return false;
}

/* A trial of as many of the chosen fixes as do no harm together; NULL if there is none. */
static dcl_trial *try_fixes(run *r)
{
    for (; count_in(r) > 0 && r->trials_left > 0; r->trials_left--) {
        dcl_edit_list edits = {0};
        for (uint32_t i = 0; i < r->candidates.count; i++) {
            const dcl_fix *fix = r->candidates.items[i].finding->fix;
            for (size_t k = 0; k < fix->edit_count && r->candidates.items[i].is_in; k++)
                DCL_PUSH(r->scratch, edits, fix->edits[k]);
        }
        dcl_trial *trial = dcl_trial_new(&r->done->after, edits.items, edits.count);
        /* Whoever asks for unsafe fixes takes one that turns out to be unsafe, too. */
        dcl_harm_list harms = dcl_judge(trial, r->fixing->unsafe ? NULL : r->done->check);
        if (r->gives_credit)
            give_credit(r, &harms);
        if (harms.count == 0) {
            r->trials_left--;
            return trial;
        }
        narrow_down(r, trial->arena, &harms);
        dcl_arena_free(trial->arena);
    }
    return NULL;
}

/* Whether there was anything to try. */
static bool make_pass(run *r)
{
    choose_fixes(r);
    dcl_trial *trial = try_fixes(r);
    for (uint32_t i = 0; i < r->candidates.count; i++)
        if (r->candidates.items[i].harm)
            refuse(r, r->candidates.items[i].finding, r->candidates.items[i].harm);
    if (trial) {
        r->fixing->fix_count += count_in(r);
        dcl_arena_free(r->done->arena);
        r->done = trial;
    }
    return r->candidates.count > 0;
}

/* Real files settle in a few passes. A line with hundreds of faults gets what time allows. */
static size_t trials_allowed(const dcl_design *design)
{
    enum { FEWEST = 48, BYTES_IN_ALL = 64 << 20, BYTES_FOR_A_PASS = 16 << 10 };
    size_t size = BYTES_FOR_A_PASS;
    for (uint32_t i = 0; i < design->documents.count; i++)
        size += design->documents.items[i]->source.content.length;
    return FEWEST + BYTES_IN_ALL / size;
}

static void list_left_out(run *r)
{
    dcl_arena *arena = r->fixing->arena;
    dcl_finding_list findings = dcl_trial_check(r->done, r->settings)->findings;
    for (uint32_t i = 0; i < findings.count; i++) {
        const dcl_finding *finding = findings.items[i];
        const char *harm = known_harm(r, finding);
        if (!harm)
            continue;
        dcl_error *error = DCL_NEW(arena, dcl_error, 1);
        *error =
            (dcl_error){dcl_arena_format(arena, LEFT_OUT " it would %s", finding->fix->title, harm),
                        finding->location};
        DCL_PUSH(arena, r->fixing->left_out, error);
    }
}

static run make_passes(dcl_design *design, const dcl_settings *settings, dcl_fixing *fixing,
                       bool gives_credit)
{
    dcl_heap *heap = dcl_arena_heap(design->arena);
    run r = {.settings = settings,
             .fixing = fixing,
             .trials_left = trials_allowed(design),
             .gives_credit = gives_credit,
             .arena = dcl_arena_new(heap),
             .scratch = dcl_arena_new(heap),
             .done = dcl_trial_new(design, NULL, 0)};
    fixing->fix_count = 0;
    while (r.trials_left > 0 && make_pass(&r))
        continue;
    return r;
}

void dcl_apply_all_fixes(dcl_design *design, const dcl_settings *settings, dcl_fixing *fixing)
{
    run r = make_passes(design, settings, fixing, true);
    if (has_debts(&r)) {
        dcl_arena_free(r.done->arena);
        r = make_passes(design, settings, fixing, false);
    }
    list_left_out(&r);
    dcl_trial_adopt(r.done, design);
}

static bool have_same_edits(const dcl_fix *a, const dcl_fix *b)
{
    for (size_t i = 0; i < a->edit_count && a->edit_count == b->edit_count; i++)
        if (a->edits[i].location.document != b->edits[i].location.document ||
            a->edits[i].location.span.start != b->edits[i].location.span.start ||
            a->edits[i].location.span.end != b->edits[i].location.span.end ||
            !dcl_text_equal(a->edits[i].replacement, b->edits[i].replacement))
            return false;
    return a->edit_count == b->edit_count;
}

dcl_trial *dcl_try_fix(dcl_design *design, const dcl_check *check, const dcl_fix *fix)
{
    dcl_trial *trial = dcl_trial_new(design, fix->edits, fix->edit_count);
    const dcl_finding *owner = NULL;
    for (uint32_t i = 0; i < check->findings.count && !owner; i++)
        if (check->findings.items[i]->fix && have_same_edits(check->findings.items[i]->fix, fix))
            owner = check->findings.items[i];
    if (!owner)
        return trial;
    const char *refusal = dcl_arena_format(trial->arena, LEFT_OUT, owner->fix->title);
    const char *loss = dcl_lost_text(design, trial->arena, owner);
    if (loss)
        dcl_fail(dcl_arena_heap(trial->arena), DCL_REFUSED, "%s it would %s", refusal, loss);
    dcl_require_harmless(trial, fix->safe ? check : NULL, refusal);
    return trial;
}
