# The whole build, in one make. It needs GNU make.

AM_CPPFLAGS = -D_GNU_SOURCE -DPACKAGE_VERSION='"$(VERSION)"' -I$(srcdir)/src \
	$(MHD_CFLAGS) $(CJSON_CFLAGS) $(SECCOMP_CFLAGS) $(YAML_CFLAGS) $(HIREDIS_CFLAGS) $(NETTLE_CFLAGS)
AM_CFLAGS = $(GAVEL_CFLAGS)
AM_LDFLAGS = $(GAVEL_LDFLAGS)

# $(call files,PATTERNS): the matching files, relative to the top of the source tree.
files = $(patsubst $(srcdir)/%,%,$(sort $(wildcard $(addprefix $(srcdir)/,$(1)))))

EXTRA_DIST = LICENSE Dockerfile .dockerignore $(assets) \
	$(call files,deploy/*/* scripts/* src/*/*.h src/languages/*.c src/*/*/*.[ch] src/problems/*/cases/*)
CLEANFILES =
PHONY = FORCE
.PHONY: $(PHONY)

# The program. Everything but the command line is a library, which the tests link too.

bin_PROGRAMS = gavel
gavel_LDADD = libgavel.a $(MHD_LIBS) $(CJSON_LIBS) $(SECCOMP_LIBS) $(YAML_LIBS) $(HIREDIS_LIBS) \
	$(NETTLE_LIBS) -lm
gavel_SOURCES = \
	src/cli/arguments.c \
	src/cli/call.c \
	src/cli/catalogue.c \
	src/cli/commands.c \
	src/cli/completion.c \
	src/cli/export.c \
	src/cli/failure.c \
	src/cli/health.c \
	src/cli/hints.c \
	src/cli/main.c \
	src/cli/new.c \
	src/cli/problem.c \
	src/cli/program.c \
	src/cli/run.c \
	src/cli/serve.c \
	src/cli/solve.c \
	src/cli/stress.c \
	src/cli/terminal.c \
	src/cli/test.c \
	src/cli/trace.c \
	src/cli/verify.c \
	src/cli/verify_limits.c \
	src/cli/verify_set.c

noinst_LIBRARIES = libgavel.a
libgavel_a_SOURCES = \
	src/base/arena.c \
	src/base/asset.c \
	src/base/buffer.c \
	src/base/deadline.c \
	src/base/fault.c \
	src/base/file.c \
	src/base/json.c \
	src/base/language.c \
	src/base/particle.c \
	src/base/rng.c \
	src/base/simd.c \
	src/base/text.c \
	src/base/work.c \
	src/input/decode.c \
	src/input/document.c \
	src/input/input.c \
	src/input/io.c \
	src/input/json_reader.c \
	src/input/json_scan.c \
	src/input/json_writer.c \
	src/input/line_counts.c \
	src/input/place.c \
	src/input/raw_reader.c \
	src/input/raw_writer.c \
	src/input/schema_writer.c \
	src/input/tidy.c \
	src/input/token.c \
	src/input/token_name.c \
	src/problems/checker.c \
	src/problems/feature.c \
	src/problems/problem.c \
	src/problems/registry.c \
	src/problems/run.c \
	src/problems/search.c \
	src/problems/step.c \
	src/judge/board.c \
	src/judge/clue.c \
	src/judge/coincidence.c \
	src/judge/diagnose.c \
	src/judge/edits.c \
	src/judge/generate.c \
	src/judge/hint.c \
	src/judge/neighbour.c \
	src/judge/number_rows.c \
	src/judge/observation.c \
	src/judge/outcome.c \
	src/judge/outputs.c \
	src/judge/problem_ops.c \
	src/judge/result.c \
	src/judge/simplify.c \
	src/judge/slip.c \
	src/judge/solve.c \
	src/judge/suspects.c \
	src/judge/testset.c \
	src/judge/trace.c \
	src/judge/tree.c \
	src/judge/verbatim.c \
	src/judge/wrong_model.c \
	src/hunt/constant.c \
	src/hunt/event.c \
	src/hunt/explain.c \
	src/hunt/hints.c \
	src/hunt/hunt.c \
	src/hunt/numbers.c \
	src/hunt/plan.c \
	src/hunt/record.c \
	src/hunt/schedule.c \
	src/hunt/search.c \
	src/hunt/shrink.c \
	src/hunt/timing.c \
	src/hunt/twin.c \
	src/hunt/visit.c \
	src/repair/editing.c \
	src/repair/edits.c \
	src/repair/literals.c \
	src/repair/names.c \
	src/repair/places.c \
	src/repair/statements.c \
	src/repair/switched.c \
	src/runner/broker.c \
	src/runner/build.c \
	src/runner/cache.c \
	src/runner/deleted_files.c \
	src/runner/ending.c \
	src/runner/interrupt.c \
	src/runner/precompiled.c \
	src/runner/process_tree.c \
	src/runner/program.c \
	src/runner/runner.c \
	src/runner/sandbox.c \
	src/runner/sandbox_check.c \
	src/runner/sandbox_filter.c \
	src/runner/scratch.c \
	src/runner/scratch_tree.c \
	src/runner/spawn.c \
	src/runner/supervisor.c \
	src/runner/supervisor_client.c \
	src/runner/supervisor_main.c \
	src/runner/tools.c \
	src/runner/tracing.c \
	src/layout/bound.c \
	src/layout/describe.c \
	src/layout/edits.c \
	src/layout/fill.c \
	src/layout/grammar.c \
	src/layout/guess.c \
	src/layout/learn.c \
	src/layout/limits.c \
	src/layout/lines.c \
	src/layout/lists.c \
	src/layout/literals.c \
	src/layout/numbers.c \
	src/layout/parse.c \
	src/layout/recipes.c \
	src/layout/rules.c \
	src/layout/sizes.c \
	src/layout/survey.c \
	src/layout/table.c \
	src/layout/tokens.c \
	src/layout/words.c \
	src/folder/catalogue.c \
	src/folder/compare.c \
	src/folder/compile.c \
	src/folder/doubt.c \
	src/folder/files.c \
	src/folder/flat.c \
	src/folder/full_size.c \
	src/folder/headers.c \
	src/folder/memo.c \
	src/folder/objection.c \
	src/folder/ops.c \
	src/folder/package.c \
	src/folder/prefetch.c \
	src/folder/programs.c \
	src/folder/running.c \
	src/folder/statement.c \
	src/folder/tests.c \
	src/folder/validate.c \
	src/folder/verify.c \
	src/folder/yaml.c \
	src/submission/causes.c \
	src/submission/faster.c \
	src/submission/full_size.c \
	src/submission/hidden.c \
	src/submission/hot.c \
	src/submission/lines.c \
	src/submission/notes.c \
	src/submission/plain.c \
	src/submission/repair.c \
	src/submission/search.c \
	src/submission/slips.c \
	src/submission/submission.c \
	src/submission/tests.c \
	src/submission/untraced.c \
	src/submission/wrapping.c \
	src/results/memory.c \
	src/results/redis.c \
	src/results/results.c \
	src/api/api.c \
	src/api/batch.c \
	src/api/body.c \
	src/api/call_input.c \
	src/api/catalogue.c \
	src/api/diagnose.c \
	src/api/error.c \
	src/api/form.c \
	src/api/hunt.c \
	src/api/in_runner.c \
	src/api/openapi.c \
	src/api/params.c \
	src/api/program.c \
	src/api/report.c \
	src/api/ruling.c \
	src/api/run.c \
	src/api/serialise.c \
	src/api/solve.c \
	src/api/state.c \
	src/api/submit.c \
	src/api/surrogates.c \
	src/api/trace.c \
	src/api/judge0/facts.c \
	src/api/judge0/judge.c \
	src/api/judge0/routes.c \
	src/api/judge0/submission.c \
	src/api/judge0/values.c \
	src/api/judge0/view.c \
	src/export/amalgam.c \
	src/export/folder.c \
	src/export/latex.c \
	src/export/package.c \
	src/export/statement.c \
	src/http/address.c \
	src/http/admit.c \
	src/http/body.c \
	src/http/callbacks.c \
	src/http/compute.c \
	src/http/connection.c \
	src/http/cors.c \
	src/http/crowding.c \
	src/http/documents.c \
	src/http/endpoint.c \
	src/http/exchange.c \
	src/http/headers.c \
	src/http/keys.c \
	src/http/listing.c \
	src/http/log.c \
	src/http/machine.c \
	src/http/metrics.c \
	src/http/pages.c \
	src/http/pool.c \
	src/http/progress_lines.c \
	src/http/promises.c \
	src/http/proxies.c \
	src/http/rate_limit.c \
	src/http/reserve.c \
	src/http/respond.c \
	src/http/routes.c \
	src/http/runners.c \
	src/http/server.c \
	src/http/settings.c \
	src/http/store.c \
	src/http/submissions.c \
	src/http/turns.c

# Problems and languages. Their folders are built whole, so adding one changes nothing here.

found_objects = $(patsubst %.c,%.o,$(call files,src/problems/*/*.c src/languages/*.c))
libgavel_a_LIBADD = $(found_objects)
CLEANFILES += $(found_objects) $(found_objects:.o=.d)

$(found_objects): %.o: %.c
	@$(MKDIR_P) $(@D)
	$(AM_V_CC)$(COMPILE) -MMD -MP -c -o $@ $<

-include $(found_objects:.o=.d)

# Files that are built into the binary.

assets = LICENSE src/api/openapi.json $(exported_sources) $(call files, \
	$(addprefix src/languages/hosts/*.,c cjs java py) \
	$(addprefix src/problems/*/,statement.*.md cases/*.in cases/CREDITS) \
	src/folder/template/*.* src/cli/shells/engine.* web/*.html web/*.css web/*.js web/*.svg)

# What `gavel export` joins into a package's programs.
exported_sources = $(call files,src/export/programs/*.[ch] \
	$(addprefix src/problems/*/,*.h check.c fast.c input.c) \
	src/base/*.h $(patsubst %,src/base/%.c,arena buffer deadline fault json particle simd text work) \
	src/input/*.h $(patsubst %,src/input/%.c,decode input io place raw_reader raw_writer token) \
	src/problems/*.h src/problems/checker.c src/problems/run.c src/judge/solve.[ch])

# The playground's editor is CodeMirror 5, joined from the files of Debian's libjs-codemirror or of the
# folder that CODEMIRROR names. Without them its two files are empty, and the page has a plain box.
CODEMIRROR ?= /usr/share/javascript/codemirror
editor_modes = $(sort $(shell cat $(srcdir)/src/languages/*.[ch] | tr -d ' \n' | \
	grep -o '\.editor={"[a-z]*' | cut -d '"' -f 2))
editor_parts = $(wildcard $(addprefix $(CODEMIRROR)/,lib/codemirror.css lib/codemirror.js \
	addon/mode/simple.js $(foreach mode,$(editor_modes),mode/$(mode)/$(mode).js) \
	addon/display/placeholder.js addon/edit/matchbrackets.js))
editor_assets = generated/web/codemirror.css generated/web/codemirror.js

$(editor_assets): generated/assets.list $(editor_parts)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)cat /dev/null $(filter %$(suffix $@),$(editor_parts)) >$@

# Statements are read by Debian's libjs-markdown-it, and their formulas set by libjs-katex. Without one its
# files are empty, and its part stays plain text. node-markdown-it has a stub at the same path, which
# defines no `markdownit`.
MARKDOWN_IT ?= /usr/share/javascript/markdown-it
KATEX ?= /usr/share/javascript/katex
statement_parts = $(shell grep -ls markdownit $(MARKDOWN_IT)/markdown-it.js) \
	$(wildcard $(KATEX)/katex.js $(KATEX)/katex.css $(KATEX)/fonts/*.woff2)
statement_code = generated/web/markdown-it.js generated/web/katex.js generated/web/katex.css
statement_fonts = $(addprefix generated/web/,$(notdir $(filter %.woff2,$(statement_parts))))

# The playground's files are in one folder, so the fonts lie beside their style sheet.
$(statement_code): generated/assets.list $(statement_parts)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)sed 's|url(fonts/|url(|g' /dev/null $(filter %/$(@F),$(statement_parts)) >$@

$(statement_fonts): generated/assets.list $(statement_parts)
	@$(MKDIR_P) $(@D)
	$(AM_V_at)cp $(KATEX)/fonts/$(@F) $@

library_parts = $(editor_parts) $(statement_parts)
library_assets = $(editor_assets) $(statement_code) $(statement_fonts)
CLEANFILES += $(library_assets)

nodist_libgavel_a_SOURCES = generated/assets.c
CLEANFILES += generated/assets.c generated/assets.list

generated/assets.c: generated/assets.list $(assets) $(library_assets) scripts/embed
	$(AM_V_GEN)$(srcdir)/scripts/embed $(srcdir) $(assets) $(library_assets) >$@.tmp && mv $@.tmp $@

# Changes when the list does, so that a removed file leaves the binary.
generated/assets.list: FORCE
	@$(MKDIR_P) $(@D)
	@echo $(assets) $(library_parts) | cmp -s - $@ || echo $(assets) $(library_parts) >$@

# The manual, the examples, the man page and shell completion.

nobase_dist_doc_DATA = README.md CHANGELOG.md $(call files,docs/*.md docs/*.png examples/*.c \
	examples/problems/*/*.* examples/problems/*/secret/*)

dist_man1_MANS = docs/gavel.1

bash_completiondir = $(datadir)/bash-completion/completions
fish_completiondir = $(datadir)/fish/vendor_completions.d
zsh_completiondir = $(datadir)/zsh/site-functions
dist_bash_completion_DATA = src/cli/shells/gavel.bash
dist_fish_completion_DATA = src/cli/shells/gavel.fish
dist_zsh_completion_DATA = src/cli/shells/_gavel

# The Debian package, made from the tarball.

PHONY += deb

deb: dist
	rm -rf deb && mkdir deb && tar -C deb -xzf $(distdir).tar.gz
	cp -r deb/$(distdir)/deploy/debian deb/$(distdir)/debian
	cd deb/$(distdir) && MAKEFLAGS= dpkg-buildpackage --build=binary --no-sign
	mv deb/$(PACKAGE)_$(VERSION)_*.deb . && rm -rf deb

include tests/tests.am
include bench/bench.am
