#include "assets/file_type.h"

#include <string.h>

#include "assets/asset.h"

typedef struct {
    size_t offset;
    const char *magic;
    size_t size;
    FileType type;
} Signature;

#define MAGIC(bytes) bytes, sizeof(bytes) - 1

static const Signature SIGNATURES[] = {
    {0, MAGIC("\x89PNG"), {"a PNG image", ASSET_IMAGE}},
    {0, MAGIC("\xff\xd8\xff"), {"a JPEG image", ASSET_IMAGE}},
    {0, MAGIC("GIF8"), {"a GIF image", ASSET_IMAGE}},
    {0, MAGIC("BM"), {"a BMP image", ASSET_IMAGE}},
    {8, MAGIC("WEBP"), {"a WebP image", ASSET_IMAGE}},
    {0, MAGIC("\0\1\0\0"), {"a TrueType font", ASSET_FONT}},
    {0, MAGIC("true\0"), {"a TrueType font", ASSET_FONT}},
    {0, MAGIC("ttcf"), {"a TrueType font collection", ASSET_FONT}},
    {0, MAGIC("OTTO"), {"an OpenType font", ASSET_FONT}},
    {0, MAGIC("wOF"), {"a web font", ASSET_FONT}},
    {8, MAGIC("WAVE"), {"a WAV sound", ASSET_AUDIO}},
    {8, MAGIC("AIF"), {"an AIFF sound", ASSET_AUDIO}},
    {0, MAGIC("OggS"), {"an OGG sound", ASSET_AUDIO}},
    {0, MAGIC("fLaC"), {"a FLAC sound", ASSET_AUDIO}},
    {0, MAGIC("ID3"), {"an MP3 sound", ASSET_AUDIO}},
    {0, MAGIC("\xff\xfb"), {"an MP3 sound", ASSET_AUDIO}},
    {0, MAGIC("\xff\xfa"), {"an MP3 sound", ASSET_AUDIO}},
    {0, MAGIC("\xff\xf3"), {"an MP3 sound", ASSET_AUDIO}},
    {0, MAGIC("\xff\xf2"), {"an MP3 sound", ASSET_AUDIO}},
    {0, MAGIC("\xff\xe3"), {"an MP3 sound", ASSET_AUDIO}},
    {0, MAGIC("\xff\xe2"), {"an MP3 sound", ASSET_AUDIO}},
    {4, MAGIC("ftyp"), {"an MP4, M4A or HEIC file", -1}},
    {0, MAGIC("MThd"), {"a MIDI file", -1}},
    {0, MAGIC("8BPS"), {"a Photoshop document", -1}},
    {0, MAGIC("%PDF"), {"a PDF document", -1}},
    {0, MAGIC("PK\3\4"), {"a zip archive", -1}},
    {0, MAGIC("{\\rtf"), {"a rich text document", -1}},
    {0, MAGIC("version https://git-lfs"), {"a Git LFS pointer (run 'git lfs pull')", -1}},
};

static const FileType WEB_PAGE = {"a web page", -1};
static const FileType XML = {"an SVG or XML document", -1};

static const FileType *markup_type_of(const char *text)
{
    text += strspn(text, "\xef\xbb\xbf \t\r\n");
    if (*text != '<') return NULL;
    return string_starts_with(text, "<?xml") || string_starts_with(text, "<svg") ? &XML : &WEB_PAGE;
}

const FileType *file_type_of(Bytes bytes)
{
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++) {
        const Signature *signature = &SIGNATURES[i];
        if (bytes.size >= signature->offset + signature->size &&
            memcmp(bytes.data + signature->offset, signature->magic, signature->size) == 0)
            return &signature->type;
    }
    return markup_type_of(bytes.data);
}

const char *file_type_describe(Bytes bytes)
{
    const FileType *type = file_type_of(bytes);
    // A script can start as a signature does, as with `BMX = {}`, but media hold zero bytes.
    bool is_text = strlen(bytes.data) == bytes.size;
    return type && !(is_text && type->playable_as >= 0) ? type->description : NULL;
}
