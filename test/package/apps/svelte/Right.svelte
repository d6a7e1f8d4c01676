<!-- Only type-checked, never run. -->
<script lang="ts">
  import 'napoleon-solitaire/svelte';
</script>

<napoleon-solitaire class="game" lang="de" auto-foundation theme="dark" storage-key="app"></napoleon-solitaire>
<napoleon-solitaire seed={1} moves="d" links onsolitaire-share={(event) => event.detail.text}></napoleon-solitaire>
<napoleon-replay seed={1} moves="d" step="end" still onsolitaire-step={(event) => event.detail.comment}></napoleon-replay>
