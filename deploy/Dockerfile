# From the repository's root: docker build -f deploy/Dockerfile -t skerry-hub .

FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked -p skerry-hub

FROM debian:bookworm-slim
# For NATS over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/target/release/skerry-hub /usr/local/bin/
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV SKERRY_DATA_DIR=/data
VOLUME /data
# Lobbies, metrics, relay.
EXPOSE 9980 9981 9983
HEALTHCHECK CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/9981 && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q '^ok' <&3"]
ENTRYPOINT ["skerry-hub"]
