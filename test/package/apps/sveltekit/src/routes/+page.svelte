<script>
  // The test copies this file out of the manual.
  import Game from './Game.svelte';

  let moves = $state();
</script>

<output>{moves}</output>
<Game onwin={(count) => (moves = count)} />
