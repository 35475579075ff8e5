uniform sampler2D page;     // Premultiplied, so that filtering draws no dark fringe.
uniform float least_alpha;  // Fainter texels leave the depth buffer alone.

centroid in vec2 uv;
in vec4 tint;

layout(location = 0) out vec4 colour;

void main() {
    colour = texture(page, uv) * vec4(tint.rgb * tint.a, tint.a);
    if (colour.a < least_alpha) discard;
}
