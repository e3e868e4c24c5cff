AC_PREREQ([2.69])
AC_INIT([gavel], [0.3.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar no-define -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])

dnl Libraries

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config is missing: install the package pkg-config])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing: install the package pkg-config])])
PKG_CHECK_MODULES([MHD], [libmicrohttpd >= 0.9.75], [],
  [AC_MSG_ERROR([libmicrohttpd 0.9.75 or later is missing: install the package libmicrohttpd-dev])])
PKG_CHECK_MODULES([CJSON], [libcjson >= 1.7.13], [],
  [AC_MSG_ERROR([cJSON 1.7.13 or later is missing: install the package libcjson-dev])])
PKG_CHECK_MODULES([SECCOMP], [libseccomp >= 2.5], [],
  [AC_MSG_ERROR([libseccomp 2.5 or later is missing: install the package libseccomp-dev])])
PKG_CHECK_MODULES([YAML], [yaml-0.1], [],
  [AC_MSG_ERROR([libyaml is missing: install the package libyaml-dev])])
PKG_CHECK_MODULES([HIREDIS], [hiredis >= 0.14], [],
  [AC_MSG_ERROR([hiredis 0.14 or later is missing: install the package libhiredis-dev])])
PKG_CHECK_MODULES([NETTLE], [nettle >= 3.4], [],
  [AC_MSG_ERROR([Nettle 3.4 or later is missing: install the package nettle-dev])])

dnl Only the tests need these, so `make check` complains and `configure` does not.
PKG_CHECK_MODULES([TEST], [cmocka libcurl zlib], [have_test_libraries=yes], [have_test_libraries=no])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_test_libraries" = yes])

dnl Compiler flags

dnl GAVEL_TRY_FLAGS(VARIABLE, FLAGS) adds each of FLAGS that the compiler and linker take.
AC_DEFUN([GAVEL_TRY_FLAGS], [
  for flag in $2; do
    AC_MSG_CHECKING([whether $CC takes $flag])
    saved_CFLAGS=$CFLAGS
    CFLAGS="$CFLAGS -Werror $flag"
    AC_LINK_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])],
      [$1="$$1 $flag"; AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
    CFLAGS=$saved_CFLAGS
  done
])

GAVEL_CFLAGS="-std=gnu11 -pthread -Wall -Wextra -Wshadow -Wformat=2 -Wno-format-nonliteral"
GAVEL_CFLAGS="$GAVEL_CFLAGS -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef -fPIE"
GAVEL_LDFLAGS="-pie -Wl,-z,relro,-z,now,-z,noexecstack"
GAVEL_TRY_FLAGS([GAVEL_CFLAGS], [-fstack-protector-strong -fstack-clash-protection \
  -Wno-format-truncation -ftree-vectorize -fvect-cost-model=dynamic -ffp-contract=off])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors])])
AS_IF([test "$enable_werror" = yes], [GAVEL_CFLAGS="$GAVEL_CFLAGS -Werror"])

AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers@<:@=LIST@:>@],
    [build with -fsanitize=LIST: address,undefined (the default) or thread])],
  [], [enable_sanitizers=no])
AS_IF([test "$enable_sanitizers" = yes], [enable_sanitizers=address,undefined])
AS_IF([test "$enable_sanitizers" != no],
  [GAVEL_CFLAGS="$GAVEL_CFLAGS -fsanitize=$enable_sanitizers -fno-sanitize-recover=all"
   GAVEL_CFLAGS="$GAVEL_CFLAGS -fno-omit-frame-pointer -DGAVEL_SANITIZED"],
  [AS_CASE([" $CFLAGS "], [*" -O0 "*], [], [*" -O"*],
    [GAVEL_CFLAGS="$GAVEL_CFLAGS -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2"])])

AC_SUBST([GAVEL_CFLAGS])
AC_SUBST([GAVEL_LDFLAGS])

dnl One definition is all that the code needs, so there is no config.h.
AC_CONFIG_COMMANDS_PRE([: > confdefs.h])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
