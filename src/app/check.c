#include "app/check.h"

#include "tools/check.h"

int run_check(const Options *options)
{
    Error error;
    Vfs *vfs = vfs_open(options->game, options->trusted, &error);
    if (!vfs) {
        report(&error);
        return EXIT_FAILURE;
    }
    vfs_set_limits(vfs, &options->limits);
    Findings findings = check_game(vfs);
    findings_report(&findings);
    bool failed = findings.error_count > 0 || (options->strict && findings.list.count > 0);
    findings_free(&findings);
    vfs_close(vfs);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
