// With HIGHLIGHT, the chosen blocks stand out from a world that is grey and dim.
#ifdef HIGHLIGHT
flat in float highlighted;

vec3 with_highlight(vec3 colour) {
    const vec3 kAmber = vec3(1.0, 0.74, 0.22);
    float grey = dot(colour, vec3(0.3, 0.59, 0.11));
    return highlighted > 0.5 ? colour * 0.7 + kAmber * (0.3 + 0.25 * grey) : mix(colour, vec3(grey), 0.8) * 0.6;
}
#else
vec3 with_highlight(vec3 colour) { return colour; }
#endif
