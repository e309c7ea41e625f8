# PostgreSQL, two servers and nginx on one host. docs/hosts/hosting.md says what goes in .env and deploy/certificate.
name: plunge

x-server: &server
  build: .
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgres://plunge:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/plunge
    PLUNGE_PUBLIC_URL: ${PLUNGE_PUBLIC_URL:?Set PLUNGE_PUBLIC_URL in .env}
    PLUNGE_TRUST_PROXY: 172.28.7.10
    PLUNGE_LOG_LEVEL: ${PLUNGE_LOG_LEVEL:-info}
    PLUNGE_METRICS_TOKEN: ${PLUNGE_METRICS_TOKEN:-}
  depends_on:
    postgres: { condition: service_healthy }

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: plunge
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, plunge]
      interval: 5s
      retries: 12

  # The addresses are fixed because nginx looks a name up only when it starts, and the servers trust it by its address.
  plunge-1:
    <<: *server
    networks:
      default: { ipv4_address: 172.28.7.11 }

  plunge-2:
    <<: *server
    networks:
      default: { ipv4_address: 172.28.7.12 }

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ['80:80', '443:443']
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/certificate:/etc/nginx/certificate:ro
    networks:
      default: { ipv4_address: 172.28.7.10 }
    depends_on:
      plunge-1: { condition: service_healthy }
      plunge-2: { condition: service_healthy }

networks:
  default:
    ipam:
      config:
        - { subnet: 172.28.7.0/24, ip_range: 172.28.7.128/25 }

volumes:
  postgres:
