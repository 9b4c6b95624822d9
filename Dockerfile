FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/backgammon \
    && /opt/backgammon/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home --home-dir /data backgammon \
    && install -d -o backgammon -g backgammon -m 700 /data
COPY --from=build /opt/backgammon /opt/backgammon
ENV PATH=/opt/backgammon/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    MONITOR_PORT=8080
USER backgammon
# The database and its backups go into the working folder.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["python", "-c", \
    "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s/healthz' % os.environ['MONITOR_PORT'], timeout=8)"]
ENTRYPOINT ["backgammon"]
CMD ["run"]
