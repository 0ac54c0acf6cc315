/* A joined file that has drifted from its fragments. */
#include "rules/design/design.h"

#include "model/joining.h"
#include "rules/lines/lines.h"

static const char *problem_of(dcl_check *check, const dcl_drift *drift, bool fragments_lose_it)
{
    static const char *const hows[] = {[DCL_DRIFT_CHANGED] = "differs from its fragment",
                                       [DCL_DRIFT_ONLY_JOINED] = "is in no fragment",
                                       [DCL_DRIFT_EXTRA_COPY] =
                                           "is a second copy, which the fragments do not have",
                                       [DCL_DRIFT_NOT_JOINED] = "is missing from this file"};
    if (drift->type == DCL_DRIFT_HEADER)
        return "the first line is not the fragments' exact header";
    return dcl_phrase(check, "`%s` %s", dcl_show(check, drift->name),
                      fragments_lose_it ? "is lost when the fragments are joined"
                                        : hows[drift->type]);
}

/* The first loss that must be mended in a fragment; for one record, if it is named. */
static const dcl_join_loss *loss_in_fragment(const dcl_joining *joining, const dcl_text *name)
{
    for (uint32_t i = 0; i < joining->losses.count; i++) {
        const dcl_join_loss *loss = &joining->losses.items[i];
        if (loss->location.document->source.role == DCL_ROLE_FRAGMENT &&
            (!name || dcl_text_equal(*name, loss->name)))
            return loss;
    }
    return NULL;
}

static const char *advice_on(dcl_check *check, const dcl_drift *drift,
                             const dcl_join_loss *obstacle)
{
    if (obstacle && obstacle->name.length == 0)
        return "first mend the fragments, which would make a file that the editor cannot import";
    if (obstacle)
        return dcl_phrase(check, "first mend the fragment that loses `%s`",
                          dcl_show(check, obstacle->name));
    if (drift->type == DCL_DRIFT_EXTRA_COPY)
        return "delete the copy that you do not want, and make the fragment match the other";
    if (drift->type == DCL_DRIFT_ONLY_JOINED)
        return "move it into a fragment, or delete it here; then join them again with `dclint "
               "join`";
    return "move any change that you made here into the fragments, then join them again with "
           "`dclint join`";
}

void dcl_check_joined(dcl_check *check)
{
    const dcl_database *joined = check->database;
    const dcl_database *fragments = dcl_design_text(check->design, joined->kind);
    if (!fragments->is_legible)
        return;
    dcl_joining joining = dcl_joining_of(check->work, fragments, joined);
    uint32_t count = joining.drifts.count;
    if (count == 0) {
        /* Fragments leave this to the file that is imported. */
        if (joined->header != DCL_HEADER_EXACT && fragments->header == DCL_HEADER_MISSING)
            dcl_check_header(check);
        return;
    }

    const dcl_drift *first = &joining.drifts.items[0];
    const dcl_join_loss *obstacle = loss_in_fragment(&joining, NULL);
    bool is_lost = first->type == DCL_DRIFT_ONLY_JOINED && loss_in_fragment(&joining, &first->name);
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_STALE_BUILD, first->in_joined,
                   "%s%s, and the editor imports this file, not the fragments\n%s",
                   problem_of(check, first, is_lost),
                   count > 1 ? dcl_phrase(check, " (one of %u records that differ)", count) : "",
                   advice_on(check, first, obstacle));
    dcl_stand_for(finding, count);
    if (obstacle)
        dcl_relate(finding, obstacle->location, "the fragment to mend");
    else
        dcl_relate(finding, first->in_fragment, "the fragment");
}
