FROM gcr.io/oss-fuzz-base/base-builder-rust:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
      cmake g++ ninja-build pkgconf zip \
      libbenchmark-dev libboost-dev libcli11-dev libfmt-dev libgmock-dev libgmp-dev libgtest-dev \
      libmimalloc-dev libsqlite3-dev libtomlplusplus-dev libutfcpp-dev libxxhash-dev \
      nlohmann-json3-dev
COPY . $SRC/selfuzz
WORKDIR $SRC/selfuzz
COPY .clusterfuzzlite/build.sh $SRC/
