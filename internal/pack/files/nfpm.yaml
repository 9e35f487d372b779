name: raspberry-snake
version: $VERSION
arch: $ARCH
section: games
priority: optional
maintainer: $MAINTAINER
description: |
  snake game with modes, levels, bots and replays
  Steer a growing snake alone, against friends or against bots. The command is
  "snake".
# The program loads these as it starts, so no tool can find them for us.
depends: [libc6, libegl1, libgl1, libgles2, libglx0, libx11-6, libxcursor1, libxext6, libxi6, libxinerama1, libxrandr2, libxrender1]
# Sound needs ALSA only where there is no PulseAudio or PipeWire.
recommends: [libasound2t64 | libasound2]
# For snake serve --open.
suggests: [xdg-utils]
contents:
  - {type: tree, src: usr, dst: /usr}
