# docker compose up --build
# Settings come from your environment or from a .env file beside this one.
name: system-ccg

services:
  server:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    depends_on:
      database:
        condition: service_healthy
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    volumes:
      - backups:/data
    environment:
      DATABASE_URL: postgres://system@database/system
      PGPASSWORD: ${POSTGRES_PASSWORD:-system}
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
      ADMIN_PASSWORD:
      BACKUP_DIR:
      BACKUP_EVERY_HOURS:
      BACKUP_KEEP:
      DATABASE_POOL_SIZE:
      LOG_LEVEL:
      MAIL_FROM:
      MATCH_CACHE_SIZE:
      METRICS_TOKEN:
      RATE_LIMITS:
      SIGN_UP:
      SMTP_URL:
      TRUST_PROXY:
      WEBHOOK_ALLOW_PRIVATE:

  # It publishes no port, so only the server above can reach it.
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: system
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-system}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=system]
      interval: 2s
      retries: 30

volumes:
  backups:
  database:
