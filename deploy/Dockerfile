# From the repository's root:
#   docker build -f deploy/Dockerfile -t spider-race .
#   docker run -p 7797:7797 -v spider-race:/data spider-race

FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN rustup target add wasm32-unknown-unknown \
    && SPIDER_WEB=1 cargo build --release --locked --package spider-race-server

FROM debian:bookworm-slim
RUN useradd --system spider && install --directory --owner spider /data
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/target/release/spider-race-server /usr/local/bin/
USER spider
ENV SPIDER_DATA=/data
VOLUME /data
EXPOSE 7797
ENTRYPOINT ["spider-race-server"]
