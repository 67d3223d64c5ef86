// Names of keys, buttons, axes and actions.
#include "input/actions.h"
#include "names.h"

// The engine takes an unknown key or button to be at rest, and raises no error.
static void note_ignored(Checker *checker, Site site, const Error *error)
{
    site.harm = HARM_MINOR;
    note_advising(checker, site, error->message, "the manual's page on input lists the names");
}

void check_key_name(Checker *checker, Site site, const char *name)
{
    const KeyNames *keys = &checker->game->key_names;
    if (!*name || key_from_name(keys, name)) return;
    Error error;
    key_fail_on_name(keys, name, &error);
    note_ignored(checker, site, &error);
}

void check_pad_button_name(Checker *checker, Site site, const char *name)
{
    Error error;
    if (!pad_button_from_name(name) && !pad_fail_on_button(name, &error))
        note_ignored(checker, site, &error);
}

void check_pad_axis_name(Checker *checker, Site site, const char *name)
{
    Error error;
    if (!pad_axis_from_name(name) && !pad_fail_on_axis(name, &error))
        note_ignored(checker, site, &error);
}

void check_action_name(Checker *checker, Site site, const char *name)
{
    const Actions *actions = checker->game->input.actions;
    if (!checker->actions_known || actions_find(actions, name)) return;
    Error error;
    actions_fail_on_name(actions, name, &error);
    note_advising(checker, site, error.message, "add it to input.config");
}

void check_button_name(Checker *checker, Site site, const char *name)
{
    if (!checker->actions_known || pad_button_from_name(name)) return;
    bool has_actions = checker->game->input.actions->list.count > 0;
    (has_actions ? check_action_name : check_pad_button_name)(checker, site, name);
}

void check_axis_name(Checker *checker, Site site, const char *name)
{
    const Actions *actions = checker->game->input.actions;
    if (!checker->actions_known || pad_axis_from_name(name) || actions_find_axis(actions, name))
        return;
    Error error;
    if (actions->list.count == 0)
        check_pad_axis_name(checker, site, name);
    else if (!actions_fail_on_axis(actions, name, &error))
        note_advising(checker, site, error.message, "add it to input.config");
}

void check_binding_name(Checker *checker, Site site, const char *name)
{
    Error error;
    if (!bindings_add(&(Bindings){0}, &checker->game->key_names, name, &error))
        note(checker, site, "%s", error.message);
}
