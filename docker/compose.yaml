# A broker and its workers on one machine. See docs/workers.md.
#
#   export GAUNTLET_BROKER_PASSWORD=$(openssl rand -hex 16)
#   docker compose --file docker/compose.yaml up --build --detach --scale worker=4
name: gauntlet

services:
  broker:
    image: ${GAUNTLET_RABBITMQ_IMAGE:-rabbitmq:4}
    # RabbitMQ finds its data by its host's name.
    hostname: broker
    environment:
      RABBITMQ_DEFAULT_USER: gauntlet
      RABBITMQ_DEFAULT_PASS: ${GAUNTLET_BROKER_PASSWORD:?choose a password for the broker}
    ports:
      - ${GAUNTLET_BROKER_LISTEN:-127.0.0.1:5672}:5672
    restart: unless-stopped

  worker:
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args:
        BASE_IMAGE: ${BASE_IMAGE:-debian:bookworm-slim}
        PACKAGES: ${GAUNTLET_PACKAGES:-g++ python3}
    # Each worker takes one core, because workers on one machine do not know of each other.
    command: [worker, --jobs, "1"]
    environment:
      GAUNTLET_BROKER: amqp://gauntlet:${GAUNTLET_BROKER_PASSWORD:?choose a password for the broker}@broker
    depends_on: [broker]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # This gives a worker time to finish its current job.
    stop_grace_period: 10m
    restart: unless-stopped
