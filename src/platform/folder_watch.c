// The system's notices only say when to look. What has changed is found by comparing a walk over
// the folders with the last one, so a lost notice or a moved folder needs no special case.
#include "platform/folder_watch.h"

#include <stdalign.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/map.h"

#define QUIET_TIME (50 * NANOSECONDS_PER_MILLISECOND) // That ends a burst.
#define LONGEST_BURST NANOSECONDS_PER_SECOND
#define POLL_PERIOD (250 * NANOSECONDS_PER_MILLISECOND)
#define LONGEST_PAUSE (2 * NANOSECONDS_PER_SECOND)      // Of a writer that has not closed its file.
#define EMPTY_PAUSE (500 * NANOSECONDS_PER_MILLISECOND) // An empty file is seldom finished.
#define NEVER INT64_MAX

enum {
    NOTICES = IN_MODIFY | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_MOVE_SELF |
              IN_ATTRIB | IN_ONLYDIR
};

typedef struct {
    char *path; // With no links in it.
    bool trusted;
} Root;

typedef struct {
    size_t root_length;
    uint64_t stamp, reported_stamp; // 0 while it does not exist.
    Nanoseconds stamp_time;         // When a walk first found that stamp.
    uint64_t walk;                  // The last that found it.
    bool empty;
} File;

// The last that was heard of a file that is being written.
typedef struct {
    Nanoseconds time;
    bool closed;
} Write;

struct FolderWatch {
    int notices; // The inotify descriptor, or -1.
    bool polls;
    ARRAY(Root) roots;
    StringList ignored;
    Map folders; // Paths by inotify's number for them.
    Map files;   // File by absolute path.
    Map writes;  // Write by absolute path.
    uint64_t walk;
    Nanoseconds next_walk, burst_end;
};

FolderWatch *folder_watch_create(bool by_polling)
{
    FolderWatch *watch = mem_alloc(sizeof *watch);
    watch->notices = by_polling ? -1 : inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    watch->polls = watch->notices < 0;
    watch->burst_end = NEVER;
    return watch;
}

void folder_watch_destroy(FolderWatch *watch)
{
    if (!watch) return;
    if (watch->notices >= 0) close(watch->notices);
    for (size_t i = 0; i < watch->roots.count; i++)
        free(watch->roots.items[i].path);
    ARRAY_FREE(watch->roots);
    string_list_free(&watch->ignored);
    map_free(&watch->folders, free);
    map_free(&watch->files, free);
    map_free(&watch->writes, free);
    free(watch);
}

void folder_watch_ignore(FolderWatch *watch, const char *path)
{
    if (!path) return;
    char *real = path_resolve(path), *here = path_resolve(".");
    if (!real && here) {
        char *full =
            path_is_absolute(path) ? mem_copy_string(path) : string_format("%s/%s", here, path);
        char *tidy = path_normalize(full + 1);
        if (tidy) real = string_format("/%s", tidy);
        free(tidy);
        free(full);
    }
    if (real) ARRAY_PUSH(watch->ignored, real);
    free(here);
}

// JetBrains' editors save through the last two endings, and Vim tries a folder with "4913".
static bool is_editor_litter(const char *name)
{
    static const char *const ENDINGS[] = {"~",    ".swp",         ".swx",        ".tmp",
                                          ".bak", "___jb_tmp___", "___jb_old___"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (string_ends_with_folded(name, ENDINGS[i])) return true;
    return strchr(".#~", *name) || strcmp(name, "4913") == 0;
}

static bool is_ignored(const FolderWatch *watch, const char *path)
{
    for (size_t i = 0; i < watch->ignored.count; i++)
        if (strcmp(path, watch->ignored.items[i]) == 0) return true;
    return is_editor_litter(strrchr(path, '/') + 1);
}

// On these, what another machine writes (or Windows, under WSL) comes with no notice.
static bool is_remote(const char *folder)
{
    enum { NFS = 0x6969, PLAN_9 = 0x01021997, FUSE = 0x65735546, VIRTUALBOX = 0x786f4256 };
    static const uint32_t CIFS = 0xff534d42, SMB2 = 0xfe534d42;
    struct statfs status;
    uint32_t type = statfs(folder, &status) == 0 ? (uint32_t)status.f_type : 0;
    return type == NFS || type == PLAN_9 || type == FUSE || type == VIRTUALBOX || type == CIFS ||
           type == SMB2;
}

static void listen_to(FolderWatch *watch, const char *folder)
{
    if (watch->polls) return;
    int number = inotify_add_watch(watch->notices, folder, NOTICES);
    if (number < 0) {
        // Either the user's share of watches is spent, or the folder has just gone.
        watch->polls = access(folder, R_OK) == 0;
        return;
    }
    free(map_get_id(&watch->folders, (uint64_t)number));
    map_put_id(&watch->folders, (uint64_t)number, mem_copy_string(folder));
}

typedef struct {
    FolderWatch *watch;
    const Root *root;
    Nanoseconds now;
    Map visited; // The folders that lead here, since links can go round in circles.
    Map links;   // Each is followed once, or a few could lead to a folder by millions of ways.
} Walk;

static uint64_t identity_of(const struct stat *status)
{
    return hash_word(hash_word(0, status->st_dev), status->st_ino);
}

static void note_file(Walk *walk, const char *path, const struct stat *status)
{
    File *file = map_get(&walk->watch->files, path);
    if (!file) {
        file = mem_alloc(sizeof *file);
        file->root_length = strlen(walk->root->path);
        map_put(&walk->watch->files, path, file);
    }
    uint64_t stamp = hash_word(identity_of(status), (uint64_t)status->st_size);
    stamp = hash_word(hash_word(stamp, status->st_mode), (uint64_t)status->st_mtim.tv_sec);
    stamp = hash_word(stamp, (uint64_t)status->st_mtim.tv_nsec) | 1;
    if (stamp != file->stamp) file->stamp_time = walk->now;
    file->stamp = stamp;
    file->empty = status->st_size == 0;
    file->walk = walk->watch->walk;
}

// Replaces `status` with the target's. The notices of a linked file come to the target's folder.
static bool follow_link(Walk *walk, const char *path, struct stat *status)
{
    uint64_t link = MAX(identity_of(status), 1);
    if (map_get_id(&walk->links, link)) return false;
    map_put_id(&walk->links, link, walk);
    if (!walk->root->trusted && !path_is_inside(path, walk->root->path)) return false;
    char *target = stat(path, status) == 0 ? path_resolve(path) : NULL;
    if (!target) return false;
    *strrchr(target, '/') = '\0';
    if (S_ISREG(status->st_mode)) listen_to(walk->watch, target);
    free(target);
    return true;
}

static void visit(Walk *walk, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0) return;
    if (S_ISLNK(status.st_mode) && !follow_link(walk, path, &status)) return;
    if (S_ISREG(status.st_mode)) note_file(walk, path, &status);
    uint64_t identity = MAX(identity_of(&status), 1);
    if (!S_ISDIR(status.st_mode) || map_get_id(&walk->visited, identity)) return;

    map_put_id(&walk->visited, identity, walk);
    listen_to(walk->watch, path); // Before listing it, so that no file slips between the two.
    StringList names = {0};
    directory_list(path, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *inner = string_format("%s/%s", path, names.items[i]);
        if (!is_ignored(walk->watch, inner)) visit(walk, inner);
        free(inner);
    }
    string_list_free(&names);
    map_remove_id(&walk->visited, identity);
}

static void walk_root(FolderWatch *watch, const Root *root, Nanoseconds now)
{
    Walk walk = {.watch = watch, .root = root, .now = now};
    visit(&walk, root->path);
    map_free(&walk.visited, NULL);
    map_free(&walk.links, NULL);
    // Nothing would give notice of its return.
    if (file_kind(root->path) != FILE_DIRECTORY) watch->next_walk = now + POLL_PERIOD;
}

void folder_watch_add(FolderWatch *watch, const char *folder, bool trusted)
{
    Root root = {path_resolve(folder), trusted};
    if (!root.path) return;
    ARRAY_PUSH(watch->roots, root);
    watch->polls |= is_remote(root.path);
    watch->walk++;
    walk_root(watch, &root, 0);
    for (size_t i = 0; i < watch->files.capacity; i++) {
        File *file = watch->files.entries[i].value;
        if (file && file->walk == watch->walk) file->reported_stamp = file->stamp;
    }
}

// Returns whether the notice is part of a burst. A log that grows all the time is not.
static bool note_write(FolderWatch *watch, const char *path, uint32_t what, Nanoseconds now)
{
    Write *write = map_get(&watch->writes, path);
    bool was_open = write && !write->closed;
    if (!write && !(what & (IN_MODIFY | IN_CLOSE_WRITE))) return true;
    if (!write) map_put(&watch->writes, path, write = mem_alloc(sizeof *write));
    if (!(what & IN_ATTRIB)) *write = (Write){now, !(what & IN_MODIFY)};
    return !was_open || write->closed;
}

static void take_notice(FolderWatch *watch, const struct inotify_event *notice, Nanoseconds now)
{
    char *folder = notice->wd > 0 ? map_get_id(&watch->folders, (uint64_t)notice->wd) : NULL;
    bool counts = true;
    if (folder && notice->len) {
        char *path = string_format("%s/%s", folder, notice->name);
        counts = !is_ignored(watch, path) && note_write(watch, path, notice->mask, now);
        free(path);
    } else if (folder && notice->mask & IN_IGNORED) {
        map_remove_id(&watch->folders, (uint64_t)notice->wd);
        free(folder);
    }
    if (!counts) return;
    watch->burst_end = MIN(watch->burst_end, now + LONGEST_BURST);
    watch->next_walk = MIN(now + QUIET_TIME, watch->burst_end);
}

static void read_notices(FolderWatch *watch, Nanoseconds now)
{
    alignas(struct inotify_event) char buffer[4096];
    for (ssize_t size; (size = read(watch->notices, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *notice = (const void *)at;
            take_notice(watch, notice, now);
            at += sizeof *notice + notice->len;
        }
    }
}

// When a file that has changed can be taken as finished, unless more is heard of it.
static Nanoseconds finish_time(const FolderWatch *watch, const File *file, const Write *write)
{
    if (file->stamp && write && !write->closed) return write->time + LONGEST_PAUSE;
    if (file->stamp && file->empty) return file->stamp_time + EMPTY_PAUSE;
    return file->stamp_time + (watch->polls ? POLL_PERIOD : 0);
}

// Returns whether it is one to report.
static bool settle(FolderWatch *watch, const char *path, File *file, Nanoseconds now)
{
    if (file->walk != watch->walk && file->stamp) {
        file->stamp = 0;
        file->stamp_time = now;
    }
    // Two writes can be too close together for the file's time to tell.
    const Write *write = map_get(&watch->writes, path);
    if (file->stamp == file->reported_stamp && !(write && file->stamp)) return false;
    Nanoseconds finished = finish_time(watch, file, write);
    if (now < finished) {
        watch->next_walk = MIN(watch->next_walk, finished);
        return false;
    }
    file->reported_stamp = file->stamp;
    return true;
}

// Keeps only the writes that are still being waited for.
static void forget_settled(FolderWatch *watch, Nanoseconds now)
{
    Map writes = {0}, files = {0};
    for (size_t i = 0; i < watch->files.capacity; i++) {
        MapEntry *entry = &watch->files.entries[i];
        File *file = entry->value;
        if (!file || (!file->stamp && !file->reported_stamp)) continue;
        Write *write = map_get(&watch->writes, entry->key);
        if (write && now < finish_time(watch, file, write)) {
            map_remove(&watch->writes, entry->key);
            map_put(&writes, entry->key, write);
        }
        map_put(&files, entry->key, memcpy(mem_alloc(sizeof *file), file, sizeof *file));
    }
    map_free(&watch->files, free);
    map_free(&watch->writes, free);
    watch->files = files;
    watch->writes = writes;
}

bool folder_watch_poll(FolderWatch *watch, Nanoseconds now, StringList *paths)
{
    if (watch->notices >= 0) read_notices(watch, now);
    if (now < watch->next_walk) return false;

    watch->walk++;
    watch->burst_end = watch->next_walk = NEVER;
    for (size_t i = 0; i < watch->roots.count; i++)
        walk_root(watch, &watch->roots.items[i], now);
    if (watch->polls) watch->next_walk = now + POLL_PERIOD;

    size_t first = paths->count;
    for (size_t i = 0; i < watch->files.capacity; i++) {
        const MapEntry *entry = &watch->files.entries[i];
        File *file = entry->value;
        if (file && settle(watch, entry->key, file, now))
            string_list_add(paths, entry->key + file->root_length + 1);
    }
    forget_settled(watch, now);
    string_list_sort(paths);
    return paths->count > first;
}
