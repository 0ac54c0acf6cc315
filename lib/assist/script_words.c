#include "assist/hooks.h"

#define SWITCH_FORM "$SWITCH (value) { $CASE value: ... $DEFAULT: ... } $ENDSWITCH;"

static const dcl_keyword_help keywords[DCL_KEYWORD_COUNT] = {
    [DCL_KEYWORD_VAR] = {"$VAR name;", "Declares one variable, which starts empty. Every $VAR "
                                       "must come before the other statements."},
    [DCL_KEYWORD_IF] = {"$IF (condition) { ... };",
                        "Runs its block unless the condition is empty or 0."},
    [DCL_KEYWORD_ELSE] = {"$IF (condition) { ... } $ELSE { ... };",
                          "Runs its block if the condition is empty or 0. A further $IF must go "
                          "inside the braces."},
    [DCL_KEYWORD_WHILE] = {"$WHILE (condition) { ... };",
                           "Repeats its block until the condition is empty or 0."},
    [DCL_KEYWORD_SWITCH] = {SWITCH_FORM, "Chooses statements by a value."},
    [DCL_KEYWORD_CASE] = {"$CASE value:", "Starts the statements of a $SWITCH for this value."},
    [DCL_KEYWORD_GCASE] = {"$GCASE pattern:", "Like $CASE, but for a pattern."},
    [DCL_KEYWORD_DEFAULT] = {"$DEFAULT:", "Starts the statements of a $SWITCH for any other value. "
                                          "It must be the last label."},
    [DCL_KEYWORD_ENDSWITCH] = {SWITCH_FORM, "Must follow the closing brace of a $SWITCH."},
    [DCL_KEYWORD_RESPOND] = {"$RESPOND (value, value);", "Works only inside a $WHILE."},
    [DCL_KEYWORD_RETURN] = {"$RETURN value;",
                            "Ends the script or function, and gives the value, if there is one."},
    [DCL_KEYWORD_BREAK] = {"$BREAK;", "Leaves the $WHILE or $SWITCH that it is in."},
    [DCL_KEYWORD_CONTINUE] = {"$CONTINUE;", "Starts the next round of the $WHILE that it is in."},
    [DCL_KEYWORD_FUNC] = {"$FUNC name(parameters) { ... } name;",
                          "Defines a function. Its name is repeated after the closing brace."},
    [DCL_KEYWORD_PUBLIC] = {"$PUBLIC $FUNC name(parameters) { ... } name;",
                            "May stand before $FUNC."},
};

const dcl_keyword_help *dcl_keyword_help_of(dcl_keyword keyword)
{
    return &keywords[keyword];
}

static const char *result_help(dcl_arena *arena, dcl_holds result)
{
    const char *noun = dcl_holds_noun(result);
    if (result == DCL_HOLDS_ACTOR)
        return " It gives an actor, to be used directly as another function's actor argument.";
    if (result == DCL_HOLDS_TEXT || result == DCL_HOLDS_NOTHING)
        return "";
    if (result >= DCL_HOLDS_FIRST_NAME)
        return dcl_arena_format(arena, " It gives the %s's name.", noun);
    return dcl_arena_format(arena, " It gives %s%s.", result == DCL_HOLDS_FLAG ? "" : "a ", noun);
}

const char *dcl_function_help(dcl_arena *arena, const dcl_function *function, const dcl_hook *hook)
{
    uint32_t count = dcl_function_arity(function);
    const char *takes = count == 0   ? "no arguments"
                        : count == 1 ? "1 argument"
                                     : dcl_arena_format(arena, "%u arguments", (unsigned)count);
    return dcl_arena_format(
        arena, "Takes %s.%s%s%s", takes, result_help(arena, function->result),
        function->is_unfinished ? " The game lacks it, and shows an error box when it runs." : "",
        dcl_context_help(arena, hook, function));
}
