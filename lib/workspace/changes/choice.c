#include "workspace/changes/choice.h"

#include <stdlib.h>

#include "workspace/settings/recording.h"

typedef struct {
    uint64_t fingerprint, document, offset;
} finding_key;

/* A line that repeats an accepted one has its fingerprint, and is told from it by its place. */
static finding_key exact_key(const dcl_finding *finding)
{
    return (finding_key){finding->fingerprint, (uintptr_t)finding->location.document,
                         finding->location.span.start};
}

static void add_key(dcl_arena *arena, dcl_table *table, finding_key key)
{
    dcl_table_add(arena, table, dcl_arena_copy(arena, (dcl_text){(char *)&key, sizeof key}), 0);
}

static bool has_key(const dcl_table *table, finding_key key)
{
    return dcl_table_has(table, (dcl_text){(char *)&key, sizeof key});
}

bool dcl_chooser_needs_check(const dcl_project *project)
{
    return project->loaded.outcome.baseline_path && !dcl_recording_of(project->workspace);
}

dcl_chooser dcl_chooser_make(dcl_project *project, const dcl_fix_choice *choice)
{
    dcl_chooser chooser = {.project = project};
    dcl_sized_copy(&chooser.choice, sizeof chooser.choice, choice);
    if (!dcl_chooser_needs_check(project))
        return chooser;
    const dcl_baseline *baseline = project->loaded.verdicts.baseline;
    if (baseline && baseline->failure)
        dcl_call_fail(project->workspace, DCL_REFUSED, "%s", baseline->failure);
    dcl_arena *arena = project->workspace->scratch;
    const dcl_outcome *outcome = &project->loaded.outcome;
    /* Not only what it accepts today: mending a lost record brings that one's findings back. */
    for (uint32_t i = 0; baseline && i < baseline->entries.count; i++)
        add_key(arena, &chooser.accepted,
                (finding_key){.fingerprint = strtoull(baseline->entries.items[i].hash, NULL, 16)});
    for (size_t i = 0; i < outcome->accepted_count; i++)
        add_key(arena, &chooser.accepted,
                (finding_key){.fingerprint = outcome->accepted[i]->fingerprint});
    for (size_t i = 0; i < outcome->finding_count; i++)
        add_key(arena, &chooser.reported, exact_key(outcome->findings[i]));
    return chooser;
}

bool dcl_chooser_wants(void *chooser, const dcl_finding *finding)
{
    const dcl_chooser *c = chooser;
    return dcl_config_selects(c->project->workspace, finding->rule->id) &&
           (!has_key(&c->accepted, (finding_key){.fingerprint = finding->fingerprint}) ||
            has_key(&c->reported, exact_key(finding))) &&
           (!c->choice.wants || c->choice.wants(c->choice.context, finding));
}
