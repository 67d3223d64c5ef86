#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr and environ.
#include "platform/program.h"

#include <errno.h>
#include <link.h>
#include <spawn.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/wait.h>
#include <unistd.h>

// The program itself has no name, and the kernel's own library has no path.
static int note_object(struct dl_phdr_info *object, size_t size, void *context)
{
    (void)size;
    ProgramFiles *files = context;
    if (strchr(object->dlpi_name, '/')) string_list_add(&files->libraries, object->dlpi_name);
    for (size_t i = 0; !*object->dlpi_name && i < object->dlpi_phnum; i++)
        if (object->dlpi_phdr[i].p_type == PT_INTERP) // NOLINTNEXTLINE(performance-no-int-to-ptr)
            files->loader = (const char *)(object->dlpi_addr + object->dlpi_phdr[i].p_vaddr);
    return 0;
}

bool program_files_find(ProgramFiles *files, Error *error)
{
    *files = (ProgramFiles){.executable = "/proc/self/exe"};
    // With no base, the loader was run as a program, and /proc names that.
    if (getauxval(AT_BASE) == 0 || file_kind(files->executable) != FILE_REGULAR)
        files->executable = (const char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
    dl_iterate_phdr(note_object, files);
    string_list_sort(&files->libraries);
    return (files->executable && files->loader) ||
           error_set(error, "cannot find the files that this engine is made of");
}

void program_files_free(ProgramFiles *files)
{
    string_list_free(&files->libraries);
}

bool program_run_script(const char *script, const char *const *arguments, size_t count)
{
    const char *const start[] = {"sh", "-c", script, "engine"};
    const char **all = mem_alloc((COUNT_OF(start) + count + 1) * sizeof *all);
    memcpy(all, start, sizeof start);
    memcpy(all + COUNT_OF(start), arguments, count * sizeof *all);
    pid_t child;
    int status = -1;
    if (posix_spawn(&child, "/bin/sh", NULL, NULL, (char *const *)all, environ) == 0)
        while (waitpid(child, &status, 0) < 0 && errno == EINTR)
            continue;
    free(all);
    return status == 0;
}
