<?xml version="1.0" encoding="utf-8"?>
<!-- The only folder whose files can be handed to another app. -->
<paths>
    <cache-path name="outbox" path="outbox/" />
</paths>
