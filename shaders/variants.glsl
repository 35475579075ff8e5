// The twin of pick_by_position in src/voxatlas/blocks/variants.hpp, in two steps.
uint seed_of(ivec3 position) {
    uvec3 terms = uvec3(position) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    return terms.x + terms.y + terms.z;
}

uint pick_by_seed(uint seed, uint count) {
    seed = (seed ^ seed >> 15) * 0x2C1B3C6Du;
    seed = (seed ^ seed >> 12) * 0x297A2D39u;
    return (seed >> 8) % count;
}
