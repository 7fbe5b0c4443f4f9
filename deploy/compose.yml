# Put the settings, and a POSTGRES_PASSWORD of letters and digits, in deploy/.env. Then:
#   docker compose -f deploy/compose.yml up -d
name: changgu
services:
  changgu:
    build: {context: .., dockerfile: deploy/Dockerfile}
    env_file: .env
    environment:
      CHANGGU_DATABASE_URL: postgresql://changgu:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/changgu
      CHANGGU_WORKER_ID: first
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["data:/data"]
    depends_on:
      postgres: {condition: service_healthy}
    stop_grace_period: 60s
    restart: unless-stopped
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: changgu
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, changgu]
      interval: 3s
      retries: 20
    restart: unless-stopped
volumes:
  data:
  postgres:
