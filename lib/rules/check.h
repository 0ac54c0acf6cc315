/* What the rules share during one run over a design. */
#pragma once

#include "dclint/omissions.h"
#include "design/catalog.h"
#include "design/rename.h"
#include "model/class.h"
#include "rules/registry.h"

typedef struct dcl_compiled_house_rule {
    dcl_kind kind;
    uint8_t key; /* DCL_NO_KEY for a naming convention */
    dcl_pattern *pattern;
    const char *source, *message;
    bool forbidden;
} dcl_compiled_house_rule;

typedef struct dcl_settings {
    dcl_severity severities[DCL_RULE_COUNT];
    DCL_VECTOR(dcl_compiled_house_rule) house_rules;
} dcl_settings;

typedef DCL_VECTOR(dcl_finding *) dcl_finding_list;
typedef DCL_VECTOR(dcl_omission) dcl_omission_list;

typedef struct dcl_check {
    dcl_design *design;
    const dcl_settings *settings;
    dcl_arena *arena;   /* of the findings */
    dcl_arena *work;    /* lasts for the run */
    dcl_arena *scratch; /* emptied between records */
    dcl_finding_list findings;
    dcl_omission_list omissions;
    dcl_table said; /* the rule and line of each of the first `findings_seen` findings */
    uint32_t findings_seen;
    uint32_t kept[DCL_RULE_COUNT]; /* how many findings of each rule have been made */
    size_t attempts;               /* to report, whether or not a finding came of them */
    bool skipped[DCL_KIND_COUNT];
    struct {
        const dcl_database *database; /* NULL unless it has a merge conflict */
        bool *holds_line;
    } conflicts[DCL_KIND_COUNT];

    const dcl_database *database;   /* the one being checked */
    bool undecided[DCL_RULE_COUNT]; /* a rule lacked a database that it needed for this one */
    const dcl_table *stored[DCL_KIND_COUNT]; /* each kind's names in text, once they are needed */
    bool is_out_of_reach[DCL_KIND_COUNT];    /* a reference to that kind has been skipped */
    dcl_table *spellings[DCL_KIND_COUNT];    /* how often each name is referred to, on first need */
    dcl_table *name_words;                   /* how often names have each word, on first need */
    struct {
        const char *words; /* if not NULL, they end the advice of whatever is reported */
        bool forbids_fix;
    } caveat;
    size_t suggestion_budget;
    dcl_uses *uses;                    /* of this database's names; collected on first need */
    dcl_uses *saved_uses;              /* the same, in saved files */
    dcl_table planned_names;           /* those that a fix has already proposed */
    dcl_table made_up_abilities;       /* undefined names that are like no defined one */
    struct dcl_directives *directives; /* the `dclint:` comments; read on first need */
    struct dcl_play_check *play;
    struct dcl_world_check *world;
    struct dcl_script_check *scripts;
    struct dcl_parameters *parameters;
} dcl_check;
