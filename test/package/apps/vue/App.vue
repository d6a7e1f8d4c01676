<script setup lang="ts">
import { ref } from 'vue';

const seed = ref(42);
const game = ref({ seed: '', moves: 0 });
const starts = ref(0);

function onStart(event: HTMLElementEventMap['solitaire-start']) {
  game.value = event.detail;
  starts.value++;
}
</script>

<template>
  <output>deal {{ game.seed }}, {{ game.moves }} moves, {{ starts }} started</output>
  <button id="next" @click="seed++">Next deal</button>
  <napoleon-solitaire
    variant="little-napoleon"
    :seed="seed"
    storage-key="app"
    muted
    @solitaire-start="onStart"
    @solitaire-move="game = $event.detail"
  />
</template>
