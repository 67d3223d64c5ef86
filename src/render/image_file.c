#include "image_file.h"

#include <SDL_image.h>
#include <zlib.h>

#include "platform/system.h"

typedef struct {
    ImageSize size;
    // For this format alone: left to guess, SDL_image would also try SVG, TIFF and others.
    SDL_Surface *(*decode)(SDL_RWops *source);
} ImageHeader;

// These read zeros past the end of the file.

static uint32_t byte_at(Bytes file, size_t offset)
{
    return offset < file.size ? (unsigned char)file.data[offset] : 0;
}

static uint32_t big_endian(Bytes file, size_t offset, size_t size)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | byte_at(file, offset + i);
    return value;
}

static uint32_t little_endian(Bytes file, size_t offset, size_t size)
{
    uint32_t value = 0;
    while (size-- > 0)
        value = value << 8 | byte_at(file, offset + size);
    return value;
}

static bool has(Bytes file, size_t offset, const char *text)
{
    return file.size >= offset + strlen(text) &&
           memcmp(file.data + offset, text, strlen(text)) == 0;
}

static ImageHeader read_png(Bytes file)
{
    if (!has(file, 12, "IHDR")) return (ImageHeader){.decode = IMG_LoadPNG_RW};
    return (ImageHeader){{big_endian(file, 16, 4), big_endian(file, 20, 4)}, IMG_LoadPNG_RW};
}

// Markers C0 to CF start a frame, except for three. Decoders skip junk between segments.
static ImageHeader read_jpeg(Bytes file)
{
    for (size_t at = 2; at < file.size;) {
        uint32_t marker = byte_at(file, at + 1);
        bool has_segment = byte_at(file, at) == 0xff && marker > 1 && marker != 0xff &&
                           (marker < 0xd0 || marker > 0xd9);
        if (has_segment && marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
            return (ImageHeader){{big_endian(file, at + 7, 2), big_endian(file, at + 5, 2)},
                                 IMG_LoadJPG_RW};
        at += has_segment ? 2 + big_endian(file, at + 2, 2) : 1;
    }
    return (ImageHeader){.decode = IMG_LoadJPG_RW};
}

// What is decoded is the first picture, which has a size of its own.
static ImageHeader read_gif(Bytes file)
{
    uint32_t flags = byte_at(file, 10), palette_bytes = flags & 0x80 ? 6U << (flags & 7) : 0;
    size_t at = 13 + palette_bytes;
    for (; at < file.size && byte_at(file, at) != ','; at++) {
        if (byte_at(file, at) != '!') continue;
        for (at += 2; byte_at(file, at);)
            at += 1 + byte_at(file, at);
    }
    return (ImageHeader){{little_endian(file, at + 5, 2), little_endian(file, at + 7, 2)},
                         IMG_LoadGIF_RW};
}

static ImageHeader read_bmp(Bytes file)
{
    size_t size = little_endian(file, 14, 4) == 12 ? 2 : 4;
    uint32_t height = little_endian(file, 18 + size, size); // Negative if the top row is first.
    return (ImageHeader){{little_endian(file, 18, size), height >> 31 ? -height : height},
                         IMG_LoadBMP_RW};
}

// Only the extended form has room for a side of more than 16,384.
static ImageHeader read_webp(Bytes file)
{
    if (!has(file, 12, "VP8X")) return (ImageHeader){.decode = IMG_LoadWEBP_RW};
    return (ImageHeader){{little_endian(file, 24, 3) + 1, little_endian(file, 27, 3) + 1},
                         IMG_LoadWEBP_RW};
}

static ImageHeader read_header(Bytes file)
{
    if (has(file, 0, "\xff\xd8")) return read_jpeg(file);
    if (has(file, 0, "GIF")) return read_gif(file);
    if (has(file, 0, "BM")) return read_bmp(file);
    return has(file, 8, "WEBP") ? read_webp(file) : read_png(file);
}

ImageSize image_file_size(Bytes file)
{
    return read_header(file).size;
}

// A chunk is a length, a name, that many bytes and a checksum.
static bool has_whole_chunks(Bytes png)
{
    enum { SIGNATURE_BYTES = 8, FRAME_BYTES = 12 };
    bool has_data = false;
    for (size_t at = SIGNATURE_BYTES; png.size - at >= FRAME_BYTES;) {
        size_t length = big_endian(png, at, 4), name = at + 4;
        if (length > png.size - at - FRAME_BYTES ||
            crc32_z(0, (const Bytef *)png.data + name, 4 + length) !=
                big_endian(png, name + 4 + length, 4))
            return false;
        if (has(png, name, "IEND")) return has_data;
        has_data |= has(png, name, "IDAT");
        at += FRAME_BYTES + length;
    }
    return false;
}

bool image_file_can_wait(Bytes file)
{
    enum { FORMAT = 24, FEWEST_PIXELS = 64 * 64 };
    static const char START[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    static const char RGB[5] = {8, 2}, RGBA[5] = {8, 6}; // 8 bits, and not interlaced.
    ImageSize size = image_file_size(file);
    return file.size > FORMAT + sizeof RGB && memcmp(file.data, START, sizeof START - 1) == 0 &&
           (memcmp(file.data + FORMAT, RGB, sizeof RGB) == 0 ||
            memcmp(file.data + FORMAT, RGBA, sizeof RGBA) == 0) &&
           (uint64_t)size.width * size.height >= FEWEST_PIXELS && has_whole_chunks(file);
}

static SDL_Surface *decode(Bytes file)
{
    SDL_RWops *source = SDL_RWFromConstMem(file.data, (int)file.size);
    SDL_Surface *decoded = read_header(file).decode(source);
    SDL_FreeRW(source);
    return decoded;
}

// Takes over `decoded`, which may be NULL.
static SDL_Surface *as_argb(SDL_Surface *decoded)
{
    SDL_Surface *pixels =
        decoded ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(decoded);
    return pixels;
}

SDL_Surface *image_file_decode_unmuted(Bytes file)
{
    return as_argb(decode(file));
}

SDL_Surface *image_file_decode(Bytes file, SizeCheck *check, const void *context, Error *error)
{
    ImageSize claimed = image_file_size(file);
    if ((claimed.width || claimed.height) && !check(context, claimed, error)) return NULL;
    int saved_stderr = system_mute_decoder();
    SDL_Surface *decoded = decode(file);
    system_unmute_decoder(saved_stderr);
    if (decoded &&
        !check(context, (ImageSize){(uint32_t)decoded->w, (uint32_t)decoded->h}, error)) {
        SDL_FreeSurface(decoded);
        return NULL;
    }
    SDL_Surface *pixels = as_argb(decoded);
    if (!pixels) error_set(error, "this image is damaged: %s", SDL_GetError());
    return pixels;
}
