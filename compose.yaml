# `docker compose up -d --build` runs the bot, with the settings in .env. See docs/hosting.md.
services:
  bot:
    build: .
    env_file: .env
    environment:
      WEB_HOST: 0.0.0.0 # Whatever .env says: the container's loopback is out of anyone's reach.
    ports:
      # For a tunnel or a proxy on this machine.
      - 127.0.0.1:${WEB_PORT:-8000}:${WEB_PORT:-8000}
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    logging: &small-log
      driver: local # Unlike the default, it drops old lines before they fill the disk.

  # Gets a certificate for PUBLIC_URL. It runs only with COMPOSE_PROFILES=https in .env.
  caddy:
    profiles: [https]
    image: caddy:2
    command: [caddy, reverse-proxy, --from, "${PUBLIC_URL:-}", --to, "bot:${WEB_PORT:-8000}"]
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    restart: unless-stopped
    logging: *small-log

volumes:
  data:
  certificates:
