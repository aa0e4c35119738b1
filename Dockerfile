FROM python:3.12-slim

WORKDIR /source
COPY . .
RUN pip install --no-cache-dir --constraint requirements.txt . \
    && useradd --create-home --uid 1000 arenabot \
    && install -d -o arenabot -m 0700 /data

USER arenabot
WORKDIR /data
ENV ARENA_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data

# Docker restarts too eagerly for Discord's daily logins, so the bot itself waits when few are left.
ENTRYPOINT ["arenabot"]
CMD ["run"]
