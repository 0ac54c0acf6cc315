#include "script/hook_words.h"

const char *dcl_hook_list_parameters(dcl_arena *arena, const dcl_hook_parameters *parameters)
{
    const char *list = "";
    for (unsigned i = 0; i < DCL_HOOK_PARAMETERS; i++)
        if (parameters->holds[i])
            list = dcl_list_with(arena, list,
                                 dcl_arena_format(arena, "%u (%s)", i, parameters->holds[i]));
    return list;
}

const char *dcl_hook_list_contexts(dcl_arena *arena, dcl_subjects contexts, const char *quote)
{
    const char *list = "";
    for (dcl_subject subject = DCL_SUBJECT_NONE; subject < DCL_SUBJECT_COUNT; subject++) {
        if (!(contexts & DCL_ONLY(subject)))
            continue;
        /* A baseclass can only be asked for its special abilities. */
        const dcl_function *function = dcl_function_for(DCL_DEED_CONTEXT, subject);
        if (!function)
            function = dcl_function_for(DCL_DEED_LOOK_IN_CONTEXT, subject);
        list = dcl_list_with(arena, list,
                             dcl_arena_format(arena, "%s%s%s", quote,
                                              dcl_function_signature(arena, function), quote));
    }
    return list;
}

static const char *owners_of(dcl_arena *arena, const dcl_hook *hook)
{
    const char *owners =
        hook->searched ? hook->searched : dcl_subjects_list(arena, hook->owners, ", ");
    if (!hook->global)
        return owners;
    return hook->owners
               ? dcl_arena_format(arena, "the special ability named %s, and %s", hook->global,
                                  owners)
               : dcl_arena_format(arena, "only the special ability named %s", hook->global);
}

static const char *contexts_of(dcl_arena *arena, const dcl_hook *hook)
{
    if (hook->maybe == DCL_UNKNOWN_CONTEXTS)
        return "not known";
    const char *always = dcl_hook_list_contexts(arena, hook->contexts, "");
    if (!hook->maybe)
        return hook->contexts ? always : "none";
    return dcl_arena_format(arena, "%s; sometimes %s", always,
                            dcl_hook_list_contexts(arena, hook->maybe, ""));
}

static const char *parameters_of(dcl_arena *arena, const dcl_hook_parameters *parameters)
{
    const char *list = dcl_hook_list_parameters(arena, parameters);
    return parameters->is_unknown ? "not known" : list[0] ? list : "none";
}

static const char *family_of(dcl_arena *arena, const dcl_hook *hook)
{
    const char *list = "";
    const dcl_hook *other = NULL;
    for (size_t i = 0; (other = dcl_hook_at(i)); i++)
        if (other != hook && dcl_hook_family(other) == dcl_hook_family(hook))
            list = dcl_list_with(arena, list, other->name);
    return list;
}

dcl_hook_facts dcl_hook_describe(dcl_arena *arena, const dcl_hook *hook)
{
    static const char *const several[] = {
        [DCL_SEVERAL_NONE] = "",
        [DCL_SEVERAL_LAST] = "the last one's result counts, even if it is empty",
        [DCL_SEVERAL_FIRST_PASSING] = "the first result that decides counts",
        [DCL_SEVERAL_FIRST_OWNER] = "the first owner with a usable result counts",
        [DCL_SEVERAL_LAST_OWNER] = "the last owner with a usable result counts",
        [DCL_SEVERAL_FIRST_SCRIPT] = "each owner's first script counts",
        [DCL_SEVERAL_ALL] = "every result counts"};
    const dcl_hook_fact all[] = {{"When it runs", hook->when},
                                 {"Owners", owners_of(arena, hook)},
                                 {"Contexts", contexts_of(arena, hook)},
                                 {"Parameters given", parameters_of(arena, &hook->given)},
                                 {"Parameters read back", parameters_of(arena, &hook->read_back)},
                                 {"Parameters shared with", family_of(arena, hook)},
                                 {"Result", hook->meaning ? hook->meaning : "not used"},
                                 {"Of several scripts", several[hook->several]}};
    dcl_hook_facts facts = {0};
    for (size_t i = 0; i < DCL_COUNT(all); i++)
        if (all[i].text[0])
            DCL_PUSH(arena, facts, all[i]);
    return facts;
}
