# Parlour with PostgreSQL. Set POSTGRES_PASSWORD (letters and digits) and PARLOUR_TOKEN, then `docker compose up`.
services:
  parlour:
    build: .
    ports: ["127.0.0.1:8000:8000"]
    environment:
      PARLOUR_DATABASE: postgresql://parlour:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@database/parlour
      PARLOUR_TOKEN: ${PARLOUR_TOKEN:?set PARLOUR_TOKEN}
      TELEGRAM_TOKEN: ${TELEGRAM_TOKEN:-}
    volumes:
      - ./config.yml:/assistant/config.yml:ro
      - data:/assistant/data
      - models:/home/parlour/.cache
    depends_on:
      database: {condition: service_healthy}
    restart: unless-stopped
    # Time for the turns in flight to finish.
    stop_grace_period: 65s

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, parlour]
      interval: 5s
    restart: unless-stopped

volumes:
  data:
  models:
  database:
