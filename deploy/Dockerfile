# From the top of a clone: docker build -f deploy/Dockerfile -t funfair .
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[lobby]" && useradd --uid 1000 --create-home funfair
USER 1000
ENV FUNFAIR_HOME=/home/funfair

# Compiles the game now, so that a server is ready in seconds. One on another kind of processor compiles again.
ARG GAME=racer
RUN python -c "import sys, funfair.game, funfair.net.hosting as net; game = funfair.game.find_game(sys.argv[1]); net.Hosting('127.0.0.1', 0).add_room(game, game.setup(), 'warm', public=True)" "$GAME"

ENTRYPOINT ["funfair"]
CMD ["host", "racer", "--seats", "32"]
