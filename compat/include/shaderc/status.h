/* How a compilation by Burnish's stand-in for libshaderc ended. */
#ifndef BURNISH_COMPAT_SHADERC_STATUS_H
#define BURNISH_COMPAT_SHADERC_STATUS_H

/* clang-format off */
typedef enum {
  shaderc_compilation_status_success, shaderc_compilation_status_invalid_stage,
  shaderc_compilation_status_compilation_error, shaderc_compilation_status_internal_error,
  shaderc_compilation_status_null_result_object, shaderc_compilation_status_invalid_assembly,
  shaderc_compilation_status_validation_error, shaderc_compilation_status_transformation_error,
  shaderc_compilation_status_configuration_error
} shaderc_compilation_status;
/* clang-format on */

#endif
