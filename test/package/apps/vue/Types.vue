<!-- Only type-checked, never run. -->
<template>
  <napoleon-solitaire id="game" class="game" lang="de" auto-foundation theme="dark" />

  <!-- @vue-expect-error: no such attribute -->
  <napoleon-solitaire sead="42" />

  <!-- @vue-expect-error: not a boolean -->
  <napoleon-solitaire :paused="'no'" />

  <!-- @vue-expect-error: only a win has a record -->
  <napoleon-solitaire @solitaire-move="$event.detail.record" />
</template>
