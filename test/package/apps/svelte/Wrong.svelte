<!-- The checker must refuse each of these lines. -->
<napoleon-solitaire sead="42"></napoleon-solitaire>
<napoleon-solitaire paused="no"></napoleon-solitaire>
<napoleon-solitaire onsolitaire-move={(event) => event.detail.record}></napoleon-solitaire>
<napoleon-replay step="last"></napoleon-replay>
<napoleon-replay links></napoleon-replay>

<script lang="ts">
  import 'napoleon-solitaire/svelte';
</script>
