ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
# The packages first, so that a change to the source does not install them again.
COPY scripts/setup.sh scripts/
RUN . scripts/setup.sh && install_missing $BUILD_PACKAGES libjs-codemirror libjs-markdown-it libjs-katex
COPY . .
RUN . scripts/setup.sh && build build --prefix=/usr && strip build/gavel

# The image holds the binary, the libraries that it loads, and their licences.
RUN install -D build/gavel /image/usr/bin/gavel \
    && install -D -m 644 LICENSE /image/usr/share/doc/gavel/copyright \
    && for name in codemirror markdown-it katex; do \
        cp "/usr/share/doc/libjs-$name/copyright" "/image/usr/share/doc/gavel/copyright.$name" || exit; \
    done \
    && for library in $(ldd build/gavel | grep -o '/[^ ]*'); do \
        package=$(dpkg-query -S "*/${library##*/}" | sed 's/:.*//; q') \
        && cp -L --parents "$library" "/usr/share/doc/$package/copyright" /image || exit; \
    done

# docker build --target runner: gavel with its toolchains, for POST /submit.
# --build-arg MORE_LANGUAGES=yes adds Rust, Go and C#.
FROM ${BASE} AS runner
ARG MORE_LANGUAGES=no
COPY scripts/setup.sh /tmp/
RUN . /tmp/setup.sh && install_missing $TOOLCHAIN_PACKAGES libmicrohttpd12 libcjson1 libseccomp2 libyaml-0-2 \
    libhiredis0.14 libnettle8 \
    && if [ "$MORE_LANGUAGES" = yes ]; then install_missing $MORE_TOOLCHAIN_PACKAGES; fi \
    && apt-get clean && rm -rf /var/lib/apt/lists/* /tmp/*
COPY --from=build /image/usr/bin/gavel /usr/bin/
COPY --from=build /image/usr/share/doc/gavel /usr/share/doc/gavel
USER 65532:65532
ENV GAVEL_HOST=0.0.0.0 GAVEL_RUNNERS=2 GAVEL_RATE_BURST=300
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s CMD ["/usr/bin/gavel", "health"]
ENTRYPOINT ["/usr/bin/gavel"]
CMD ["serve"]

# The default image, which must stay the last.
FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV GAVEL_HOST=0.0.0.0 PATH=/usr/bin
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=2s CMD ["/usr/bin/gavel", "health"]
ENTRYPOINT ["/usr/bin/gavel"]
CMD ["serve"]
