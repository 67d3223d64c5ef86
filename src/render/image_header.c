#include "image_header.h"

#include <SDL_image.h>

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
    return (ImageHeader){big_endian(file, 16, 4), big_endian(file, 20, 4), IMG_LoadPNG_RW};
}

// Markers C0 to CF start a frame, except for three. Decoders skip junk between segments.
static ImageHeader read_jpeg(Bytes file)
{
    for (size_t at = 2; at < file.size;) {
        uint32_t marker = byte_at(file, at + 1);
        bool has_segment = byte_at(file, at) == 0xff && marker > 1 && marker != 0xff &&
                           (marker < 0xd0 || marker > 0xd9);
        if (has_segment && marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
            return (ImageHeader){big_endian(file, at + 7, 2), big_endian(file, at + 5, 2),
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
    return (ImageHeader){little_endian(file, at + 5, 2), little_endian(file, at + 7, 2),
                         IMG_LoadGIF_RW};
}

static ImageHeader read_bmp(Bytes file)
{
    size_t size = little_endian(file, 14, 4) == 12 ? 2 : 4;
    uint32_t height = little_endian(file, 18 + size, size); // Negative if the top row is first.
    return (ImageHeader){little_endian(file, 18, size), height >> 31 ? -height : height,
                         IMG_LoadBMP_RW};
}

// Only the extended form has room for a side of more than 16,384.
static ImageHeader read_webp(Bytes file)
{
    if (!has(file, 12, "VP8X")) return (ImageHeader){.decode = IMG_LoadWEBP_RW};
    return (ImageHeader){little_endian(file, 24, 3) + 1, little_endian(file, 27, 3) + 1,
                         IMG_LoadWEBP_RW};
}

ImageHeader image_header_read(Bytes file)
{
    if (has(file, 0, "\xff\xd8")) return read_jpeg(file);
    if (has(file, 0, "GIF")) return read_gif(file);
    if (has(file, 0, "BM")) return read_bmp(file);
    return has(file, 8, "WEBP") ? read_webp(file) : read_png(file);
}
