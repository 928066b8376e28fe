# From a clone: MOODCAST_TOKEN=... MOODCAST_KEY_FILE=~/moodcast.key docker compose -f docs/compose.yaml up -d
name: moodcast
services:
  bot:
    build: ..
    restart: unless-stopped
    environment:
      MOODCAST_TOKEN: ${MOODCAST_TOKEN:?set it to the token from @BotFather}
      MOODCAST_OPERATOR: ${MOODCAST_OPERATOR:-}
      MOODCAST_INVITE_CODE: ${MOODCAST_INVITE_CODE:-}
    secrets: [moodcast_key]
    volumes: [data:/data]
secrets:
  moodcast_key:
    file: ${MOODCAST_KEY_FILE:?set it to a file that user 10001 can read}
volumes:
  data:
