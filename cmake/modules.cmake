# The folders of src/voxatlas, by the library that they belong to. Each may include only those before it.
set(VOXATLAS_CORE_MODULES core simd image atlas blocks look world terrain mesh decals scene api)
set(VOXATLAS_IO_MODULES archive codec sprites packs formats saves export)
set(VOXATLAS_GL_MODULES gl)
