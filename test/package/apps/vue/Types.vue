<!-- Only type-checked, never run. -->
<template>
  <napoleon-solitaire id="game" class="game" lang="de" auto-foundation theme="dark" />

  <!-- @vue-expect-error: no such attribute -->
  <napoleon-solitaire sead="42" />

  <!-- @vue-expect-error: not a boolean -->
  <napoleon-solitaire :paused="'no'" />

  <!-- @vue-expect-error: only a win has a record -->
  <napoleon-solitaire @solitaire-move="(event) => event.detail.record" />

  <napoleon-solitaire seed="1" moves="d" links one-tap="never" @solitaire-share="(event) => event.detail.text" />
  <napoleon-replay :seed="1" moves="d" step="end" still @solitaire-step="(event) => event.detail.comment" />

  <!-- @vue-expect-error: no such step -->
  <napoleon-replay step="last" />

  <!-- @vue-expect-error: a replay stores nothing -->
  <napoleon-replay storage-key="game" />
</template>
