// The graph of a game's files.
#include "checker.h"

GameFile *checker_file(Checker *checker, const char *path)
{
    GameFile *file = map_get(&checker->by_path, path);
    if (file) return file;
    file = arena_alloc(&checker->arena, sizeof *file);
    file->path = arena_copy_string(&checker->arena, path);
    map_put(&checker->by_path, path, file);
    ARRAY_PUSH(checker->files, file);
    return file;
}

void files_list(Checker *checker)
{
    for (AssetKind kind = ASSET_SCENE; kind <= ASSET_SCRIPT; kind++) {
        StringList names = {0};
        asset_list(checker->vfs, kind, true, &names);
        for (size_t i = 0; i < names.count; i++) {
            AssetFile asset;
            if (!asset_find(checker->vfs, kind, names.items[i], &asset, NULL)) continue;
            GameFile *file = checker_file(checker, asset.path);
            file->name = arena_copy_string(&checker->arena, asset.name);
            map_put(&checker->by_name[kind], asset.name, file);
        }
        string_list_free(&names);
    }
}

void files_tie(GameFile *from, GameFile *to, Tie tie)
{
    map_put_id(&from->ties[tie], (uintptr_t)to, to);
}

void files_mention(Checker *checker, GameFile *from, const char *name)
{
    for (AssetKind kind = ASSET_SCENE; kind <= ASSET_SCRIPT; kind++) {
        GameFile *file = map_get(&checker->by_name[kind], name);
        if (file) files_tie(from, file, TIE_USES);
        if (file && kind == ASSET_SCENE && checker->computes_scene_names)
            files_tie(from, file, TIE_ENTERS);
    }
}

void files_trace(Checker *checker)
{
    ARRAY(GameFile *) pending = {0};
    for (size_t i = 0; i < checker->files.count; i++)
        if (checker->files.items[i]->vital) ARRAY_PUSH(pending, checker->files.items[i]);

    while (pending.count > 0) {
        GameFile *from = pending.items[--pending.count];
        from->used = true;
        for (Tie tie = 0; tie < TIE_COUNT; tie++) {
            bool vital = tie == TIE_ENTERS || (tie == TIE_NEEDS && from->vital);
            for (size_t i = 0; i < from->ties[tie].capacity; i++) {
                GameFile *to = from->ties[tie].entries[i].value;
                if (!to || (to->used && (to->vital || !vital))) continue;
                to->used = true;
                to->vital |= vital;
                ARRAY_PUSH(pending, to);
            }
        }
    }
    ARRAY_FREE(pending);
}

void files_free(Checker *checker)
{
    for (size_t i = 0; i < checker->files.count; i++) {
        GameFile *file = checker->files.items[i];
        for (Tie tie = 0; tie < TIE_COUNT; tie++)
            map_free(&file->ties[tie], NULL);
        map_free(&file->miscased, NULL);
        if (!file->json.root) free(file->text.data);
        json_free(&file->json);
        json_audit_free(&file->audit);
    }
    ARRAY_FREE(checker->files);
    map_free(&checker->by_path, NULL);
    for (size_t i = 0; i < COUNT_OF(checker->by_name); i++)
        map_free(&checker->by_name[i], NULL);
}
