// Prints the CPU time that cJSON alone needs to parse a file that is already in memory.
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// The caller frees the result, which is NULL on failure.
static char *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = length > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)length) : NULL;
    if (text) *size = fread(text, 1, (size_t)length, file);
    fclose(file);
    return text;
}

int main(int argc, char **argv)
{
    size_t size = 0;
    char *text = argc == 2 ? read_file(argv[1], &size) : NULL;
    if (!text) {
        fputs("usage: parse_json FILE, which must be readable\n", stderr);
        return EXIT_FAILURE;
    }
    clock_t start = clock();
    cJSON *root = cJSON_ParseWithLength(text, size);
    clock_t end = clock();
    free(text);
    if (!root) {
        fprintf(stderr, "%s is not JSON\n", argv[1]);
        return EXIT_FAILURE;
    }
    printf("ms_parse %.3f\n", (double)(end - start) * 1000 / CLOCKS_PER_SEC);
    cJSON_Delete(root);
    return EXIT_SUCCESS;
}
