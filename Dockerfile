# docker build -t moodcast .                      scores on the CPU
# docker build -t moodcast --build-arg GPU=1 .    and on an NVIDIA card, with --gpus all
FROM python:3.13-slim AS build
ARG GPU=""
WORKDIR /src
COPY . .
RUN python -m venv /opt/moodcast && /opt/moodcast/bin/pip install --no-cache-dir ".${GPU:+[gpu]}"

FROM python:3.13-slim
COPY --from=build /opt/moodcast /opt/moodcast
RUN useradd --create-home --uid 10001 moodcast && install -d -o moodcast -m 700 /data
USER 10001
WORKDIR /home/moodcast
ENV PATH=/opt/moodcast/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    MOODCAST_HOME=/data \
    MOODCAST_KEY_FILE=/run/secrets/moodcast_key
VOLUME /data
HEALTHCHECK --start-period=1m CMD ["moodcast", "health"]
ENTRYPOINT ["moodcast"]
