<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-manor-desktop-game">
    <comment>Manor Desktop saved game</comment>
    <glob pattern="*.manor"/>
  </mime-type>
</mime-info>
