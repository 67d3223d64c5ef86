#include "gl_shortcut.h"

#include <SDL.h>
#include <SDL_opengl.h>

// Looked up at run time, so that the engine starts on a machine with no OpenGL.
struct GlShortcut {
    const GLubyte *(APIENTRY *GetString)(GLenum);
    GLboolean(APIENTRY *IsEnabled)(GLenum);
    void(APIENTRY *PushClientAttrib)(GLbitfield);
    void(APIENTRY *PopClientAttrib)(void);
    void(APIENTRY *EnableClientState)(GLenum);
    void(APIENTRY *VertexPointer)(GLint, GLenum, GLsizei, const void *);
    void(APIENTRY *TexCoordPointer)(GLint, GLenum, GLsizei, const void *);
    void(APIENTRY *ColorPointer)(GLint, GLenum, GLsizei, const void *);
    void(APIENTRY *PushMatrix)(void);
    void(APIENTRY *PopMatrix)(void);
    void(APIENTRY *Scalef)(GLfloat, GLfloat, GLfloat);
    void(APIENTRY *DrawArrays)(GLenum, GLint, GLsizei);
};

static bool look_up(void *function, const char *name)
{
    void *address = SDL_GL_GetProcAddress(name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

#define LOOK_UP(name) look_up(&gl->name, "gl" #name)

GlShortcut *gl_shortcut_create(void)
{
    GlShortcut *gl = mem_alloc(sizeof *gl);
    bool complete = LOOK_UP(GetString) && LOOK_UP(IsEnabled) && LOOK_UP(PushClientAttrib) &&
                    LOOK_UP(PopClientAttrib) && LOOK_UP(EnableClientState) &&
                    LOOK_UP(VertexPointer) && LOOK_UP(TexCoordPointer) && LOOK_UP(ColorPointer) &&
                    LOOK_UP(PushMatrix) && LOOK_UP(PopMatrix) && LOOK_UP(Scalef) &&
                    LOOK_UP(DrawArrays);
    // Before version 2, SDL pads textures, and scales their coordinates to match.
    const char *version = complete ? (const char *)gl->GetString(GL_VERSION) : NULL;
    if (version && strtol(version, NULL, 10) >= 2) return gl;
    free(gl);
    return NULL;
}

bool gl_shortcut_finish(const GlShortcut *gl, const GlBatch *batch)
{
    if (!gl->IsEnabled(GL_BLEND)) return false;
    gl->PushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT); // SDL remembers what it last set.
    gl->EnableClientState(GL_VERTEX_ARRAY);
    gl->EnableClientState(GL_TEXTURE_COORD_ARRAY);
    gl->EnableClientState(GL_COLOR_ARRAY);
    gl->VertexPointer(2, GL_FLOAT, 0, batch->positions);
    gl->TexCoordPointer(2, GL_FLOAT, 0, batch->texture_points);
    gl->ColorPointer(4, GL_UNSIGNED_BYTE, 0, batch->colors);
    gl->PushMatrix();
    gl->Scalef(batch->scale, batch->scale, 1);
    gl->DrawArrays(GL_QUADS, 4, (batch->quad_count - 1) * 4);
    gl->PopMatrix();
    gl->PopClientAttrib();
    return true;
}
