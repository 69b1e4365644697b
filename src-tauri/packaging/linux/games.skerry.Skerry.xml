<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-skerry">
    <comment>Skerry map or campaign</comment>
    <icon name="games.skerry.Skerry"/>
    <glob pattern="*.skerry"/>
    <magic><match type="string" offset="0" value="\x89SKERRY\n"/></magic>
  </mime-type>
  <mime-type type="application/x-skerry-replay">
    <comment>Skerry replay</comment>
    <icon name="games.skerry.Skerry"/>
    <glob pattern="*.skreplay"/>
    <magic><match type="string" offset="0" value="SKREPLAY"/></magic>
  </mime-type>
</mime-info>
