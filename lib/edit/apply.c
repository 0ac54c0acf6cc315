#include "edit/apply.h"

#include <inttypes.h>

#include "edit/blame.h"
#include "edit/lost_text.h"

#define LEFT_OUT "the fix \"%s\" was left out, because"

enum { FEWEST_TRIALS = 48 };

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
    dcl_candidate_list candidates;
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
            DCL_PUSH(r->scratch, r->candidates, (dcl_candidate){finding, true, NULL});
    }
}

static dcl_text key_of_debt(dcl_arena *arena, const dcl_finding *finding)
{
    return dcl_text_of(dcl_arena_format(arena, "%s %d %.*s", finding->rule->id, (int)finding->kind,
                                        (int)finding->record_name.length,
                                        finding->record_name.bytes));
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
    for (; dcl_candidates_in(&r->candidates) > 0 && r->trials_left > 0; r->trials_left--) {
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
        dcl_blame(r->scratch, trial, &harms, &r->candidates);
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
        r->fixing->fix_count += dcl_candidates_in(&r->candidates);
        dcl_arena_free(r->done->arena);
        r->done = trial;
    }
    return r->candidates.count > 0;
}

/* Real files settle in a few passes. A line with hundreds of faults gets what time allows. */
static size_t trials_allowed(const dcl_design *design)
{
    enum { BYTES_IN_ALL = 64 << 20, BYTES_FOR_A_PASS = 16 << 10 };
    size_t size = BYTES_FOR_A_PASS;
    for (uint32_t i = 0; i < design->documents.count; i++)
        size += design->documents.items[i]->source.content.length;
    return FEWEST_TRIALS + BYTES_IN_ALL / size;
}

static void leave_out(run *r, const dcl_finding *finding, const char *message)
{
    dcl_error *error = DCL_NEW(r->fixing->arena, dcl_error, 1);
    *error = (dcl_error){message, finding->location};
    DCL_PUSH(r->fixing->arena, r->fixing->left_out, error);
}

static void list_left_out(run *r)
{
    bool is_unfinished = r->trials_left == 0;
    dcl_finding_list findings = dcl_trial_check(r->done, r->settings)->findings;
    for (uint32_t i = 0; i < findings.count; i++) {
        const dcl_finding *finding = findings.items[i];
        const char *harm = known_harm(r, finding);
        if (harm) {
            leave_out(r, finding,
                      dcl_arena_format(r->fixing->arena, LEFT_OUT " it would %s",
                                       finding->fix->title, harm));
        } else if (is_unfinished && is_wanted(r->fixing, finding)) {
            leave_out(r, finding,
                      "one run can check only so many fixes, and this is the first that it left "
                      "out; fix again to go on");
            is_unfinished = false;
        }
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
    /* A fix that did harm may do none once others have been made, so it gets another turn. */
    size_t made = 0;
    do {
        made = fixing->fix_count;
        r.refused = (dcl_table){0};
        while (r.trials_left > 0 && make_pass(&r))
            continue;
    } while (r.refused.count > 0 && fixing->fix_count > made && r.trials_left > FEWEST_TRIALS / 2);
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
