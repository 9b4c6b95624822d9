FROM python:3.11-slim-bookworm AS build
WORKDIR /source
RUN python -m venv /opt/backgammon
ENV PATH=/opt/backgammon/bin:$PATH
# On ARM the engine has no wheel. It is built in a layer of its own, which an upgrade can keep, and
# by one compiler, for a small Raspberry Pi's memory. The bot also runs without it.
COPY constraints.txt .
RUN if [ "$(dpkg --print-architecture)" = arm64 ]; then \
        echo "Building the computer opponent. This can take half an hour, once." \
        && apt-get update && apt-get install --yes --no-install-recommends g++ \
        && CMAKE_BUILD_PARALLEL_LEVEL=1 pip install --no-cache-dir --constraint constraints.txt bgsage \
        || echo "That failed, so this image has no computer opponent. To try again, use --no-cache."; \
    fi
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home --home-dir /data backgammon \
    && install -d -o backgammon -g backgammon -m 700 /data
COPY --from=build /opt/backgammon /opt/backgammon
ENV PATH=/opt/backgammon/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    WEB_HOST=0.0.0.0 \
    MONITOR_PORT=8080
USER backgammon
# The database and its backups go into the working folder.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["python", "-c", \
    "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s/healthz' % os.environ['MONITOR_PORT'], timeout=8)"]
ENTRYPOINT ["backgammon"]
CMD ["run"]
