/* Burnish's C interface: compiles shaders from memory to memory. docs/guide/compile-in-an-engine.md has an example.
 *
 * No function throws, aborts, or touches a file. Strings are UTF-8 and end in a zero unless they come with a size.
 * Arguments are copied, so none has to outlive its call. Numbers of enumerators never change; new ones are added.
 */
#ifndef BURNISH_BURNISH_H
#define BURNISH_BURNISH_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define BURNISH_API __attribute__((visibility("default")))
#else
#define BURNISH_API
#endif

#ifdef __cplusplus
#define BURNISH_INT : int /* As in C, any int is a value of the enumeration. */
extern "C" {
#else
#define BURNISH_INT
#endif

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this header is C. */

/* The library's version, as "MAJOR.MINOR.PATCH". */
BURNISH_API const char* burnish_version(void);

typedef enum burnish_status BURNISH_INT {
  BURNISH_OK = 0,
  BURNISH_ERROR_SOURCE = 1,   /* The shader is invalid or unsupported; the diagnostics say why. */
  BURNISH_ERROR_STAGE = 2,    /* Neither the caller nor the shader names a stage. */
  BURNISH_ERROR_ARGUMENT = 3, /* A null pointer, or an option or value that this version does not know. */
  BURNISH_ERROR_MEMORY = 4,
  BURNISH_ERROR_INTERNAL = 5, /* A fault in Burnish. */
} burnish_status;

typedef enum burnish_stage BURNISH_INT {
  BURNISH_STAGE_NONE = 0,
  BURNISH_STAGE_VERTEX = 1,
  BURNISH_STAGE_TESS_CONTROL = 2,
  BURNISH_STAGE_TESS_EVALUATION = 3,
  BURNISH_STAGE_GEOMETRY = 4,
  BURNISH_STAGE_FRAGMENT = 5,
  BURNISH_STAGE_COMPUTE = 6,
  BURNISH_STAGE_TASK = 7,
  BURNISH_STAGE_MESH = 8,
  BURNISH_STAGE_RAY_GENERATION = 9,
  BURNISH_STAGE_INTERSECTION = 10,
  BURNISH_STAGE_ANY_HIT = 11,
  BURNISH_STAGE_CLOSEST_HIT = 12,
  BURNISH_STAGE_MISS = 13,
  BURNISH_STAGE_CALLABLE = 14,
} burnish_stage;

/* ---- Options. Any number of threads may compile with one options object while none changes it. */

typedef struct burnish_options burnish_options;

/* Both return null when memory runs out. A copy of null has the defaults. */
BURNISH_API burnish_options* burnish_options_create(void);
BURNISH_API burnish_options* burnish_options_copy(const burnish_options* options);
BURNISH_API void burnish_options_destroy(burnish_options* options);

typedef enum burnish_optimization BURNISH_INT {
  BURNISH_OPTIMIZE_NONE = 0,
  BURNISH_OPTIMIZE_SPEED = 1,
  BURNISH_OPTIMIZE_SIZE = 2,
} burnish_optimization;

typedef enum burnish_environment BURNISH_INT {
  BURNISH_VULKAN_1_0 = 0,
  BURNISH_VULKAN_1_1 = 1,
  BURNISH_VULKAN_1_2 = 2,
  BURNISH_VULKAN_1_3 = 3,
  BURNISH_VULKAN_1_4 = 4,
  BURNISH_OPENGL_SPIRV = 5, /* OpenGL with ARB_gl_spirv. */
  BURNISH_OPENGL = 6,       /* OpenGL, OpenGL ES and WebGL, which take GLSL text and no SPIR-V. */
} burnish_environment;

typedef enum burnish_profile BURNISH_INT {
  BURNISH_PROFILE_NONE = 0,
  BURNISH_PROFILE_CORE = 1,
  BURNISH_PROFILE_COMPATIBILITY = 2,
  BURNISH_PROFILE_ES = 3,
} burnish_profile;

typedef enum burnish_indexing BURNISH_INT {
  BURNISH_INDEXING_VECTORS = 1,
  BURNISH_INDEXING_MATRICES = 2,
  BURNISH_INDEXING_ARRAYS = 4,
} burnish_indexing;

/* Whether SPIR-V from GLSL gets NonSemantic.Shader.DebugInfo.100, and whether that holds the source text. */
typedef enum burnish_source_debugging BURNISH_INT {
  BURNISH_DEBUGGING_NONE = 0,
  BURNISH_DEBUGGING_WITHOUT_TEXT = 1,
  BURNISH_DEBUGGING_WITH_TEXT = 2,
} burnish_source_debugging;

/* Every option starts as 0. One whose comment names no values is a switch: 0 or 1. */
typedef enum burnish_option BURNISH_INT {
  BURNISH_OPTION_OPTIMIZATION = 0,       /* A burnish_optimization. */
  BURNISH_OPTION_ENVIRONMENT = 1,        /* A burnish_environment. */
  BURNISH_OPTION_SPIRV_VERSION = 2,      /* 0x10000 to 0x10600; 0 is the newest that the environment guarantees. */
  BURNISH_OPTION_GLSL_VERSION = 3,       /* Such as 450, in place of the shader's #version; 0 keeps that. */
  BURNISH_OPTION_GLSL_PROFILE = 4,       /* The burnish_profile that goes with GLSL_VERSION. */
  BURNISH_OPTION_DEBUG_INFO = 5,         /* Keep names, source text and line numbers. */
  BURNISH_OPTION_KEEP_NAMES = 6,         /* Keep names when optimizing. */
  BURNISH_OPTION_STRICT_FLOAT = 7,       /* Make no rewrite that could change a floating-point result. */
  BURNISH_OPTION_NAN_CLAMP = 8,          /* min, max and clamp prefer the operand that is not a NaN. */
  BURNISH_OPTION_INVERT_Y = 9,           /* Negate gl_Position.y. */
  BURNISH_OPTION_AUTO_BINDINGS = 10,     /* Number the resources that have no binding. */
  BURNISH_OPTION_AUTO_LOCATIONS = 11,    /* Number the inputs and outputs that have no location. */
  BURNISH_OPTION_PRESERVE_BINDINGS = 12, /* Keep unused resources when optimizing. */
  BURNISH_OPTION_NO_WARNINGS = 13,       /* Wins over WARNINGS_AS_ERRORS. */
  BURNISH_OPTION_WARNINGS_AS_ERRORS = 14,
  BURNISH_OPTION_COLOR = 15,          /* Put terminal colour codes in burnish_result_messages. */
  BURNISH_OPTION_TIME_REPORT = 16,    /* Put the time of each step in burnish_result_report. */
  BURNISH_OPTION_STATS = 17,          /* Put sizes there, before and after optimizing. The shader is compiled twice. */
  BURNISH_OPTION_REMARKS = 18,        /* Put there which loops were unrolled, and why others were not. */
  BURNISH_OPTION_LOWER_INDEXING = 19, /* A set of burnish_indexing bits: where to replace dynamic indices by selects. */
  BURNISH_OPTION_SEPARABLE = 20,      /* Other stages may come before or after those of a link. */
  BURNISH_OPTION_NO_VARYING_PACKING = 21, /* A link leaves the varyings that it keeps at their locations. */
  BURNISH_OPTION_ELIMINATE_DEAD_IO = 22,  /* Shorten vertex inputs and fragment outputs to the part in use. */
  BURNISH_OPTION_REFLECT = 23,            /* Describe the modules: see burnish_result_variable. */
  BURNISH_OPTION_OUTPUT_VERSION = 24,   /* Of GLSL from Vulkan's: 100, 300, 310 and 320 are ES; 0 keeps the source's. */
  BURNISH_OPTION_MINIFY = 25,           /* GLSL output has short private names and no white space. */
  BURNISH_OPTION_FREEZE_CONSTANTS = 26, /* Freeze the specialization constants that are left, at their defaults. */
  BURNISH_OPTION_STRIP_NAMES = 27,      /* Drop names even when not optimizing. */
  BURNISH_OPTION_STRIP_NON_SEMANTIC = 28,   /* Of SPIR-V input: drop NonSemantic instructions and HLSL's reflection. */
  BURNISH_OPTION_PRESERVE_INTERFACE = 29,   /* Of SPIR-V input: keep every variable that an entry point lists. */
  BURNISH_OPTION_PRESERVE_CONSTANTS = 30,   /* Of SPIR-V input: keep unused specialization constants. */
  BURNISH_OPTION_DISCARD_IS_TERMINATE = 31, /* `discard` ends the invocation also in SPIR-V 1.6, where it demotes. */
  BURNISH_OPTION_PRIVATE_VARYINGS = 32, /* The application names no varyings but those that it asks a link to keep. */
  /* For a shader without #version: 100, 300, 310 and 320 are ES, and 0 is 110. Any but 0 also makes GLSL_VERSION act as
   * in glslang: it replaces #version without a warning, also for BURNISH_OPENGL. */
  BURNISH_OPTION_DEFAULT_GLSL_VERSION = 33,
  BURNISH_OPTION_DEFAULT_GLSL_PROFILE = 34, /* A burnish_profile. It counts only where the version leaves a choice. */
  BURNISH_OPTION_UNIT = 35,          /* Checking with BURNISH_OUTPUT_NONE: other sources may complete the stage. */
  BURNISH_OPTION_MAX_ID_BOUND = 36,  /* A SPIR-V module with a higher bound on its ids is an error; 0 is 0x3FFFFF. */
  BURNISH_OPTION_CANONICAL_IDS = 37, /* Number SPIR-V's ids by content, so that modules compress well together. */
  BURNISH_OPTION_BINDINGS_PER_KIND = 38,      /* AUTO_BINDINGS numbers each burnish_resource on its own. */
  BURNISH_OPTION_FIRST_UNIFORM_LOCATION = 39, /* Where AUTO_LOCATIONS starts for OpenGL's uniforms outside blocks. */
  BURNISH_OPTION_SOURCE_DEBUGGING = 40,       /* A burnish_source_debugging. */
} burnish_option;

/* A setter that fails changes nothing. */
BURNISH_API burnish_status burnish_options_set(burnish_options* options, burnish_option option, uint32_t value);

/* Defines a macro, replacing an earlier one of that name. `name` may have parameters. A null `value` is empty.
 * Each line but the last must end in a backslash. */
BURNISH_API burnish_status burnish_options_define(burnish_options* options, const char* name, const char* value);

/* Defines a macro as `true` or `false`, with that meaning in #if too, where both words are otherwise 0. */
BURNISH_API burnish_status burnish_options_define_boolean(burnish_options* options, const char* name, int value);

/* Takes back an earlier definition in these options, if there is one. */
BURNISH_API burnish_status burnish_options_undefine(burnish_options* options, const char* name);

/* GLSL that is read after #version and the macros of these options, without moving the shader's line numbers. Null or
 * "" takes it back. Both here and in burnish_options_define, a macro's name may begin with GL_. */
BURNISH_API burnish_status burnish_options_set_preamble(burnish_options* options, const char* text);

/* Freezes the specialization constant with this id ("7") or name at `value`, a GLSL literal. */
BURNISH_API burnish_status burnish_options_specialize(burnish_options* options, const char* constant,
                                                      const char* value);

/* Makes a link keep an output as it is, for an application that captures it by name. */
BURNISH_API burnish_status burnish_options_keep_varying(burnish_options* options, const char* name);

/* Changes the default of such a constant, and leaves it open. */
BURNISH_API burnish_status burnish_options_set_constant_default(burnish_options* options, const char* constant,
                                                                const char* value);

/* Puts the IR after `pass` in burnish_result_report. The passes may change in any version: compiling with an unknown
 * one gives BURNISH_ERROR_ARGUMENT and a message that lists them. */
BURNISH_API burnish_status burnish_options_print_after(burnish_options* options, const char* pass);

/* Names the entry point that a GLSL shader's main becomes in SPIR-V. The default is "main". */
BURNISH_API burnish_status burnish_options_set_entry_name(burnish_options* options, const char* name);

/* Sets a resource limit for all outputs but GLSL for OpenGL, by glslc's name for it, such as "MaxDrawBuffers". */
BURNISH_API burnish_status burnish_options_set_limit(burnish_options* options, const char* name, int32_t value);

/* In debug information, a file name that begins with `from` begins with `to` instead. The last that fits counts. */
BURNISH_API burnish_status burnish_options_map_path(burnish_options* options, const char* from, const char* to);

typedef enum burnish_resource BURNISH_INT {
  BURNISH_RESOURCE_IMAGE = 0,
  BURNISH_RESOURCE_SAMPLER = 1,
  BURNISH_RESOURCE_TEXTURE = 2,
  BURNISH_RESOURCE_UNIFORM_BUFFER = 3,
  BURNISH_RESOURCE_STORAGE_BUFFER = 4,
  BURNISH_RESOURCE_COMBINED_SAMPLER = 5,
  BURNISH_RESOURCE_ACCELERATION_STRUCTURE = 6,
} burnish_resource;

/* Sets where the bindings of one kind of resource start, in one stage or, for BURNISH_STAGE_NONE, in all. */
BURNISH_API burnish_status burnish_options_set_binding_base(burnish_options* options, burnish_stage stage,
                                                            burnish_resource resource, uint32_t base);

/* The same for the resources of one descriptor set, where it takes the place of that base. */
BURNISH_API burnish_status burnish_options_set_binding_base_in_set(burnish_options* options, burnish_stage stage,
                                                                   burnish_resource resource, uint32_t set,
                                                                   uint32_t base);

/* Sets the descriptor set of the resources that name none, in one stage or in all. Their bases stay those of set 0. */
BURNISH_API burnish_status burnish_options_set_default_set(burnish_options* options, burnish_stage stage, uint32_t set);

/* Sets the location that BURNISH_OPTION_AUTO_LOCATIONS gives to one of OpenGL's uniforms outside blocks. */
BURNISH_API burnish_status burnish_options_set_uniform_location(burnish_options* options, const char* name,
                                                                uint32_t location);

/* ---- #include. Without a callback, every #include is an error. */

/* Only the library makes these, and later versions may add fields at the end. Valid during the callback. */
typedef struct burnish_include {
  const char* name;         /* What stands between the quotes or angle brackets, with forward slashes. */
  const char* includer;     /* The name of the source that holds the directive. */
  int angled;               /* 1 for <name>, 0 for "name". */
  uint32_t depth;           /* 1 for a directive in the main source. */
  const char* written_name; /* As `name`, but with any backslashes as they stand. */
} burnish_include;

/* Answers by calling one of the next two functions; calling neither means "not found". It runs on the thread that
 * compiles, must not throw, and must not use the compiler object that called it. */
typedef void (*burnish_include_callback)(void* user_data, burnish_include* include);

/* `resolved_name` identifies the file, in diagnostics and for #pragma once. */
BURNISH_API void burnish_include_provide(burnish_include* include, const char* resolved_name, const char* text,
                                         size_t size);
BURNISH_API void burnish_include_fail(burnish_include* include, const char* reason);

BURNISH_API burnish_status burnish_options_set_include_callback(burnish_options* options,
                                                                burnish_include_callback callback, void* user_data);

/* ---- Compiling. */

/* Holds working memory between compilations, and nothing that affects a result. One thread at a time may use it. */
typedef struct burnish_compiler burnish_compiler;

/* Returns null when memory runs out. */
BURNISH_API burnish_compiler* burnish_compiler_create(void);
BURNISH_API void burnish_compiler_destroy(burnish_compiler* compiler);

/* The stage is the first that is given of: `stage`, the shader's #pragma shader_stage, `default_stage`.
 * A text that begins with SPIR-V's magic number, in either byte order, is a module, and names its own stages. */
typedef struct burnish_source {
  const char* name; /* For diagnostics, debug information and the include callback. */
  const char* text;
  size_t size;
  burnish_stage stage;
  burnish_stage default_stage;
} burnish_source;

typedef enum burnish_output BURNISH_INT {
  BURNISH_OUTPUT_SPIRV = 0,          /* 32-bit words in the machine's byte order. */
  BURNISH_OUTPUT_SPIRV_ASSEMBLY = 1, /* Text that spirv-as reads. */
  BURNISH_OUTPUT_PREPROCESSED = 2,   /* GLSL text. It needs no stage. */
  BURNISH_OUTPUT_IR = 3,             /* Burnish's own representation as text, which may change in any version. */
  BURNISH_OUTPUT_NONE = 4,           /* Only the diagnostics. */
  BURNISH_OUTPUT_GLSL = 5,           /* GLSL text for OpenGL, OpenGL ES or WebGL. */
} burnish_output;

/* Never changes, and outlives the compiler and options that made it. It owns all that its functions point to. */
typedef struct burnish_result burnish_result;

/* Null `options` are the defaults. Returns null only when memory runs out, and every burnish_result function takes
 * null as a result with the status BURNISH_ERROR_MEMORY, so callers need not test for it. */
BURNISH_API burnish_result* burnish_compile(burnish_compiler* compiler, const burnish_options* options,
                                            const burnish_source* source, burnish_output output);

/* Compiles the shaders of one pipeline, in any order, checks that they fit together, and optimizes across them. Several
 * sources of one stage become one module. The output cannot be BURNISH_OUTPUT_PREPROCESSED. */
BURNISH_API burnish_result* burnish_link(burnish_compiler* compiler, const burnish_options* options,
                                         const burnish_source* sources, size_t count, burnish_output output);

/* The value of a specialization constant. */
typedef struct burnish_constant {
  uint32_t id;
  uint64_t bits; /* Its representation, in the low bits. A boolean is true unless this is 0. */
} burnish_constant;

/* Freezes all specialization constants of a SPIR-V module, at these values or else at their defaults, and optimizes as
 * `options` say. As in Vulkan, an id that the module lacks is ignored. `module` is what burnish_compile made of GLSL or
 * SPIR-V, best with optimization, so that all work which needs no constant is done once. Any number of threads may
 * specialize one module at a time, each with its own compiler. */
BURNISH_API burnish_result* burnish_specialize(burnish_compiler* compiler, const burnish_options* options,
                                               const burnish_result* module, const burnish_constant* constants,
                                               size_t count);

BURNISH_API void burnish_result_destroy(burnish_result* result);

BURNISH_API burnish_status burnish_result_status(const burnish_result* result);

/* The output: empty after a failure, aligned for uint32_t, and followed by a zero byte that the size leaves out. */
BURNISH_API const void* burnish_result_data(const burnish_result* result);
BURNISH_API size_t burnish_result_size(const burnish_result* result);

/* What a resource, input or output of Vulkan's is in the GLSL written from it. Numbers that do not apply are
 * BURNISH_ABSENT. */
typedef struct burnish_glsl_name {
  const char* name; /* Of the uniform, block, input or output. */
  uint32_t set;     /* Vulkan's. Of a sampler that was combined: the texture's. */
  uint32_t binding;
  uint32_t sampler_set; /* Of a sampler that was combined. */
  uint32_t sampler_binding;
  uint32_t offset; /* Of a uniform that was a member of a block. Without a binding, that block is the push constants. */
  uint32_t input_location;
  uint32_t output_location;
  uint32_t opengl_binding; /* If the text gives one. */
} burnish_glsl_name;

/* The output for one stage. Only the library makes these, and later versions may add fields at the end. */
typedef struct burnish_module {
  burnish_stage stage; /* BURNISH_STAGE_NONE for preprocessed text. */
  const void* data;    /* Aligned and ended as burnish_result_data is, which is the first module's. */
  size_t size;
  /* The rest needs BURNISH_OPTION_REFLECT, with which BURNISH_OUTPUT_NONE gives modules without data. */
  const char* entry_point;
  uint32_t workgroup_size[3];     /* With specialization constants at their defaults. 0 in a stage that has none. */
  uint32_t workgroup_size_ids[3]; /* The specialization constant of each axis, or BURNISH_ABSENT. */
  const burnish_glsl_name* glsl_names;
  size_t glsl_name_count;
} burnish_module;

/* One for a compilation and one a stage for a link, in the order of the pipeline. Null past the end. */
BURNISH_API size_t burnish_result_module_count(const burnish_result* result);
BURNISH_API const burnish_module* burnish_result_module(const burnish_result* result, size_t index);

/* All diagnostics as the command prints them, with source lines and carets; "" when there are none. */
BURNISH_API const char* burnish_result_messages(const burnish_result* result);

/* The reports that the options asked for, as text for people to read; "" when there are none. */
BURNISH_API const char* burnish_result_report(const burnish_result* result);

typedef enum burnish_severity BURNISH_INT {
  BURNISH_SEVERITY_ERROR = 0,
  BURNISH_SEVERITY_WARNING = 1,
  BURNISH_SEVERITY_NOTE = 2, /* Adds to the diagnostic before it. */
} burnish_severity;

/* Only the library makes these, and later versions may add fields at the end. */
typedef struct burnish_diagnostic {
  burnish_severity severity;
  const char* message;
  const char* file;
  uint32_t line;   /* From 1; 0 when the diagnostic has no position. */
  uint32_t column; /* From 1, in bytes; 0 when the diagnostic has no position. */
} burnish_diagnostic;

/* Returns null for an index past the end. */
BURNISH_API size_t burnish_result_diagnostic_count(const burnish_result* result);
BURNISH_API const burnish_diagnostic* burnish_result_diagnostic(const burnish_result* result, size_t index);

/* The resolved names of the included files, each once, in the order of first inclusion. Null past the end. */
BURNISH_API size_t burnish_result_include_count(const burnish_result* result);
BURNISH_API const char* burnish_result_include(const burnish_result* result, size_t index);

/* ---- Reflection, with BURNISH_OPTION_REFLECT. docs/reference/reflection.md has the rules. */

#define BURNISH_ABSENT 0xFFFFFFFFu

typedef enum burnish_kind BURNISH_INT {
  BURNISH_KIND_MEMBER = 0,
  BURNISH_KIND_INPUT = 1,
  BURNISH_KIND_OUTPUT = 2,
  BURNISH_KIND_SAMPLER = 3, /* This and the next nine are Vulkan's descriptor types. */
  BURNISH_KIND_COMBINED_IMAGE_SAMPLER = 4,
  BURNISH_KIND_SAMPLED_IMAGE = 5,
  BURNISH_KIND_STORAGE_IMAGE = 6,
  BURNISH_KIND_UNIFORM_TEXEL_BUFFER = 7,
  BURNISH_KIND_STORAGE_TEXEL_BUFFER = 8,
  BURNISH_KIND_UNIFORM_BUFFER = 9,
  BURNISH_KIND_STORAGE_BUFFER = 10,
  BURNISH_KIND_INPUT_ATTACHMENT = 11,
  BURNISH_KIND_ACCELERATION_STRUCTURE = 12,
  BURNISH_KIND_PUSH_CONSTANTS = 13,
  BURNISH_KIND_SHADER_RECORD = 14,
  BURNISH_KIND_UNIFORM = 15,          /* OpenGL's uniforms outside blocks, other than samplers and images. */
  BURNISH_KIND_BUFFER_REFERENCE = 16, /* The block that members of this `type` point to. */
  BURNISH_KIND_SPECIALIZATION_CONSTANT = 17,
} burnish_kind;

typedef struct burnish_dimension {
  uint32_t length; /* 0 when it is known only at run time. */
  uint32_t stride; /* In bytes, or BURNISH_ABSENT. */
  int specialized; /* 1 when `length` is only a default. */
} burnish_dimension;

/* Elements of an array, counted through all its dimensions: a[1][0] of a[2][3] is 3. Both ends are included. */
typedef struct burnish_range {
  uint32_t first;
  uint32_t last; /* BURNISH_ABSENT: up to the end of an array whose length is not fixed. */
} burnish_range;

/* Only the library makes these, and later versions may add fields at the end. */
typedef struct burnish_variable {
  burnish_kind kind;
  burnish_stage stage; /* The first that declares it. */
  const char* name;    /* "" for a block without an instance name. */
  const char* type;    /* Without arrays, as in GLSL: "vec3", "sampler2D", or the name of a struct or block. */
  const burnish_dimension* dimensions; /* The outermost first. */
  size_t dimension_count;
  const struct burnish_variable* const* members;
  size_t member_count;
  const burnish_range* active_elements; /* In rising order. */
  size_t active_element_count;
  uint32_t active_stages; /* The bit 1 << burnish_stage of each stage that uses it. */

  /* Each of these is BURNISH_ABSENT where it does not apply. */
  uint32_t location;
  uint32_t component;
  uint32_t index;
  uint32_t set;
  uint32_t binding;
  uint32_t input_attachment_index;
  uint32_t constant_id;
  uint32_t offset; /* In bytes, from the start of the struct or block that holds it. */
  uint32_t size;   /* In bytes: of a member with all its elements, of one block, or of a specialization constant. */
  uint32_t matrix_stride;

  int row_major;
  uint64_t default_bits; /* Of a specialization constant. A signed integer is sign-extended. */
  double default_value;
} burnish_variable;

/* The variables of all modules, other than built-in ones. Null past the end. */
BURNISH_API size_t burnish_result_variable_count(const burnish_result* result);
BURNISH_API const burnish_variable* burnish_result_variable(const burnish_result* result, size_t index);

/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#ifdef __cplusplus
}
#endif

#undef BURNISH_INT

#endif
