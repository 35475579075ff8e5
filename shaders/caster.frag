// One texel of a shadow map, which holds only depth.
#ifdef CUTOUT
#include "texture.glsl"
#endif

void main() {
#ifdef CUTOUT
    vec4 texel;
    vec4 overlay;
    sample_face(texel, overlay);
    if (texel.a < 0.5) discard;
#endif
}
