// Base64 and the three compressions. Nothing is unpacked beyond the size that the layer needs.
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "reader.h"

static int base64_digit(char c)
{
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

bool base64_decode(const char *text, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){.data = mem_alloc(strlen(text) + 1)};
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        const int digit = base64_digit(*text);
        if (digit < 0 && strchr(" \t\r\n=", *text)) continue;
        if (digit < 0) return error_set(error, "data is not base64: it has \"%.12s\" in it", text);
        bits = bits << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes->data[bytes->size++] = (char)(uint8_t)(bits >> bit_count);
    }
    return true;
}

static bool check_length(size_t found, size_t size, Error *error)
{
    const size_t wanted = size / sizeof(Cell);
    if (found > size) return error_set(error, "data has more than the %zu cells expected", wanted);
    return found == size || error_set(error, "data has %zu cells, not the %zu expected",
                                      found / sizeof(Cell), wanted);
}

static bool unpack_deflate(Bytes packed, void *out, size_t size, Error *error)
{
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.next_in = (Bytef *)packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = out,
                       .avail_out = (uInt)size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK)
        return error_set(error, "there is no memory to unpack the data");
    const int status = inflate(&stream, Z_FINISH);
    const bool overflows = status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0;
    const bool ok = status == Z_STREAM_END || overflows
                        ? check_length(stream.total_out + overflows, size, error)
                        : error_set(error, "the compressed data is damaged: %s",
                                    stream.msg ? stream.msg : "it is cut short");
    inflateEnd(&stream);
    return ok;
}

static bool unpack_zstd(Bytes packed, void *out, size_t size, Error *error)
{
    const size_t result = ZSTD_decompress(out, size, packed.data, packed.size);
    if (!ZSTD_isError(result)) return check_length(result, size, error);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall)
        return check_length(size + 1, size, error);
    return error_set(error, "the compressed data is damaged: %s", ZSTD_getErrorName(result));
}

bool unpack_cells(Packing packing, Bytes packed, void *out, size_t size, Error *error)
{
    if (packing == PACKED_ZSTD) return unpack_zstd(packed, out, size, error);
    if (packing != PACKED_NOT) return unpack_deflate(packed, out, size, error);
    memcpy(out, packed.data, MIN(packed.size, size));
    return check_length(packed.size, size, error);
}
